package feet

import "footwork/chart"

// stateID numbers the states that have been met on one pad, from 1. The widest has under 20,000.
type stateID uint16

// knownStates numbers one pad's states as they are met.
type knownStates struct {
	list   []knownState
	ids    []stateID // There is room for any state at all.
	places int       // A heel or toe can be in this many: on a panel, or on none.
}

// knownState is a state, with what follows from its stance alone.
type knownState struct {
	state
	facing int32 // It is a cost.
	twist  int8
}

// flagValues is how many states have each stance.
const flagValues = 16

func newKnownStates(columns int) knownStates {
	places := columns + 1
	stances := places * places * places * places
	return knownStates{list: make([]knownState, 1), ids: make([]stateID, stances*flagValues), places: places}
}

func (p *pad) idOf(s *state) stateID {
	k := &p.states
	place := func(column uint8) int { return int(column+1) & NoPanel }
	left, right := s.stance[chart.LeftFoot], s.stance[chart.RightFoot]
	stance := ((place(left.Toe)*k.places+place(right.Toe))*k.places+place(left.Heel))*k.places + place(right.Heel)
	flags := bit(s.moved[0]) + 2*bit(s.moved[1]) + 4*bit(s.stepped[0]) + 8*bit(s.stepped[1])
	id := &k.ids[stance*flagValues+int(flags)]
	if *id == 0 {
		*id = stateID(len(k.list))
		k.list = append(k.list, knownState{*s, int32(p.facing(s.stance)), int8(p.twist(&s.stance))})
	}
	return *id
}

// loneSteps holds the move of each foot to one column. Most rows are such a step with no hold, so these have a table
// that needs no hashing. Moves that lead nowhere have not been worked out.
type loneSteps [2]move

// loneStepsFrom keeps a state's together, as a few states are met far more often than the rest.
func (p *pad) loneStepsFrom(before stateID, column uint8) *loneSteps {
	return &p.loneSteps[int(before)*len(p.panels)+int(column)]
}

// growLoneSteps makes room for the states that have been met so far.
func (p *pad) growLoneSteps() {
	if wanted := len(p.states.list) * len(p.panels); wanted > len(p.loneSteps) {
		longer := make([]loneSteps, 2*wanted)
		copy(longer, p.loneSteps)
		p.loneSteps = longer
	}
}

func (p *pad) addLoneSteps(before stateID, column uint8) {
	s := step{pad: p, before: p.states.list[before], notes: 1 << column}
	for foot, way := range p.ways[s.notes] {
		p.loneStepsFrom(before, column)[foot] = s.take(way)
	}
}

// situation packs a pad's number, a row's notes and holds, and the state before that row. It is never 0.
type situation uint64

func situationOf(p *pad, d *demand) situation {
	return situation(p.number)<<36 | situation(d.notes)<<26 | situation(d.held)<<16
}

// slot packs a situation and where its moves start. An empty slot is 0.
type slot uint64

const (
	slotBits = 17
	moveBits = 19
)

func (s slot) situation() situation { return situation(s >> moveBits) }

// moveTable works out the moves in each situation when they are first needed, and keeps them. Charts are made
// of the same few steps, so the search mostly looks up and adds. It starts small, which is enough for an
// edit, and starts afresh at its full size whenever it is full.
//
// It is a hash table of its own because a look-up in a map takes as long as all the rest of the search.
type moveTable struct {
	slots     []slot
	moves     []move
	shift     uint8 // It brings a hash down to an index of slots.
	slotsUsed int
	movesUsed int
}

// newMoveTable halves the full size so many times.
func newMoveTable(halvings uint8) moveTable {
	t := moveTable{slots: make([]slot, 1<<slotBits>>halvings), moves: make([]move, 1<<moveBits>>halvings)}
	t.shift = 64 - slotBits + halvings
	clear(t.slots) // A fresh page that is read before it is written costs two faults, and not one.
	return t
}

func (t *moveTable) firstSlot(key situation) int { return int(spread(uint64(key)) >> (t.shift % 64)) }

// spread hashes a key into its high bits.
func spread(key uint64) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15
	return key * goldenRatio
}

// movesIn takes how many ways there are to cover the slot's row, since each has a move.
func (t *moveTable) movesIn(s slot, ways int) []move { return t.moves[s%(1<<moveBits):][:ways] }

// makeRoom sees to it that so many situations with so many moves each can be added.
func (t *moveTable) makeRoom(situations, ways int) {
	switch {
	case t.slotsUsed+situations <= len(t.slots)*3/4 && t.movesUsed+situations*ways <= len(t.moves):
	case len(t.moves) < 1<<moveBits:
		*t = newMoveTable(0)
	default:
		clear(t.slots)
		t.slotsUsed = 0
		t.movesUsed = 0
	}
}

// find returns the slot for a row after a state, which it fills if need be.
func (t *moveTable) find(p *pad, d *demand, before stateID) slot {
	key := situationOf(p, d) | situation(before)
	at := t.firstSlot(key)
	for ; t.slots[at] != 0; at = (at + 1) & (len(t.slots) - 1) {
		if t.slots[at].situation() == key {
			return t.slots[at]
		}
	}
	first := t.movesUsed
	s := step{pad: p, before: p.states.list[before], notes: d.notes, held: d.held}
	for _, way := range p.ways[d.notes|d.held] {
		t.moves[t.movesUsed] = s.take(way)
		t.movesUsed++
	}
	t.slotsUsed++
	t.slots[at] = slot(key)<<moveBits | slot(first)
	return t.slots[at]
}
