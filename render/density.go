package render

import (
	"math"
	"time"

	"footwork/chart"
	"footwork/render/canvas"
	"footwork/timing"
)

// Density is a chart's steps per second through its length, as shares of the peak.
type Density struct {
	levels [96]float64
	length timing.SongTime
}

// NewDensity spreads the chart's measures over time, so that the plot's cost is fixed.
func NewDensity(c *chart.Chart, stats *chart.Stats) Density {
	d := Density{length: max(stats.Length, 1)}
	slot := func(measure int) int {
		at := c.Timing.TimeAt(c.MeasureStart(measure))
		return int(canvas.Clamp(float64(at)/float64(d.length)) * float64(len(d.levels)-1))
	}
	var measures [len(d.levels)]float64
	for measure, perSecond := range stats.Density {
		for i, end := slot(measure), slot(measure+1); i <= end; i++ {
			d.levels[i] += perSecond / max(stats.PeakDensity, 1e-9)
			measures[i]++
		}
	}
	for i := range d.levels {
		d.levels[i] /= max(measures[i], 1)
	}
	return d
}

// Towards eases d into the shape of another.
func (d *Density) Towards(target *Density, elapsed time.Duration) {
	d.length = target.length
	for i := range d.levels {
		d.levels[i] = Eased(d.levels[i], target.levels[i], elapsed)
	}
}

// X returns where a time lies in a plot.
func (d *Density) X(plot canvas.Rect, at timing.SongTime) float64 {
	return plot.X + plot.W*canvas.Clamp(float64(at)/float64(d.length))
}

// TimeAt is the inverse of X.
func (d *Density) TimeAt(plot canvas.Rect, x float64) timing.SongTime {
	return timing.SongTime(canvas.Clamp((x-plot.X)/plot.W) * float64(d.length))
}

// Draw plots d, dimming what comes before played.
func (d *Density) Draw(ui *UI, r canvas.Rect, played timing.SongTime) {
	low := ui.Ground.Mix(ui.Cyan, 0.5)
	progress := float64(played) / float64(max(d.length, 1))
	last := len(d.levels) - 1
	step := r.W / float64(last)
	const feather, top, base = 0, 1, 2
	ui.Mesh(last, base, func(i, row int) (canvas.Point, canvas.Colour) {
		at := canvas.Point{X: r.X + float64(i)*step, Y: r.Bottom() - d.levels[i]*r.H}
		opacity := 1.0
		if at.X < r.X+progress*r.W {
			opacity = 0.35
		}
		switch row {
		case feather:
			rise := math.Abs(d.levels[min(i+1, last)]-d.levels[max(i-1, 0)]) * r.H / 2
			at.Y -= (1 + rise/step) / ui.Scale
			return at, canvas.Colour{}
		case top:
			return at, low.Mix(ui.Pink, d.levels[i]).Fade(opacity)
		}
		return canvas.Point{X: at.X, Y: r.Bottom()}, low.Fade(opacity)
	})
	if progress > 0 {
		ui.Fill(canvas.Rect{X: r.X + min(progress, 1)*r.W - 1, Y: r.Y - 4, W: 2, H: r.H + 4}, ui.Yellow)
	}
}

// Frame marks a stretch of the plot in r, and returns the mark's place.
func (d *Density) Frame(ui *UI, r canvas.Rect, from, to timing.SongTime) canvas.Rect {
	window := canvas.Rect{X: d.X(r, from), Y: r.Y - 4, W: max(d.X(r, to)-d.X(r, from), 4), H: r.H + 8}
	ui.Round(window, 4, ui.Ink.Fade(0.14))
	ui.Outline(window, 4, 1.5, ui.Ink)
	return window
}
