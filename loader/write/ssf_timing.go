package write

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/timing"
)

// The range of an .ssf's numbers.
const (
	slowestTempo  = 1e-3
	largestNumber = 1e9
)

// TempoIDs yields the IDs that a tempo of an .ssf may have. One that starts with C could be taken for a change.
func TempoIDs(yield func(id int, written string) bool) {
	for id := 1; id < 36*36; id++ {
		written := fmt.Sprintf("%02s", base36(id))
		if written[0] != 'C' && !yield(id, written) {
			return
		}
	}
}

// FloorPlace returns the measure that a beat is in and its 192nd of that, or false if it is on none.
func FloorPlace(measures chart.Measures, beat timing.Beat) (measure, row int, ok bool) {
	measure = measures.At(beat)
	row, ok = wholeNumber((beat - measures.Start(measure)) / measures.Length(measure) * RowsPerMeasure)
	return measure + row/RowsPerMeasure, row % RowsPerMeasure, ok
}

func (f *floorFile) place(what string, beat timing.Beat) (measure, row int) {
	measure, row, ok := FloorPlace(f.measures, beat)
	if !ok || beat < 0 || beat > lastBeat {
		f.refuse("the %s on beat %.6g, which is not on a 192nd of any of its measures", what, beat)
	}
	return measure, row
}

func (f *floorFile) timing(m *timing.Map) {
	f.line("\n#WAVEOFFSET %s", seconds(m.TimeAt(0)))
	for _, run := range f.measures {
		f.line("#%03d02: %s", run.First, number(run.Length))
	}
	f.tempos(temposAlone(m))
	f.scrolls(m.Data().Scrolls)
}

func (f *floorFile) tempos(tempos []timing.Segment[timing.BPM]) {
	nextID, stop := iter.Pull2(TempoIDs)
	defer stop()
	ids := map[timing.BPM]string{}
	for _, s := range tempos {
		if ids[s.Value] != "" {
			continue
		}
		_, id, found := nextID()
		if !found {
			f.refuse("more than %d different tempos and lengths of stop", len(ids))
			return
		}
		ids[s.Value] = id
		f.line("#BPM%s: %s", id, number(s.Value))
	}
	for _, s := range tempos {
		measure, row := f.place("tempo", s.Beat)
		f.line("#BPMC%s: %03d.%03d", ids[s.Value], measure, row)
	}
}

// temposAlone returns tempos that put each 48th of a beat at the time that m does. A stop is spent on the
// 48th after its note and a delay on the one before, and a warp is passed at the greatest tempo.
func temposAlone(m *timing.Map) (tempos []timing.Segment[timing.BPM]) {
	beats := turningPoints(m.Data())
	for i, beat := range beats {
		tempo := m.TempoAt(beat)
		if i+1 < len(beats) {
			const noticeable = 1e-6 // seconds
			length := float64(beats[i+1]-beat) * 60
			taken := m.TimeAt(beats[i+1]).Sub(m.TimeAt(beat)).Seconds()
			if math.Abs(taken-length/float64(tempo)) > noticeable {
				tempo = timing.BPM(math.Round(length/taken*1e9) / 1e9)
			}
		}
		draft.Append(&tempos, beat, min(max(tempo, slowestTempo), largestNumber))
	}
	return tempos
}

// turningPoints returns the beats, from 0 on and in order, between which time can be given one tempo.
func turningPoints(d *timing.Data) []timing.Beat {
	beats := []timing.Beat{0}
	for _, s := range d.Tempos {
		beats = append(beats, s.Beat)
	}
	for _, s := range d.Stops {
		beats = append(beats, s.Beat, draft.BeatOfRow(float64(rowOf(s.Beat)+1)))
	}
	for _, s := range d.Delays {
		beats = append(beats, s.Beat, draft.BeatOfRow(float64(rowOf(s.Beat)-1)))
	}
	for _, s := range d.Warps {
		beats = append(beats, s.Beat, s.Value)
	}
	beats = slices.DeleteFunc(beats, func(beat timing.Beat) bool { return beat < 0 || beat > lastBeat })
	slices.Sort(beats)
	return slices.Compact(beats)
}

func (f *floorFile) scrolls(scrolls []timing.Segment[float64]) {
	const ticksPerBeat = 480
	var entries []string
	for i, s := range scrolls {
		if i == 0 {
			s.Beat = 0 // The first ratio also applies before its own beat.
		}
		beat := min(max(s.Beat, 0), lastBeat)
		measure := f.measures.At(beat)
		tick, _ := wholeNumber((beat - f.measures.Start(measure)) * ticksPerBeat)
		ratio := min(max(s.Value, -largestNumber), largestNumber)
		entries = append(entries, fmt.Sprintf("%d'%d:%s", measure, tick, number(ratio)))
	}
	if len(entries) > 0 {
		f.text("REQUEST", fmt.Sprint("ticks_per_beat ", ticksPerBeat))
		f.text("TIL00", strings.Join(entries, ", "))
	}
}
