// Package canvas draws shapes, sprites and text in a few batches from one atlas.
//
// Layouts are in units, of which the window is at least 960 wide and 720 high. Everything is
// painted once at the window's real resolution and placed on whole pixels, so it stays sharp.
package canvas

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// The least size of a canvas, in units.
const (
	MinWidth  = 960
	MinHeight = 720
)

// Canvas collects triangles between Begin and End. Once its sprites and glyphs are painted, it
// does not allocate.
type Canvas struct {
	// W and H are in units.
	W, H float64
	// Scale is the number of pixels to a unit.
	Scale float64
	// Draws counts the batches of the frame so far.
	Draws int
	// Transcript, unless it is nil, has each text that can be seen added to it, on a line of its own.
	Transcript []byte

	target   *ebiten.Image
	source   *ebiten.Image
	options  ebiten.DrawTrianglesOptions
	vertices []ebiten.Vertex
	indices  []uint32

	atlas atlas
	fonts fonts
}

// New returns a canvas with the game's fonts.
func New() *Canvas {
	return &Canvas{
		fonts:   loadFonts(),
		options: ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true},
	}
}

// Begin starts a frame.
func (c *Canvas) Begin(target *ebiten.Image) {
	size := target.Bounds().Size()
	scale := min(float64(size.X)/MinWidth, float64(size.Y)/MinHeight)
	c.target = target
	c.W = float64(size.X) / scale
	c.H = float64(size.Y) / scale
	c.Draws = 0
	if scale != c.Scale {
		c.Scale = scale
		c.resetAtlas()
	}
	c.paintAhead()
}

// End draws what is left of the frame.
func (c *Canvas) End() {
	if len(c.indices) > 0 {
		c.target.DrawTriangles32(c.vertices, c.indices, c.source, &c.options)
		c.vertices = c.vertices[:0]
		c.indices = c.indices[:0]
		c.Draws++
	}
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.W, c.H} }

// use starts a new batch if the texture or filter changes. The smooth filter reads four texels a
// pixel, so it is kept for what is zoomed or turned.
func (c *Canvas) use(source *ebiten.Image, filter ebiten.Filter) {
	if source != c.source || filter != c.options.Filter {
		c.End()
		c.source = source
		c.options.Filter = filter
	}
}

// box is a rectangle in pixels.
type box struct{ left, top, right, bottom float64 }

func boxOf(r image.Rectangle) box {
	return box{float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)}
}

func (c *Canvas) pixels(units float64) float64 { return math.Floor(units*c.Scale + 0.5) }

func (c *Canvas) snap(r Rect) box {
	left, top := c.pixels(r.X), c.pixels(r.Y)
	right := max(c.pixels(r.Right()), left+math.Ceil(Clamp(r.W)))
	bottom := max(c.pixels(r.Bottom()), top+math.Ceil(Clamp(r.H)))
	return box{left, top, right, bottom}
}

// PixelSize returns how many pixels a picture needs to fill r.
func (c *Canvas) PixelSize(r Rect) image.Point {
	return image.Pt(int(c.pixels(r.W)), int(c.pixels(r.H)))
}

// corners run top left, top right, bottom left, bottom right.
func (b box) corners() [4]Point {
	return [4]Point{{b.left, b.top}, {b.right, b.top}, {b.left, b.bottom}, {b.right, b.bottom}}
}

func (c *Canvas) quad(to *[4]Point, from box, colours *[4]Colour) {
	for i, corners := 0, c.addQuad(from); i < len(corners); i++ {
		place(&corners[i], to[i].X, to[i].Y, &colours[i])
	}
}

// addQuad returns four vertices to be placed. They are filled in where they lie: literals would be
// built on the stack and copied, which stalls.
func (c *Canvas) addQuad(from box) *[4]ebiten.Vertex {
	first := uint32(len(c.vertices))
	c.vertices = slices.Grow(c.vertices, 4)[:first+4]
	c.indices = append(c.indices, first, first+1, first+2, first+1, first+3, first+2)
	v := (*[4]ebiten.Vertex)(c.vertices[first:])
	left := float32(from.left)
	top := float32(from.top)
	right := float32(from.right)
	bottom := float32(from.bottom)
	v[0].SrcX = left
	v[1].SrcX = right
	v[2].SrcX = left
	v[3].SrcX = right
	v[0].SrcY = top
	v[1].SrcY = top
	v[2].SrcY = bottom
	v[3].SrcY = bottom
	return v
}

func place(v *ebiten.Vertex, x, y float64, colour *Colour) {
	v.DstX, v.DstY = float32(x), float32(y)
	v.ColorR = colour.R
	v.ColorG = colour.G
	v.ColorB = colour.B
	v.ColorA = colour.A
}

func (c *Canvas) blit(to, from box, colour Colour) {
	if to.right > to.left && to.bottom > to.top {
		v := c.addQuad(from)
		place(&v[0], to.left, to.top, &colour)
		place(&v[1], to.right, to.top, &colour)
		place(&v[2], to.left, to.bottom, &colour)
		place(&v[3], to.right, to.bottom, &colour)
	}
}

// Fill paints a rectangle, at least one pixel thick.
func (c *Canvas) Fill(r Rect, colour Colour) {
	c.Gradient(r, [4]Colour{colour, colour, colour, colour})
}

// Gradient paints a rectangle with a colour at each corner: top left, top right, bottom left, bottom right.
func (c *Canvas) Gradient(r Rect, colours [4]Colour) {
	c.use(c.atlas.image, ebiten.FilterNearest)
	corners := c.snap(r).corners()
	c.quad(&corners, whiteTexel, &colours)
}

// Quad paints any four corners, in the order of Gradient's. Its edges are not smoothed.
func (c *Canvas) Quad(corners [4]Point, colours [4]Colour) {
	c.use(c.atlas.image, ebiten.FilterNearest)
	for i := range corners {
		corners[i] = Point{corners[i].X * c.Scale, corners[i].Y * c.Scale}
	}
	c.quad(&corners, whiteTexel, &colours)
}

// Stroke paints a straight line with smooth sides.
func (c *Canvas) Stroke(from, to Point, width float64, colour Colour) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length == 0 {
		return
	}
	band := func(a, b float64, colourA, colourB Colour) {
		x, y := (from.Y-to.Y)/length, (to.X-from.X)/length
		c.Quad([4]Point{
			{from.X + x*a, from.Y + y*a},
			{to.X + x*a, to.Y + y*a},
			{from.X + x*b, from.Y + y*b},
			{to.X + x*b, to.Y + y*b},
		},
			[4]Colour{colourA, colourA, colourB, colourB})
	}
	core := max(width/2-0.5/c.Scale, 0)
	edge := width/2 + 0.5/c.Scale
	band(-edge, -core, Colour{}, colour)
	band(-core, core, colour, colour)
	band(core, edge, colour, Colour{})
}
