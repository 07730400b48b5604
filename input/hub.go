// Package input turns what devices report into timed presses of panels and menu actions.
package input

import (
	"slices"
	"time"

	"footwork/input/control"
	"footwork/input/device"
	"footwork/internal/hostclock"
)

const (
	keyboardID    device.ID = 0
	keyboardModel           = "keyboard"

	// A source's goroutine is given a whole frame and this much to deliver an event.
	deliveryGrace = 4 * time.Millisecond
)

// Event is something going down or coming up, or a gamepad's stick moving.
type Event struct {
	At     hostclock.Time // when it happened, less the device's calibrated delay
	Device *Device
	Side   control.Side
	Button control.Button // NoButton also for a release that leaves the panel held by something else
	Action control.Action
	// Key is the keyboard's, unless it was pressed as part of a chord that is bound.
	Key control.Key
	// Chord is that key in any case, with the modifiers that were held as it went down.
	Chord control.Chord
	Down  bool

	Control control.Control // on a gamepad, the button or axis
	Stick   bool            // the event is only that axis's new Tilt
	Tilt    float64         // from -1 to 1
}

// Frame is the input since the last one. It is valid until the next Update.
type Frame struct {
	Now           hostclock.Time
	Events        []Event
	Arrived, Left []*Device
	// Ordered is the time up to which no device still withholds an event, for its delay or its
	// debounce. Complete is earlier: up to then, nothing can still be on its way either.
	Ordered, Complete hostclock.Time
}

// Hub knows the connected devices, and applies their layouts, sides, debounce and delay.
type Hub struct {
	Queue device.Queue
	// OnReport, if set, sees a controller after each of its reports.
	OnReport func(d *Device, at hostclock.Time)

	profiles control.Profiles
	devices  []*Device // the keyboard, then controllers as they came
	departed []*Device
	pairs    []*pair
	twoPads  bool
	chords   map[control.Chord]control.Action
	muted    bool
	holding  [control.SideCount][control.ButtonCount]int

	frame    Frame
	messages []device.Message
}

// NewHub returns a hub with a keyboard that has no bindings.
func NewHub(profiles control.Profiles) *Hub {
	keyboard := &Device{Info: device.Info{Name: "Keyboard"}, id: keyboardID, contacts: make([]contact, control.KeyCount)}
	keyboard.Profile, _ = profiles.Find(keyboardModel, "")
	h := &Hub{profiles: profiles, devices: []*Device{keyboard}}
	h.SetScheme(&Scheme{})
	return h
}

// Devices returns the keyboard and then the controllers.
func (h *Hub) Devices() []*Device { return h.devices }

// Keyboard returns the one device that stands for every keyboard.
func (h *Hub) Keyboard() *Device { return h.devices[0] }

// Held reports whether a panel is down.
func (h *Hub) Held(side control.Side, button control.Button) bool { return h.holding[side][button] > 0 }

// SetScheme changes what later presses mean.
func (h *Hub) SetScheme(scheme *Scheme) {
	h.twoPads = scheme.TwoPads
	h.chords = scheme.chordActions()
	for key, meaning := range scheme.keyMeanings() {
		h.Keyboard().contacts[key].meaning = meaning
	}
}

// MuteControllers makes controllers press nothing, as when the game is in the background.
func (h *Hub) MuteControllers(muted bool) { h.muted = muted }

// Configure gives a device a changed profile, which identical devices with none of their own share.
func (h *Hub) Configure(d *Device, profile control.Profile) {
	h.profiles.Put(profile)
	for _, twin := range h.devices {
		if twin.Profile.Model != profile.Model {
			continue
		}
		shared, _ := h.profiles.Find(twin.Profile.Model, twin.Profile.Unit)
		if twin == d {
			shared = profile
		}
		h.releaseAll(twin, h.frame.Now)
		h.unpair(twin)
		twin.configure(shared)
		h.pairUp(twin)
		h.sense(twin, h.frame.Now, false)
	}
}

// Update takes in what the sources have reported.
func (h *Hub) Update(now hostclock.Time) *Frame {
	f := &h.frame
	previous := f.Now
	*f = Frame{Now: now, Events: f.Events[:0], Arrived: f.Arrived[:0], Left: f.Left[:0], Ordered: now}
	h.messages = h.Queue.Take(h.messages)
	for i := range h.messages {
		h.receive(&h.messages[i])
	}
	f.Complete = previous.Add(-deliveryGrace)
	for _, p := range h.pairs {
		p.expire(f.Complete)
	}
	for _, d := range h.devices {
		withheld := h.releaseDue(d, now)
		f.Ordered = min(f.Ordered, withheld.Add(-d.Profile.Delay))
		f.Complete = min(f.Complete, previous.Add(-deliveryGrace-d.Profile.Delay), f.Ordered)
	}
	return f
}

func (h *Hub) receive(m *device.Message) {
	if m.Kind == device.Connected {
		h.connect(m)
		return
	}
	index := slices.IndexFunc(h.devices, func(d *Device) bool { return d.id == m.ID })
	if index < 0 {
		return
	}
	switch d := h.devices[index]; m.Kind {
	case device.KeyChanged:
		h.change(d, &d.contacts[m.Key], m.Value != 0, m.At)
		d.Monitor.Observe(m.At, d.Closed())
	case device.KeysLost:
		h.releaseAll(d, m.At)
		d.Monitor.Observe(m.At, 0)
	case device.Changed:
		h.tilt(d, m)
		d.State[m.Control] = m.Value
		if m.Last && !d.Profile.Ignored {
			d.watchStart()
			h.sense(d, m.At, !h.muted)
			d.Monitor.Observe(m.At, d.Closed())
			if h.OnReport != nil {
				h.OnReport(d, m.At)
			}
		}
	case device.Disconnected:
		h.releaseAll(d, m.At)
		h.devices = slices.Delete(h.devices, index, index+1)
		h.unpair(d)
		h.remember(d)
		h.frame.Left = append(h.frame.Left, d)
	}
}

func (h *Hub) connect(m *device.Message) {
	d := newController(m.ID, m.Info, h.profiles, h.devices)
	h.giveSide(d)
	h.pairUp(d)
	h.devices = append(h.devices, d)
	h.sense(d, m.At, false) // an axis may rest where the layout sees an arrow
	h.frame.Arrived = append(h.frame.Arrived, d)
}

func (h *Hub) tilt(d *Device, m *device.Message) {
	if d.Kind != Gamepad || d.Profile.Ignored || h.muted || m.Control >= control.HatX {
		return
	}
	for _, axis := range d.Info.Axes {
		if axis.Control == m.Control && axis.Max > axis.Min {
			tilt := 2*(float64(m.Value)-float64(axis.Min))/(float64(axis.Max)-float64(axis.Min)) - 1
			tilted := Event{At: m.At.Add(-d.Profile.Delay), Device: d, Control: m.Control, Stick: true, Tilt: tilt}
			h.frame.Events = append(h.frame.Events, tilted)
		}
	}
}

// sense brings a controller's contacts up to date with its state. Without pressing, contacts that
// close are noted but press nothing.
func (h *Hub) sense(d *Device, at hostclock.Time, pressing bool) {
	for i := range d.contacts {
		s := &d.contacts[i]
		closed := slices.ContainsFunc(s.signals, func(signal control.Signal) bool { return signal.On(&d.State) })
		if closed && !pressing {
			s.closed = true
		} else {
			h.change(d, s, closed, at)
		}
	}
}
