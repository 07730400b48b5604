package render

import (
	"image/color"
	"math"

	"footwork/chart"
	"footwork/render/canvas"
	"footwork/timing"
)

// Ambient is the background of a song with no art: two pools of light, and a field of dots through
// which a ripple runs outwards in each bar. The middle, where the notes are, stays dark and bare.
type Ambient struct {
	Colours  chart.Colours
	Beat     timing.Beat
	Tempo    timing.BPM
	Strength float64 // It runs from 0, the bare ground, to 1.
	Still    bool
}

// Draw fills the window.
func (a Ambient) Draw(ui *UI) {
	beat := 0.0
	pulse := 0.5
	if !a.Still {
		beat = Unhurried(a.Beat, a.Tempo)
		pulse = Pulse(beat)
	}
	back := hueOr(a.Colours.Back, canvas.Hex(0x6A4DFF))
	fore := hueOr(a.Colours.Fore, ui.Cyan)
	accent := hueOr(a.Colours.Accent, ui.Pink)
	light := a.Strength * (0.88 + 0.12*pulse)
	sway := 0.16 * math.Sin(beat*math.Pi/16)
	ui.wash(func(x, y float64) canvas.Colour {
		return ui.Ground.Mix(back, 0.46*light*pool(x-0.98, y-0.1-sway)).Mix(accent, 0.26*light*pool(x, y-0.95+sway))
	})
	a.drawDots(ui, beat, accent, fore)
}

// hueOr returns an author's colour at full brightness, as only its hue is wanted.
func hueOr(c color.RGBA, usual canvas.Colour) canvas.Colour {
	peak := float32(max(c.R, c.G, c.B))
	if peak == 0 {
		return usual
	}
	return canvas.Colour{R: float32(c.R) / peak, G: float32(c.G) / peak, B: float32(c.B) / peak, A: 1}
}

// pool is how much of a light reaches an offset from it, in shares of the window.
func pool(x, y float64) float64 {
	spread := 1 + 5*x*x + 1.7*y*y
	return 1 / (spread * spread * spread)
}

// wash fills the window with one layer of smooth colour, given at shares of its width and height.
func (ui *UI) wash(colourAt func(x, y float64) canvas.Colour) {
	const columns, rows = 12, 7
	ui.Mesh(columns, rows, func(column, row int) (canvas.Point, canvas.Colour) {
		x, y := float64(column)/columns, float64(row)/rows
		return canvas.Point{X: x * ui.W, Y: y * ui.H}, colourAt(x, y)
	})
}

func (a Ambient) drawDots(ui *UI, beat float64, left, right canvas.Colour) {
	const rows, bareShare = 12, 0.46
	middle := ui.Bounds().Middle()
	pitch := ui.H / rows
	for row := range rows {
		y := (float64(row) + 0.5) * pitch
		for x := middle.X - pitch*(0.4+0.5*float64(row%2)); x > middle.X*bareShare; x -= pitch {
			outward := (x/middle.X - bareShare) / (1 - bareShare)
			crest := 0.35
			if !a.Still {
				distance := math.Sqrt(x*x+(y-middle.Y)*(y-middle.Y)) / ui.H
				crest = Pulse(beat/chart.BeatsPerMeasure - distance + 0.35)
			}
			radius := 1.5 + 2.5*outward
			opacity := a.Strength * outward * (0.1 + 0.4*crest)
			ui.Disc(canvas.Point{X: middle.X - x, Y: y}, radius, left.Fade(opacity))
			ui.Disc(canvas.Point{X: middle.X + x, Y: y}, radius, right.Fade(opacity))
		}
	}
}
