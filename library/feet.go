package library

import (
	"context"
	"math"
	"slices"

	"footwork/chart"
	"footwork/feet"
	"footwork/loader"
)

// ChartFeet is what the song list knows of how a chart is danced, as it is written.
type ChartFeet struct {
	Counts         feet.Counts
	Estimate       Estimate
	Breakdown      string // Breakdown is as [chart.Breakdown] writes it, and is empty with no stream.
	StreamMeasures int
}

// Estimate is an estimated meter in tenths, which is as finely as it is shown.
type Estimate int

// TenthsPerMeter is the estimate of a meter of 1.
const TenthsPerMeter = 10

// Meter returns the estimate on the scale of meters.
func (e Estimate) Meter() float64 { return float64(e) / TenthsPerMeter }

// Nearest returns the whole meter that the estimate is nearest to.
func (e Estimate) Nearest() int { return (int(e) + TenthsPerMeter/2) / TenthsPerMeter }

// SongFeet has an element for each of a song's charts, in their order. It is nil for a chart that is not on panels.
type SongFeet []*ChartFeet

// FeetOf works out each of a song's charts. Its only error is that of ctx.
func FeetOf(ctx context.Context, song *chart.Song) (SongFeet, error) {
	all := make(SongFeet, len(song.Charts))
	for i, c := range song.Charts {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		all[i] = FeetOfChart(c)
	}
	return all, nil
}

// FeetOfChart returns nil for a chart that is not on panels.
func FeetOfChart(c *chart.Chart) *ChartFeet {
	summary, isOnPanels := feet.Summarize(c, 1)
	if !isOnPanels {
		return nil
	}
	breakdown := c.Breakdown()
	return &ChartFeet{
		Counts:         summary.Counts,
		Estimate:       Estimate(math.Round(summary.Meter * TenthsPerMeter)),
		Breakdown:      breakdown.String(),
		StreamMeasures: breakdown.StreamMeasures(),
	}
}

// scanWithFeet works out a song's charts as they are read.
func scanWithFeet(ctx context.Context, scanner *loader.Scanner, src loader.Source) (loader.Scanned, SongFeet, error) {
	byChart := map[*chart.Chart]*ChartFeet{}
	scanned, err := scanner.Scan(src, func(c *chart.Chart) {
		if ctx.Err() == nil {
			byChart[c] = FeetOfChart(c)
		}
	})
	if err != nil || ctx.Err() != nil {
		return scanned, nil, err
	}
	all := make(SongFeet, len(scanned.Song.Charts))
	for i, c := range scanned.Song.Charts {
		all[i] = byChart[c]
	}
	return scanned, all, nil
}

// Feet has the songs that have been worked out. It never changes once returned, and the zero value has none.
type Feet struct{ songs map[revision]SongFeet }

// revision is a song's files as they were at one time.
type revision struct {
	path  string
	stamp stamp
	// entry stands in for a stamp that is unsure, so such a revision lasts only until the next scan.
	entry *Entry
}

func (e *Entry) revision() revision {
	if e.stamp == unsure {
		return revision{entry: e}
	}
	return revision{path: e.Path, stamp: e.stamp}
}

// Of returns a song's, or nil if it has not been worked out since it last changed, or has no need to be.
func (f Feet) Of(song *Entry) SongFeet {
	if found := f.songs[song.revision()]; len(found) == len(song.Charts) {
		return found
	}
	return nil
}

// Lacks reports whether a song has charts on panels that have not been worked out.
func (f Feet) Lacks(song *Entry) bool {
	isOnPanels := func(c ChartEntry) bool { return feet.Covers(c.Style) }
	return f.Of(song) == nil && slices.ContainsFunc(song.Charts, isOnPanels)
}

// Describes reports whether a song that has just been loaded still has the charts that the entry lists.
func (e *Entry) Describes(song *chart.Song) bool {
	return slices.EqualFunc(e.Charts, song.Charts, func(listed ChartEntry, c *chart.Chart) bool {
		return listed.Style == c.Style && listed.Hash == c.Hash
	})
}
