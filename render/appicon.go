package render

import (
	"image"
	"math"

	"footwork/render/canvas"
)

// AppIcon is a pad with a panel for each arrow, side pixels square.
func AppIcon(side int) image.Image {
	const halfGrid = 32 // The shapes are laid out on twice this many units.
	theme := NewTheme(false)
	sprite := canvas.Sprite{Paint: func(p canvas.Point, pixel float64) canvas.Colour {
		square := func(x, y, half, radius float64) float64 {
			return canvas.Cover(canvas.RoundedBox(canvas.Point{X: x, Y: y}, half, half, radius), pixel*halfGrid)
		}
		x, y := p.X*halfGrid, p.Y*halfGrid
		colour := theme.Panel.Fade(square(x, y, halfGrid, 12))
		colour = theme.Orange.Fade(square(x+18, y, 8.5, 3)).Over(colour)
		colour = theme.Cyan.Fade(square(x-18, y, 8.5, 3)).Over(colour)
		return theme.Pink.Fade(square(x, math.Abs(y)-18, 8.5, 3)).Over(colour)
	}}
	return sprite.Image(side)
}
