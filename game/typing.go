package game

import (
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
)

// typing reads the characters that the keyboard's layout makes.
type typing struct {
	typed     []rune
	nextErase time.Duration
}

// useTypingKeys leaves the keyboard only the keys that are no characters.
func (a *app) useTypingKeys() {
	var scheme input.Scheme
	for action, names := range map[control.Action]string{
		control.MoveLeft: "Left", control.MoveDown: "Down", control.MoveUp: "Up", control.MoveRight: "Right",
		control.Confirm: "Enter NumpadEnter", control.Cancel: "Escape",
	} {
		_ = scheme.Actions[action].UnmarshalText([]byte(names)) // these names are known
	}
	a.hub.SetScheme(&scheme)
}

// edit returns text after this frame's typing, kept to a length in characters.
func (t *typing) edit(text string, longest int, now time.Duration) string {
	t.typed = ebiten.AppendInputChars(t.typed[:0])
	for _, r := range t.typed {
		if unicode.IsPrint(r) && utf8.RuneCountInString(text) < longest {
			text += string(r)
		}
	}
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyBackspace):
		t.nextErase = now + 400*time.Millisecond
	case ebiten.IsKeyPressed(ebiten.KeyBackspace) && now >= t.nextErase:
		t.nextErase = now + 40*time.Millisecond
	default:
		return text
	}
	return erased(text)
}

func erased(text string) string {
	_, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size]
}

// drawTextBox draws text with a caret. Text too long for the box shows its end.
func drawTextBox(ui *render.UI, box canvas.Rect, size float64, text string) {
	ui.Round(box, box.H/2, ui.Focus)
	ui.Outline(box, box.H/2, 2, ui.Cyan)
	inside := box.Inset(22, 0)
	for ui.Width(ui.Plain(size), text) > inside.W-4 {
		_, first := utf8.DecodeRuneInString(text)
		text = text[first:]
	}
	width := ui.Text(ui.Plain(size), inside.X, box.Middle().Y, text)
	ui.Fill(canvas.Point{X: inside.X + width + 2, Y: box.Middle().Y}.Around(2, size*1.1), ui.Cyan)
}
