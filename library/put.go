package library

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"footwork/loader/text"
)

// FolderName turns any text into the name of a folder that every system allows.
func FolderName(wanted string) string {
	// A name has 255 bytes, and callers add to this one.
	const longest, mostBytes = 80, 240
	plain := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"|?*`, r) {
			return '_'
		}
		return r
	}, text.Shorten(wanted, longest))
	plain = strings.ToValidUTF8(plain[:min(len(plain), mostBytes)], "")
	return safeName(strings.Trim(plain, ". "))
}

// PutSong has fill write a song's files into an empty folder, and then moves that into a pack of a songs folder.
// So a scan never meets half a song, and a kill leaves none.
func PutSong(songsFolder, pack, name string, fill func(folder string) error) (folder string, err error) {
	if err := os.MkdirAll(filepath.Join(songsFolder, pack), 0o755); err != nil {
		return "", err
	}
	clearAbandoned(songsFolder)
	s, err := newStaging(songsFolder)
	if err != nil {
		return "", err
	}
	err = os.Mkdir(s.files(), 0o755)
	if err == nil {
		err = fill(s.files())
	}
	if err != nil {
		s.discard()
		return "", err
	}
	return s.finish(path.Join(pack, name))
}
