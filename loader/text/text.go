// Package text turns the bytes of a chart file into text, and text into something safe to print.
package text

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// WithoutBOM returns a file as bytes in which ASCII stands for itself: UTF-16 becomes UTF-8, and
// all else is unchanged but for its byte order mark. The result may be file itself.
func WithoutBOM(file []byte) ([]byte, error) {
	if len(file) > 0 && file[0] < utf8.RuneSelf { // most files, which need not be copied
		return file, nil
	}
	plain, _, err := transform.Bytes(xunicode.BOMOverride(transform.Nop), file)
	return plain, err
}

// Legacy is the encoding of a format's text that is not UTF-8.
type Legacy uint8

// The encodings.
const (
	Western  Legacy = iota // Windows-1252
	Japanese               // code page 932
	Korean                 // code page 949
)

// Decode reads one field as UTF-8 or Windows-1252. Old files mix the two.
func Decode(field []byte) string { return Western.Decode(field) }

// Decode reads one field as UTF-8 or l.
func (l Legacy) Decode(field []byte) string {
	// DetermineEncoding sees only 1,024 bytes and disregards a final multi-byte character, so it is
	// given the field from its first character that matters, with a terminator.
	first := bytes.IndexFunc(field, func(r rune) bool { return r >= utf8.RuneSelf })
	if first < 0 {
		return string(field)
	}
	found, name, _ := charset.DetermineEncoding(append(slices.Clip(field[first:]), ';'), "")
	if name != "utf-8" {
		found = [...]encoding.Encoding{Western: found, Japanese: japanese.ShiftJIS, Korean: korean.EUCKR}[l]
	}
	decoded, _ := found.NewDecoder().Bytes(field) // these decoders replace what they cannot read
	return string(decoded)
}

// Printable makes s one line that a terminal will show and not obey.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~':
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, s)
}

// Shorten cuts s to at most limit characters, marking the cut.
func Shorten(s string, limit int) string {
	if utf8.RuneCountInString(s) <= limit {
		return s
	}
	return string([]rune(s[:min(len(s), limit*utf8.UTFMax)])[:limit-1]) + "…"
}

// Excerpt decodes the start of raw, for quoting in a message.
func Excerpt(raw []byte) string { return Western.Excerpt(raw) }

// Excerpt is the function of that name for text that is UTF-8 or l.
func (l Legacy) Excerpt(raw []byte) string {
	const limit = 60
	raw = bytes.TrimSpace(raw)
	return Shorten(l.Decode(raw[:min(len(raw), limit*utf8.UTFMax+1)]), limit)
}
