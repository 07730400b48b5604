package results

import (
	"fmt"

	"footwork/game/feetview"
	"footwork/game/mode"
	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/canvas"
)

// drawFigures fills an area with how a player's score came about. The plot has the room that is left over.
func (s *Screen) drawFigures(dc *ui.Context, area canvas.Rect, shown ceremony, index int) {
	const leastPlot = 170
	player := &s.outcome.Players[index]
	sheet := &player.Sheet
	drawCounts(dc, area.CutTop(min(max(area.H*0.16, 56), 64), 4), sheet.Counts, shown.counted())
	byFeet := s.feet[index]
	hasParticulars := byFeet == nil && area.H > 2*leastPlot
	if !hasParticulars || sheet.DrawBreakdown != nil {
		drawTotals(dc, area.CutTop(24, 8), sheet.Totals)
	}
	if warning, colour := s.warning(&dc.Theme, player); warning != "" {
		dc.Centred(dc.Plain(16).In(colour), area.CutBottom(46, 0), warning)
	}
	if byFeet != nil {
		if byFeet.Blames() {
			s.drawSentence(dc, &area, byFeet)
		}
		byFeet.DrawPatterns(dc, &area, leastPlot+feetview.FeetHeight, shown.counted())
		if area.H > 2*feetview.FeetHeight {
			byFeet.DrawFeet(dc, area.CutBottom(feetview.FeetHeight, 6))
		}
	} else if hasParticulars {
		s.drawParticulars(dc, area.CutBottom(leastPlot, 12), sheet)
	}
	s.drawTiming(dc, area, sheet)
}

// drawSentence takes a strip from the bottom of an area. A click on it switches the view.
func (s *Screen) drawSentence(dc *ui.Context, area *canvas.Rect, byFeet *feetview.View) {
	strip := area.CutBottom(feetview.SentenceHeight, 6)
	byFeet.DrawSentence(dc, strip)
	dc.OnClick(strip, s.switchView)
}

// drawDetails is the other view of a player: every pattern, every panel and the weakest passage.
func (s *Screen) drawDetails(dc *ui.Context, area canvas.Rect, index int) {
	if s.feet[index] == nil {
		return
	}
	if len(s.outcome.Players) > 1 {
		s.drawChart(dc, area.CutTop(chartHeight, 6), index)
	}
	s.drawSentence(dc, &area, s.feet[index])
	s.drawParticulars(dc, area.CutBottom(area.H*0.29, 8), &s.outcome.Players[index].Sheet)
	s.feet[index].DrawTable(dc, area)
}

// drawParticulars draws the weakest passage and the game's own breakdown, where there are any.
func (s *Screen) drawParticulars(dc *ui.Context, area canvas.Rect, sheet *mode.Sheet) {
	if s.outcome.Weakest != nil {
		s.drawWeakest(dc, area.CutRight(area.W*0.42, 8), &sheet.Plot)
	}
	inside := dc.Card(area, "").Inset(0, -6)
	caption := inside.CutBottom(22, 2)
	style := dc.Fitted(dc.Label(15).Aligned(canvas.Centre).Within(caption.W), sheet.Caption)
	dc.Text(style, caption.Middle().X, caption.Middle().Y, sheet.Caption)
	if sheet.DrawBreakdown != nil {
		sheet.DrawBreakdown(dc, inside)
		return
	}
	step := inside.H / float64(len(sheet.Totals))
	for _, line := range sheet.Totals {
		dc.Pair(inside.CutTop(step, 0), dc.Plain(19).In(dc.Soft), line.Name, line.Figure)
	}
}

func (s *Screen) drawWeakest(dc *ui.Context, card canvas.Rect, marked *render.TimingPlot) {
	inside := dc.Card(card, "Weakest passage")
	if s.actions.Focused().Label == s.practiseLabel() {
		dc.Tint(card, dc.Cyan)
	}
	name := words.Capitalised(s.outcome.Weakest.Loop.Describe(s.outcome.Selection.Chart()))
	dc.Text(dc.Fitted(dc.Heading(26).Within(inside.W), name), inside.X, inside.CutTop(26, 2).Middle().Y, name)
	share := fmt.Sprintf("%.0f%% of the points lost", 100*s.outcome.Weakest.Share)
	dc.Text(dc.Fitted(dc.Label(16).Within(inside.W), share), inside.X, inside.CutTop(22, 4).Middle().Y, share)
	s.outcome.Density.Draw(dc.UI, inside, 0)
	s.outcome.Density.Frame(dc.UI, inside, marked.WeakFrom, marked.WeakTo)
	dc.OnClick(card, s.practiseWeakest)
}

// drawCounts gives each judgment a column. They fade in with the count.
func drawCounts(dc *ui.Context, area canvas.Rect, counts []mode.Line, counted float64) {
	for i, line := range counts {
		cell := area.Column(i, len(counts), 6)
		x := cell.Middle().X
		name := dc.Fitted(dc.Strong(15).In(line.Colour).Aligned(canvas.Centre).Within(cell.W), line.Name)
		dc.Text(name, x, cell.CutBottom(20, 0).Middle().Y, line.Name)
		figure := dc.Heading(float64(int(cell.H * 0.78))).Aligned(canvas.Centre).Within(cell.W)
		if line.Figure == "0" {
			figure.Colour = dc.Quiet.Fade(0.55)
		}
		figure.Colour = figure.Colour.Fade(0.25 + counted*float64(len(counts)) - float64(i)*0.75)
		dc.Text(dc.Fitted(figure, line.Figure), x, cell.Middle().Y, line.Figure)
	}
}

// drawTotals spreads names and their figures along one line.
func drawTotals(dc *ui.Context, area canvas.Rect, totals []mode.Line) {
	const space, leastGap = 7, 14
	widthAt := func(size float64) (width float64) {
		for _, line := range totals {
			width += dc.Width(dc.Label(size), line.Name) + space + dc.Width(dc.Strong(size), line.Figure)
		}
		return width
	}
	size := min(16, float64(int(16*(area.W-leastGap*float64(len(totals)))/widthAt(16))))
	gap := (area.W - widthAt(size)) / float64(len(totals))
	x := area.X + gap/2
	for _, line := range totals {
		x += dc.Text(dc.Label(size), x, area.Middle().Y, line.Name) + space
		x += dc.Text(dc.Strong(size), x, area.Middle().Y, line.Figure) + gap
	}
}

func (s *Screen) drawTiming(dc *ui.Context, area canvas.Rect, sheet *mode.Sheet) {
	inside := dc.Card(area, "").Inset(-2, -6)
	top := inside.CutTop(20, 2)
	summary := &sheet.Summary
	if summary.Timed > 0 {
		text := fmt.Sprintf("mean %s · spread %.1f ms", render.Offset(summary.Mean), summary.Deviation.Seconds()*1000)
		top.W -= 12 + dc.Text(dc.Strong(15).Aligned(canvas.Right), top.Right(), top.Middle().Y, text)
	}
	if s.outcome.Weakest != nil {
		text := "Weakest passage: " + s.outcome.Weakest.Loop.Describe(s.outcome.Selection.Chart())
		dc.Text(dc.Fitted(dc.Plain(15).In(dc.Red.Mix(dc.Ink, 0.4)).Within(top.W), text), top.X, top.Middle().Y, text)
	}
	sheet.Plot.Draw(dc.UI, inside)
}
