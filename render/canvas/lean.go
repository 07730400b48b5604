package canvas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Lean is how far a leaning shape goes right for each unit that it goes up.
const Lean = 0.2

// Leaning paints a parallelogram with smooth sides, and a colour at each corner in the order of Gradient's.
// Halfway up it is as wide as r, so rectangles that lie side by side still do.
func (c *Canvas) Leaning(r Rect, colours [4]Colour) {
	reach := r.H * Lean / 2
	c.band(r.Y, r.Bottom(), [4]float64{r.X + reach, r.Right() + reach, r.X - reach, r.Right() - reach}, &colours)
}

// Bevelled paints a panel within r that is too tall to lean as a whole: its top left and bottom right corners do,
// for some height. It changes from one colour at the left to another at the right.
func (c *Canvas) Bevelled(r Rect, height float64, left, right Colour) {
	height = min(height, r.H)
	leftAt := func(y float64) float64 { return r.X + Lean*max(r.Y+height-y, 0) }
	rightAt := func(y float64) float64 { return r.Right() - Lean*max(y-r.Bottom()+height, 0) }
	levels := [...]float64{r.Y, min(r.Y+height, r.Bottom()-height), max(r.Y+height, r.Bottom()-height), r.Bottom()}
	for i, top := range levels[:3] {
		bottom := levels[i+1]
		sides := [4]float64{leftAt(top), rightAt(top), leftAt(bottom), rightAt(bottom)}
		c.band(top, bottom, sides, &[4]Colour{left, right, left, right})
	}
}

// band fills between two levels, given the x of each corner. Its sides fade out over a pixel.
func (c *Canvas) band(top, bottom float64, sides [4]float64, colours *[4]Colour) {
	knots := c.addMesh(3, 1)
	for row, y := range [2]float64{c.pixels(top), c.pixels(bottom)} {
		left, right := sides[2*row]*c.Scale, sides[2*row+1]*c.Scale
		place(&knots[4*row], left-0.5, y, &Colour{})
		place(&knots[4*row+1], left+0.5, y, &colours[2*row])
		place(&knots[4*row+2], right-0.5, y, &colours[2*row+1])
		place(&knots[4*row+3], right+0.5, y, &Colour{})
	}
}

// softDot fades from its middle to its edge.
var softDot = &Sprite{Paint: func(p Point, _ float64) Colour {
	left := Clamp(1 - math.Hypot(p.X, p.Y))
	return White.Fade(left * left)
}}

// LeaningGlow paints the shape that Leaning does, fading away over some reach beyond it. Each reach takes a
// sprite, so it is the colour that should be animated.
func (c *Canvas) LeaningGlow(r Rect, reach float64, colour Colour) {
	from := boxOf(c.areaOf(softDot, 2*reach, 2*reach))
	c.use(c.atlas.image, ebiten.FilterNearest)
	middle := Point{(from.left + from.right) / 2, (from.top + from.bottom) / 2}
	fromX := [4]float64{from.left, middle.X, middle.X, from.right}
	fromY := [4]float64{from.top, middle.Y, middle.Y, from.bottom}
	toX := [4]float64{r.X - reach, r.X, r.Right(), r.Right() + reach}
	toY := [4]float64{r.Y - reach, r.Y, r.Bottom(), r.Bottom() + reach}
	for row := range 3 {
		for column := range 3 {
			corners := box{toX[column], toY[row], toX[column+1], toY[row+1]}.corners()
			for i, p := range corners {
				corners[i] = Point{(p.X + (r.Middle().Y-p.Y)*Lean) * c.Scale, p.Y * c.Scale}
			}
			part := box{fromX[column], fromY[row], fromX[column+1], fromY[row+1]}
			c.quad(&corners, part, &[4]Colour{colour, colour, colour, colour})
		}
	}
}

// Spot paints a pool of colour that fades away towards the edge of r. It may be any size, at no cost in sprites.
func (c *Canvas) Spot(r Rect, colour Colour) {
	from := boxOf(c.areaOf(softDot, 128, 128))
	c.use(c.atlas.image, ebiten.FilterLinear)
	c.blit(box{r.X * c.Scale, r.Y * c.Scale, r.Right() * c.Scale, r.Bottom() * c.Scale}, from, colour)
}
