package retime

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"footwork/authoring/document"
	"footwork/chart"
	"footwork/timing"
)

// Pin is a beat that has been put on its sound. No file holds it: it becomes a change of BPM only once a later beat needs
// another tempo.
type Pin struct {
	Beat timing.Beat
	At   timing.SongTime
}

// Holds reports whether the beat is still there. After an undo, it may not be.
func (p Pin) Holds(m *timing.Map) bool { return m.TimeAt(p.Beat).Sub(p.At).Abs() < time.Millisecond }

// Tidied returns pins in order of beat, with each only once.
func Tidied(pins []Pin) []Pin {
	slices.SortFunc(pins, func(a, b Pin) int { return cmp.Or(cmp.Compare(a.Beat, b.Beat), cmp.Compare(a.At, b.At)) })
	return slices.Compact(pins)
}

// Toggled returns pins with a beat pinned where it is, or else freed.
func Toggled(pins []Pin, m *timing.Map, beat timing.Beat) []Pin {
	others := slices.DeleteFunc(slices.Clone(pins), func(p Pin) bool { return p.Beat == beat && p.Holds(m) })
	if len(others) < len(pins) {
		return others
	}
	return Tidied(append(others, Pin{beat, m.TimeAt(beat)}))
}

// Drag is a beat on its way to a moment of the music.
type Drag struct {
	To Pin
	// Whole moves every beat as far, by the offset. A beat of the first measure does so anyway, unless a pin is in the way.
	Whole bool
	// Slack is how far out the beat may land, for the sake of a rounder BPM.
	Slack time.Duration
	// Pins are the beats that are to stay where they are, in order. Those that no longer hold are passed over.
	Pins []Pin
}

// Outcome is the timing that a drag gives.
type Outcome struct {
	Timing *timing.Map
	// Pins have the dragged beat among them, in order.
	Pins []Pin
	// Retimed says that the BPM from the beat From on has changed. Otherwise the offset has.
	Retimed bool
	From    timing.Beat
}

// ErrOutOfReach says that no tempo puts the beat there.
var ErrOutOfReach = errors.New("no tempo puts the beat there")

// Apply works out the drag. A later beat changes the BPM since the pin or change of BPM before it. What follows the beat
// moves with it, unless that is pinned.
func (d Drag) Apply(m *timing.Map) (outcome Outcome, err error) {
	beat := d.To.Beat
	var later []Pin
	holding := slices.DeleteFunc(slices.Clone(d.Pins), func(p Pin) bool { return !p.Holds(m) })
	for _, pin := range slices.CompactFunc(holding, func(a, b Pin) bool { return a.Beat == b.Beat }) {
		if pin.Beat < beat {
			outcome.Pins = append(outcome.Pins, pin)
		} else if pin.Beat > beat {
			later = append(later, pin)
		}
	}
	start := TempoStart(m, beat)
	outcome.Retimed = !d.Whole && (len(outcome.Pins) > 0 || beat >= chart.BeatsPerMeasure || start > 0)
	if outcome.Retimed && len(outcome.Pins) == 0 {
		outcome.Pins = []Pin{{start, m.TimeAt(start)}}
	}
	if outcome.Retimed {
		outcome.Timing, outcome.From, err = stretched(m, outcome.Pins, d.To, d.Slack)
	} else {
		outcome.Timing = m.Shifted(d.To.At.Sub(m.TimeAt(beat)).Round(time.Millisecond))
	}
	outcome.Pins = append(outcome.Pins, d.To)
	for _, pin := range later {
		if err == nil && !d.Whole && !pin.Holds(outcome.Timing) {
			outcome.Timing, _, err = stretched(outcome.Timing, outcome.Pins, pin, 0)
		}
		outcome.Pins = append(outcome.Pins, pin)
	}
	if err != nil {
		return Outcome{}, err
	}
	for i, pin := range outcome.Pins {
		outcome.Pins[i].At = outcome.Timing.TimeAt(pin.Beat)
	}
	return outcome, nil
}

// TempoStart returns where the BPM that leads up to a beat begins.
func TempoStart(m *timing.Map, beat timing.Beat) timing.Beat {
	return max(m.Data().Tempos[max(BPM.list.search(m.Data(), beat-document.Row/2)-1, 0)].Beat, 0)
}

// stretched changes one BPM so that a beat lands on its pin, and the earlier pins stay. There is at least one of those.
func stretched(m *timing.Map, earlier []Pin, to Pin, slack time.Duration) (result *timing.Map, from timing.Beat, err error) {
	from = TempoStart(m, to.Beat)
	pivot := max(from, earlier[len(earlier)-1].Beat)
	// What comes before the first pin needs no tempo of its own.
	if from > 0 || len(earlier) > 1 {
		from = pivot
	}
	with := func(bpm float64) *timing.Map {
		data := *m.Data()
		data.Tempos = slices.Clone(data.Tempos)
		document.Put(&data.Tempos, from, timing.BPM(bpm))
		changed := timing.Compile(data)
		return changed.Shifted(m.TimeAt(pivot).Sub(changed.TimeAt(pivot)).Round(100 * time.Microsecond))
	}
	// Whatever stops and warps lie between, the time taken is a fixed part and a part for each second of a beat.
	took := func(m *timing.Map) float64 { return m.TimeAt(to.Beat).Sub(m.TimeAt(pivot)).Seconds() }
	beats := took(with(30)) - took(with(60))
	bpm := 60 * beats / (to.At.Sub(m.TimeAt(pivot)).Seconds() - took(with(60)) + beats)
	const slowest, fastest = 1, 10_000
	if !(beats > 1e-6 && bpm >= slowest && bpm <= fastest) {
		return nil, 0, ErrOutOfReach
	}
	for _, scale := range []float64{1, 10, 100, 1e3, 1e6} {
		result = with(math.Round(bpm*scale) / scale)
		if result.TimeAt(to.Beat).Sub(to.At).Abs() <= max(slack, 250*time.Microsecond) {
			break
		}
	}
	return result, from, nil
}
