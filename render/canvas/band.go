package canvas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Band stretches a sprite's middle row from a point straight down or up to a height, and ends it with the sprite's
// lower half.
func (c *Canvas) Band(sprite *Sprite, size float64, from Point, toY float64, tint Colour) {
	tail := boxOf(c.areaOf(sprite, size, size))
	c.use(c.atlas.image, ebiten.FilterNearest)
	length := math.Ceil((tail.bottom - tail.top) / 2)
	tail.top = tail.bottom - length
	middle := box{tail.left, tail.top + 0.5, tail.right, tail.top + 0.5}
	left := c.pixels(from.X - size/2)
	right := left + tail.right - tail.left
	start, end := c.pixels(from.Y), c.pixels(toY)
	c.blit(box{left, min(start, end), right, max(start, end)}, middle, tint)
	if toY < from.Y {
		tail.top, tail.bottom = tail.bottom, tail.top
		end -= length
	}
	c.blit(box{left, end, right, end + length}, tail, tint)
}

// Oblong draws a sprite over r, grown by a share of its size. Both its coordinates still run from -1 to 1.
func (c *Canvas) Oblong(sprite *Sprite, r Rect, grow float64, tint Colour) {
	area := c.areaOf(sprite, r.W, r.H)
	filter := ebiten.FilterNearest
	if grow != 0 {
		filter = ebiten.FilterLinear
	}
	c.use(c.atlas.image, filter)
	left, top := c.pixels(r.X), c.pixels(r.Y)
	width, height := float64(area.Dx()), float64(area.Dy())
	x, y := grow*width/2, grow*height/2
	c.blit(box{left - x, top - y, left + width + x, top + height + y}, boxOf(area), tint)
}
