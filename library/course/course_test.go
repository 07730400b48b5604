package course

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"footwork/chart"
	"footwork/judge"
	"footwork/library"
	"footwork/library/scores"
	"footwork/timing"
)

func parse(t *testing.T, text string) *Course {
	t.Helper()
	c, _, err := Parse("test.crs", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// song has an Easy 3, a Medium 6 and a Hard 9.
func song(pack, folder, title string) *library.Entry {
	e := &library.Entry{
		Path: filepath.Join("/songs", pack, folder, "song.sm"), Pack: pack, Title: title, Artist: "By " + title,
		Selectable: true, LowBPM: 140, HighBPM: 140, Length: 100 * time.Second,
	}
	for i, difficulty := range []chart.Difficulty{chart.Easy, chart.Medium, chart.Hard} {
		hash := fmt.Sprint(pack, folder, i)
		e.Charts = append(e.Charts, library.ChartEntry{
			Style: chart.DanceSingle, Difficulty: difficulty, Meter: 3 + 3*i, Steps: 9, Hash: hash,
		})
	}
	return e
}

var testSongs = []*library.Entry{
	song("Red", "one", "First"), song("Red", "two", "Second"), song("Blue", "three", "Café, Noir"), song("Blue", "one", "Other"),
}

func trailOf(t *testing.T, text string) *Trail {
	t.Helper()
	records := map[string]scores.SongRecord{
		testSongs[1].ID(): {Plays: 9, Thousandths: 50}, testSongs[2].ID(): {Plays: 2, Thousandths: 90},
	}
	return NewCatalog(testSongs, func() map[string]scores.SongRecord { return records }).Trail(parse(t, text), chart.DanceSingle)
}

func TestEveryKindOfEntryFindsItsChart(t *testing.T) {
	for entry, want := range map[string]string{
		"#SONG:Red/one:Hard:;":                                  "First 9",
		`#SONG:blue\ONE:maniac`:                                 "Other 9",
		"#SONG:Songs/Blue/one/:Easy;":                           "Other 3",
		"#SONG:Second:5..7:;":                                   "Second 6",
		"#SONG:Renamed/two:3;":                                  "Second 3",
		"#SONG:cafe\u0301, noir:ANOTHER\nnot a tag":             "Café, Noir 6",
		"#SONG:BEST1:Medium;":                                   "Second 6",
		"#SONG:BEST2:Medium;":                                   "Café, Noir 6",
		"#SONG:WORST1:Easy;":                                    "First 3",
		"#SONG:GRADEBEST1:Easy;":                                "Café, Noir 3",
		"#SONG:GRADEWORST1:Easy;":                               "Second 3",
		`#SONGSELECT:TITLE=Café\, Noir:METER=8-12;`:             "Café, Noir 9",
		"#SONGSELECT:ARTIST=By Other:DIFFICULTY=Easy;":          "Other 3",
		"#SONGSELECT:GROUP=Blue:SORT=MostPlays,2:METER=6;":      "Other 6",
		"#SONG:Red/three:Hard;":                                 "Red/three is not in your library",
		"#SONG:Second:Expert;":                                  "Second has no dance-single Expert chart",
		"#SONG:Green/*:Hard;":                                   "Any song of Green fits no song in your library",
		"#SONG:BEST5:Hard;":                                     "Most played no. 5 fits no song in your library",
		"#SONGSELECT:BPMRANGE=150-160;":                         "BPMRANGE=150-160 fits no song in your library",
		"#STYLE:DOUBLE;#SONG:Second:Hard;":                      "Second has no dance-double Hard chart",
		"#SONGSELECT:DURATION=90-110:TITLE=two:DIFFICULTY=Hard": "Second 9",
	} {
		trail := trailOf(t, entry)
		got := trail.Missing()
		for _, leg := range trail.Draw(1) {
			got = append(got, fmt.Sprint(leg.Song.Title, " ", leg.Chart.Meter))
		}
		if !slices.Equal(got, []string{want}) {
			t.Errorf("%s gives %q, not %q", entry, got, want)
		}
	}
}

func TestTagsApplyToTheSongsThatFollow(t *testing.T) {
	c := parse(t, `#COURSE:No End
#METER:REGULAR:9;#METER:Difficult:11;#REPEAT:Yes;#GAINSECONDS:60.5
#MODs:
TIME=1:END=3.5:MODS=*2 50% drunk, tipsy,:  // a comment
TIME=4:LEN=1:MODS=blink
TIME:6:LEN:2:MODS:2x;
#SONG:First:Hard:1.5x, Mirror, nodifficult, award2, 1.2xMusic, reverse;
#SONG:*:Hard:showcourse;`)
	first, second := c.Entries[0], c.Entries[1]
	attacks := []chart.Attack{
		{Start: timing.Seconds(1), Length: 2500 * time.Millisecond, Modifiers: "*2 50% drunk, tipsy"},
		{Start: timing.Seconds(4), Length: time.Second, Modifiers: "blink"},
		{Start: timing.Seconds(6), Length: 2 * time.Second, Modifiers: "2x"},
	}
	if c.Title != "No End" || c.Meters != [LevelCount]int{Regular: 9, Difficult: 11} || !c.Repeats || c.Gauge() != judge.Clock {
		t.Errorf("the course is %+v", c)
	}
	if !reflect.DeepEqual(first.Attacks, attacks) || first.Modifiers != "1.5x, reverse" || first.Turn != chart.Mirror ||
		!first.Steady || first.GainLives != 2 || first.Rate != 1.2 {
		t.Errorf("the first song is %+v", first)
	}
	if second.Attacks != nil || second.Hidden || second.GainTime != 60500*time.Millisecond {
		t.Errorf("the second song is %+v", second)
	}
}

func TestLevelsMoveEachChartAsFarAsItsSongGoes(t *testing.T) {
	trail := trailOf(t, "#SONG:First:Medium;#SONG:Second:Medium:nodifficult;")
	legs := trail.Draw(0)
	if got := trail.Offered(); !slices.Equal(got, []Level{Easy, Regular, Difficult}) {
		t.Errorf("it offers %v", got)
	}
	if legs[0].At(Challenge).Meter != 9 || legs[0].At(Easy).Meter != 3 || legs[1].At(Difficult).Meter != 6 {
		t.Errorf("the legs are %+v", legs)
	}
}

func TestOnlyTheSameDanceSharesAKey(t *testing.T) {
	keyOf := func(text string) string { return trailOf(t, text).Key(Regular) }
	const base = "#SONG:First:Hard;#SONG:Second:Hard;"
	if keyOf(base) != keyOf("#COURSE:Renamed;#SONG:Red/one:9;#SONG:Red/two:Hard:;") {
		t.Error("other names for the same charts make another key")
	}
	for _, other := range []string{"#SONG:First:Hard;#SONG:Gone:Hard;", "#LIVES:4;" + base, "#MODS:TIME=1:LEN=1:MODS=dark;" + base} {
		if keyOf(other) == keyOf(base) {
			t.Errorf("%s has the same key", other)
		}
	}
}

func TestRandomSongsDoNotRepeatWhileThereAreOthers(t *testing.T) {
	trail := trailOf(t, strings.Repeat("#SONG:*:Hard;", 3)+"#SONG:Second:Hard;")
	for seed := range uint64(100) {
		songs := map[*library.Entry]bool{}
		for _, leg := range trail.Draw(seed) {
			songs[leg.Song] = true
		}
		if len(songs) != 4 {
			t.Fatalf("seed %d draws %d songs", seed, len(songs))
		}
	}
}

func TestSongsGiveLivesAndTimeBack(t *testing.T) {
	c := parse(t, "#SONG:a:Hard;#GAINSECONDS:40;#SONG:b:Hard:award0;")
	left := judge.Carry{Life: 1, Lives: 1, MostLives: 4, Time: time.Second}
	if got := Between(left, &c.Entries[0], 8, &c.Entries[1]); got.Lives != 3 || got.Time != 41*time.Second {
		t.Errorf("after an 8: %+v", got)
	}
	if got := Between(left, &c.Entries[1], 8, &c.Entries[0]); got.Lives != 1 || got.Time != 16*time.Second {
		t.Errorf("after no award: %+v", got)
	}
	if got := Between(judge.Carry{MostLives: 4}, &c.Entries[0], 8, &c.Entries[1]); got.Lives != 0 || got.Time != 0 {
		t.Errorf("after a fail: %+v", got)
	}
}

func TestAPlaylistComesBackAsItWasSaved(t *testing.T) {
	songs := []*library.Entry{song("A; pack", "#1: what?", "x"), song("Red", "BEST1", "y"), song("Blue", "BEST1", "y")}
	made := library.ChartEntry{Style: chart.StyleStar, Difficulty: chart.Easy, Meter: 2, Credit: chart.MadeCredit}
	made.Length = songs[1].Length
	picks := []Pick{{songs[0], songs[0].Charts[2]}, {songs[2], songs[2].Charts[0]}, {songs[1], made}}
	folder := t.TempDir()
	const title = "../Mine: // #1;"
	first, err := SavePlaylist(folder, title, picks)
	second, _ := SavePlaylist(folder, title, picks[:1])
	if err != nil || first == second || len(In(folder)) != 2 {
		t.Fatalf("saved %q and %q: %v", first, second, err)
	}
	c, problems, err := Load(first)
	if err != nil || len(problems) > 0 || c.Title != title {
		t.Fatalf("loaded %+v: %v %v", c, problems, err)
	}
	var got []Pick
	for _, leg := range NewCatalog(songs, nil).Trail(c, chart.DanceSingle).Draw(0) {
		got = append(got, leg.Pick)
	}
	if !slices.Equal(got, picks) {
		t.Errorf("it has %+v", got)
	}
}

func TestCoursesAndTheirSongsAreFoundBesideEachOther(t *testing.T) {
	home := t.TempDir()
	simfile := &fstest.MapFile{Data: []byte("#TITLE:x;#BPMS:0=120;#NOTES:dance-single::Easy:1::1000;")}
	course := &fstest.MapFile{Data: []byte("#SONG:x:Easy;")}
	wanted := []string{"game/Courses/Group/a.CRS", "game/Songs/Pack/Courses/c.crs", "game/Songs/Pack/b.crs", "game/Songs/Pack/x/d.crs"}
	files := fstest.MapFS{"game/Songs/Pack/x/x.sm": simfile, "game/Other/e.crs": course, "game/Courses/._f.crs": course}
	for _, name := range wanted {
		files[name] = course
	}
	if err := os.CopyFS(home, files); err != nil {
		t.Fatal(err)
	}
	entry := &library.Entry{Path: filepath.Join(home, "game/Songs/Pack/x/x.sm")}
	found := Find(t.Context(), []string{filepath.Join(home, "game/Songs")}, []*library.Entry{entry})
	if len(found) != len(wanted) {
		t.Fatalf("found %q", found)
	}
	for i, path := range found {
		c, _, err := Load(path)
		if err != nil || path != filepath.Join(home, wanted[i]) {
			t.Fatalf("found %s: %v", path, err)
		}
		if folders := c.SongFolders(); len(folders) != 1 || !strings.HasPrefix(entry.Path, folders[0]) {
			t.Errorf("the songs of %s are in %q", wanted[i], folders)
		}
	}
}

func TestWhatIsNoCourseOrPastALimitIsRefused(t *testing.T) {
	tooMany := strings.Repeat("#SONG:*:1;", MostEntries+1)
	tooLarge := strings.Repeat(" ", largestFile) + "#SONG:*:1;"
	for _, text := range []string{"", "#TITLE:a song;", tooMany, tooLarge} {
		if _, _, err := Parse("x.crs", []byte(text)); err == nil {
			t.Errorf("%.30q is read", text)
		}
	}
}

func TestNoJumbleOfACourseBreaksAnything(t *testing.T) {
	pieces := strings.Fields(`#SONG: #SONGSELECT: #MODS: #METER: #LIVES: #STYLE: #GAINSECONDS: : : ; , = / \ * .. - 1e999 7 0
		BEST0 TIME= END= MODS= SORT= METER= TITLE= best made Hard First Red stylestar meter0 // award9`)
	catalog := NewCatalog(testSongs, func() map[string]scores.SongRecord { return nil })
	for seed := range uint64(3000) {
		dice := rand.New(rand.NewPCG(seed, 0))
		text := "#SONG:"
		for range 25 {
			text += pieces[dice.IntN(len(pieces))] + []string{"", "", "", "\n"}[dice.IntN(4)]
		}
		trail := catalog.Trail(parse(t, text), chart.DanceSingle)
		trail.Check()
		if drawn := trail.Draw(seed); (len(drawn) > 0) != trail.Playable() || !slices.Contains(trail.Offered(), Regular) {
			t.Fatalf("%q draws %v", text, drawn)
		}
	}
}

func TestARateOrASpeedMayHaveADecimalComma(t *testing.T) {
	e := parse(t, "#SONG:First:Hard:1,5x,award2,1,25xMusic;").Entries[0]
	if e.Modifiers != "1.5x" || e.GainLives != 2 || e.Rate != 1.25 {
		t.Errorf("%+v", e)
	}
}
