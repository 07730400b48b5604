package canvas

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/internal/cores"
)

// whiteTexel lies inside a white square that is the first thing in the atlas.
var whiteTexel = box{2.5, 2.5, 2.5, 2.5}

// atlas packs painted things on shelves. When it is full it is emptied, and what is still in use
// is painted again.
type atlas struct {
	image   *ebiten.Image
	side    int
	shelves []shelf
	sprites map[spriteKey]image.Rectangle
	glyphs  map[glyphKey]glyph
	ahead   ahead
	// edition counts the times that it has been emptied.
	edition int
}

type shelf struct{ top, height, used int }

func (c *Canvas) resetAtlas() {
	c.End()
	a := &c.atlas
	side := 2048
	if c.Scale > 1.6 {
		side = 4096
	}
	if a.side == side {
		a.image.Clear()
	} else {
		if a.image != nil {
			a.image.Deallocate()
		}
		a.image = ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
		a.side = side
	}
	a.edition++
	a.shelves = a.shelves[:0]
	a.sprites = map[spriteKey]image.Rectangle{}
	a.glyphs = map[glyphKey]glyph{}
	a.ahead = ahead{ordered: map[spriteKey]bool{}}
	c.paint(image.Pt(4, 4), func(int, int) Colour { return White })
}

// Edition changes when all that has been painted is forgotten, so that what was prepared must be prepared again.
func (c *Canvas) Edition() int { return c.atlas.edition }

func (a *atlas) has(key spriteKey) bool {
	_, ok := a.sprites[key]
	return ok
}

// allowed cuts a size down to what is sure to fit.
func (a *atlas) allowed(size image.Point) image.Point {
	return image.Pt(min(size.X, a.side/2), min(size.Y, a.side/2))
}

func (c *Canvas) paint(size image.Point, colourAt func(x, y int) Colour) image.Rectangle {
	size = c.atlas.allowed(size)
	return c.store(size, pixelsOf(size, colourAt))
}

// store adds a picture to the atlas, with a clear pixel round it for the smooth filter to read.
func (c *Canvas) store(size image.Point, pixels []byte) image.Rectangle {
	at, ok := c.atlas.reserve(size.X+2, size.Y+2)
	if !ok {
		c.resetAtlas()
		at, _ = c.atlas.reserve(size.X+2, size.Y+2)
	}
	area := image.Rectangle{Max: size}.Add(at).Add(image.Pt(1, 1))
	if !area.Empty() {
		c.atlas.image.SubImage(area).(*ebiten.Image).WritePixels(pixels)
	}
	return area
}

// pixelsOf shares the rows of a large sprite among the cores, since a frame may be waiting for it.
func pixelsOf(size image.Point, colourAt func(x, y int) Colour) []byte {
	const worthACore = 2000 // pixels
	pixels := make([]byte, 4*size.X*size.Y)
	painters := min(1+size.X*size.Y/worthACore, cores.Count())
	var taken atomic.Int64
	paintRows := func() {
		for y := int(taken.Add(1)) - 1; y < size.Y; y = int(taken.Add(1)) - 1 {
			for x := range size.X {
				p := colourAt(x, y)
				*(*[4]byte)(pixels[4*(y*size.X+x):]) = [4]byte{
					byte(p.R*255 + 0.5),
					byte(p.G*255 + 0.5),
					byte(p.B*255 + 0.5),
					byte(p.A*255 + 0.5),
				}
			}
		}
	}
	var others sync.WaitGroup
	for range painters - 1 {
		others.Go(paintRows)
	}
	paintRows()
	others.Wait()
	return pixels
}

func (a *atlas) reserve(width, height int) (image.Point, bool) {
	height = (height + 7) &^ 7
	top := 0
	for i := range a.shelves {
		s := &a.shelves[i]
		if s.height == height && s.used+width <= a.side {
			s.used += width
			return image.Pt(s.used-width, s.top), true
		}
		top = s.top + s.height
	}
	a.shelves = append(a.shelves, shelf{top, height, width})
	return image.Pt(0, top), top+height <= a.side
}
