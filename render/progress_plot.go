package render

import (
	"strconv"

	"footwork/render/canvas"
)

// Progress draws scores from 0 to 100 in the order in which they were made, marking one of them.
func (ui *UI) Progress(r canvas.Rect, percents []float64, marked int) {
	low := 100.0
	for _, percent := range percents {
		low = min(low, float64(int(percent/5)*5))
	}
	low = min(low, 95)
	labels := r.CutLeft(44, 0)
	for i := range 3 {
		y := r.Y + 8 + (r.H-16)*float64(i)/2
		ui.Fill(canvas.Rect{X: r.X, Y: y, W: r.W, H: 1}, ui.Line)
		ui.Text(ui.Label(13), labels.X, y, strconv.FormatFloat(100-(100-low)*float64(i)/2, 'f', -1, 64)+"%")
	}
	r = r.Inset(12, 8)
	at := func(i int) canvas.Point {
		return canvas.Point{
			X: r.X + r.W*(float64(i)+0.5)/float64(len(percents)),
			Y: r.Y + r.H*(100-percents[i])/(100-low),
		}
	}
	for i := range percents {
		ui.Stroke(at(max(i-1, 0)), at(i), 2, ui.Cyan.Fade(0.6))
		ui.Disc(at(i), 3, ui.Cyan)
	}
	if marked >= 0 {
		ui.Disc(at(marked), 7, ui.Yellow)
	}
}
