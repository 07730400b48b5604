//go:build linux

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"

	"footwork/assets"
	"footwork/internal/desk"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library/scores"
	"footwork/loader"
)

// Mishaps befall the songs in packFolder. Errands have their own, which they find by these titles.
const (
	packFolder    = "home/songs/Soak/"
	songCount     = 8
	errandFolder  = "home/songs/Errands/"
	briefSong     = "BRIEF"
	floorSong     = "PARQUET"
	keysoundsSong = "CHIMES"
	emptySong     = "HUSH"
)

func songFolder(song int) string { return fmt.Sprint(packFolder, song, "/") }

func (s *soak) writeSongs() {
	for song := range songCount {
		s.writeSong(song)
	}
	s.writeErrandSongs()
}

// writeSong adds or replaces a song that is short enough to be played to its results.
func (s *soak) writeSong(song int) {
	title := fmt.Sprint("Soak ", song)
	measures := 4 + s.random.IntN(3)
	if song%4 == 3 {
		s.save(songFolder(song), "song.ssf", s.floorChart(title, measures))
		return
	}
	var notes string
	for range measures {
		notes += pick(s, []string{"1000\n0100\n0010\n0001\n", "2000\n0010\n3000\n00M0\n", "1001\n0400\n0001\n0300\n"}) + ",\n"
	}
	text := header(title, 120+10*s.random.IntN(8))
	for _, difficulty := range []string{"Easy", "Hard"} {
		text += "#NOTES:dance-single::" + difficulty + ":3::\n" + notes + "1001\n;\n"
	}
	s.save(songFolder(song), "song.sm", text)
}

// writeErrandSongs also undoes whatever random input has saved in them.
func (s *soak) writeErrandSongs() {
	const notes, keysounds = "#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:Easy;\n#METER:3;\n#NOTES:\n", 32
	s.save(errandFolder+"brief/", "song.ssc", header(briefSong, 120)+notes+strings.Repeat("1000\n0100\n0010\n0001\n", 2)+";\n")
	s.save(errandFolder+"floor/", "song.ssf", s.floorChart(floorSong, 2))
	s.save(errandFolder+"empty/", "song.ssc", header(emptySong, 120)+notes+"0000\n;\n")
	s.save(errandFolder+"broken/", "song.sm", "#TITLE:No charts;\n")
	text := header(keysoundsSong, 120) + "#KEYSOUNDS:" + strings.Repeat("tone.wav,", keysounds) + ";\n" + notes
	for sound := range keysounds {
		text += fmt.Sprintf("1[%d]000\n", sound)
	}
	s.save(errandFolder+"keysounds/", "song.ssc", text+";\n")
}

// writeMusic returns the path of a copy of a starter song's, outside the library.
func (s *soak) writeMusic() string {
	names, _ := fs.Glob(assets.Songs(), "*/*/*.ogg") // the pattern is valid
	name := pick(s, names)
	music, err := fs.ReadFile(assets.Songs(), name)
	copied := "music/Dropped " + path.Base(name)
	s.check(errors.Join(err, s.desk.Write(copied, music)))
	return s.desk.Path(copied)
}

// writeUnfitReplay returns the path of a replay that steps on a panel which its chart lacks.
func (s *soak) writeUnfitReplay() string {
	const name = "unfit" + scores.ReplayExtension
	song, _, err := loader.Load(loader.Source{Pack: os.DirFS(s.desk.Path(errandFolder)), File: "brief/song.ssc"})
	if err != nil {
		s.stop(err)
		return ""
	}
	played := song.Charts[0]
	play := scores.Play{Chart: played, Key: played.Key(), Style: played.Style.Name}
	play.Recording = replay.Recording{Rate: 1, Events: []judge.Event{{Column: uint8(len(played.Style.Columns)), Down: true}}}
	file, err := play.Export()
	s.check(errors.Join(err, s.desk.Write(name, file)))
	return s.desk.Path(name)
}

func header(title string, bpm int) string {
	return fmt.Sprintf("#TITLE:%s;\n#MUSIC:tone.wav;\n#OFFSET:-1;\n#BPMS:0=%d;\n", title, bpm)
}

func (s *soak) floorChart(title string, measures int) string {
	text := fmt.Sprintf("#VERSION 1.0\n#TITLE %q\n#WAVE \"tone.wav\"\n#BPM01: 120\n#BPMC01: 0.0\n#NOTES\n", title)
	for measure := range measures {
		text += fmt.Sprintf("%d\n0:0%x3\n48:5A%x3\n144:7A63\n", measure+1, s.random.IntN(6), 6+s.random.IntN(6))
	}
	return text + "#ENDNOTES\n"
}

func (s *soak) save(folder, name, chart string) {
	s.check(s.desk.Write(folder+"tone.wav", desk.Tone(float64(220+s.random.IntN(440)), 15*time.Second)))
	s.check(s.desk.Write(folder+name, []byte(chart)))
}
