package chart

import (
	"cmp"
	"slices"
	"sort"

	"footwork/timing"
)

// StepTimes yields when each step is due, in order, in either kind of chart.
func (c *Chart) StepTimes(yield func(timing.SongTime) bool) {
	for i := range c.Notes {
		if c.Notes[i].Step() && !yield(c.Notes[i].Time) {
			return
		}
	}
	for i := range c.Floor {
		if !yield(c.Floor[i].Time) {
			return
		}
	}
}

// Slice returns the part of c from one beat up to another, to be played alone.
//
// A hold that crosses the end stops there. One that crosses the start begins again there, so that
// the feet are where the whole chart would have them; a slide does so at its next point.
func (c *Chart) Slice(from, to timing.Beat) *Chart {
	part := *c
	notesBefore := func(beat timing.Beat) int {
		return sort.Search(len(c.Notes), func(i int) bool { return c.Notes[i].Beat >= beat })
	}
	// Room for the notes that start in the part, and for a hold under way in each column.
	part.Notes, part.Floor = slices.Grow(
		[]Note(nil), max(notesBefore(to)-notesBefore(from), 0)+len(c.Style.Columns),
	), nil
	atStart := 0
	for _, n := range c.Notes {
		if n.Beat >= to {
			break
		}
		if n.Beat < from && n.EndBeat <= from {
			continue
		}
		if n.Beat < from {
			n.Beat, n.Time = from, c.Timing.TimeAt(from)
		}
		if n.Beat == from {
			atStart++
		}
		if n.EndBeat > to {
			n.EndBeat, n.EndTime = to, c.Timing.TimeAt(to)
		}
		part.Notes = append(part.Notes, n)
	}
	for _, n := range c.Floor {
		if n.Beat < from {
			next := slices.IndexFunc(n.Points, func(p SlidePoint) bool { return p.Beat >= from })
			if end, _ := n.End(); next < 0 || n.Points[next].Beat == end {
				continue
			}
			start := n.Points[next]
			n.Beat = start.Beat
			n.Time = start.Time
			n.Span = start.Span
			n.Points = n.Points[next+1:]
		}
		if n.Beat >= to {
			continue
		}
		if last := slices.IndexFunc(n.Points, func(p SlidePoint) bool { return p.Beat >= to }); last >= 0 {
			n.Points = n.Points[:last+1]
		}
		part.Floor = append(part.Floor, n)
	}
	slices.SortStableFunc(part.Notes[:atStart], CompareNotes) // Only the holds that begin again have moved.
	slices.SortStableFunc(part.Floor, func(a, b FloorNote) int { return cmp.Compare(a.Beat, b.Beat) })
	return &part
}
