package simfile

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// Most measures have only taps, and a tap differs from a zero in its lowest bit alone. So rows that fit in a word need
// not be looked up, and are taken four at a time, as editors write them.
const (
	wordLength   = 8
	rowsTogether = 4
)

// tapForm tells rows of taps by their word.
type tapForm struct {
	empty        uint64
	taps, others uint64 // These are masks of the bits in which such a row may differ from an empty one, and may not.
}

func tapFormOf(empty *[window]byte, width, stride int) tapForm {
	const lowestBits = 0x0101010101010101
	taps := lowestBits & (uint64(1)<<(8*width) - 1)
	return tapForm{binary.LittleEndian.Uint64(empty[:]), taps, (1<<(8*stride) - 1) &^ taps}
}

func (f *tapForm) differences(row []byte) uint64 { return binary.LittleEndian.Uint64(row) ^ f.empty }

// pushed adds a lowest bit to others, which is set if any in a word is. It takes two instructions, and no branch.
func pushed(others, word uint64) uint64 {
	_, isSet := bits.Add64(word, math.MaxUint64, 0)
	others, _ = bits.Add64(others, others, isSet)
	return others
}

// tallyTaps takes the first rows of a measure in which nothing is held, for as long as they have only taps.
func (s *measureScanner) tallyTaps() {
	const mostLines, reach = 64, (rowsTogether + 4) * wordLength
	f, stride := &s.blank.tapForm, uint(s.blank.stride)%window
	text := s.file[s.at:cap(s.file)]
	at, lines, filled := uint(0), 0, 0
	var stepped uint64 // It has a bit for each row, with the latest lowest.
	for ; lines < mostLines && at+reach <= uint(len(text)); at, lines = at+rowsTogether*stride, lines+rowsTogether {
		rows := (*[reach]byte)(text[at : at+reach])
		if rows[0] == ',' {
			break
		}
		first, second := f.differences(rows[:]), f.differences(rows[stride:])
		third, fourth := f.differences(rows[2*stride:]), f.differences(rows[3*stride:])
		if (first|second|third|fourth)&f.others != 0 {
			break
		}
		stepped = pushed(pushed(pushed(pushed(stepped, first&f.taps), second&f.taps), third&f.taps), fourth&f.taps)
		filled |= lines & -oneIf(first&f.taps != 0)
	}
	const oddLines, thirdLines = 0x5555555555555555, 0x2222222222222222
	s.at += int(at)
	s.lines = lines
	s.hash.filled = filled | oneIf(stepped&oddLines != 0) | 2*oneIf(stepped&thirdLines != 0)
	s.tally.steps = uint32(bits.OnesCount64(stepped))
	if stepped != 0 {
		s.tally.last = lines - 1 - bits.TrailingZeros64(stepped)
	}
}
