package dancefloor

import (
	"slices"
	"sort"
	"time"

	"footwork/chart"
	"footwork/judge/floor"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/shoes"
	"footwork/timing"
)

const (
	// stride is how long a foot is in the air before its step, and glow how long the floor is lit after it.
	stride, glow = 180 * time.Millisecond, 250 * time.Millisecond
	// nearby is how many notes are searched on each side of now.
	nearby = 64
)

// DrawDancer draws a strip of floor, on which two shoes stand where a chart has put them by now.
func DrawDancer(ui *render.UI, card canvas.Rect, c *chart.Chart, now timing.SongTime) {
	ui.Round(card, 10, ui.Glass())
	strip := Sheet{Area: card.Inset(10, 10)}
	strip.DrawLanes(ui)
	next := sort.Search(len(c.Floor), func(i int) bool { return c.Floor[i].Time > now.Add(time.Millisecond) })
	past := c.Floor[max(next-nearby, 0):next]
	coming := c.Floor[next:min(next+nearby, len(c.Floor))]
	fading := func(since timing.SongTime) float64 { return canvas.Clamp(1 - float64(now.Sub(since))/float64(glow)) }
	leap := 0.0
	if n := latest(past, func(n *chart.FloorNote) bool { return n.Span.Width == 0 }); n != nil {
		colour, _ := motionLook(ui, n.Kind)
		ui.Fill(strip.Area, colour.Fade(0.4*fading(n.Time)))
		leap = fading(n.Time) * map[chart.FloorKind]float64{chart.FloorUp: 1, chart.FloorDown: -0.6}[n.Kind]
	}
	for foot := range chart.RightFoot + 1 {
		isOwn := func(n *chart.FloorNote) bool { return n.Span.Width > 0 && n.Foot == foot }
		lane := chart.FloorLanes/2 + 2*foot.Side()
		lift := leap
		if n := latest(past, isOwn); n != nil {
			left, right := floor.SpanAt(n, c.Timing.BeatAt(now.Add(time.Millisecond)))
			_, end := n.End()
			lit := canvas.Rect{X: strip.X(left), Y: strip.Area.Y, W: strip.X(right) - strip.X(left), H: strip.Area.H}
			ui.Fill(lit, ui.Foot(foot).Fade(0.4*fading(end)))
			lane = (left + right) / 2
		}
		if i := slices.IndexFunc(coming, func(n chart.FloorNote) bool { return isOwn(&n) }); i >= 0 {
			share := canvas.Clamp(1 - float64(coming[i].Time.Sub(now))/float64(stride))
			lane += share * (across(coming[i].Span.Lane, coming[i].Span.Width, 0).middle() - lane)
			lift += 2 * share * (1 - share)
		}
		at := canvas.Point{X: strip.X(lane), Y: card.Middle().Y}
		shoes.Draw(ui, foot, at, card.H*0.6, canvas.Pose{Zoom: 1 + 0.25*lift})
	}
}

func latest(notes []chart.FloorNote, fits func(*chart.FloorNote) bool) *chart.FloorNote {
	for i := range slices.Backward(notes) {
		if fits(&notes[i]) {
			return &notes[i]
		}
	}
	return nil
}
