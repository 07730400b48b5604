package game

import (
	"maps"
	"strings"

	"footwork/chart"
	"footwork/input"
	"footwork/input/control"
	"footwork/library"
	"footwork/library/browse"
	"footwork/render"
	"footwork/timing"
)

const (
	longestSearch = 60
	glancesKept   = 512
)

// selectScreen is the song list.
type selectScreen struct {
	page
	wheel  wheel
	query  browse.Query
	typing *typing // while the search box has the keyboard

	shownVersion int        // of the library
	shownFor     scoreQuery // the favourites and recent plays in query
	shownText    string
	viewStale    bool
	viewing      serial

	details  *details // of the song in focus, or the one before while it is read
	reading  serial
	glances  map[*library.Entry]glance
	glancing serial
	picks    [control.SideCount]int // indices in details.charts
	wanted   [control.SideCount]chart.Difficulty
	style    *chart.Style
	chosen   func(Selection) screen // what to do with the song in focus, once it has been read afresh

	preview  preview
	cursor   float64
	density  render.Density
	hadFocus bool
}

func newSelectScreen(a *app) *selectScreen {
	a.openLibrary()
	s := &selectScreen{page: page{a}, style: chart.DanceSingle, glances: map[*library.Entry]glance{}, hadFocus: true}
	s.wheel.show(browse.New(a.library.starter).View(s.query), true)
	if catalog := a.library.catalog; catalog != nil { // the focus stays on the first starter song
		s.wheel.show(catalog.View(s.query), false)
	}
	return s
}

func (s *selectScreen) enter() {
	s.page.enter()
	s.typing, s.preview.restAt = nil, s.ui.Now
}

func (s *selectScreen) cover() { s.preview.stop() }
func (s *selectScreen) leave() { s.preview.stop() }

// current returns the details of the song in focus, or nil until they have been read.
func (s *selectScreen) current() *details {
	if song := s.wheel.song(); song != nil && s.details != nil && s.details.entry.Path == song.Path {
		return s.details
	}
	return nil
}

func (s *selectScreen) update(frame *input.Frame) bool {
	if s.typing != nil {
		// The key that opened the box may arrive as a character too.
		s.search(strings.TrimPrefix(s.typing.edit(s.query.Text, longestSearch, s.ui.Now), "/"))
	}
	s.library.stale = s.library.stale || s.focused && !s.hadFocus
	s.hadFocus = s.focused
	s.refreshView()
	s.refreshDetails()
	if d := s.current(); d != nil {
		s.preview.update(s.app, d, frame.Now)
	} else {
		s.preview.stop()
	}
	if len(frame.Arrived) > 0 && s.hub.SidesInDoubt() {
		s.push(&sidesScreen{s.page})
	}
	return false
}

func (s *selectScreen) search(text string) {
	if text != s.query.Text {
		s.query.Text, s.viewStale = text, true
	}
}

// refreshView sorts and searches in the background, so that no size of library drops a frame.
func (s *selectScreen) refreshView() {
	asked := s.scoreQuery()
	if s.viewing.busy || !s.viewStale && s.shownVersion == s.library.version && s.shownFor == asked {
		return
	}
	query, catalog, songs, reread := s.query, s.library.catalog, s.library.songs, s.shownFor != asked
	s.viewStale, s.shownVersion, s.shownFor = false, s.library.version, asked
	s.viewing.run(s.app, func() func() {
		if catalog == nil {
			catalog = browse.New(songs)
		}
		if reread { // what cannot be read is left out: opening the store has said why
			query.Favourites, _ = s.store().Favourites(asked.profiles[0])
			query.Played, _ = s.store().LastPlayed(asked.profiles[0])
		}
		view := catalog.View(query)
		return func() {
			if s.shownVersion == s.library.version {
				s.library.catalog = catalog
			}
			if reread {
				s.query.Favourites, s.query.Played = query.Favourites, query.Played
			}
			s.wheel.show(view, query.Text != s.shownText && query.Text != "")
			s.shownText = query.Text
		}
	})
}

func (s *selectScreen) refreshDetails() {
	song, asked := s.wheel.song(), s.scoreQuery()
	if song == nil || s.reading.busy || s.chosen == nil && s.details != nil && s.details.entry == song && s.details.asked == asked {
		return
	}
	afresh := s.chosen != nil
	s.reading.run(s.app, func() func() {
		d := readDetails(song, s.store(), asked)
		return func() {
			// A chart that the player picked stays picked, also one outside the filters.
			same := s.details != nil && s.details.entry == song && len(s.details.charts) == len(d.charts)
			if s.details = d; !same {
				s.pickCharts()
			}
			if s.keepGlance(d); afresh && s.chosen != nil {
				s.play()
			}
		}
	})
}

