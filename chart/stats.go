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
	var census Census
	census.Add(c.Notes)
	return census.Stats(c)
}

// Breakdown is that of [Chart.Stats], in much less time.
func (c *Chart) Breakdown() Breakdown {
	if len(c.Notes) == 0 {
		return nil
	}
	rowsByMeasure := make([]int32, measureOf(c.Notes[len(c.Notes)-1].Beat)+1)
	row := timing.Beat(math.Inf(-1))
	for i := range c.Notes {
		if n := &c.Notes[i]; n.Step() {
			isNew := int32(0)
			if n.Beat > row {
				isNew = 1
			}
			rowsByMeasure[measureOf(n.Beat)] += isNew
			row = n.Beat
		}
	}
	return breakdown(rowsByMeasure)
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
