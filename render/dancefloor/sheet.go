package dancefloor

import (
	"math"
	"sort"

	"footwork/chart"
	"footwork/judge/floor"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/staff"
	"footwork/timing"
)

// Heights of what a sheet draws.
const (
	HeadHeight  = 22
	PointHeight = 14
)

// Sheet draws the floor from above, as an editor shows it.
type Sheet struct {
	*staff.Staff
	Area canvas.Rect
}

// Aim begins a picture. The mouse is then measured against it until the next.
func (s *Sheet) Aim(on *staff.Staff, area canvas.Rect) { *s = Sheet{on, area} }

// X returns where a lane begins. It may have a fraction.
func (s *Sheet) X(lane float64) float64 { return s.Area.X + lane*s.Area.W/chart.FloorLanes }

// LaneAt is the inverse of X.
func (s *Sheet) LaneAt(x float64) float64 { return (x - s.Area.X) / s.Area.W * chart.FloorLanes }

// Bar returns the place of a span on a beat. A motion's, which has no width, is the whole floor.
func (s *Sheet) Bar(beat timing.Beat, span chart.Span, height float64) canvas.Rect {
	bar := canvas.Rect{X: s.Area.X, Y: s.Y(beat) - height/2, W: s.Area.W, H: height}
	if span.Width > 0 {
		bar.X = s.X(float64(span.Lane))
		bar.W = s.X(float64(span.Lane+span.Width)) - bar.X
	}
	return bar
}

// DrawLanes rules the lanes, with a heavier line between keys, and a rail in each foot's colour.
func (s *Sheet) DrawLanes(ui *render.UI) {
	for lane := 0; lane <= chart.FloorLanes; lane++ {
		colour, width := ui.Line.Fade(0.3), 1.0
		switch {
		case lane%chart.FloorLanes == 0:
			colour, width = ui.Foot(chart.Foot(lane/chart.FloorLanes)).Fade(0.7), 2
		case lane == chart.FloorLanes/2:
			colour = ui.Quiet.Fade(0.45)
		case lane%2 == 0:
			colour = ui.Line.Fade(0.8)
		}
		ui.Fill(canvas.Rect{X: s.X(float64(lane)) - width/2, Y: s.Area.Y, W: width, H: s.Area.H}, colour)
	}
}

// DrawRibbon draws the part of a slide that is in sight.
func (s *Sheet) DrawRibbon(ui *render.UI, n *chart.FloorNote, opacity float64) {
	const justBefore = 1e-6 // a shuffle, where the slide has yet to leap
	colour := ui.Foot(n.Foot).Fade(opacity)
	fill := colour.Fade(0.3)
	from, to := s.Seen()
	across := func(beat timing.Beat) (canvas.Point, canvas.Point) {
		left, right := floor.SpanAt(n, beat)
		return canvas.Point{X: s.X(left) + 2, Y: s.Y(beat)}, canvas.Point{X: s.X(right) - 2, Y: s.Y(beat)}
	}
	start := max(n.Beat, from)
	for _, point := range s.PointsSeen(n) {
		end := min(point.Beat, to)
		topLeft, topRight := across(start)
		bottomLeft, bottomRight := across(end - justBefore)
		ui.Quad([4]canvas.Point{topLeft, topRight, bottomLeft, bottomRight}, [4]canvas.Colour{fill, fill, fill, fill})
		ui.Stroke(topLeft, bottomLeft, 1.5, colour)
		ui.Stroke(topRight, bottomRight, 1.5, colour)
		start = end
	}
}

// PointsSeen returns those of a slide that are in sight, and the one after them.
func (s *Sheet) PointsSeen(n *chart.FloorNote) []chart.SlidePoint {
	from, to := s.Seen()
	indexAt := func(beat timing.Beat) int {
		return sort.Search(len(n.Points), func(i int) bool { return n.Points[i].Beat > beat })
	}
	first := indexAt(from)
	return n.Points[first:min(indexAt(to)+1, len(n.Points), first+mostNotes)]
}

// DrawBars draws a note's head and its points.
func (s *Sheet) DrawBars(ui *render.UI, n *chart.FloorNote, opacity float64) {
	colour := ui.Foot(n.Foot).Fade(opacity)
	for _, point := range s.PointsSeen(n) {
		bar := s.Bar(point.Beat, point.Span, PointHeight).Inset(1, 0)
		if point.Shuffle {
			drawLeap(ui, s.Bar(point.Beat, point.From, PointHeight).Inset(1, 0), bar, colour)
			continue
		}
		ui.Round(bar.Inset(0, 2), 5, ui.Ground.Fade(opacity))
		ui.Outline(bar.Inset(0, 2), 5, 2, colour)
	}
	DrawHead(ui, s.Bar(n.Beat, n.Span, HeadHeight).Inset(1, 0), n, opacity)
}

// drawLeap joins a shuffle's two spans, with arrows that say which way it goes.
func drawLeap(ui *render.UI, from, to canvas.Rect, colour canvas.Colour) {
	const apart, wing = 13, 4
	whole := from
	whole.X = min(from.X, to.X)
	whole.W = max(from.Right(), to.Right()) - whole.X
	ui.Round(whole, 4, colour.Mix(ui.Ground.Fade(float64(colour.A)), 0.6))
	ui.Round(to, 4, colour.Mix(ui.Ground.Fade(float64(colour.A)), 0.2))
	ui.Outline(whole, 4, 1.5, colour)
	direction := math.Copysign(1, to.Middle().X-from.Middle().X)
	ink := ui.Ink.Fade(float64(colour.A))
	for x := whole.X + apart; x < whole.Right()-apart/2; x += apart {
		tip := canvas.Point{X: x + 2*direction, Y: whole.Middle().Y}
		ui.Stroke(canvas.Point{X: x - 2*direction, Y: tip.Y - wing}, tip, 2, ink)
		ui.Stroke(canvas.Point{X: x - 2*direction, Y: tip.Y + wing}, tip, 2, ink)
	}
}

// DrawHead draws a step, the start of a slide or a motion as a flat bar.
func DrawHead(ui *render.UI, bar canvas.Rect, n *chart.FloorNote, opacity float64) {
	colour, word := ui.Foot(n.Foot), n.Foot.Initial()
	ink := ui.Ground
	if n.Kind.IsMotion() {
		ink, word = motionLook(ui, n.Kind)
		colour = ink.Mix(ui.Ground, 0.75)
		ui.Round(bar, 5, colour.Fade(opacity))
		ui.Outline(bar, 5, 2, ink.Fade(opacity))
	} else {
		ui.Round(bar, 5, colour.Fade(opacity))
		ui.Outline(bar, 5, 1.5, ui.Ink.Fade(opacity))
	}
	ui.Text(ui.Heading(16).In(ink.Fade(opacity)).Aligned(canvas.Centre), bar.Middle().X, bar.Middle().Y, word)
}
