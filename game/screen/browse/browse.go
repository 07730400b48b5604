// Package browse is the song list, with its main menu, its filters and the library's menus.
package browse

import (
	"math"
	"strings"
	"time"

	"footwork/chart"
	"footwork/game/controls"
	"footwork/game/prefs"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/library"
	catalog "footwork/library/browse"
	"footwork/library/coach"
	"footwork/library/scores"
	"footwork/render"
)

const (
	longestSearch = 100
	searchExample = "“10 fs no br”"
	searchHelp    = "A title, artist, author or pack, or a chart, as in " + searchExample
)

// Services is what the song list needs of the game.
type Services struct {
	Imports *songs.Imports
	Stage   stage.Services
	Library *songs.Library
	Scores  *songs.Scores
	Queue   *sequence.Queue
}

// Exits is where the song list can lead.
type Exits struct {
	Play     func(stage.Selection)
	Practise func(stage.Selection)
	Test     func(stage.Selection)
	Edit     func(stage.Selection)
	Sync     func(stage.SyncRequest)
	Options  func(control.Side, songs.Picked)
	// History is given a subtitle, and which plays to list.
	History  func(string, scores.Filter)
	Sequence func(sequence.Sequence)
	// Coach and Workout are given the list's style, or nil if that is not danced on panels.
	Coach       func(*chart.Style)
	Workout     func(*chart.Style)
	Progress    func()
	Import      func()
	Courses     func(playlists bool, style *chart.Style)
	Queue       func()
	Controllers func()
	Keyboard    func()
	Sides       func()
	Calibrate   func()
	// Lesson may be nil.
	Lesson   func()
	Settings func()
	Quit     func()
}

// Screen is the song list.
type Screen struct {
	place    *ui.Place
	prefs    *prefs.Prefs
	controls *controls.Controls
	library  *songs.Library
	scores   *songs.Scores
	exits    Exits
	queue    *sequence.Queue
	// queueNews is the notice of the song that was last queued.
	queueNews string

	wheel wheel
	query catalog.Query
	// typing means that the search box has the keyboard.
	typing bool
	// shown is what the wheel's view was made for.
	shown   viewKey
	viewing task.Serial
	// views counts those that have been shown.
	views   int
	tallies tallies
	skill   songs.Advice[coach.Skill]

	// details are those of the song in focus, or of the one before while it is read.
	details *songs.Details
	// requested is what the details were last asked for.
	requested detailsKey
	reading   task.Serial
	// footed is the details whose feet were last asked for.
	footed  *songs.Details
	footing task.Serial
	// rows has what the rows on the screen show beyond the index.
	rows       map[*library.Entry]rowExtras
	readingRow task.Serial

	// profile is the one whose place in the list this is.
	profile string
	// sought is the path of a song to go to, such as the bookmark's, until that is listed or the player moves on.
	sought string

	players players
	picks   picks
	// chosen is what to do with the song in focus once it has been read afresh, or nil.
	chosen func(stage.Selection)

	preview  preview
	hadFocus bool
	// staysAudible means that the screen which is opening lets the preview play on.
	staysAudible bool

	// cursor eases towards the wheel's row, and each side's tab cursor and density towards their chart's.
	cursor     float64
	tabCursors [control.SideCount]float64
	densities  [control.SideCount]render.Density
	// shownAt is when the song's details appeared, and openedAt when a group did.
	shownAt, openedAt time.Duration
}

// New opens the list where player 1's profile last was, or else at the first starter song.
func New(place *ui.Place, services Services, exits Exits) *Screen {
	s := &Screen{
		place:    place,
		prefs:    services.Stage.Prefs,
		controls: services.Stage.Controls,
		library:  services.Library,
		scores:   services.Scores,
		exits:    exits,
		queue:    services.Queue,
		rows:     map[*library.Entry]rowExtras{},
		query:    catalog.Query{Offers: true},
		players:  players{guest: control.RightSide},
		picks:    picks{style: chart.DanceSingle},
		preview:  preview{place: place, services: services.Stage},
		hadFocus: true,
	}
	s.library.Open()
	s.followProfile()
	s.wheel.showFromTop(catalog.New(s.library.Starter()).View(s.query))
	if ready := s.library.Catalog(); ready != nil {
		s.wheel.show(ready.View(s.query), s.levelInFocus())
	}
	s.seek()
	return s
}

// Name implements [ui.Screen].
func (s *Screen) Name() string { return "browse" }

// Keys implements [ui.Screen].
func (s *Screen) Keys() ui.Keys { return ui.Keys{Screen: control.InList, Typing: s.typing} }

// Cover implements [ui.Coverer].
func (s *Screen) Cover() {
	s.typing = false
	if !s.staysAudible {
		s.preview.stop()
	}
	s.staysAudible = false
	s.footing.Stop()
	s.keepBookmark()
}

// Close implements [ui.Closer].
func (s *Screen) Close() {
	s.preview.stop()
	if s.players.guest == control.LeftSide {
		s.leave() // so that the next evening starts with the first player's profile
	}
	s.keepBookmark()
}

// playable reports whether the song in focus has been read, and has charts to pick.
func (s *Screen) playable() bool { return s.current() != nil && s.details.Err == nil }

// current returns the details of the song in focus, or nil until they have been read.
func (s *Screen) current() *songs.Details {
	if song := s.wheel.song(); song != nil && s.details != nil && s.details.Entry.Path == song.Path {
		return s.details
	}
	return nil
}

// Update implements [ui.Screen].
func (s *Screen) Update(frame *ui.Frame) bool {
	if s.typing {
		// The key that opened the box may arrive as a character too.
		s.search(strings.TrimPrefix(ui.Typed(s.query.Text, frame.Typed, longestSearch), "/"))
	}
	if frame.Focused && !s.hadFocus {
		s.library.Rescan()
	}
	s.hadFocus = frame.Focused
	s.followProfile()
	s.followShoulders(frame)
	s.followArrival()
	s.keepListed()
	if s.picks.level != s.wheel.level(s.wheel.row) || s.picks.offered != (s.wheel.lack(s.wheel.row) != nil) {
		s.pickCharts() // The same song may have the focus, in another group.
	}
	s.refreshDetails()
	s.refreshFeet()
	s.refreshForecast()
	s.refreshRows()
	s.keepPreviewing(frame)
	s.preview.services.Ears.Listen(s.wheel.song(), s.library.Songs(), s.library.Version())
	s.animate(frame)
	if len(frame.Arrived) > 0 && s.controls.Hub.SidesInDoubt() {
		s.exits.Sides()
	}
	return false
}

func (s *Screen) animate(frame *ui.Frame) {
	row := float64(s.wheel.row)
	if max(s.cursor-row, row-s.cursor) > rowsRound {
		s.cursor = row
	}
	frame.Ease(&s.cursor, row)
	if s.details == nil || s.details.Err != nil {
		return
	}
	for side := range control.SideCount {
		tab := float64(s.tabOf(side))
		if s.shownAt == frame.Time || math.Abs(s.tabCursors[side]-tab) > tabsShown {
			s.tabCursors[side] = tab
		}
		frame.Ease(&s.tabCursors[side], tab)
		s.densities[side].Towards(&s.pickedChart(side).Density, frame.Elapsed)
	}
}
