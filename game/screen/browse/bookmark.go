package browse

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"footwork/chart"
	"footwork/config"
	"footwork/feet"
	"footwork/input/control"
	catalog "footwork/library/browse"
)

// followProfile keeps the place of the profile that is leaving, and goes to that of the one that has come.
func (s *Screen) followProfile() {
	profile := s.prefs.Profile(control.LeftSide).Name
	if profile == s.profile {
		return
	}
	s.keepBookmark()
	s.profile = profile
	if bookmark, found := s.prefs.Bookmark(profile); found {
		s.goToBookmark(&bookmark)
	}
}

func (s *Screen) goToBookmark(b *config.Bookmark) {
	s.query.Text = ""
	s.query.Order = named(catalog.Orders(), b.Sort)
	s.query.Filters = filtersOf(&b.Filters)
	s.picks.style = cmp.Or(chart.StyleNamed(b.Style), chart.DanceSingle)
	s.picks.wishes[control.LeftSide] = wishOf(b)
	s.sought, _ = url.PathUnescape(b.Song) // a path that is spoilt is found no more than one that is gone
	s.shown.outdated = true
}

func wishOf(b *config.Bookmark) wish { return wish{named(difficulties(), b.Difficulty), b.Meter} }

// followArrival goes to the songs that have just been added. No search hides them, and no filter hides a single one.
func (s *Screen) followArrival() {
	path := s.library.TakeArrival()
	if path == "" {
		return
	}
	s.query.Text = ""
	if !isFolder(path) {
		s.query.Filters = catalog.Filters{}
		s.picks.style = chart.DanceSingle
	}
	s.sought = path
	s.shown.outdated = true
}

// seek goes to the song that is sought, if the list has it yet.
func (s *Screen) seek() {
	level := catalog.LevelOf(s.picks.wishes[control.LeftSide].meter)
	before := s.wheel.song()
	if s.sought == "" || !s.wheel.goToSong(s.sought, level, false) {
		return
	}
	s.sought = ""
	s.cursor = float64(s.wheel.row)
	if s.wheel.song() != before {
		s.moved()
	}
}

func (s *Screen) keepBookmark() {
	switch {
	case s.profile == "":
		return
	case s.players.guest == control.LeftSide: // the list is where their host took it
		s.keepDifficulty(s.profile, s.picks.wishes[control.LeftSide])
		return
	}
	wanted := s.picks.wishes[control.LeftSide]
	b, _ := s.prefs.Bookmark(s.profile)
	b.Style = s.picks.style.Name
	b.Difficulty = wanted.difficulty.String()
	b.Meter = wanted.meter
	b.Sort = s.query.Order.String()
	b.Filters = storedFilters(&s.query.Filters)
	if song := s.wheel.song(); song != nil && s.sought == "" {
		b.Song = (&url.URL{Path: song.Path}).EscapedPath()
		if s.playable() {
			b.Meter = s.pickedChart(control.LeftSide).Meter
		}
	}
	s.prefs.SetBookmark(s.profile, b)
	if partner := s.prefs.Profile(control.RightSide).Name; s.prefs.TwoPlayers && partner != s.profile {
		s.keepDifficulty(partner, s.picks.wishes[control.RightSide])
	}
}

func (s *Screen) keepDifficulty(profile string, wanted wish) {
	b, _ := s.prefs.Bookmark(profile)
	b.Difficulty = wanted.difficulty.String()
	b.Meter = wanted.meter
	s.prefs.SetBookmark(profile, b)
}

func storedFilters(f *catalog.Filters) config.BookmarkFilters {
	stored := config.BookmarkFilters{
		Meters:    [2]int{f.MinMeter, f.MaxMeter},
		Estimates: [2]int{f.MinEstimate, f.MaxEstimate},
		Tempos:    [2]int{int(f.MinBPM), int(f.MaxBPM)},
		With:      namesOf(f.With),
		Without:   namesOf(f.Without),
	}
	if f.Style != nil {
		stored.Style = f.Style.Name
	}
	return stored
}

func filtersOf(stored *config.BookmarkFilters) catalog.Filters {
	f := catalog.Filters{
		Style:   chart.StyleNamed(stored.Style),
		With:    patternsNamed(stored.With),
		Without: patternsNamed(stored.Without),
	}
	f.MinMeter, f.MaxMeter = meterLimits.within(stored.Meters)
	f.MinEstimate, f.MaxEstimate = estimateLimits.within(stored.Estimates)
	f.MinBPM, f.MaxBPM = tempoLimits.within(stored.Tempos)
	return f
}

func namesOf(patterns feet.Patterns) (names []string) {
	for pattern := range patterns.All() {
		names = append(names, pattern.Plural())
	}
	return names
}

func patternsNamed(names []string) (patterns feet.Patterns) {
	for pattern := range feet.PatternCount {
		if slices.Contains(names, pattern.Plural()) {
			patterns = patterns.With(pattern)
		}
	}
	return patterns
}

func difficulties() (all []chart.Difficulty) {
	for difficulty := range chart.Edit + 1 {
		all = append(all, difficulty)
	}
	return all
}

// named returns the choice with a name, or else the first.
func named[T fmt.Stringer](choices []T, name string) T {
	index := slices.IndexFunc(choices, func(choice T) bool { return strings.EqualFold(choice.String(), name) })
	return choices[max(index, 0)]
}
