package canvas

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
)

// Framing says how a picture is fitted to a place.
type Framing struct {
	Size   image.Point
	Radius int
	Fit    Fit
}

// Fit says what is done with a picture of another shape than its place.
type Fit uint8

// The fits.
const (
	Cropped Fit = iota
	// Inside shows it whole, with nothing round it.
	Inside
	// OverBlur shows it whole, over a dim blur of itself.
	OverBlur
)

// Place returns the part of the frame that a picture of some size fills.
func (f Framing) Place(picture image.Point) image.Rectangle {
	frame := image.Rectangle{Max: f.Size}
	whole, filling := f.zooms(picture)
	if f.Fit == Cropped || f.Fit == OverBlur && whole >= 0.92*filling {
		return frame
	}
	return centred(frame, float64(picture.X)*whole, float64(picture.Y)*whole)
}

// zooms returns the most at which a picture is seen whole, and the least at which it fills the frame.
func (f Framing) zooms(picture image.Point) (whole, filling float64) {
	wide := float64(f.Size.X) / float64(picture.X)
	tall := float64(f.Size.Y) / float64(picture.Y)
	return min(wide, tall), max(wide, tall)
}

// Frame scales a picture and rounds its corners. It is slow and needs no canvas, so it belongs off
// the frame loop.
func Frame(picture image.Image, f Framing) *image.RGBA {
	framed := image.NewRGBA(image.Rectangle{Max: f.Size})
	full := picture.Bounds()
	_, filling := f.zooms(full.Size())
	kept := centred(full, float64(f.Size.X)/filling, float64(f.Size.Y)/filling)
	place := f.Place(full.Size())
	switch {
	case f.Fit == Inside:
		scale(framed, place, picture, full)
	case place != framed.Rect:
		blur := image.NewRGBA(image.Rect(0, 0, 12, 4))
		scale(blur, blur.Rect, picture, kept)
		draw.Draw(blur, blur.Rect, image.NewUniform(color.RGBA{A: 150}), image.Point{}, draw.Over)
		scale(framed, framed.Rect, blur, blur.Rect)
		scale(framed, place, picture, full)
	default:
		scale(framed, place, picture, kept)
	}
	f.RoundCorners(framed)
	return framed
}

func centred(within image.Rectangle, width, height float64) image.Rectangle {
	size := image.Pt(max(int(width+0.5), 1), max(int(height+0.5), 1))
	return image.Rectangle{Max: size}.Add(within.Min).Add(within.Size().Sub(size).Div(2))
}

func scale(dst *image.RGBA, to image.Rectangle, src image.Image, from image.Rectangle) {
	scaler := draw.Interpolator(draw.BiLinear)
	if to.Dx()*10 > from.Dx()*6 { // four source pixels are then enough for each of ours
		scaler = draw.ApproxBiLinear
	}
	scaler.Scale(dst, to, src, from, draw.Over, nil)
}

// RoundCorners fades the frame's corners out of a picture whose bounds are its place in the frame.
func (f Framing) RoundCorners(picture *image.RGBA) {
	radius := min(f.Radius, f.Size.X/2, f.Size.Y/2)
	for y := range radius {
		for x := range radius {
			cover := Cover(math.Hypot(float64(radius-x)-0.5, float64(radius-y)-0.5)-float64(radius), 1)
			right := f.Size.X - 1 - x
			bottom := f.Size.Y - 1 - y
			for _, p := range [...]image.Point{{x, y}, {right, y}, {x, bottom}, {right, bottom}} {
				c := picture.RGBAAt(p.X, p.Y)
				fade := func(channel byte) byte { return byte(float64(channel) * cover) }
				picture.SetRGBA(p.X, p.Y, color.RGBA{fade(c.R), fade(c.G), fade(c.B), fade(c.A)})
			}
		}
	}
}
