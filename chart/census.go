package chart

import (
	"math"
	"slices"

	"footwork/timing"
)

// Census works out a chart's Stats from its notes, a part at a time. The zero value is ready.
type Census struct {
	stats Stats
	// rowsByMeasure has how many step rows there are in each.
	rowsByMeasure []int32
	// last is the drawn note that ends last, if there isAny.
	last  Note
	isAny bool
}

// Add counts the next notes. They begin in a new measure, into which no earlier hold reaches.
func (t *Census) Add(notes []Note) {
	if len(notes) == 0 {
		return
	}
	measures := measureOf(notes[len(notes)-1].Beat) + 1
	t.rowsByMeasure = append(t.rowsByMeasure, make([]int32, measures-len(t.rowsByMeasure))...)
	t.count(notes)
	for _, n := range slices.Backward(notes) {
		if n.Kind != Keysound {
			t.noteEnd(&n)
			break
		}
	}
}

// Stats describes the chart whose notes have been added. It need no longer have them.
func (t *Census) Stats(c *Chart) Stats {
	s := t.stats
	s.MinBPM, s.MaxBPM = TempoRange(c.Timing)
	if len(c.Floor) > 0 {
		s.countFloor(c)
	}
	s.Breakdown = breakdown(t.rowsByMeasure)
	if t.isAny {
		s.Length = t.last.EndTime
		s.setDensity(t.rowsByMeasure, measureOf(t.last.EndBeat)+1, c)
	}
	return s
}

func (t *Census) noteEnd(n *Note) {
	if !t.isAny || n.EndBeat > t.last.EndBeat {
		t.last = *n
		t.isAny = true
	}
}

func (t *Census) count(notes []Note) {
	s, rowsByMeasure := &t.stats, t.rowsByMeasure
	never := timing.Beat(math.Inf(-1))
	latest, nextLatest := never, never // where holds end; two are enough to make any step a hand
	row := never
	steps := 0
	held := 0
	measure := 0
	measureEnd := never
	rows := int32(0)
	for i := range notes {
		n := &notes[i]
		if n.Step() {
			steps++
			if n.Beat > row {
				row = n.Beat
				steps = 1
				held = 0
				if nextLatest >= row { // as in StepMania, a hold that ends here still counts
					held = 2
				} else if latest >= row {
					held = 1
				}
				if row >= measureEnd {
					measure = measureOf(row)
					rows = 0
					measureEnd = timing.Beat(measure+1) * BeatsPerMeasure
				}
				rows++
				rowsByMeasure[measure] = rows
				s.Steps++
			} else if steps == 2 {
				s.Jumps++
			}
			if steps+held == 3 {
				s.Hands++
			}
			if n.Kind == Tap {
				continue
			}
		}
		s.countKind(n)
		if !n.Kind.Long() {
			continue
		}
		t.noteEnd(n)
		if n.Judged {
			latest, nextLatest = max(latest, n.EndBeat), max(nextLatest, min(latest, n.EndBeat))
		}
	}
}
