package document

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"footwork/chart"
	"footwork/loader"
	"footwork/timing"
)

func TestModeStartsAsTheChartsOwn(t *testing.T) {
	if d := editing(t, "a.ssc", splitSSC); ModeFor(d.Song().Charts[0]) != SongTiming || ModeFor(d.Song().Charts[1]) != ChartTiming {
		t.Errorf("the modes are %v and %v", ModeFor(d.Song().Charts[0]), ModeFor(d.Song().Charts[1]))
	}
}

func TestSongTimingShowsThroughAChartWithoutItsOwn(t *testing.T) {
	d := editing(t, "a.ssc", splitSSC)
	must(t, changeTiming(d, 0, SongTiming, tempo(0, 30)))
	expectText(t, "file", expectSaved(t, d, 7, 1.5, 7), strings.Replace(splitSSC, "0=60", "0=30", 1))
}

func TestSongTimingLeavesAChartsOwnAlone(t *testing.T) {
	d := editing(t, "a.ssc", splitSSC)
	must(t, changeTiming(d, 1, SongTiming, func(t *timing.Data) { Put(&t.Delays, 2, time.Second/2) }))
	if file := expectSaved(t, d, 4.5, 1.5, 7); !strings.HasSuffix(file, following+ownTempo+ownOffset) {
		t.Errorf("the charts changed:\n%s", file)
	}
	must(t, changeTiming(d, 1, SongTiming, beatZero(2)))
	expectSaved(t, d, 6.5, 1.5, 7)
}

func TestChartTimingChangesOnlyThatChart(t *testing.T) {
	d := editing(t, "a.ssc", splitSSC)
	must(t, changeTiming(d, 1, ChartTiming, warp(1, 1+1)))
	must(t, changeTiming(d, 1, ChartTiming, beatZero(0.25)))
	edited := strings.Replace(ownTempo, "#BPMS:0=120;\n", "#OFFSET:-0.250;\n#BPMS:0=120;\n#WARPS:1.000=1.000;\n", 1)
	expectText(t, "file", expectSaved(t, d, 4, 1.25, 7), songTags+following+edited+ownOffset)
}

func TestChartTimingStartsAsACopyOfTheSongs(t *testing.T) {
	d := editing(t, "a.ssc", splitSSC)
	hash := d.Song().Charts[0].Hash
	must(t, changeTiming(d, 0, ChartTiming, stop(2, 500*time.Millisecond)))
	const copied = "#OFFSET:0.000;\n#BPMS:0=60;\n#STOPS:0.000=1.000,\n2.000=0.500;\n#LABELS:0.000=Intro;\n"
	edited := strings.Replace(following, "#NOTES:", copied+"#NOTES:", 1)
	expectText(t, "file", expectSaved(t, d, 4.5, 1.5, 7), songTags+edited+ownTempo+ownOffset)
	saved := Read(d.source).version.song
	if ModeFor(d.Chart()) != ChartTiming || saved.Charts[0].Hash != hash || len(d.Song().Timing.Data().Stops) != 1 {
		t.Error("the chart should have its own timing and its old hash, and the song no new stop")
	}
	must(t, removeTiming(d, 0))
	expectText(t, "file", expectSaved(t, d, 4, 1.5, 7), splitSSC)
}

func TestShiftMovesEveryChart(t *testing.T) {
	d := editing(t, "a.ssc", splitSSC)
	must(t, shift(d, 250*time.Millisecond))
	expectSaved(t, d, 4.25, 1.75, 7.25)
	must(t, removeTiming(d, 2))
	expectSaved(t, d, 4.25, 1.75, 4.25)
}

func TestUndoAndRedo(t *testing.T) {
	d := editing(t, "a.sm", plainSM)
	must(t, shift(d, time.Second))
	expectSaved(t, d, 4)
	must(t, changeTiming(d, 0, SongTiming, stop(1, 2000*time.Millisecond)))
	steps := []bool{
		d.Unsaved(), undo(d), !d.Unsaved(), undo(d), d.Unsaved(), !undo(d),
		redo(d), redo(d), !redo(d), undo(d),
	}
	if slices.Contains(steps, false) {
		t.Errorf("a step went wrong: %v", steps)
	}
	must(t, changeTiming(d, 0, SongTiming, tempo(2, 30)))
	if redo(d) {
		t.Error("a new edit should end redo")
	}
	must(t, changeTiming(d, 0, SongTiming, tempo(2, 0)))
	if d.Unsaved() {
		t.Error("taking the tempo out again should leave nothing to save")
	}
}

func TestImpossibleEditsChangeNothing(t *testing.T) {
	d := editing(t, "a.ssc", splitSSC)
	for i, err := range []error{
		changeTiming(d, 0, SongTiming, tempo(0, 0)),
		changeTiming(d, 0, SongTiming, tempo(4, -120)),
		changeTiming(d, 0, ChartTiming, stop(-1, 1000*time.Millisecond)),
		changeTiming(d, 0, SongTiming, tempo(1, timing.BPM(math.NaN()))),
		changeTiming(d, 0, SongTiming, stop(timing.Beat(math.Inf(1)), time.Second)),
		changeTiming(d, 0, SongTiming, func(t *timing.Data) { Put(&t.Labels, 1, "a=b") }),
		changeTiming(d, 0, SongTiming, warp(1, 1+0.001)),
		changeTiming(d, 0, SongTiming, tempo(0, 1e-5)),
		shift(d, 1000*time.Hour),
	} {
		if err == nil || d.Unsaved() {
			t.Errorf("edit %d gave %v", i, err)
		}
	}
}

