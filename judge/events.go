package judge

import "footwork/timing"

// EventKind says which of an event's fields matter.
type EventKind uint8

// The kinds of event. Stored plays depend on their numbers.
const (
	PanelMoved  EventKind = iota // Column went down or came up
	RateChanged                  // the music goes on at Rate
	TimeReached                  // the song got this far, before a rewind or the end of the play
)

// Event is something that happens in a play; most are a panel going down or coming up. Live play,
// autoplay and replays produce the same events.
type Event struct {
	At     timing.SongTime
	Rate   float64
	Kind   EventKind
	Column uint8
	Down   bool
}

// Feed advances to e's time and applies it.
//
// An event from before the time already reached, as in the count back in after a pause, is still
// judged by its own time against the notes that are left.
func (j *Judge) Feed(e Event) {
	if e.Kind != TimeReached {
		j.log.add(e, j.reached)
	}
	j.Advance(e.At)
	switch e.Kind {
	case PanelMoved:
		j.move(e)
	case RateChanged:
		j.stretchHolds(e.Rate / j.rates.rate)
		j.rates.set(e.At, e.Rate)
	}
	// A short hold that is hit late is over at once, and a new rate may have closed a window.
	if _, due := j.nextHoldEnd(); due <= j.reached || e.Kind == RateChanged {
		j.Advance(e.At)
	}
}

func (j *Judge) move(e Event) {
	col := &j.columns[e.Column]
	switch {
	case e.Down:
		col.down = true
		j.sustainHolds(e.Column, true)
		j.press(col, e.At)
	case col.down:
		col.down = false
		col.releasedAt = e.At
		j.sustainHolds(e.Column, false)
		if lift, offset := j.nearest(&col.lifts, e.At, j.terms.Rules.Windows[WayOff]); lift >= 0 {
			j.hit(lift, offset)
		}
	}
}

// SetRate tells the judge that the music plays at a new rate from at. Windows, and the time that
// holds have left, stay the same in real time. It is an event like any other, so feed the presses
// that came before it first.
func (j *Judge) SetRate(at timing.SongTime, rate float64) {
	j.Feed(Event{At: at, Kind: RateChanged, Rate: rate})
}

// Events returns a copy of the play so far. Feeding it, in order, to a new judge with the same
// chart and Terms puts that judge in exactly this one's state.
func (j *Judge) Events() []Event { return j.log.until(j.reached) }
