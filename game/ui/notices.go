package ui

import (
	"slices"
	"time"

	"footwork/render"
	"footwork/render/canvas"
)

const mostNoticesShown = 3

// Notices are messages that float over a corner of the screen for a while.
type Notices struct {
	// Warn passes a problem to the terminal.
	Warn func(error)
	// Print passes a line to the terminal, such as a chart test's marks.
	Print func(string)

	list []notice
}

type notice struct {
	text      string
	isProblem bool
	length    time.Duration
	// shown counts only the time in which the notice could be seen.
	shown time.Duration
}

// Inform shows good or plain news.
func (n *Notices) Inform(text string) { n.add(text, false) }

// Alert shows news that needs the player's attention.
func (n *Notices) Alert(text string) { n.add(text, true) }

// Complain shows a problem, and passes it to the terminal too.
func (n *Notices) Complain(err error) {
	n.Alert(err.Error())
	n.Warn(err)
}

// Drop takes away a message that is no longer true.
func (n *Notices) Drop(text string) {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.text == text })
}

// Empty reports whether there is nothing to show.
func (n *Notices) Empty() bool { return len(n.list) == 0 }

func (n *Notices) add(text string, isProblem bool) {
	// This is long enough for a slow reader.
	length := 3*time.Second + time.Duration(min(len(text), 250))*50*time.Millisecond
	if !slices.ContainsFunc(n.list, func(old notice) bool { return old.text == text }) {
		n.list = append(n.list, notice{text: text, isProblem: isProblem, length: length})
	}
}

func (n *Notices) onShow() []notice { return n.list[:min(len(n.list), mostNoticesShown)] }

// Age counts a frame against the notices that the last picture showed.
func (n *Notices) Age(elapsed time.Duration, last *Context) {
	if last.NoticeArea.W == 0 {
		// News that has been seen would be stale after the song that hides it.
		const seen = time.Second / 2
		n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !old.isProblem && old.shown >= seen })
		return
	}
	for i := range n.onShow() {
		n.list[i].shown += min(elapsed, time.Second/10)
	}
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return old.shown >= old.length })
}

// Draw puts the notices where the screen has left room for them.
func (n *Notices) Draw(dc *Context) {
	area := dc.NoticeArea
	if area.W == 0 {
		return
	}
	for _, notice := range n.onShow() {
		colour := dc.Cyan
		if notice.isProblem {
			colour = dc.Orange
		}
		fromAnEnd := min(notice.shown, notice.length-notice.shown)
		opacity := canvas.Clamp(float64(fromAnEnd) / float64(render.FadeLength))
		area.H -= (dc.Notice(area, notice.text, colour, opacity) + 8) * opacity
	}
}
