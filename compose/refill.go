package compose

import (
	"errors"
	"math"
	"slices"
	"sort"

	"footwork/chart"
	"footwork/feet"
	"footwork/timing"
)

// ErrNoSteps refuses to refill a stretch that has none.
var ErrNoSteps = errors.New("there are no steps there")

// Refill gives the steps from one beat to another, both included, new panels that join the feet on either side.
// It returns all the notes that then start there. The rhythm stays, but hands become jumps, lifts become taps, and a
// hold ends early if its foot is needed. Each seed gives other panels.
func Refill(c *chart.Chart, from, to timing.Beat, seed uint64) ([]chart.Note, error) {
	const tries = 12
	if !feet.Covers(c.Style) || c.Style.Sharing != chart.OnePlayer {
		return nil, ErrStyle
	}
	r := newRefill(c, from, to)
	switch {
	case r.first == r.end:
		return nil, ErrNoSteps
	case len(r.rows) > MostRows:
		return nil, ErrHuge
	}
	var best []chart.Note
	fewest := math.MaxInt
	for try := uint64(0); try < tries && fewest > 0; try++ {
		if notes, faults := r.attempt(mix(seed, try)); faults < fewest {
			best = notes
			fewest = faults
		}
	}
	return best, nil
}

// refill is a stretch of a chart, with enough on either side to tell where the feet are.
type refill struct {
	around *chart.Chart
	// The stretch is around's Notes[first:end].
	first, end int
	from, to   timing.Beat
	rows       []feet.Row
	// after is all of the chart's notes that follow it.
	after []chart.Note
}

func newRefill(c *chart.Chart, from, to timing.Beat) *refill {
	const notesAround = 32
	indexAt := func(at tick) int {
		return sort.Search(len(c.Notes), func(i int) bool { return tickOf(c.Notes[i].Beat) >= at })
	}
	first, end := indexAt(tickOf(from)), indexAt(tickOf(to)+1)
	start := max(first-notesAround, 0)
	if held := slices.IndexFunc(c.Notes[:start], func(n chart.Note) bool { return n.EndBeat >= from }); held >= 0 {
		start = held
	}
	around := *c
	around.Notes = c.Notes[start:min(end+notesAround, len(c.Notes))]
	r := &refill{around: &around, from: from, to: to, after: c.Notes[end:]}
	r.rows = busiestPart(feet.Of(&around, 1).Rows)
	if slices.ContainsFunc(r.rows, func(row feet.Row) bool { return r.has(row.Beat) }) {
		r.first = first - start
		r.end = end - start
	}
	return r
}

func (r *refill) has(beat timing.Beat) bool {
	return tickOf(r.from) <= tickOf(beat) && tickOf(beat) <= tickOf(r.to)
}

// attempt steps the stretch with its neighbours pinned, and counts what feet, which knows nothing of that, finds amiss.
func (r *refill) attempt(seed uint64) (notes []chart.Note, faults int) {
	moments := momentsOf(r.around, r.rows)
	for i := range moments {
		if r.has(moments[i].beat) {
			moments[i].shape = shape{} // The old patterns are what is to be mended.
		}
	}
	allowed := mannerOf(0, false)
	freeFeet(moments, allowed, r.around.Timing)
	s := newStepper(moments, layoutOf(r.around.Style), allowed, seed)
	for i := range moments {
		if r.has(moments[i].beat) {
			s.plans[i].avoided = r.heldFromBefore(moments[i].beat)
		} else {
			s.plans[i].pinned = r.rows[i].Notes()
		}
	}
	steps := slices.DeleteFunc(s.run(), func(step step) bool { return !r.has(step.beat) })
	notes = (&Rhythm{template: *r.around}).chartOf(steps, r.around.Style).Notes
	for i := range notes {
		r.endInTime(&notes[i])
	}
	notes = r.withTheRest(notes)

	joined := *r.around
	joined.Notes = slices.Concat(r.around.Notes[:r.first], notes, r.around.Notes[r.end:])
	faults = 100 * overlaps(joined.Notes)
	for _, row := range feet.Of(&joined, 1).Rows {
		faults += when(s.isAwkward(&row), 10) + when(row.OnMines != 0, 10) + when(row.Patterns.Has(feet.Jack), 3)
		faults += when(row.Patterns.Has(feet.Crossover), 1)
	}
	return notes, faults
}

// heldFromBefore returns the panels that holds from before the stretch still take at a beat.
func (r *refill) heldFromBefore(beat timing.Beat) (held feet.Columns) {
	for _, n := range r.around.Notes[:r.first] {
		if n.EndBeat >= beat {
			held |= 1 << n.Column
		}
	}
	return held
}

// endInTime stops a hold short of the first note on its panel after the stretch.
func (r *refill) endInTime(hold *chart.Note) {
	if !hold.Kind.Long() {
		return
	}
	next := slices.IndexFunc(r.after, func(n chart.Note) bool { return n.Column == hold.Column || n.Beat > hold.EndBeat })
	if next < 0 || r.after[next].Beat > hold.EndBeat {
		return
	}
	hold.EndBeat = max(r.after[next].Beat-0.25, hold.Beat)
	hold.EndTime = r.around.Timing.TimeAt(hold.EndBeat)
	if hold.EndBeat == hold.Beat {
		hold.Kind = chart.Tap
	}
}

// withTheRest adds the stretch's mines, fakes and keysounds, but for any that a new step is in the way of.
func (r *refill) withTheRest(steps []chart.Note) []chart.Note {
	notes := slices.Clone(steps)
	for _, old := range r.around.Notes[r.first:r.end] {
		covers := func(n chart.Note) bool { return n.Column == old.Column && n.Beat <= old.Beat && old.Beat <= n.EndBeat }
		isStep := old.Step() && old.Judged
		if !isStep && !slices.ContainsFunc(steps, covers) {
			notes = append(notes, old)
		}
	}
	slices.SortFunc(notes, chart.CompareNotes)
	return notes
}

// overlaps counts the notes that start under a hold.
func overlaps(notes []chart.Note) (count int) {
	var latest [chart.MaxColumns]*chart.Note
	for i := range notes {
		n := &notes[i]
		count += when(latest[n.Column] != nil && latest[n.Column].EndBeat >= n.Beat, 1)
		latest[n.Column] = n
	}
	return count
}

// keepPinned drops the offers that do not land on a moment's pinned panels, unless no offer does.
func (s *stepper) keepPinned(pinned feet.Columns) {
	lands := func(offer path) bool {
		var columns feet.Columns
		for foot, column := range s.stances[offer.stance].columns {
			if offer.landing == bothFeet || offer.landing == landing(foot) {
				columns |= 1 << column
			}
		}
		return offer.cost != math.MaxInt && columns == pinned
	}
	if pinned == 0 || !slices.ContainsFunc(s.offers, lands) {
		return
	}
	for i := range s.offers {
		if !lands(s.offers[i]) {
			s.offers[i].cost = math.MaxInt
		}
	}
}
