package mode

import (
	"context"
	"strings"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/chart/sketch"
	"footwork/compose"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/judge/floor"
	"footwork/render/dancefloor"
	"footwork/timing"
)

// floorTool is what the mouse draws.
type floorTool uint8

const (
	stepTool floorTool = iota
	slideTool
	shuffleTool
	upTool
	downTool
	floorToolCount
)

func (t floorTool) String() string { return [...]string{"Step", "Slide", "Shuffle", "Up", "Down"}[t] }

// footChoice is which foot new notes are for.
type footChoice uint8

const (
	leftFoot  = footChoice(chart.LeftFoot)
	rightFoot = footChoice(chart.RightFoot)
	bySide    = rightFoot + 1
)

var footChoices = []footChoice{bySide, leftFoot, rightFoot}

func (f footChoice) String() string { return [...]string{"Left", "Right", "By side"}[f] }

// floorPlaces is how many the digits have. They lie a key of the floor apart, with the fourth in the middle.
const floorPlaces = 7

// floorPen writes notes across the floor's lanes.
type floorPen struct {
	desk  Desk
	sheet dancefloor.Sheet

	tool floorTool
	foot footChoice
	// width is that of new notes, and follows the last that was resized.
	width int
	// pressed has the step that each digit placed, while that is down.
	pressed [floorPlaces]*chart.FloorNote
	// drag is nil unless the mouse's button is down.
	drag    *floorDrag
	refills uint64

	// snags are those of the version that was planned, on each device.
	planned  *chart.Chart
	snags    [control.FloorTouch][]floor.Snag
	planning task.Serial
}

func (floorMode) NewPen(desk Desk) Pen { return &floorPen{desk: desk, foot: bySide, width: 4} }

func (p *floorPen) Update() {
	c := p.desk.Chart()
	if p.drag != nil && p.drag.chart != c {
		p.drag = nil
	}
	if p.planned == c || p.planning.Busy() {
		return
	}
	p.planned = c
	p.planning.Go(p.desk.Tasks(), func(context.Context) func() {
		var snags [control.FloorTouch][]floor.Snag
		for device := range control.FloorTouch {
			snags[device] = floor.Plan(c, device).Snags
		}
		return func() { p.snags = snags }
	})
}

func (p *floorPen) Shortcuts() []ui.Shortcut {
	digits := func(modifier string) string {
		return modifier + strings.Join(strings.Fields("1 2 3 4 5 6 7"), " "+modifier)
	}
	return []ui.Shortcut{
		{
			Group: NotesGroup, Name: "Place or remove a step", Keys: digits(""), Cap: "1–7", Hint: "Step",
			Each: p.press, Release: p.lift,
		},
		{Group: NotesGroup, Name: "Hold", Cap: "1–7 and ↓"},
		{
			Group: NotesGroup, Name: "Slide on to here", Keys: digits("Shift+"), Cap: "Shift+1–7",
			Each: func(place int) { p.lead(place, slideTool) },
		},
		{
			Group: NotesGroup, Name: "Shuffle to here", Keys: digits("Ctrl+"), Cap: "Ctrl+1–7",
			Each: func(place int) { p.lead(place, shuffleTool) },
		},
		{
			Group: NotesGroup, Name: "Up, Down", Keys: "9 0",
			Each: func(key int) { p.toggle(motionAt(p.desk.Cursor(), upTool+floorTool(key))) },
		},
		{Group: NotesGroup, Name: "Draw, move, resize", Cap: "Drag"},
		{
			Group: NotesGroup, Name: "What the mouse draws", Keys: "Q", Hint: "Tool",
			Do: func() { p.tool = (p.tool + 1) % floorToolCount }, Value: func() string { return p.tool.String() },
		},
		{
			Group: NotesGroup, Name: "Foot of new notes", Keys: "Slash",
			Do: func() { p.foot = ui.Cycle(footChoices, p.foot, 1) }, Value: func() string { return p.foot.String() },
		},
		{Group: SelectionGroup, Name: "Mirror", Keys: "G", Do: p.mirror},
		{Group: SelectionGroup, Name: "Swap the feet", Keys: "Backquote", Do: p.swapFeet},
		{Group: SelectionGroup, Name: "Move by a lane", Keys: "Ctrl+Left Ctrl+Right", Repeats: true, Each: p.nudge},
		{Group: SelectionGroup, Name: "Narrower, wider", Keys: "Ctrl+Shift+Left Ctrl+Shift+Right", Each: p.widen},
		{
			Group: SelectionGroup, Name: "Refill with new footing", Keys: "Shift+G", Do: p.refill,
			Help: "The same rhythm, in other places. Each press gives another.",
		},
	}
}

// spanAbout returns the span of a width whose middle is nearest to a lane's left edge.
func spanAbout(lane, width int) chart.Span { return sketch.Fit(lane-width/2, width) }

func laneOfPlace(place int) int { return (place + 1) * chart.FloorLanes / (floorPlaces + 1) }

