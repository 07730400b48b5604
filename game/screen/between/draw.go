package between

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"footwork/chart"
	"footwork/game/sequence"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/library"
	"footwork/render"
	"footwork/render/canvas"
)

// Draw implements [ui.Screen].
func (s *Screen) Draw(dc *ui.Context) {
	dc.Backdrop()
	if s.next.Entry == nil || s.loading == nil {
		return
	}
	area := dc.Page()
	dc.Title(&area, s.sequence.Title, "")
	s.drawCountdown(dc, area.CutBottom(56, render.Gap))
	if count := len(s.results); count > 0 && s.results[count-1].Ending == sequence.Danced {
		drawLast(dc, area.CutTop(84, 0).Inset(12, 0), &s.results[count-1])
	}
	if s.next.Line != "" {
		line := area.CutBottom(56, 0)
		style := dc.Strong(30).In(dc.Yellow).Aligned(canvas.Centre).Within(line.W)
		dc.Shadowed(dc.Fitted(style, s.next.Line), line.Middle().X, line.Middle().Y, s.next.Line)
	}
	s.drawNext(dc, area.Middle().Around(min(area.W, 1000), min(area.H-40, 270)))
	if s.menuTitle != "" {
		s.menu.DrawOverSong(dc, s.menuSince, s.menuTitle, "Next is "+s.title(dc)+".")
		return
	}
	dc.Hints(ui.Press(control.Confirm, "Start now"), ui.Press(control.Cancel, "Pause"))
}

func (s *Screen) title(dc *ui.Context) string {
	return dc.Legible(s.next.Entry.Title, s.next.Entry.TitleTranslit)
}

// drawLast shows how the song before went, for each player.
func drawLast(dc *ui.Context, area canvas.Rect, last *sequence.Result) {
	dc.SlabAcross(area, dc.Glass(), dc.Glass().Fade(0.7))
	area = area.Inset(26, 0)
	y := area.Middle().Y
	for i := len(last.Players) - 1; i >= 0; i-- {
		summary := &last.Players[i].Summary
		cell := area.CutRight(270, 16)
		mark := cell.CutLeft(84, 8)
		dc.Grade(summary.Mark(), mark.X, y, mark.W, 44)
		dc.Text(dc.Heading(36).Within(cell.W), cell.X, y-11, summary.Percent()+"%")
		news, colour := newsOf(dc, last, i)
		dc.Text(dc.Fitted(dc.Strong(17).In(colour).Within(cell.W), news), cell.X, y+22, news)
	}
	entry := last.Song.Entry
	dc.Text(dc.Label(16), area.X, y-18, "Just danced")
	dc.Text(dc.Heading(28).Within(area.W), area.X, y+11, dc.Legible(entry.Title, entry.TitleTranslit))
}

func newsOf(dc *ui.Context, last *sequence.Result, player int) (string, canvas.Colour) {
	summary := &last.Players[player].Summary
	saved := last.Outcome.Players[player].Saved
	switch {
	case summary.Failed:
		return "Failed", dc.Red
	case summary.FullCombo:
		return summary.ComboName(), dc.Lamp(summary.Lamp())
	case saved != nil && saved.Best != nil && saved.Play.Beats(saved.Best):
		return "New best", dc.Green
	default:
		return "Passed", dc.Soft
	}
}

func (s *Screen) drawNext(dc *ui.Context, area canvas.Rect) {
	entry := s.next.Entry
	arrived := render.EaseOut(dc.Rising(s.shownAt, render.FadeLength))
	area.X += 60 * (1 - arrived)
	jacket := area.CutLeft(area.H, 40)
	dc.Spot(jacket.Inset(-90, -90), dc.Cyan.Fade(0.25).Light())
	dc.SmallCover(jacket, s.title(dc), 1)
	dc.SongPicture(ui.Picture{Song: entry, Name: s.loading.thumbnail, Use: ui.AsThumbnail}, jacket, canvas.White)

	area = area.Middle().Around(area.W, 220)
	place := cmp.Or(s.next.Place, "Next")
	dc.Shadowed(dc.Heading(26).In(dc.Orange).Within(area.W), area.X, area.CutTop(36, 0).Middle().Y, place)
	dc.Shadowed(dc.Fitted(dc.Heading(68).Within(area.W), s.title(dc)), area.X, area.CutTop(84, 0).Middle().Y, s.title(dc))
	about := render.Tempo(entry.LowBPM, entry.HighBPM)
	if artist := dc.Legible(entry.Artist, entry.ArtistTranslit); artist != "" {
		about = artist + " · " + about
	}
	dc.Shadowed(dc.Plain(23).In(dc.Soft).Within(area.W), area.X, area.CutTop(34, 16).Middle().Y, about)
	for i, c := range s.next.Charts {
		name := chartName(c)
		if len(s.next.Charts) > 1 {
			name = fmt.Sprintf("P%d %s", i+1, name)
		}
		style := dc.Heading(28).In(dc.Ground).Aligned(canvas.Centre)
		tag := area.CutLeft(dc.Width(style, name)+44, 16)
		dc.Slab(tag, dc.Difficulty(c.Difficulty))
		dc.Text(style, tag.Middle().X, tag.Middle().Y, name)
	}
}

func chartName(c library.ChartEntry) string {
	return ui.ChartName(&chart.Chart{Style: c.Style, Difficulty: c.Difficulty, Meter: c.Meter, Credit: c.Credit})
}

func (s *Screen) drawCountdown(dc *ui.Context, area canvas.Rect) {
	left := max(s.rest()-s.rested, 0)
	text := "Starts in " + strconv.Itoa(int(math.Ceil(left.Seconds())))
	if left == 0 {
		text = "Loading"
	}
	style := dc.Heading(34).In(dc.Cyan)
	style.Tabular = true
	dc.Shadowed(style, area.CutLeft(220, 0).X+12, area.Middle().Y, text)
	dc.Bar(area.Inset(12, 22), float64(left)/float64(s.rest()), dc.Cyan)
}
