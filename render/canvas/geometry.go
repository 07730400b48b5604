package canvas

import "math"

// Colour has premultiplied alpha.
type Colour struct{ R, G, B, A float32 }

// White and Black are opaque.
var (
	White = Colour{1, 1, 1, 1}
	Black = Colour{A: 1}
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// Grey returns the opaque colour that is a share of the way from black to white.
func Grey(level float64) Colour { return Black.Mix(White, level) }

// Fade returns c with its opacity multiplied.
func (c Colour) Fade(opacity float64) Colour { return Colour{}.Mix(c, opacity) }

// Mix returns the colour that is a share of the way from c to d.
func (c Colour) Mix(d Colour, share float64) Colour {
	t := float32(Clamp(share))
	return Colour{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Over returns c laid on top of d.
func (c Colour) Over(d Colour) Colour {
	rest := 1 - c.A
	return Colour{c.R + d.R*rest, c.G + d.G*rest, c.B + d.B*rest, c.A + d.A*rest}
}

// Light returns c as light that adds to what is beneath it.
func (c Colour) Light() Colour { return Colour{c.R, c.G, c.B, 0} }

// Clamp limits x to between 0 and 1.
func Clamp(x float64) float64 {
	switch { // min and max take longer, over NaN and the sign of zero
	case x <= 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

// Point is in layout units.
type Point struct{ X, Y float64 }

// Rect is in layout units.
type Rect struct{ X, Y, W, H float64 }

// Right returns the x of r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of r's lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Middle returns r's centre.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether p is inside r.
func (r Rect) Has(p Point) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

// Inset returns r less a margin at the sides, and another above and below.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// CutTop takes a strip off the top of r, and a gap after it.
func (r *Rect) CutTop(height, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, height}
	r.Y = r.Y + height + gap
	r.H = r.H - height - gap
	return strip
}

// CutBottom takes a strip off the bottom of r, and a gap before it.
func (r *Rect) CutBottom(height, gap float64) Rect {
	r.H -= height + gap
	return Rect{r.X, r.Bottom() + gap, r.W, height}
}

// CutLeft takes a strip off the left of r, and a gap after it.
func (r *Rect) CutLeft(width, gap float64) Rect {
	strip := Rect{r.X, r.Y, width, r.H}
	r.X = r.X + width + gap
	r.W = r.W - width - gap
	return strip
}

// CutRight takes a strip off the right of r, and a gap beside it, and returns the strip.
func (r *Rect) CutRight(width, gap float64) Rect {
	strip := Rect{r.Right() - width, r.Y, width, r.H}
	r.W -= width + gap
	return strip
}

// Column returns one of count equal columns of r.
func (r Rect) Column(index, count int, gap float64) Rect {
	width := (r.W - gap*float64(count-1)) / float64(count)
	return Rect{r.X + float64(index)*(width+gap), r.Y, width, r.H}
}

// Around returns the rectangle of a size whose centre is p.
func (p Point) Around(width, height float64) Rect {
	return Rect{p.X - width/2, p.Y - height/2, width, height}
}

// SquaredDistance is that from p to the line between two points, which may be the same.
func (p Point) SquaredDistance(a, b Point) float64 {
	edge := Point{b.X - a.X, b.Y - a.Y}
	to := Point{p.X - a.X, p.Y - a.Y}
	along := Clamp((to.X*edge.X + to.Y*edge.Y) / (edge.X*edge.X + edge.Y*edge.Y + 1e-12))
	x, y := to.X-edge.X*along, to.Y-edge.Y*along
	return x*x + y*y
}

// DistanceTo is that from p to the nearest of the lines that join some points in turn.
func (p Point) DistanceTo(path []Point) float64 {
	nearest := math.Inf(1)
	for i := 1; i < len(path); i++ {
		nearest = min(nearest, p.SquaredDistance(path[i-1], path[i]))
	}
	return math.Sqrt(nearest)
}
