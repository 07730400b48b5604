package chart

import "footwork/timing"

// FloorLanes is the width of the floor.
const FloorLanes = 16

// FloorKind says what a floor note asks of the player.
type FloorKind uint8

// The kinds of floor note.
const (
	FloorStep  FloorKind = iota
	FloorSlide           // a hold is a slide that stays put
	FloorUp              // jump
	FloorDown            // crouch
)

func (k FloorKind) String() string { return [...]string{"step", "slide", "up", "down"}[k] }

// IsMotion reports whether a note of this kind takes the whole body, and so has no foot or span.
func (k FloorKind) IsMotion() bool { return k == FloorUp || k == FloorDown }

// Foot says which foot a floor note is meant for. It is a hint: the judge does not check it.
type Foot uint8

// The feet.
const (
	LeftFoot Foot = iota
	RightFoot
)

func (f Foot) String() string { return [...]string{"left", "right"}[f] }

// Initial returns "L" or "R".
func (f Foot) Initial() string { return [...]string{"L", "R"}[f] }

// Side returns -1 for the left foot and 1 for the right.
func (f Foot) Side() float64 { return 2*float64(f) - 1 }

// Span is a run of lanes within the floor, at least one wide.
type Span struct{ Lane, Width uint8 }

// FloorNote is a step, a slide or a motion of the whole body.
type FloorNote struct {
	Beat   timing.Beat
	Time   timing.SongTime
	Kind   FloorKind
	Foot   Foot // Only steps and slides have a foot and a span.
	Span   Span
	Points []SlidePoint // A slide goes through these in order, and ends on the last.
}

// SlidePoint is where a slide bends, shuffles or ends.
type SlidePoint struct {
	Beat    timing.Beat
	Time    timing.SongTime
	Shuffle bool
	From    Span // A shuffle starts here. For any other point it is the same as Span.
	Span    Span
}

// End returns when n is over.
func (n *FloorNote) End() (timing.Beat, timing.SongTime) {
	if len(n.Points) == 0 {
		return n.Beat, n.Time
	}
	last := &n.Points[len(n.Points)-1]
	return last.Beat, last.Time
}
