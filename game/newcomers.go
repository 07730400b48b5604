package game

import (
	"slices"

	"footwork/input"
	"footwork/input/control"
	"footwork/input/setup"
	"footwork/internal/hostclock"
)

// newcomers are unknown controllers. Each is offered set-up, which starts when it is stepped on,
// so that a joystick that is always plugged in never gets in the way.
type newcomers struct {
	resting map[*input.Device]control.State
	stepped *input.Device
}

// listener is a screen that follows controllers' own reports.
type listener interface {
	onReport(d *input.Device, at hostclock.Time)
}

func (a *app) routeReport(d *input.Device, at hostclock.Time) {
	if len(a.screens) == 0 {
		return
	}
	if l, ok := a.top().(listener); ok {
		a.pace.activeAt = a.ui.Now
		l.onReport(d, at)
	} else if rest, offered := a.newcomers.resting[d]; offered {
		if _, pressed := setup.Learn(&rest, &d.State, d.Info.Axes, &d.Layout); pressed {
			a.newcomers.stepped = d
		}
	}
}

func (a *app) greetDevices(frame *input.Frame) {
	n := &a.newcomers
	for _, d := range frame.Arrived {
		switch {
		case d.Info.Problem != nil:
			a.complain(d.Info.Problem)
		case d.NeedsSetup():
			if n.resting == nil {
				n.resting = map[*input.Device]control.State{}
			}
			n.resting[d] = d.State
			a.inform(setupOffer(d))
		default:
			a.inform(d.Info.Name + " is ready.")
		}
	}
	for _, d := range frame.Left {
		a.notices.drop(setupOffer(d))
		if delete(n.resting, d); a.lastUsed == d {
			a.lastUsed = a.hub.Keyboard()
		}
		if d.Info.Problem == nil {
			a.notices.add(d.Info.Name+" was unplugged.", true)
		}
	}
	if d := n.stepped; d != nil {
		if n.stepped = nil; d.NeedsSetup() && a.connected(d) && a.makeWay() {
			a.push(newSetupScreen(a, d))
		}
	}
}

func setupOffer(d *input.Device) string {
	return d.Info.Name + " is new. Step on it to set it up. In mid-song, pause first."
}

func (a *app) connected(d *input.Device) bool { return slices.Contains(a.hub.Devices(), d) }

// makeWay reports whether set-up may open over the screen on show.
func (a *app) makeWay() bool {
	switch s := a.top().(type) {
	case interface{ yield() bool }:
		return s.yield()
	case *calibrationScreen, *replayScreen:
		return false
	default:
		return a.focused
	}
}
