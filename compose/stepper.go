package compose

import (
	"math"
	"slices"

	"footwork/chart"
	"footwork/feet"
	"footwork/timing"
)

// stepper gives moments their feet and panels, by the cheapest path through a style's stances.
// cost.go says what each move costs.
type stepper struct {
	*layout
	moments []moment
	plans   []plan // There is one for each moment.
	manner  manner

	// paths has those that survive each moment, one moment after another.
	paths []path
	// offers has the best path so far into each stance, by each way of landing, for the moment in hand.
	offers []path
}

// plan is what the stepper has decided about a moment before it chooses panels.
type plan struct {
	motif  uint64 // Moments that echo one another share it, and so have the same whims.
	middle int    // The body should be near this stance.middle.

	avoided feet.Columns // These panels were awkward in a rehearsal.
	wary    bool         // So was a step near it, so it is kept plain.
	pinned  feet.Columns // It lies beside a refill, and keeps these panels.
}

// landing says which feet step: a chart.Foot, or both.
type landing uint8

const bothFeet landing = 2

const landings = int(bothFeet) + 1

// path is a way to dance up to some moment.
type path struct {
	cost    int
	before  int32 // It is an index in stepper.paths.
	stance  uint8
	landing landing
	recent  history
	until   [2]timing.Beat // Each foot is busy until then.
}

func newStepper(moments []moment, l *layout, allowed manner, seed uint64) *stepper {
	s := &stepper{layout: l, moments: moments, manner: allowed}
	s.plans = make([]plan, len(moments))
	s.offers = make([]path, landings*len(l.stances))
	for i := range moments {
		s.plans[i].motif = mix(seed, uint64(moments[i].tick()))
		if moments[i].repeats > 0 {
			s.plans[i].motif = s.plans[i-moments[i].repeats].motif
		}
	}
	planTravel(moments, s.plans, l.width, seed)
	return s
}

func (s *stepper) run() []step {
	free := timing.Beat(math.Inf(-1))
	start := path{stance: uint8(s.home), landing: bothFeet, recent: noHistory, until: [2]timing.Beat{free, free}}
	s.paths = append(slices.Grow(s.paths[:0], len(s.stances)/2*len(s.moments)), start)
	first := 0
	for i := range s.moments {
		end := len(s.paths)
		for offer := range s.offers {
			s.offers[offer].cost = math.MaxInt
		}
		t := s.turnAt(i)
		for from := first; from < end; from++ {
			if t.jump {
				s.offerJumps(&t, from)
			} else {
				s.offerSteps(&t, from)
			}
		}
		s.keepPinned(t.pinned)
		s.keepOffers()
		first = end
	}
	return s.stepsOf(first + slices.IndexFunc(s.paths[first:], func(p path) bool { return p.cost == 0 }))
}

func (s *stepper) offerSteps(t *turn, from int) {
	p := &s.paths[from]
	for foot, moves := range s.stances[p.stance].moves {
		// The feet take turns, unless the other is holding or this is a jack.
		outOfTurn := p.landing == landing(foot) && p.until[1-foot] < t.beat
		if p.until[foot] >= t.beat || outOfTurn && !t.mayJack {
			continue
		}
		for _, m := range moves {
			offer := &s.offers[landings*m.to+foot]
			if outOfTurn && m.travel != 0 || p.cost >= offer.cost {
				continue
			}
			cost := p.cost + s.stepCost(t, p, foot, m)
			if cost < offer.cost {
				recent := p.recent.with(s.stances[m.to].columns[foot])
				*offer = path{cost, int32(from), uint8(m.to), landing(foot), recent, p.until}
				offer.until[foot] = t.until[0]
			}
		}
	}
}

func (s *stepper) offerJumps(t *turn, from int) {
	p := &s.paths[from]
	longer := t.motif % 2 // This foot takes the longer hold.
	for i := range s.stances {
		to := &s.stances[i]
		offer := &s.offers[landings*i+int(bothFeet)]
		if to.twist != 0 || p.cost >= offer.cost {
			continue
		}
		cost := p.cost + s.jumpCost(t, p, to)
		if cost < offer.cost {
			recent := p.recent.with(to.columns[0]).with(to.columns[1])
			*offer = path{cost, int32(from), uint8(i), bothFeet, recent, p.until}
			offer.until[longer] = t.until[0]
			offer.until[1-longer] = t.until[1]
		}
	}
}

// keepOffers adds to paths the offers that may yet turn out best, with their costs counted from the cheapest.
func (s *stepper) keepOffers() {
	cheapest := math.MaxInt
	for i := range s.offers {
		cheapest = min(cheapest, s.offers[i].cost)
	}
	for i := range s.offers {
		if s.offers[i].cost <= cheapest+beamWidth {
			s.offers[i].cost -= cheapest
			s.paths = append(s.paths, s.offers[i])
		}
	}
}

// stepsOf follows a path back from the last moment.
func (s *stepper) stepsOf(last int) []step {
	steps := make([]step, len(s.moments))
	p := &s.paths[last]
	for i := len(steps) - 1; i >= 0; i-- {
		m := &s.moments[i]
		steps[i].moment = *m
		for foot, column := range s.stances[p.stance].columns {
			fall := footfall{lands: p.landing == bothFeet || p.landing == landing(foot), column: column, until: m.beat}
			if fall.lands && p.until[foot] > m.beat {
				fall.until = p.until[foot]
				fall.kind = chart.Hold
				if m.roll {
					fall.kind = chart.Roll
				}
			}
			steps[i].feet[foot] = fall
		}
		p = &s.paths[p.before]
	}
	return steps
}

// isAwkward reports whether the easiest way to dance a row is one that no made chart should ask for.
func (s *stepper) isAwkward(row *feet.Row) bool {
	const awkward = 1<<feet.DoubleStep | 1<<feet.Footswitch | 1<<feet.Sideswitch | 1<<feet.Bracket | 1<<feet.Spin
	isGuess := row.Ambiguous && s.panels[row.Notes().First()].X == 0
	isTooHard := row.Patterns.Has(feet.Crossover) && s.manner.crossover == never
	return row.Patterns&awkward != 0 || isGuess || isTooHard
}

// avoid makes the next run take an awkward step, and those that lead to it, another way.
func (s *stepper) avoid(steps []step, awkward int) {
	const lead = 4
	for _, fall := range steps[awkward].feet {
		if fall.lands && s.plans[awkward].wary {
			s.plans[awkward].avoided |= 1 << fall.column
		}
	}
	for i := max(0, awkward-lead); i < min(awkward+lead, len(steps)); i++ {
		s.plans[i].wary = true
	}
}
