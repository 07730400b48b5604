package judge

import (
	"time"

	"footwork/chart"
	"footwork/timing"
)

// eventLog keeps what a judge was fed. It is the largest thing in a long play, so it keeps the parts of events in
// lists of their own, which take under half the room.
type eventLog struct {
	times   []timing.SongTime
	details []eventDetails
	rates   []float64       // There is one for each change of rate.
	latest  timing.SongTime // No event is later than this.
}

type eventDetails struct {
	kind   EventKind
	column uint8
	down   bool
}

// newEventLog makes room for an ordinary play of c: some stray presses, and fast feet on rolls.
func newEventLog(c *chart.Chart) eventLog {
	const spare, rollEventGap, mostPerRoll = 4096, 25 * time.Millisecond, 1024
	capacity := spare + 3*len(c.Notes)
	for i := range c.Notes {
		if n := &c.Notes[i]; n.Kind == chart.Roll {
			capacity += int(min(max(n.EndTime.Sub(n.Time)/rollEventGap, 0), mostPerRoll))
		}
	}
	capacity = min(capacity, spare+8*len(c.Notes))
	return eventLog{
		times:   make([]timing.SongTime, 0, capacity),
		details: make([]eventDetails, 0, capacity),
		rates:   make([]float64, 0, spare),
		latest:  -timing.Forever,
	}
}

// add logs e, which arrives when the judge has got to reached.
func (l *eventLog) add(e Event, reached timing.SongTime) {
	if e.At < reached && l.isBehind(reached) {
		l.put(Event{At: reached, Kind: TimeReached})
	}
	l.put(e)
}

// isBehind reports whether the events do not show how far the judge has got.
func (l *eventLog) isBehind(reached timing.SongTime) bool { return reached > l.latest }

func (l *eventLog) put(e Event) {
	l.times = append(l.times, e.At)
	l.details = append(l.details, eventDetails{e.Kind, e.Column, e.Down})
	if e.Kind == RateChanged {
		l.rates = append(l.rates, e.Rate)
	}
	l.latest = max(l.latest, e.At)
}

// until returns the events of a play that has got to reached.
func (l *eventLog) until(reached timing.SongTime) []Event {
	events := make([]Event, len(l.times), len(l.times)+1)
	rates := l.rates
	for i, d := range l.details {
		events[i] = Event{At: l.times[i], Kind: d.kind, Column: d.column, Down: d.down}
		if d.kind == RateChanged {
			events[i].Rate = rates[0]
			rates = rates[1:]
		}
	}
	if l.isBehind(reached) {
		events = append(events, Event{At: reached, Kind: TimeReached})
	}
	return events
}
