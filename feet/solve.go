package feet

import (
	"slices"
	"sync"

	"footwork/chart"
)

// solver is what one call at a time works in. Nothing that it keeps affects a result: it only saves time.
type solver struct {
	reader
	*search
	pads []*pad
}

func newSolver() *solver {
	const halvings = 5
	return &solver{search: &search{table: newMoveTable(halvings)}}
}

// usualRows is more than all but marathons have, so that going through a library seldom takes new memory.
const usualRows = 1 << 14

// emptied returns a list with room for some items. Unlike slices.Grow, it leaves fresh pages alone until they are used.
func emptied[T any](list []T, room int) []T {
	if cap(list) < room {
		return make([]T, 0, room)
	}
	return list[:0]
}

var solvers = sync.Pool{New: func() any { return newSolver() }}

// solve foots each player's notes in turn, and lends their rows to visit. The meter is the harder part's.
func solve(c *chart.Chart, rate float64, visit func([]Row, Traits)) Summary {
	s := solvers.Get().(*solver)
	defer s.release()
	summary := Summary{Meter: lowestMeter}
	for _, player := range playersOf(c) {
		written := s.foot(c, player, 1)
		counts := written
		if rate > 0 && rate != 1 {
			counts = s.foot(c, player, rate)
		}
		for pattern, count := range counts {
			summary.Counts[pattern] += count
		}
		traits := traitsOf(c.Style, s.rows, s.demands, &written)
		summary.Meter = max(summary.Meter, itgScale().Meter(traits))
		visit(s.rows, traits)
	}
	return summary
}

// release lets the next call have s, less the memory that a marathon took.
func (s *solver) release() {
	const mostRowsKept = 1 << 17
	if cap(s.rows) > mostRowsKept {
		s.reader = reader{}
		s.candidates = nil
	}
	solvers.Put(s)
}

// foot leaves one player's finished rows in s.rows.
func (s *solver) foot(c *chart.Chart, player uint8, rate float64) Counts {
	p := s.padFor(c.Style)
	s.read(c, p, player, rate)
	s.run(p, s.demands, s.rows)
	return describe(p, s.rows, s.demands)
}

func (s *solver) padFor(style *chart.Style) *pad {
	for _, p := range s.pads {
		if slices.Equal(p.panels, style.Columns) {
			return p
		}
	}
	p := newPad(style, len(s.pads))
	s.pads = append(s.pads, p)
	return p
}
