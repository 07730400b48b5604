package msd

import (
	"bytes"
	"iter"
	"strings"
)

// Span is a stretch of a file, with its comments and escapes still in it.
type Span struct {
	file       *[]byte // A slice would make a Span too large to be kept in registers, which slows all reading.
	Start, End int
}

// SpanOf returns a stretch of file.
func SpanOf(file []byte, start, end int) Span { return Span{&file, start, end} }

// Between returns another stretch of the same file.
func (s Span) Between(start, end int) Span { return Span{s.file, start, end} }

// File returns the whole file that s is in.
func (s Span) File() []byte {
	if s.file == nil {
		return nil
	}
	return *s.file
}

// Raw returns the bytes as written.
func (s Span) Raw() []byte { return s.File()[s.Start:s.End] }

// index returns the offset of the first separator that is neither escaped nor in a comment, or s.End.
func (s Span) index(separator byte) int {
	file := s.File()[:s.End]
	at := s.Start
	for at < len(file) && file[at] != separator {
		if b := file[at]; b == '\\' || b == '/' {
			at = Skip(file, at)
		} else {
			at++
		}
	}
	return at
}

// Cut splits s around the first separator that is neither escaped nor in a comment.
func (s Span) Cut(separator byte) (before, after Span, found bool) {
	at := s.index(separator)
	return s.Between(s.Start, at), s.Between(min(at+1, s.End), s.End), at < s.End
}

// Before returns s up to the first of some separators that is neither escaped nor in a comment.
func (s Span) Before(separators string) Span {
	file := s.File()[:s.End]
	at := s.Start
	for at < len(file) && strings.IndexByte(separators, file[at]) < 0 {
		at = Skip(file, at)
	}
	return s.Between(s.Start, at)
}

// Split yields the parts of s between separators, empty ones included.
func (s Span) Split(separator byte) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for s := s; s.Start <= s.End; {
			at := s.index(separator)
			if !yield(s.Between(s.Start, at)) {
				return
			}
			s.Start = at + 1
		}
	}
}

// TrimStart returns s without the blanks and comments that it starts with.
func (s Span) TrimStart() Span {
	file := s.File()[:s.End]
	for s.Start < s.End && (IsBlank(file[s.Start]) || IsComment(file, s.Start)) {
		s.Start = Skip(file, s.Start)
	}
	return s
}

// Blank reports whether s holds nothing but blanks and comments.
func (s Span) Blank() bool { return s.TrimStart().Start == s.End }

// Bytes returns what s says: no comments, escapes or surrounding space. It may share the file's memory.
func (s Span) Bytes() []byte { return s.plain(func(byte) bool { return true }) }

// Text is Bytes, without any other kind of space around it.
func (s Span) Text() string { return strings.TrimSpace(string(s.Bytes())) }

// Path is Text for a file name, where a backslash that escapes nothing is Windows' separator.
func (s Span) Path() string {
	needsEscape := func(b byte) bool { return strings.IndexByte(`#:;\/`, b) >= 0 }
	return string(s.plain(needsEscape))
}

func (s Span) plain(escapable func(byte) bool) []byte {
	raw := s.Raw()
	if bytes.IndexByte(raw, '\\') < 0 && bytes.IndexByte(raw, '/') < 0 {
		return trim(raw)
	}
	plain := make([]byte, 0, len(raw))
	for at := 0; at < len(raw); {
		next := Skip(raw, at)
		switch {
		case IsComment(raw, at):
		case escapable(raw[next-1]):
			plain = append(plain, raw[next-1])
		default:
			plain = append(plain, raw[at:next]...)
		}
		at = next
	}
	return trim(plain)
}

// trim takes only ASCII blanks.
func trim(b []byte) []byte {
	for len(b) > 0 && IsBlank(b[0]) {
		b = b[1:]
	}
	for len(b) > 0 && IsBlank(b[len(b)-1]) {
		b = b[:len(b)-1]
	}
	return b
}
