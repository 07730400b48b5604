package welcome

import (
	"slices"
	"time"

	"footwork/audio"
	"footwork/chart"
	"footwork/config"
	"footwork/game/lesson"
	"footwork/game/session"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/judge"
	"footwork/render/icon"
	"footwork/timing"
)

// lessonScreen is a song that is danced a part at a time, for no score.
type lessonScreen struct {
	place    *ui.Place
	services Services
	play     func(stage.Selection) ui.Opener
	dance    *stage.Dance
	// options are the lesson's own, so that it looks the same to any profile.
	options config.Profile
	art     ui.Art
	menu    ui.Menu

	// part is the one being taught, since partAt.
	part   int
	partAt time.Duration
	// repeating means that this is the part's second and last try.
	repeating bool
	coach     *lesson.Coach
	remark    lesson.Remark
	remarkAt  time.Duration

	ear     earTest
	summary summary
}

// Teach opens the lesson, which ends by offering an easy song to play.
func Teach(place *ui.Place, services Services, play func(stage.Selection) ui.Opener) ui.Screen {
	selection := services.starter(lesson.Music)
	selection.Charts = []*chart.Chart{lesson.Chart(selection.Chart(), styleFor(services.Stage.Controls.LastUsed))}
	s := &lessonScreen{place: place, services: services, play: play, options: lessonOptions()}
	s.art = artOf(services.starter(scenery))
	s.dance = stage.NewDance(place, services.Stage, selection)
	s.dance.Transport.WithoutOwnOffset = true
	s.ear = newEarTest(services.Stage, selection.Chart())
	s.dance.SetTicks(s.ear.claps())
	s.menu.Items = ui.Fixed(
		ui.Item{Icon: icon.Play, Label: "Resume", Choose: s.dance.Resume},
		ui.Item{Icon: icon.Restart, Label: "This part again", Choose: func() { s.playFrom(s.part) }},
		ui.Item{Icon: icon.Skip, Label: "Skip the lesson", Choose: s.finish},
	)
	s.playFrom(0)
	return s
}

func lessonOptions() config.Profile {
	options := config.NewProfile("")
	lesson.MakeGentle(&options)
	options.Shoes = true
	// The coach is kinder than the judge, and allows for a delay that is not known yet.
	options.Hide = config.JudgmentPart | config.ComboPart
	return options
}

func (s *lessonScreen) Name() string          { return "lesson" }
func (s *lessonScreen) Keys() ui.Keys         { return s.dance.Keys(control.InPlay) }
func (s *lessonScreen) Stage() *stage.Stage   { return s.dance.Stage }
func (s *lessonScreen) Art() ui.Art           { return s.art }
func (s *lessonScreen) Activity() ui.Activity { return s.dance.Activity(ui.Running) }
func (s *lessonScreen) Yield() bool           { return s.dance.Yield() }
func (s *lessonScreen) Close()                { s.dance.Close() }

func (s *lessonScreen) Focus() ui.Focus {
	if s.dance.Paused() {
		return ui.Focus{Title: "Paused", Menu: &s.menu}
	}
	return ui.Focus{Item: lesson.Parts[s.part].Title}
}

// Beat implements [ui.Musical]. The picture keeps still while the player is listening.
func (s *lessonScreen) Beat(hostclock.Time) (timing.Beat, timing.BPM) {
	if s.dance.Paused() || lesson.Parts[s.part].ByEar {
		return 0, 0
	}
	return s.chart().Timing.BeatAt(s.dance.Session.Now), s.dance.Selection.Entry.HighBPM
}

func (s *lessonScreen) chart() *chart.Chart { return s.dance.Selection.Chart() }
func (s *lessonScreen) score() *judge.Score { return s.dance.Player(0).Result().Arrows.Score() }

