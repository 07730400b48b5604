package chart_test

import (
	"reflect"
	"slices"
	"testing"

	"footwork/chart"
	"footwork/timing"
)

func note(kind chart.Kind, column uint8, beat, end timing.Beat) chart.Note {
	return chart.Note{Kind: kind, Column: column, Beat: beat, EndBeat: max(beat, end)}
}

func timed(data timing.Data, notes ...chart.Note) *chart.Chart {
	c := &chart.Chart{Style: chart.DanceSingle, Notes: notes}
	c.SetTiming(timing.Data{}, timing.Compile(data))
	return c
}

func TestStats(t *testing.T) {
	data := timing.Data{
		Tempos: []timing.Segment[timing.BPM]{{Beat: 0, Value: 60}, {Beat: 4, Value: 120}},
		Fakes:  []timing.Segment[timing.Beat]{{Beat: 6, Value: 7}},
	}
	got := timed(data,
		note(chart.Tap, 0, 0, 0), note(chart.Tap, 1, 0, 0), note(chart.Tap, 2, 0, 0), // a hand
		note(chart.Hold, 0, 1, 3), note(chart.Mine, 3, 1, 0),
		note(chart.Tap, 1, 2, 0), note(chart.Tap, 2, 2, 0), // a jump during a hold is a hand
		note(chart.Lift, 1, 4, 0), note(chart.Tap, 2, 4, 0),
		note(chart.Roll, 3, 5, 10),
		note(chart.Tap, 0, 6, 0), note(chart.Fake, 0, 7, 0), note(chart.Keysound, 0, 40, 0),
	).Stats()
	want := chart.Stats{
		Steps: 5, Jumps: 3, Hands: 2, Holds: 1, Rolls: 1, Mines: 1, Lifts: 1, Fakes: 2,
		Length: timing.Seconds(7), MinBPM: 60, MaxBPM: 120, Density: []float64{0.75, 1, 0}, PeakDensity: 1,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestStatsOfAnEmptyChart(t *testing.T) {
	if got := timed(timing.Data{}).Stats(); !reflect.DeepEqual(got, chart.Stats{MinBPM: 60, MaxBPM: 60}) {
		t.Errorf("%+v", got)
	}
}

func TestAWarpedMeasureHasNoDensity(t *testing.T) {
	data := timing.Data{Warps: []timing.Segment[timing.Beat]{{Beat: 0.01, Value: 4}}}
	got := timed(data, note(chart.Tap, 0, 0, 0), note(chart.Tap, 0, 4, 0)).Stats()
	if !slices.Equal(got.Density, []float64{0, 0.25}) {
		t.Errorf("density %v", got.Density)
	}
}

func TestBreakdown(t *testing.T) {
	var notes []chart.Note
	for measure, rows := range []int{4, 16, 24, 15, 0, 0, 16, 8} {
		for row := range rows {
			notes = append(notes, note(chart.Tap, 0, timing.Beat(measure*4)+timing.Beat(row*4)/timing.Beat(rows), 0))
		}
	}
	c := timed(timing.Data{}, notes...)
	got := c.Stats().Breakdown
	if alone := c.Breakdown(); !slices.Equal(alone, got) {
		t.Errorf("alone it is %v, and among the stats %v", alone, got)
	}
	if got.String() != "2 (3) 1" || got.StreamMeasures() != 3 || got[2].Start != 6 {
		t.Errorf("%#v", got)
	}
}

func TestDisplayBPM(t *testing.T) {
	c := timed(timing.Data{Tempos: []timing.Segment[timing.BPM]{{Beat: 0, Value: 200}, {Beat: 4, Value: 100}}})
	song := &chart.Song{Timing: timing.Compile(timing.Data{})}
	expect := func(c *chart.Chart, low, high timing.BPM) {
		t.Helper()
		if gotLow, gotHigh := song.DisplayBPM(c); gotLow != low || gotHigh != high {
			t.Errorf("%v to %v, want %v to %v", gotLow, gotHigh, low, high)
		}
	}
	expect(nil, 60, 60)
	expect(c, 100, 200)
	song.ShownBPM = chart.ShownBPM{Low: 150, High: 150}
	expect(c, 150, 150)
	c.ShownBPM = chart.ShownBPM{Low: 10, High: 20}
	expect(c, 10, 20)
	c.ShownBPM = chart.ShownBPM{Random: true}
	expect(c, 100, 200)
}
