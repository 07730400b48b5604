package floor

import (
	"cmp"
	"slices"

	"footwork/chart"
	"footwork/input/control"
	"footwork/timing"
)

// Kind says what an Outcome is about.
type Kind uint8

// The kinds.
const (
	Step Kind = iota // also the start of a slide
	Tick
	Shuffle
	Motion
	Stray
)

func (k Kind) String() string { return [...]string{"step", "tick", "shuffle", "motion", "stray"}[k] }

// target is one thing that scores.
type target struct {
	time        timing.SongTime
	note, point int32
	zone        control.Zone
	kind        Kind
	held        bool // Being there is enough: a tick, or a shuffle that the device cannot show.
	settled     bool
}

func (t *target) under(feet lanes) bool { return lanesOf(t.zone)&feet != 0 }

// targetsOf lists everything that scores in a play, in time order.
func targetsOf(c *chart.Chart, terms Terms) []target {
	places := placesOn(terms.Device)
	targets := make([]target, 0, 2*len(c.Floor))
	for i := range c.Floor {
		n := &c.Floor[i]
		if n.Time < terms.From {
			continue
		}
		head := target{time: n.Time, note: int32(i), point: NoPoint, zone: control.Zone(n.Span)}
		if n.Kind.IsMotion() {
			head.kind = Motion
			head.zone = control.Zone{Width: chart.FloorLanes}
		}
		targets = append(targets, head)
		for p, point := range n.Points {
			if point.Shuffle {
				held := !distinct(places, lanesOf(point.From), lanesOf(point.Span))
				targets = append(targets, target{
					time:  point.Time,
					note:  head.note,
					point: int32(p),
					zone:  control.Zone(point.Span),
					kind:  Shuffle,
					held:  held,
				})
			}
		}
		targets = appendTicks(targets, c, head.note)
	}
	slices.SortStableFunc(targets, func(a, b target) int { return cmp.Compare(a.time, b.time) })
	return targets
}

// appendTicks adds a tick for each whole beat since a slide's start, except on its end and its shuffles.
func appendTicks(targets []target, c *chart.Chart, note int32) []target {
	const rounding = 1e-6 // positions such as thirds of a beat are not exact
	n := &c.Floor[note]
	end, _ := n.End()
	for count := 1; n.Beat+timing.Beat(count) < end-rounding; count++ {
		beat := n.Beat + timing.Beat(count)
		here := n.Points[pointAfter(n, beat-rounding):pointAfter(n, beat+rounding)]
		if !slices.ContainsFunc(here, func(p chart.SlidePoint) bool { return p.Shuffle }) {
			targets = append(targets, target{
				time:  c.Timing.TimeAt(beat),
				note:  note,
				point: NoPoint,
				zone:  zoneAt(n, beat),
				kind:  Tick,
				held:  true,
			})
		}
	}
	return targets
}

// queue is targets in time order. It loses its head as time passes.
type queue []*target

const never = 2 * timing.Forever

func (q queue) due(after timing.SongTime) timing.SongTime {
	if len(q) == 0 {
		return never
	}
	return q[0].time + after
}

func (q *queue) pop() *target {
	head := (*q)[0]
	*q = (*q)[1:]
	return head
}

func (q *queue) dropSettled() {
	for len(*q) > 0 && (*q)[0].settled {
		q.pop()
	}
}
