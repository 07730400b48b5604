package chart

import (
	"math"
	"sort"

	"footwork/timing"
)

// Measures says how long each measure is. Until the first run, a measure has BeatsPerMeasure.
type Measures []MeasureRun

// MeasureRun is measures of one length, which last until the next run.
type MeasureRun struct {
	First         int
	Start, Length timing.Beat
}

// With returns m with a new length from measure first on, which is not before any earlier change.
// Like append, it may reuse m's memory.
func (m Measures) With(first int, length timing.Beat) Measures {
	if len(m) > 0 && m[len(m)-1].First == first {
		m = m[:len(m)-1]
	}
	if m.Length(first) == length {
		return m
	}
	return append(m, MeasureRun{first, m.Start(first), length})
}

// Start returns the first beat of a measure, counted from 0.
func (m Measures) Start(measure int) timing.Beat { return m.runOf(measure).start(measure) }

// Length returns how many beats a measure has.
func (m Measures) Length(measure int) timing.Beat { return m.runOf(measure).Length }

// Part returns the beat that is part/parts of the way through a measure.
func (m Measures) Part(measure, part, parts int) timing.Beat {
	run := m.runOf(measure)
	return run.start(measure) + run.Length*timing.Beat(part)/timing.Beat(parts)
}

// At returns the measure that beat is in, which is negative before beat 0.
func (m Measures) At(beat timing.Beat) int {
	if len(m) == 0 && beat >= 0 {
		return measureOf(beat)
	}
	run := m.before(sort.Search(len(m), func(i int) bool { return m[i].Start > beat }))
	measure := run.First + int(math.Floor(float64((beat-run.Start)/run.Length)))
	switch { // the division may round the other way from Start's product
	case run.start(measure+1) <= beat:
		measure++
	case run.start(measure) > beat:
		measure--
	}
	return measure
}

func (m Measures) runOf(measure int) MeasureRun {
	return m.before(sort.Search(len(m), func(i int) bool { return m[i].First > measure }))
}

func (m Measures) before(index int) MeasureRun {
	if index == 0 {
		return MeasureRun{Length: BeatsPerMeasure}
	}
	return m[index-1]
}

// start rounds its product explicitly, so that processors with a fused multiply-add agree with others.
func (r MeasureRun) start(measure int) timing.Beat {
	return r.Start + timing.Beat(float64(measure-r.First)*float64(r.Length))
}

// MeasureStart returns the first beat of one of c's measures, counted from 0.
func (c *Chart) MeasureStart(measure int) timing.Beat { return c.Measures.Start(measure) }

// MeasureAt returns the measure of c that beat is in, which is negative before beat 0.
func (c *Chart) MeasureAt(beat timing.Beat) int { return c.Measures.At(beat) }
