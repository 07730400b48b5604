package simfile

import (
	"bytes"
	"math"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/loader/msd"
)

const rowsPerMeasure = draft.RowsPerBeat * chart.BeatsPerMeasure

// cell is something written in a measure, other than a plain zero.
type cell struct {
	offset int32 // offset is where it is in the file.
	line   int32 // line is its place among the measure's rows.
	sound  uint16
	column uint8
	symbol byte
	remark remark
	decoy  bool
}

// remark marks a cell that is not a note but something to say about its row.
type remark uint8

const (
	noRemark remark = iota
	shortRow
	longRow
	longRowWithNotes
	pumpCell
	attackGroup
	badSoundIndex
)

// What can end a measure, besides a comma.
const (
	endOfNotes = 0
	nextPlayer = '&'
	strayColon = ':'
)

// measureScanner splits note text into measures of cells, and feeds the rows to the hash. A
// cell's beat is not known until its measure's rows have all been counted.
type measureScanner struct {
	file    []byte // file stops at the end of the notes, with the rest as its capacity.
	at      int
	width   int
	routine bool
	blank   template
	hash    *hasher
	tally   *tally // tally, if set, is given the rows, which then make no cells.

	// The latest measure.
	start, lines int
	cells        []cell
}

func (s *measureScanner) reset(notes msd.Span, style *chart.Style, hash *hasher) {
	whole := notes.File()
	s.file = whole[:notes.End:len(whole)]
	s.at = notes.Start
	if width := len(style.Columns); width != s.width {
		s.width = width
		s.blank.stride = 0
	}
	s.routine = style.Sharing == chart.Routine
	s.hash = hash
	s.tally = nil
	s.cells = s.cells[:0]
	hash.reset(s.file)
}

// next reads a measure and returns what ended it. Past maxMeasureRows it gives up.
func (s *measureScanner) next() (ending byte) {
	s.start = s.at
	s.lines = 0
	s.cells = s.cells[:0]
	return s.finishMeasure()
}

func (s *measureScanner) finishMeasure() (ending byte) {
	for s.at < len(s.file) && s.lines <= maxMeasureRows {
		switch b := s.file[s.at]; {
		case msd.IsBlank(b):
			s.at++
		case b == ',':
			s.at++
			s.hash.nextMeasure()
			return b
		case b == nextPlayer && s.routine:
			s.hash.addRow(s.at, s.at+1)
			s.at++
			return b
		case b == strayColon:
			s.at++
			return b
		case msd.IsComment(s.file, s.at):
			s.at = msd.Skip(s.file, s.at)
		case !s.plainRows():
			s.anyRow()
		}
	}
	return endOfNotes
}

// counts reports whether the latest measure takes up time. One with no byte at all does not.
func (s *measureScanner) counts() bool { return s.lines > 0 || s.at-s.start > 1 }

func (s *measureScanner) stopsRow(at int) bool {
	b := s.file[at]
	return msd.IsLineEnd(b) || b == ',' || b == strayColon || b == nextPlayer && s.routine || msd.IsComment(s.file, at)
}

// anyRow reads one row of any form.
func (s *measureScanner) anyRow() {
	start, end := s.at, s.at
	for s.at < len(s.file) && !s.stopsRow(s.at) {
		blank := msd.IsBlank(s.file[s.at])
		s.at = max(s.groupEnd(s.at), msd.Skip(s.file, s.at))
		if !blank {
			end = s.at
		}
	}
	s.hash.addRow(start, end)
	s.learnTemplate(end)
	at := start
	column := 0
	for ; at < end && column < s.width; column++ {
		at = s.readCell(at, end, uint8(column))
	}
	switch {
	case column < s.width:
		s.remark(shortRow, start, 0)
	case at < end && bytes.ContainsAny(s.file[at:end], "124MLF"):
		s.remark(longRowWithNotes, at, 0)
	case at < end:
		s.remark(longRow, at, 0)
	}
	if s.tally != nil {
		s.tallyCells()
	}
	s.lines++
}

// groupEnd returns the offset after the {group} that starts at at, or at if none does.
func (s *measureScanner) groupEnd(at int) int {
	if s.file[at] != '{' {
		return at
	}
	for end := at + 1; end < len(s.file) && s.file[end] != '{' && !msd.IsLineEnd(s.file[end]); end++ {
		if s.file[end] == '}' {
			return end + 1
		}
	}
	return at
}

// readCell reads one column's symbol with its suffixes, and returns the offset after them.
func (s *measureScanner) readCell(at, end int, column uint8) int {
	c := cell{offset: int32(at), line: int32(s.lines), column: column}
	if next := s.groupEnd(at); isPumpCell(s.file[at:next]) {
		// {type|attribute|fake|reserved}
		parts := bytes.SplitN(s.file[at+1:next-1], []byte("|"), 4)
		c.symbol = s.file[at+1]
		c.decoy = len(parts) > 2 && string(parts[2]) == "1"
		s.remark(pumpCell, at, column)
		at = next
	} else {
		at = msd.Skip(s.file[:end], at)
		c.symbol = s.file[at-1]
	}
	for attacked, sounded := false, false; at < end; {
		if next := s.groupEnd(at); next > at && !attacked && !isPumpCell(s.file[at:next]) {
			s.remark(attackGroup, at, column)
			at = next
			attacked = true
		} else if s.file[at] == '[' && !sounded {
			c.sound, at = s.readSound(at, end, column)
			sounded = true
		} else {
			break
		}
	}
	if c.symbol != '0' {
		s.cells = append(s.cells, c)
	}
	return at
}

func isPumpCell(group []byte) bool { return len(group) > 3 && group[2] == '|' }

// readSound reads [index], and returns the index plus one and the offset after it.
func (s *measureScanner) readSound(at, end int, column uint8) (sound uint16, next int) {
	inside, _, closed := bytes.Cut(s.file[at+1:end], []byte("]"))
	next = min(end, at+len(inside)+2)
	index, length := msd.Number(inside)
	if !closed || length == 0 || length < len(inside) || index < 0 || index >= math.MaxUint16 {
		s.remark(badSoundIndex, at, column)
		return 0, next
	}
	return uint16(index) + 1, next
}

func (s *measureScanner) remark(kind remark, at int, column uint8) {
	s.cells = append(s.cells, cell{offset: int32(at), line: int32(s.lines), column: column, remark: kind})
}

// grid places the lines of one measure on rows.
type grid struct {
	measure, lines int
	step           int // step is the rows in a line, or 0 if that is not whole.
}

func gridOf(measure, lines int) grid {
	return grid{measure, lines, int(stepsByLines[min(lines, rowsPerMeasure+1)])}
}

// stepsByLines saves a division for each measure. Its last stands for any more lines than there are rows.
var stepsByLines = func() (steps [rowsPerMeasure + 2]uint8) {
	for lines := 1; lines <= rowsPerMeasure; lines++ {
		if rowsPerMeasure%lines == 0 {
			steps[lines] = uint8(rowsPerMeasure / lines)
		}
	}
	return steps
}()

func (g grid) rowOf(line int32) int {
	if g.step > 0 {
		return g.measure*rowsPerMeasure + int(line)*g.step
	}
	return g.roundedRowOf(line)
}

// roundedRowOf rounds as StepMania does, in single precision, for as far as that can tell rows apart.
func (g grid) roundedRowOf(line int32) int {
	near := g.measure % (1 << 14)
	measures := float32(near) + float32(float32(line)/float32(g.lines))
	return (g.measure-near)*rowsPerMeasure + int(draft.RowOf(float64(measures*chart.BeatsPerMeasure)))
}
