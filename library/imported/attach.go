package imported

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"footwork/chart"
	"footwork/internal/words"
	"footwork/library"
	"footwork/library/scores"
	"footwork/loader"
)

// Attached counts what has found its song.
type Attached struct{ Plays, Favourites int }

// mostReaders is enough to keep up with the store, and bounds the songs that are in memory at once.
const mostReaders = 4

// Attach gives imported plays and favourites to those of their songs that are among songs. The rest go on waiting.
func Attach(ctx context.Context, store *scores.Store, songs []*library.Entry) (Attached, error) {
	awaited, err := store.Awaited()
	if err != nil || len(awaited) == 0 {
		return Attached{}, err
	}
	var attached Attached
	var arrivals []scores.Arrival
	var mutex sync.Mutex
	var readers errgroup.Group
	readers.SetLimit(min(library.Readers(), mostReaders))
	for folder, entries := range byFolder(songs, awaited) {
		plays, favourite, err := store.PlaysAwaiting(folder)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return Attached{}, cmp.Or(readers.Wait(), err)
		}
		if favourite {
			attached.Favourites++
		}
		readers.Go(func() error {
			arrival := scores.Arrival{Folder: folder, SongID: entries[0].ID()}
			for _, entry := range entries {
				arrival.Plays = append(arrival.Plays, identify(plays, entry)...)
			}
			mutex.Lock()
			defer mutex.Unlock()
			if favourite || len(arrival.Plays) > 0 {
				attached.Plays += len(arrival.Plays)
				arrivals = append(arrivals, arrival)
			}
			return nil
		})
	}
	_ = readers.Wait() // none fails
	if len(arrivals) == 0 {
		return Attached{}, nil
	}
	if err := store.Attach(arrivals); err != nil {
		return Attached{}, err
	}
	return attached, nil
}

// byFolder gives a list for each, since a folder may hold songs in several formats, and a pack may be here twice.
func byFolder(songs []*library.Entry, wanted map[scores.Folder]bool) map[scores.Folder][]*library.Entry {
	found := map[scores.Folder][]*library.Entry{}
	for _, entry := range songs {
		if folder := folderOf(splitDir(filepath.Dir(entry.Path))); wanted[folder] {
			found[folder] = append(found[folder], entry)
		}
	}
	return found
}

// identify tells plays their charts in a song, and returns those that it has told.
func identify(plays []*scores.Play, entry *library.Entry) (identified []*scores.Play) {
	mayBeOf := func(p *scores.Play) bool {
		isItsSlot := func(c library.ChartEntry) bool { return c.Style.Name == p.Style && c.Difficulty == p.Difficulty }
		return p.Awaits() && slices.ContainsFunc(entry.Charts, isItsSlot)
	}
	if !slices.ContainsFunc(plays, mayBeOf) {
		return nil
	}
	song, _, err := loader.LoadSong(entry.Source())
	if err != nil {
		return nil // the scan reports it, and the plays wait until it is mended
	}
	where := scores.Song{ID: entry.ID(), Title: entry.Title, Artist: entry.Artist, Pack: entry.Pack, Path: entry.Path}
	for _, p := range plays {
		if i := slices.IndexFunc(song.Charts, func(c *chart.Chart) bool { return isChartOf(p, c) }); i >= 0 && mayBeOf(p) {
			p.Identify(where, song.Charts[i])
			identified = append(identified, p)
		}
	}
	return identified
}

func isChartOf(p *scores.Play, c *chart.Chart) bool {
	if c.Style.Name != p.Style || c.Difficulty != p.Difficulty {
		return false
	}
	return c.Difficulty != chart.Edit || strings.EqualFold(strings.TrimSpace(c.Description), p.Source.Description)
}

// String is a sentence for the player, or "" if nothing was attached.
func (a Attached) String() string {
	var parts []string
	if a.Plays > 0 {
		parts = append(parts, words.Counted(a.Plays, "imported score", "imported scores"))
	}
	if a.Favourites > 0 {
		parts = append(parts, words.Counted(a.Favourites, "favourite", "favourites"))
	}
	if len(parts) == 0 {
		return ""
	}
	return "Found the songs of " + strings.Join(parts, " and ") + "."
}
