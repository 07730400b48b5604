package results

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"footwork/audio"
	"footwork/game/mode"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/library/scores"
	"footwork/render"
	"footwork/render/canvas"
)

// legsShown is how many songs there is room for.
func (s *tallyScreen) legsShown() int {
	if len(s.tally.Plays) > 1 && s.tally.IsCourse {
		return 4
	}
	return 7
}

func (s *tallyScreen) Draw(dc *ui.Context) {
	area, buttons := pageAndButtons(dc)
	s.drawTally(dc, area, s.song.ceremony)
	s.actions.DrawAcross(dc, buttons)
	hints := []ui.Hint{ui.Press(control.Confirm, "Choose")}
	if len(s.tally.Plays[0].Legs) > s.legsShown() {
		hints = append(hints, ui.Press(control.MoveUp, "More songs"))
	}
	dc.Hints(append(hints, ui.Press(control.Cancel, "Done"))...)
	dc.NoticeArea.H -= ui.RowHeight
}

func (s *tallyScreen) savePicture() {
	draw := func(dc *ui.Context) {
		s.drawTally(dc, dc.Page(), ceremony{age: photoAge})
		dc.HintBar()
		dc.Wordmark(canvas.Point{X: dc.Page().Right(), Y: dc.H - render.HintBarHeight/2}, 26)
	}
	name := s.tally.Plays[0].At.Local().Format(time.DateOnly) + " " + s.tally.Title
	s.song.sound.Chime(audio.ChimeShutter)
	s.song.place.Photograph(ui.Photo{Folder: s.song.prefs.Folders.Pictures(), Name: name, Draw: draw})
}

func (s *tallyScreen) drawTally(dc *ui.Context, area canvas.Rect, shown ceremony) {
	dc.Backdrop()
	if len(s.tally.Plays) > 1 && s.tally.IsCourse {
		s.drawPair(dc, area, shown)
		return
	}
	left := render.CutTriumph(&area)
	heading := left.CutTop(84, 0)
	earned := s.triumphOf(dc, shown, 0)
	layout := earned.stacked(left)
	if s.tally.IsCourse {
		earned.drawLight(&layout, heading)
	}
	dc.ShadeRight(area)
	if s.tally.IsCourse {
		dc.Title(&heading, s.tally.Title, termsOfCourse(s.tally.Plays[0]))
		earned.draw(&layout)
		s.drawCourseFigures(dc, area, shown, 0)
		return
	}
	dc.Title(&heading, s.tally.Title, "")
	s.drawSum(dc, left)
	s.drawLegs(dc, area, s.tally.Plays)
}

// triumphOf compares a course that has no end by its songs, and not by its score.
func (s *tallyScreen) triumphOf(dc *ui.Context, shown ceremony, index int) triumph {
	earned := s.song.triumphOf(dc, shown, index)
	if play := s.tally.Plays[index]; play.Songs == 0 && len(s.tally.Bests) > 0 && play.Unranked == "" {
		best := s.tally.Bests[index]
		earned.isGoodNews = play.Beats(best)
		earned.news = words.Counted(play.Passed(), "song", "songs") + " survived"
		if earned.isGoodNews {
			earned.news = "New best: " + words.Counted(play.Passed(), "song", "songs")
		}
	}
	return earned
}

func (s *tallyScreen) drawPair(dc *ui.Context, area canvas.Rect, shown ceremony) {
	heading := area.CutTop(52, 0)
	names := area.CutTop(26, 0)
	triumphs := area.CutTop(160, 6)
	drawTriumphs(dc, names, triumphs, area, s.triumphOf(dc, shown, 0), s.triumphOf(dc, shown, 1))
	dc.Title(&heading, s.tally.Title, "")
	for i, play := range s.tally.Plays {
		name := half(names, i)
		terms := termsOfCourse(play)
		dc.Shadowed(dc.Fitted(dc.Strong(18).In(dc.Player(i)).Within(name.W), terms), name.X, name.Middle().Y, terms)
		s.drawCourseFigures(dc, half(area, i), shown, i)
	}
}

func termsOfCourse(play *scores.CoursePlay) string {
	return joined(fmt.Sprint(play.Difficulty, " ", play.Meter), play.Profile, ui.DateName(play.At))
}

