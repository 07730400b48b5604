package diag

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"footwork/loader/text"
	"footwork/timing"
)

// KeptPerRule is how many problems of one kind a log describes. It counts the rest.
const KeptPerRule = 50

// Log collects the problems of one file, and of any that are read with it, in bounded memory.
// A nil Log drops them, for a caller that would not read them.
type Log struct {
	files   []loggedFile
	entries []Diagnostic
	tallies map[*Rule]*tally
}

type loggedFile struct {
	path    string
	content []byte
	base    int
}

// end is the first offset that is not in f. A spot may be just after its last byte.
func (f *loggedFile) end() int { return f.base + len(f.content) + 1 }

type tally struct{ kept, latest int }

// NewLog returns an empty log for the file that people know by path.
func NewLog(path string, file []byte) *Log {
	return &Log{files: []loggedFile{{path: path, content: file}}, tallies: map[*Rule]*tally{}}
}

// Attach makes l cover a further file, and returns what to add to the offsets of spots in it.
func (l *Log) Attach(path string, file []byte) (base int) {
	base = l.files[len(l.files)-1].end()
	l.files = append(l.files, loggedFile{path, file, base})
	return base
}

// Add records a problem. An argument of type []byte is a piece of the file to quote.
func (l *Log) Add(rule *Rule, at Spot, format string, args ...any) {
	l.AddRepeated(rule, at, nil, format, args...)
}

// AddRepeated records a problem that comes again on later beats of its chart.
func (l *Log) AddRepeated(rule *Rule, at Spot, again []timing.Beat, format string, args ...any) {
	if l == nil {
		return
	}
	t := l.tallies[rule]
	if t == nil {
		t = &tally{}
		l.tallies[rule] = t
	}
	if t.kept == KeptPerRule {
		l.entries[t.latest].More++
		return
	}
	t.kept++
	t.latest = len(l.entries)
	for i, arg := range args {
		if raw, ok := arg.([]byte); ok {
			args[i] = `"` + text.Excerpt(l.wholeCharacters(raw, at)) + `"`
		}
	}
	message := text.Printable(fmt.Sprintf(format, args...))
	l.entries = append(l.entries, Diagnostic{Rule: *rule, Spot: at, Message: message, Again: again})
}

// wholeCharacters widens a piece that a reader of single bytes has cut out of a character, by finding
// it from its spot on.
func (l *Log) wholeCharacters(piece []byte, at Spot) []byte {
	if utf8.Valid(piece) {
		return piece
	}
	i := slices.IndexFunc(l.files, func(f loggedFile) bool { return at.Offset < f.end() })
	if i < 0 {
		return piece
	}
	file := l.files[i].content
	from := max(at.Offset-l.files[i].base, 0)
	found := bytes.Index(file[from:], piece)
	if found < 0 {
		return piece
	}
	start, end := from+found, from+found+len(piece)
	for end < len(file) && !utf8.RuneStart(file[end]) {
		end++
	}
	return file[text.CharacterStart(file, start):end]
}

// Full reports whether further problems of this kind will only be counted, so that a caller need
// not work out where they are.
func (l *Log) Full(rule *Rule) bool {
	if l == nil {
		return true
	}
	t := l.tallies[rule]
	return t != nil && t.kept == KeptPerRule
}

// Diagnostics returns the problems so far, in file order.
func (l *Log) Diagnostics() []Diagnostic {
	list := slices.Clone(l.entries)
	slices.SortStableFunc(list, func(a, b Diagnostic) int { return cmp.Compare(a.Offset, b.Offset) })
	files := l.files
	line := 1
	counted := 0
	for i := range list {
		d := &list[i]
		for len(files) > 1 && d.Offset >= files[0].end() {
			files = files[1:]
			line = 1
			counted = 0
		}
		file := files[0].content
		d.Path = files[0].path
		d.Offset -= files[0].base
		offset := min(d.Offset, len(file))
		if offset > 0 && offset < len(file) && file[offset-1] == '\r' && file[offset] == '\n' {
			offset-- // so as not to count both halves of one line end
		}
		line += countLineEnds(file[counted:offset])
		counted = offset
		d.Line = line
		d.Source = sourceAt(file, offset)
	}
	return list
}

func countLineEnds(b []byte) int {
	feeds := bytes.Count(b, []byte("\n"))
	returns := bytes.Count(b, []byte("\r"))
	if feeds == 0 || returns == 0 {
		return feeds + returns
	}
	return feeds + returns - bytes.Count(b, []byte("\r\n"))
}

// sourceAt quotes the line that holds offset: from its start if that is near, else from offset.
func sourceAt(file []byte, offset int) string {
	const reach, longest = 40, 100
	from := max(0, offset-reach)
	lead := ""
	start := from + bytes.LastIndexAny(file[from:offset], "\r\n") + 1
	if start == from && from > 0 {
		start = text.CharacterStart(file, offset)
		lead = "…"
	}
	line := text.Start(file[start:], (longest+1)*utf8.UTFMax)
	if end := bytes.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	return lead + text.Printable(text.Shorten(string(bytes.TrimSpace(line)), longest))
}
