package compose

import (
	"cmp"
	"slices"
	"time"

	"footwork/chart"
	"footwork/timing"
)

// onFloor dances the rhythm of a made dance-single chart on the floor. docs/contributing/methods.md says how.
func onFloor(made *chart.Chart, steps []step, seed uint64) *chart.Chart {
	gentle := made.Meter <= 3
	cues, sections := cuesOf(steps, made.Timing, gentle)
	d := floorDancer{
		timing: made.Timing, cues: cues, sections: sections, seed: seed,
		gentle: gentle, stepsInSlides: made.Meter >= 5,
		trail: make([]footprint, len(steps)),
	}
	floor := *made
	floor.Style = chart.StyleStar
	floor.Difficulty = min(max(made.Difficulty, chart.Easy), chart.Hard) // The floor has only these.
	floor.Notes = nil
	floor.Floor = d.dance()
	return floor.OnTiming(made.Timing)
}

// inset is where a foot is: how far from its own side of the floor, in pairs of lanes. A pair is one key of a
// keyboard. Counting from each foot's own side makes any figure its own mirror image when the other foot leads.
type inset int

const (
	midline inset = 2 // Two feet that are both here stand side by side in the middle.
	// The feet touch when their insets add up to this, and they never cross.
	together = 2 * midline
)

// floorDancer gives each cue a foot and a place.
type floorDancer struct {
	timing        *timing.Map
	cues          []cue
	sections      sections
	seed          uint64
	gentle        bool // Notes are wider, and the figures plainer.
	stepsInSlides bool

	notes  []chart.FloorNote
	feet   [2]floorFoot
	turn   chart.Foot // This one steps next, unless it is sliding.
	figure figure
	trail  []footprint // Each step that has been danced has one, by its cue's index.
}

// floorFoot is the latest that a foot has done.
type floorFoot struct {
	at        inset
	since     timing.SongTime
	innermost inset // It comes no further in than this while it slides.
	busyUntil tick  // Its latest slide ends then.
}

// footprint is where a step was put, so that an echo of it can go there too.
type footprint struct {
	danced, jump bool
	at           inset
}

func (d *floorDancer) dance() []chart.FloorNote {
	start := floorFoot{at: 1, since: -timing.Forever, busyUntil: -1}
	d.feet = [2]floorFoot{start, start}
	d.turn = chart.Foot(mix(d.seed, 0) % 2)
	for i := range d.cues {
		c := &d.cues[i]
		switch {
		case c.isMotion():
			d.notes = append(d.notes, chart.FloorNote{Beat: c.tick().beat(), Kind: c.kind})
		case c.jump:
			d.jump(i)
		default:
			d.step(i)
		}
	}
	slices.SortStableFunc(d.notes, func(a, b chart.FloorNote) int {
		return cmp.Or(cmp.Compare(a.Beat, b.Beat), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Foot, b.Foot))
	})
	return d.notes
}

func (d *floorDancer) step(i int) {
	c := &d.cues[i]
	foot := d.turn
	if d.feet[foot].busyUntil >= c.tick() {
		foot = 1 - foot
	}
	d.turn = 1 - foot
	own, other := &d.feet[foot], &d.feet[1-foot]
	taken := other.at
	isBesideSlide := other.busyUntil >= c.tick()
	if isBesideSlide {
		taken = other.innermost
	}
	var wanted inset
	echoed := d.trail[c.echoes]
	switch {
	case echoed.danced && !echoed.jump:
		wanted = echoed.at
	case isBesideSlide:
		wanted = (own.at + midline) % (midline + 1) // It fans outwards, and starts again.
	default:
		wanted = d.nextInFigure(c, foot)
	}
	wanted = max(wanted, leastInsets(timeBetween(other.since, c.time))-other.at)
	at := min(own.at.towards(wanted, timeBetween(own.since, c.time)), together-taken)
	d.trail[c.index] = footprint{danced: true, at: at}
	d.land(i, foot, at)
}

// jump lands with the feet apart if they were close, and the other way round.
func (d *floorDancer) jump(i int) {
	c := &d.cues[i]
	left, right := d.feet[chart.LeftFoot], d.feet[chart.RightFoot]
	room := timeBetween(max(left.since, right.since), c.time)
	wanted := midline
	if echoed := d.trail[c.echoes]; echoed.jump {
		wanted = echoed.at
	} else if left.at+right.at > midline {
		wanted = (leastInsets(min(room, c.roomAfter)) + 1) / 2
	}
	d.trail[c.index] = footprint{danced: true, jump: true, at: wanted}
	d.land(i, chart.LeftFoot, left.at.towards(wanted, room))
	d.land(i, chart.RightFoot, right.at.towards(wanted, room))
}

func (d *floorDancer) land(i int, foot chart.Foot, at inset) {
	c := &d.cues[i]
	d.feet[foot] = floorFoot{at: at, since: c.time, busyUntil: -1}
	note := chart.FloorNote{Beat: c.tick().beat(), Foot: foot, Span: d.span(foot, at)}
	note.Points = d.slide(i, foot)
	if note.Points != nil {
		note.Kind = chart.FloorSlide
	}
	d.notes = append(d.notes, note)
}

// towards returns how far a foot gets on the way to a place in some time.
func (from inset) towards(to inset, within time.Duration) inset {
	const perInset = 140 * time.Millisecond
	reach := max(inset(min(within, time.Second)/perInset), 1)
	return min(max(to, from-reach), from+reach)
}

// leastInsets returns the least that both feet's insets add up to, with some time from one's step to the other's.
// The quicker the steps are, the closer the feet stay.
func leastInsets(gap time.Duration) inset {
	switch {
	case gap < 150*time.Millisecond:
		return 2
	case gap < 350*time.Millisecond:
		return 1
	default:
		return 0
	}
}

func (d *floorDancer) span(foot chart.Foot, at inset) chart.Span {
	span := chart.Span{Lane: uint8(2 * at), Width: 4}
	if d.gentle { // The extra lane is on the outside, if there is one there.
		span = chart.Span{Lane: uint8(max(2*at-1, 0)), Width: 5}
	}
	if foot == chart.RightFoot {
		span.Lane = chart.FloorLanes - span.Lane - span.Width
	}
	return span
}
