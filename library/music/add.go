package music

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"footwork/autochart"
	"footwork/chart"
	"footwork/internal/safefile"
	"footwork/library"
	"footwork/loader"
	"footwork/loader/write"
)

// Pack is the one that such songs go into.
const Pack = "My music"

const (
	chartFile = "steps.ssc"
	// packSettings says that the songs are on their music, so that nothing listens for a bias.
	packSettings = "[Group]\nVersion=1\nSyncOffset=NULL\n"
	largestFile  = 2 << 30
)

// Added is a song that has been made from music.
type Added struct {
	// Path is that of its chart file.
	Path  string
	Title string
	// IsNew is false for music that had been added before.
	IsNew bool
}

// Add makes a song of a music file, with charts from Beginner to Challenge, in a songs folder.
func Add(ctx context.Context, file, songsFolder string) (Added, error) {
	added, err := add(ctx, file, songsFolder)
	if err != nil {
		return Added{}, cmp.Or(ctx.Err(), loader.Failure(file, err))
	}
	return added, nil
}

func add(ctx context.Context, file, songsFolder string) (Added, error) {
	songsFolder, err := filepath.Abs(songsFolder)
	if err != nil {
		return Added{}, err
	}
	sum, err := checksum(file)
	if err != nil {
		return Added{}, err
	}
	source, err := library.SourceOf(file)
	if err != nil {
		return Added{}, err
	}
	tags := autochart.ReadTags(source.Pack, source.File)
	// The checksum tells two recordings of one title apart, and knows one that comes again.
	name := fmt.Sprintf("%s [%08x]", library.FolderName(tags.Title), sum)
	added := Added{Path: filepath.Join(songsFolder, Pack, name, chartFile), Title: tags.Title}
	if _, err := os.Stat(added.Path); err == nil {
		return added, nil
	}
	song, err := songOf(ctx, source)
	if err != nil {
		return Added{}, err
	}
	tags.Label(song)
	folder, err := library.PutSong(songsFolder, Pack, name, func(folder string) error {
		return fill(folder, song, file, coverOf(tags, source))
	})
	if err != nil {
		return Added{}, err
	}
	added.Path = filepath.Join(folder, chartFile)
	added.IsNew = true
	return added, markPack(filepath.Dir(folder))
}

func checksum(file string) (uint32, error) {
	info, err := os.Stat(file)
	switch {
	case err != nil:
		return 0, err
	case !info.Mode().IsRegular():
		return 0, errors.New("it is not an ordinary file")
	case info.Size() > largestFile:
		return 0, fmt.Errorf("it is larger than %d GiB; cut it into songs", largestFile>>30)
	}
	return library.FileChecksum(file)
}

func songOf(ctx context.Context, music loader.Source) (*chart.Song, error) {
	heard, err := autochart.Listen(ctx, music.Pack, music.File)
	if err != nil {
		return nil, err
	}
	song := heard.Song()
	song.Charts, err = heard.Charts(chart.DanceSingle, 0)
	return song, err
}

func fill(folder string, song *chart.Song, music string, cover cover) error {
	song.Music = "music" + strings.ToLower(filepath.Ext(music))
	if err := linkOrCopy(music, filepath.Join(folder, song.Music)); err != nil {
		return err
	}
	if cover.content != nil {
		song.Jacket = cover.name
		song.Background = cover.name
		if err := safefile.WriteFile(filepath.Join(folder, cover.name), cover.content); err != nil {
			return err
		}
	}
	text, err := write.SSC(song)
	if err != nil {
		return err
	}
	return safefile.WriteFile(filepath.Join(folder, chartFile), text)
}

// linkOrCopy takes no room where both are on one disk. Either way the song outlasts a move of the music.
func linkOrCopy(from, to string) error {
	from, err := filepath.EvalSymlinks(from)
	if err != nil || os.Link(from, to) == nil {
		return err
	}
	return copyFile(from, to)
}

func copyFile(from, to string) error {
	music, err := os.Open(from)
	if err != nil {
		return err
	}
	defer music.Close()
	copied, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, music)
	return errors.Join(err, copied.Sync(), copied.Close())
}

func markPack(pack string) error {
	settings := filepath.Join(pack, "Pack.ini")
	if _, err := os.Stat(settings); err == nil {
		return nil
	}
	return safefile.WriteFile(settings, []byte(packSettings))
}
