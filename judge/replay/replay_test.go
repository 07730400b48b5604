package replay

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"footwork/chart"
	"footwork/input/control"
	"footwork/internal/generate"
	"footwork/judge"
	"footwork/judge/floor"
	"footwork/timing"
)

func arrowChart(steps int) *chart.Chart {
	c := &chart.Chart{Style: chart.DanceSingle}
	for i := range steps {
		n := chart.Note{Beat: timing.Beat(i), EndBeat: timing.Beat(i), Column: uint8(i % 4), Kind: chart.Kind(i % 3)}
		if n.Kind.Long() {
			n.EndBeat += 0.5
		}
		c.Notes = append(c.Notes, n)
	}
	c.SetTiming(timing.Data{BeatZero: 12_345_678, Tempos: []timing.Segment[timing.BPM]{{Value: 173}}}, nil)
	return c
}

// lateOn plays every step from the third 30 ms late.
func lateOn(c *chart.Chart) Recording {
	mods := chart.Mods{Turn: chart.Shuffle, Seed: 3, Without: [][2]uint8{{0, 3}}}
	j := judge.New(mods.Apply(c), judge.Terms{Rules: judge.ITG(), Rate: 1, From: c.Notes[2].Time})
	for _, e := range judge.Autoplay(j.Chart(), j.Terms()) {
		e.At = e.At.Add(30 * time.Millisecond)
		j.Feed(e)
	}
	j.SetRate(timing.Forever, 2)
	return Of(j, mods)
}

func perfectOnFloor(c *chart.Chart) Recording {
	j := floor.New(c, floor.Terms{Device: control.FloorTouch, Rate: 1, From: -timing.Forever})
	for _, e := range floor.Autoplay(c, j.Terms()) {
		j.Feed(e)
	}
	j.Advance(timing.Forever)
	return OfFloor(j, chart.Mods{})
}

func TestJudgingUnderOtherRules(t *testing.T) {
	c := arrowChart(12)
	for rules, want := range map[judge.RuleSet]struct{ percent, name string }{
		judge.ITGRules: {"88.23", "Excellent"}, judge.J4Rules: {"80.39", "Perfect"},
		judge.Wife3Rules: {"97.07", "Perfect"},
	} {
		result, err := lateOn(c).Judge(c, rules)
		s := result.Summary
		counted := slices.Contains(s.Counts, Count{want.name, 10})
		if err != nil || s.Percent() != want.percent || !counted || !s.FullCombo || s.Mean != 30*time.Millisecond {
			t.Errorf("%v: %+v, %v", rules, s, err)
		}
	}
}

func TestAChartIsLeftAsItIsByAPlayAtAnotherOffset(t *testing.T) {
	c := arrowChart(12)
	c.Backing = []chart.BackingSound{{Beat: 2, Time: c.Timing.TimeAt(2), Sound: 1}}
	moved := Recording{BeatZero: c.Timing.Data().BeatZero.Add(time.Second)}.AsPlayed(c)
	if c.Backing[0].Time != c.Timing.TimeAt(2) || moved.Backing[0].Time != moved.Timing.TimeAt(2) {
		t.Errorf("the chart has %v, and its copy %v", c.Backing, moved.Backing)
	}
}

func TestAPlayFollowsItsSongToAnyOffset(t *testing.T) {
	c := arrowChart(12)
	r := lateOn(c)
	rapid.Check(t, func(t *rapid.T) {
		moved := Recording{BeatZero: timing.SongTime(rapid.Int64Range(-1e10, 1e10).Draw(t, "offset"))}.AsPlayed(c)
		p, err := r.In(moved, r.Rules)
		if err != nil {
			t.Fatal(err)
		}
		j := judge.New(p.Chart, p.Terms)
		for _, e := range p.Events {
			j.Feed(e)
		}
		if s := Summarise(j); s.Timed != 10 || s.Mean != 30*time.Millisecond || s.Percent() != "88.23" {
			t.Fatalf("%+v", s)
		}
	})
}

func TestAPlayIsRefusedOnAChartItCannotFit(t *testing.T) {
	arrows := arrowChart(12)
	floorChart := generate.FairFloorChart(1)
	narrow := &chart.Chart{Style: chart.StyleNamed("dance-threepanel"), Timing: arrows.Timing}
	cases := map[*chart.Chart]Recording{
		arrows:     perfectOnFloor(floorChart),
		floorChart: lateOn(arrows),
		narrow:     lateOn(arrows),
	}
	for c, r := range cases {
		if _, err := r.Judge(c, r.Rules); err == nil {
			t.Errorf("%s took it", c.Style.Name)
		}
	}
}

func encoded(t testing.TB, r Recording, c *chart.Chart) (recording, notes []byte) {
	recording, err := r.MarshalBinary()
	notes, chartErr := EncodeChart(c)
	if err := errors.Join(err, chartErr); err != nil {
		t.Fatal(err)
	}
	return recording, notes
}

func TestChartsComeBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := generate.PlayableChart(t, chart.StyleNamed("pump-double"))
		if rapid.Bool().Draw(t, "floor") {
			c = generate.AnyFloorChart(t)
			c.Measures = c.Measures.With(2, 3)
		}
		data, err := EncodeChart(c)
		if err != nil {
			t.Fatal(err)
		}
		got, err := DecodeChart(data)
		if err != nil || got.Key() != c.Key() || !slices.Equal(got.Notes, c.Notes) || !slices.Equal(got.Measures, c.Measures) ||
			len(c.Floor) > 0 && !reflect.DeepEqual(
				got.Floor, c.Floor,
			) || got.Timing.BeatAt(5e9) != c.Timing.BeatAt(5e9) {
			t.Fatalf("%+v, %v; want %+v", got, err, c)
		}
	})
}

func TestAnyDamageIsNoticed(t *testing.T) {
	want := lateOn(arrowChart(12))
	data, _ := encoded(t, want, arrowChart(0))
	var got Recording
	if err := got.UnmarshalBinary(data); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%+v, %v; want %+v", got, err, want)
	}
	for i := range data {
		changed := slices.Clone(data)
		wantErr := ErrDamaged
		changed[i]++
		if i == len(recordingMagic) {
			wantErr = ErrNewer
		}
		if !errors.Is(got.UnmarshalBinary(changed), wantErr) || !errors.Is(got.UnmarshalBinary(data[:i]), ErrDamaged) {
			t.Errorf("damage at byte %d went unnoticed", i)
		}
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	cases := []Recording{
		{Rate: 0}, {Rate: math.NaN()}, {Rate: 1, Rules: 9}, {Rate: 1, Events: []judge.Event{{Column: 16}}},
	}
	for _, r := range cases {
		if _, err := r.MarshalBinary(); err == nil {
			t.Errorf("%+v was written", r)
		}
	}
}

// FuzzDecoding mends the checksums, so that it reaches the layouts, and judges what they let through.
func FuzzDecoding(f *testing.F) {
	arrows := arrowChart(8)
	floorChart := generate.FairFloorChart(1)
	floorChart.Floor = floorChart.Floor[:6]
	for c, r := range map[*chart.Chart]Recording{arrows: lateOn(arrows), floorChart: perfectOnFloor(floorChart)} {
		recording, notes := encoded(f, r, c)
		f.Add(recording[:len(recording)-crc32.Size], notes[:len(notes)-crc32.Size])
	}
	sealed := func(data []byte) []byte {
		return binary.LittleEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(data))
	}
	f.Fuzz(func(t *testing.T, recording, notes []byte) {
		var r, again Recording
		c, err := DecodeChart(sealed(notes))
		if err != nil || r.UnmarshalBinary(sealed(recording)) != nil {
			return
		}
		if data, _ := encoded(t, r, c); again.UnmarshalBinary(data) != nil || !reflect.DeepEqual(r, again) {
			t.Fatalf("%+v came back as %+v", r, again)
		}
		result, err := r.Judge(c, r.Rules)
		if err == nil && (result.Summary.Thousandths < 0 || result.Summary.Thousandths > 100_000) {
			t.Fatalf("%+v", result.Summary)
		}
	})
}

func BenchmarkJudgeAgain1000Steps(b *testing.B) {
	c := arrowChart(1000)
	data, _ := encoded(b, lateOn(c), c)
	for b.Loop() {
		var r Recording
		if err := r.UnmarshalBinary(data); err != nil {
			b.Fatal(err)
		}
		if _, err := r.Judge(c, r.Rules); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(data)), "bytes")
}

func TestAFloorChartThatNoFileCouldHoldIsRefused(t *testing.T) {
	span := chart.Span{Width: 4}
	slide := func(from, to timing.Beat) chart.FloorNote {
		points := []chart.SlidePoint{{Beat: to, From: span, Span: span}}
		return chart.FloorNote{Beat: from, Kind: chart.FloorSlide, Span: span, Points: points}
	}
	for name, c := range map[string]chart.Chart{
		"an endless slide":        {Floor: []chart.FloorNote{slide(0, 1e300)}},
		"many long ones":          {Floor: []chart.FloorNote{slide(0, 3e6), slide(1, 3e6)}},
		"a note before the start": {Floor: []chart.FloorNote{slide(-9, 1)}},
		"tiny measures":           {Floor: []chart.FloorNote{slide(0, 1)}, Measures: chart.Measures{{Length: 1e-12}}},
		"measures out of order": {
			Floor:    []chart.FloorNote{slide(0, 1)},
			Measures: chart.Measures{{First: 1 << 40, Length: 4}},
		},
	} {
		c.Style, c.Timing = chart.StyleStar, timing.Compile(timing.Data{})
		if _, err := EncodeChart(&c); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
