package authoring

import (
	"context"
	"slices"
	"time"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/chart/sketch"
	"footwork/loader"
	"footwork/loader/diag"
	"footwork/loader/edit"
	"footwork/timing"
)

var (
	offMusic = &diag.Rule{Code: "off-music", Severity: diag.Warning, Fix: `move the notes with "footwork sync --write"`}
	drifting = &diag.Rule{
		Code: "drift", Severity: diag.Warning,
		Fix: `correct the BPM; "footwork sync --write --retime" does so where there is only one`,
	}
	leavesMusic = &diag.Rule{
		Code: "leaves-music", Severity: diag.Warning,
		Fix: "look for a missing or wrong stop or BPM change near here, or a cut in the music",
	}
	unsureSync = &diag.Rule{Code: "unsure-sync", Severity: diag.Info, Fix: `listen to the chart with "footwork test"`}
)

// offMusicBy is more than an ITG pack's bias, which games allow for, and as much as the tightest window.
const offMusicBy = 15 * time.Millisecond

// SyncCheck listens to each song, and reports charts that are off its music even with what packOffset adds to their own.
func SyncCheck(ctx context.Context, packOffset func(loader.Source) time.Duration) ExtraCheck {
	return func(src loader.Source, doc loader.Document) {
		var measured []*chart.Chart
		for _, c := range doc.Song.Charts {
			// Charts with the same timing and music share one measurement.
			isCovered := func(other *chart.Chart) bool {
				return other.Music == c.Music && edit.SameTiming(other.Timing.Data(), c.Timing.Data())
			}
			if isEmpty(c) || slices.ContainsFunc(measured, isCovered) {
				continue
			}
			measured = append(measured, c)
			// Other checks report music that is missing or cannot be played.
			if found, err := MeasureSync(ctx, src, doc.Song, c); err == nil {
				found.report(doc, c, packOffset(src))
			}
		}
	}
}

func (s *Sync) report(doc loader.Document, c *chart.Chart, packOffset time.Duration) {
	owner := c
	if !c.OwnTiming {
		owner = nil
	}
	offset, tempo := doc.Layout.Tag(owner, "OFFSET"), doc.Layout.Tag(owner, "BPMS")
	if len(c.Floor) > 0 {
		offset, tempo = doc.Layout.Tag(c, "WAVEOFFSET"), doc.Layout.Tag(c, "BPM")
	}
	if !s.Known {
		doc.Log.Add(unsureSync, offset, "%s", s.describeDoubt(packOffset))
	}
	shift := s.Correction(packOffset).Shift
	if s.Known && shift.Abs() >= offMusicBy {
		doc.Log.Add(offMusic, offset, "the notes are off the music, and belong %s", DescribeMove(shift))
	}
	if s.Drift.Abs() >= offMusicBy {
		doc.Log.Add(drifting, tempo, "%s", s.describeDrift())
	}
	for _, d := range s.Departures {
		place := newFinding(doc, c, leavesMusic)
		place.add(firstNoteFrom(c, c.Timing.BeatAt(d.From)), func() string { return describeDeparture(d) })
		place.reportOnce()
	}
}

// firstNoteFrom returns an index into the chart's Notes or its Floor, which is the last if none is so late.
func firstNoteFrom(c *chart.Chart, beat timing.Beat) int {
	if len(c.Floor) > 0 {
		return min(sketch.IndexAt(c.Floor, beat), len(c.Floor)-1)
	}
	return min(passage.IndexAt(c.Notes, beat), len(c.Notes)-1)
}
