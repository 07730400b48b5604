// Package feet works out how a chart is danced: which foot takes each note, which patterns that makes,
// and how hard it is. The model is described in docs/contributing/methods.md.
package feet

import (
	"cmp"
	"slices"
	"sort"

	"footwork/chart"
	"footwork/timing"
)

// Version changes whenever any chart's footing, counts or meter may, so that stored ones can be dropped.
const Version = 1

// Covers reports whether charts of a style can be footed. Those played on panels can.
func Covers(style *chart.Style) bool { return style != nil && style.Game.OnFoot() }

// Summary is what a list shows of a footing.
type Summary struct {
	Counts Counts
	Meter  float64 // It is an estimate on today's ITG scale, and at least 1.
}

// Footing is the easiest way to dance a chart. It never changes, so goroutines may share it.
type Footing struct {
	Summary
	Rows []Row // They are in order of beat, then player.

	feet []noteFoot // There is one for each of the chart's notes.
}

// noteFoot is one more than a note's chart.Foot, or 0 if it has none.
type noteFoot uint8

// Row is what one player steps on at one beat.
type Row struct {
	Beat timing.Beat
	Time timing.SongTime // It is the notes' own time, whatever the rate.

	// The chart's Notes[First:End] are on this beat. Mines, fakes and another player's notes may be among them.
	First, End int32

	Stepped  [2]Columns // Each chart.Foot takes the notes in these columns.
	Held     Columns    // These holds began earlier, and last until this row or beyond.
	OnMines  Columns    // A foot is left resting on these panels, which have had a mine since the row before.
	Patterns Patterns
	Stance   Stance // The feet are here after the row.
	Player   uint8  // It is 0, or counts from 1 in a chart that players share.

	// Ambiguous is set on a lone note after a jump that either foot could take, where the wrong guess costs
	// a double step or worse.
	Ambiguous bool
}

// Of foots c as it is played at a rate, where 1 is as written. Apply turns to c first.
// It returns nil if c's style is not covered. Time and memory are in proportion to the notes.
func Of(c *chart.Chart, rate float64) *Footing {
	if !Covers(c.Style) {
		return nil
	}
	f := &Footing{feet: make([]noteFoot, len(c.Notes))}
	f.Summary = solve(c, rate, func(rows []Row, _ Traits) { f.add(c, rows) })
	return f
}

// Summarize returns the same summary as Of, or false if c's style is not covered. It keeps no rows, so it is
// the quicker for going through a library.
func Summarize(c *chart.Chart, rate float64) (Summary, bool) {
	if !Covers(c.Style) {
		return Summary{}, false
	}
	return solve(c, rate, func([]Row, Traits) {}), true
}

// Notes returns the columns that either foot steps on.
func (r *Row) Notes() Columns { return r.Stepped[0] | r.Stepped[1] }

// add takes one player's rows.
func (f *Footing) add(c *chart.Chart, rows []Row) {
	for i := range rows {
		row := &rows[i]
		for index := row.First; index < row.End; index++ {
			note := &c.Notes[index]
			if !note.Step() || playerOf(c.Style, note) != row.Player {
				continue
			}
			f.feet[index] = 1 + noteFoot(chart.LeftFoot)
			if row.Stepped[chart.RightFoot].Has(note.Column) {
				f.feet[index] = 1 + noteFoot(chart.RightFoot)
			}
		}
	}
	if f.Rows == nil {
		f.Rows = slices.Clone(rows)
		return
	}
	f.Rows = append(f.Rows, rows...)
	slices.SortStableFunc(f.Rows, func(a, b Row) int { return cmp.Compare(a.First, b.First) })
}

// FootOf returns the foot that takes the chart's Notes[note]. Mines and notes that are not judged have none,
// nor has any note if f is nil.
func (f *Footing) FootOf(note int) (chart.Foot, bool) {
	if f == nil || note < 0 || note >= len(f.feet) || f.feet[note] == 0 {
		return 0, false
	}
	return chart.Foot(f.feet[note] - 1), true
}

// RowsUntil returns how many rows fall at or before t, which is the index of the next one.
func (f *Footing) RowsUntil(t timing.SongTime) int {
	return sort.Search(len(f.Rows), func(i int) bool { return f.Rows[i].Time > t })
}
