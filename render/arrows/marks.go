package arrows

import (
	"math"

	"footwork/chart"
	"footwork/feet"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/scroll"
)

// Marks says which foot takes each of a field's notes. The zero value marks none.
type Marks struct {
	// Footing is of the whole chart, of which the field may show a part.
	Footing *feet.Footing
	// Origins has the index in the whole chart of each of the field's notes.
	Origins []int
	// ColoursOnly leaves the letters out, for a player who needs the footing only for a skin that is coloured by foot.
	ColoursOnly bool
}

// footOf returns the foot that takes one of the field's notes.
func (m *Marks) footOf(note int) (chart.Foot, bool) {
	if m.Footing == nil {
		return 0, false
	}
	return m.Footing.FootOf(m.Origins[note])
}

// footMarks has one for each chart.Foot.
var footMarks = [2]*canvas.Sprite{newMarkSprite(chart.LeftFoot), newMarkSprite(chart.RightFoot)}

// newMarkSprite is a disc with a foot's initial. The letter and the rim stay dark under any tint.
func newMarkSprite(foot chart.Foot) *canvas.Sprite {
	const letterSize = 0.66
	return &canvas.Sprite{Paint: func(p canvas.Point, pixel float64) canvas.Colour {
		radius := math.Hypot(p.X, p.Y)
		letter := render.FootLetter(foot, at(p.X/letterSize, p.Y/letterSize)) * letterSize
		face := canvas.White.Fade(canvas.Cover(max(radius-0.82, -letter), pixel))
		return face.Over(canvas.Black.Fade(canvas.Cover(radius-0.97, pixel)))
	}}
}

// markSize lets a mark shrink less than its arrow does, so that it can still be read.
func markSize(arrow float64) float64 { return max(0.4*arrow, min(19, 0.46*arrow)) }

// markShift puts a note's mark in a corner on its foot's own side: the lower one, unless the arrow points there.
func (f *Field) markShift(foot chart.Foot, column uint8) canvas.Point {
	corner := chart.Panel{X: int(foot.Side()), Y: 1}
	panel := f.chart.Style.Columns[column]
	if panel.X == corner.X && panel.Y == corner.Y {
		corner.Y = -1
	}
	reach := (f.arrow - 0.85*markSize(f.arrow)) / 2
	return at(float64(corner.X)*reach, float64(corner.Y)*reach)
}

func (f *Field) drawMark(ui *render.UI, index int32, spot *scroll.Spot) {
	foot, stepped := f.Marks.footOf(int(index))
	if !stepped || f.Marks.ColoursOnly || spot.Opacity == 0 {
		return
	}
	size := markSize(f.arrow)
	shift := f.markShift(foot, f.chart.Notes[index].Column)
	if f.path.Plain {
		ui.Sprite(footMarks[foot], at(spot.X+shift.X, spot.Y+shift.Y), size, spot.Tint(ui.Foot(foot)))
		return
	}
	if f.path.Sees(spot, spot) {
		// The mark goes round with its arrow, but its letter stays upright and unsquashed.
		shift = spot.Apply(shift)
		upright := canvas.Pose{Zoom: markSize(f.arrow*math.Abs(spot.Zoom)) / size}
		ui.Posed(footMarks[foot], at(spot.X+shift.X, spot.Y+shift.Y), size, upright, spot.Tint(ui.Foot(foot)))
	}
}
