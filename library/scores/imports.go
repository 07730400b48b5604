package scores

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"footwork/chart"
	"footwork/library/scores/internal/onefile"
)

// Origin says where an imported play came from. Stored plays depend on its JSON form.
type Origin struct {
	Game string `json:"game"`
	// Description tells a song's Edit charts apart.
	Description string `json:"description,omitempty"`
	// Length is how long the play lasted, or 0 if that game did not say.
	Length time.Duration `json:"length,omitempty"`
	// Unranked is a reason that only that game could know.
	Unranked Unranked `json:"unranked,omitempty"`
}

// Folder names a song as another game does, by its pack's folder and its own.
type Folder string

// FolderOf gives the same for names that differ only in case, or in how accents are composed.
func FolderOf(pack, song string) Folder { return Folder(searchable(pack + "/" + song)) }

// ImportedPlay is a result from another game, whose song may not be here.
type ImportedPlay struct {
	*Play
	Folder Folder
	// Identity is the same whenever this result is read, and differs from any other's.
	Identity string
}

// A row of awaited is a play or a favourite whose song has yet to be found.
const awaitedTable = `CREATE TABLE awaited (
	folder TEXT, profile TEXT, play INTEGER, PRIMARY KEY (folder, profile, play)) WITHOUT ROWID`

const (
	insertAwaited = "INSERT OR IGNORE INTO awaited VALUES (?, ?, ?)"
	// asFavourite is in place of a play's ID.
	asFavourite = 0
)

// Import adds another game's plays and favourites to a profile, all or none, and returns how many of the plays
// are new. They await their songs until Attach.
func (s *Store) Import(profile string, plays []ImportedPlay, favourites []Folder) (added int, err error) {
	err = s.changeOrFail(func(tx onefile.Tx) error {
		added = 0
		for _, p := range plays {
			isNew, err := importPlay(tx, profile, p)
			if err != nil {
				return err
			}
			if isNew {
				added++
			}
		}
		for _, folder := range favourites {
			if _, err := tx.Exec(insertAwaited, folder, profile, asFavourite); err != nil {
				return err
			}
		}
		return nil
	})
	return added, err
}

func importPlay(tx onefile.Tx, profile string, p ImportedPlay) (isNew bool, err error) {
	p.Profile = profile
	p.uid = p.Identity + " " + searchable(profile)
	if err := tx.QueryRow(idOfUID, p.uid).Scan(&p.ID); !errors.Is(err, sql.ErrNoRows) {
		return false, err
	}
	p.describe()
	e, err := p.entry()
	if err != nil {
		return false, err
	}
	p.ID, err = insert(tx, p.Play, e)
	if err != nil {
		return false, err
	}
	_, err = tx.Exec(insertAwaited, p.Folder, profile, p.ID)
	return true, err
}

// changeOrFail is for a change that can be asked for again, and so need not wait in memory.
func (s *Store) changeOrFail(work func(onefile.Tx) error) error {
	s.checking.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.draft != nil {
		s.settle()
	}
	if s.draft != nil {
		return s.trouble
	}
	return explain(s.path, s.change(work))
}

// Awaited returns the songs that imported plays or favourites are waiting for.
func (s *Store) Awaited() (map[Folder]bool, error) {
	return setOf[Folder](s, "SELECT DISTINCT folder FROM awaited")
}

// PlaysAwaiting returns the plays that are waiting for a song, from the first stored, and whether a favourite is.
func (s *Store) PlaysAwaiting(folder Folder) (plays []*Play, favourite bool, err error) {
	var b *batch
	err = s.read(func(tx onefile.Tx) (err error) {
		b, err = readBatch(tx, `SELECT id, at, details FROM awaited JOIN plays ON id = play
			WHERE folder = ? ORDER BY id`, folder)
		const query = "SELECT count(*) > 0 FROM awaited WHERE folder = ? AND play = ?"
		return cmp.Or(err, tx.QueryRow(query, folder, asFavourite).Scan(&favourite))
	})
	if err != nil {
		return nil, false, err
	}
	b.decode()
	return b.plays, favourite, nil
}

// Arrival is an awaited song that has been found.
type Arrival struct {
	Folder Folder
	SongID string
	// Plays has those of its plays that have been through Identify.
	Plays []*Play
}

// Awaits reports whether p is an imported play whose chart has yet to be found.
func (p *Play) Awaits() bool { return p.Source != nil && p.Key == chart.Key{} }

// ChartName is as in "Hard 9". An imported play has no meter until its chart is found.
func (p *Play) ChartName() string {
	if p.Awaits() {
		return p.Difficulty.String()
	}
	return fmt.Sprintf("%v %d", p.Difficulty, p.Meter)
}

// Identify tells an imported play its song and its chart, of which it keeps no notes.
func (p *Play) Identify(song Song, c *chart.Chart) {
	p.Song = song
	p.Chart = c
	p.describe()
	p.Chart = nil
}

// Attach gives songs their plays and favourites, all or none.
func (s *Store) Attach(arrivals []Arrival) error {
	return s.changeOrFail(func(tx onefile.Tx) error {
		for _, arrival := range arrivals {
			if err := arrival.attach(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a *Arrival) attach(tx onefile.Tx) error {
	const favourites = "FROM awaited WHERE folder = ? AND play = ?"
	all := statements{tx: tx}
	all.execute("INSERT OR IGNORE INTO favourites SELECT profile, ? "+favourites, a.SongID, a.Folder, asFavourite)
	all.execute("DELETE "+favourites, a.Folder, asFavourite)
	for _, p := range a.Plays {
		details, err := p.details()
		if err != nil {
			return err
		}
		all.execute("DELETE FROM awaited WHERE folder = ? AND profile = ? AND play = ?", a.Folder, p.Profile, p.ID)
		all.execute("UPDATE plays SET key = ?, search = ?, details = ? WHERE id = ? AND uid = ?",
			p.Key[:], p.Song.searchable(), string(details), p.ID, p.uid)
		all.index(p, p.ID)
	}
	return all.err
}

// BestToShow is Best, but an imported best stands in, whatever its rules, until the chart is passed in the category.
func (s *Store) BestToShow(profile string, key chart.Key, category Category) (*Play, error) {
	best, err := s.Best(profile, key, category)
	if err != nil || best != nil && !best.Summary.Failed {
		return best, err
	}
	bests, err := s.bestsOf(profile, key, "true")
	for _, p := range bests {
		if p.Source != nil && (best == nil || !p.Summary.Failed && p.Beats(best)) {
			best = p
		}
	}
	return best, err
}
