package game

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
)

// These keys of a grid are not characters.
const caseKey, spaceKey, clearKey, eraseKey, doneKey = "Aa", "Space", "Clear", "Erase", "Done"

// textScreen asks for a line of text, from the keyboard or from a grid that a pad can work.
type textScreen struct {
	page
	title, subtitle, text string
	longest               int
	done                  func(string)
	keys                  []string
	columns, focus        int
	typing                typing
}

func newTextScreen(a *app, title, subtitle, text string, longest int, done func(string)) *textScreen {
	keys := append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._/:~&!()", ""), caseKey, spaceKey, eraseKey, doneKey)
	return &textScreen{page: page{a}, title: title, subtitle: subtitle, text: text, longest: longest, done: done, keys: keys, columns: 10}
}

// newNumberScreen has a smaller grid, since each key passed costs a step.
func newNumberScreen(a *app, title, subtitle, text string, done func(float64)) *textScreen {
	const longestNumber = 16
	s := newTextScreen(a, title, subtitle, text, longestNumber, func(text string) {
		if number, err := config.Decimal(text); err == nil {
			done(number)
		} else {
			a.inform(fmt.Sprintf("%q is not a number.", text))
		}
	})
	s.keys, s.columns = append(strings.Split("1234567890-.", ""), clearKey, eraseKey, doneKey), 5
	return s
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
		s.focus = (s.focus + x + y*s.columns + len(s.keys)) % len(s.keys)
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
	case key == clearKey:
		s.text = ""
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
	area = area.Middle().Around(min(area.W, 300+60*float64(s.columns)), 100+82*float64(len(s.keys)/s.columns))
	drawTextBox(ui, area.CutTop(68, 32), 28, s.text)
	for i, key := range s.keys {
		row := canvas.Rect{X: area.X, Y: area.Y + float64(i/s.columns)*82, W: area.W, H: 72}
		cell, size := row.Column(i%s.columns, s.columns, 10), 28.0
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
