package feetview

import (
	"footwork/chart"
	"footwork/game/ui"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/shoes"
)

// FeetHeight is the room that DrawFeet needs.
const FeetHeight = 58

// DrawFeet fills a strip with each foot's shoe and timing.
func (v *View) DrawFeet(dc *ui.Context, strip canvas.Rect) {
	for side := range chart.Foot(len(v.feet)) {
		foot := &v.feet[side]
		cell := strip.Column(int(side), len(v.feet), 0).Middle().Around(180, strip.H)
		shoes.Draw(dc.UI, side, cell.CutLeft(28, 14).Middle(), 54, render.Upright)
		style := dc.Heading(28)
		if foot.blamed {
			style.Colour = dc.Yellow
		}
		dc.Text(style, cell.X, cell.Middle().Y-10, foot.timing)
		dc.Text(dc.Strong(16).In(dc.Foot(side)), cell.X, cell.Middle().Y+17, foot.name)
	}
}

// DrawPatterns takes what room it can from the bottom of an area for the costliest patterns, and leaves some free.
// Their bars have grown by a share.
func (v *View) DrawPatterns(dc *ui.Context, area *canvas.Rect, leaveFree, grown float64) {
	const rowHeight, mostPatterns = 29, 4
	rows := min(int((area.H-leaveFree)/rowHeight), len(v.notable), mostPatterns)
	if rows <= 0 {
		return
	}
	list := area.CutBottom(rowHeight*float64(rows), 4).Inset(8, 0)
	for _, pattern := range v.notable[:rows] {
		row := list.CutTop(rowHeight, 0)
		y := row.Middle().Y
		colour := dc.Green
		if pattern.share < 0.8 {
			colour = dc.Violet
		}
		if pattern.blamed {
			colour = dc.Pink
		}
		dc.Text(dc.Plain(18), row.CutLeft(124, 0).X, y, pattern.name)
		dc.Text(dc.Strong(18).In(colour).Aligned(canvas.Right), row.CutRight(84, 4).Right(), y, pattern.earned)
		dc.Bar(row.Middle().Around(row.W, 12), pattern.barShare()*render.EaseOut(grown), colour)
	}
}

// barShare squares the share that was earned, which spreads out the high scores, where the differences are.
func (l *line) barShare() float64 { return max(l.share, 0) * l.share }
