package music

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"footwork/autochart"
	"footwork/internal/safefile"
	"footwork/library"
)

// OwnPack is the pack of the songs that people chart themselves.
const OwnPack = "My charts"

// Home is the folder of a song that somebody charts from a music file.
type Home struct {
	Folder string
	// Music is the name of the music's copy in it.
	Music string
	// Exists means that the song has been begun already.
	Exists bool

	from, songsFolder string
	tags              autochart.Tags
}

// FindHome names a folder after the music's title, with a number if other music has taken that. It writes nothing.
func FindHome(file, songsFolder string, tags autochart.Tags) (Home, error) {
	sum, err := checksum(file)
	if err != nil {
		return Home{}, err
	}
	name := library.FolderName(strings.Join(strings.FieldsFunc(tags.Title, isAwkward), " "))
	home := Home{Music: name + strings.ToLower(filepath.Ext(file)), from: file, songsFolder: songsFolder, tags: tags}
	home.Folder = filepath.Join(songsFolder, OwnPack, name)
	for number := 2; ; number++ {
		if copied, err := checksum(filepath.Join(home.Folder, home.Music)); err == nil && copied == sum {
			home.Exists = library.HasCharts(home.Folder)
		}
		if home.Exists || !isTaken(home.Folder) {
			return home, nil
		}
		home.Folder = filepath.Join(songsFolder, OwnPack, fmt.Sprintf("%s (%d)", name, number))
	}
}

func isTaken(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// isAwkward is true of spaces, and of what a file system or a simfile's tag would have to have replaced.
func isAwkward(r rune) bool { return strings.ContainsRune(` <>:"|?*/\;#`, r) }

// Build makes the folder, with the music, any cover, and what finish then writes. It returns where that is in the end.
func (h Home) Build(finish func(folder, cover string) error) (string, error) {
	source, err := library.SourceOf(h.from)
	if err != nil {
		return "", err
	}
	folder, err := library.PutSong(h.songsFolder, OwnPack, filepath.Base(h.Folder), func(folder string) error {
		// A link would let a cut that is made to the song's music reach the original.
		if err := copyFile(h.from, filepath.Join(folder, h.Music)); err != nil {
			return err
		}
		cover := coverOf(h.tags, source)
		if cover.content != nil {
			if err := safefile.WriteFile(filepath.Join(folder, cover.name), cover.content); err != nil {
				return err
			}
		}
		return finish(folder, cover.name)
	})
	if err != nil {
		return "", err
	}
	return folder, markPack(filepath.Dir(folder))
}

// IsAlone reports whether a music file's folder has no other music and no chart, so that it could be a song's.
func IsAlone(file string) bool {
	entries, err := os.ReadDir(filepath.Dir(file))
	return err == nil && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		isOther := entry.Name() != filepath.Base(file) && !strings.HasPrefix(entry.Name(), ".")
		return isOther && (IsMusic(entry.Name()) || isChart(entry))
	})
}
