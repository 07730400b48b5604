package ui

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/render/canvas"
)

// These keys of a grid are not characters.
const (
	caseKey  = "Aa"
	spaceKey = "Space"
	clearKey = "Clear"
	eraseKey = "Erase"
	doneKey  = "Done"
)

// Question is a request for a line of text.
type Question struct {
	Title    string
	Subtitle string
	// Text is the answer to start from.
	Text string
	// Selected has the first character replace that text.
	Selected bool
	// Longest is the most characters that the answer may have.
	Longest int
}

// textScreen takes an answer from the keyboard, or from a grid that a pad can work.
type textScreen struct {
	place    *Place
	question Question
	done     func(string)

	text string
	// selected means that the text is still the old value, which the first character replaces.
	selected bool

	keys    []string
	columns int
	focus   int
}

// AskText opens a screen that gives done its answer, unless the player goes back.
func AskText(question Question, done func(string)) Opener {
	return func(place *Place) Screen {
		keys := strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._/:~&!()", "")
		keys = append(keys, caseKey, spaceKey, eraseKey, doneKey)
		s := &textScreen{place: place, question: question, done: done, keys: keys, columns: 10}
		s.text = question.Text
		s.selected = question.Selected
		return s
	}
}

// AskNumber is AskText with a smaller grid, since each key passed costs a step. What is typed replaces the old number.
func AskNumber(question Question, done func(float64)) Opener {
	return func(place *Place) Screen {
		question.Longest = 16
		s := &textScreen{place: place, question: question, text: question.Text, selected: true, columns: 5}
		s.keys = append(strings.Split("1234567890-.", ""), clearKey, eraseKey, doneKey)
		s.done = func(text string) {
			number, err := config.Decimal(text)
			if err != nil {
				place.Notices.Inform(fmt.Sprintf("%q is not a number.", text))
				return
			}
			done(number)
		}
		return s
	}
}

func (s *textScreen) Name() string { return "text" }
func (s *textScreen) Keys() Keys   { return Keys{Typing: true} }
func (s *textScreen) Focus() Focus { return Focus{Title: s.question.Title} }

func (s *textScreen) Update(frame *Frame) bool {
	s.take(frame.Typed...)
	return false
}

func (s *textScreen) take(typed ...rune) {
	if len(typed) == 0 {
		return
	}
	if s.selected && typed[0] != Erase {
		s.text = ""
	}
	s.selected = false
	s.text = Typed(s.text, typed, s.question.Longest)
}

func (s *textScreen) Command(c input.Command) {
	switch {
	case c.Action.IsMove():
		x, y := Direction(c.Action)
		s.focus = (s.focus + x + y*s.columns + len(s.keys)) % len(s.keys)
	case c.Action == control.Confirm && c.Kind == input.Keyboard:
		s.press(doneKey)
	case c.Action == control.Confirm:
		s.press(s.keys[s.focus])
	default:
		s.place.CloseOnCancel(c)
	}
}

func (s *textScreen) press(key string) {
	startsAWord := s.selected || s.text == "" || strings.HasSuffix(s.text, " ")
	switch {
	case key == doneKey:
		s.place.Close()
		s.done(strings.TrimSpace(s.text))
	case key == clearKey:
		s.text = ""
	case key == eraseKey:
		s.take(Erase)
	case key == caseKey:
		s.changeLastLettersCase()
	case key == spaceKey:
		s.take(' ')
	case startsAWord:
		s.take([]rune(key)...)
	default:
		s.take([]rune(strings.ToLower(key))...)
	}
}

func (s *textScreen) changeLastLettersCase() {
	last, size := utf8.DecodeLastRuneInString(s.text)
	switch {
	case size == 0:
	case unicode.IsUpper(last):
		s.take(Erase, unicode.ToLower(last))
	default:
		s.take(Erase, unicode.ToUpper(last))
	}
}

func (s *textScreen) Draw(dc *Context) {
	const keyStep = 82
	dc.Backdrop()
	area := dc.Page()
	dc.Title(&area, s.question.Title, s.question.Subtitle)
	rows := len(s.keys) / s.columns
	area = area.Middle().Around(min(area.W-80, 300+60*float64(s.columns)), 100+keyStep*float64(rows))
	written := dc.TextBox(area.CutTop(84, 24), 44, s.text)
	if s.selected && s.text != "" {
		dc.Slab(written.Inset(-5, 0), dc.Cyan.Fade(0.25))
	}
	for i := range s.keys {
		row := canvas.Rect{X: area.X, Y: area.Y + float64(i/s.columns)*keyStep, W: area.W, H: 72}
		row.X += canvas.Lean * (area.Middle().Y - row.Middle().Y)
		s.drawKey(dc, row.Column(i%s.columns, s.columns, 10), i)
	}
	confirm := "Type it"
	if dc.Device.Kind == input.Keyboard {
		confirm = "Done"
	}
	dc.Hints(Press(control.Confirm, confirm), Press(control.Cancel, "Cancel"))
}

func (s *textScreen) drawKey(dc *Context, cell canvas.Rect, index int) {
	key := s.keys[index]
	style := dc.Strong(30).Aligned(canvas.Centre)
	if len(key) > 1 {
		style.Size = 18
	}
	if key == doneKey {
		style.Colour = dc.Green
	}
	if index == s.focus && dc.Device.Kind != input.Keyboard {
		dc.Spotlight(cell)
		style.Colour = dc.Ground
	} else {
		dc.Slab(cell, dc.Glass())
	}
	dc.Text(style, cell.Middle().X, cell.Middle().Y, key)
	dc.OnClick(cell, func() { s.press(key) })
}
