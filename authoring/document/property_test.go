package document

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"footwork/chart"
	"footwork/loader"
	"footwork/loader/edit"
	"footwork/timing"
)

// messyFile is a chart file as people save them.
type messyFile struct {
	name, text string
	encoding   encoding.Encoding
}

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "choice") }

func drawList(t *rapid.T, name string, values ...string) string {
	entries := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) string {
		return pick(t, "0", "1.000", "1.333", " 2.5", "4", "4.001", "6") + "=" + pick(t, values...)
	}), 0, 3).Draw(t, name)
	if name == "BPMS" && pick(t, true, true, false) {
		entries = slices.Insert(entries, 0, "0=150")
	}
	list := strings.Join(entries, pick(t, ",", ",\n", "\n,", ", // kept\n"))
	return "#" + name + ":" + list + pick(t, ";", ";", "\n;", " // kept\n;", "") + "\n"
}

func drawOffset(t *rapid.T) string {
	return pick(t, "0", "-0.028000", "0,5", " 1.25 ", "-,125", "")
}

func drawTimingTags(t *rapid.T) string {
	tags := rapid.Permutation([]string{
		pick(t, "#OFFSET:", "#offset:") + drawOffset(t) + pick(t, ";\n", "; // kept\n", "\n"),
		drawList(t, "BPMS", "120", "177.777", "90.000", "240", "-120", "0"),
		drawList(t, "STOPS", "0.25", "1", "0.333", "-0.1"),
		drawList(t, "DELAYS", "0.5"),
		drawList(t, "WARPS", "1", "0.5"),
		drawList(t, "SCROLLS", "2"),
		drawList(t, "STOPS", "2"),
		"#UNKNOWN:café \\; kept;\n",
	}).Draw(t, "tags")
	return strings.Join(tags[:rapid.IntRange(0, len(tags)).Draw(t, "count")], "")
}

func drawFile(t *rapid.T) messyFile {
	const notes = "\n1000\n0200\n0310\n000M\n,\n2000\n0000 // kept\n1000\n3000\n, // kept\n1000\n0100\n0010\n1001\n;\n"
	f := messyFile{name: pick(t, "a.sm", "a.ssc", "a.ssc", "a.ssf")}
	switch f.name {
	case "a.ssf":
		f.text = floorChart("// café kept\n" + pick(t, "", "#WAVEOFFSET "+drawOffset(t)+pick(t, "\n", " // kept\n")))
		const rows = "000:004,1a3 // kept\n048:4003 2\n// kept\n003\n000:6043\n096:7083 5003\n144:a0c3\n"
		f.text = strings.Replace(f.text, "000:004\n", pick(t, rows, rows+"002\n000:3\n", ""), 1)
		untitled := strings.Replace(f.text, "#TITLE", "#OTHER", 1)
		f.text = pick(t, f.text, f.text, untitled, "kept\n#TITLE \"T\"\n#BPM01: 90 // kept\n#00008: 01\n#00112: 0014\n")
	case "a.sm":
		f.text = "#TITLE:Café;\n#BGCHANGES:-0.120=kept.png;\n" + drawTimingTags(t) +
			"#NOTES:\n dance-single: // kept\n:" + pick(t, "heavy", "Easy", "") + ":9::" + notes +
			"#NOTES:dance-single:é:Hard:3::" + notes
	default:
		f.text = "#TITLE:Café;\n" + drawTimingTags(t)
		for meter := range 2 {
			f.text += fmt.Sprintf("//---- dance-single ----\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#METER:%d;\n", meter+1)
			f.text += pick(t, "", drawTimingTags(t)) + "#NOTES:" + notes
		}
		f.text += pick(t, "", "", "#OFFSET:3;")
	}
	f.text = strings.ReplaceAll(f.text, "\n", pick(t, "\n", "\r\n", "\r"))
	f.encoding = pick[encoding.Encoding](t, unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM))
	return f
}

// forMessyFiles checks a property of an editor that is open on each of many files.
func forMessyFiles(t *testing.T, property func(*rapid.T, messyFile, *Document)) {
	pack := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		must(t, os.RemoveAll(pack))
		f := drawFile(t)
		stored, err := f.encoding.NewEncoder().String(f.text)
		must(t, err)
		d, err := Open(onDisk(t, pack, f.name, stored))
		must(t, err)
		property(t, f, d)
	})
}

// textOf returns the file as saved, and checks that it is still in its encoding.
func (f messyFile) textOf(t *rapid.T, d *Document) string {
	stored := contentOf(t, d.pathOf(f.name))
	text, err := f.encoding.NewDecoder().String(stored)
	must(t, err)
	if again, _ := f.encoding.NewEncoder().String(text); again != stored {
		t.Fatalf("the encoding changed: %q", stored)
	}
	return text
}

