package canvas

import "github.com/hajimehoshi/ebiten/v2"

// Picture paints an image over r, pixel for pixel if it has the size that PixelSize gives.
func (c *Canvas) Picture(picture *ebiten.Image, r Rect, colour Colour) {
	c.PicturePart(picture, r, Rect{W: 1, H: 1}, [4]Colour{colour, colour, colour, colour})
}

// PicturePart paints some of what Picture would paint over r, with a colour at each corner in the
// order of Gradient's. The part is given in shares of the picture's width and height.
func (c *Canvas) PicturePart(picture *ebiten.Image, r, part Rect, colours [4]Colour) {
	size := c.PixelSize(r)
	filter := ebiten.FilterLinear
	if picture.Bounds().Size() == size {
		filter = ebiten.FilterNearest
	}
	c.use(picture, filter)
	partOf := func(b box) box {
		width, height := b.right-b.left, b.bottom-b.top
		return box{b.left + part.X*width, b.top + part.Y*height, b.left + part.Right()*width, b.top + part.Bottom()*height}
	}
	left, top := c.pixels(r.X), c.pixels(r.Y)
	corners := partOf(box{left, top, left + float64(size.X), top + float64(size.Y)}).corners()
	c.quad(&corners, partOf(boxOf(picture.Bounds())), &colours)
}
