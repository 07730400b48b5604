package document

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"footwork/chart"
	"footwork/timing"
)

func notesOf(d *Document) string {
	var notes []string
	for _, n := range d.Chart().Notes {
		text := fmt.Sprintf("%v %d@%v", n.Kind, n.Column, n.Beat)
		if n.Kind.Long() {
			text += fmt.Sprint("-", n.EndBeat)
		}
		notes = append(notes, text)
	}
	return strings.Join(notes, ", ")
}

func hold(column uint8, from, to timing.Beat) chart.Note {
	return chart.Note{Kind: chart.Hold, Column: column, Beat: from, EndBeat: to}
}

func TestNewNotesWin(t *testing.T) {
	d := editing(t, "a.sm", plainSM)
	for _, step := range []struct {
		note chart.Note
		want string
	}{
		{chart.Note{Kind: chart.Mine, Beat: 0.001}, "mine 0@0, tap 1@1, tap 2@2, tap 3@3"},
		{hold(2, 0, 4), "mine 0@0, hold 2@0-4, tap 1@1, tap 3@3"},
		{chart.Note{Column: 2, Beat: 4}, "mine 0@0, hold 2@0-3.75, tap 1@1, tap 3@3, tap 2@4"},
		{chart.Note{Column: 2, Beat: 0.25}, "mine 0@0, tap 2@0, tap 2@0.25, tap 1@1, tap 3@3, tap 2@4"},
	} {
		must(t, d.Do("Place", place(step.note)))
		expectText(t, "notes", notesOf(d), step.want)
	}
	must(t, d.Do("Cut", func(e *Edit) error { return e.ReplaceNotes(0.25, 3, nil) }))
	expectText(t, "notes", notesOf(d), "mine 0@0, tap 2@0, tap 3@3, tap 2@4")
}

func TestADragOrAHeldKeyIsOneStep(t *testing.T) {
	d := editing(t, "a.sm", plainSM)
	original := notesOf(d)
	must(t, d.Do("Drag", place(hold(3, 1, 2))))
	must(t, d.Extend("Drag", place(hold(3, 1, 2.5))))
	dragged := "tap 0@0, tap 1@1, hold 3@1-2.5, tap 2@2, tap 3@3"
	expectText(t, "after the drag", notesOf(d), dragged)
	for _, beat := range []timing.Beat{5, 6, 7} {
		must(t, d.Extend("Type", place(chart.Note{Beat: beat})))
	}
	if step, _ := d.Undo(); step != (Step{"Type", 5, true}) || d.UndoName() != "Drag" || d.RedoName() != "Type" {
		t.Errorf("it undid %v, between %q and %q", step, d.UndoName(), d.RedoName())
	}
	expectText(t, "after one undo", notesOf(d), dragged)
	d.Undo()
	expectText(t, "after two", notesOf(d), original)
}

func TestAStepOfTimingAndNotesIsUndoneWhole(t *testing.T) {
	d := editing(t, "a.sm", plainSM)
	original := notesOf(d)
	retime := func(bpm timing.BPM) func(*Edit) error {
		return func(e *Edit) error { return e.ChangeTiming(SongTiming, tempo(2, bpm)) }
	}
	for _, change := range []func(*Edit) error{retime(90), place(chart.Note{Beat: 5}), retime(100)} {
		must(t, d.Extend("Both", change))
	}
	edited := notesOf(d)
	d.Undo()
	expectText(t, "after the undo", notesOf(d), original)
	if d.Unsaved() {
		t.Error("it is not as it was")
	}
	d.Redo()
	expectText(t, "after the redo", notesOf(d), edited)
}

