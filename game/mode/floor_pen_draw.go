package mode

import (
	"math"
	"math/bits"
	"slices"
	"sort"
	"strconv"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/chart/sketch"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/judge/floor"
	"footwork/render/canvas"
	"footwork/render/dancefloor"
	"footwork/render/icon"
	"footwork/timing"
)

func (p *floorPen) Width(room float64) float64 {
	const widestLane, shareOfRoom = 32, 0.9
	return min(math.Floor(room*shareOfRoom/chart.FloorLanes), widestLane) * chart.FloorLanes
}

func sheetOf(board *Board) *dancefloor.Sheet {
	return &dancefloor.Sheet{Staff: &board.Staff, Area: board.Area}
}

func (p *floorPen) LaneAt(board *Board, x float64) int {
	return min(max(int(sheetOf(board).LaneAt(x)), 0), chart.FloorLanes-1)
}

func (p *floorPen) Across(board *Board, lanes passage.Lanes) canvas.Rect {
	area := board.Area
	area.X = sheetOf(board).X(float64(bits.TrailingZeros16(uint16(lanes))))
	area.W = sheetOf(board).X(float64(bits.Len16(uint16(lanes)))) - area.X
	return area
}

// notesSeen returns the indexes of those that are in sight, even in part.
func (p *floorPen) notesSeen() (seen []int) {
	notes := p.desk.Chart().Floor
	from, to := p.sheet.Seen()
	for i := sketch.IndexAt(notes, to) - 1; i >= 0 && len(seen) < mostDrawn; i-- {
		if end, _ := notes[i].End(); end >= from {
			seen = append(seen, i)
		}
	}
	slices.Reverse(seen)
	return seen
}

// Draw puts ribbons under motions, and those under steps.
func (p *floorPen) Draw(dc *ui.Context, board *Board) {
	p.sheet.Aim(&board.Staff, board.Area)
	p.sheet.DrawLanes(dc.UI)
	for place := range floorPlaces {
		style := dc.Figure(14).In(dc.Quiet).Aligned(canvas.Centre)
		dc.Edged(style, p.sheet.X(float64(laneOfPlace(place))), board.Line-22, strconv.Itoa(place+1))
	}
	notes := p.desk.Chart().Floor
	seen := p.notesSeen()
	opacity := func(index int) float64 {
		_, end := notes[index].End()
		if p.drag != nil && p.drag.replaces == index || p.desk.Playing() && end < board.Now {
			return 0.25
		}
		return 1
	}
	for _, i := range seen {
		p.sheet.DrawRibbon(dc.UI, &notes[i], opacity(i))
	}
	for _, motions := range [...]bool{true, false} {
		for _, i := range seen {
			if notes[i].Kind.IsMotion() == motions {
				p.sheet.DrawBars(dc.UI, &notes[i], opacity(i))
			}
		}
	}
	p.drawIntent(dc, board)
	dc.AddHotspot(ui.Hotspot{Area: board.Area, Click: p.beginDrag, Drag: p.moveDrag, Drop: p.endDrag})
}

// drawIntent shows what is being drawn, or else what a click would take hold of or place.
func (p *floorPen) drawIntent(dc *ui.Context, board *Board) {
	draw := func(n chart.FloorNote, opacity float64) {
		p.sheet.DrawRibbon(dc.UI, &n, opacity)
		p.sheet.DrawBars(dc.UI, &n, opacity)
	}
	for place := range floorPlaces {
		if hold, isLong := p.holdOf(place); isLong {
			draw(hold, 0.8)
		}
	}
	if p.drag != nil {
		draw(p.drag.note, 1)
		return
	}
	if !board.Area.Has(board.Pointer) || p.desk.Playing() {
		return
	}
	g, found := p.gripFor(board.Pointer)
	switch {
	case !found:
		draw(p.aimedAt(board.Pointer), 0.3)
	case g.part == leftEdge || g.part == rightEdge:
		dc.Round(g.area.Inset(0, -4), 3, dc.Yellow)
	case g.part == ribbon:
		dc.Disc(board.Pointer, 4, dc.Yellow)
	default:
		dc.Outline(g.area.Inset(-2, -2), 7, 2, dc.Yellow)
	}
}

