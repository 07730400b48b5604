package simfile

import (
	"encoding/binary"
	"math/bits"
)

// knownRows has the gists of rows that were met before, as charts have few different ones. A new row takes the place of
// any that has its hash.
type knownRows [1 << knownRowBits]knownRow

const knownRowBits = 11

type knownRow struct {
	key rowKey
	gist
}

func (k *knownRows) placeOf(key rowKey) *knownRow {
	const spread = 0x9e3779b97f4a7c15
	return &k[(key.low+bits.RotateLeft64(key.high, 27))*spread>>(64-knownRowBits)]
}

// rowKey is how a row and its blanks differ from the template's, with the template's width in its last byte.
type rowKey struct{ low, high uint64 }

// rowForm makes the keys of rows that are shorter than a window.
type rowForm struct{ mask, empty rowKey }

func formOf(empty *[window]byte, width, stride int) (f rowForm) {
	f.mask = rowKey{1<<(8*stride) - 1, 1<<(8*max(stride-8, 0)) - 1}
	f.empty = f.keyOf(empty)
	f.empty.high |= uint64(width) << 56
	return f
}

func (f *rowForm) keyOf(row *[window]byte) rowKey {
	return rowKey{
		binary.LittleEndian.Uint64(row[:8])&f.mask.low ^ f.empty.low,
		binary.LittleEndian.Uint64(row[8:])&f.mask.high ^ f.empty.high,
	}
}

// tallyRows tallies rows for as long as they are tidy and fit the template.
func (s *measureScanner) tallyRows() {
	for s.blank.stride < window {
		unknown := s.tallyKnownRows()
		if unknown == nil || s.file[s.at] == ',' || !s.learnRow(unknown) {
			return
		}
	}
}

// tallyKnownRows returns the place for the row that it stopped at, or nil at the end of the notes.
func (s *measureScanner) tallyKnownRows() (unknown *knownRow) {
	t, form, stride := s.tally, &s.blank.form, s.blank.stride
	whole := s.file[:cap(s.file)]
	end := min(len(s.file)-stride, len(whole)-window)
	at, line := s.at, s.lines
	p, filled := t.progress, 0
	for ; at <= end; at, line = at+stride, line+1 {
		key := form.keyOf((*[window]byte)(whole[at : at+window : at+window]))
		row := t.known.placeOf(key)
		if row.key != key {
			unknown = row
			break
		}
		p = p.after(row.gist, line)
		t.gists[uint8(line)] = row.gist
		filled |= p.last
	}
	s.at, s.lines = at, line
	s.hash.filled |= filled
	t.progress = p
	return unknown
}

// learnRow reports whether the next row is tidy and fits the template.
func (s *measureScanner) learnRow(into *knownRow) bool {
	t := &s.blank
	row := (*[window]byte)(s.file[s.at : s.at+window])
	if string(row[s.width:t.stride]) != string(t.text[s.width:t.stride]) {
		return false
	}
	var g gist
	for column, symbol := range row[:s.width] {
		if symbol != '0' && !g.add(column, symbol) {
			return false
		}
	}
	*into = knownRow{t.form.keyOf(row), g}
	return true
}
