package game

import (
	"cmp"
	"slices"
	"strings"

	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/input/setup"
	"footwork/internal/hostclock"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// rebindScreen rebinds a controller.
type rebindScreen struct {
	capture
	device *input.Device
	button control.Button
	rest   control.State
	learnt *control.Signal
}

func newRebindScreen(a *app, d *input.Device) *rebindScreen {
	s := &rebindScreen{device: d}
	s.menuScreen = a.newMenu(icon.Swap, "Rebind", d.Info.Name, s.rows)
	s.aside = func(r canvas.Rect) { a.drawLivePad(r, d) }
	return s
}

func (s *rebindScreen) rows() (items []item) {
	for _, button := range append(config.Dance.Panels(), append([]control.Button{control.Start, control.Back}, config.Pump.Panels()...)...) {
		var names []string
		for _, signal := range s.device.Layout[button] {
			names = append(names, signal.Control.String())
		}
		items = append(items, item{label: button.String(), value: cmp.Or(strings.Join(slices.Compact(names), ", "), "none"), help: rebindHelp, choose: func() {
			s.button, s.rest = button, s.device.State
			s.begin(button.String())
		}})
	}
	return append(items, item{label: "Reset", help: "Forget what was set up or rebound for this controller.", choose: func() {
		s.changeProfile(s.device, func(p *control.Profile) { p.Layout, p.Faults, p.Gamepad = control.Layout{}, nil, false })
	}})
}

func (s *rebindScreen) onReport(d *input.Device, _ hostclock.Time) {
	if d != s.device || s.target == "" || s.learnt != nil {
		return
	}
	if d.Layout.Down(&s.rest) != 0 { // still letting go of whatever chose the row
		s.rest = d.State
	} else if signal, pressed := setup.Learn(&s.rest, &d.State, d.Info.Axes, &control.Layout{}); pressed {
		for _, bound := range slices.Concat(d.Layout[:]...) {
			if bound.Control == signal.Control && bound.On(&d.State) {
				signal = bound
			}
		}
		s.learnt = &signal
	}
}

func (s *rebindScreen) update(*input.Frame) bool {
	if !s.connected(s.device) {
		s.pop()
		return true
	}
	waiting := s.waiting()
	if d := s.device; s.learnt != nil {
		s.changeProfile(d, func(p *control.Profile) {
			p.Layout, p.Gamepad = control.Layout(toggled(d.Layout[:], int(s.button), *s.learnt)), d.Kind == input.Gamepad
		})
		s.target, s.learnt = "", nil
	}
	return waiting
}
