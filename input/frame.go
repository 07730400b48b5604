package input

import (
	"slices"
	"time"

	"footwork/input/control"
	"footwork/internal/hostclock"
)

// A source's goroutine is given a whole frame and this much to deliver an event.
const deliveryGrace = 4 * time.Millisecond

// Event is something going down or coming up, or a gamepad's stick moving.
type Event struct {
	At     hostclock.Time // when it happened, less the device's calibrated delay
	Device *Device
	Side   control.Side
	Button control.Button // NoButton also for a release that leaves the panel held by something else
	Action control.Action
	Key    control.Key // on the keyboard
	Down   bool

	Control control.Control // on a gamepad, the button or axis
	Stick   bool            // the event is only that axis's new Tilt
	Tilt    float64         // from -1 to 1
}

// Frame is the input since the last one. It is valid until the next Update.
type Frame struct {
	Now           hostclock.Time
	Events        []Event
	Arrived, Left []*Device

	previous  hostclock.Time // the last frame's Now
	connected []*Device
}

// Horizon says how far the events of some devices can be relied on. Up to ordered, none of them
// still withholds one, for its delay or its debounce. Up to complete, which is earlier, none can
// still be on its way either. If none of the devices is connected, it speaks for all that are.
func (f *Frame) Horizon(devices []*Device) (ordered, complete hostclock.Time) {
	counts := func(d *Device) bool { return slices.Contains(devices, d) }
	all, delivered := !slices.ContainsFunc(f.connected, counts), f.previous.Add(-deliveryGrace)
	ordered, complete = f.Now, delivered
	for _, d := range f.connected {
		if all || counts(d) {
			ordered = min(ordered, d.withheld.Add(-d.Profile.Delay))
			complete = min(complete, delivered.Add(-d.Profile.Delay), ordered)
		}
	}
	return ordered, complete
}
