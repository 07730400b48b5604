package sketch

import (
	"sort"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/timing"
)

// IndexAt returns that of the first note which is not before a beat.
func IndexAt(notes []chart.FloorNote, beat timing.Beat) int {
	return sort.Search(len(notes), func(i int) bool { return notes[i].Beat >= beat-passage.Hair })
}

// Replace returns the change that takes one of a chart's notes out, and puts in any others.
func Replace(notes []chart.FloorNote, index int, others ...chart.FloorNote) passage.Change {
	beat := notes[index].Beat
	change := passage.Change{From: beat, To: beat + row/2, Floor: others}
	for i := IndexAt(notes, change.From); i < IndexAt(notes, change.To); i++ {
		if i != index {
			change.Floor = append(change.Floor, notes[i])
		}
	}
	return change
}

// Toggle removes the note that a new one would land on, or else places the new one. One motion replaces the other.
func Toggle(notes []chart.FloorNote, n chart.FloorNote) (change passage.Change, placed bool) {
	middle := n.Span.Lane + n.Span.Width/2
	for i := IndexAt(notes, n.Beat); i < IndexAt(notes, n.Beat+row/2); i++ {
		old := &notes[i]
		switch {
		case old.Kind.IsMotion() != n.Kind.IsMotion():
		case old.Kind.IsMotion() && old.Kind != n.Kind:
			return Replace(notes, i, n), true
		case old.Kind.IsMotion() || old.Span.Lane <= middle && middle < old.Span.Lane+old.Span.Width:
			return Replace(notes, i), false
		}
	}
	return passage.Change{Floor: []chart.FloorNote{n}}, true
}

// Selected returns the notes of a selection.
func Selected(c *chart.Chart, s passage.Selection) (notes []chart.FloorNote) {
	for i := IndexAt(c.Floor, s.From); i < IndexAt(c.Floor, s.To+row); i++ {
		if s.HasFloor(&c.Floor[i]) {
			notes = append(notes, c.Floor[i])
		}
	}
	return notes
}

// Reshape returns the change that does something to each selected note.
func Reshape(c *chart.Chart, s passage.Selection, reshape func(*chart.FloorNote) chart.FloorNote) passage.Change {
	change := passage.Delete(c, s)
	for _, n := range Selected(c, s) {
		change.Floor = append(change.Floor, reshape(&n))
	}
	return change
}

// Nudge moves a selection a lane to the left (-1) or right (1), if all of it has room to go.
func Nudge(c *chart.Chart, s passage.Selection, direction int) passage.Change {
	for _, n := range Selected(c, s) {
		left, right := Room(&n)
		direction = min(max(direction, -left), right)
	}
	return Reshape(c, s, func(n *chart.FloorNote) chart.FloorNote { return Move(n, 0, direction) })
}

// Leading returns the note that a point on a beat would belong to: the latest slide under way there, or else the step
// or slide that began last. It looks only at those that fit, and returns -1 if there is none.
func Leading(notes []chart.FloorNote, beat timing.Beat, fits func(*chart.FloorNote) bool) int {
	latest := -1
	for i := IndexAt(notes, beat) - 1; i >= 0; i-- {
		n := &notes[i]
		if n.Kind.IsMotion() || !fits(n) {
			continue
		}
		if end, _ := n.End(); end > beat-passage.Hair {
			return i
		}
		latest = max(latest, i)
	}
	return latest
}

// FootFor returns the foot that would take a step: that of its side of the floor, and in the middle the one whose
// turn it is.
func FootFor(notes []chart.FloorNote, beat timing.Beat, span chart.Span) chart.Foot {
	const eitherFoot = 2 // half lanes from the middle
	offCentre := 2*int(span.Lane) + int(span.Width) - chart.FloorLanes
	for i := IndexAt(notes, beat+row/2) - 1; i >= 0 && max(offCentre, -offCentre) <= eitherFoot; i-- {
		if !notes[i].Kind.IsMotion() {
			return chart.RightFoot - notes[i].Foot
		}
	}
	if offCentre > 0 {
		return chart.RightFoot
	}
	return chart.LeftFoot
}
