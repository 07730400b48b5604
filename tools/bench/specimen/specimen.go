// Package specimen writes songs and libraries to be measured with. The same call always gives the same files.
package specimen

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"footwork/assets"
	"footwork/audio/decode"
	"footwork/chart"
)

const (
	tempo         = 180
	measureLength = 4 * time.Minute / tempo
)

// Song is one dance-single chart of unbroken stream, with jumps, holds and mines.
type Song struct {
	Length   time.Duration
	Steps    int // A measure has this many, and 0 means 16.
	Segments int // Half of them are changes of tempo, and half are stops.
	Music    time.Duration
}

// Text returns the song's .sm file.
func (s Song) Text(title string) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	measures := int(s.Length / measureLength)
	text := fmt.Appendf(nil, "#TITLE:%s;\n#MUSIC:music.mp3;\n", title)
	text = appendTiming(text, random, measures, s.Segments)
	text = append(text, "#NOTES:dance-single::Challenge:20::\n"...)
	steps := max(s.Steps, 16)
	return appendNotes(text, random, pattern{measures: measures, columns: 4, rows: 2 * steps, every: 2})
}

// Taps returns an .sm file with a chart of so many taps, in sixteenths, for each of up to five counts.
func Taps(counts ...int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	text := fmt.Appendf(nil, "#TITLE:Taps;\r\n#BPMS:0=%d;\r\n", tempo)
	for slot, count := range counts {
		text = fmt.Appendf(text, "#NOTES:dance-single::%s:20::\r\n", chart.Difficulty(slot))
		for tap := range count {
			if tap > 0 && tap%16 == 0 {
				text = append(text, ",\r\n"...)
			}
			text = fmt.Appendf(text, "%04b\r\n", 1<<random.IntN(4))
		}
		text = append(text, ";\r\n"...)
	}
	return text
}

// Write puts the song in a folder, and returns its chart file.
func (s Song) Write(folder string) (string, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(folder, "song.sm")
	_, err := writeMusic(filepath.Join(folder, "music.mp3"), s.Music)
	return path, errors.Join(err, os.WriteFile(path, s.Text(filepath.Base(folder)), 0o644))
}

// WriteMusic writes an MP3, and cuts it to a length as nearly as its size can tell.
func WriteMusic(path string, length time.Duration) error {
	written, err := writeMusic(path, length)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	return os.Truncate(path, int64(float64(info.Size())*length.Seconds()/written.Seconds()))
}

// writeMusic repeats a starter song until it is long enough. An MP3 with no header to give its
// length or places in it is the slowest kind of file to seek in.
func writeMusic(path string, length time.Duration) (written time.Duration, err error) {
	const name = "Starter Pack/Midnight Overtake/midnight-overtake.mp3"
	stream, err := decode.Open(assets.Songs(), name)
	if err != nil {
		return 0, err
	}
	defer stream.Close()
	frames, err := stream.Length()
	if err != nil {
		return 0, err
	}
	music, err := fs.ReadFile(assets.Songs(), name)
	if err != nil {
		return 0, err
	}
	music = bytes.Replace(music, []byte("Xing"), make([]byte, 4), 1)
	file, err := os.Create(path)
	if err != nil {
		return 0, err
	}
	once := time.Duration(frames) * time.Second / 44100
	for ; written <= length && err == nil; written += once {
		_, err = file.Write(music)
	}
	return written, errors.Join(err, file.Close())
}

func appendTiming(text []byte, random *rand.Rand, measures, segments int) []byte {
	apart := float64(4*measures) / float64(max(segments/2, 1))
	text = fmt.Appendf(text, "#BPMS:0=%d", tempo)
	for i := 1; i < segments/2; i++ {
		text = fmt.Appendf(text, "\n,%.3f=%.3f", float64(i)*apart, tempo-20+40*random.Float64())
	}
	text = append(text, ";\n#STOPS:"...)
	for i := range segments / 2 {
		text = fmt.Appendf(text, "%.3f=%.3f,\n", (float64(i)+0.5)*apart, 0.01+random.Float64()/50)
	}
	return append(text, ";\n"...)
}

// pattern is the shape of a chart's notes.
type pattern struct {
	measures, columns, rows int
	every                   int // Steps are this many rows apart, and at least 2.
	comments                bool
}

func appendNotes(text []byte, random *rand.Rand, p pattern) []byte {
	blank := append(bytes.Repeat([]byte("0"), p.columns), '\n')
	for measure := range p.measures {
		if measure > 0 {
			text = append(text, ',')
		}
		if p.comments {
			text = fmt.Appendf(text, "  // measure %d", measure)
		}
		text = append(text, '\n')
		rows := bytes.Repeat(blank, p.rows)
		for row := 0; row+1 < p.rows; row += p.every {
			here, next := rows[row*len(blank):], rows[(row+1)*len(blank):]
			column := random.IntN(p.columns)
			here[column] = '1'
			switch random.IntN(10) {
			case 0:
				here[(column+1)%p.columns] = '1'
			case 1:
				here[column] = '2'
				next[column] = '3'
			case 2:
				next[(column+2)%p.columns] = 'M'
			}
		}
		text = append(text, rows...)
	}
	return append(text, ";\n"...)
}
