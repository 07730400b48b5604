// Package coaching is the coach's screen, and a workout's: its choice, its running and its summary.
package coaching

import (
	"context"
	"fmt"

	"footwork/chart"
	"footwork/game/looper"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/library"
	"footwork/library/coach"
	"footwork/loader"
	"footwork/render/icon"
	"footwork/timing"
)

// Services is what the coach needs of the game.
type Services struct {
	Stage   stage.Services
	Scores  *songs.Scores
	Library *songs.Library
	// Style is nil for the one that player 1 has danced most of late.
	Style *chart.Style
}

func (s Services) asker() songs.Asker {
	return songs.Asker{Scores: s.Scores, Library: s.Library, Style: s.Style}
}

// Exits is where the coach can lead.
type Exits struct {
	Play     func(stage.Selection)
	Practise func(stage.Selection, looper.Start)
	Workout  func()
}

// advice is all that the coach's screen shows.
type advice struct {
	*coach.Skill
	suggestions []coach.Suggestion
}

// coachScreen shows player 1's level, beside things to dance.
type coachScreen struct {
	place    *ui.Place
	services Services
	exits    Exits
	advice   songs.Advice[advice]
	menu     ui.Menu

	art songs.Art
	// starting reads the song that has been chosen.
	starting task.Serial
}

// Coach returns the screen on which one press starts each suggestion.
func Coach(place *ui.Place, services Services, exits Exits) ui.Screen {
	s := &coachScreen{place: place, services: services, exits: exits}
	s.menu.Items = s.items
	return s
}

func (s *coachScreen) Name() string    { return "coach" }
func (s *coachScreen) Keys() ui.Keys   { return ui.Keys{} }
func (s *coachScreen) Focus() ui.Focus { return ui.Focus{Title: "Coach", Menu: &s.menu} }
func (s *coachScreen) Art() ui.Art     { return s.art.Shown }

func (s *coachScreen) Command(c input.Command) {
	switch {
	case c.Action == control.Cancel:
		s.place.Close()
	case s.advice.Latest != nil && !s.starting.Busy():
		s.menu.Handle(c.Action)
	}
}

func (s *coachScreen) Update(frame *ui.Frame) bool {
	s.menu.Update(frame)
	s.services.Library.WorkOutFeet()
	s.advice.Refresh(s.place.Tasks, s.services.asker(), func(skill *coach.Skill) *advice {
		return &advice{skill, skill.Suggestions()}
	})
	all := s.suggestions()
	if s.menu.Index < len(all) {
		s.art.Follow(s.place.Tasks, all[s.menu.Index].Chart.Song)
	}
	return false
}

func (s *coachScreen) suggestions() []coach.Suggestion {
	if s.advice.Latest == nil {
		return nil
	}
	return s.advice.Latest.suggestions
}

func (s *coachScreen) items() (items []ui.Item) {
	icons := [...]icon.Icon{
		coach.Drill: icon.Shoes, coach.NextPass: icon.Flag, coach.NearFullCombo: icon.Star, coach.Stale: icon.Clock,
	}
	for _, suggestion := range s.suggestions() {
		items = append(items, ui.Item{
			Icon: icons[suggestion.Kind], Label: suggestion.Heading(), Help: suggestion.Reason,
			Choose: func() { s.start(&suggestion) },
		})
	}
	help := "Twenty minutes that are chosen for you, from the warm-up to the cool-down."
	if s.advice.Latest != nil && !s.advice.Latest.CanPredict() {
		help = "It starts gently, and finds your level as you dance."
	}
	return append(items, ui.Item{Icon: icon.Heart, Label: "Take a workout", Help: help, Choose: s.exits.Workout})
}

func (s *coachScreen) start(suggestion *coach.Suggestion) {
	entry := suggestion.Chart.Song
	s.starting.Go(s.place.Tasks, func(context.Context) func() {
		var charts []*chart.Chart
		song, _, err := loader.LoadSong(entry.Source())
		if err == nil {
			charts, err = s.services.Scores.ChartsOf(entry, song, []library.ChartEntry{*suggestion.Chart.ChartEntry})
		}
		selection := stage.Selection{Entry: entry, Song: song, Charts: charts, Rate: 1, From: -timing.Forever}
		return func() {
			switch {
			case err != nil:
				s.place.Notices.Complain(fmt.Errorf("%s cannot be played: %w", entry.Title, err))
			case suggestion.Kind == coach.Drill:
				selection.Rate = suggestion.Rate
				drill := &looper.Drill{Pattern: suggestion.Pattern, Rate: 1}
				s.exits.Practise(selection, looper.Start{Drill: drill, Ladder: true})
			default:
				s.exits.Play(selection)
			}
		}
	})
}

// subtitle says whose skill it is, and whether the songs are all known yet.
func (s Services) subtitle(skill *coach.Skill) string {
	text := s.Stage.Prefs.Profile(control.LeftSide).Name
	if skill != nil {
		text += " · " + ui.StyleName(skill.Style)
	}
	if progress := s.Library.FeetProgress(); progress.Done < progress.Total {
		text += " · Rating your songs: " + words.Grouped(progress.Done) + " of " + words.Grouped(progress.Total)
	}
	return text
}
