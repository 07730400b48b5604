package simfile

import (
	"math"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/timing"
)

// A song list needs only how many steps a chart has, and where it ends. Nearly every chart is tidy: its rows are plain
// and on the grid, and each hold meets its tail. Such a chart is tallied, with no notes made. At the first thing
// that is not tidy the tally gives up, and the chart is read as any other.

// tally is kept from chart to chart, for the rows that it knows.
type tally struct {
	known knownRows
	form  rowForm // form is a copy of the template's, which saves a register.
	// stepsUntil has how many steps the latest measure has by the end of each line. A byte indexes it with no check.
	stepsUntil [256]uint8
	isFaulty   bool
	isJudged   bool // isJudged means that no warp or fake range reaches the latest measure.
	progress
}

// progress is small enough to be kept in registers.
type progress struct {
	held  uint32 // held is a set of columns.
	steps uint32 // steps is of the latest measure.
	last  int    // last is its last line that is not empty, or noLine.
}

// noLine has none of the low bits by which the hasher thins a measure.
const noLine = 1 << 30

// allows reports whether a row has tails, and only tails, in held columns.
func (p progress) allows(g *gist) bool { return g.filled&p.held == g.tails }

func (p progress) after(g *gist, line int) progress {
	p.held ^= g.headsAndTails
	p.steps += g.steps
	if g.filled != 0 {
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
	t.form = s.blank.form
	t.progress = progress{}
	t.isFaulty = false
	allJudged := c.Timing.JudgesAll(0, math.MaxFloat64)
	var counts Counts
	measures, lines, lastRow := 0, 0, -1
	for ending := byte(','); ending == ','; measures++ {
		t.steps = 0
		t.last = noLine
		t.isJudged = allJudged || judgesMeasure(c.Timing, measures)
		ending = s.tallyNext()
		g := gridOf(measures, s.lines)
		isUneven := g.step == 0 && (s.lines > 0 || ending == ',')
		if t.isFaulty || isUneven || measures > r.Measures.Left() {
			return false
		}
		lines += s.lines
		counts.Steps += int(t.steps)
		if !t.isJudged {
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

// tallyNext is next, but quicker for a measure that has only taps or known rows.
func (s *measureScanner) tallyNext() (ending byte) {
	s.skipBlanksAndComments()
	start := s.at
	s.lines = 0
	if s.blank.stride == 0 || s.blank.stride >= window {
		return s.finishMeasure()
	}
	if s.tally.held == 0 && s.tally.isJudged && s.blank.stride <= wordLength {
		s.tallyTaps()
	}
	if !s.isAtComma() {
		s.tallyKnownRows()
	}
	if s.lines == 0 || !s.isAtComma() {
		s.hashRows(start, s.lines)
		return s.finishMeasure()
	}
	s.hash.addMeasure(s.plainRun(start, s.lines))
	s.at++
	return ','
}

func (s *measureScanner) skipBlanksAndComments() {
	at := s.at
	for at < len(s.file) && s.file[at] < '0' {
		if msd.IsBlank(s.file[at]) {
			at++
			continue
		}
		if !msd.IsComment(s.file, at) {
			break
		}
		at = msd.LineEnd(s.file, at)
	}
	s.at = at
}

func (s *measureScanner) isAtComma() bool { return s.at < len(s.file) && s.file[s.at] == ',' }

func judgesMeasure(m *timing.Map, measure int) bool {
	first := timing.Beat(measure * chart.BeatsPerMeasure)
	return m.JudgesAll(first, first+chart.BeatsPerMeasure)
}

// unjudgedSteps counts those of the latest measure.
func (t *tally) unjudgedSteps(g grid, m *timing.Map) (steps int) {
	before := uint8(0)
	for line, until := range t.stepsUntil[:g.lines] {
		if until > before && !m.Judged(draft.BeatOfRow(float64(g.rowOf(int32(line))))) {
			steps++
		}
		before = until
	}
	return steps
}

// tallyCells takes the cells of a row that anyRow has read.
func (s *measureScanner) tallyCells() {
	t := s.tally
	var g gist
	for _, c := range s.cells {
		if !g.add(int(c.column), c.symbol) {
			t.isFaulty = true
		}
	}
	s.cells = s.cells[:0]
	t.isFaulty = t.isFaulty || !t.allows(&g)
	t.progress = t.after(&g, s.lines)
	t.stepsUntil[uint8(s.lines)] = uint8(t.steps)
}
