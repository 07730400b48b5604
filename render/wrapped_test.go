package render

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/render/canvas"
)

func TestWrappedLinesFitTheirHeightAndDropNoWord(t *testing.T) {
	ui := &UI{Canvas: canvas.New()}
	ui.Begin(ebiten.NewImage(1280, 720))
	const text = "The sound device could not be opened, since another program has it to itself."
	style := ui.Plain(15).Within(120)
	var w Wrapped
	for _, room := range []int{3, 1, 2} {
		lines := w.Of(ui, style, (float64(room)+0.5)*style.Size*canvas.LineHeight, text)
		if len(lines) != room || strings.Join(lines, " ") != text {
			t.Errorf("with room for %d lines: %q", room, lines)
		}
	}
	if lines := w.Of(ui, style, 5, text); lines != nil {
		t.Errorf("with no room: %q", lines)
	}
}