func (s *tallyScreen) drawCourseFigures(dc *ui.Context, area canvas.Rect, shown ceremony, index int) {
	play := s.tally.Plays[index]
	drawCounts(dc, area.CutTop(min(area.H*0.17, 64), 6), s.song.outcome.Players[index].Sheet.Counts, shown.counted())
	songs := strconv.Itoa(play.Passed())
	if play.Songs > 0 {
		songs += " / " + strconv.Itoa(play.Songs)
	}
	drawTotals(dc, area.CutTop(24, 10), []mode.Line{
		{Name: "Songs passed", Figure: songs},
		{Name: "Longest combo", Figure: strconv.Itoa(play.Summary.MaxCombo)},
		{Name: "Mean", Figure: render.Offset(play.Summary.Mean)},
	})
	const leastPlot, leastLeg = 110, 58
	if spare := area.H - leastLeg*float64(len(play.Legs)); spare > leastPlot && len(s.tally.Plots) > 0 {
		s.tally.Plots[index].Draw(dc.UI, dc.Card(area.CutBottom(min(spare, 200), 8), "").Inset(-2, -6))
	}
	s.drawLegs(dc, area, s.tally.Plays[index:index+1])
}

// drawSum is what stands for the grade where songs were each danced by itself.
func (s *tallyScreen) drawSum(dc *ui.Context, area canvas.Rect) {
	legs := s.tally.Plays[0].Legs
	steps := 0
	for i := range legs {
		steps += legs[i].Summary.Timed
	}
	area = area.Middle().Around(area.W, 380)
	dc.Spot(area.Inset(-80, -80), dc.Cyan.Fade(0.22).Light())
	line := func(height float64, colour canvas.Colour, text string) {
		middle := area.CutTop(height, 8).Middle()
		style := dc.Heading(height).In(colour).Aligned(canvas.Centre).Within(area.W)
		dc.Shadowed(dc.Fitted(style, text), middle.X, middle.Y, text)
	}
	line(190, dc.Ink, strconv.Itoa(len(legs)))
	_, noun, _ := strings.Cut(words.Counted(len(legs), "song", "songs"), " ")
	line(44, dc.Cyan, noun)
	area.CutTop(16, 0)
	line(30, dc.Soft, render.Clock(s.tally.Length)+" · "+words.Counted(steps, "step", "steps"))
	if s.tally.NewBests > 0 {
		line(34, dc.Green, words.Counted(s.tally.NewBests, "new best", "new bests"))
	}
}

// drawLegs lists the songs, with each of some players' results.
func (s *tallyScreen) drawLegs(dc *ui.Context, area canvas.Rect, plays []*scores.CoursePlay) {
	const gap, tallest = 6, 78
	legs := plays[0].Legs
	height := min((area.H+gap)/float64(min(len(legs), s.legsShown()))-gap, tallest)
	for index := s.first; index < min(len(legs), s.first+s.legsShown()); index++ {
		row := area.CutTop(height, gap).Inset(8, 0)
		leg := &legs[index]
		dc.SlabAcross(row, dc.Glass(), dc.Glass().Fade(0.7))
		dc.Slab(row.CutLeft(9, 10), dc.Lamp(leg.Summary.Lamp()))
		y := row.Middle().Y
		dc.Text(dc.Heading(20).In(dc.Quiet).Aligned(canvas.Centre), row.CutLeft(28, 8).Middle().X, y, strconv.Itoa(index+1))
		for i := len(plays) - 1; i >= 0; i-- {
			// Player 2 sits out a song in a style for one.
			if own := plays[i].Legs; len(own) == len(legs) {
				summary := &own[index].Summary
				dc.Grade(summary.Mark(), row.CutRight(58, 12).X, y, 46, 26)
				dc.Text(dc.Heading(25).Aligned(canvas.Right), row.CutRight(86, 4).Right(), y, summary.Percent())
			}
		}
		dc.Text(dc.Strong(21).Within(row.W), row.X, y-10, leg.Title)
		dc.Text(dc.Strong(15).In(dc.Difficulty(leg.Difficulty)), row.X, y+13, fmt.Sprint(leg.Difficulty, " ", leg.Meter))
	}
}
