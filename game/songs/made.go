package songs

import (
	"cmp"
	"slices"

	"footwork/chart"
	"footwork/compose"
	"footwork/judge/replay"
	"footwork/library"
	"footwork/library/scores"
	"footwork/soundtrack"
	"footwork/timing"
)

const madeChartsLast = "the change to your made charts lasts"

// KeepMade stores a made chart for a song.
func (s *Scores) KeepMade(song *library.Entry, made *chart.Chart) {
	id := song.ID()
	s.change(madeChartsLast, func(store *scores.Store) error { return store.KeepMade(id, made) })
}

// DiscardMade takes away a made chart that nobody has played.
func (s *Scores) DiscardMade(song *library.Entry, made *chart.Chart) {
	id := song.ID()
	s.change(madeChartsLast, func(store *scores.Store) error {
		if plays, _ := store.History(scores.Filter{Key: made.Key(), Limit: 1}); len(plays) > 0 {
			s.tasks.Post(func() { s.notices.Inform("That chart has been played, so it stays.") })
		}
		return store.DiscardMade(id, made.Key())
	})
}

// withMade returns a song's charts in order, with those that were made for it. What cannot be read is left out.
func (s *Scores) withMade(entry *library.Entry, song *chart.Song) []*chart.Chart {
	stored, _ := s.Store().MadeFor(entry.ID())
	all := chart.Song{Charts: slices.Clone(song.Charts)}
	for _, made := range stored {
		isWritten := func(c *chart.Chart) bool { return c.Made() && c.Key() == made.Key() }
		if !slices.ContainsFunc(song.Charts, isWritten) {
			all.Charts = append(all.Charts, fittedToMusic(made, song))
		}
	}
	return all.OrderedCharts()
}

// fittedToMusic returns a stored made chart with the music and offset that its source has now, so that it follows a
// song that is synced again. Its notes and key stay as they are.
//
// The song stays an arrow song under a floor chart too, so an MP3 is decoded just as the source was synced to it.
func fittedToMusic(made *chart.Chart, song *chart.Song) *chart.Chart {
	for _, source := range compose.Sources(song) {
		if theirs := source.Timing.Data(); slices.Equal(theirs.Tempos, made.Timing.Data().Tempos) {
			fitted := *replay.Recording{BeatZero: theirs.BeatZero}.AsPlayed(made)
			fitted.Music = source.Music
			fitted.Backing = soundsOf(song, source)
			fitted.ShownBPM = source.ShownBPM
			return &fitted
		}
	}
	return made
}

// soundsOf returns all of a chart's keysounds as backing, since they are its music whichever steps are kept.
func soundsOf(song *chart.Song, c *chart.Chart) (sounds []chart.BackingSound) {
	soundtrack.EachKeysound(song, c, func(at timing.SongTime, index int) {
		sounds = append(sounds, chart.BackingSound{Beat: c.Timing.BeatAt(at), Time: at, Sound: uint16(index + 1)})
	})
	slices.SortStableFunc(sounds, func(a, b chart.BackingSound) int { return cmp.Compare(a.Time, b.Time) })
	return sounds
}
