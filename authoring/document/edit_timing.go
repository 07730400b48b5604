package document

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/timing"
)

// MaxShift bounds an offset, and a shift of one.
const MaxShift = 24 * time.Hour

// TimingMode says whose timing an edit changes.
type TimingMode uint8

// The modes.
const (
	SongTiming  TimingMode = iota // It shows through in every chart that has none of its own.
	ChartTiming                   // It starts as a copy of the song's.
)

func (m TimingMode) String() string { return [...]string{"song timing", "chart timing"}[m] }

// ModeFor returns the mode to start in: chart timing where the chart has its own.
func ModeFor(c *chart.Chart) TimingMode {
	if c.OwnTiming {
		return ChartTiming
	}
	return SongTiming
}

// Of returns the timing that an edit in this mode starts from.
func (m TimingMode) Of(song *chart.Song, c *chart.Chart) *timing.Map {
	if m == SongTiming {
		return song.Timing
	}
	return c.Timing
}

func byBeat[V comparable](s timing.Segment[V], beat timing.Beat) int {
	return cmp.Compare(s.Beat, beat)
}

// Put sets the segment on the row nearest to a beat, in a list of [Edit.ChangeTiming].
func Put[V comparable](list *[]timing.Segment[V], beat timing.Beat, value V) {
	Remove(list, beat)
	at, _ := slices.BinarySearchFunc(*list, beat, byBeat)
	*list = slices.Insert(*list, at, timing.Segment[V]{Beat: beat, Value: value})
}

// Remove takes out any segment on the row nearest to a beat.
func Remove[V comparable](list *[]timing.Segment[V], beat timing.Beat) {
	*list = slices.DeleteFunc(*list, func(s timing.Segment[V]) bool { return s.Beat >= beat-Row/2 && s.Beat < beat+Row/2 })
}

// ChangeTiming lets a function change a copy of the song's or the chart's timing: its offset, and segments of any kind.
// New segments are snapped to rows and checked. A BPM, stop or delay of 0 is removed.
func (e *Edit) ChangeTiming(mode TimingMode, change func(*timing.Data)) error {
	before := mode.Of(e.Song(), e.Chart())
	data := *before.Data()
	for _, list := range lists {
		list.detach(&data)
	}
	change(&data)
	for _, list := range lists {
		if err := list.settle(before.Data(), &data); err != nil {
			return err
		}
	}
	firstTempo := slices.IndexFunc(data.Tempos, func(s timing.Segment[timing.BPM]) bool { return s.Beat <= 0 && s.Value > 0 })
	if firstTempo < 0 && before.Data().Tempos[0].Beat <= 0 {
		return errors.New("the first BPM cannot be removed")
	}
	if data.BeatZero != before.Data().BeatZero && data.BeatZero.Sub(0).Abs() > MaxShift {
		return fmt.Errorf("an offset can be %s seconds at most", diag.Decimal(MaxShift.Seconds()))
	}
	after := timing.Compile(data)
	switch {
	case sameMap(before, after):
	case mode == SongTiming:
		e.setSongTiming(after)
	default:
		e.setChart(timed(e.Chart(), after))
		e.Chart().OwnTiming = true
	}
	return nil
}

func (e *Edit) setSongTiming(m *timing.Map) {
	song := e.Song()
	song.Timing = m
	for i, c := range song.Charts {
		if !c.OwnTiming {
			song.Charts[i] = timed(c, m)
		}
	}
}

// RemoveChartTiming makes the chart follow the song's timing, if it does not already.
func (e *Edit) RemoveChartTiming() {
	if e.Chart().OwnTiming {
		e.setChart(timed(e.Chart(), e.Song().Timing))
		e.Chart().OwnTiming = false
	}
}

// Shift moves the notes of every chart later, those with their own offset too.
func (e *Edit) Shift(by time.Duration) error {
	if by.Abs() > MaxShift {
		return fmt.Errorf("a shift can be %s seconds at most", diag.Decimal(MaxShift.Seconds()))
	}
	song := e.Song()
	e.setSongTiming(song.Timing.Shifted(by))
	for i, c := range song.Charts {
		if c.OwnTiming {
			song.Charts[i] = timed(c, c.Timing.Shifted(by))
		}
	}
	return nil
}

// Retime gives another BPM to a song whose charts all have the same one throughout.
func (e *Edit) Retime(bpm timing.BPM) error {
	old := e.Chart().Timing.Data().Tempos
	differs := func(c *chart.Chart) bool { return !slices.Equal(c.Timing.Data().Tempos, old) }
	if len(old) != 1 || slices.ContainsFunc(e.Song().Charts, differs) {
		return errors.New(`the charts have different BPMs, so set each with "footwork edit"`)
	}
	defer e.Choose(e.v.indexOf(e.current))
	setTempo := func(t *timing.Data) { Put(&t.Tempos, 0, bpm) }
	var err error
	if slices.Equal(e.Song().Timing.Data().Tempos, old) {
		err = e.ChangeTiming(SongTiming, setTempo)
	}
	for i := range e.Song().Charts {
		e.Choose(i)
		err = cmp.Or(err, e.ChangeTiming(ModeFor(e.Chart()), setTempo))
	}
	return err
}
