package edit

import (
	"bytes"
	"iter"
	"strings"

	"footwork/loader/msd"
	"footwork/loader/ssf"
	"footwork/timing"
)

// Floor is an .ssf or .ssi that is open for one edit.
type Floor struct{ *document }

// floorTag is a line that starts with #.
type floorTag struct {
	name       string // It is in upper case.
	start, end int    // They span the line, without its line end.
	value      msd.Span
}

// OpenFloor reads a file.
func OpenFloor(stored []byte) (*Floor, error) {
	d, err := decode(stored)
	return &Floor{d}, err
}

// floorLine spans a line, without its line end.
type floorLine struct{ start, end int }

func (f *Floor) splitLines() (lines []floorLine) {
	text := bytes.TrimRight(f.text, "\x00\x1a") // old editors pad files
	for start := 0; start < len(text); {
		end := msd.LineEnd(text, start)
		lines = append(lines, floorLine{start, end})
		start = end + 1
		if bytes.HasPrefix(text[end:], []byte("\r\n")) {
			start++
		}
	}
	return lines
}

func (f *Floor) tags() iter.Seq[floorTag] {
	return func(yield func(floorTag) bool) {
		for _, line := range f.splitLines() {
			if tag, isTag := floorTagAt(f.text, line.start, line.end); isTag && !yield(tag) {
				return
			}
		}
	}
}

// floorTagAt reads the line between two offsets.
func floorTagAt(text []byte, start, end int) (tag floorTag, isTag bool) {
	line, isTag := bytes.CutPrefix(bytes.TrimSpace(text[start:end]), []byte("#"))
	if !isTag {
		return floorTag{}, false
	}
	afterName := bytes.TrimLeftFunc(line, isNameRune)
	name := line[:len(line)-len(afterName)]
	tag = floorTag{name: strings.ToUpper(string(name)), start: start, end: end}
	if value := floorValue(afterName); len(value) > 0 {
		at := cap(text) - cap(value) // The value is a slice of the text.
		tag.value = msd.SpanOf(text, at, at+len(value))
	}
	return tag, true
}

// floorValue strips what follows a tag's name of its colon, quotes, comment and final punctuation.
func floorValue(written []byte) []byte {
	for _, opening := range []string{":", `"`} {
		written = bytes.TrimPrefix(bytes.TrimSpace(written), []byte(opening))
	}
	for _, closing := range []string{"//", `"`} {
		written, _, _ = bytes.Cut(written, []byte(closing))
	}
	return bytes.TrimSpace(bytes.TrimRight(written, ",; \t"))
}

func isNameRune(r rune) bool {
	return r == '_' || r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z'
}

// offsetTag returns the #WAVEOFFSET that is in force.
func (f *Floor) offsetTag() (inForce floorTag, found bool) {
	for tag := range f.tags() {
		if tag.name == "WAVEOFFSET" && tag.value.End > 0 {
			inForce = tag
			found = true
		}
	}
	return inForce, found
}

// Offset returns when the file says that beat 0 sounds, or false if it does not say.
func (f *Floor) Offset() (timing.SongTime, bool) {
	tag, found := f.offsetTag()
	if seconds, ok := ssf.Decimal(tag.value.Raw()); ok {
		return timing.Seconds(seconds), true
	}
	return 0, found
}

// SetOffset returns the file with beat 0 at a time in the music.
func (f *Floor) SetOffset(beatZero timing.SongTime) []byte {
	if tag, found := f.offsetTag(); found {
		f.replace(tag.value.Start, tag.value.End, numberLike(tag.value.Raw(), beatZero.Seconds()))
	} else {
		f.addLine("#WAVEOFFSET "+number(beatZero.Seconds()), isOpeningTag)
	}
	return f.stored()
}

// addLine writes a line after the last of some tags, or else at the start.
func (f *Floor) addLine(line string, after func(name string) bool) {
	at := 0
	for tag := range f.tags() {
		if after(tag.name) {
			at = tag.end
		}
	}
	if at == 0 {
		f.insert(0, line+f.lineEnd(0))
	} else {
		f.insert(at, f.lineEnd(at)+line)
	}
}
