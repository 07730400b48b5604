package specimen

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"footwork/assets"
	"footwork/chart"
)

const songsInAPack = 50

// WriteLibrary fills a folder with packs of .sm and .ssc songs, each of one to ten charts. The
// songs of a pack share one music file through hard links.
func WriteLibrary(folder string, songs int) error {
	music, err := fs.ReadFile(assets.Songs(), "Starter Pack/Mango Boulevard/mango-boulevard.ogg")
	if err != nil {
		return err
	}
	var shared string
	for i := range songs {
		song := filepath.Join(folder, songFolder(i))
		if err := os.MkdirAll(song, 0o755); err != nil {
			return err
		}
		if path := filepath.Join(song, "music.ogg"); i%songsInAPack == 0 {
			shared = path
			err = os.WriteFile(path, music, 0o644)
		} else {
			err = os.Link(shared, path)
		}
		name, text := librarySong(i)
		err = errors.Join(err, os.WriteFile(filepath.Join(song, name), text, 0o644))
		if err != nil {
			return err
		}
	}
	return nil
}

func songFolder(number int) string {
	return fmt.Sprintf("Pack %03d/Song %d", number/songsInAPack, number)
}

func librarySong(number int) (name string, text []byte) {
	random := rand.New(rand.NewPCG(uint64(number), 3))
	measures := 60 + random.IntN(70)
	isSSC := random.IntN(3) == 0
	comments := random.IntN(2) == 0
	const songHeader = "#TITLE:Song %d;\n#ARTIST:Artist %d;\n#MUSIC:music.ogg;\n#OFFSET:-0.%03d;\n#SAMPLESTART:20;\n"
	text = fmt.Appendf(nil, songHeader, number, random.IntN(900), random.IntN(1000))
	text = appendTiming(text, random, measures, [...]int{0, 0, 0, 6, 20, 200}[random.IntN(6)])
	for i := range 1 + random.IntN(10) {
		style := [...]*chart.Style{chart.DanceSingle, chart.StyleNamed("dance-double")}[i/5]
		level := 4 - i%5
		header := "#NOTES:\n  %s:\n  :\n  %s:\n  %d:\n  0,0,0,0,0:\n"
		if isSSC {
			header = "#NOTEDATA:;\n#STEPSTYPE:%s;\n#DIFFICULTY:%s;\n#METER:%d;\n#NOTES:\n"
		}
		text = fmt.Appendf(text, header, style.Name, chart.Difficulty(level), 1+2*level+random.IntN(4))
		rows := [...]int{4, 8, 12, 16, 24}[level]
		text = appendNotes(text, random, pattern{measures, len(style.Columns), rows, 2, comments})
	}
	if random.IntN(2) == 0 {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	if isSSC {
		return "song.ssc", append([]byte("#VERSION:0.83;\n"), text...)
	}
	return "song.sm", text
}
