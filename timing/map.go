package timing

import (
	"math"
	"sort"
	"time"
)

// Map is compiled timing. It never changes, so goroutines may share one.
type Map struct {
	data    Data
	knots   []Segment[knot]
	scrolls []Segment[stretch]
	ramps   []ramp
}

// knot is a beat on which something happens. Between knots, time is linear in beats.
//
// With a 0.25 s delay and a 1 s stop on a beat reached at 2 s: arrive is 2, note 2.25, leave 3.25.
type knot struct {
	arrive, note, leave SongTime
	secondsPerBeat      float64 // It holds after leaving, and is 0 in a warp.
}

// Compile builds the tables for d, whose numbers must be finite. It does not keep or change d's lists.
func Compile(d Data) *Map {
	m := &Map{data: d.normalised()}
	m.compileKnots()
	m.compileScrolls()
	m.compileRamps()
	return m
}

// Data returns the segments in force, sorted by beat. Callers must not change them.
func (m *Map) Data() *Data { return &m.data }

// Shifted returns a map in which every beat comes later by some time.
func (m *Map) Shifted(by time.Duration) *Map {
	data := m.data
	data.BeatZero = data.BeatZero.Add(by)
	return Compile(data)
}

// compileKnots merges the lists that move time. On one beat the order is: a warp ends, the tempo
// changes, the delay, the note, the stop, a warp starts.
func (m *Map) compileKnots() {
	tempos := m.data.Tempos
	delays := m.data.Delays
	stops := m.data.Stops
	warps := m.data.Warps
	m.knots = make([]Segment[knot], 0, 1+len(tempos)+len(delays)+len(stops)+2*len(warps))
	tempo := tempos[0].Value
	warpEnd := Beat(math.Inf(-1))
	nextBeat := func() Beat { return min(head(tempos), head(delays), head(stops), head(warps)) }

	beat := min(0, nextBeat())
	seconds := m.data.BeatZero.Seconds() + float64(beat)*60/float64(tempo)
	for {
		k := knot{arrive: Seconds(seconds)}
		tempo = take(&tempos, beat, tempo)
		seconds += take(&delays, beat, 0).Seconds()
		k.note = Seconds(seconds)
		seconds += take(&stops, beat, 0).Seconds()
		k.leave = Seconds(seconds)
		warpEnd = max(warpEnd, take(&warps, beat, warpEnd))

		next := nextBeat()
		if beat < warpEnd {
			next = min(next, warpEnd)
		} else {
			k.secondsPerBeat = 60 / float64(tempo)
		}
		m.knots = append(m.knots, Segment[knot]{beat, k})
		if !(next < Beat(math.Inf(1))) {
			return
		}
		seconds += float64(next-beat) * k.secondsPerBeat
		beat = next
	}
}

// head is the beat of a list's first segment, or infinity.
func head[V comparable](list []Segment[V]) Beat {
	if len(list) == 0 {
		return Beat(math.Inf(1))
	}
	return list[0].Beat
}

// take removes a list's first segment and returns its value, if it is on beat.
func take[V comparable](list *[]Segment[V], beat Beat, otherwise V) V {
	if head(*list) != beat {
		return otherwise
	}
	value := (*list)[0].Value
	*list = (*list)[1:]
	return value
}

// TimeAt returns when a note on beat sounds: after a delay there, before a stop.
func (m *Map) TimeAt(beat Beat) SongTime { return m.timeFrom(latest(m.knots, beat), beat) }

func (m *Map) timeFrom(index int, beat Beat) SongTime {
	if index < 0 {
		first := &m.knots[0]
		return max(-Forever, first.Value.arrive+Seconds(float64(beat-first.Beat)*60/float64(m.data.Tempos[0].Value)))
	}
	k := &m.knots[index]
	if k.Beat == beat {
		return k.Value.note
	}
	return k.Value.after(beat - k.Beat)
}

// after returns the time some beats on from k.
func (k *knot) after(beats Beat) SongTime {
	return min(Forever, k.leave+Seconds(float64(beats)*k.secondsPerBeat))
}

// ArrivalAt returns when the scroll reaches beat, before any delay there.
func (m *Map) ArrivalAt(beat Beat) SongTime {
	index := latest(m.knots, beat)
	if index >= 0 && m.knots[index].Beat == beat {
		return m.knots[index].Value.arrive
	}
	return m.timeFrom(index, beat)
}

// BeatAt returns the beat at t. It holds still in a pause; at a warp's instant it is the warp's end.
func (m *Map) BeatAt(t SongTime) Beat {
	index := sort.Search(len(m.knots), func(i int) bool { return m.knots[i].Value.arrive > t }) - 1
	if index < 0 {
		first := &m.knots[0]
		return first.Beat + Beat(t.Sub(first.Value.arrive).Seconds()*float64(m.data.Tempos[0].Value)/60)
	}
	k := &m.knots[index]
	if t <= k.Value.leave {
		return k.Beat
	}
	beat := k.Beat + Beat(t.Sub(k.Value.leave).Seconds()/k.Value.secondsPerBeat)
	return min(beat, head(m.knots[index+1:])) // rounding must not carry it past the next knot
}

// Judged reports whether a note on beat counts. One in a fake range does not, nor one in a warp
// unless its beat has a stop or delay. As in StepMania, only the latest-starting range is consulted.
func (m *Map) Judged(beat Beat) bool {
	d := &m.data
	if beat < inForce(d.Fakes, beat, beat) {
		return false
	}
	return beat >= inForce(d.Warps, beat, beat) || startsAt(d.Stops, beat) || startsAt(d.Delays, beat)
}

// JudgesAll reports that no warp or fake range reaches any beat from one to another.
func (m *Map) JudgesAll(from, to Beat) bool {
	misses := func(ranges []Segment[Beat]) bool {
		i := latest(ranges, to)
		return i < 0 || ranges[i].Value <= from
	}
	return misses(m.data.Warps) && misses(m.data.Fakes)
}

// TempoAt returns the tempo in force at beat.
func (m *Map) TempoAt(beat Beat) BPM { return inForce(m.data.Tempos, beat, m.data.Tempos[0].Value) }

// SignatureAt returns the time signature in force at beat.
func (m *Map) SignatureAt(beat Beat) Signature {
	return inForce(m.data.Signatures, beat, Signature{4, 4})
}

// BarStart returns where the bar that holds beat begins, if a time signature is in force there.
func (m *Map) BarStart(beat Beat) (start Beat, signed bool) {
	i := latest(m.data.Signatures, beat)
	if i < 0 {
		return 0, false
	}
	signature := m.SignatureAt(beat)
	length := 4 * float64(signature.Count) / float64(signature.Unit)
	return beat - Beat(math.Mod(float64(beat-m.data.Signatures[i].Beat), length)), true
}

// TicksAt returns how many checkpoints a pump hold has per beat there.
func (m *Map) TicksAt(beat Beat) int { return inForce(m.data.Ticks, beat, DefaultTicks) }

// ComboAt returns what a hit and a miss count for at beat.
func (m *Map) ComboAt(beat Beat) Combo { return inForce(m.data.Combos, beat, Combo{1, 1}) }

// LabelAt returns the name of the section that beat is in, or "".
func (m *Map) LabelAt(beat Beat) string { return inForce(m.data.Labels, beat, "") }
