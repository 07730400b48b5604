package imported

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library"
	"footwork/library/scores"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// score has 80 Fantastics and 20 Excellents, which ITG calls 0.96 and J4 0.9333.
func score(percent, more string) string {
	return `<HighScore><Grade>Tier03</Grade><PercentDP>` + percent + `</PercentDP><MaxCombo>100</MaxCombo>
<DateTime>2026-05-02 20:14:09</DateTime><TapNoteScores><W2>20</W2><W1>80</W1></TapNoteScores>` + more + "</HighScore>\n"
}

const hard = `Difficulty='Hard' StepsType='dance-single'`

func song(dir, steps string, highScores ...string) string {
	const form = "<Song Dir='%s'><Steps %s><HighScoreList>\n%s</HighScoreList></Steps></Song>\n"
	return fmt.Sprintf(form, dir, steps, strings.Join(highScores, ""))
}

func stats(songs ...string) string {
	return `<?xml version="1.0" encoding="UTF-8" ?>
<Stats><GeneralData><DisplayName>Sam</DisplayName><Song Dir='Songs/Last/Chosen/'/></GeneralData>
<SongScores>` + strings.Join(songs, "") + `</SongScores>
<CategoryScores><StepsType><RankingCategory><HighScoreList>` + score("0.5", "") + `</HighScoreList></RankingCategory></StepsType>
</CategoryScores></Stats>`
}

// folderWith takes names and contents in turn.
func folderWith(t *testing.T, files ...string) string {
	folder := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		path := filepath.Join(folder, file[0])
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(path, []byte(file[1]), 0o600))
	}
	return folder
}

func read(t *testing.T, files ...string) *Profile {
	t.Helper()
	p, err := Read(folderWith(t, files...))
	check(t, err)
	return p
}

func gzipped(content string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return packed.String()
}