func TestSMOffersAnSSC(t *testing.T) {
	negative := strings.Replace(plainSM, "0=60", "0=60,1=-60,1.5=60", 1)
	d := editing(t, "a.sm", negative)
	unwarp := func(t *timing.Data) { Remove(&t.Warps, 1) }
	for i, err := range []error{changeTiming(d, 0, ChartTiming, beatZero(1)), changeTiming(d, 0, SongTiming, unwarp)} {
		if !errors.Is(err, ErrNeedsSSC) {
			t.Errorf("edit %d gave %v", i, err)
		}
	}
	sm := d.source
	must(t, shift(d, time.Second))
	must(t, d.UseSSC())
	expectSaved(t, d, 3)
	expectText(t, "new file", d.Source().Path, strings.TrimSuffix(sm.Path, "sm")+"ssc")
	expectText(t, "old file", contentOf(t, sm.Path), negative)
	must(t, changeTiming(d, 0, ChartTiming, unwarp))
	expectSaved(t, d, 4)
	for undo(d) {
	}
	converted := expectSaved(t, d, 2)
	expectText(t, "folder", folderOf(t, d), "a.sm a.ssc a.ssc.2.bak a.ssc.bak")

	again, err := Open(sm)
	must(t, err)
	if err := again.UseSSC(); err == nil || contentOf(t, d.Source().Path) != converted {
		t.Errorf("converting again gave %v", err)
	}
}

func TestAnOlderFormatIsEditedAsAnSSC(t *testing.T) {
	const dwi = "#TITLE:T;#BPM:60;#GAP:0;#SINGLE:BASIC:1:20406080;"
	d := editing(t, "a.dwi", dwi)
	tap := place(chart.Note{Beat: 8})
	if err := d.Do("Place", tap); !errors.Is(err, ErrNeedsSSC) {
		t.Fatalf("the edit gave %v", err)
	}
	must(t, d.UseSSC())
	must(t, d.Do("Place", tap))
	expectSaved(t, d, 8)
	expectText(t, "folder", folderOf(t, d), "a.dwi a.ssc")
	expectText(t, "old file", contentOf(t, d.pathOf("a.dwi")), dwi)
}

func TestAnOldSSCRefusesChartTiming(t *testing.T) {
	d := editing(t, "a.ssc", "#VERSION:0.59;\n"+songTags+following)
	if err := changeTiming(d, 0, ChartTiming, beatZero(1)); err == nil || !strings.Contains(err.Error(), "0.70") {
		t.Errorf("chart timing gave %v", err)
	}
}

func TestFloorSong(t *testing.T) {
	const info = "#WAVEOFFSET 1\n#CHART \"a\"\n#CHART \"broken\"\n#CHART \"b\"\n#CHART \"c\"\n"
	d := editing(t, "s.ssi", info,
		"a.ssf", floorChart(""),
		"broken.ssf", "",
		"b.ssf", floorChart("#WAVEOFFSET 1,0\n"),
		"c.ssf", floorChart("#WAVEOFFSET 2\n"))
	must(t, shift(d, 500*time.Millisecond))
	expectSaved(t, d, 5.5, 5.5, 6.5)
	expectText(t, "inheriting chart", contentOf(t, d.pathOf("a.ssf")), floorChart(""))
	expectText(t, "chart with a comma", contentOf(t, d.pathOf("b.ssf")), floorChart("#WAVEOFFSET 1,5\n"))

	must(t, changeTiming(d, 0, SongTiming, beatZero(1)))
	expectSaved(t, d, 5, 5, 6.5)
	must(t, removeTiming(d, 2))
	must(t, changeTiming(d, 0, SongTiming, tempo(2, 120)))
	must(t, changeTiming(d, 1, ChartTiming, tempo(0, 30)))
	expectSaved(t, d, 4, 6, 4)
	if err := changeTiming(d, 0, SongTiming, stop(1, 1000*time.Millisecond)); err == nil || errors.Is(err, ErrNeedsSSC) {
		t.Errorf("a stop gave %v", err)
	}

	d, err := Open(loader.Source{Pack: d.source.Pack, File: "song/c.ssf", Path: d.pathOf("c.ssf")})
	must(t, err)
	must(t, changeTiming(d, 0, ChartTiming, beatZero(0)))
	expectSaved(t, d, 3, 4, 6)
}

func TestOnlyWritableFilesOpen(t *testing.T) {
	for want, src := range map[string]loader.Source{
		"left as it is":         onDisk(t, t.TempDir(), "a.dwi", "#TITLE:T;#BPM:120;#GAP:0;#SINGLE:BASIC:1:2468;"),
		"holds no chart":        onDisk(t, t.TempDir(), "a.sm", "#OFFSET:0;"),
		"built-in songs cannot": {Pack: fstest.MapFS{"a.sm": {Data: []byte(plainSM)}}, File: "a.sm", Path: "Starter Pack/a.sm"},
	} {
		if _, err := OpenAlone(src); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", src.File, err, want)
		}
	}
}
