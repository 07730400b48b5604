package browse

import (
	"slices"

	"footwork/chart"
	"footwork/config"
	"footwork/game/lesson"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/render/icon"
)

// joinMenu asks who is joining on a device. It also keeps one person with two controllers from becoming two players.
func (s *Screen) joinMenu(d *input.Device) ui.Opener {
	side := d.Original().Side
	help := "You have your own difficulty, options and scores. To leave, press Back on your controller."
	if d.Kind == input.Keyboard {
		side = control.RightSide
		help = "Player 1 has the left pad or the left keys, and player 2 the right. The same key lets you leave."
	}
	return func(place *ui.Place) ui.Screen {
		host := s.prefs.Profile(control.LeftSide).Name
		items := s.profileItems(place, host, help, func(name string) {
			if s.useProfile(control.RightSide, name) {
				s.join(side)
				s.askIfFirstVisit()
			}
		})
		if d.Kind != input.Keyboard {
			items = append(items, s.onlyMeItem(place, d))
		}
		heading := ui.Heading{Name: "join", Icon: icon.Players, Title: "Who is joining?", Subtitle: "Dance beside " + host}
		menu := s.newMenuOverMusic(place, heading, ui.Fixed(items...))
		menu.Menu.FocusOn(s.prefs.Profile(control.RightSide).Name)
		return menu
	}
}

// askIfFirstVisit keeps a newcomer from failing under the rules of the veteran whom they have joined.
func (s *Screen) askIfFirstVisit() {
	guest := s.players.guest
	name := s.prefs.Profile(guest).Name
	if _, hasBeenHere := s.prefs.Bookmark(name); hasBeenHere {
		return
	}
	s.openOverMusic(func(place *ui.Place) ui.Screen {
		beGentle := func() {
			s.prefs.Change(func(settings *config.Settings) { lesson.MakeGentle(settings.Profile(guest)) })
			s.picks.wishes[guest] = wish{chart.Beginner, 1}
			s.pickCharts()
			place.Close()
		}
		heading := ui.Heading{Name: "join", Title: "Have you played before?", Subtitle: "Welcome, " + name}
		return s.newMenuOverMusic(place, heading, ui.Fixed(
			ui.Item{Icon: icon.Star, Label: "Yes, I have", Help: "Keep the options as they are.", Choose: place.Close},
			ui.Item{
				Icon: icon.Shoes, Label: "No, go easy on me", Choose: beGentle,
				Help: "The easiest charts, with slow arrows that show which foot. You cannot fail.",
			},
		))
	})
}

func (s *Screen) onlyMeItem(place *ui.Place, d *input.Device) ui.Item {
	return ui.Item{
		Icon: icon.Play, Label: "Nobody, it is only me",
		Help: "Carry on as one player, with both controllers. Menu, Players can still make it two.",
		Choose: func() {
			s.players.ownedByOne = append(s.players.ownedByOne, d, s.hostsController())
			place.Close()
			s.confirm()
		},
	}
}

// profileItems offers every profile but one that is taken, and a new one. A choice closes the menu.
func (s *Screen) profileItems(place *ui.Place, taken, help string, chosen func(name string)) (items []ui.Item) {
	choose := func(name string) {
		place.Close()
		chosen(name)
	}
	for _, profile := range s.prefs.Settings().Profiles {
		if name := profile.Name; name != taken {
			items = append(items, ui.Item{Icon: icon.Player, Label: name, Help: help, Choose: func() { choose(name) }})
		}
	}
	question := ui.Question{Title: "New profile", Subtitle: words.Capitalised(config.NameRule), Longest: config.MaxNameLength}
	return append(items, ui.Item{
		Icon: icon.Plus, Label: "Someone new", Help: "Give your name, and keep your own options and scores under it.",
		Choose: func() { place.Open(ui.AskText(question, choose)) },
	})
}

func (s *Screen) useProfile(side control.Side, name string) (ok bool) {
	err := s.prefs.UseProfile(side, name)
	if err != nil {
		s.place.Notices.Inform(words.Sentence(err))
	}
	return err == nil
}

// guestMenu is what Back opens for the player who joined.
func (s *Screen) guestMenu(place *ui.Place) ui.Screen {
	guest := s.players.guest
	host := s.prefs.Profile(1 - guest).Name
	name := s.prefs.Profile(guest).Name
	own := []ui.Item{
		{Icon: icon.Power, Label: "Leave", Help: host + " carries on alone.", Choose: place.CloseThen(s.leave)},
		{
			Icon: icon.Sliders, Label: "Options", Choose: place.CloseThen(func() { s.openOptions(guest) }),
			Help: "Your own speed, look, turns and rules.",
		},
		{
			Icon: icon.Fold, Label: "Menu", Choose: func() { place.Replace(s.mainMenu) },
			Help: "Sort, search, filters and everything else.",
		},
	}
	profiles := s.profileItems(place, host, "Play as this profile, with its options and scores.", func(name string) {
		s.keepBookmark()
		if s.useProfile(guest, name) {
			s.welcomeGuest()
			s.askIfFirstVisit()
		}
	})
	profiles = slices.DeleteFunc(profiles, func(item ui.Item) bool { return item.Label == name && item.Icon == icon.Player })
	heading := ui.Heading{Name: "guest", Icon: icon.Player, Title: name, Subtitle: "Dancing beside " + host}
	return s.newMenuOverMusic(place, heading, ui.Fixed(append(own, profiles...)...))
}
