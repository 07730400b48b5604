package scores

import (
	"database/sql"
	"slices"
	"strings"
	"time"

	"footwork/loader/text"
)

// DefaultProfile and "Player 2" are in every score file.
const DefaultProfile = "Player 1"

// Profiles returns the profiles' names, from the oldest.
func (s *Store) Profiles() ([]string, error) {
	return listOf(s, scanOne[string], "SELECT name FROM profiles ORDER BY rowid")
}

// FindProfile returns the profile that a typed name means, whatever its case and spacing, or "".
func (s *Store) FindProfile(typed string) (string, error) {
	names, err := s.Profiles()
	want := searchable(tidyName(typed))
	if i := slices.IndexFunc(names, func(name string) bool { return searchable(name) == want }); i >= 0 {
		return names[i], nil
	}
	return "", err
}

func tidyName(typed string) string { return strings.Join(strings.Fields(text.Printable(typed)), " ") }

// LastPlayed returns when a profile last played each song, by Song.ID. Autoplay does not count.
func (s *Store) LastPlayed(profile string) (map[string]time.Time, error) {
	times := map[string]time.Time{}
	return times, s.each(func(row *sql.Rows) error {
		var song string
		var at int64
		err := row.Scan(&song, &at)
		times[song] = time.UnixMicro(at)
		return err
	}, "SELECT song, at FROM last_played WHERE profile = ?", profile)
}

// Favourites returns the set of a profile's favourite songs, by Song.ID.
func (s *Store) Favourites(profile string) (map[string]bool, error) {
	return setOf[string](s, "SELECT song FROM favourites WHERE profile = ?", profile)
}

// SetFavourite marks a song or unmarks it. If that fails, the change waits in memory until the
// file can take it or the store is closed. Like Save, it waits for the disk.
func (s *Store) SetFavourite(profile, songID string, on bool) error {
	if on {
		return s.executeOrWait("INSERT OR IGNORE INTO favourites VALUES (?, ?)", profile, songID)
	}
	return s.executeOrWait("DELETE FROM favourites WHERE profile = ? AND song = ?", profile, songID)
}
