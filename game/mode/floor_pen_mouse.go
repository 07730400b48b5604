package mode

import (
	"math"
	"slices"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/chart/sketch"
	"footwork/render/canvas"
	"footwork/render/dancefloor"
	"footwork/timing"
)

// grip is a part of a note that the mouse can take hold of.
type grip struct {
	note int
	// point is one of the note's, or sketch.Head.
	point int
	part  gripPart
	// area is what lights up. A ribbon has none.
	area canvas.Rect
}

type gripPart uint8

const (
	body gripPart = iota
	leftEdge
	rightEdge
	// origin is the span that a shuffle starts from.
	origin
	ribbon
)

// floorDrag is the mouse's button, from going down until it comes up. The chart changes only then.
type floorDrag struct {
	chart *chart.Chart
	// replaces is the index of the note that was taken hold of, or -1.
	replaces int
	name     string
	start    canvas.Point
	// beat is that of what was taken hold of.
	beat timing.Beat
	// shape returns the note for a pointer that has gone to a beat, and some lanes to the right.
	shape func(beat timing.Beat, lanes int) chart.FloorNote
	note  chart.FloorNote
	moved bool
	// click, if set, is done in its place if the pointer never moves.
	click func()
}

// gripAt prefers what is drawn on top: bars to motions, and those to ribbons.
func (p *floorPen) gripAt(at canvas.Point) (grip, bool) {
	notes := p.desk.Chart().Floor
	var found []grip
	for _, index := range slices.Backward(p.notesSeen()) {
		if g, isOn := p.gripOn(&notes[index], at); isOn {
			g.note = index
			found = append(found, g)
		}
	}
	depth := func(g grip) int {
		switch {
		case g.part == ribbon:
			return 2
		case notes[g.note].Kind.IsMotion():
			return 1
		default:
			return 0
		}
	}
	if len(found) == 0 {
		return grip{}, false
	}
	return slices.MinFunc(found, func(a, b grip) int { return depth(a) - depth(b) }), true
}

func (p *floorPen) gripOn(n *chart.FloorNote, at canvas.Point) (grip, bool) {
	const edgeWidth = 7
	for index := sketch.Head; index < len(n.Points); index++ {
		point := sketch.PointOf(n, index)
		bar := p.sheet.Bar(point.Beat, point.Span, dancefloor.HeadHeight)
		from := p.sheet.Bar(point.Beat, point.From, dancefloor.HeadHeight)
		middle := bar
		left, right := middle.CutLeft(edgeWidth, 0), middle.CutRight(edgeWidth, 0)
		switch {
		case bar.Y > at.Y:
		case left.Has(at) && !n.Kind.IsMotion():
			return grip{point: index, part: leftEdge, area: left}, true
		case right.Has(at) && !n.Kind.IsMotion():
			return grip{point: index, part: rightEdge, area: right}, true
		case bar.Has(at):
			return grip{point: index, part: body, area: bar}, true
		case from.Has(at):
			return grip{point: index, part: origin, area: from}, true
		}
	}
	beat := p.sheet.BeatAt(at.Y)
	end, _ := n.End()
	isOn := n.Beat < beat && beat < end && p.sheet.Bar(beat, spanOn(n, beat), dancefloor.HeadHeight).Has(at)
	return grip{part: ribbon}, isOn
}

// aimedAt returns what a click on the bare floor would place.
func (p *floorPen) aimedAt(at canvas.Point) chart.FloorNote {
	beat := p.desk.Snap().Nearest(p.sheet.BeatAt(at.Y))
	if p.tool >= upTool {
		return motionAt(beat, p.tool)
	}
	return p.stepAt(beat, sketch.Fit(int(math.Round(p.sheet.LaneAt(at.X)-float64(p.width)/2)), p.width))
}

// gripFor is gripAt, but lets a motion be drawn over steps and slides.
func (p *floorPen) gripFor(at canvas.Point) (grip, bool) {
	g, found := p.gripAt(at)
	return g, found && (p.tool < upTool || p.desk.Chart().Floor[g.note].Kind.IsMotion())
}

func (p *floorPen) beginDrag(at canvas.Point) {
	d := &floorDrag{chart: p.desk.Chart(), replaces: -1, start: at}
	if g, found := p.gripFor(at); found {
		p.takeHold(d, g)
	} else {
		p.drawAnew(d)
	}
	d.note = d.shape(d.beat, 0)
	p.drag = d
}

