package dancefloor

import (
	"math"
	"sort"

	"footwork/chart"
	"footwork/input/control"
	"footwork/judge/floor"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/timing"
)

const (
	stepDepth = 0.3
	mostNotes = 2048 // looked at in a frame, however many a scroll of 0 piles up
	// A frame takes only so many pieces of ribbons and points, however many slides lie on each other.
	mostPieces = 12_000
	// A ribbon is drawn in pieces of at most this many beats, so that it follows changes of scroll.
	pieceBeats = 0.5
)

func footStyle(ui *render.UI) canvas.Style   { return ui.Heading(30).Aligned(canvas.Centre) }
func motionStyle(ui *render.UI) canvas.Style { return ui.Heading(56).Aligned(canvas.Centre) }

// visible returns the range of notes that may be on the screen.
func (f *Field) visible() (first, end int) {
	v := &f.view
	notes := f.chart.Floor
	first = sort.Search(len(notes), func(i int) bool { return f.reach[i] >= v.Now-timing.Seconds(0.6) })
	for end = first; end < min(len(notes), first+mostNotes); end++ {
		n := &notes[end]
		distance := v.Distance(n.Beat, n.Time)
		if n.Time > v.Now && !v.Within(n.Beat-v.Beat, v.Shows(distance, distance)) {
			break
		}
	}
	return first, end
}

// drawNotes draws ribbons first, so that none hides a step, and everything from far to near.
func (f *Field) drawNotes(ui *render.UI) {
	first, end := f.visible()
	f.drawLinks(ui, first, end)
	passes := [...]func(*Field, *render.UI, *chart.FloorNote, *floor.Result){(*Field).drawRibbon, (*Field).drawBars}
	for _, pass := range passes {
		f.piecesLeft = mostPieces
		for i := end - 1; i >= first; i-- {
			if n := &f.chart.Floor[i]; n.Time >= f.judge.Terms().From {
				pass(f, ui, n, &f.results[i])
			}
		}
	}
}

// drawLinks joins the notes on which both feet land together.
func (f *Field) drawLinks(ui *render.UI, first, end int) {
	for i := first + 1; i < end; i++ {
		a, b := &f.chart.Floor[i-1], &f.chart.Floor[i]
		isDue := b.Time >= f.judge.Terms().From && f.results[i].Judgment == floor.Pending
		if a.Beat != b.Beat || b.Kind > chart.FloorSlide || !isDue {
			continue
		}
		distance := f.view.Distance(b.Beat, b.Time)
		link := edge{across(a.Span.Lane, a.Span.Width, 0).middle(), across(b.Span.Lane, b.Span.Width, 0).middle(), distance}
		f.rule(ui, link, 2+3*scaleAt(distance), ui.Ink.Fade(0.6*f.opacity(distance)))
	}
}

func (f *Field) takePiece() bool {
	f.piecesLeft--
	return f.piecesLeft >= 0
}

func (f *Field) opacity(distance float64) float64 {
	if !f.view.Shows(distance, distance) {
		return 0
	}
	return min(f.view.Opacity(distance), f.arrival(distance))
}

// pointsAhead returns the points of a slide that are still to come.
func (f *Field) pointsAhead(n *chart.FloorNote) []chart.SlidePoint {
	points := n.Points[sort.Search(len(n.Points), func(i int) bool { return n.Points[i].Time >= f.view.Now }):]
	return points[:min(len(points), mostNotes)]
}

func (f *Field) slideEdge(n *chart.FloorNote, beat timing.Beat) edge {
	left, right := floor.SpanAt(n, beat)
	return edge{left, right, f.view.Distance(beat, f.view.Timing.TimeAt(beat))}
}

func (f *Field) drawRibbon(ui *render.UI, n *chart.FloorNote, result *floor.Result) {
	const justBefore = 1e-6 // a shuffle, where the slide has yet to leap
	colour := ui.Foot(n.Foot)
	strength := 0.7
	if result.Following {
		strength = 0.85
	} else if n.Time < f.view.Now && result.Judgment != floor.Pending {
		colour = colour.Mix(ui.Quiet, 0.7)
		strength = 0.35
	}
	beat := max(n.Beat, f.view.Beat)
	for _, point := range f.pointsAhead(n) {
		for beat < point.Beat {
			next := min(beat+pieceBeats, point.Beat)
			near, far := f.slideEdge(n, beat), f.slideEdge(n, next-justBefore)
			shown := f.view.Shows(near.distance, far.distance)
			if !f.view.Within(beat-f.view.Beat, shown) || beat-f.view.Beat > mostNotes*pieceBeats || !f.takePiece() {
				return
			}
			beat = next
			if shown {
				f.drawPiece(ui, near, far, colour, strength)
			}
		}
	}
}

func (f *Field) drawPiece(ui *render.UI, near, far edge, colour canvas.Colour, strength float64) {
	if near.distance > far.distance {
		near, far = far, near
	}
	from, to := f.view.Clip(near.distance, min(far.distance, ahead))
	if from >= to {
		return
	}
	near, far = near.towards(far, from), near.towards(far, to)
	f.trough(ui, near, far, colour.Fade(strength*f.arrival(from)), colour.Fade(strength*f.arrival(to)))
	f.sides(ui, near, far, 1+1.6*scaleAt(from), colour.Fade(f.arrival(from)))
}

