package authoring

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	"footwork/audio/analysis"
	"footwork/chart"
	"footwork/loader"
	"footwork/loader/edit"
	"footwork/timing"
)

// Sync is how a chart lies against its music.
type Sync struct{ analysis.Alignment }

// Correction returns what puts the notes on the music, allowing for their pack's offset. Its BPM is 0 if theirs is right.
func (s *Sync) Correction(packOffset time.Duration) analysis.Retiming {
	if s.Known && s.Retiming != nil {
		return analysis.Retiming{BPM: s.Retiming.BPM, Shift: s.Retiming.Shift + packOffset}
	}
	return analysis.Retiming{Shift: s.Shift + packOffset}
}

// MeasureSync measures a chart, or all the song's charts together if c is nil, against the onsets in
// the music. Times are the file's own, with no offset of a pack or a player. Music that does not
// fit is no error: the result is not Known.
func MeasureSync(ctx context.Context, src loader.Source, song *chart.Song, c *chart.Chart) (Sync, error) {
	music, charts := musicAndCharts(src, song, c)
	if music == "" {
		return Sync{}, loader.Failure(src.Path, errors.New("the song's folder has no music to measure it against"))
	}
	steps := stepsOf(charts)
	if len(steps) == 0 {
		return Sync{}, loader.Failure(src.Path, errors.New("there are no steps to measure"))
	}
	aligned, err := analysis.Align(ctx, analysis.File(src.Pack, music, song.Gapless), steps, charts[0].Timing)
	switch {
	case ctx.Err() != nil:
		return Sync{}, ctx.Err()
	case err != nil:
		return Sync{}, loader.Failure(src.Path, fmt.Errorf("%q cannot be played: %w", path.Base(music), err))
	}
	return Sync{aligned}, nil
}

// QuickShift is a cheap measurement for work in the background: see [analysis.QuickShift].
func QuickShift(ctx context.Context, src loader.Source, song *chart.Song) (shift time.Duration, sure bool, err error) {
	music, charts := musicAndCharts(src, song, nil)
	if music == "" {
		return 0, false, nil
	}
	return analysis.QuickShift(ctx, analysis.File(src.Pack, music, song.Gapless), stepsOf(charts))
}

// stepsOf returns the moments at which feet land, once for each chart that has them.
func stepsOf(charts []*chart.Chart) (steps []timing.SongTime) {
	for _, c := range charts {
		own := make([]timing.SongTime, 0, len(c.Notes)+len(c.Floor))
		cursor := c.Timing.Cursor()
		for i := range c.Notes {
			if n := &c.Notes[i]; n.Pressed() {
				own = append(own, cursor.TimeAt(n.Beat))
			}
		}
		for i := range c.Floor {
			own = append(own, cursor.TimeAt(c.Floor[i].Beat))
		}
		steps = append(steps, slices.Compact(own)...)
	}
	return steps
}

// musicAndCharts returns the music of c or else of the first chart, and the charts to measure against
// it, the fullest first. Charts that can be given c's timing then need the same shift, so they add their evidence.
func musicAndCharts(src loader.Source, song *chart.Song, c *chart.Chart) (music string, charts []*chart.Chart) {
	finder := loader.NewFinder(src)
	first := cmp.Or(c, song.Charts[0])
	music = finder.Music(song, first)
	charts = []*chart.Chart{first}
	for _, other := range song.Charts {
		switch {
		case other == first || other.Music != first.Music && finder.Music(song, other) != music:
		case c == nil || other.Timing == c.Timing:
			charts = append(charts, other)
		case differOnlyInSync(other.Timing, c.Timing):
			retimed := *other
			retimed.Timing = c.Timing
			charts = append(charts, &retimed)
		}
	}
	notes := func(c *chart.Chart) int { return len(c.Notes) + len(c.Floor) }
	slices.SortStableFunc(charts, func(a, b *chart.Chart) int { return notes(b) - notes(a) })
	return music, charts
}

func differOnlyInSync(a, b *timing.Map) bool {
	const reach = 250 * time.Millisecond
	moved := *a.Data()
	moved.BeatZero = b.Data().BeatZero
	return a.Data().BeatZero.Sub(moved.BeatZero).Abs() <= reach && edit.SameTiming(&moved, b.Data())
}
