package simfile

import (
	"encoding/binary"
	"math/bits"

	"footwork/chart"
)

// gist is what a tally needs of a row.
type gist struct {
	filled, tails, headsAndTails uint32 // These are sets of columns.
	steps                        uint32 // It is 1 if a foot comes down.
}

// add reports whether a tidy chart may have the symbol.
func (g *gist) add(column int, symbol byte) bool {
	kind := meanings[symbol].kind
	bit := uint32(1) << column
	g.filled |= bit
	switch {
	case symbol == tailSymbol:
		g.tails |= bit
		g.headsAndTails |= bit
	case kind.Long():
		g.headsAndTails |= bit
		g.steps = 1
	case isStep(kind):
		g.steps = 1
	}
	return plainSymbols[symbol] && kind != chart.Keysound
}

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
type rowForm struct {
	mask, empty rowKey
	stride      uint
}

func formOf(empty *[window]byte, width, stride int) (f rowForm) {
	f.mask = rowKey{1<<(8*stride) - 1, 1<<(8*max(stride-8, 0)) - 1}
	f.empty = f.keyOf(empty)
	f.empty.high |= uint64(width) << 56
	f.stride = uint(stride)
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
		s.tallyKnownRows()
		if !s.learnRow() {
			return
		}
	}
}

// tallyKnownRows stops at the end of the notes, or at a row that is unknown or not allowed there.
func (s *measureScanner) tallyKnownRows() {
	t := s.tally
	end := min(cap(s.file), len(s.file)+window-int(t.form.stride))
	text := s.file[:end:end]
	at, line := uint(uint32(s.at)), s.lines
	p, filled := t.progress, 0
	for ; at+window <= uint(len(text)); at, line = at+t.form.stride, line+1 {
		key := t.form.keyOf((*[window]byte)(text[at : at+window]))
		row := t.known.placeOf(key)
		if row.key.low != key.low || row.key.high != key.high || !p.allows(&row.gist) {
			break
		}
		p = p.after(&row.gist, line)
		t.stepsUntil[uint8(line)] = uint8(p.steps)
		filled |= p.last
	}
	s.at, s.lines = int(at), line
	s.hash.filled |= filled
	t.progress = p
}

// learnRow reports whether the next row is tidy and fits the template.
func (s *measureScanner) learnRow() bool {
	t := &s.blank
	if s.at+t.stride > len(s.file) || s.at+window > cap(s.file) || s.isAtComma() {
		return false
	}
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
	key := t.form.keyOf(row)
	*s.tally.known.placeOf(key) = knownRow{key, g}
	return s.tally.allows(&g)
}
