package feetview

import (
	"math"

	"footwork/chart"
	"footwork/game/ui"
	"footwork/render/canvas"
	"footwork/render/shoes"
)

// SentenceHeight fits two lines of the sentence.
const SentenceHeight = 54

// DrawSentence fills a strip with what cost most.
func (v *View) DrawSentence(dc *ui.Context, strip canvas.Rect) {
	style := dc.Plain(20).In(v.sentenceColour(dc))
	dc.Bevelled(strip, strip.H, dc.Panel, dc.Panel) // in practice it lies over notes
	if v.blames {
		dc.Tint(strip, dc.Yellow.Fade(0.6))
	}
	inside := strip.Inset(24, 2)
	lines := dc.Width(style, v.sentence) / inside.W
	if lines > 1 {
		const twoLines = 1.8 // wrapping wastes the rest
		style.Size = max(min(18, math.Floor(style.Size*twoLines/lines)), 11)
	}
	dc.Centred(style, inside, v.sentence)
}

func (v *View) sentenceColour(dc *ui.Context) canvas.Colour {
	if v.blames {
		return dc.Yellow
	}
	return dc.Soft
}

// DrawTable fills an area with both feet and every pattern. The feet have cards if it is wide, and otherwise rows.
func (v *View) DrawTable(dc *ui.Context, area canvas.Rect) {
	const gap, tallestRow, narrowestForCards = 10, 40, 760
	footRows := v.feet[:]
	if area.W >= narrowestForCards {
		footRows = nil
		top := area.CutTop(78, gap)
		for foot := range v.feet {
			drawFoot(dc, top.Column(foot, len(v.feet), gap), &v.feet[foot], chart.Foot(foot))
		}
	}
	inside := dc.Card(area, "").Inset(0, -6)
	rowHeight := min(inside.H/float64(len(footRows)+len(v.patterns)+2), tallestRow)
	style := dc.Plain(min(19, rowHeight*0.68, inside.W/28))
	rule := func() { dc.Fill(canvas.Rect{X: inside.X, Y: inside.Y, W: inside.W, H: 1}, dc.Line) }
	heading := line{name: v.remark, steps: "Steps", missed: "Missed", timing: "Timing", earned: "Scored", cost: "Cost"}
	drawCells(dc, inside.CutTop(rowHeight, 0), &heading, dc.Label(style.Size*0.85))
	for foot := range footRows {
		drawRow(dc, inside.CutTop(rowHeight, 0), &footRows[foot], style.In(dc.Foot(chart.Foot(foot))))
	}
	rule()
	for i := range v.patterns {
		drawRow(dc, inside.CutTop(rowHeight, 0), &v.patterns[i], style)
	}
	rule()
	drawRow(dc, inside.CutTop(rowHeight, 0), &v.all, style)
}

func drawFoot(dc *ui.Context, card canvas.Rect, foot *line, side chart.Foot) {
	inside := dc.Card(card, "").Inset(-4, -2)
	if foot.blamed {
		dc.Tint(card, dc.Yellow)
	}
	shoes.Draw(dc.UI, side, inside.CutLeft(22, 12).Middle(), 56, canvas.Pose{Zoom: 1})
	top := inside.CutTop(32, 0)
	y := top.Middle().Y
	width := dc.Text(dc.Strong(min(28, top.W/10)).Aligned(canvas.Right), top.Right(), y, foot.timing)
	dc.Text(dc.Strong(19).In(dc.Foot(side)).Within(top.W-width-8), top.X, y, foot.name)
	dc.Text(dc.Fitted(dc.Label(16).Within(inside.W), foot.details), inside.X, inside.Middle().Y, foot.details)
}

func drawRow(dc *ui.Context, row canvas.Rect, l *line, style canvas.Style) {
	barColour := dc.Violet
	if l.blamed {
		style = dc.Strong(style.Size).In(dc.Yellow)
		barColour = dc.Yellow
	}
	bar := drawCells(dc, row, l, style)
	if bar.W > 30 {
		dc.Bar(bar.Middle().Around(bar.W, style.Size/2), l.barShare(), barColour)
	}
}

// drawCells returns the room that is left for a bar.
func drawCells(dc *ui.Context, row canvas.Rect, l *line, style canvas.Style) (bar canvas.Rect) {
	unit := min(row.W/100, 6.2)
	y := row.Middle().Y
	figure := func(cell canvas.Rect, text string) { dc.Text(style.Aligned(canvas.Right), cell.Right(), y, text) }
	dc.Text(style, row.CutLeft(22*unit, 0).X, y, l.name)
	figure(row.CutLeft(11*unit, 0), l.steps)
	figure(row.CutLeft(13*unit, 0), l.missed)
	figure(row.CutLeft(20*unit, 4*unit), l.timing)
	figure(row.CutRight(15*unit, 0), l.cost)
	figure(row.CutRight(15*unit, 0), l.earned)
	return row
}

// DrawCard takes what room it can from the top of a column beside a song, and leaves some free below.
// The sentence comes first, then the feet, and then the patterns.
func (v *View) DrawCard(dc *ui.Context, column *canvas.Rect, leaveFree float64) {
	const frameHeight, rowHeight, mostPatterns = 34, 25, 3
	if column.W == 0 {
		return
	}
	style := dc.Plain(15).In(v.sentenceColour(dc)).Within(column.W - 40)
	sentence := v.wrapped.Of(dc.UI, style, dc.H, v.sentence)
	sentenceHeight := float64(len(sentence)) * style.Size * canvas.LineHeight
	height := frameHeight + sentenceHeight
	if height > column.H {
		return
	}
	rows := min(int((column.H-height)/rowHeight), len(v.feet))
	rows += max(min(int((column.H-leaveFree-height)/rowHeight)-rows, len(v.patterns), mostPatterns), 0)
	inside := dc.Card(column.CutTop(height+rowHeight*float64(rows), 12), "")
	dc.Lines(style, inside.CutTop(sentenceHeight, 6), sentence)
	for i := range rows {
		row := inside.CutTop(rowHeight, 0)
		if i < len(v.feet) {
			drawShortRow(dc, row, &v.feet[i], dc.Foot(chart.Foot(i)))
		} else {
			drawShortRow(dc, row, &v.patterns[i-len(v.feet)], dc.Soft)
		}
	}
}

func drawShortRow(dc *ui.Context, row canvas.Rect, l *line, colour canvas.Colour) {
	const figureWidth = 76
	y := row.Middle().Y
	if row.W > 3.2*figureWidth {
		dc.Text(dc.Figure(15).Aligned(canvas.Right), row.CutRight(figureWidth, 0).Right(), y, l.earned)
	}
	dc.Text(dc.Figure(15).Aligned(canvas.Right), row.CutRight(figureWidth, 0).Right(), y, l.timing)
	dc.Text(dc.Plain(15).In(colour).Within(row.W), row.X, y, l.name)
}
