package game

import (
	"slices"

	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
)

// sidesScreen asks which of two pads is on the left.
type sidesScreen struct{ page }

func (s *sidesScreen) update(frame *input.Frame) bool {
	if len(s.hub.Controllers()) < 2 {
		s.pop()
		return true
	}
	step := slices.IndexFunc(frame.Events, func(e input.Event) bool { return e.Down && e.Device.Kind != input.Keyboard })
	if step < 0 {
		return false
	}
	s.hub.ChooseLeft(frame.Events[step].Device)
	s.saveProfiles(s.hub.Controllers()...)
	s.inform("That pad is the left one, player 1's.")
	s.pop()
	return true
}

func (s *sidesScreen) draw(ui *render.UI) {
	ui.Backdrop(0)
	area := ui.Page()
	ui.Prompt(&area, "Step on the left pad", "Footwork remembers the sides for as long as the pads stay in the same USB ports.")
	area = area.Middle().Around(min(area.W, 820), area.H-40)
	ui.Pad(area.Column(0, 2, 40), render.PadPicture{Wanted: control.SetOf(config.Dance.Panels()...)})
	ui.Pad(area.Column(1, 2, 40), render.PadPicture{Known: control.SetOf(config.Dance.Panels()...)})
	s.drawKeyboardExit("Later")
}
