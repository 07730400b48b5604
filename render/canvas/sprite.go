package canvas

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Sprite is a square picture made by code. Paint gives its colour at p, where both coordinates
// run from -1 to 1 and a pixel is pixel wide. Several goroutines call it at once.
type Sprite struct {
	Paint func(p Point, pixel float64) Colour
}

// spriteKey is a sprite at a size in pixels. With no sprite it stands for a ring's radius and thickness.
type spriteKey struct {
	sprite       *Sprite
	across, down int32
}

func (c *Canvas) keyOf(sprite *Sprite, width, height float64) spriteKey {
	return spriteKey{sprite, int32(max(c.pixels(width), 1)), int32(max(c.pixels(height), 1))}
}

func (c *Canvas) sizeOf(key spriteKey) image.Point {
	return c.atlas.allowed(image.Pt(int(key.across), int(key.down)))
}

func (k spriteKey) colourAt(x, y int) Colour {
	across, down := float64(k.across), float64(k.down)
	return k.sprite.Paint(Point{(2*float64(x)+1)/across - 1, (2*float64(y)+1)/down - 1}, 2/across)
}

// Image paints a sprite outside any canvas, so many pixels square.
func (s *Sprite) Image(side int) *image.RGBA {
	key := spriteKey{s, int32(side), int32(side)}
	area := image.Rect(0, 0, side, side)
	return &image.RGBA{Pix: pixelsOf(area.Max, key.colourAt), Stride: 4 * side, Rect: area}
}

// Cover returns how much of a pixel lies inside an edge, given its signed distance from it.
func Cover(distance, pixel float64) float64 { return Clamp(0.5 - distance/pixel) }

// areaOf returns where a sprite is in the atlas, and paints it there if it is not.
func (c *Canvas) areaOf(sprite *Sprite, width, height float64) image.Rectangle {
	key := c.keyOf(sprite, width, height)
	area, ok := c.atlas.sprites[key]
	if !ok {
		area = c.paint(c.sizeOf(key), key.colourAt)
		c.atlas.sprites[key] = area
	}
	return area
}

// Sprite draws a sprite of a size, centred on a point and multiplied by tint.
func (c *Canvas) Sprite(sprite *Sprite, at Point, size float64, tint Colour) {
	area := c.areaOf(sprite, size, size)
	c.use(c.atlas.image, ebiten.FilterNearest)
	left, top := c.pixels(at.X-size/2), c.pixels(at.Y-size/2)
	c.blit(box{left, top, left + float64(area.Dx()), top + float64(area.Dy())}, boxOf(area), tint)
}

// Pose is a zoom and a clockwise turn, in radians.
type Pose struct {
	Zoom, Turn float64
	// Squash holds the shares of its width and height that it then loses.
	Squash Point
}

// Apply returns where a point goes, which is measured from the middle of what is posed.
func (pose Pose) Apply(p Point) Point {
	sin, cos := math.Sincos(pose.Turn)
	return pose.move(p, sin, cos)
}

func (pose Pose) move(p Point, sin, cos float64) Point {
	turned := Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
	return Point{turned.X * pose.Zoom * (1 - pose.Squash.X), turned.Y * pose.Zoom * (1 - pose.Squash.Y)}
}

// Posed is Sprite with the sprite zoomed and turned.
func (c *Canvas) Posed(sprite *Sprite, at Point, size float64, pose Pose, tint Colour) {
	area := c.areaOf(sprite, size, size)
	c.use(c.atlas.image, ebiten.FilterLinear)
	half := float64(area.Dx()) / 2
	x, y := c.pixels(at.X-size/2)+half, c.pixels(at.Y-size/2)+half
	sin, cos := math.Sincos(pose.Turn)
	corners := box{-half, -half, half, half}.corners()
	for i, p := range corners {
		p = pose.move(p, sin, cos)
		corners[i] = Point{x + p.X, y + p.Y}
	}
	c.quad(&corners, boxOf(area), &[4]Colour{tint, tint, tint, tint})
}

