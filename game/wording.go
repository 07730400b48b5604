package game

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"footwork/render"
	"footwork/render/canvas"
)

// sentence gives an error a capital and a full stop, unless it starts with a file's name.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, "./:") {
		return text
	}
	return capitalised(text)
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return grouped(n) + " " + many
}

// grouped writes 12408 as "12,408".
func grouped(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// numberOr writes n, or a word in place of 0.
func numberOr(n int, zero string) string {
	if n == 0 {
		return zero
	}
	return strconv.Itoa(n)
}

// wrapped keeps a text's lines, so that the frames of a song do not break it again.
type wrapped struct {
	text  string
	width float64
	lines []string
}

func (w *wrapped) of(ui *render.UI, style canvas.Style, text string) []string {
	if text != w.text || style.MaxWidth != w.width {
		*w = wrapped{text, style.MaxWidth, ui.Wrap(style, text, 9)}
	}
	return w.lines
}
