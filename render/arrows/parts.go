package arrows

import (
	"cmp"

	"footwork/chart"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/scroll"
	"footwork/render/skin"
)

func at(x, y float64) canvas.Point { return canvas.Point{X: x, Y: y} }

// wear gives each column its art, from the skin that the look now has.
func (f *Field) wear() {
	chosen := cmp.Or(f.Look.Skin, skin.Default())
	if chosen == f.skin {
		return
	}
	f.skin = chosen
	for i, panel := range f.chart.Style.Columns {
		f.columns[i].art = chosen.Art(f.chart.Style.Game, panel)
		if f.columns[i].key == turntable {
			f.columns[i].art = chosen.Turntable()
		}
	}
}

// headOf returns the part that a note is drawn with, and its size in arrows.
func (f *Field) headOf(n *chart.Note) (part *skin.Part, size float64) {
	art := f.columns[n.Column].art
	switch n.Kind {
	case chart.Mine:
		return &f.skin.Mine, art.Girth
	case chart.Lift:
		return &art.Lift, art.Girth
	case chart.Fake:
		return &art.Fake, 1
	default:
		return &art.Tap, 1
	}
}

// preparation is what decides the sprites of a field.
type preparation struct {
	skin    *skin.Skin
	arrow   float64
	edition int
}

// prepare orders all that the chart can need, so that its first mine is not painted in a frame.
func (f *Field) prepare(ui *render.UI) {
	wanted := preparation{f.skin, f.arrow, ui.Edition()}
	if f.prepared == wanted {
		return
	}
	f.prepared = wanted
	ui.PrepareText(ui.Figure(13), "0123456789")
	for i := range f.columns {
		f.skin.Prepare(ui.Canvas, f.columns[i].art, f.arrow)
	}
	ui.Prepare(burst, f.arrow)
	for _, mark := range footMarks {
		ui.Prepare(mark, markSize(f.arrow))
	}
}

// put draws a part of a size at a spot: on whole pixels while the path is plain, and otherwise all in the smooth batch.
func (f *Field) put(ui *render.UI, part *skin.Part, size float64, spot *scroll.Spot, tints skin.Tints) {
	if f.path.Plain {
		part.Draw(ui.Canvas, spot.Point, size, tints)
	} else {
		f.zoomed(ui, part, size, spot, 1, tints)
	}
}

func (f *Field) zoomed(ui *render.UI, part *skin.Part, size float64, spot *scroll.Spot, zoom float64, tints skin.Tints) {
	if f.path.Sees(spot, spot) {
		pose := spot.Pose
		pose.Zoom *= zoom
		part.Posed(ui.Canvas, spot.Point, size, pose, tints)
	}
}

// seenAt returns tints as the modifiers leave them at a spot.
func seenAt(spot *scroll.Spot, tints skin.Tints) skin.Tints {
	return skin.Tints{Tinted: spot.Tint(tints.Tinted), Plain: spot.Tint(tints.Plain)}
}
