package course

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"footwork/chart"
	"footwork/internal/safefile"
	"footwork/loader/write"
)

// madeWord marks a chart that is in the score file, and not in its song's.
const madeWord = "made"

// Playlist writes some picks as a course that names just those charts.
func Playlist(title string, picks []Pick) []byte {
	file := fmt.Appendf(nil, "#COURSE:%s;\n", write.Escape(title))
	for _, p := range picks {
		pack, folder := foldersOf(p.Song)
		words := []string{p.Chart.Style.Name}
		if p.Chart.Credit == chart.MadeCredit {
			words = append(words, madeWord)
		}
		if p.Chart.Credit == chart.MadeCredit || p.Chart.Difficulty == chart.Edit {
			words = append(words, "meter"+strconv.Itoa(p.Chart.Meter))
		}
		where := write.Escape(pack + "/" + folder)
		file = fmt.Appendf(file, "#SONG:%s:%v:%s;\n", where, p.Chart.Difficulty, strings.Join(words, ","))
	}
	return file
}

// SavePlaylist writes one into a folder, and returns its path. It replaces no other.
func SavePlaylist(folder, title string, picks []Pick) (path string, err error) {
	if len(picks) > MostEntries {
		return "", fmt.Errorf("a playlist may have at most %d songs", MostEntries)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' {
			return r
		}
		return '-'
	}, title)
	file := safefile.Bytes(Playlist(title, picks))
	path = filepath.Join(folder, name+Ending)
	for number := 2; ; number++ {
		if err := safefile.Create(path, file); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = filepath.Join(folder, fmt.Sprintf("%s %d%s", name, number, Ending))
	}
}
