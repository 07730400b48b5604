package dancefloor

import (
	"math"
	"time"

	"footwork/chart"
	"footwork/judge/floor"
	"footwork/render"
	"footwork/render/canvas"
)

const burstLength = 260 * time.Millisecond

// effects is how far the field has read the judge's outcomes, and what they set off.
type effects struct {
	seen   int
	bursts [12]burst
	count  int
	// missedAt has the time at which a step was last missed in each lane.
	missedAt [chart.FloorLanes]time.Duration
}

type burst struct {
	edge   edge
	colour canvas.Colour
	at     time.Duration
}

// Colour returns the colour of a floor judgment.
func Colour(theme *render.Theme, j floor.Judgment) canvas.Colour {
	return [floor.JudgmentCount]canvas.Colour{
		floor.Stylish: theme.Yellow, floor.Cool: theme.Green, floor.Good: theme.Violet, floor.Miss: theme.Red,
	}[j]
}

func (f *Field) followJudge(ui *render.UI) {
	e := &f.effects
	outcomes := f.judge.Outcomes()
	for _, o := range outcomes[e.seen:] {
		switch {
		case o.Kind != floor.Tick && o.Judgment.Hit():
			e.bursts[e.count%len(e.bursts)] = burstOf(ui, &f.chart.Floor[o.Note], o)
			e.count++
		case o.Kind == floor.Step:
			span := f.chart.Floor[o.Note].Span
			for lane := span.Lane; lane < min(span.Lane+span.Width, chart.FloorLanes); lane++ {
				e.missedAt[lane] = ui.Now
			}
		}
	}
	e.seen = len(outcomes)
}

func burstOf(ui *render.UI, n *chart.FloorNote, hit floor.Outcome) burst {
	span := n.Span
	colour := ui.Foot(n.Foot)
	switch {
	case hit.Kind == floor.Shuffle:
		span = n.Points[hit.Point].Span
	case n.Kind.IsMotion():
		span = chart.Span{Width: chart.FloorLanes}
		colour, _ = motionLook(ui, n.Kind)
	}
	return burst{across(span.Lane, span.Width, 0), colour, ui.Now}
}

func (f *Field) drawMisses(ui *render.UI) {
	for lane, at := range f.effects.missedAt {
		if light := f.Look.MissLight(ui, at); light != (canvas.Colour{}) {
			line := across(uint8(lane), 1, 0)
			f.patch(ui, line, line.moved(ahead/2), light, canvas.Colour{})
			f.patch(ui, line.moved(-0.5), line, canvas.Colour{}, light)
		}
	}
}

func (f *Field) drawBursts(ui *render.UI) {
	for _, b := range f.effects.bursts {
		left := ui.Fading(b.at, burstLength)
		if left == 0 {
			continue
		}
		spread := 0.5 * (1 - left)
		e := edge{b.edge.left - spread, b.edge.right + spread, 0}
		from, to := f.at(e.left, 0), f.at(e.right, 0)
		light := b.colour.Fade(0.7 * left).Light()
		height := 60 + 90*(1-left)
		corners := [4]canvas.Point{{X: from.X, Y: from.Y - height}, {X: to.X, Y: to.Y - height}, from, to}
		ui.Quad(corners, [4]canvas.Colour{{}, {}, light, light})
		middle := f.at(e.middle(), 0)
		ui.Spot(middle.Around(1.5*(to.X-from.X), 150), b.colour.Fade(0.8*left).Light())
		f.tile(ui, e, stepDepth*(0.6+spread), b.colour.Mix(ui.Ink, 0.6).Fade(0.7*left*left).Light(), b.colour.Fade(left*left))
		if !f.Look.Calm {
			drawSparks(ui, from, to, b.colour, left)
		}
	}
}

// drawSparks throws sparks up and out from a line. They have a share of their life left.
func drawSparks(ui *render.UI, from, to canvas.Point, colour canvas.Colour, left float64) {
	const sparks = 7
	flown := 1 - left*left
	for spark := range sparks {
		place := (float64(spark) + 0.5) / sparks
		height := 50 + 70*math.Mod(float64(spark)*0.618, 1)
		at := canvas.Point{X: from.X + (to.X-from.X)*place + 90*(place-0.5)*flown, Y: from.Y - height*flown}
		ui.Spot(at.Around(18, 18), colour.Mix(ui.Ink, 0.6).Fade(left).Light())
	}
}
