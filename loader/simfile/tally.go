package simfile

import (
	"math"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/timing"
)

// A song list needs only how many steps a chart has, and where it ends. Nearly every chart is tidy: its rows are plain
// and on the grid, and each hold meets its tail. Such a chart is tallied, with no branch on what a row holds and no
// notes made. At the first thing that is not tidy the tally gives up, and the chart is read as any other.

// gist is what a tally needs of a row: whether a foot comes down, and three sets of columns. An empty row's is 0.
type gist uint64

// Where each part of a gist starts.
const (
	stepAt = iota * chart.MaxColumns
	filledAt
	tailsAt
	headsAndTailsAt
)

// add reports whether a tidy chart may have the symbol.
func (g *gist) add(column int, symbol byte) bool {
	kind := meanings[symbol].kind
	bit := gist(1) << column
	*g |= bit << filledAt
	switch {
	case symbol == tailSymbol:
		*g |= bit<<tailsAt | bit<<headsAndTailsAt
	case kind.Long():
		*g |= bit<<headsAndTailsAt | 1<<stepAt
	case isStep(kind):
		*g |= 1 << stepAt
	}
	return plainSymbols[symbol] && kind != chart.Keysound
}

// tally is kept from chart to chart, for the rows that it knows.
type tally struct {
	known knownRows
	gists [256]gist // gists has the latest measure's. A byte indexes it with no check.
	progress
}

// progress is small enough to be kept in registers.
type progress struct {
	held, faults uint16 // These are sets of columns.
	steps        uint16 // steps is of the latest measure.
	last         int    // last is its last line that is not empty, or noLine.
}

// noLine has none of the low bits by which the hasher thins a measure.
const noLine = 1 << 30

func (p progress) after(g gist, line int) progress {
	p.faults |= uint16(g>>filledAt)&p.held ^ uint16(g>>tailsAt) // tails, and only tails, are in held columns
	p.held ^= uint16(g >> headsAndTailsAt)
	p.steps += uint16(g >> stepAt)
	if g != 0 {
		p.last = line
	}
	return p
}

// tallyChart sets d's counts and hash, if its chart is tidy. The chart has its timing.
func (r *reader) tallyChart(d *outline) (isTidy bool) {
	c := d.chart
	if c.Style.Sharing == chart.Routine || len(c.Style.Columns) >= window {
		return false
	}
	if r.tally == nil {
		r.tally = &tally{}
	}
	s, t := &r.scanner, r.tally
	s.reset(d.notes, c.Style, &r.hasher)
	s.tally = t
	t.progress = progress{}
	allJudged := c.Timing.JudgesAll(0, math.MaxFloat64)
	var counts Counts
	measures, lines, lastRow := 0, 0, -1
	for ending := byte(','); ending == ','; measures++ {
		t.steps = 0
		t.last = noLine
		ending = s.next()
		g := gridOf(measures, s.lines)
		isUneven := g.step == 0 && (s.lines > 0 || ending == ',')
		if t.faults != 0 || isUneven || measures > r.Measures.Left() {
			return false
		}
		lines += s.lines
		counts.Steps += int(t.steps)
		if !allJudged {
			counts.Steps -= t.unjudgedSteps(g, c.Timing)
		}
		if t.last != noLine {
			lastRow = g.rowOf(int32(t.last))
		}
	}
	if lastRow >= 0 {
		counts.Length = c.Timing.TimeAt(draft.BeatOfRow(float64(lastRow)))
	}
	if t.held != 0 || max(-c.Timing.TimeAt(0), counts.Length) > draft.MaxSongTime {
		return false
	}
	r.Spend(&r.Measures, measures)
	r.Spend(&r.Notes, lines*s.width) // the most that there can be, so that no file is listed that Read would refuse
	d.counts = counts
	r.setHash(d)
	return true
}

func (t *tally) unjudgedSteps(g grid, m *timing.Map) (steps int) {
	first := draft.BeatOfRow(float64(g.measure * rowsPerMeasure))
	if m.JudgesAll(first, first+chart.BeatsPerMeasure) {
		return 0
	}
	for line, row := range t.gists[:g.lines] {
		if row&(1<<stepAt) != 0 && !m.Judged(draft.BeatOfRow(float64(g.rowOf(int32(line))))) {
			steps++
		}
	}
	return steps
}

// tallyCells takes the cells of a row that anyRow has read.
func (s *measureScanner) tallyCells() {
	t := s.tally
	var g gist
	for _, c := range s.cells {
		if !g.add(int(c.column), c.symbol) {
			t.faults |= 1 << c.column
		}
	}
	s.cells = s.cells[:0]
	t.progress = t.after(g, s.lines)
	t.gists[uint8(s.lines)] = g
}
