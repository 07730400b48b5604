package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/render/canvas"
)

// backdropSize is small, since a blur has no detail to lose.
var backdropSize = image.Pt(256, 144)

// BackdropOf blurs a song's art, and dims it until quiet text can be read on any part. It belongs off the frame loop.
func BackdropOf(art image.Image) *image.RGBA {
	small := canvas.Frame(art, canvas.Framing{Size: backdropSize})
	canvas.Blur(small, 2)
	mean := canvas.Frame(small, canvas.Framing{Size: image.Pt(1, 1)}).RGBAAt(0, 0)
	exposure := min(max(0.3/lumaOf(mean), 1), 2) // dark art is brought up
	for y := range backdropSize.Y {
		for x := range backdropSize.X {
			fromMiddle := math.Hypot(float64(x)/float64(backdropSize.X)-0.5, float64(y)/float64(backdropSize.Y)-0.35)
			small.SetRGBA(x, y, byNight(small.RGBAAt(x, y), exposure, 1-fromMiddle*fromMiddle))
		}
	}
	return small
}

func lumaOf(c color.RGBA) float64 {
	return (0.25*float64(c.R) + 0.65*float64(c.G) + 0.1*float64(c.B)) / 255
}

// byNight dims a colour towards violet, since a yellow that is only darkened turns to mud. The lighter it is,
// the more it loses. The brightness runs from 0 to 1.
func byNight(c color.RGBA, exposure, brightness float64) color.RGBA {
	gain := 0.62 * exposure / (1 + lumaOf(c)*(2*exposure-1))
	warmth := canvas.Clamp((float64(c.R) - float64(c.B)) / 255)
	tone := func(floor, channel float64) byte { return byte(min(brightness*(floor+gain*channel), 255)) }
	return color.RGBA{
		R: tone(14, float64(c.R)*(1+0.15*warmth)),
		G: tone(10, float64(c.G)*(0.86-0.3*warmth)),
		B: tone(36, float64(c.B)*0.9+45*warmth),
		A: 255,
	}
}

// Scene fills the window with what BackdropOf made, or with pools of light if art is nil.
// It swells with the menus' beat.
func (ui *UI) Scene(art *ebiten.Image, opacity float64) {
	if art == nil {
		ui.drawPools(opacity)
		return
	}
	zoom := max(ui.W/float64(backdropSize.X), ui.H/float64(backdropSize.Y)) * (1.02 + 0.008*ui.Pulse)
	whole := ui.Bounds().Middle().Around(zoom*float64(backdropSize.X), zoom*float64(backdropSize.Y))
	light := canvas.Grey(0.9 + 0.1*ui.Pulse)
	top := light.Fade(opacity)
	bottom := light.Mix(canvas.Black, 0.25).Fade(opacity)
	ui.PicturePart(art, whole, canvas.Rect{W: 1, H: 1}, [4]canvas.Colour{top, top, bottom, bottom})
}

func (ui *UI) drawPools(opacity float64) {
	light := 0.85 + 0.15*ui.Pulse
	ui.wash(func(x, y float64) canvas.Colour {
		colour := ui.Ground.Mix(ui.Glow, 1.2*light*pool((x-0.75)*0.7, y*0.8))
		return colour.Mix(ui.Pink, 0.22*light*pool(x, y-1)).Mix(ui.Cyan, 0.12*pool(x-1, y-1)).Fade(opacity)
	})
	for _, band := range [...]struct{ x, width float64 }{{0.56, 150}, {0.7, 46}, {0.76, 14}, {0.9, 240}} {
		stripe := canvas.Rect{X: band.x * ui.W, W: band.width, H: ui.H}
		ui.SlabDown(stripe, ui.Violet.Fade(0.07*light*opacity), canvas.Colour{})
	}
}
