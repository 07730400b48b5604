package canvas

import "github.com/hajimehoshi/ebiten/v2"

// Slice stretches the rows of a sprite between two heights, each from -1 to 1, over four corners
// in the order of Gradient's. Slices that share corners join into a ribbon with smooth sides.
func (c *Canvas) Slice(sprite *Sprite, size, from, to float64, corners [4]Point, tints [4]Colour) {
	rows := boxOf(c.areaOf(sprite, size, size))
	middle := (rows.top + rows.bottom) / 2
	half := (rows.bottom - rows.top) / 2
	rows.top, rows.bottom = middle+from*half, middle+to*half
	c.use(c.atlas.image, ebiten.FilterLinear)
	for i, p := range corners {
		corners[i] = Point{p.X * c.Scale, p.Y * c.Scale}
	}
	c.quad(&corners, rows, &tints)
}