func TestOnlyTheEditedMeasuresAreRewritten(t *testing.T) {
	const measures = "  1000\r\n0000\r\n0000\r\n0000\r\n0000\r\n0000\r\n, // two\r\n%s\r\n,0001 // three\r\n%s;\r\n"
	const header = "#TITLE:Caf\xe9;#ODD:x;\r\n#BPMS:0=60;\r\n#NOTES:dance-single::Hard:9::\r\n"
	d := editing(t, "a.sm", header+fmt.Sprintf(measures, "0100", ""))
	must(t, d.Do("Place", place(chart.Note{Beat: 6}, chart.Note{Beat: 12})))
	want := header + fmt.Sprintf(measures, "0100\r\n0000\r\n1000\r\n0000", ",\r\n1000\r\n0000\r\n0000\r\n0000\r\n")
	expectText(t, "file", expectSaved(t, d, 12), want)
}

func TestOnlyTheEditedFloorNotesAreRewritten(t *testing.T) {
	withRows := func(rows string) string { return strings.Replace(floorChart(""), "000:004\n", rows, 1) }
	d := editing(t, "a.ssf", withRows("0:40a3, 004 // start\n96:104\n3\n0:70a3\n"))
	slide := chart.FloorNote{Beat: 5, Kind: chart.FloorSlide, Span: chart.Span{Width: 4}}
	slide.Points = []chart.SlidePoint{{Beat: 9, Span: slide.Span}}
	must(t, d.Do("Draw", func(e *Edit) error { return e.ReplaceFloor(6, 7, []chart.FloorNote{slide}) }))
	expectText(t, "file", expectSaved(t, d, 12), withRows("0:40a3, 004 // start\n048:4103\n002\n048:7103\n3\n0:70a3\n"))
}

func TestNewTextLeavesAnOlderEncodingAsItIs(t *testing.T) {
	const artist = "#ARTIST:\x83\x5c\x83\x69\x83\x5e\x82\xcc\x89\xcc;\n" // Shift-JIS, with a backslash's byte in it
	d := editing(t, "a.sm", artist+plainSM)
	before := d.Song().Artist
	must(t, d.Do("Title", func(e *Edit) error { return e.ChangeSong(func(s *chart.Song) { s.Title = "Привет" }) }))
	file := expectSaved(t, d, 3)
	if saved := Read(d.source).version.song; !strings.HasPrefix(file, artist) || saved.Title != "Привет" || saved.Artist != before {
		t.Errorf("it loads as %q by %q from %q", saved.Title, saved.Artist, file)
	}
}

func TestAFloorChartLivesBesideAnArrowSong(t *testing.T) {
	folder := t.TempDir()
	onDisk(t, folder, "tune.ogg", "")
	const ssc = "#VERSION:0.83;#MUSIC:tune.ogg;#BPMS:0=60;\n#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n0000\n1000\n0000\n0000\n;\n"
	d, err := Open(onDisk(t, folder, "tune.ssc", ssc))
	must(t, err)
	floor := &chart.Chart{Style: chart.StyleStar, Difficulty: chart.Easy, Floor: []chart.FloorNote{{Beat: 2, Kind: chart.FloorUp}}}
	must(t, d.Do("Add", func(e *Edit) error { return e.AddChart(floor) }))
	must(t, changeTiming(d, 1, SongTiming, stop(0, time.Second)))
	expectSaved(t, d, 2)
	expectText(t, "folder", folderOf(t, d), "tune-floor-easy.ssf tune.ogg tune.ssc tune.ssc.bak")

	d, err = Open(d.Source())
	must(t, err)
	if c := d.Song().Charts[1]; c.OwnTiming || c.Floor[0].Time.Seconds() != 3 || d.Song().Music != "tune.ogg" {
		t.Errorf("the floor chart loads as %+v", c)
	}
	d.Choose(1)
	must(t, d.Do("Delete", (*Edit).DeleteChart))
	expectSaved(t, d, 2)
	expectText(t, "folder", folderOf(t, d), "tune-floor-easy.ssf.bak tune.ogg tune.ssc tune.ssc.bak")
}

