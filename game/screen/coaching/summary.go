package coaching

import (
	"strconv"
	"time"

	"footwork/audio"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/library/coach"
	"footwork/library/coach/workout"
	"footwork/library/scores"
	"footwork/render"
	"footwork/render/canvas"
)

const (
	// countLength is how long the figures take to count up. Until then a pad's presses are the end of the dance.
	countLength = 1200 * time.Millisecond
	songsShown  = 6
)

// summary is the end of a workout.
type summary struct {
	place    *ui.Place
	services Services
	totals   scores.Workout
	profile  string
	// before and after are the player's skill.
	before *coach.Skill
	after  songs.Advice[coach.Skill]
	// danced and turns have the same songs.
	danced []sequence.Result
	turns  []workout.Turn

	age time.Duration
	// firstShown is the song at the top of the list.
	firstShown int
}

func newSummary(place *ui.Place, r *run, results []sequence.Result) *summary {
	s := &summary{place: place, services: r.services, totals: r.totals, profile: r.profile}
	s.before = r.plan.Skill
	for i, result := range results {
		if result.Ending == sequence.Danced {
			s.danced = append(s.danced, result)
			s.turns = append(s.turns, r.turns[i])
		}
	}
	return s
}

func (s *summary) Name() string  { return "workout over" }
func (s *summary) Keys() ui.Keys { return ui.Keys{} }

func (s *summary) Art() ui.Art {
	last := &s.danced[len(s.danced)-1].Outcome.Selection
	return ui.Art{Entry: last.Entry, Song: last.Song}
}

func (s *summary) Activity() ui.Activity {
	if s.age < countLength+render.ConfettiLength {
		return ui.Animated
	}
	return ui.Still
}

func (s *summary) Update(frame *ui.Frame) bool {
	s.after.Refresh(s.place.Tasks, s.services.asker(), (*coach.Skill).OnlyToPredict)
	s.advance(s.age + frame.Elapsed)
	return false
}

func (s *summary) advance(to time.Duration) {
	if s.age < countLength && to >= countLength && s.totals.Whole {
		s.services.Stage.Sound.Chime(audio.ChimeTopGrade)
	}
	s.age = to
}

func (s *summary) Command(c input.Command) {
	_, down := ui.Direction(c.Action)
	switch {
	case s.age < countLength && c.Kind == input.Pad:
	case s.age < countLength:
		s.advance(countLength)
	case c.Action == control.Confirm || c.Action == control.Cancel:
		s.place.Close()
	default:
		s.firstShown = max(min(s.firstShown+down, len(s.danced)-songsShown), 0)
	}
}

func (s *summary) Draw(dc *ui.Context) {
	dc.Backdrop()
	area := dc.Page()
	left := render.CutTriumph(&area)
	dc.NoticeArea = left // On the right they would cover the songs.
	counted := render.EaseOut(canvas.Clamp(float64(s.age) / float64(countLength)))
	s.drawTriumph(dc, left, counted)

	dc.ShadeRight(area)
	countedUp := func(total int) string { return words.Grouped(int(float64(total) * counted)) }
	drawTotals(dc, area.CutTop(totalsHeight, render.Gap),
		countedUp(s.totals.Songs), countedUp(s.totals.Steps), "~"+countedUp(s.totals.Calories))
	s.drawSongs(dc, area.CutBottom(float64(min(len(s.danced), songsShown))*songHeight, render.Gap))
	drawTurns(dc, dc.Card(area, "Each song's estimated level"), s.turns, counted)

	hints := []ui.Hint{ui.Press(control.Confirm, "Done")}
	if len(s.danced) > songsShown {
		hints = append(hints, ui.Press(control.MoveDown, "More songs"))
	}
	dc.Hints(hints...)
	dc.Wordmark(canvas.Point{X: dc.Page().Right(), Y: dc.H - render.HintBarHeight/2}, 20)
}

func (s *summary) drawTriumph(dc *ui.Context, area canvas.Rect, counted float64) {
	page := area
	middle := area.Middle().Around(area.W, 380)
	clock := middle.CutTop(170, 22)
	landed := canvas.Clamp(float64(s.age-countLength) / float64(render.FadeLength))
	text, colour := "Ended early", dc.Violet
	if s.totals.Whole {
		text, colour = "Workout complete", dc.Yellow
		dc.Spot(clock.Middle().Around(area.W*1.3, area.W*1.1), dc.Orange.Fade(0.35*counted).Light())
		dc.Rays(clock.Middle(), area.W*counted, 0, dc.Orange.Fade(0.25).Light())
	}
	if s.totals.Whole && !dc.Calm {
		dc.Confetti(clock.Middle(), area.W*0.55, 160, s.age-countLength, page.CutTop(72, 0), middle)
	}
	dc.Title(&area, s.totals.Aim, s.profile+" · "+ui.DateName(s.totals.Began))
	style := dc.Heading(170).Aligned(canvas.Centre).Within(clock.W)
	style.Tabular = counted < 1
	style = dc.Fitted(style, render.Clock(s.totals.Length))
	style.MaxWidth = 0
	dc.Shadowed(style, clock.Middle().X, clock.Middle().Y, render.Clock(time.Duration(float64(s.totals.Length)*counted)))
	ribbon := middle.CutTop(56, 26)
	dc.Ribbon(ribbon.Middle().Around(min(ribbon.W-40, 420), ribbon.H), text, 34, colour.Fade(landed))
	s.drawNewLevel(dc, middle, landed)
}

func (s *summary) drawNewLevel(dc *ui.Context, area canvas.Rect, opacity float64) {
	after := s.after.Latest
	if after == nil || after.Plays == 0 {
		return
	}
	centred := func(style canvas.Style, text string) {
		line := area.CutTop(style.Size+12, 0).Middle()
		style = style.In(style.Colour.Fade(opacity)).Aligned(canvas.Centre).Within(area.W)
		dc.Shadowed(dc.Fitted(style, text), line.X, line.Y, text)
	}
	level := "Your level is " + tenths(after.Level.Level)
	if gain := after.Level.Level - s.before.Level.Level; s.before.CanPredict() && gain >= 0.1 {
		level += ", up " + tenths(gain)
	}
	centred(dc.Heading(32).In(dc.Green), level)
	centred(dc.Plain(20).In(dc.Soft), sureness(after.Level))
}

const songHeight = 46

func (s *summary) drawSongs(dc *ui.Context, area canvas.Rect) {
	for _, result := range s.danced[s.firstShown:min(s.firstShown+songsShown, len(s.danced))] {
		row := area.CutTop(songHeight-5, 5).Inset(6, 0)
		score := &result.Players[0].Summary
		c := result.Outcome.Players[0].Chart
		y := row.Middle().Y
		dc.SlabAcross(row, dc.Glass(), dc.Glass().Fade(0.7))
		dc.Slab(row.CutLeft(9, 14), dc.Lamp(score.Lamp()))
		meter := dc.Heading(25).In(dc.Difficulty(c.Difficulty)).Aligned(canvas.Centre)
		dc.Text(meter, row.CutRight(54, 8).Middle().X, y, strconv.Itoa(c.Meter))
		percent := score.Percent() + "%"
		if score.Failed {
			percent = "Failed"
		}
		dc.Text(dc.Figure(20).In(dc.Soft).Aligned(canvas.Right), row.CutRight(96, 8).Right(), y, percent)
		entry := result.Song.Entry
		dc.Text(dc.Strong(20).Within(row.W), row.X, y, dc.Legible(entry.Title, entry.TitleTranslit))
	}
}
