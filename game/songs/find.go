package songs

import (
	"slices"

	"footwork/chart"
	"footwork/library"
	"footwork/library/scores"
	"footwork/loader"
)

// Found is the song of a stored play.
type Found struct {
	// Entry is nil if the song is gone.
	Entry *library.Entry
	Song  *chart.Song
	// Chart is the song's own if it still has the one that was played, since its offset fits the music as that is now.
	// Otherwise it is the stored one.
	Chart *chart.Chart
}

// Finder returns what looks for a play's song, wherever that has moved to, on any goroutine.
func (l *Library) Finder() func(*scores.Play) Found {
	l.Open()
	known := l.Songs()
	roots := l.roots()
	return func(play *scores.Play) Found {
		if index, err := l.OpenIndex(); err == nil {
			return findSong(play, slices.Concat(known, index.Cached(roots)))
		}
		return findSong(play, known)
	}
}

func findSong(play *scores.Play, known []*library.Entry) Found {
	found := Found{Song: &chart.Song{Title: play.Song.Title, Timing: play.Chart.Timing}, Chart: play.Chart}
	key := play.Chart.Key()
	for _, entry := range candidates(play, known) {
		song, _, err := loader.LoadSong(entry.Source())
		if err != nil {
			continue
		}
		if i := slices.IndexFunc(song.Charts, func(c *chart.Chart) bool { return c.Key() == key }); i >= 0 {
			return Found{entry, song, song.Charts[i]}
		}
		if play.Made && entry.ID() == play.Song.ID {
			return Found{entry, song, fittedToMusic(play.Chart, song)}
		}
		if entry.Path == play.Song.Path {
			found = Found{entry, song, play.Chart} // its chart has been edited since, but it still has the music
		}
	}
	return found
}

// candidates returns the song where the play's was, if there is one, and then those with a chart of the same hash.
// A made chart may be in no file, so its song is known by its ID.
func candidates(play *scores.Play, known []*library.Entry) (entries []*library.Entry) {
	if source, err := library.Locate(play.Song.Path); err == nil && play.Song.Path != "" {
		if entry, err := library.EntryOf(source); err == nil {
			entries = append(entries, entry)
		}
	}
	for _, entry := range known {
		hasChart := slices.ContainsFunc(entry.Charts, func(c library.ChartEntry) bool { return c.Hash == play.Hash })
		if hasChart || play.Made && entry.ID() == play.Song.ID {
			entries = append(entries, entry)
		}
	}
	return entries
}
