package session

import (
	"slices"

	"footwork/input"
	"footwork/internal/hostclock"
	"footwork/judge"
	"footwork/timing"
)

// feeder carries events to a judge of either game: live ones in time order, or a script's in its own.
type feeder[Event any] struct {
	judge interface {
		Feed(Event)
		Advance(timing.SongTime)
		Done() bool
		Offsets() judge.Spread
	}
	timeOf func(Event) timing.SongTime
	show   func(Event) // optional

	waiting, script []Event
	devices         []*input.Device // that have been danced on since the music last started
}

// Offsets implements [Player].
func (f *feeder[Event]) Offsets() judge.Spread { return f.judge.Offsets() }

// Stepped implements [Player].
func (f *feeder[Event]) Stepped() bool { return f.Offsets().Count > 0 }

func (f *feeder[Event]) danceOn(d *input.Device) {
	if !slices.Contains(f.devices, d) {
		f.devices = append(f.devices, d)
	}
}

// forgetDevices allows for a player who comes back from a pause on another.
func (f *feeder[Event]) forgetDevices() { f.devices = f.devices[:0] }

// horizon lets no note be missed ahead of any device until one has been hit, as a press in the
// lead-in does not show what the song will be played on.
func (f *feeder[Event]) horizon(frame *input.Frame) (ordered, complete hostclock.Time) {
	if ordered, complete = frame.Horizon(f.devices); !f.Stepped() {
		_, complete = frame.Horizon(nil)
	}
	return ordered, complete
}

// take shows an event at once, and queues it for the judge.
func (f *feeder[Event]) take(e Event) {
	if f.show != nil {
		f.show(e)
	}
	at := len(f.waiting)
	for at > 0 && f.timeOf(f.waiting[at-1]) > f.timeOf(e) {
		at--
	}
	f.waiting = slices.Insert(f.waiting, at, e)
}

func (f *feeder[Event]) follow(now timing.SongTime) {
	for ; len(f.script) > 0 && f.timeOf(f.script[0]) <= now; f.script = f.script[1:] {
		if f.judge.Feed(f.script[0]); f.show != nil {
			f.show(f.script[0])
		}
	}
}

// feed gives the judge the events up to ordered, before which no other can still turn up, and
// lets notes pass up to complete.
func (f *feeder[Event]) feed(ordered, complete timing.SongTime) {
	count := 0
	for ; count < len(f.waiting) && f.timeOf(f.waiting[count]) <= ordered; count++ {
		f.judge.Feed(f.waiting[count])
	}
	f.waiting = slices.Delete(f.waiting, 0, count)
	f.judge.Advance(complete)
}

func (f *feeder[Event]) done() bool { return f.judge.Done() }