func (s *selectScreen) keepGlance(d *details) {
	if len(s.glances) >= glancesKept {
		clear(s.glances)
	}
	s.glances[d.entry] = d.glance()
}

// glanceAt returns what is known of a song that is on the screen, and has the rest read.
func (s *selectScreen) glanceAt(song *library.Entry) glance {
	g := s.glances[song]
	if asked := s.shownFor; g.asked != asked && !s.glancing.busy && !s.reading.busy {
		s.glancing.run(s.app, func() func() {
			d := readDetails(song, s.store(), asked)
			return func() { s.keepGlance(d) }
		})
	}
	return g
}

func (s *selectScreen) filtersChanged() {
	if s.viewStale = true; s.details != nil {
		s.pickCharts()
	}
}

func (s *selectScreen) moved() {
	s.chosen = nil
	s.preview.stop()
	s.preview.restAt = s.ui.Now
}

func (s *selectScreen) command(c input.Command) {
	const leap = 8 // rows, sideways from a heading
	x, y := direction(c.Action)
	switch onSong := s.wheel.song() != nil; {
	case s.typing != nil && (c.Action == control.Confirm || c.Action == control.Cancel):
		if s.enter(); c.Action == control.Cancel {
			s.search("")
		}
	case y != 0:
		s.wheel.move(y)
		s.moved()
	case x != 0 && onSong:
		s.pick(c.Side, s.picks[c.Side]+x)
	case x != 0:
		s.wheel.move(leap * x)
	case c.Action == control.Confirm && onSong:
		s.chosen = func(selection Selection) screen { return s.open(selection, s.newPlayScreen) }
	case c.Action == control.Confirm && s.wheel.rows() > 0:
		s.wheel.toggle()
	case c.Action == control.Cancel && s.query.Text != "":
		s.search("")
	case c.Action == control.Cancel:
		s.push(newMainMenu(s))
	default:
		s.shortcut(c)
	}
}

func (s *selectScreen) shortcut(c input.Command) {
	switch c.Action {
	case control.Options:
		s.openOptions(c.Side)
	case control.Practise:
		s.choose(func(selection Selection) screen { return s.practise(selection, Practice{}) })
	case control.Search:
		s.beginSearch()
	case control.Sort:
		s.changeSort(1)
	case control.Favourite:
		s.toggleFavourite()
	case control.Retry:
		s.wheel.pickAtRandom()
		s.moved()
	}
}

func (s *selectScreen) choose(open func(Selection) screen) {
	if s.wheel.song() != nil {
		s.chosen = open
	}
}

func (s *selectScreen) beginSearch() {
	if s.lastUsed.Kind != input.Keyboard {
		s.push(newTextScreen(s.app, "Search", "Titles, artists, authors and packs", s.query.Text, longestSearch, s.search))
		return
	}
	s.typing = &typing{}
	s.useTypingKeys()
}

func (s *selectScreen) changeSort(step int) {
	s.query.Sort = browse.Sort((int(s.query.Sort) + step + int(browse.SortCount)) % int(browse.SortCount))
	s.viewStale = true
}

func (s *selectScreen) toggleFavourite() {
	song := s.wheel.song()
	if song == nil {
		return
	}
	id, profile, favourites := song.ID(), s.settings.Profile(0).Name, map[string]bool{}
	maps.Copy(favourites, s.query.Favourites) // a view in the making may be reading the old one
	on := !favourites[id]
	favourites[id], s.query.Favourites, s.viewStale = on, favourites, true
	s.write(func() error { return s.store().SetFavourite(profile, id, on) })
}

// openOptions previews the song in focus, or the last that was.
func (s *selectScreen) openOptions(side control.Side) {
	if d := s.details; d != nil && d.err == nil {
		s.push(newOptionsScreen(s.app, side, d, [...]*chartDetails{&d.charts[s.picks[0]], &d.charts[s.picks[1]]}))
	}
}

func (s *selectScreen) play() {
	d, chosen := s.details, s.chosen
	if s.chosen = nil; d.err != nil || s.top() != screen(s) {
		return
	}
	selection := Selection{Entry: d.entry, Song: d.song, Rate: s.rate, From: -timing.Forever}
	for _, pick := range s.picks[:s.sides()] {
		selection.Charts = append(selection.Charts, d.charts[pick].Chart)
	}
	if first, last := selection.Charts[0], &selection.Charts[len(selection.Charts)-1]; first.Music != (*last).Music {
		*last = first
		s.inform("These charts have different music, so you both play " + chartName(first) + ".")
	}
	s.push(chosen(selection))
}
