// Package sketch reshapes floor notes, as an author's hand does. Whatever it is asked, it returns a note that lies on
// the floor and whose points are in order. It never changes the one that it was given.
package sketch

import (
	"slices"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/timing"
)

// Head stands for a note's start, among the indexes of its points.
const Head = -1

// row is the least that lies between two points of a slide.
const row timing.Beat = 1.0 / 48

// Fit returns the span of a width that starts as near to a lane as the floor allows.
func Fit(lane, width int) chart.Span {
	width = min(max(width, 1), chart.FloorLanes)
	return chart.Span{Lane: uint8(min(max(lane, 0), chart.FloorLanes-width)), Width: uint8(width)}
}

// Shifted returns a span that has gone some lanes to the right, as far as the floor allows.
func Shifted(span chart.Span, lanes int) chart.Span {
	return Fit(int(span.Lane)+lanes, int(span.Width))
}

// Between returns the span from one lane to another, in either order.
func Between(a, b int) chart.Span {
	first := min(max(min(a, b), 0), chart.FloorLanes-1)
	last := min(max(a, b), chart.FloorLanes-1)
	return Fit(first, last-first+1)
}

// PointOf returns one of a note's points, or its [Head] in the form of one.
func PointOf(n *chart.FloorNote, index int) chart.SlidePoint {
	if index == Head {
		return chart.SlidePoint{Beat: n.Beat, From: n.Span, Span: n.Span}
	}
	return n.Points[index]
}

// path is a note's head and then its points. In it, a shuffle that starts where the slide last was has no From,
// so that it goes on doing so when that place moves.
type path []chart.SlidePoint

func pathOf(n *chart.FloorNote) path {
	points := append(path{PointOf(n, Head)}, n.Points...)
	for i := 1; i < len(points); i++ {
		if points[i].From == points[i-1].Span {
			points[i].From = chart.Span{}
		}
	}
	return points
}

func (points path) note(foot chart.Foot) chart.FloorNote {
	n := chart.FloorNote{Beat: points[0].Beat, Foot: foot, Span: points[0].Span}
	for i := 1; i < len(points); i++ {
		p := points[i]
		if p.From.Width == 0 {
			p.From = points[i-1].Span
		}
		if !p.Shuffle || p.From == p.Span {
			p.Shuffle = false
			p.From = p.Span
		}
		n.Kind = chart.FloorSlide
		n.Points = append(n.Points, p)
	}
	return n
}

// WithPoint puts a point into a step or a slide, in place of any on its beat. One before the head is the new head.
// A shuffle with no From starts where the slide last was.
func WithPoint(n *chart.FloorNote, p chart.SlidePoint) chart.FloorNote {
	points := slices.DeleteFunc(pathOf(n), func(old chart.SlidePoint) bool { return isWithinARow(old.Beat, p.Beat) })
	index := slices.IndexFunc(points, func(old chart.SlidePoint) bool { return old.Beat > p.Beat })
	if index < 0 {
		index = len(points)
	}
	return slices.Insert(points, index, p).note(n.Foot)
}

func isWithinARow(a, b timing.Beat) bool { return max(a-b, b-a) < row-passage.Hair }

// WithoutPoint takes one out. A slide with none left is a step.
func WithoutPoint(n *chart.FloorNote, index int) chart.FloorNote {
	return slices.Delete(pathOf(n), index+1, index+2).note(n.Foot)
}

// MovePoint puts a point, or the [Head], somewhere else. It keeps its beat rather than reach another point's.
func MovePoint(n *chart.FloorNote, index int, beat timing.Beat, span chart.Span) chart.FloorNote {
	points := pathOf(n)
	here := index + 1
	points[here].Span = span
	isAfterPrevious := here == 0 || beat > points[here-1].Beat+row-passage.Hair
	isBeforeNext := here+1 == len(points) || beat < points[here+1].Beat-row+passage.Hair
	if isAfterPrevious && isBeforeNext {
		points[here].Beat = max(beat, 0)
	}
	return points.note(n.Foot)
}

// MoveOrigin changes where one of a slide's shuffles starts from.
func MoveOrigin(n *chart.FloorNote, index int, from chart.Span) chart.FloorNote {
	points := pathOf(n)
	points[index+1].From = from
	return points.note(n.Foot)
}

// Move takes a whole note later and to the right, keeping its shape. It stops at the floor's sides, and at beat 0.
func Move(n *chart.FloorNote, beats timing.Beat, lanes int) chart.FloorNote {
	left, right := Room(n)
	lanes = min(max(lanes, -left), right)
	moved := eachSpan(n, func(s chart.Span) chart.Span { return Shifted(s, lanes) })
	beats = max(beats, -n.Beat)
	moved.Beat += beats
	for i := range moved.Points {
		moved.Points[i].Beat += beats
	}
	return moved
}

// Room returns how many lanes are free on each side of a note.
func Room(n *chart.FloorNote) (left, right int) {
	left, right = chart.FloorLanes, chart.FloorLanes
	eachSpan(n, func(s chart.Span) chart.Span {
		left = min(left, int(s.Lane))
		right = min(right, chart.FloorLanes-int(s.Lane+s.Width))
		return s
	})
	return left, right
}

// Widen adds lanes to every part of a note, on each side in turn, or takes them away.
func Widen(n *chart.FloorNote, lanes int) chart.FloorNote {
	return eachSpan(n, func(s chart.Span) chart.Span {
		width := max(int(s.Width)+lanes, 1)
		return Fit(int(s.Lane)+int(s.Width)/2-width/2, width)
	})
}

func eachSpan(n *chart.FloorNote, change func(chart.Span) chart.Span) chart.FloorNote {
	if n.Kind.IsMotion() {
		return *n
	}
	points := append(path{PointOf(n, Head)}, n.Points...)
	for i := range points {
		points[i].From = change(points[i].From)
		points[i].Span = change(points[i].Span)
	}
	return points.note(n.Foot)
}
