package arrows

import (
	"math"
	"slices"

	"footwork/chart"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/skin"
	"footwork/render/staff"
)

// Sheet draws single notes where an editor puts them, with the art and the lanes of a [Field].
type Sheet struct {
	field Field
	staff *staff.Staff
}

// NewSheet lays out the lanes of a style.
func NewSheet(style *chart.Style) *Sheet {
	s := &Sheet{field: Field{chart: &chart.Chart{Style: style}, columns: make([]column, len(style.Columns))}}
	s.field.layOut()
	return s
}

// Width returns how wide the lanes are when they may take up to room.
func (s *Sheet) Width(room float64) float64 {
	const widest = 74
	return min(widest, math.Floor((room-2*padding)/s.field.span))*s.field.span + 2*padding
}

// Aim begins a picture, in an area of the sheet's Width.
func (s *Sheet) Aim(on *staff.Staff, area canvas.Rect, chosen *skin.Skin, colourBlind bool) {
	f := &s.field
	s.staff = on
	f.area = area
	f.arrow = max(math.Round(s.laneWidth(area)*0.88), 1)
	f.Look.Skin = chosen
	f.Look.ColourBlind = colourBlind
	f.wear()
}

func (s *Sheet) laneWidth(area canvas.Rect) float64 { return (area.W - 2*padding) / s.field.span }

// Lane returns the part of an area that a column takes.
func (s *Sheet) Lane(area canvas.Rect, column int) canvas.Rect {
	col := &s.field.columns[column]
	middle := area.Middle()
	middle.X += s.field.frame.Centres[col.lane] * s.laneWidth(area)
	return middle.Around(col.art.Lane*s.laneWidth(area), area.H)
}

// ColumnOf returns the column that is drawn in a lane, counted from the left.
func (s *Sheet) ColumnOf(lane int) int {
	return slices.IndexFunc(s.field.columns, func(col column) bool { return col.lane == lane })
}

func (s *Sheet) x(column uint8) float64 { return s.Lane(s.field.area, int(column)).Middle().X }

// Receptor draws a column's, lit by a share.
func (s *Sheet) Receptor(ui *render.UI, column uint8, lit float64) {
	art := s.field.columns[column].art
	centre := at(s.x(column), s.staff.Line)
	tints := skin.Tints{Tinted: ui.Panel.Mix(ui.Line, 0.6).Mix(ui.Ink, 0.8*lit), Plain: ui.Line.Mix(ui.Quiet, 0.7)}
	if lit > 0 {
		art.Glow.Draw(ui.Canvas, centre, s.field.arrow*skin.GlowSize, skin.In(ui.Cyan.Fade(0.7*lit)))
	}
	art.Receptor.Draw(ui.Canvas, centre, s.field.arrow, tints)
}

// Shown is how one note is drawn.
type Shown struct {
	Foot    chart.Foot
	HasFoot bool
	Opacity float64
}

// Note draws one, with its body and its foot's mark.
func (s *Sheet) Note(ui *render.UI, n *chart.Note, shown Shown) {
	f := &s.field
	head := at(s.x(n.Column), s.staff.Y(n.Beat))
	if n.Kind.Long() {
		s.drawBody(ui, n, head, shown.Opacity)
	}
	if head.Y < s.staff.Top-f.arrow || n.Kind == chart.Keysound {
		return
	}
	s.Head(ui, n, head, f.arrow, shown)
	if shown.HasFoot {
		shift := f.markShift(shown.Foot, n.Column)
		mark := at(head.X+shift.X, head.Y+shift.Y)
		ui.Sprite(footMarks[shown.Foot], mark, markSize(f.arrow), ui.Foot(shown.Foot).Fade(shown.Opacity))
	}
}

// Head draws that of a note anywhere, at any size.
func (s *Sheet) Head(ui *render.UI, n *chart.Note, centre canvas.Point, size float64, shown Shown) {
	f := &s.field
	part, share := f.headOf(n)
	colour := f.colourOf(&ui.Theme, n, shown.Foot, shown.HasFoot)
	part.Draw(ui.Canvas, centre, size*share, skin.In(colour.Fade(shown.Opacity)))
}

func (s *Sheet) drawBody(ui *render.UI, n *chart.Note, head canvas.Point, opacity float64) {
	f := &s.field
	size := f.arrow * f.columns[n.Column].art.Girth
	top := max(head.Y, s.staff.Top-size)
	tail := s.staff.Y(n.EndBeat)
	bottom := min(tail, s.staff.Bottom+size)
	tints := skin.In(ui.Ground.Mix(f.bodyColour(&ui.Theme, n.Kind), 0.85).Fade(opacity))
	if n.Kind == chart.Roll {
		spacing := size / 4
		for y := bottom - math.Mod(spacing-math.Mod(tail-bottom, spacing), spacing); y >= top; y -= spacing {
			f.skin.Roll.Draw(ui.Canvas, at(head.X, y), size, tints)
		}
		return
	}
	for _, layer := range f.skin.Hold.Layers(new([2]skin.Layer), tints) {
		ui.Band(layer.Sprite, size, at(head.X, top), max(bottom, top+1e-6), layer.Tint)
	}
}