// drawAnew makes a drag across the floor a step's width, and one along it a slide.
func (p *floorPen) drawAnew(d *floorDrag) {
	placed := p.aimedAt(d.start)
	firstLane := int(p.sheet.LaneAt(d.start.X))
	d.name = placeANote
	d.beat = placed.Beat
	d.click = func() { p.toggle(placed) }
	d.shape = func(beat timing.Beat, lanes int) chart.FloorNote {
		switch {
		case placed.Kind.IsMotion():
			return motionAt(beat, p.tool)
		case beat != placed.Beat:
			return pulled(&placed, beat, sketch.Shifted(placed.Span, lanes), p.tool)
		case lanes != 0:
			return p.stepAt(beat, sketch.Between(firstLane, firstLane+lanes))
		default:
			return placed
		}
	}
}

// takeHold moves or resizes a part of a note. With the tools for slides and shuffles it pulls a new point out of it.
func (p *floorPen) takeHold(d *floorDrag, g grip) {
	n := &d.chart.Floor[g.note]
	point := sketch.PointOf(n, g.point)
	if g.part == ribbon {
		point.Beat = p.desk.Snap().Nearest(p.sheet.BeatAt(d.start.Y))
		point.Span = spanOn(n, point.Beat)
	}
	d.replaces = g.note
	d.beat = point.Beat
	d.name = "Move a note"
	d.click = func() { p.clickOn(g, point) }
	first, last := int(point.Span.Lane), int(point.Span.Lane+point.Span.Width)-1
	pulls := p.tool == slideTool || p.tool == shuffleTool
	if g.part == leftEdge || g.part == rightEdge {
		d.name = "Resize"
	}
	d.shape = func(beat timing.Beat, lanes int) chart.FloorNote {
		switch {
		case g.part == leftEdge:
			return sketch.MovePoint(n, g.point, point.Beat, sketch.Between(min(first+lanes, last), last))
		case g.part == rightEdge:
			return sketch.MovePoint(n, g.point, point.Beat, sketch.Between(first, max(last+lanes, first)))
		case g.part == origin:
			return sketch.MoveOrigin(n, g.point, sketch.Shifted(point.From, lanes))
		case n.Kind.IsMotion() || g.part == ribbon && !pulls:
			return sketch.Move(n, beat-point.Beat, lanes)
		case pulls && (beat != point.Beat || !point.Shuffle):
			return pulled(n, beat, sketch.Shifted(point.Span, lanes), p.tool)
		default:
			return sketch.MovePoint(n, g.point, beat, sketch.Shifted(point.Span, lanes))
		}
	}
}

// clickOn removes a note by its head, or one of its points. On a ribbon it adds a point.
func (p *floorPen) clickOn(g grip, point chart.SlidePoint) {
	notes := p.desk.Chart().Floor
	n := &notes[g.note]
	switch {
	case g.part == ribbon:
		p.desk.Write("Add a point", sketch.Replace(notes, g.note, pulled(n, point.Beat, point.Span, slideTool)))
	case g.point == sketch.Head:
		p.desk.Write("Remove a note", sketch.Replace(notes, g.note))
	default:
		p.desk.Write("Remove a point", sketch.Replace(notes, g.note, sketch.WithoutPoint(n, g.point)))
	}
}

// moveDrag lets a hand that means to go across slip a little along, so that a note off the grid can stay there.
func (p *floorPen) moveDrag(at canvas.Point) {
	const tremor, slip = 5, 14
	d := p.drag
	if d == nil {
		return
	}
	d.moved = d.moved || math.Hypot(at.X-d.start.X, at.Y-d.start.Y) > tremor
	beat := d.beat
	if math.Abs(at.Y-d.start.Y) > slip {
		beat = p.desk.Snap().Nearest(p.sheet.BeatAt(at.Y))
	}
	d.note = d.shape(beat, int(math.Round(p.sheet.LaneAt(at.X)-p.sheet.LaneAt(d.start.X))))
}

func (p *floorPen) endDrag() {
	d := p.drag
	p.drag = nil
	switch {
	case d == nil || d.chart != p.desk.Chart():
		return
	case !d.moved:
		d.click()
		return
	case d.replaces < 0:
		p.desk.Write(d.name, passage.Change{Floor: []chart.FloorNote{d.note}})
	default:
		p.desk.Write(d.name, sketch.Replace(d.chart.Floor, d.replaces, d.note))
	}
	if d.note.Kind == chart.FloorStep && (d.replaces < 0 || d.note.Span.Width != d.chart.Floor[d.replaces].Span.Width) {
		p.width = int(d.note.Span.Width)
	}
}
