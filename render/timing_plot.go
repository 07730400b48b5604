package render

import (
	"time"

	"footwork/render/canvas"
	"footwork/timing"
)

const histogramBins = 61

// TimingPlot is each step's offset through a song, with the life bar's course and a histogram.
type TimingPlot struct {
	Best, Reach time.Duration // These are the top window, and the least range to show.
	Start, End  timing.SongTime
	// WeakFrom and WeakTo are the ends of a passage to shade, if they differ.
	WeakFrom, WeakTo timing.SongTime

	marks []timingMark
	life  []lifeMark
}

type timingMark struct {
	at     timing.SongTime
	offset time.Duration
	colour canvas.Colour
	missed bool
}

type lifeMark struct {
	at    timing.SongTime
	share float64
}

// Hit adds a step.
func (p *TimingPlot) Hit(at timing.SongTime, offset time.Duration, colour canvas.Colour) {
	p.marks = append(p.marks, timingMark{at, offset, colour, false})
	p.Reach = max(p.Reach, offset.Abs())
}

// Miss adds something that was missed.
func (p *TimingPlot) Miss(at timing.SongTime) {
	p.marks = append(p.marks, timingMark{at: at, missed: true})
}

// Life adds how full the life bar was.
func (p *TimingPlot) Life(at timing.SongTime, share float64) {
	p.life = append(p.life, lifeMark{at, share})
}

// Append puts another song's plot after this one's.
func (p *TimingPlot) Append(next *TimingPlot) {
	shift := p.End - next.Start
	for _, mark := range next.marks {
		mark.at += shift
		p.marks = append(p.marks, mark)
	}
	for _, mark := range next.life {
		mark.at += shift
		p.life = append(p.life, mark)
	}
	p.End = next.End + shift
	p.Best = next.Best
	p.Reach = max(p.Reach, next.Reach)
}

// Draw draws at most a few thousand marks, however long the song was.
func (p *TimingPlot) Draw(ui *UI, r canvas.Rect) {
	const mostMarks, mostLifeStrokes = 3000, 200
	if len(p.marks) == 0 {
		ui.Text(ui.Label(18).Aligned(canvas.Centre), r.Middle().X, r.Middle().Y, "No steps were judged.")
		return
	}
	labels := r.CutLeft(44, 0)
	ui.Text(ui.Label(13), labels.X, r.Y+8, "early")
	ui.Text(ui.Label(13), labels.X, r.Bottom()-8, "late")
	yOf := func(offset time.Duration) float64 { return r.Middle().Y + float64(offset)/float64(p.Reach)*(r.H/2-4) }
	ui.Fill(canvas.Rect{X: r.X, Y: yOf(-p.Best), W: r.W, H: yOf(p.Best) - yOf(-p.Best)}, ui.Cyan.Fade(0.08))
	ui.Fill(canvas.Rect{X: r.X, Y: yOf(0), W: r.W, H: 1}, ui.Quiet.Fade(0.5))
	plot := r.CutLeft(r.W*0.84, 14)
	p.drawHistogram(ui, r.Inset(0, 4), 1+len(p.marks)/(2*mostMarks))

	xOf := func(at timing.SongTime) float64 {
		return plot.X + plot.W*canvas.Clamp(float64(at-p.Start)/float64(max(p.End-p.Start, 1)))
	}
	if from, to := xOf(p.WeakFrom), xOf(p.WeakTo); from < to {
		shade := ui.Red.Fade(0.2)
		ui.Gradient(canvas.Rect{X: from, Y: plot.Y, W: to - from, H: plot.H}, [4]canvas.Colour{shade, shade})
	}
	lifeAt := func(i int) canvas.Point {
		return canvas.Point{X: xOf(p.life[i].at), Y: plot.Bottom() - plot.H*p.life[i].share}
	}
	for stride, i := 1+len(p.life)/mostLifeStrokes, 0; i+stride < len(p.life); i += stride {
		ui.Stroke(lifeAt(i), lifeAt(i+stride), 1.5, ui.Green.Fade(0.45))
	}
	for i := 0; i < len(p.marks); i += 1 + len(p.marks)/mostMarks {
		if m := &p.marks[i]; m.missed {
			ui.Fill(canvas.Rect{X: xOf(m.at) - 0.5, Y: plot.Y, W: 1, H: plot.H}, ui.Red.Fade(0.4))
		} else {
			ui.Disc(canvas.Point{X: xOf(m.at), Y: yOf(m.offset)}, 2, m.colour)
		}
	}
}

// drawHistogram lies on its side, to share the plot's axis of offsets.
func (p *TimingPlot) drawHistogram(ui *UI, r canvas.Rect, stride int) {
	var counts [histogramBins]float64
	var colours [histogramBins]canvas.Colour
	most := 1.0
	for i := 0; i < len(p.marks); i += stride {
		if m := &p.marks[i]; !m.missed {
			bin := min(int((float64(m.offset)/float64(p.Reach)+1)/2*histogramBins), histogramBins-1)
			counts[bin]++
			most = max(most, counts[bin])
			colours[bin] = colours[bin].Mix(m.colour, 1/counts[bin])
		}
	}
	ui.Fill(canvas.Rect{X: r.X - 1, Y: r.Y, W: 1, H: r.H}, ui.Line)
	for bin, count := range counts {
		bar := canvas.Rect{
			X: r.X,
			Y: r.Y + float64(bin)*r.H/histogramBins,
			W: r.W * count / most,
			H: r.H / histogramBins,
		}
		ui.Fill(bar, colours[bin])
	}
}
