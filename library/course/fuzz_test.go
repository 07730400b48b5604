package course

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"footwork/chart"
	"footwork/judge"
	"footwork/library"
	"footwork/library/scores"
	"footwork/loader"
)

func noRecords() map[string]scores.SongRecord { return nil }

func FuzzCourse(f *testing.F) {
	f.Add("#COURSE:A\\:b;#LIVES:4;#METER:Hard:9;#STYLE:single,versus;#REPEAT:YES;#SONG:Red/one:Hard:1.5xmusic,award2,mirror;")
	f.Add("#GAINSECONDS:30,5;#MODS:TIME=1:END=3:MODS=*2 drunk:TIME=4:LEN=1:MODS=x;#SONG:Blue/*:3..6;#SONG:BEST2:Easy\n#SONG:*")
	f.Add("#SONGSELECT:GROUP=Red,Blue:METER=3-9:BPMRANGE=100-150:SORT=MostPlays,2:GAINLIVES=1;#SONG:one:Edit:stylestar,made,meter4;")
	f.Fuzz(func(t *testing.T, file string) {
		c, problems, err := Parse("test.crs", []byte(file))
		if err != nil {
			if _, namesTheFile := errors.AsType[*loader.FileError](err); !namesTheFile {
				t.Fatal(err)
			}
			return
		}
		trail := NewCatalog(testSongs, noRecords).Trail(c, chart.DanceSingle)
		shown := append(trail.Missing(), c.Title, c.TitleTranslit, c.Author, c.Description)
		for _, d := range append(problems, trail.Check()...) {
			shown = append(shown, d.String())
		}
		for _, e := range c.Entries {
			shown = append(shown, e.Name(), e.Difficulty)
			checkEntry(t, &e)
		}
		if all := strings.Join(shown, " "); strings.ContainsFunc(all, unicode.IsControl) || !utf8.ValidString(all) {
			t.Errorf("%q cannot be shown", shown)
		}
		if c.Title == "" || c.Lives < 0 || c.Lives > mostLives || slices.Min(c.Meters[:]) < 0 {
			t.Errorf("it is read as %+v", c)
		}
		legs := trail.Draw(1)
		if trail.Playable() != (len(legs) > 0) || !slices.Contains(trail.Offered(), Regular) || Length(legs) < 0 {
			t.Errorf("%+v draws %+v", trail, legs)
		}
	})
}

func checkEntry(t *testing.T, e *Entry) {
	isPlayable := e.Rate == 0 || judge.SlowestRate <= e.Rate && e.Rate <= judge.FastestRate
	if !isPlayable || e.GainTime < 0 || e.GainTime > longestTime || e.GainLives > mostLives || e.Want.Rank < 0 {
		t.Errorf("an entry is %+v", e)
	}
	for _, attack := range e.Attacks {
		if attack.Start < 0 || attack.Length < 0 || attack.Length > longestTime {
			t.Errorf("an attack is %+v", attack)
		}
	}
}

func FuzzPlaylistFindsItsSongsAgain(f *testing.F) {
	f.Add("Warm-up: #1; // go", "A pack", "Caf\xe9 #2; x")
	for _, folder := range []string{"BEST1", " ", "*", `AC\DC`} {
		f.Add("", " Red ", folder)
	}
	f.Fuzz(func(t *testing.T, title, pack, folder string) {
		isFolderName := func(name string) bool { return strings.Trim(name, ".") != "" && !strings.ContainsAny(name, "/\x00") }
		if !isFolderName(pack) || !isFolderName(folder) {
			return
		}
		mine := song(pack, folder, "Mine")
		picks := []Pick{{mine, mine.Charts[2]}, {mine, mine.Charts[0]}}
		file := Playlist(title, picks)
		songs := []*library.Entry{song("Another pack", "Another song", "Other"), mine}
		var found []Pick
		for _, leg := range NewCatalog(songs, noRecords).Trail(parse(t, string(file)), chart.DanceSingle).Draw(1) {
			found = append(found, leg.Pick)
		}
		if !slices.Equal(found, picks) {
			t.Errorf("%q finds %d of its songs", file, len(found))
		}
	})
}
