package browse

import (
	"slices"
	"time"

	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/library/scores"
	"footwork/render/icon"
)

func (m *mainMenu) shortcut(action control.Action) func() {
	return m.place.CloseThen(func() { m.list.shortcut(input.Command{Action: action}) })
}

func (m *mainMenu) opens(screen ui.Opener) func() { return func() { m.place.Open(screen) } }

func (m *mainMenu) songItems() []ui.Item {
	list := m.list
	options := ui.Item{
		Icon: icon.Sliders, Label: "Options", Choose: m.shortcut(control.Options),
		Help: "Speed, look, turns, rules and your profile.",
	}
	song := list.wheel.song()
	if song == nil {
		return []ui.Item{options}
	}
	sync := func(selection stage.Selection) {
		list.exits.Sync(stage.SyncRequest{Selection: selection, StepsMean: new(time.Duration)})
	}
	const favouriteHelp = "Sort by Favourites to find this song again."
	return []ui.Item{
		options,
		{
			Icon: icon.Loop, Label: "Practise", Choose: m.shortcut(control.Practise),
			Help: "Loop any part of this chart, at any rate.",
		},
		{
			Icon: icon.Fold, Label: "Close this group", Choose: m.place.CloseThen(list.wheel.toggle),
			Help: "Go back to the list of packs or groups.",
		},
		m.queueItem(),
		ui.Switch(icon.Star, "Favourite", favouriteHelp, list.query.Favourites[song.ID()], list.toggleFavourite),
		{
			Icon: icon.Wave, Label: "Sync", Choose: m.place.CloseThen(func() { list.choose(sync) }),
			Help: "Measure this chart against its music, and keep an offset of your own for the song or its pack.",
		},
		{
			Icon: icon.Pencil, Label: "Test this chart",
			Choose: m.place.CloseThen(func() { list.choose(list.authoring(list.exits.Test)) }),
			Help:   "For authors: it reloads whenever you save it in another program.",
		},
		{
			Icon: icon.Pencil, Label: "Edit this chart",
			Choose: m.place.CloseThen(func() { list.choose(list.authoring(list.exits.Edit)) }),
			Help:   "Change its notes, its timing and the song's details, with the keyboard and the mouse.",
		},
	}
}

func (m *mainMenu) listItems() []ui.Item {
	list := m.list
	players := "One"
	if list.prefs.TwoPlayers {
		players = "Two"
	}
	filters := ""
	if list.filtered() {
		filters = "On"
	}
	return []ui.Item{
		{
			Icon: icon.Sort, Label: "Sort", Value: list.query.Order.String(), Adjust: list.changeSort,
			Help: "How the songs are grouped. " +
				"The last sorts go by the estimated meter, and by how much of a pattern a chart has.",
		},
		{
			Icon: icon.Search, Label: "Search", Value: list.query.Text, Choose: m.shortcut(control.Search),
			Help: "Find songs by title, artist, author or pack, or describe a chart: " +
				"“level 10 with footswitches and no brackets”.",
		},
		{
			Icon: icon.Filter, Label: "Filters", Value: filters, Choose: m.opens(list.filtersMenu),
			Help: "Show only a style, a range of meters, estimates or tempos, or charts with or without a pattern.",
		},
		{
			Icon: icon.Dice, Label: "Random song", Choose: m.shortcut(control.Retry),
			Help: "Jump to one of those that the filters allow.",
		},
		{
			Icon: icon.Clock, Label: "Plays and replays", Choose: m.opens(list.playsMenu),
			Help: "Your latest plays. Watch any play again.",
		},
		{
			Icon: icon.Players, Label: "Players", Value: players,
			Adjust: func(int) { list.togglePlayers() },
			Help: "Two players dance side by side, each with their own difficulty, options and results. " +
				"A second player can also join by pressing Start on their own pad.",
		},
	}
}

func (m *mainMenu) gameItems() []ui.Item {
	exits := &m.list.exits
	items := []ui.Item{
		{
			Icon: icon.Folder, Label: "Library", Choose: m.opens(m.list.libraryMenu),
			Help: "Add song folders and packs, import your scores from another game, and see what could not be read.",
		},
		{
			Icon: icon.Pad, Label: "Pads and gamepads", Choose: exits.Controllers,
			Help: "Test a pad, set one up, rebind it, or choose which is on the left.",
		},
		{
			Icon: icon.Keyboard, Label: "Keyboard", Choose: exits.Keyboard,
			Help: "Choose the keys for the menus and for each style.",
		},
		{
			Icon: icon.Target, Label: "Calibrate", Choose: exits.Calibrate,
			Help: "Measure the delay of your speakers, screen and pad by stepping to a beat. " +
				"Do this for Bluetooth or a television.",
		},
		{
			Icon: icon.Cog, Label: "Settings", Choose: exits.Settings,
			Help: "Sound and display, and how precisely this computer times your steps.",
		},
		{Icon: icon.Power, Label: "Quit", Help: "Close Footwork.", Choose: exits.Quit},
	}
	if exits.Lesson == nil {
		return items
	}
	return slices.Insert(items, len(items)-2, ui.Item{
		Icon: icon.Shoes, Label: "Lesson", Help: "Learn to dance in a minute and a half, to music.",
		Choose: exits.Lesson,
	})
}

// authoring keeps a chart that is in no file out of the editor.
func (s *Screen) authoring(open func(stage.Selection)) func(stage.Selection) {
	return func(selection stage.Selection) {
		if s.pickedChart(control.LeftSide).Stored {
			s.place.Notices.Inform("This made chart is in no file. 'footwork make --write' adds one to a song, to work on.")
			return
		}
		open(selection)
	}
}

// playsMenu asks whose plays to list, and of what.
func (s *Screen) playsMenu(place *ui.Place) ui.Screen {
	heading := ui.Heading{
		Name: "plays", Icon: icon.Graph, Title: "Plays and replays", Subtitle: "Every play is kept, with its replay",
	}
	return ui.NewMenuScreen(place, heading, func() []ui.Item {
		items := s.playsItems(control.LeftSide)
		if s.prefs.TwoPlayers {
			items = append(items, s.playsItems(control.RightSide)...)
		}
		return items
	})
}

func (s *Screen) playsItems(side control.Side) (items []ui.Item) {
	profile := s.prefs.Profile(side).Name
	if s.playable() {
		c := s.pickedChart(side).Chart
		title := s.place.Title(s.details.Song) + " · " + ui.ChartName(c)
		items = append(items, ui.Item{
			Icon: icon.Note, Label: "This chart", Value: profile, Help: title,
			Choose: func() { s.exits.History(title, scores.Filter{Profile: profile, Key: c.Key()}) },
		})
	}
	return append(items, ui.Item{
		Icon: icon.Clock, Label: "Every song", Value: profile,
		Help:   "The latest plays. 'footwork scores' lists and exports them all.",
		Choose: func() { s.exits.History(profile, scores.Filter{Profile: profile}) },
	})
}
