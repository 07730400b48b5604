// Package welcome is the first five minutes: the one question of a first launch, and a newcomer's lesson.
package welcome

import (
	"footwork/chart"
	"footwork/config"
	"footwork/game/lesson"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/render/icon"
)

// Services is what the welcome needs of the game.
type Services struct {
	Stage   stage.Services
	Library *songs.Library
}

// question asks whether the player has played before.
type question struct {
	place    *ui.Place
	services Services
	answers  choices
	art      ui.Art
}

// Ask opens the question. A newcomer is led on by toLesson, and for anyone else it closes.
func Ask(place *ui.Place, services Services, toLesson func()) ui.Screen {
	s := &question{place: place, services: services}
	s.art = artOf(services.starter(scenery))
	newcomer := func() {
		s.welcomeNewcomer()
		toLesson()
	}
	s.answers.Across = true
	s.answers.Items = ui.Fixed(
		ui.Item{
			Icon: icon.Shoes, Label: "No, teach me", Choose: newcomer,
			Help: "A short lesson, to music. You cannot fail.",
		},
		ui.Item{
			Icon: icon.Star, Label: "Yes, I have", Choose: s.welcomeVeteran,
			Help: "Straight to the songs, with ITG's rules.",
		},
	)
	return s
}

func (s *question) Name() string            { return "welcome" }
func (s *question) Keys() ui.Keys           { return ui.Keys{} }
func (s *question) Art() ui.Art             { return s.art }
func (s *question) Focus() ui.Focus         { return ui.Focus{Menu: &s.answers.Menu} }
func (s *question) Command(c input.Command) { s.answers.handle(c) }

func (s *question) Update(frame *ui.Frame) bool {
	s.answers.update(frame)
	return false
}

// welcomeNewcomer eases both sides, since whoever joins a newcomer is likely to be one too.
func (s *question) welcomeNewcomer() {
	prefs := s.services.Stage.Prefs
	prefs.Change(func(settings *config.Settings) {
		settings.Welcomed = true
		for side := range control.SideCount {
			lesson.MakeGentle(settings.Profile(side))
		}
	})
	for side := range control.SideCount {
		name := prefs.Profile(side).Name
		bookmark, _ := prefs.Bookmark(name)
		bookmark.Difficulty = chart.Beginner.String()
		bookmark.Meter = 1
		prefs.SetBookmark(name, bookmark)
	}
}

func (s *question) welcomeVeteran() {
	s.services.Stage.Prefs.Change(func(settings *config.Settings) { settings.Welcomed = true })
	s.tellOfSongs()
	s.place.Close()
}

// tellOfSongs says nothing if none were found, since the list then says how to add some.
func (s *question) tellOfSongs() {
	library := s.services.Library
	switch {
	case len(library.Offers()) > 0:
		s.place.Notices.Inform(library.Offers()[0].Game + "'s songs were found. Add them under Menu, Library.")
	case len(library.Songs()) > len(library.Starter()):
		s.place.Notices.Inform("Your songs were found. Add more under Menu, Library.")
	}
}
