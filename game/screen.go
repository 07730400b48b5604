package game

import (
	"slices"

	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
)

// screen is one page of the game. Only the top one of the stack runs.
type screen interface {
	// enter is called whenever the screen comes to the top, cover when another opens over it, and
	// leave when it is closed.
	enter()
	cover()
	leave()
	// update returns true if it has used the frame's presses, so that they are not also commands.
	update(frame *input.Frame) (captured bool)
	command(input.Command)
	draw(ui *render.UI)
}

// page gives a screen the app, and defaults for what it does not need.
type page struct{ *app }

func (p page) enter()                   { p.useKeys(config.Dance, p.twoPlayers) }
func (p page) cover()                   {}
func (p page) leave()                   {}
func (p page) update(*input.Frame) bool { return false }

func (p page) command(c input.Command) {
	if c.Action == control.Cancel {
		p.pop()
	}
}

func (a *app) top() screen { return a.screens[len(a.screens)-1] }

func (a *app) push(s screen) {
	if len(a.screens) > 0 {
		a.top().cover()
	}
	a.raise(s)
}

func (a *app) raise(s screen) {
	a.screens = append(a.screens, s)
	a.changedAt = a.ui.Now
	a.navigator.Reset()
	a.pointer.forget()
	s.enter()
}

// dropScreens clears their places too, which would keep a closed song in memory.
func (a *app) dropScreens(count int) {
	a.screens = slices.Delete(a.screens, len(a.screens)-count, len(a.screens))
}

func (a *app) replace(s screen) {
	a.top().leave()
	a.dropScreens(1)
	a.raise(s)
}

// pop returns to the screen beneath, or to the song list if there is none.
func (a *app) pop() {
	if len(a.screens) == 1 {
		a.replace(newSelectScreen(a))
		return
	}
	a.top().leave()
	beneath := a.screens[len(a.screens)-2]
	a.dropScreens(2)
	a.raise(beneath)
}

// useKeys gives the keyboard the panels of a shape, for one pad or two.
func (a *app) useKeys(shape config.Shape, twoPads bool) {
	scheme := input.Scheme{TwoPads: twoPads, Actions: a.settings.MenuKeys}
	seats := []config.Seat{config.OnePad}
	if twoPads {
		seats = []config.Seat{config.LeftPad, config.RightPad}
	}
	for side, seat := range seats {
		for i, panel := range shape.Panels() {
			scheme.Panels[side][panel] = a.settings.PanelKeys[shape][seat][i]
		}
	}
	a.hub.SetScheme(&scheme)
}