func newStore(t *testing.T) *scores.Store {
	store, err := scores.Open(filepath.Join(t.TempDir(), "scores.db"))
	check(t, err)
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

func pack() []*library.Entry {
	// A chart that Footwork has made is played in other games too, once it is in a file.
	const file = `#TITLE:Café;#BPMS:0=120;
#NOTES:dance-single:Made by Footwork:Hard:9::1000
0100
00M0
0001;
#NOTES:dance-single:First:Edit:10::1000;
#NOTES:dance-single:Second:Edit:11::0100;`
	return library.EntriesIn(fstest.MapFS{"My Pack/Cafe\u0301/song.sm": {Data: []byte(file)}}, "songs")
}

func into(t *testing.T, p *Profile, store *scores.Store, songs []*library.Entry) (report string, plays []*scores.Play) {
	lines, err := p.Into(t.Context(), store, scores.DefaultProfile, songs)
	check(t, err)
	plays, err = store.History(scores.Filter{AsStored: true})
	check(t, err)
	slices.Reverse(plays)
	return strings.Join(lines, " "), plays
}

func TestScoresWaitForTheirPackAndAreImportedOnce(t *testing.T) {
	files := []string{
		"stats.XML", stats(song("AdditionalSongs/MY PACK/CAFÉ/", hard, score("0.96", ""))),
		"favorites.txt", "\ufeff---Goals/Dreams\r\nMy Pack/Café\r\n\r\nOther/Song\r\n",
	}
	store := newStore(t)
	report, plays := into(t, read(t, files...), store, nil)
	if len(plays) != 1 || !plays[0].Awaits() || !strings.Contains(report, "1 song is missing") {
		t.Fatalf("%s: %+v", report, plays)
	}
	songs := pack()
	for _, want := range []Attached{{Plays: 1, Favourites: 1}, {}} {
		if got, err := Attach(t.Context(), store, songs); got != want || err != nil {
			t.Fatalf("attached %+v, %v", got, err)
		}
	}
	report, plays = into(t, read(t, files...), store, songs)
	if len(plays) != 1 || !strings.Contains(report, "0 scores to Player 1, from Sam") || strings.Contains(report, "missing") {
		t.Fatalf("%s: %+v", report, plays)
	}
	p := plays[0]
	when := time.Date(2026, 5, 2, 20, 14, 9, 0, time.Local)
	if p.Meter != 9 || !p.At.Equal(when) || p.Summary.Lamp() != replay.FullExcellentCombo || p.Summary.Grade != "★" {
		t.Errorf("the play is %+v", p)
	}
	favourites, _ := store.Favourites(scores.DefaultProfile)
	if len(favourites) != 1 || !favourites[songs[0].ID()] {
		t.Errorf("the favourites are %v", favourites)
	}
	best, _ := store.Best(scores.DefaultProfile, p.Key, scores.Category{})
	shown, _ := store.BestToShow(scores.DefaultProfile, p.Key, scores.Category{Rules: judge.CasualRules})
	passed, _ := store.Passed(scores.DefaultProfile, judge.CasualRules)
	briefs, _ := store.Briefs(scores.DefaultProfile)
	if best == nil || shown == nil || !passed[p.Hash] || len(briefs) != 1 || briefs[0].Meter != 9 || briefs[0].Steps != 100 {
		t.Errorf("best %v, shown to a newcomer %v, passed %v, briefs %+v", best, shown, passed, briefs)
	}
}

func TestEachKindOfScore(t *testing.T) {
	modifiers := func(text string) string { return score("0.96", "<Modifiers>"+text+"</Modifiers>") }
	for _, c := range []struct{ steps, score, want string }{
		{hard, modifiers("m550, 1.2xMusic, Mirror"), "Hard 9 itg 96.00 ★ 1.2 mirror "},
		{hard, modifiers("0.9xMusic"), "Hard 9 itg 96.00 ★ 0.9 none slowed down"},
		{hard, modifiers("m550,0,9xMusic"), "Hard 9 itg 96.00 ★ 0.9 none slowed down"},
		{hard, modifiers("1.5x, NoMines"), "Hard 9 itg 96.00 ★ 1 none notes removed"},
		{hard, modifiers("Little"), "Hard 9 itg 96.00 ★ 1 none notes removed"},
		{hard, score("0,96", "<Disqualified>1</Disqualified>"), "Hard 9 itg 96.00 ★ 1 none disqualified"},
		{hard, score("-0.2", "<Grade>Failed</Grade>"), "Hard 9 itg 0.00 F 1 none "},
		{hard, score("0.933333", ""), "Hard 9 j4 93.33 AA 1 none "},
		{`Difficulty='heavy' StepsType='Dance-Single'`, score("0.96", ""), "Hard 9 itg 96.00 ★ 1 none "},
		{`Difficulty='Edit' Description='second' StepsType='dance-single'`, score("0.96", ""), "Edit 11 itg 96.00 ★ 1 none "},
		{`Difficulty='Edit' Description='Third' StepsType='dance-single'`, score("0.96", ""), "Edit itg 96.00 ★ 1 none "},
		{`Difficulty='Hard' StepsType='unheard-of'`, score("0.96", ""), "Hard itg 96.00 ★ 1 none "},
	} {
		_, plays := into(t, read(t, "Stats.xml", stats(song("Songs/My Pack/Café/", c.steps, c.score))), newStore(t), pack())
		p := plays[0]
		r := p.Recording
		got := fmt.Sprintln(p.ChartName(), r.Rules, p.Summary.Percent(), p.Summary.Grade, r.Rate, r.Mods.Turn, p.Unranked)
		if got != c.want+"\n" {
			t.Errorf("%s %s gives %q, want %q", c.steps, c.score, got, c.want)
		}
	}
}

func TestAScoreThatMakesNoSenseIsReportedAndTheRestAreRead(t *testing.T) {
	p := read(t, "Stats.xml", stats(song("Songs/A & B/C/", hard, score("nan", ""), score("0.96", ""), score("96", ""))))
	if len(p.Plays) != 1 || p.Plays[0].Song.Pack != "A & B" || p.Skipped != 2 ||
		!strings.HasPrefix(p.WhySkipped, "line 5: its PercentDP") {
		t.Errorf("%+v", p)
	}
}

func TestEncodings(t *testing.T) {
	of := func(title, declared string) string {
		return strings.Replace(stats(song("Songs/Pack/"+title+"/", hard, score("0.96", ""))), "UTF-8", declared, 1)
	}
	latin, _ := charmap.ISO8859_1.NewEncoder().String(of("Café", "ISO-8859-1"))
	shiftJIS, _ := japanese.ShiftJIS.NewEncoder().String(of("桜", "Shift_JIS"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(of("Été", "UTF-16"))
	for title, content := range map[string]string{
		"Café": latin, "桜": shiftJIS, "Été": wide, "Déjà vu": of("D\xe9j\xe0 vu", "UTF-8"), "Zip": gzipped(of("Zip", "UTF-8")),
	} {
		if got := read(t, "Stats.xml.gz", content).Plays[0].Song.Title; got != title {
			t.Errorf("%q is read as %q", title, got)
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	good := stats(song("Songs/A/B/", hard, score("0.96", "")))
	for want, content := range map[string]string{
		"not the Stats.xml":        "<html></html>",
		"ends too soon":            strings.TrimSuffix(good, "</Stats>"),
		"line 6: </Song> does not": strings.Replace(good, "</Steps>", "", 1),
		"nested more than 32":      "<Stats>" + strings.Repeat("<a>", 100_000),
		"more than 64 KiB":         "<Stats " + strings.Repeat("a='' ", 100_000),
		"cannot be unpacked":       gzipped(good)[:100],
		"more than 100 MiB":        strings.Repeat(gzipped(strings.Repeat(" ", mebibyte)), 10_000),
		"more than 100,000 scores": stats(song("Songs/A/B/", hard, strings.Repeat("<HighScore/>", mostScores+1))),
	} {
		if _, err := Read(folderWith(t, "Stats.xml", content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGamesFolderIsAnsweredWithItsProfiles(t *testing.T) {
	_, err := Read(folderWith(t, "Save/LocalProfiles/00000001/Stats.xml", stats(), "Save/MachineProfile/Stats.xml", stats()))
	if err == nil || !strings.Contains(err.Error(), "00000001 (Sam), ") || !strings.Contains(err.Error(), "(the machine)") {
		t.Error(err)
	}
}

func FuzzStats(f *testing.F) {
	f.Add([]byte(stats(song("Songs/A/B/", hard, score("0.96", "<Modifiers>1.2xMusic</Modifiers>")))))
	f.Fuzz(func(t *testing.T, content []byte) {
		var p Profile
		if p.readStats(content) != nil {
			return
		}
		for _, play := range p.Plays {
			if _, err := play.Recording.MarshalBinary(); err != nil || play.Summary.Thousandths > 100_000 {
				t.Errorf("%+v cannot be stored: %v", play.Play, err)
			}
		}
	})
}
