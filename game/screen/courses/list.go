// Package courses is the lists of courses and playlists, and the queue.
package courses

import (
	"context"
	"fmt"
	"math"
	"slices"

	"footwork/chart"
	"footwork/game/prefs"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/library/course"
	"footwork/library/scores"
)

// Services is what these screens need of the game.
type Services struct {
	Prefs   *prefs.Prefs
	Library *songs.Library
	Scores  *songs.Scores
	Queue   *sequence.Queue
}

// Exits is where they can lead. Each screen is opened over the one on show.
type Exits struct {
	Course   func(course.Choice) ui.Opener
	Playlist func(course.Choice) ui.Opener
	Queue    func() ui.Opener
	Watch    func(*scores.CoursePlay) ui.Opener
}

// Shelf says what is listed.
type Shelf struct {
	Playlists bool
	// Style is the one that the song list is on.
	Style *chart.Style
}

// listed is a course with all that is shown of it.
type listed struct {
	*course.Trail
	offered []course.Level
	// keys has those of the levels that are offered.
	keys    [course.LevelCount]string
	missing []string
	// sample is one draw of its songs.
	sample []course.Leg
}

func newListed(trail *course.Trail) *listed {
	l := &listed{Trail: trail, offered: trail.Offered(), missing: trail.Missing(), sample: trail.Draw(0)}
	for _, level := range l.offered {
		l.keys[level] = trail.Key(level)
	}
	return l
}

func (l *listed) nearest(wish course.Level) course.Level { return course.Nearest(l.offered, wish) }

// List is the courses or the playlists, with the one in focus beside them.
type List struct {
	place    *ui.Place
	services Services
	exits    Exits
	shelf    Shelf

	courses []*listed
	bests   [control.SideCount]map[string]*scores.CoursePlay
	// read is what those were read for, and is the zero value until they have been.
	read    listKey
	reading task.Serial
	// changes counts the playlists that have been deleted.
	changes int

	index  int
	cursor float64
	wishes [control.SideCount]course.Level

	// art is that of the first song of the course in focus.
	art songs.Art
}

type listKey struct {
	library, changes int
	scores           songs.ScoreQuery
}

// NewList reads the courses in the background.
func NewList(place *ui.Place, services Services, exits Exits, shelf Shelf) *List {
	l := &List{place: place, services: services, exits: exits, shelf: shelf}
	l.wishes = [...]course.Level{course.Regular, course.Regular}
	return l
}

// Name implements [ui.Screen].
func (l *List) Name() string { return "courses" }

// Keys implements [ui.Screen].
func (l *List) Keys() ui.Keys { return ui.Keys{} }

// Art implements [ui.Illustrated].
func (l *List) Art() ui.Art { return l.art.Shown }

// Focus implements [ui.Focuser].
func (l *List) Focus() ui.Focus {
	if len(l.courses) == 0 {
		return ui.Focus{}
	}
	return ui.Focus{Item: l.courses[l.index].Title}
}

// Update implements [ui.Screen].
func (l *List) Update(frame *ui.Frame) bool {
	key := listKey{l.services.Library.Version(), l.changes, l.services.Scores.Query(control.FloorKeyboard)}
	if key != l.read && !l.reading.Busy() {
		l.refresh(key)
	}
	if math.Abs(l.cursor-float64(l.index)) > rowsShown {
		l.cursor = float64(l.index)
	}
	frame.Ease(&l.cursor, float64(l.index))
	if len(l.courses) > 0 && l.courses[l.index].Playable() {
		l.art.Follow(l.place.Tasks, l.courses[l.index].sample[0].Song)
	}
	return false
}

func (l *List) refresh(key listKey) {
	read := l.services.Library.CourseReader(l.shelf.Playlists)
	library := l.services.Library.Songs()
	stored := l.services.Scores
	l.reading.Go(l.place.Tasks, func(ctx context.Context) func() {
		found, problems := read(ctx)
		catalog := course.NewCatalog(library, stored.Records(key.scores.Profile(control.LeftSide)))
		var whole, lacking []*listed
		for i := 0; i < len(found) && ctx.Err() == nil; i++ {
			if c := newListed(catalog.Trail(found[i], l.shelf.Style)); c.Playable() {
				whole = append(whole, c)
			} else {
				lacking = append(lacking, c)
			}
		}
		var bests [control.SideCount]map[string]*scores.CoursePlay
		for side := range control.SideCount {
			rules := key.scores.Category(side, chart.DanceSingle).Rules
			// Opening the store has said why any cannot be read.
			bests[side], _ = stored.Store().CourseBests(key.scores.Profile(side), rules)
		}
		return func() {
			if len(problems) > 0 && l.read == (listKey{}) {
				l.place.Notices.Complain(fmt.Errorf("%d left out, such as %w", len(problems), problems[0]))
			}
			l.read = key
			l.bests = bests
			l.show(append(whole, lacking...))
		}
	})
}

// show keeps the focus on its course.
func (l *List) show(courses []*listed) {
	if len(l.courses) > 0 {
		path := l.courses[l.index].Path
		if index := slices.IndexFunc(courses, func(c *listed) bool { return c.Path == path }); index >= 0 {
			l.index = index
		}
	}
	l.courses = courses
	l.index = max(min(l.index, len(courses)-1), 0)
}

// levels returns one for each who would dance a course.
func (l *List) levels(c *listed) []course.Level {
	levels := []course.Level{c.nearest(l.wishes[control.LeftSide])}
	if l.services.Prefs.TwoPlayers && c.Style.SuitsTwo() && c.Style.Sharing != chart.Couple {
		levels = append(levels, c.nearest(l.wishes[control.RightSide]))
	}
	return levels
}

func (l *List) best(c *listed, side control.Side) *scores.CoursePlay {
	return l.bests[side][c.keys[c.nearest(l.wishes[side])]]
}

// Command implements [ui.Screen].
func (l *List) Command(command input.Command) {
	x, y := ui.Direction(command.Action)
	switch {
	case len(l.courses) == 0 || command.Action == control.Cancel:
		l.place.CloseOnCancel(command)
	case y != 0:
		l.index = (l.index + y + len(l.courses)) % len(l.courses)
	case x != 0:
		c := l.courses[l.index]
		side := min(command.Side, control.Side(len(l.levels(c))-1))
		at := slices.Index(c.offered, c.nearest(l.wishes[side]))
		l.wishes[side] = c.offered[min(max(at+x, 0), len(c.offered)-1)]
	case command.Action == control.Confirm:
		c := l.courses[l.index]
		m := menu{services: l.services, exits: l.exits, choice: course.Choice{Trail: c.Trail, Levels: l.levels(c)}}
		if l.shelf.Playlists {
			m.deleted = func() { l.changes++ }
		}
		l.place.Open(m.open)
	}
}
