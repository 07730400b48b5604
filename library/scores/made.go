package scores

import (
	"cmp"
	"database/sql"
	"errors"

	"footwork/chart"
	"footwork/judge/replay"
	"footwork/library/scores/internal/onefile"
)

// Made is what is listed of a chart that was made in the game. Such a chart is in no song's file, so its notes
// are kept here, where no later change to the maker can reach them.
type Made struct {
	Style      *chart.Style
	Difficulty chart.Difficulty
	Meter      int
	// Hash is the chart's key as text, since it has no file to take one from.
	Hash string
}

const madeTable = `CREATE TABLE made (
	song TEXT, key BLOB, style TEXT NOT NULL, difficulty INTEGER NOT NULL, meter INTEGER NOT NULL,
	PRIMARY KEY (song, key)) WITHOUT ROWID`

const insertMade = "INSERT OR IGNORE INTO made VALUES (?, ?, ?, ?, ?)"

// madeInTheGame tells such a chart from one that `footwork make` wrote to a file.
func (p *Play) madeInTheGame() bool { return p.Made && p.Hash == p.Key.String() }

// KeepMade stores a made chart for a song. It waits for the disk, and on a failure does as SetFavourite does.
func (s *Store) KeepMade(songID string, c *chart.Chart) error {
	notes, err := replay.EncodeChart(c)
	if err != nil {
		return err
	}
	key := c.Key()
	return s.changeOrWait(func(tx onefile.Tx) error {
		all := statements{tx: tx}
		all.execute(insertChart, key[:], notes)
		all.execute(insertMade, songID, key[:], c.Style.Name, c.Difficulty, c.Meter)
		return all.err
	})
}

// DiscardMade takes a made chart away from a song, unless it has been played.
func (s *Store) DiscardMade(songID string, key chart.Key) error {
	return s.changeOrWait(func(tx onefile.Tx) error {
		const unplayed = "key = ?1 AND NOT EXISTS (SELECT 1 FROM plays WHERE key = ?1)"
		all := statements{tx: tx}
		all.execute("DELETE FROM made WHERE song = ?2 AND "+unplayed, key[:], songID)
		all.execute("DELETE FROM charts WHERE "+unplayed+" AND key NOT IN (SELECT key FROM made)", key[:])
		return all.err
	})
}

// AllMade lists every song's made charts, by Song.ID.
func (s *Store) AllMade() (all map[string][]Made, err error) {
	err = s.read(func(tx onefile.Tx) error {
		all = map[string][]Made{}
		return eachRow(tx, func(row *sql.Rows) error {
			var song, style string
			var m Made
			err := row.Scan(&song, &m.Hash, &style, &m.Difficulty, &m.Meter)
			m.Style = chart.StyleNamed(style)
			if m.Style != nil && m.Difficulty <= chart.Edit {
				all[song] = append(all[song], m)
			}
			return err
		}, "SELECT song, lower(hex(key)), style, difficulty, meter FROM made")
	})
	return all, err
}

// MadeFor returns a song's made charts, with the timing that each was stored with. If some are damaged it returns
// the rest, and an error.
func (s *Store) MadeFor(songID string) ([]*chart.Chart, error) {
	const query = "SELECT chart, difficulty, meter FROM made JOIN charts USING (key) WHERE song = ? ORDER BY key"
	var damage error
	charts, err := listOf(s, func(row *sql.Rows, made **chart.Chart) error {
		var notes []byte
		var m Made
		if err := row.Scan(&notes, &m.Difficulty, &m.Meter); err != nil {
			return err
		}
		c, err := replay.DecodeChart(notes)
		if err != nil || m.Difficulty > chart.Edit {
			damage = cmp.Or(err, ErrDamaged)
			return errSkip
		}
		c.Difficulty = m.Difficulty
		c.Meter = m.Meter
		c.Credit = chart.MadeCredit
		c.Hash = c.Key().String()
		*made = c
		return nil
	}, query, songID)
	return charts, errors.Join(err, damage)
}