// Round paints a rectangle with round corners.
func (c *Canvas) Round(r Rect, radius float64, colour Colour) {
	c.rounded(r, radius, math.Inf(1), colour)
}

// Outline paints the inner edge of a rectangle with round corners.
func (c *Canvas) Outline(r Rect, radius, width float64, colour Colour) {
	c.rounded(r, radius, max(c.pixels(width), 1), colour)
}

// Disc paints a circle.
func (c *Canvas) Disc(at Point, radius float64, colour Colour) {
	r := max(c.pixels(radius), 1)
	from := c.ring(r, r)
	x, y := c.pixels(at.X), c.pixels(at.Y)
	c.blit(box{x - r, y - r, x + r + 1, y + r + 1}, from, colour)
}

// ring returns a ring whose middle row and column can be stretched into straight sides.
func (c *Canvas) ring(radius, thickness float64) box {
	key := spriteKey{across: int32(radius), down: int32(thickness)}
	area, ok := c.atlas.sprites[key]
	if !ok {
		side := 2*int(radius) + 1
		area = c.paint(image.Pt(side, side), func(x, y int) Colour {
			beyond := func(n int) float64 { return max(math.Abs(float64(n)-radius)-0.5, 0) }
			distance := math.Hypot(beyond(x), beyond(y)) - radius
			if thickness < radius {
				distance = max(distance, -distance-thickness)
			}
			return White.Fade(Cover(distance, 1))
		})
		c.atlas.sprites[key] = area
	}
	c.use(c.atlas.image, ebiten.FilterNearest)
	return boxOf(area)
}

// rounded draws the nine slices of a ring.
func (c *Canvas) rounded(r Rect, radius, thickness float64, colour Colour) {
	to := c.snap(r)
	radius = math.Floor(min(c.pixels(radius), (to.right-to.left)/2, (to.bottom-to.top)/2))
	if radius < 1 {
		c.Fill(r, colour)
		return
	}
	thickness = min(thickness, radius)
	from := c.ring(radius, thickness)
	toX := [4]float64{to.left, to.left + radius, to.right - radius, to.right}
	toY := [4]float64{to.top, to.top + radius, to.bottom - radius, to.bottom}
	slices := [3][2]float64{{0, radius}, {radius + 0.5, radius + 0.5}, {radius + 1, 2*radius + 1}}
	for row, y := range slices {
		for column, x := range slices {
			if row != 1 || column != 1 || thickness == radius {
				c.blit(box{toX[column], toY[row], toX[column+1], toY[row+1]},
					box{from.left + x[0], from.top + y[0], from.left + x[1], from.top + y[1]}, colour)
			}
		}
	}
}

// RoundedBox returns the signed distance from a box of half that width and height, whose middle is the origin.
func RoundedBox(p Point, width, height, radius float64) float64 {
	x, y := math.Abs(p.X)-width+radius, math.Abs(p.Y)-height+radius
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
}

// Polygon is a closed outline.
type Polygon []Point

// Distance returns how far p is from the outline, negative inside it.
func (outline Polygon) Distance(p Point) float64 {
	nearest := math.Inf(1)
	sign := 1.0
	a := outline[len(outline)-1]
	for _, b := range outline {
		if squared := p.SquaredDistance(a, b); squared < nearest {
			nearest = squared
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X-a.X < (b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
			sign = -sign
		}
		a = b
	}
	return sign * math.Sqrt(nearest)
}

// Star returns a star with its first tip upwards.
func Star(tips int, outer, inner float64) Polygon {
	star := make(Polygon, 2*tips)
	for i := range star {
		sin, cos := math.Sincos(float64(i) * math.Pi / float64(tips))
		radius := [2]float64{outer, inner}[i%2]
		star[i] = Point{radius * sin, -radius * cos}
	}
	return star
}