func expectMoved(t *rapid.T, before, after *chart.Chart, by time.Duration) {
	moved := func(was, is timing.SongTime) bool { return (is.Sub(was) - by).Abs() < 20*time.Nanosecond }
	arrowsMoved := slices.EqualFunc(before.Notes, after.Notes, func(a, b chart.Note) bool {
		return edit.SameArrow(&a, &b) && a.Judged == b.Judged && moved(a.Time, b.Time) && moved(a.EndTime, b.EndTime)
	})
	floorMoved := slices.EqualFunc(before.Floor, after.Floor, func(a, b chart.FloorNote) bool {
		return edit.SameFloorNote(&a, &b) && moved(a.Time, b.Time)
	})
	if !arrowsMoved || !floorMoved {
		t.Fatalf("%s did not move by %v", before.Label(), by)
	}
}

func TestShiftMovesOnlyTheTimes(t *testing.T) {
	offsets := regexp.MustCompile(`(?i)#(WAVE)?OFFSET[: ][-0-9., ]*;?[\r\n]*`)
	forMessyFiles(t, func(t *rapid.T, f messyFile, d *Document) {
		before := d.Song()
		by := time.Duration(rapid.IntRange(-2e6, 2e6).Draw(t, "microseconds")) * time.Microsecond
		must(t, shift(d, by))
		_, err := d.SaveWith(nil)
		must(t, err)
		after, _, err := loader.LoadSong(d.source)
		must(t, err)
		for i, c := range before.Charts {
			expectMoved(t, c, after.Charts[i], by)
		}
		if text := f.textOf(t, d); offsets.ReplaceAllString(text, "") != offsets.ReplaceAllString(f.text, "") {
			t.Fatalf("more than the offsets changed:\n%q\n%q", f.text, text)
		}
	})
}

func TestAnyEditsReadBackAndUndoToTheSameBytes(t *testing.T) {
	forMessyFiles(t, func(t *rapid.T, f messyFile, d *Document) {
		original := contentOf(t, d.Source().Path)
		deleted := editAtRandom(t, d)
		if d.now.origin.formerly != nil || saveAndCompare(t, d) {
			return // It has become an .ssc.
		}
		if !deleted && strings.Count(f.textOf(t, d), "kept") < strings.Count(f.text, "kept") {
			t.Fatalf("a comment or an unknown tag was lost:\n%q\n%q", f.text, f.textOf(t, d))
		}
		edited := d.now
		for undo(d) {
		}
		saveAndCompare(t, d)
		expectText(t, "file", contentOf(t, d.Source().Path), original)
		isBackup := func(name string) bool { return loader.FormatOf(name) == nil }
		if charts := slices.DeleteFunc(namesBeside(d.source), isBackup); len(charts) != 1 {
			t.Fatalf("the folder has %v", charts)
		}
		for !d.now.equals(edited) && redo(d) {
		}
		if !d.now.equals(edited) {
			t.Fatal("redoing did not come back to the edited song")
		}
	})
}

func TestAnyWalkThroughTheHistoryMeetsTheSameSongsWithTheirTimes(t *testing.T) {
	forMessyFiles(t, func(t *rapid.T, _ messyFile, d *Document) {
		editAtRandom(t, d)
		met := map[int]*version{len(d.history.undo): d.now}
		for _, isBack := range rapid.SliceOfN(rapid.Bool(), 20, 40).Draw(t, "walk") {
			if !isBack || !undo(d) {
				redo(d)
			}
			depth := len(d.history.undo)
			if met[depth] != nil && !d.now.equals(met[depth]) {
				t.Fatalf("the song after %d steps has changed", depth)
			}
			met[depth] = d.now
			for _, c := range d.Song().Charts {
				if want := c.OnTiming(c.Timing).Notes; !slices.Equal(c.Notes, want) {
					t.Fatalf("after %d steps the notes are %v, want %v", depth, c.Notes, want)
				}
			}
		}
	})
}

func TestConvertedSSCReadsAlike(t *testing.T) {
	forMessyFiles(t, func(t *rapid.T, f messyFile, d *Document) {
		if f.name != "a.sm" {
			t.Skip()
		}
		before := d.Song()
		must(t, d.UseSSC())
		_, err := d.SaveWith(nil)
		must(t, err)
		after, _, err := loader.Load(d.source)
		must(t, err)
		for i, c := range before.Charts {
			expectMoved(t, c, after.Charts[i], 0)
		}
	})
}
