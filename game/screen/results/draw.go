package results

import (
	"time"

	"footwork/game/ui"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
)

const (
	songHeight  = 68
	chartHeight = 42
	// photoAge is when a photo is taken to be: the ceremony is over, and the confetti hangs in the air.
	photoAge = ceremonyEnd + 300*time.Millisecond
)

// Draw implements [ui.Screen].
func (s *Screen) Draw(dc *ui.Context) {
	area, buttons := pageAndButtons(dc)
	s.drawResults(dc, area, s.ceremony, s.showsFeet)
	s.actions.DrawAcross(dc, buttons)
	s.drawHints(dc)
	dc.NoticeArea.H -= ui.RowHeight
	if s.ceremony.underWay() {
		dc.OnClick(dc.Bounds(), s.skip)
	}
}

func pageAndButtons(dc *ui.Context) (page, buttons canvas.Rect) {
	page = dc.Page()
	buttons = page.CutBottom(ui.RowHeight-4, 10).Inset(4, 0)
	buttons.Y += 4
	return page, buttons
}

// drawPhoto has the game's name in place of the buttons and hints.
func (s *Screen) drawPhoto(dc *ui.Context) {
	s.drawResults(dc, dc.Page(), ceremony{age: photoAge}, false)
	dc.HintBar()
	dc.Wordmark(canvas.Point{X: dc.Page().Right(), Y: dc.H - render.HintBarHeight/2}, 26)
}

func (s *Screen) drawResults(dc *ui.Context, area canvas.Rect, shown ceremony, details bool) {
	dc.Backdrop()
	switch {
	case details:
		s.drawSong(dc, area.CutTop(songHeight-12, 10))
		for i := range s.outcome.Players {
			s.drawDetails(dc, area.Column(i, len(s.outcome.Players), 2*render.Gap), i)
		}
	case len(s.outcome.Players) == 1:
		s.drawAlone(dc, area, shown)
	default:
		s.drawPair(dc, area, shown)
	}
}

func (s *Screen) drawAlone(dc *ui.Context, area canvas.Rect, shown ceremony) {
	left := render.CutTriumph(&area)
	song := left.CutTop(songHeight, 10)
	chart := left.CutTop(chartHeight, 4)
	earned := s.triumphOf(dc, shown, 0)
	layout := earned.stacked(left)
	earned.drawLight(&layout, canvas.Rect{W: song.X + 380, H: chart.Bottom()})

	dc.ShadeAbove(chart)
	dc.ShadeRight(area)
	s.drawSong(dc, song)
	s.drawChart(dc, chart, 0)
	earned.draw(&layout)
	s.drawFigures(dc, area, shown, 0)
}

func (s *Screen) drawPair(dc *ui.Context, area canvas.Rect, shown ceremony) {
	const triumphHeight = 196
	song := area.CutTop(songHeight-16, 8)
	charts := area.CutTop(chartHeight, 4)
	triumphs := area.CutTop(triumphHeight, 6)
	drawTriumphs(dc, charts, triumphs, area, s.triumphOf(dc, shown, 0), s.triumphOf(dc, shown, 1))
	s.drawSong(dc, song)
	for i := range s.outcome.Players {
		s.drawChart(dc, half(charts, i), i)
		s.drawFigures(dc, half(area, i), shown, i)
	}
}

// half returns one of two players' share of an area.
func half(area canvas.Rect, player int) canvas.Rect { return area.Column(player, 2, 3*render.Gap) }

// drawTriumphs draws what two players earned side by side, and shades the names above and the figures below.
func drawTriumphs(dc *ui.Context, names, area, figures canvas.Rect, pair ...triumph) {
	var layouts [2]triumphLayout
	for i, earned := range pair {
		layouts[i] = earned.sideBySide(half(area, i))
		earned.drawLight(&layouts[i], names)
	}
	dc.ShadeAbove(names)
	dc.ShadeBelow(figures)
	for i, earned := range pair {
		earned.draw(&layouts[i])
	}
}

func (s *Screen) drawHints(dc *ui.Context) {
	hints := []ui.Hint{ui.Press(control.Confirm, "Choose")}
	switch {
	case s.showsFeet:
		hints = append(hints, ui.Press(control.MoveUp, "Score"))
	case s.hasFeet():
		hints = append(hints, ui.Press(control.MoveUp, "Feet and patterns"))
	}
	hints = append(hints, ui.Press(control.Picture, "Save picture"))
	if len(s.drillItems()) > 0 {
		hints = append(hints, ui.Press(control.Drill, "Drill"))
	}
	dc.Hints(append(hints, ui.Press(control.Cancel, "Done"))...)
	dc.Wordmark(canvas.Point{X: dc.Page().Right(), Y: dc.H - render.HintBarHeight/2}, 20)
}
