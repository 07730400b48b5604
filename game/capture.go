package game

import (
	"slices"
	"time"

	"footwork/render"
	"footwork/render/canvas"
)

const (
	captureLength = 5 * time.Second
	rebindHelp    = "Choose this, then press something to add it, or something already listed to take it off."
)

// capture is a menu's wait for the press that is to be bound. It gives up by itself, since any
// press that could cancel it might be the one wanted.
type capture struct {
	*menuScreen
	target string // empty when not waiting
	since  time.Duration
}

func (c *capture) begin(target string) { c.target, c.since = target, c.ui.Now }

func (c *capture) waiting() bool {
	if c.ui.Fading(c.since, captureLength) == 0 {
		c.target = ""
	}
	return c.target != ""
}

func (c *capture) draw(ui *render.UI) {
	if c.menuScreen.draw(ui); c.target == "" {
		return
	}
	c.pointer.add(hotspot{area: ui.Bounds(), click: func(canvas.Point) { c.target = "" }})
	area := ui.Dialog(min(ui.W-2*render.Margin, 860), 280, c.since)
	ui.Prompt(&area, "Press something for "+c.target, "Or wait, to leave it as it is.")
	ui.Bar(area.Middle().Around(360, 8), ui.Fading(c.since, captureLength), ui.Yellow)
}

// toggled returns lists with value taken out of all of them, and added to the one at index unless
// it was there. It changes no list in place.
func toggled[List ~[]T, T comparable](lists []List, index int, value T) []List {
	changed := make([]List, len(lists))
	for i, list := range lists {
		changed[i] = slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == value })
		if i == index && len(changed[i]) == len(list) {
			changed[i] = append(changed[i], value)
		}
	}
	return changed
}
