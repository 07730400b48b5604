package game

import (
	"fmt"

	"footwork/game/practice"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
)

// summaryScreen ends a visit to the practice room.
type summaryScreen struct {
	page
	subtitle string
	summary  *practice.Summary
}

func describeVisit(summary *practice.Summary) string {
	return fmt.Sprintf("%s danced, %s, %s", render.AppendClock(nil, summary.Danced), counted(summary.Steps, "step", "steps"), counted(len(summary.Passes), "pass", "passes"))
}

func (s *summaryScreen) command(c input.Command) {
	if c.Action == control.Confirm || c.Action == control.Cancel {
		s.pop()
	}
}

func (s *summaryScreen) draw(ui *render.UI) {
	const mostLoops, loopHeight = 4, 38
	ui.Backdrop(0)
	area := ui.Page()
	ui.Title(&area, "Practice summary", s.subtitle)
	top := area.CutTop(116, render.Gap)
	ui.Tile(top.Column(0, 3, render.Gap), "Time danced", string(render.AppendClock(nil, s.summary.Danced)), ui.Ink)
	ui.Tile(top.Column(1, 3, render.Gap), "Steps", grouped(s.summary.Steps), ui.Ink)
	ui.Tile(top.Column(2, 3, render.Gap), "Passes", grouped(len(s.summary.Passes)), ui.Ink)
	loops := s.summary.Loops[max(len(s.summary.Loops)-mostLoops, 0):]
	inside := ui.Card(area.CutBottom(56+loopHeight*float64(len(loops)), render.Gap), "From your first pass to your last")
	for _, loop := range loops {
		row, colour := inside.CutTop(loopHeight, 0), ui.Ink
		if loop.Last.Rate > loop.First.Rate && loop.Last.Percent >= practice.PoorPercent || loop.Last.Rate == loop.First.Rate && loop.Last.Percent > loop.First.Percent {
			colour = ui.Green
		}
		width := ui.Text(ui.Strong(22).In(colour).Aligned(canvas.Right), row.Right(), row.Middle().Y, loop.Change())
		ui.Text(ui.Plain(20).Within(row.W-width-render.Gap), row.X, row.Middle().Y, capitalised(loop.Name)+" · "+counted(loop.Passes, "pass", "passes"))
	}
	s.drawPasses(ui, ui.Card(area, "Each pass, with its rate"))
	s.drawHints(hint{control.Confirm, "Done"})
}

func (s *summaryScreen) drawPasses(ui *render.UI, area canvas.Rect) {
	const narrowest, fewestSlots = 58, 8
	passes := s.summary.Passes[max(len(s.summary.Passes)-int(area.W/narrowest), 0):]
	slots := max(len(passes), fewestSlots)
	for i := range slots {
		slot := area.Column(i, slots, 10)
		rate := slot.CutBottom(22, 4).Middle()
		if ui.Round(slot, 8, ui.Line.Fade(0.25)); i >= len(passes) {
			continue
		}
		share, colour := passBar(ui, passes[i])
		bar := slot.CutBottom(max((slot.H-28)*share*(1-ui.Fading(s.changedAt, render.FadeLength)), 6), 0)
		ui.Round(bar, 8, colour)
		ui.Text(ui.Strong(15).Aligned(canvas.Centre), rate.X, bar.Y-14, fmt.Sprintf("%.1f", passes[i].Percent))
		ui.Text(ui.Label(15).Aligned(canvas.Centre), rate.X, rate.Y, rateName(passes[i].Rate))
	}
}

// passBar squares the score, which spreads the high ones that practice is about.
func passBar(ui *render.UI, pass practice.Pass) (share float64, colour canvas.Colour) {
	if colour = ui.Violet; pass.Percent >= practice.CleanPercent {
		colour = ui.Green
	}
	return pass.Percent * pass.Percent / 1e4, colour
}
