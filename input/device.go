package input

import (
	"cmp"
	"fmt"
	"time"

	"footwork/input/control"
	"footwork/input/device"
	"footwork/input/diagnosis"
	"footwork/input/known"
	"footwork/internal/hostclock"
)

// PadDebounce is what a pad starts with. Keyboards and gamepads start with none.
const PadDebounce = 20 * time.Millisecond

// Kind says how a device is played, which decides how it works the menus.
type Kind uint8

// The kinds of device.
const (
	Keyboard Kind = iota
	Gamepad
	Pad
)

// Device is the keyboard or a connected controller. Only its Hub changes it.
type Device struct {
	Info    device.Info
	Profile control.Profile
	Layout  control.Layout // the profile's, or else the built-in one
	Kind    Kind
	Side    control.Side
	// SideKnown is false while Side is only a guess from the order of connection.
	SideKnown bool

	State   control.State
	Monitor diagnosis.Monitor

	id       device.ID
	contacts []contact
	copyOf   *Device

	startInDoubt bool
	lastStart    control.Signal
}

// contact is one thing that can be down: a key, a pad's panel, a gamepad's button.
type contact struct {
	signals []control.Signal
	meaning meaning
	closed  bool // as the device last said

	down     bool    // as the game was told
	pressed  meaning // what it meant then, so that its release means the same
	openedAt hostclock.Time
}

type meaning struct {
	side    control.Side
	button  control.Button
	action  control.Action
	key     control.Key
	chord   control.Chord
	control control.Control
}

// NeedsSetup reports whether the game does not know which control is which arrow.
func (d *Device) NeedsSetup() bool {
	return d.Kind != Keyboard && d.Info.Problem == nil && !d.Profile.Ignored && d.Layout.Bound() == 0
}

// Faults returns the jumps that the device cannot report: those found at set-up, or else those
// that its layout rules out.
func (d *Device) Faults() []control.JumpFault {
	if len(d.Profile.Faults) > 0 || d.Kind != Pad {
		return d.Profile.Faults
	}
	return diagnosis.ImpossibleJumps(&d.Layout)
}

// KnownButtons returns those that the device is taken to have. A keyboard counts as a dance pad.
func (d *Device) KnownButtons() control.Buttons {
	if d.Kind == Keyboard {
		return control.SetOf(control.Left, control.Down, control.Up, control.Right)
	}
	return d.Layout.Bound()
}

// Verdict judges the device's health from what it has reported.
func (d *Device) Verdict(now hostclock.Time) diagnosis.Verdict {
	pad := diagnosis.Pad{Buttons: d.KnownButtons(), Debounce: d.Profile.Debounce, Faults: d.Faults()}
	return d.Monitor.Verdict(now, pad)
}

// Closed returns the buttons that the device says are down, before debouncing.
func (d *Device) Closed() (closed control.Buttons) {
	for i := range d.contacts {
		if s := &d.contacts[i]; s.closed && s.meaning.button != control.NoButton {
			closed |= control.SetOf(s.meaning.button)
		}
	}
	return closed
}

func modelOf(info *device.Info) string {
	return fmt.Sprintf("%04x:%04x %s", info.Vendor, info.Product, info.Name)
}

// newController works out what a controller is. Cheap pads of one model often share a serial
// number, so one is believed only while no other pad shows it.
func newController(id device.ID, info *device.Info, profiles control.Profiles, others []*Device) *Device {
	d := &Device{Info: *info, id: id}
	unit := cmp.Or(info.Serial, info.Port)
	for _, other := range others {
		if other.Profile.Model == modelOf(info) && other.Info.Serial == info.Serial {
			unit = info.Port
		}
	}
	if byPort, _ := profiles.Find(modelOf(info), info.Port); byPort.HasSide {
		unit = info.Port
	}
	profile, saved := profiles.Find(modelOf(info), unit)
	d.configure(profile)
	if !saved && d.Kind == Pad {
		d.Profile.Debounce = PadDebounce
	}
	for _, axis := range info.Axes {
		d.State[axis.Control] = axis.Value
	}
	return d
}

func (d *Device) configure(profile control.Profile) {
	d.Profile = profile
	if d.id == keyboardID {
		return
	}
	held := profile.Gamepad
	d.Layout = profile.Layout
	d.startInDoubt = false
	if d.Layout.Bound() == 0 {
		if pad, ok := known.Find(&d.Info); ok {
			d.Layout = pad.Layout
			held = pad.Gamepad
			d.startInDoubt = pad.StartInDoubt && !profile.Ignored
		} else if d.Info.Gamepad {
			d.Layout = gamepadLayout(d.Info.Axes)
			held = true
		}
	}
	if profile.Ignored {
		d.Layout = control.Layout{}
	}
	if held {
		d.Kind = Gamepad
		d.contacts = gamepadContacts(&d.Layout, d.Info.Gamepad)
	} else {
		d.Kind = Pad
		d.contacts = padContacts(&d.Layout)
	}
}
