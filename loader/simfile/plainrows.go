package simfile

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"footwork/loader/msd"
)

// Nearly every row of a chart is one plain symbol or zero for each column, followed by the same line
// end as the row before. Such rows are read by comparing a block of them with empty ones.

// window is the longest plain row, with its line end. Longer ones go to anyRow.
const window = 16

// block is how many bytes are compared at a time, one for each bit of a word.
const block = 64

// template is as many empty rows as leave room in a block, each with the blanks that follow it.
type template struct {
	text             [block]byte
	lineAt, columnAt [block]uint8 // These say where each byte of a block is.
	blanks           uint64       // blanks has a bit for each byte that is not in a column.
	form             rowForm
	tapForm          tapForm
	stride           int // stride is the length of a row, or 0 if there is none yet.
	rows             int
}

// plainSymbols are those that always take one column and mean the same in every style.
var plainSymbols = [256]bool{'1': true, '2': true, '3': true, '4': true, 'M': true, 'L': true, 'F': true, 'K': true}

// learnTemplate expects later rows to be followed by the same blanks as the one that ends at end.
func (s *measureScanner) learnTemplate(end int) {
	row := [window]byte([]byte("0000000000000000"))
	stride := s.width
	endsLine := false
	for ; stride < window && end < len(s.file) && msd.IsBlank(s.file[end]); stride, end = stride+1, end+1 {
		row[stride] = s.file[end]
		endsLine = endsLine || msd.IsLineEnd(s.file[end])
	}
	t := &s.blank
	if !endsLine || string(row[:stride]) == string(t.text[:t.stride]) {
		return
	}
	t.stride = stride
	t.form = formOf(&row, s.width, stride)
	t.tapForm = tapFormOf(&row, s.width, stride)
	if s.tally != nil {
		s.tally.form = t.form
	}
	t.rows = (block - 1) / stride
	t.blanks = 1<<block - 1
	for line := range t.rows {
		copy(t.text[line*stride:], row[:stride])
		t.blanks &^= (1<<s.width - 1) << (line * stride)
	}
	for at := range t.lineAt {
		t.lineAt[at] = uint8(at) / uint8(stride)
		t.columnAt[at] = uint8(at) % uint8(stride)
	}
}

// differences returns a bit for each byte of text that is not the template's.
func (t *template) differences(text *[block]byte) uint64 {
	word := func(at int) uint64 {
		return filledBytes(binary.LittleEndian.Uint64(text[at:])^binary.LittleEndian.Uint64(t.text[at:])) << at
	}
	return word(0) | word(8) | word(16) | word(24) | word(32) | word(40) | word(48) | word(56)
}

// filledBytes returns a bit for each byte of word that is not 0.
func filledBytes(word uint64) uint64 {
	const low, gather = 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	return (word&low + low | word) &^ low * gather >> 56
}

// plainRows reads rows for as long as they fit the template, and reports whether any did.
func (s *measureScanner) plainRows() bool {
	if s.blank.stride == 0 {
		return false
	}
	start := s.at
	first := s.lines
	if s.tally != nil {
		s.tallyRows()
	} else {
		s.readBlocks()
	}
	s.hashRows(start, s.lines-first)
	return s.lines > first
}

func (s *measureScanner) plainRun(start, count int) rowRun {
	return rowRun{start, s.width, s.blank.stride, count}
}

func (s *measureScanner) hashRows(start, count int) {
	if count > 0 {
		s.hash.addRun(s.plainRun(start, count))
	}
}

func (s *measureScanner) readBlocks() {
	t := &s.blank
	first := s.lines
	for s.lines <= maxMeasureRows {
		text := s.file[s.at:max(s.at, len(s.file)-window)] // the hasher reads a window of each row
		if len(text) < block {
			var padded [block]byte
			copy(padded[:], text)
			text = padded[:]
		}
		if count := s.readBlock((*[block]byte)(text), s.hash.rows-first); count < t.rows {
			s.at += count * t.stride
			s.lines += count
			break
		}
		s.at += t.rows * t.stride
		s.lines += t.rows // not by count, so that the next block need not wait for it
	}
}

// readBlock adds the cells of the plain rows at the start of text, and returns how many rows those are.
// The hasher is ahead of the scanner by some rows in its count of the measure.
func (s *measureScanner) readBlock(text *[block]byte, ahead int) (count int) {
	if cap(s.cells)-len(s.cells) < block {
		s.cells = slices.Grow(s.cells, block)
	}
	t := &s.blank
	spare := (*[block]cell)(s.cells[len(s.cells):cap(s.cells)])
	marks := t.differences(text)
	count = int(t.lineAt[bits.TrailingZeros64(marks&t.blanks|1<<(block-1))])
	marks &= 1<<uint(count*t.stride) - 1
	found := 0
	filled := 0
	start := s.at
	first := s.lines
	for ; marks != 0; marks, found = marks&(marks-1), found+1 {
		at := uint(bits.TrailingZeros64(marks)) % block
		symbol := text[at]
		line := first + int(t.lineAt[at])
		if !plainSymbols[symbol] {
			for count = line - first; found > 0 && int(spare[found-1].line) == line; {
				found--
			}
			break
		}
		spare[uint(found)%block] = cell{
			offset: int32(start) + int32(at),
			line:   int32(line),
			column: t.columnAt[at],
			symbol: symbol,
		}
		filled |= ahead + line
	}
	s.cells = s.cells[:len(s.cells)+found]
	s.hash.filled |= filled
	return count
}
