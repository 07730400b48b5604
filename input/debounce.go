package input

import (
	"footwork/input/control"
	"footwork/internal/hostclock"
)

// change applies a contact closing or opening. A press is passed on at once. A release waits out
// the debounce time and keeps its own time; if the contact closes again first, neither happened.
func (h *Hub) change(d *Device, s *contact, closed bool, at hostclock.Time) {
	if closed == s.closed {
		return
	}
	s.closed = closed
	if !closed {
		s.openedAt = at
	}
	if s.down && at.Sub(s.openedAt) >= d.Profile.Debounce {
		h.release(d, s)
	}
	if !closed || s.down {
		return
	}
	if h.isEcho(press{d, s.meaning.button, at}) {
		return
	}
	s.down = true
	s.pressed = s.meaning
	if d.Kind == Keyboard {
		s.pressed = h.underModifiers(s.meaning)
	} else if h.twoPads {
		s.pressed.side = d.Original().Side
	}
	h.holding[s.pressed.side][s.pressed.button]++
	h.emit(d, s.pressed, true, at)
}

func (h *Hub) release(d *Device, s *contact) {
	s.down = false
	released := s.pressed
	holders := &h.holding[released.side][released.button]
	*holders--
	if *holders > 0 {
		released.button = control.NoButton
	}
	h.emit(d, released, false, s.openedAt)
}

func (h *Hub) emit(d *Device, m meaning, down bool, at hostclock.Time) {
	h.frame.Events = append(h.frame.Events, Event{
		At: at.Add(-d.Profile.Delay), Device: d, Side: m.side, Button: m.button, Action: m.action, Key: m.key,
		Chord: m.chord, Down: down, Control: m.control,
	})
}

// releaseDue passes on the releases that have lasted, and returns the time of the earliest that
// is still in doubt, or now.
func (h *Hub) releaseDue(d *Device, now hostclock.Time) (withheld hostclock.Time) {
	withheld = now
	for i := range d.contacts {
		switch s := &d.contacts[i]; {
		case !s.down || s.closed:
		case now.Sub(s.openedAt) >= d.Profile.Debounce:
			h.release(d, s)
		default:
			withheld = min(withheld, s.openedAt)
		}
	}
	return withheld
}

func (h *Hub) releaseAll(d *Device, at hostclock.Time) {
	for i := range d.contacts {
		s := &d.contacts[i]
		if s.closed {
			s.closed = false
			s.openedAt = at
		}
		if s.down {
			h.release(d, s)
		}
	}
}
