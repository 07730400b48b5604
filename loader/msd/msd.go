// Package msd splits the #NAME:value; syntax that .sm, .ssc and their relatives share.
//
// Nothing is copied: tags and their parts are spans of the file, so a message can point at a byte
// and an edit can replace one value and leave the rest alone.
package msd

import (
	"bytes"
	"encoding/binary"
	"iter"
	"math/bits"
	"strings"

	"footwork/loader/text"
)

// Tag is one #NAME:value; in a file.
type Tag struct {
	Name   string // Name is in upper case, without surrounding spaces.
	Start  int    // Start is the offset of its #.
	Value  Span   // Value is all that follows the first colon, further colons included.
	Closed bool   // Closed means that a semicolon ends it, not the next tag or the end of the file.
}

// Tags yields the tags of file in order. Text between them is skipped.
func Tags(file []byte) iter.Seq[Tag] {
	return func(yield func(Tag) bool) {
		s := scanner{file: file, hash: mark{'#', -1}, semicolon: mark{';', -1}}
		whole := SpanOf(file, 0, len(file))
		for start := whole.index('#'); start < len(file); {
			end := s.tagEnd(start + 1)
			name, value := s.split(whole.Between(start+1, end))
			closed := end < len(file) && file[end] == ';'
			if !yield(Tag{name, start, value, closed}) {
				return
			}
			start = whole.Between(end, len(file)).index('#')
		}
	}
}

// split returns a tag's name in capitals, and its value. Nearly every name is written so, and needs no more work.
func (s *scanner) split(tag Span) (name string, value Span) {
	raw := tag.Raw()
	length := 0
	for length < len(raw) && 'A' <= raw[length] && raw[length] <= 'Z' {
		length++
	}
	if length < len(raw) && raw[length] == ':' {
		return s.keepName(raw[:length]), tag.Between(tag.Start+length+1, tag.End)
	}
	written, value, _ := tag.Cut(':')
	return strings.ToUpper(s.keepName(written.Bytes())), value
}

func (s *scanner) keepName(name []byte) string {
	const longest, together = 64, 512
	if s.names.Cap()-s.names.Len() < longest {
		s.names.Reset()
		s.names.Grow(together)
	}
	start := s.names.Len()
	s.names.Write(text.Start(name, longest))
	return s.names.String()[start:]
}

type scanner struct {
	file            []byte
	hash, semicolon mark
	names           strings.Builder // names lets one allocation serve many tags.
}

// mark is a byte that can end a tag. Note data is long and has few, so searching for each with IndexByte and
// remembering the answer is many times faster than reading every byte.
type mark struct {
	symbol   byte
	upcoming int
}

// next returns the mark's first offset at or after from, or the length of the file.
func (m *mark) next(file []byte, from int) int {
	if m.upcoming < from {
		m.upcoming = len(file)
		if found := bytes.IndexByte(file[from:], m.symbol); found >= 0 {
			m.upcoming = from + found
		}
	}
	return m.upcoming
}

// tagEnd finds a tag's semicolon or, where that was forgotten, the # that starts a later line.
func (s *scanner) tagEnd(from int) int {
	for {
		at := min(s.hash.next(s.file, from), s.semicolon.next(s.file, from))
		if at == len(s.file) {
			return at
		}
		from = skipTo(s.file, from, at)
		if from > at {
			continue
		}
		if s.file[at] == ';' || startsLine(s.file, at) {
			return at
		}
		from++
	}
}

// skipTo returns to, or else the offset after the comment or escape that hides it.
func skipTo(file []byte, from, to int) int {
	const long = 512
	if to-from > long {
		from += bytes.LastIndexByte(file[from:to], '\n') + 1 // neither reaches into the next line
	}
	if bytes.IndexByte(file[from:to], '/') < 0 && bytes.IndexByte(file[from:to], '\\') < 0 {
		return to
	}
	for from < to {
		from = Skip(file, from)
	}
	return from
}

func startsLine(file []byte, at int) bool {
	for at > 0 && (file[at-1] == ' ' || file[at-1] == '\t') {
		at--
	}
	return at == 0 || IsLineEnd(file[at-1])
}

// Skip returns the offset after the comment, escaped byte or ordinary byte that starts at at.
func Skip(file []byte, at int) int {
	switch {
	case file[at] == '\\':
		return min(at+2, len(file))
	case IsComment(file, at):
		return LineEnd(file, at)
	}
	return at + 1
}

// LineEnd returns the offset of the first line end from at on, or the length of the file.
func LineEnd(file []byte, at int) int {
	const ones = 0x0101010101010101
	for ; at < len(file); at++ {
		for at+8 < len(file) { // leap to the next byte that is no greater than a carriage return
			word := binary.LittleEndian.Uint64(file[at:])
			if low := (word - ones*('\r'+1)) &^ word & (ones << 7); low != 0 {
				at += bits.TrailingZeros64(low) / 8
				break
			}
			at += 8
		}
		if IsLineEnd(file[at]) {
			break
		}
	}
	return at
}

// IsComment reports whether a comment starts at at. It runs to the end of its line.
func IsComment(file []byte, at int) bool {
	return file[at] == '/' && at+1 < len(file) && file[at+1] == '/'
}

// IsLineEnd reports whether b ends a line. A carriage return does so on its own.
func IsLineEnd(b byte) bool { return b == '\n' || b == '\r' }

// IsBlank reports whether b is a space, a tab or a line end.
func IsBlank(b byte) bool { return b == ' ' || b == '\t' || IsLineEnd(b) }
