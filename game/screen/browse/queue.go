package browse

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"footwork/chart"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/library"
	"footwork/render/icon"
)

// queueFocused does not wait for the song to be read afresh, since the next press would call that off.
func (s *Screen) queueFocused() {
	if s.playable() {
		s.takeThrough(s.addToQueue)
	} else {
		s.choose(s.addToQueue)
	}
}

func (s *Screen) addToQueue(selection stage.Selection) {
	song := sequence.Song{Entry: selection.Entry}
	for _, c := range selection.Charts {
		if !c.HasSteps() {
			s.place.Notices.Inform("That chart has no steps, so it is not queued.")
			return
		}
		song.Charts = append(song.Charts, songs.ChartEntryOf(c))
	}
	s.queue.Songs = append(s.queue.Songs, song)
	s.place.Notices.Drop(s.queueNews)
	const news = "%s is number %d in the queue. Start it from the menu."
	s.queueNews = fmt.Sprintf(news, selection.Name(s.place), len(s.queue.Songs))
	s.place.Notices.Inform(s.queueNews)
}

// listedSongs returns every song that is listed for a chart of the style in use, with the charts that it would be
// played with. Under a sort by meter, those are the songs of the level in focus.
func (s *Screen) listedSongs() (listed []sequence.Song) {
	level := s.wheel.level(s.wheel.row)
	host := 1 - s.players.guest
	seen := map[*library.Entry]bool{}
	for _, group := range s.wheel.view.Groups {
		if group.Lack != nil || group.Level != level {
			continue
		}
		for _, entry := range group.Songs {
			first := s.nearestChart(entry, level, host, nil)
			if seen[entry] || first.style != s.styleInUse() || !level.Admits(first.meter) {
				continue
			}
			seen[entry] = true
			song := sequence.Song{Entry: entry, Charts: []library.ChartEntry{first.entry()}}
			if s.prefs.TwoPlayers && first.style.SuitsTwo() {
				second := s.nearestChart(entry, level, s.players.guest, first.style)
				song.Charts = slices.Insert(song.Charts, int(s.players.guest), second.entry())
			}
			listed = append(listed, song)
		}
	}
	return listed
}

func (c slot) entry() library.ChartEntry {
	entry := library.ChartEntry{Style: c.style, Difficulty: c.difficulty, Meter: c.meter}
	if c.made {
		entry.Credit = chart.MadeCredit
	}
	return entry
}

func (s *Screen) playEndlessly() {
	listed := s.listedSongs()
	if len(listed) == 0 {
		s.place.Notices.Inform("No " + ui.StyleName(s.styleInUse()) + " chart is listed. Change the style or the filters.")
		return
	}
	s.exits.Sequence(sequence.Endless(listed, rand.Uint64()))
}

func (m *mainMenu) queueItem() ui.Item {
	return ui.Item{
		Icon: icon.Plus, Label: "Add to the queue", Choose: m.shortcut(control.Queue),
		Help: "Put this chart by, to dance several songs in a row.",
	}
}

func (s *Screen) styleInUse() *chart.Style { return cmp.Or(s.query.Filters.Style, s.picks.style) }