func TestAnSSIListsAddedChartsAndNoDeletedOnes(t *testing.T) {
	const info = "#TITLE \"T\"\n#DESIGNER \"Me\"\n#CHART \"a\"\n"
	d := editing(t, "s.ssi", info, "a.ssf", floorChart(""))
	must(t, d.Do("Copy", func(e *Edit) error { return e.AddChart(e.Chart()) }))
	must(t, d.Do("Title", func(e *Edit) error { return e.ChangeSong(func(s *chart.Song) { s.Title = "U" }) }))
	d.Choose(0)
	must(t, d.Do("Delete", (*Edit).DeleteChart))
	expectText(t, "list", expectSaved(t, d, 4), "#TITLE \"U\"\n#DESIGNER \"Me\"\n#CHART \"s-floor-edit\"\n")
	for undo(d) {
	}
	expectText(t, "list", expectSaved(t, d, 4), info)
	expectText(t, "chart", contentOf(t, d.pathOf("a.ssf")), floorChart(""))
}

func TestFindingsIncludeUnsavedEdits(t *testing.T) {
	d := editing(t, "a.ssc", splitSSC)
	d.Choose(1)
	must(t, d.Do("Clear", func(e *Edit) error { return e.ReplaceNotes(0, LastBeat, nil) }))
	findings, err := d.Snapshot().Findings()
	must(t, err)
	for _, finding := range findings {
		if finding.Code == "empty-chart" && finding.Chart == d.Chart() {
			return
		}
	}
	t.Errorf("it found only %v", findings)
}

// megabyte opens a file of 1 MB, which its charts share. It has 200 tempos, and a note on every row.
func megabyte(t testing.TB, charts int) *Document {
	var file strings.Builder
	file.WriteString("#TITLE:T;\n#BPMS:0=120")
	for i := 1; i < 200; i++ {
		fmt.Fprintf(&file, ",%d=%d", 8*i, 120+i%7)
	}
	measure := strings.Repeat("1000\n0100\n0010\n0001\n", 4) + ",\n"
	for range charts {
		file.WriteString(";\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:Edit;\n#NOTES:\n")
		file.WriteString(strings.Repeat(measure, 1_000_000/charts/len(measure)))
	}
	d, err := Open(onDisk(t, t.TempDir(), "a.ssc", file.String()+";"))
	must(t, err)
	return d
}

func TestHistoryTakesMemoryForTheEditsAlone(t *testing.T) {
	inUse := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	d := megabyte(t, 5)
	must(t, errors.Join(shift(d, time.Second), shift(d, time.Second))) // It holds the saved version, this and the one before.
	before := inUse()
	const edits = 100
	for i := timing.Beat(0); i < edits/2; i++ {
		must(t, d.Do("Place", place(chart.Note{Beat: i, Column: 3})))
		must(t, changeTiming(d, 0, SongTiming, tempo(i, 200)))
	}
	if grown := int64(inUse() - before); grown > edits*4096 {
		t.Errorf("each edit took %d bytes", grown/edits)
	}
	runtime.KeepAlive(d)
}

func BenchmarkInAMegabyte(b *testing.B) {
	for _, charts := range []int{1, 5} {
		d := megabyte(b, charts)
		count := 0
		for name, step := range map[string]func() error{
			"note":   func() error { return d.Do("Place", place(chart.Note{Beat: 1000, Kind: chart.Kind(count % 2 * 3)})) },
			"timing": func() error { return changeTiming(d, 0, SongTiming, tempo(4, timing.BPM(100+count%50))) },
			"undo": func() error {
				if !redo(d) && !undo(d) {
					return errors.New("there is no step")
				}
				return nil
			},
			"splice": func() error {
				_, err := d.now.render()
				return err
			},
		} {
			must(b, d.Do("Place", place(chart.Note{Beat: 500.125 + timing.Beat(len(name))})))
			b.Run(fmt.Sprintf("%s/%d charts", name, charts), func(b *testing.B) {
				for b.Loop() {
					count++
					must(b, step())
				}
			})
		}
	}
}
