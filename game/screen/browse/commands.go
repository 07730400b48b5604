package browse

import (
	"maps"
	"slices"

	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	catalog "footwork/library/browse"
	"footwork/timing"
)

// moved follows each move of the focus to another row.
func (s *Screen) moved() {
	s.chosen = nil
	s.picks.awaited = [control.SideCount]string{}
	s.preview.stop()
	s.footing.Stop()
}

// Command implements [ui.Screen].
func (s *Screen) Command(c input.Command) {
	const leap = 8
	if c.Action == control.Confirm && c.Kind != input.Keyboard && s.couldJoin(s.controls.LastUsed) {
		s.openOverMusic(s.joinMenu(s.controls.LastUsed))
		return
	}
	s.noteController(c)
	if c.Action != control.Style {
		s.sought = ""
	}
	x, y := ui.Direction(c.Action)
	switch {
	case s.typing && c.Action == control.Confirm:
		s.typing = false
	case c.Action == control.Cancel:
		s.goBack(c)
	case y != 0:
		s.wheel.move(y)
		s.moved()
	case x != 0 && s.wheel.song() != nil:
		s.step(c.Side, x)
	case x != 0:
		s.wheel.move(leap * x)
	case c.Action == control.Confirm:
		s.confirm()
	default:
		s.shortcut(c)
	}
}

func (s *Screen) goBack(c input.Command) {
	switch {
	case s.prefs.TwoPlayers && c.Kind != input.Keyboard && c.Side == s.players.guest:
		s.openOverMusic(s.guestMenu)
	case s.typing || s.query.Text != "":
		s.typing = false
		s.search("")
	default:
		s.openOverMusic(s.mainMenu)
	}
}

func (s *Screen) confirm() {
	switch {
	case s.wheel.song() != nil:
		s.choose(s.exits.Play)
	case s.wheel.rows() > 0:
		s.wheel.toggle()
		s.openedAt = s.place.Now()
	}
}

func (s *Screen) shortcut(c input.Command) {
	switch c.Action {
	case control.Options:
		s.openOptions(c.Side)
	case control.Practise:
		s.choose(s.exits.Practise)
	case control.Queue:
		s.queueFocused()
	case control.Search:
		s.beginSearch()
	case control.Sort:
		s.changeSort(1)
	case control.Style:
		s.changeStyle(1)
	case control.Join:
		s.joinOrLeave()
	case control.Favourite:
		s.toggleFavourite()
	case control.Retry:
		s.wheel.pickAtRandom()
		s.moved()
	case control.PageUp:
		s.goToRow(s.wheel.row - rowsOnAPage)
	case control.PageDown:
		s.goToRow(s.wheel.row + rowsOnAPage)
	case control.First:
		s.goToRow(0)
	case control.Last:
		s.goToRow(s.wheel.rows())
	}
}

func (s *Screen) joinOrLeave() {
	if s.prefs.TwoPlayers {
		s.openOverMusic(s.guestMenu)
	} else {
		s.openOverMusic(s.joinMenu(s.controls.Hub.Keyboard()))
	}
}

func (s *Screen) goToRow(row int) {
	s.sought = ""
	before := s.wheel.row
	s.wheel.goToRow(row)
	if s.wheel.row != before {
		s.moved()
	}
}

// choose has the song in focus read afresh, and then takes it through an exit.
func (s *Screen) choose(exit func(stage.Selection)) {
	if s.wheel.song() != nil {
		s.chosen = exit
		s.requested = detailsKey{}
	}
}

func (s *Screen) leaveWithChosen() {
	exit := s.chosen
	s.chosen = nil
	if s.details.Err == nil && s.place.OnTop() {
		s.takeThrough(exit)
	}
}

// takeThrough gives the picked charts to an exit, unless one of them has yet to be made.
func (s *Screen) takeThrough(exit func(stage.Selection)) {
	if side := slices.Index(s.picks.making[:], true); side >= 0 {
		s.openOverMusic(s.makeMenu(control.Side(side)))
		return
	}
	selection := stage.Selection{Entry: s.details.Entry, Song: s.details.Song, Rate: s.prefs.Rate, From: -timing.Forever}
	for side := range s.sides() {
		selection.Charts = append(selection.Charts, s.pickedChart(side).Chart)
	}
	first, last := selection.Chart(), len(selection.Charts)-1
	if first.Music != selection.Charts[last].Music {
		selection.Charts[last] = first
		s.place.Notices.Inform("These charts have different music, so you both play " + ui.ChartName(first) + ".")
	}
	exit(selection)
}

func (s *Screen) search(text string) { s.query.Text = text }

func (s *Screen) beginSearch() {
	if s.controls.LastUsed.Kind == input.Keyboard {
		s.typing = true
		return
	}
	question := ui.Question{Title: "Search", Subtitle: searchHelp, Text: s.query.Text, Longest: longestSearch}
	s.place.Open(ui.AskText(question, s.search))
}

func (s *Screen) changeSort(step int) {
	s.query.Order = ui.Cycle(catalog.Orders(), s.query.Order, step)
}

func (s *Screen) toggleFavourite() {
	song := s.wheel.song()
	if song == nil {
		return
	}
	// A view in the making may be reading the old map.
	favourites := map[string]bool{}
	maps.Copy(favourites, s.query.Favourites)
	id := song.ID()
	favourites[id] = !favourites[id]
	s.query.Favourites = favourites
	s.shown.outdated = true
	s.scores.SetFavourite(s.prefs.Profile(control.LeftSide).Name, song, favourites[id])
}

// openOptions previews the song in focus, or the last that was.
func (s *Screen) openOptions(side control.Side) {
	if s.details != nil && s.details.Err == nil {
		s.exits.Options(side, songs.Picked{Details: s.details, Charts: s.picks.index})
	}
}
