package music

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"footwork/assets"
	"footwork/chart"
	"footwork/library"
	"footwork/loader"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path string, content []byte) string {
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, content, 0o644))
	return path
}

func tree(t *testing.T, root string) (names []string) {
	must(t, fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names
}

// taggedMP3 returns a starter song's music behind an ID3v2.3 tag.
func taggedMP3(t *testing.T, title, artist string) []byte {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	var frames []byte
	for id, content := range map[string]string{"TIT2": title, "TPE1": artist, "APIC": "image/png\x00\x03\x00" + picture.String()} {
		const utf8 = "\x03"
		frames = binary.BigEndian.AppendUint32(append(frames, id...), uint32(len(utf8+content)))
		frames = append(frames, "\x00\x00"+utf8+content...)
	}
	music, err := fs.ReadFile(assets.Songs(), "Starter Pack/Midnight Overtake/midnight-overtake.mp3")
	must(t, err)
	return slices.Concat([]byte("ID3\x03\x00\x00\x00\x00"), []byte{byte(len(frames) >> 7), byte(len(frames) & 127)}, frames, music)
}

func TestMusicBecomesOneSongAndItsFolderIsOnlyRead(t *testing.T) {
	const title = "../Why; #1: 夜?"
	own := t.TempDir()
	songs := filepath.Join(t.TempDir(), "songs")
	file := put(t, filepath.Join(own, "track.MP3"), taggedMP3(t, title, "AC/DC"))
	added, err := Add(t.Context(), file, songs)
	must(t, err)
	again, err := Add(t.Context(), file, songs)
	must(t, err)
	if !added.IsNew || again.IsNew || again.Path != added.Path {
		t.Errorf("it was added as %+v, and then as %+v", added, again)
	}
	if left := tree(t, own); len(left) != 2 {
		t.Errorf("the music's folder has %q", left)
	}
	must(t, os.Remove(file))

	source, err := library.Locate(added.Path)
	must(t, err)
	song, diagnostics, err := loader.LoadSong(source)
	must(t, err)
	entry, err := library.EntryOf(source)
	must(t, err)
	if song.Title != title || song.Artist != "AC/DC" || entry.Pack != Pack || !entry.PackIsMarked || len(diagnostics) > 0 {
		t.Errorf("%+v, %v", entry, diagnostics)
	}
	if len(song.Charts) != 5 || song.Charts[4].Difficulty != chart.Challenge || entry.HighBPM != 146 {
		t.Errorf("it has %+v at %v BPM", entry.Charts, entry.HighBPM)
	}
	if media := loader.FindMedia(source, song, song.Charts[0]); media.Music == "" || media.Jacket == "" {
		t.Errorf("its media are %+v", media)
	}
}

func TestMusicThatCannotBeDancedSaysWhyAndLeavesNothing(t *testing.T) {
	for name, example := range map[string]struct{ content, want string }{
		"tune.m4a":  {"\x00\x00\x00\x20ftypM4A " + strings.Repeat("\x00", 99), "convert it to"},
		"empty.ogg": {"", "the file is empty"},
		"tag.mp3":   {"ID3\x03\x00\x00\x7f\x7f\x7f\x7fAPIC\xff\xff\xff\xff", "damaged"},
	} {
		songs := t.TempDir()
		_, err := Add(t.Context(), put(t, filepath.Join(t.TempDir(), name), []byte(example.content)), songs)
		if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), example.want) {
			t.Errorf("%s: %v", name, err)
		}
		if left := tree(t, songs); len(left) > 1 {
			t.Errorf("%s left %q", name, left)
		}
	}
}

func TestOnlyMusicThatIsNobodysIsFound(t *testing.T) {
	for files, want := range map[string]string{
		"a.mp3 Album/b.FLAC Album/cover.jpg Album/._b.FLAC .trash/c.ogg": "Album/b.FLAC a.mp3",
		"a.mp3 b.m4a Song/s.sm Song/s.ogg Song/extra/t.ogg":              "a.mp3 b.m4a",
		"jingle.ogg One/s.sm One/s.ogg Two/s.ssc":                        "",
		"NoteSkins/a.png Themes/a.ogg Themes/b.ogg Songs/One/s.sm":       "",
	} {
		root := t.TempDir()
		for name := range strings.FieldsSeq(files) {
			put(t, filepath.Join(root, name), nil)
		}
		found, err := Find(t.Context(), root)
		must(t, err)
		got := filepath.ToSlash(strings.ReplaceAll(strings.Join(found.Files, " "), root+string(filepath.Separator), ""))
		if got != want || found.HasSongs != strings.Contains(files, ".sm") {
			t.Errorf("among %s it finds %+v", files, found)
		}
	}
}

func TestMusicWhoseNameIsNotUTF8IsAdded(t *testing.T) {
	file := filepath.Join(t.TempDir(), "Caf\xe9.mp3")
	if os.WriteFile(file, taggedMP3(t, "", ""), 0o644) != nil {
		t.Skip("this file system has no such names")
	}
	added, err := Add(t.Context(), file, t.TempDir())
	if err != nil || !added.IsNew {
		t.Errorf("%+v, %v", added, err)
	}
}
