// Package take turns what somebody danced into notes.
package take

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"time"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/timing"
)

// Lengths of real time.
const (
	// together is how far apart the feet of one jump may land.
	together = 50 * time.Millisecond
	// briefestHold is longer than any deliberate tap.
	briefestHold = 350 * time.Millisecond
)

const (
	// shortestHold is a beat, less what a foot that lifts early takes off it.
	shortestHold timing.Beat = 0.85
	// longestStride is how long a foot may bear a dancer's weight while the other one steps.
	longestStride timing.Beat = 2
	// holdGap is left between a hold and whatever follows it in its column.
	holdGap timing.Beat = 0.25
)

// Take is one pass over a passage. All but its presses may be changed afterwards, which reads them anew.
type Take struct {
	Timing *timing.Map
	// Steps count from one beat up to, but not on, another.
	From, To timing.Beat
	Rate     float64
	Snap     passage.Snap
	// OnFoot means a pad, on which a foot stays down until it is next needed.
	OnFoot  bool
	NoHolds bool

	presses []press
}

// press is a panel going down and coming up. Until it does, up is timing.Forever.
type press struct {
	column   uint8
	down, up timing.SongTime
}

// Move notes that a column's panel went down or came up. Each column's moves come in order of time.
func (t *Take) Move(column uint8, down bool, at timing.SongTime) {
	if down {
		later := sort.Search(len(t.presses), func(i int) bool { return t.presses[i].down > at })
		t.presses = slices.Insert(t.presses, later, press{column, at, timing.Forever})
		return
	}
	for i, p := range slices.Backward(t.presses) {
		if p.column == column {
			t.presses[i].up = min(p.up, at)
			return
		}
	}
}

// Notes returns what has been danced by some time, in order. A panel that is still down is held until then.
// At timing.Forever the take is over, and a dancer who has not lifted a foot is only standing on it.
func (t *Take) Notes(now timing.SongTime) []chart.Note {
	var notes []chart.Note
	landings := t.landings()
	for i, l := range landings {
		if l.beat < max(t.From, 0)-passage.Hair || l.beat > t.To-passage.Hair {
			continue
		}
		for _, p := range l.presses {
			n := chart.Note{Beat: l.beat, EndBeat: l.beat, Column: p.column, Judged: true}
			if t.isHeld(p, landings[i+1:], now) {
				n.EndBeat = t.nearest(min(p.up, now, t.Timing.TimeAt(t.To)))
			}
			notes = append(notes, n)
		}
	}
	return t.tidy(notes)
}

// landing is the presses of a step or a jump.
type landing struct {
	presses []press
	beat    timing.Beat
}

// landings places a jump by its feet's mean, so that a line of the grid never falls between them.
func (t *Take) landings() (landings []landing) {
	for left := t.presses; len(left) > 0; {
		first := left[0].down
		count := 0
		var lateness time.Duration
		for ; count < len(left) && t.realTime(first, left[count].down) <= together; count++ {
			lateness += left[count].down.Sub(first)
		}
		landings = append(landings, landing{left[:count], t.nearest(first.Add(lateness / time.Duration(count)))})
		left = left[count:]
	}
	return landings
}

func (t *Take) realTime(from, to timing.SongTime) time.Duration {
	return time.Duration(float64(to.Sub(from)) / t.Rate)
}

// nearest returns the line of the grid that is closest in time, of those that can be stepped on.
func (t *Take) nearest(at timing.SongTime) timing.Beat {
	const longestWarp = 4096 // lines
	line := func(index float64) timing.Beat { return timing.Beat(index * chart.BeatsPerMeasure / float64(t.Snap)) }
	isSkipped := func(index float64) bool {
		return !t.Timing.Judged(line(index)) && t.Timing.TimeAt(line(index)) == t.Timing.TimeAt(line(index+1))
	}
	reach := func(index, direction float64) timing.Beat {
		for tried := 0; tried < longestWarp && isSkipped(index); tried++ {
			index += direction
		}
		return line(index)
	}
	here := math.Floor(float64(t.Timing.BeatAt(at) / t.Snap.Length()))
	distance := func(beat timing.Beat) time.Duration { return t.Timing.TimeAt(beat).Sub(at).Abs() }
	// During a delay the beat stands on a line whose note is still to come, so the one before may be nearer.
	lines := []timing.Beat{reach(here, -1), reach(here+1, 1), reach(here-1, -1)}
	return slices.MinFunc(lines, func(a, b timing.Beat) int { return cmp.Compare(distance(a), distance(b)) })
}

// isHeld asks for a press that is long by the clock and in beats too, since a slow rate makes every step a long one.
func (t *Take) isHeld(p press, later []landing, now timing.SongTime) bool {
	up := min(p.up, now, t.Timing.TimeAt(t.To))
	beats := t.Timing.BeatAt(up) - t.Timing.BeatAt(p.down)
	if t.NoHolds || t.realTime(p.down, up) < briefestHold || beats < shortestHold {
		return false
	}
	steppedPast := func(landings int) bool { return len(later) >= landings && later[landings-1].presses[0].down < up }
	switch {
	case !t.OnFoot || steppedPast(2):
		return true
	case min(p.up, now) == timing.Forever:
		return false
	default:
		return !steppedPast(1) || beats >= longestStride
	}
}

// tidy leaves one note in each place, and ends each hold clear of the next note and of the next passage.
func (t *Take) tidy(notes []chart.Note) []chart.Note {
	slices.SortFunc(notes, func(a, b chart.Note) int {
		return cmp.Or(chart.CompareNotes(a, b), cmp.Compare(b.EndBeat, a.EndBeat))
	})
	notes = slices.CompactFunc(notes, func(a, b chart.Note) bool { return a.Beat == b.Beat && a.Column == b.Column })
	next := slices.Repeat([]timing.Beat{t.To}, chart.MaxColumns)
	for i := range slices.Backward(notes) {
		n := &notes[i]
		if n.EndBeat > next[n.Column]-passage.Hair {
			n.EndBeat = next[n.Column] - holdGap
		}
		n.EndBeat = max(n.EndBeat, n.Beat)
		if n.EndBeat > n.Beat {
			n.Kind = chart.Hold
		}
		n.Time = t.Timing.TimeAt(n.Beat)
		n.EndTime = t.Timing.TimeAt(n.EndBeat)
		next[n.Column] = n.Beat
	}
	return notes
}