func (p *floorPen) DrawDancer(dc *ui.Context, column *canvas.Rect, board *Board) {
	dancefloor.DrawDancer(dc.UI, column.CutTop(104, 10), p.desk.Chart(), board.Now)
	tools := column.CutTop(62, 6)
	for tool := range floorToolCount {
		cell := tools.Column(int(tool), int(floorToolCount), 4)
		drawChoice(dc, cell, tool.String(), tool == p.tool, func() { p.tool = tool })
		drawToolSign(dc, canvas.Point{X: cell.Middle().X, Y: cell.Y + 23}, tool)
	}
	feet := column.CutTop(24, 12)
	for i, foot := range footChoices {
		drawChoice(dc, feet.Column(i, len(footChoices), 4), foot.String(), foot == p.foot, func() { p.foot = foot })
	}
	for device := range control.FloorTouch {
		p.drawPlayability(dc, column.CutTop(24, 0).Inset(2, 0), device)
	}
	column.CutTop(10, 0)
}

func drawToolSign(dc *ui.Context, at canvas.Point, tool floorTool) {
	near := func(x, y float64) canvas.Point { return canvas.Point{X: at.X + x, Y: at.Y + y} }
	sign := dc.Heading(26).Aligned(canvas.Centre)
	switch tool {
	case stepTool:
		dc.Round(at.Around(26, 10), 3, dc.Orange)
	case slideTool:
		dc.Stroke(near(-5, -9), near(5, 12), 14, dc.Cyan.Fade(0.4))
		dc.Round(near(-5, -9).Around(18, 8), 3, dc.Cyan)
	case shuffleTool:
		dc.Fill(near(-7, -3).Around(12, 18), dc.Cyan.Fade(0.4))
		dc.Round(near(0, 9).Around(26, 8), 3, dc.Cyan)
	case upTool:
		dc.Text(sign.In(dc.Green), at.X, at.Y, "↑")
	default:
		dc.Text(sign.In(dc.Pink), at.X, at.Y, "↓")
	}
}

func (p *floorPen) drawPlayability(dc *ui.Context, row canvas.Rect, device control.FloorDevice) {
	sign, colour, verdict := icon.Tick, dc.Green, "playable"
	if count := len(p.snags[device]); count > 0 {
		sign, colour, verdict = icon.Warning, dc.Red, words.Counted(count, "snag", "snags")
	}
	dc.Icon(sign, row.CutLeft(18, 6).Middle(), 16, colour)
	dc.Text(dc.Label(15), row.X, row.Middle().Y, words.Capitalised(device.String()))
	dc.Text(dc.Label(15).In(colour).Aligned(canvas.Right), row.Right(), row.Middle().Y, verdict)
}

// Tags names each snag once, however many devices it stops.
func (p *floorPen) Tags(dc *ui.Context, from, to timing.Beat) (tags []Tag) {
	names := map[floor.Reason]string{
		floor.TooManyFeet: "Three feet", floor.TooFast: "Too fast", floor.TooWide: "Too far apart",
	}
	named := map[timing.Beat]bool{}
	for _, snags := range p.snags {
		first := sort.Search(len(snags), func(i int) bool { return snags[i].Beat >= from })
		for _, snag := range snags[first:min(len(snags), first+mostDrawn)] {
			if snag.Beat <= to && !named[snag.Beat] {
				named[snag.Beat] = true
				tags = append(tags, Tag{Beat: snag.Beat, Text: names[snag.Reason], Colour: dc.Red})
			}
		}
	}
	return tags
}

func (p *floorPen) Figures(stats *chart.Stats) []Figure { return floorMode{}.Figures(stats) }

func (p *floorPen) Meter() float64 { return 0 }
