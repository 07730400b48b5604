package browse

import (
	"context"

	"footwork/game/songs"
	"footwork/input/control"
	"footwork/library"
	catalog "footwork/library/browse"
)

// viewKey is all that a view depends on.
type viewKey struct {
	library int
	scores  songs.ScoreQuery
	text    string
	order   catalog.Order
	filters catalog.Filters
	// feet is 0 for a view that has no use for them.
	feet int
	// outdated is set by a change that the other fields do not show.
	outdated bool
}

func (s *Screen) scoreQuery() songs.ScoreQuery {
	return s.scores.Query(s.controls.FloorDevice(s.controls.LastUsed))
}

// keepListed is for each frame of the list, and of a menu that shows what the list has.
func (s *Screen) keepListed() {
	if s.chosen == nil {
		s.library.WorkOutFeet()
	}
	s.refreshView()
	s.refreshTallies()
}

// refreshView sorts and searches in the background, so that no size of library drops a frame.
func (s *Screen) refreshView() {
	wanted := viewKey{library: s.library.Version(), scores: s.scoreQuery()}
	wanted.text = s.query.Text
	wanted.order = s.query.Order
	wanted.filters = s.query.Filters
	if s.wheel.view.UsesFeet {
		wanted.feet = s.library.FeetVersion()
	}
	if s.viewing.Busy() || wanted == s.shown {
		return
	}
	newScores := wanted.scores != s.shown.scores
	newSearch := wanted.text != s.shown.text && wanted.text != ""
	newQuestion := wanted.text != s.shown.text || wanted.order != s.shown.order || wanted.filters != s.shown.filters
	s.shown = wanted
	query := s.query
	viewOf := s.library.Viewer()
	s.viewing.Go(s.place.Tasks, func(context.Context) func() {
		if newScores {
			s.scores.Personalise(&query, wanted.scores)
		}
		view := viewOf(query)
		return func() {
			if newScores {
				s.query.Favourites = query.Favourites
				s.query.Played = query.Played
				s.query.Made = query.Made
			}
			s.showView(view, newSearch)
			if newQuestion {
				s.pickCharts()
			}
		}
	})
}

func (s *Screen) showView(view catalog.View, fromTop bool) {
	s.views++
	if fromTop {
		s.wheel.showFromTop(view)
		return
	}
	// The focus stays where it is on the screen as songs arrive above it.
	before := s.wheel.row
	s.wheel.show(view, s.levelInFocus())
	s.cursor = max(s.cursor+float64(s.wheel.row-before), 0)
	s.seek()
}

// levelInFocus is that of the group, or outside a sort by meter that of player 1's chart.
func (s *Screen) levelInFocus() catalog.Level {
	level := s.wheel.level(s.wheel.row)
	if song := s.wheel.song(); song != nil && level == (catalog.Level{}) {
		return catalog.LevelOf(s.chartOfRow(s.wheel.row, song, control.LeftSide).meter)
	}
	return level
}

// detailsKey is all that a song's details depend on, besides its files.
type detailsKey struct {
	song   *library.Entry
	scores songs.ScoreQuery
}

func (s *Screen) refreshDetails() {
	wanted := detailsKey{s.wheel.song(), s.scoreQuery()}
	if wanted.song == nil || s.reading.Busy() || wanted == s.requested {
		return
	}
	s.requested = wanted
	wasChosen := s.chosen != nil
	s.reading.Go(s.place.Tasks, func(context.Context) func() {
		details := s.scores.ReadDetails(wanted.song, wanted.scores)
		return func() {
			s.showDetails(details)
			if wasChosen && s.chosen != nil {
				s.leaveWithChosen()
			}
		}
	})
}

func (s *Screen) showDetails(details *songs.Details) {
	before := s.details
	sameSong := before != nil && before.Entry.Path == details.Entry.Path
	s.details = details
	details.TakeFeet(s.library.Feet())
	if !sameSong {
		s.shownAt = s.place.Now()
	}
	if !sameSong || !s.keepPicks(before.Charts) {
		s.pickCharts()
	}
	s.pickAwaited()
	s.rows[details.Entry] = extrasOf(details)
}

// refreshFeet works out the song in focus ahead of its turn. It is no part of reading the song, since a choice
// waits for that.
func (s *Screen) refreshFeet() {
	details := s.current()
	if details == nil || details == s.footed || s.footing.Busy() || s.chosen != nil || !details.LacksFeet() {
		return
	}
	s.footed = details
	s.footing.Go(s.place.Tasks, func(ctx context.Context) func() {
		feet, err := library.FeetOf(ctx, details.Song)
		if err != nil {
			return func() { s.footed = nil }
		}
		return func() { details.SetFeet(feet) }
	})
}