// playFrom takes the music back to the start of a part.
func (s *lessonScreen) playFrom(part int) {
	steps := s.services.Stage.Part(&stage.Dancer{Written: s.chart()})
	steps.Rules = judge.CasualRules
	steps.StopOnFail = false
	plan := session.Plan{Parts: []session.Part{steps}, Rate: 1, From: -timing.Forever}
	if part > 0 {
		plan.From = s.chart().Slice(lesson.Start(part), lesson.Start(part+1)).Notes[0].Time
	}
	s.dance.Begin(plan)
	s.dance.Fields[0].Options = &s.options
	s.dance.Fields[0].Update()
	s.ear.steps.ByEar = nil
	s.teach(part)
}

func (s *lessonScreen) teach(part int) {
	s.part = part
	s.partAt = s.place.Now()
	s.coach = lesson.NewCoach(s.chart(), part, s.score())
}

func (s *lessonScreen) Update(frame *ui.Frame) bool {
	captured := s.dance.Update(frame)
	switch {
	case s.dance.Session.State == session.Finished:
		s.summary.learnt[s.part] = s.coach.Learnt()
		s.finish()
		return true
	case !s.dance.Paused():
		s.menu.Index = 0
		s.follow(frame)
	case s.dance.Pause.Over():
		s.dance.Resume()
	}
	s.menu.Update(frame)
	s.dance.AnimatePlay(frame)
	return captured
}

func (s *lessonScreen) follow(frame *ui.Frame) {
	for i := range frame.Events {
		s.takeStep(&frame.Events[i])
	}
	now := s.dance.Session.Now
	s.coachSays(s.coach.Follow(now, s.score()))
	isLast := s.part == len(lesson.Parts)-1
	if !isLast && now >= s.chart().Timing.TimeAt(lesson.Start(s.part+1)) {
		s.endPart()
	}
}

func (s *lessonScreen) takeStep(e *input.Event) {
	if !e.Down || !s.dance.Player(0).Uses(e) || s.dance.Session.CountLeft() > 0 {
		return
	}
	at := s.dance.Transport.TimeAt(e.At)
	x, y := e.Button.Place()
	column := slices.Index(s.chart().Style.Columns, chart.Panel{X: x, Y: y})
	s.coachSays(s.coach.Press(uint8(column), at))
	s.ear.takeStep(e.Device, at, s.hidden(at))
}

// hidden reports whether the arrows of a time are left to the ear.
func (s *lessonScreen) hidden(at timing.SongTime) bool {
	return s.ear.covers(at) && s.dance.Transport.Silence() == nil && s.services.Stage.Prefs.Settings().Volume > 0
}

// coachSays keeps quiet while the player is listening, since advice would move the steps that are being measured.
func (s *lessonScreen) coachSays(remark lesson.Remark) {
	const verdictLength = 1500 * time.Millisecond
	if s.place.Now()-s.partAt > verdictLength && !s.hidden(s.dance.Session.Now) {
		s.say(remark)
	}
}

func (s *lessonScreen) say(remark lesson.Remark) {
	if remark.Words != "" {
		s.remark = remark
		s.remarkAt = s.place.Now()
	}
}

func (s *lessonScreen) endPart() {
	if s.coach.Made() == 0 && !s.repeating {
		s.repeating = true
		s.playFrom(s.part)
		s.say(lesson.Remark{Words: "Once more"})
		return
	}
	s.say(s.coach.Verdict())
	s.summary.learnt[s.part] = s.coach.Learnt()
	if s.coach.Learnt() {
		s.services.Stage.Sound.Chime(audio.ChimeWellDone)
	}
	if lesson.Parts[s.part].ByEar {
		s.summary.delay = s.ear.conclude()
		s.say(s.summary.delay.remark())
	}
	s.repeating = false
	s.teach(s.part + 1)
}

func (s *lessonScreen) finish() {
	s.summary.style = s.chart().Style
	s.place.Replace(func(place *ui.Place) ui.Screen { return newEnding(place, s.services, s.play, s.summary) })
}

func (s *lessonScreen) Command(c input.Command) {
	switch {
	case !s.dance.Paused():
		if c.Action == control.Cancel {
			s.dance.Stop()
		}
	case s.dance.Settling(c):
	case c.Action == control.Cancel:
		s.dance.Resume()
	default:
		s.menu.Handle(c.Action)
	}
}