func (f *Field) drawBars(ui *render.UI, n *chart.FloorNote, result *floor.Result) {
	colour := ui.Foot(n.Foot)
	for _, point := range f.pointsAhead(n) {
		distance := f.view.Distance(point.Beat, point.Time)
		if !f.view.Within(point.Beat-f.view.Beat, f.view.Shows(distance, distance)) || !f.takePiece() {
			break
		}
		if opacity := f.opacity(distance); point.Shuffle && opacity > 0 {
			f.drawShuffle(ui, &point, distance, colour, opacity)
		} else if opacity > 0 {
			f.rule(ui, across(point.Span.Lane, point.Span.Width, distance), 2, colour.Fade(opacity))
		}
	}
	if _, end := n.End(); result.Following && n.Time <= f.view.Now && f.view.Now <= end {
		f.drawFollowed(ui, f.slideEdge(n, f.view.Beat), colour)
	}
	distance := f.view.Distance(n.Beat, n.Time)
	opacity := f.opacity(distance)
	if result.Judgment == floor.Miss {
		opacity *= 0.4
	}
	switch {
	case result.Judgment.Hit() || opacity == 0:
	case n.Kind.IsMotion():
		f.drawMotion(ui, n.Kind, distance, opacity)
	default:
		e := across(n.Span.Lane, n.Span.Width, distance)
		e.left, e.right = e.left+0.06, e.right-0.06
		f.slab(ui, e, n.Foot.Side(), colour, opacity)
		f.mark(ui, footStyle(ui).In(ui.Ground.Fade(opacity)), e.middle(), distance, f.letterOf(n, e))
	}
}

// letterOf names the foot for a bar. On a keyboard it names a key that hits it, since L is a key of the right hand.
func (f *Field) letterOf(n *chart.FloorNote, bar edge) string {
	if f.judge.Terms().Device != control.FloorKeyboard || len(f.labels) == 0 {
		return n.Foot.Initial()
	}
	lane := bar.middle() + 0.1*n.Foot.Side() // Between two keys, it takes the one on its foot's side.
	zone := int(lane * float64(len(f.labels)) / chart.FloorLanes)
	return f.labels[min(zone, len(f.labels)-1)]
}

// mark writes on the floor, smaller with distance.
func (f *Field) mark(ui *render.UI, style canvas.Style, lane, distance float64, text string) {
	at := f.at(lane, distance)
	style.Grow = math.Pow(scaleAt(distance), 1.25) - 1.001
	ui.Text(style, at.X, at.Y, text)
}

// drawShuffle draws a bar from one span to the other, with arrows that say which way.
func (f *Field) drawShuffle(
	ui *render.UI, point *chart.SlidePoint, distance float64, colour canvas.Colour, opacity float64,
) {
	from := across(point.From.Lane, point.From.Width, distance)
	to := across(point.Span.Lane, point.Span.Width, distance)
	bar := edge{min(from.left, to.left), max(from.right, to.right), distance}
	direction := math.Copysign(1, to.middle()-from.middle())
	f.slab(ui, bar, direction, colour.Mix(ui.Ground, 0.45), opacity)
	for lane := bar.left + 1; lane < bar.right-0.9; lane += 1.2 {
		tip := f.at(lane+0.25*direction, distance+0.01)
		for _, wing := range [...]float64{-0.09, 0.11} {
			ui.Stroke(f.at(lane-0.25*direction, distance+wing), tip, 1+4*scaleAt(distance), ui.Ink.Fade(opacity))
		}
	}
}

func motionLook(ui *render.UI, kind chart.FloorKind) (canvas.Colour, string) {
	if kind == chart.FloorDown {
		return ui.Pink, "↓ DOWN ↓"
	}
	return ui.Green, "↑ JUMP ↑"
}

// drawMotion draws a bar across the whole floor. A jump's wall of light rises from it, and a
// crouch's hangs over it.
func (f *Field) drawMotion(ui *render.UI, kind chart.FloorKind, distance, opacity float64) {
	whole := across(0, chart.FloorLanes, distance)
	scale := scaleAt(distance)
	colour, word := motionLook(ui, kind)
	colour = colour.Fade(opacity)
	left := f.at(whole.left, distance)
	right := f.at(whole.right, distance)
	height := 90 * scale
	topLeft := canvas.Point{X: left.X, Y: left.Y - height}
	topRight := canvas.Point{X: right.X, Y: left.Y - height}
	top, bottom := canvas.Colour{}, colour.Fade(0.35).Light()
	if kind == chart.FloorDown {
		top, bottom = bottom, top
		ui.Stroke(topLeft, topRight, 4*scale, colour)
	}
	ui.Quad([4]canvas.Point{topLeft, topRight, left, right}, [4]canvas.Colour{top, top, bottom, bottom})
	f.tile(ui, whole, stepDepth*0.7, colour, colour.Mix(ui.Ink.Fade(opacity), 0.5))
	style := motionStyle(ui).In(colour.Mix(ui.Ink.Fade(opacity), 0.35))
	style.Grow = scale - 1.001
	ui.Text(style, f.centre, left.Y-height/2, word)
}

func (f *Field) drawFollowed(ui *render.UI, e edge, colour canvas.Colour) {
	e.distance = 0
	shimmer := 0.55 + 0.15*f.Look.Shimmer(ui)
	f.patch(ui, e, e.moved(1.1), colour.Fade(shimmer).Light(), canvas.Colour{})
	f.tile(ui, e, stepDepth*0.7, ui.Ink.Mix(colour, 0.2), colour)
	if f.Look.Calm {
		return
	}
	for spark := range 6 {
		age := math.Mod(ui.Now.Seconds()*2.6+float64(spark)/6, 1)
		at := f.at(e.left+(e.right-e.left)*math.Mod(float64(spark)*0.618+0.1, 1), 0)
		at.Y -= 70 * age
		ui.Disc(at, 3, colour.Mix(ui.Ink, 0.5).Fade(1-age).Light())
	}
}
