package input

import (
	"footwork/input/control"
	"footwork/internal/hostclock"
)

// change applies a contact closing or opening. A press is passed on at once. A release waits out
// the debounce time and keeps its own time; if the contact closes again first, neither happened.
func (h *Hub) change(d *Device, c *contact, closed bool, at hostclock.Time) {
	if closed == c.closed {
		return
	}
	if c.closed = closed; !closed {
		c.openedAt = at
	}
	if c.down && at.Sub(c.openedAt) >= d.Profile.Debounce {
		h.release(d, c)
	}
	if !closed || c.down {
		return
	}
	c.down, c.pressed = true, c.meaning
	if d.Kind != Keyboard && h.twoPads {
		c.pressed.side = d.Side
	}
	h.holding[c.pressed.side][c.pressed.button]++
	h.emit(d, c.pressed, true, at)
}

func (h *Hub) release(d *Device, c *contact) {
	c.down = false
	released := c.pressed
	holders := &h.holding[released.side][released.button]
	if *holders--; *holders > 0 {
		released.button = control.NoButton
	}
	h.emit(d, released, false, c.openedAt)
}

func (h *Hub) emit(d *Device, m meaning, down bool, at hostclock.Time) {
	h.frame.Events = append(h.frame.Events, Event{
		At: at.Add(-d.Profile.Delay), Device: d, Side: m.side, Button: m.button, Action: m.action, Key: m.key, Down: down, Control: m.control,
	})
}

// releaseDue passes on the releases that have lasted, and returns the time of the earliest that
// is still in doubt, or now.
func (h *Hub) releaseDue(d *Device, now hostclock.Time) (withheld hostclock.Time) {
	withheld = now
	for i := range d.contacts {
		switch c := &d.contacts[i]; {
		case !c.down || c.closed:
		case now.Sub(c.openedAt) >= d.Profile.Debounce:
			h.release(d, c)
		default:
			withheld = min(withheld, c.openedAt)
		}
	}
	return withheld
}

func (h *Hub) releaseAll(d *Device, at hostclock.Time) {
	for i := range d.contacts {
		c := &d.contacts[i]
		if c.closed {
			c.closed, c.openedAt = false, at
		}
		if c.down {
			h.release(d, c)
		}
	}
}
