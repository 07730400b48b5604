package game

import (
	"strings"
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

const gridColumns = 10

// The last four of the grid's keys are not characters.
const caseKey, spaceKey, eraseKey, doneKey = "Aa", "Space", "Erase", "Done"

// textScreen asks for a line of text, from the keyboard or from a grid that a pad can work.
type textScreen struct {
	page
	title, subtitle, text string
	longest               int
	done                  func(string)
	keys                  []string
	focus                 int
	typing                typing
}

func newTextScreen(a *app, title, subtitle, text string, longest int, done func(string)) *textScreen {
	keys := append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._/:~&!()", ""), caseKey, spaceKey, eraseKey, doneKey)
	return &textScreen{page: page{a}, title: title, subtitle: subtitle, text: text, longest: longest, done: done, keys: keys}
}

func (s *textScreen) enter() { s.useTypingKeys() }

func (s *textScreen) update(*input.Frame) bool {
	s.text = s.typing.edit(s.text, s.longest, s.ui.Now)
	return false
}

func (s *textScreen) command(c input.Command) {
	switch {
	case c.Action.IsMove():
		x, y := direction(c.Action)
		s.focus = (s.focus + x + y*gridColumns + len(s.keys)) % len(s.keys)
	case c.Action == control.Confirm && s.lastUsed.Kind == input.Keyboard:
		s.press(doneKey)
	case c.Action == control.Confirm:
		s.press(s.keys[s.focus])
	}
	s.page.command(c)
}

func (s *textScreen) press(key string) {
	switch {
	case key == doneKey:
		s.pop()
		s.done(strings.TrimSpace(s.text))
	case key == eraseKey:
		s.text = erased(s.text)
	case key == caseKey && s.text != "":
		last, _ := utf8.DecodeLastRuneInString(s.text)
		s.text = erased(s.text) + string(otherCase(last))
	case key == caseKey, utf8.RuneCountInString(s.text) >= s.longest:
	case key == spaceKey:
		s.text += " "
	case s.text == "" || strings.HasSuffix(s.text, " "):
		s.text += key
	default:
		s.text += strings.ToLower(key)
	}
}

func otherCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}

func (s *textScreen) draw(ui *render.UI) {
	ui.Backdrop(0)
	area := ui.Page()
	ui.Title(&area, s.title, s.subtitle)
	area = area.Middle().Around(min(area.W, 900), 510)
	drawTextBox(ui, area.CutTop(68, 32), 28, s.text)
	for i, key := range s.keys {
		row := canvas.Rect{X: area.X, Y: area.Y + float64(i/gridColumns)*82, W: area.W, H: 72}
		cell, size := row.Column(i%gridColumns, gridColumns, 10), 28.0
		if ui.Round(cell, render.Radius, ui.Panel); i == s.focus && s.lastUsed.Kind != input.Keyboard {
			ui.Highlight(cell)
		}
		if len(key) > 1 {
			size = 18
		}
		ui.Text(ui.Strong(size).Aligned(canvas.Centre), cell.Middle().X, cell.Middle().Y, key)
		s.pointer.add(hotspot{area: cell, click: func(canvas.Point) { s.press(key) }})
	}
	confirm := "Type it"
	if s.lastUsed.Kind == input.Keyboard {
		confirm = "Done"
	}
	s.drawHints(hint{control.Confirm, confirm}, hint{control.Cancel, "Cancel"})
}
