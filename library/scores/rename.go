package scores

import (
	"slices"

	"footwork/library"
	"footwork/library/scores/internal/onefile"
)

var copyToNewID = []string{
	"INSERT OR IGNORE INTO made SELECT ?, key, style, difficulty, meter FROM made WHERE song = ?",
	"INSERT OR IGNORE INTO favourites SELECT profile, ? FROM favourites WHERE song = ?",
	"INSERT OR REPLACE INTO last_played SELECT profile, ?, at FROM last_played WHERE song = ?",
}

// Rename gives songs the made charts, favourites and dates of last play that they had under their former names.
// The old ones stay, for any copy of a song that still has those names. On a failure it does as SetFavourite does.
func (s *Store) Rename(renames []library.Rename) error {
	const stored = "SELECT song FROM made UNION SELECT song FROM favourites UNION SELECT song FROM last_played"
	songs, err := setOf[string](s, stored)
	known := slices.DeleteFunc(slices.Clone(renames), func(r library.Rename) bool { return !songs[r.FormerID] })
	if len(known) == 0 {
		return err
	}
	return s.changeOrWait(func(tx onefile.Tx) error {
		all := statements{tx: tx}
		for _, r := range known {
			for _, statement := range copyToNewID {
				all.execute(statement, r.Song.ID(), r.FormerID)
			}
		}
		return all.err
	})
}
