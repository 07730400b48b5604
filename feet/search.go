package feet

import (
	"math"
	"slices"
)

// The search drops a state that is this much dearer than its row's best, since it all but never catches up.
// Shortly before a mine it may well, so the margin is wider there.
const (
	usualMargin    = 900 * point
	mineMargin     = 2000 * point
	rowsBeforeMine = 3
)

// path is the cheapest known way to a state. Its high bits hold the cost, and its low bits which candidate of the
// row before it comes from. So the lesser of two is the cheaper, or else the earlier. Every path is negative,
// which leaves 0 to stand for none.
type path int64

const parentBits = 16

// step returns what c adds to a path.
func (c cost) step() path { return path(c) << parentBits }

// candidate is a state that the cheapest path may go through. Its low bits hold that state, and the rest are as in a
// path, with how much more it costs than its row's best.
type candidate int64

const stateBits = 16

// mostExtra is beyond any margin, and fits in a candidate.
const mostExtra cost = math.MaxInt32

func (c candidate) state() stateID { return stateID(c) }

// parent returns an index among the candidates of the row before.
func (c candidate) parent() int { return int(uint16(c >> stateBits)) }

func (c candidate) extra() cost { return cost(c >> (stateBits + parentBits)) }

func (c candidate) path(index int) path { return math.MinInt64 + c.extra().step() + path(index) }

// search finds the cheapest path through rows, a row at a time.
type search struct {
	known      knownPrices
	prices     *prices // These are the present row's.
	table      moveTable
	paths      [math.MaxUint16 + 1]path    // They are indexed by stateID, and all 0 between rows.
	reached    [math.MaxUint16 + 1]stateID // These have a path on this row, in the order found.
	slots      [math.MaxUint16 + 1]slot    // They hold the moves from each candidate of the row before.
	candidates []candidate                 // Those of each row follow those of the row before.
}

// run sets the stance of each row.
func (s *search) run(p *pad, demands []demand, rows []Row) {
	const usualCandidates = 5 // a row
	s.candidates = emptied(s.candidates, usualCandidates*cap(rows))
	s.candidates = append(s.candidates, candidate(p.idOf(&state{stance: Start()})))
	first := 0
	for i := range demands {
		margin := usualMargin
		if demands[i].beforeMine {
			margin = mineMargin
		}
		s.prices = s.known.placeOf(demands[i].pricing)
		if s.prices.pricing != demands[i].pricing {
			s.prices.set(demands[i].pricing)
		}
		end := len(s.candidates)
		s.advance(p, s.candidates[first:], &demands[i], margin)
		demands[i].firstParent = int32(first)
		first = end
	}
	at := first
	for s.candidates[at].extra() != 0 {
		at++
	}
	for i := len(rows) - 1; i >= 0; i-- {
		chosen := &p.states.list[s.candidates[at].state()]
		rows[i].Stance = chosen.stance
		demands[i].twist = chosen.twist
		at = int(demands[i].firstParent) + s.candidates[at].parent()
	}
}

// advance adds a row's candidates: the states within a margin of its cheapest.
func (s *search) advance(p *pad, parents []candidate, d *demand, margin cost) {
	var found frontier
	if d.held == 0 && !d.notes.several() {
		found = s.tryLoneSteps(p, parents, d.notes.First())
	} else {
		found = s.tryMoves(p, parents, d)
	}
	reached := s.reached[:found.states]
	if d.mines != 0 {
		found.best = s.addMines(p, reached, d.mines)
	}
	best := found.best &^ (1<<parentBits - 1)
	tooDear := (margin + 1).step()
	limit := tooDear
	if p.likeITGmania {
		limit = math.MaxInt64 // Keeping the first, whatever it costs, keeps the rest in the order of a full search.
	}
	kept := len(s.candidates)
	candidates := slices.Grow(s.candidates, len(reached))[:kept+len(reached)]
	for _, id := range reached {
		extra := s.paths[id] - best
		s.paths[id] = 0
		if extra >= mostExtra.step() {
			extra = mostExtra.step() + extra%(1<<parentBits)
		}
		candidates[kept] = candidate(extra)<<stateBits | candidate(id)
		kept += int(uint64(extra-limit) >> 63) // It is 1 within the margin. A branch would often be mispredicted.
		limit = tooDear
	}
	s.candidates = candidates[:kept]
}

// frontier is what has been found on a row so far.
type frontier struct {
	states uint16 // This many have been reached.
	best   path
}

// tryLoneSteps finds the paths to a row of one note and no hold.
func (s *search) tryLoneSteps(p *pad, parents []candidate, column uint8) (found frontier) {
	p.growLoneSteps()
	for index, parent := range parents {
		steps := p.loneStepsFrom(parent.state(), column)
		left, right := &steps[0], &steps[1]
		if left.to == 0 {
			p.addLoneSteps(parent.state(), column)
		}
		start := parent.path(index)
		found = s.offer(found, left.to, start+s.prices.of(left))
		found = s.offer(found, right.to, start+s.prices.of(right))
	}
	return found
}

// tryMoves finds the paths to any row.
func (s *search) tryMoves(p *pad, parents []candidate, d *demand) (found frontier) {
	row := situationOf(p, d)
	ways := len(p.ways[d.notes|d.held])
	s.table.makeRoom(len(parents), ways)
	// Looking them all up first lets the processor wait for the memory of all at once.
	for index, parent := range parents {
		key := row | situation(parent.state())
		slot := s.table.slots[s.table.firstSlot(key)]
		if slot.situation() != key {
			slot = s.table.find(p, d, parent.state())
		}
		s.slots[uint16(index)] = slot
	}
	for index, parent := range parents {
		moves := s.table.movesIn(s.slots[uint16(index)], ways)
		start := parent.path(index)
		for i := range moves {
			found = s.offer(found, moves[i].to, start+s.prices.of(&moves[i]))
		}
	}
	return found
}

// offer keeps a path if it is the best so far to its state.
func (s *search) offer(found frontier, to stateID, through path) frontier {
	known := s.paths[to]
	s.paths[to] = min(known, through)
	s.reached[found.states] = to
	isNew := 1 - uint16(uint64(known)>>63) // A branch would often be mispredicted.
	return frontier{found.states + isNew, min(found.best, through)}
}

// addMines makes the paths that end on a mine dearer, and returns the best.
func (s *search) addMines(p *pad, reached []stateID, mines Columns) (best path) {
	for _, id := range reached {
		if p.states.list[id].stance.columns()&mines != 0 {
			s.paths[id] += mineCost.step()
		}
		best = min(best, s.paths[id])
	}
	return best
}
