package chart

import (
	"math"
	"strconv"
	"strings"
	"time"

	"footwork/timing"
)

const (
	streamRows = 16 // step rows that make a measure stream

	// A warp can squeeze a measure into next to no time, which would dwarf every real density.
	shortestMeasure = 120 * time.Millisecond
)

// Stats describes a chart. Only Fakes and Length take account of notes that are not judged.
type Stats struct {
	Steps int // It counts rows with a tap, lift or head, or on the floor steps and starts of slides.
	Jumps int // These rows have two or more of them.
	Hands int // These rows have three or more panels down, counting those being held.
	Holds int
	Rolls int
	Mines int
	Lifts int
	Fakes int // These are drawn but not judged.

	Slides, Shuffles, Ups, Downs int // Only a floor chart has these.

	Length         timing.SongTime // The last note ends here.
	MinBPM, MaxBPM timing.BPM

	Density     []float64 // Steps per second in each measure, up to the end of the last note
	PeakDensity float64
	Breakdown   Breakdown
}

// Breakdown is a chart's runs of stream and the breaks between them, in order.
type Breakdown []Run

// Run is a stretch of measures that all have 16 or more step rows, or none of which has.
type Run struct {
	Start, Measures int // The first measure is 0.
	Stream          bool
}

// String gives the length of each run with breaks in brackets, as in "16 (4) 32".
func (b Breakdown) String() string {
	parts := make([]string, len(b))
	for i, run := range b {
		parts[i] = strconv.Itoa(run.Measures)
		if !run.Stream {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, " ")
}

// StreamMeasures returns how many measures are stream.
func (b Breakdown) StreamMeasures() (total int) {
	for _, run := range b {
		if run.Stream {
			total += run.Measures
		}
	}
	return total
}

// Stats counts c's notes. It takes time in proportion to the chart, so keep the result.
func (c *Chart) Stats() Stats {
	var s Stats
	s.MinBPM, s.MaxBPM = TempoRange(c.Timing)
	if len(c.Floor) > 0 {
		s.countFloor(c)
	}
	if len(c.Notes) == 0 {
		return s
	}
	rowsByMeasure := make([]int32, measureOf(c.Notes[len(c.Notes)-1].Beat)+1)
	longest := s.countNotes(c.Notes, rowsByMeasure)
	s.Breakdown = breakdown(rowsByMeasure)
	if last := lastToEnd(c.Notes, longest); last != nil {
		s.Length = last.EndTime
		s.setDensity(rowsByMeasure, measureOf(last.EndBeat)+1, c)
	}
	return s
}

// Breakdown is that of [Chart.Stats], in much less time.
func (c *Chart) Breakdown() Breakdown {
	if len(c.Notes) == 0 {
		return nil
	}
	rowsByMeasure := make([]int32, measureOf(c.Notes[len(c.Notes)-1].Beat)+1)
	row := timing.Beat(math.Inf(-1))
	for i := range c.Notes {
		if n := &c.Notes[i]; n.Step() && n.Beat > row {
			row = n.Beat
			rowsByMeasure[measureOf(row)]++
		}
	}
	return breakdown(rowsByMeasure)
}

// lastToEnd returns the last note that is drawn, or longest if that ends later.
func lastToEnd(notes []Note, longest *Note) *Note {
	for i := len(notes) - 1; i >= 0 && (longest == nil || notes[i].Beat > longest.EndBeat); i-- {
		if notes[i].Kind != Keysound {
			return &notes[i]
		}
	}
	return longest
}

func (s *Stats) countFloor(c *Chart) {
	stepsByMeasure := make([]int32, c.MeasureAt(c.Floor[len(c.Floor)-1].Beat)+1)
	lastBeat := timing.Beat(-1)
	for i := range c.Floor {
		n := &c.Floor[i]
		if beat, end := n.End(); beat > lastBeat {
			lastBeat = beat
			s.Length = end
		}
		switch n.Kind {
		case FloorUp:
			s.Ups++
		case FloorDown:
			s.Downs++
		case FloorSlide:
			s.Slides++
			fallthrough
		case FloorStep:
			s.Steps++
			stepsByMeasure[c.MeasureAt(n.Beat)]++
		}
		for _, point := range n.Points {
			if point.Shuffle {
				s.Shuffles++
			}
		}
	}
	s.setDensity(stepsByMeasure, c.MeasureAt(lastBeat)+1, c)
}

// measureOf is MeasureAt where the measures are all alike, as in arrow charts.
func measureOf(beat timing.Beat) int { return max(0, int(beat)/BeatsPerMeasure) }

// countNotes sets how many step rows each measure has, and returns the hold or roll that ends last.
func (s *Stats) countNotes(notes []Note, rowsByMeasure []int32) (longest *Note) {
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
		if longest == nil || n.EndBeat > longest.EndBeat {
			longest = n
		}
		if n.Judged {
			latest, nextLatest = max(latest, n.EndBeat), max(nextLatest, min(latest, n.EndBeat))
		}
	}
	return longest
}

func (s *Stats) countKind(n *Note) {
	switch {
	case n.Kind == Keysound:
	case !n.Judged:
		s.Fakes++
	case n.Kind == Hold:
		s.Holds++
	case n.Kind == Roll:
		s.Rolls++
	case n.Kind == Mine:
		s.Mines++
	case n.Kind == Lift:
		s.Lifts++
	}
}

func (s *Stats) setDensity(rowsByMeasure []int32, measures int, c *Chart) {
	s.Density = make([]float64, measures)
	start := c.Timing.ArrivalAt(0)
	for i, rows := range rowsByMeasure[:min(measures, len(rowsByMeasure))] {
		end := c.Timing.ArrivalAt(c.MeasureStart(i + 1))
		if length := end.Sub(start); length > shortestMeasure {
			s.Density[i] = float64(rows) / length.Seconds()
		}
		s.PeakDensity = max(s.PeakDensity, s.Density[i])
		start = end
	}
}

func breakdown(rowsByMeasure []int32) Breakdown {
	var runs Breakdown
	end := 0 // of the latest stream
	for measure, rows := range rowsByMeasure {
		switch {
		case rows < streamRows:
			continue
		case len(runs) == 0:
			runs = append(runs, Run{measure, 1, true})
		case measure == end:
			runs[len(runs)-1].Measures++
		default:
			runs = append(runs, Run{end, measure - end, false}, Run{measure, 1, true})
		}
		end = measure + 1
	}
	return runs
}