func (p *floorPen) stepAt(beat timing.Beat, span chart.Span) chart.FloorNote {
	foot := chart.Foot(p.foot)
	if p.foot == bySide {
		foot = sketch.FootFor(p.desk.Chart().Floor, beat, span)
	}
	return chart.FloorNote{Beat: beat, Foot: foot, Span: span}
}

func motionAt(beat timing.Beat, tool floorTool) chart.FloorNote {
	return chart.FloorNote{Beat: beat, Kind: chart.FloorUp + chart.FloorKind(tool-upTool)}
}

const placeANote = "Place a note"

// toggle reports whether it placed the note.
func (p *floorPen) toggle(n chart.FloorNote) bool {
	change, placed := sketch.Toggle(p.desk.Chart().Floor, n)
	if placed {
		return p.desk.Write(placeANote, change)
	}
	p.desk.Write("Remove a note", change)
	return false
}

func (p *floorPen) press(place int) {
	if step := p.stepAt(p.desk.Cursor(), spanAbout(laneOfPlace(place), p.width)); p.toggle(step) {
		p.pressed[place] = &step
	}
}

// holdOf returns the hold that a digit would leave if it came up now, and whether it would.
func (p *floorPen) holdOf(place int) (chart.FloorNote, bool) {
	step := p.pressed[place]
	if step == nil {
		return chart.FloorNote{}, false
	}
	cursor := p.desk.Cursor()
	hold := sketch.WithPoint(step, chart.SlidePoint{Beat: cursor, Span: step.Span})
	return hold, isDrawnOut(p.desk, max(cursor-step.Beat, step.Beat-cursor))
}

func (p *floorPen) lift(place int) {
	if hold, isLong := p.holdOf(place); isLong {
		change, hasGone := sketch.Toggle(p.desk.Chart().Floor, *p.pressed[place])
		if !hasGone {
			change.Floor = append(change.Floor, hold)
			p.desk.Extend(placeANote, change)
		}
	}
	p.pressed[place] = nil
}

// lead takes the latest step or slide on to a place at the cursor.
func (p *floorPen) lead(place int, tool floorTool) {
	notes := p.desk.Chart().Floor
	beat := p.desk.Cursor()
	isChosen := func(n *chart.FloorNote) bool { return p.foot == bySide || footChoice(n.Foot) == p.foot }
	index := sketch.Leading(notes, beat, isChosen)
	if index < 0 {
		p.desk.Say("A slide starts with a step. Place one before the cursor.")
		return
	}
	span := spanAbout(laneOfPlace(place), int(spanOn(&notes[index], beat).Width))
	p.desk.Write(tool.String(), sketch.Replace(notes, index, pulled(&notes[index], beat, span, tool)))
}

// spanOn returns the lanes that a note is on at a beat.
func spanOn(n *chart.FloorNote, beat timing.Beat) chart.Span {
	left, right := floor.SpanAt(n, beat)
	return sketch.Fit(int(left+0.5), int(right-left+0.5))
}

// pulled returns a note that glides or shuffles to a span on a beat.
func pulled(n *chart.FloorNote, beat timing.Beat, span chart.Span, tool floorTool) chart.FloorNote {
	const justBefore = 2 * passage.Hair // any shuffle that this replaces
	point := chart.SlidePoint{Beat: beat, From: spanOn(n, beat-justBefore), Span: span, Shuffle: tool == shuffleTool}
	return sketch.WithPoint(n, point)
}

func (p *floorPen) reshapeEach(name string, reshape func(*chart.FloorNote) chart.FloorNote) {
	p.desk.Reshape(name, func(c *chart.Chart, s passage.Selection) passage.Change { return sketch.Reshape(c, s, reshape) })
}

func (p *floorPen) mirror() { p.desk.Reshape("Mirror", passage.FlipAcross) }

func (p *floorPen) swapFeet() {
	p.reshapeEach("Swap the feet", func(n *chart.FloorNote) chart.FloorNote {
		n.Foot = chart.RightFoot - n.Foot
		return *n
	})
}

func (p *floorPen) nudge(key int) {
	p.desk.Reshape("Move by a lane", func(c *chart.Chart, s passage.Selection) passage.Change {
		return sketch.Nudge(c, s, 2*key-1)
	})
}

func (p *floorPen) widen(key int) {
	p.reshapeEach("Resize", func(n *chart.FloorNote) chart.FloorNote {
		resized := sketch.Widen(n, 2*key-1)
		if !n.Kind.IsMotion() {
			p.width = int(resized.Span.Width)
		}
		return resized
	})
}

func (p *floorPen) refill() {
	p.refills++
	p.desk.Reshape("Refill", func(c *chart.Chart, s passage.Selection) passage.Change {
		change := passage.Delete(c, s)
		change.Floor = append(change.Floor, compose.RefillFloor(c, sketch.Selected(c, s), p.refills)...)
		return change
	})
}
