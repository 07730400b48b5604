package game

import (
	"slices"
	"time"

	"footwork/render"
	"footwork/render/canvas"
)

const mostNotices = 3

// notices are messages that float over a corner of the screen for a while.
type notices struct {
	list []notice
	// area, if a screen sets it while drawing, is where they may go in this frame. One with no
	// width hides them.
	area *canvas.Rect
}

type notice struct {
	text    string
	problem bool
	left    time.Duration // counted only while it is on show
	shown   time.Duration
}

func (n *notices) add(text string, problem bool) {
	// Long enough to read at a slow pace.
	length := 3*time.Second + time.Duration(min(len(text), 250))*50*time.Millisecond
	if !slices.ContainsFunc(n.list, func(old notice) bool { return old.text == text }) {
		n.list = append(n.list, notice{text: text, problem: problem, left: length})
	}
}

// drop takes away a message that is no longer true.
func (n *notices) drop(text string) {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.text == text })
}

func (a *app) inform(text string) { a.notices.add(text, false) }

// complain shows a problem, and passes it to the terminal too.
func (a *app) complain(err error) {
	a.notices.add(err.Error(), true)
	a.options.Warn(err)
}

func (n *notices) draw(ui *render.UI) {
	page := ui.Page()
	width := min(page.W*0.45, 520) // within the right-hand column of most screens
	area := canvas.Rect{X: page.Right() - width, Y: page.Y, W: width, H: page.H}
	if n.area != nil {
		area, n.area = *n.area, nil
	}
	if area.W == 0 {
		return
	}
	for i := range n.list[:min(len(n.list), mostNotices)] {
		item, colour := &n.list[i], ui.Cyan
		if item.problem {
			colour = ui.Orange
		}
		passed := min(ui.Elapsed, time.Second/10)
		item.left, item.shown = item.left-passed, item.shown+passed
		opacity := canvas.Clamp(float64(min(item.left, item.shown)) / float64(render.FadeLength))
		area.H -= (ui.Notice(area, item.text, colour, opacity) + 8) * opacity
	}
	n.list = slices.DeleteFunc(n.list, func(item notice) bool { return item.left <= 0 })
}
