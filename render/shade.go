package render

import "footwork/render/canvas"

// A shade keeps art, rays and confetti away from the small words that lie in it.

// shadeGap is the room between a triumph and the shaded column beside it.
const shadeGap = 56

func (ui *UI) shade() canvas.Colour { return ui.Ground.Fade(0.7) }

// ShadeAbove shades the top of the window, and fades out below a heading.
func (ui *UI) ShadeAbove(heading canvas.Rect) {
	ui.Gradient(canvas.Rect{W: ui.W, H: heading.Bottom() + 40}, [4]canvas.Colour{0: ui.shade(), 1: ui.shade()})
}

// ShadeRight shades the window from a column on.
func (ui *UI) ShadeRight(column canvas.Rect) {
	edge := canvas.Rect{X: column.X - 2*shadeGap, W: 2 * shadeGap, H: ui.H}
	ui.Gradient(edge, [4]canvas.Colour{1: ui.shade(), 3: ui.shade()})
	ui.Fill(canvas.Rect{X: column.X, W: ui.W - column.X, H: ui.H}, ui.shade())
}

// ShadeLeft shades the window up to the end of a column.
func (ui *UI) ShadeLeft(column canvas.Rect) {
	ui.Fill(canvas.Rect{W: column.Right(), H: ui.H}, ui.shade())
	ui.Gradient(canvas.Rect{X: column.Right(), W: shadeGap, H: ui.H}, [4]canvas.Colour{0: ui.shade(), 2: ui.shade()})
}

// ShadeBelow shades the window from the top of an area down.
func (ui *UI) ShadeBelow(area canvas.Rect) {
	ui.Gradient(canvas.Rect{Y: area.Y - 24, W: ui.W, H: 32}, [4]canvas.Colour{2: ui.shade(), 3: ui.shade()})
	ui.Fill(canvas.Rect{Y: area.Y + 8, W: ui.W, H: ui.H}, ui.shade())
}

// CutTriumph takes the left-hand column of a page of results, where what was earned is celebrated.
func CutTriumph(page *canvas.Rect) canvas.Rect { return page.CutLeft(page.W*0.46-shadeGap/2, shadeGap) }
