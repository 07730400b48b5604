package simfile

import (
	"math"

	"footwork/chart"
	"footwork/loader/msd"
	"footwork/timing"
)

// Counts is the part of a chart's Stats that a song list needs.
type Counts struct {
	Steps  int
	Length timing.SongTime
}

// Skimmer reads one file after another for a song list, in the same memory. The zero value is
// ready, for one goroutine.
type Skimmer struct {
	// Lend, if set, is shown each chart with its notes, which last only until it returns.
	Lend func(*chart.Chart)

	workspace
}

// Skim is Read, for an .sm or .ssc, without what only play needs: the charts have Counts in place of notes, and there
// are no paths, effects or segments that leave notes where they are. The song shares no memory with
// file. When Skim returns no song, only Read can tell whether there is one.
func (s *Skimmer) Skim(file []byte, format Format, folder string) (*chart.Song, []Counts) {
	r := newReader(format, nil, &s.workspace)
	r.skim = true
	r.loan.To = s.Lend
	if !r.read(file, folder) {
		return nil, nil
	}
	counts := make([]Counts, 0, len(r.song.Charts))
	for _, d := range r.outlines {
		if !d.dropped {
			counts = append(counts, d.counts)
		}
	}
	s.unused = append(s.unused, r.outlines...)
	return r.song, counts
}

// passesOver reports whether skimming can do without a tag. It charges a list for the most entries
// that it could have, so that no file is listed that Read would refuse.
func (r *reader) passesOver(tag *msd.Tag) bool {
	most := (tag.Value.End - tag.Value.Start + 1) / 2
	switch tag.Name {
	case "NOTES", "NOTES2", "NOTEDATA", "VERSION", "STEPSTYPE", "DIFFICULTY", "METER", "DESCRIPTION", "CREDIT",
		"TITLE", "SUBTITLE", "ARTIST", "TITLETRANSLIT", "SUBTITLETRANSLIT", "ARTISTTRANSLIT", "SELECTABLE", "DISPLAYBPM",
		"OFFSET", "BPMS", "STOPS", "FREEZES", "DELAYS", "WARPS", "FAKES":
		return false
	}
	if _, isList := listNamed(tag.Name); !isList {
		r.Spend(&r.Entries, most)
		return true
	}
	t := &r.songTags.timing
	if r.open != nil {
		t = &r.open.timing
		if t.size() == 0 {
			return false // one entry would give the chart its own timing
		}
	}
	t.unread += most
	r.Spend(&r.Segments, most)
	return true
}

// countNotes sets d's counts, and leaves any notes untimed.
func (r *reader) countNotes(d *outline, own timing.Data) {
	d.chart.SetTiming(own, r.song.Timing)
	if !r.tallyChart(d) {
		r.readNotes(d)
		d.dropped = r.isEndless(d)
		d.counts = count(d.chart.Notes, d.chart.Timing)
	}
}

func isStep(kind chart.Kind) bool { return kind != chart.Mine && kind != chart.Fake }

// count gives what Stats would, without working out the time of every note.
func count(notes []chart.Note, m *timing.Map) (c Counts) {
	allJudged := m.JudgesAll(0, math.MaxFloat64)
	// No beat is negative, so their bits are in the same order, and those compare without a branch.
	stepped, end := int64(-1), int64(-1)
	for i := range notes {
		n := &notes[i]
		if n.Kind == chart.Keysound {
			continue
		}
		end = max(end, int64(math.Float64bits(float64(n.EndBeat))))
		if isStep(n.Kind) && !n.Decoy && (allJudged || m.Judged(n.Beat)) {
			beat := int64(math.Float64bits(float64(n.Beat)))
			c.Steps += oneIf(beat != stepped)
			stepped = beat
		}
	}
	if end >= 0 {
		c.Length = m.TimeAt(timing.Beat(math.Float64frombits(uint64(end))))
	}
	return c
}

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
