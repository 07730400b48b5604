package feet

import "footwork/chart"

// step works out the move from one state that puts the feet on a row's notes and holds in one way.
type step struct {
	*pad
	before, after    state
	way              Stance
	notes, held      Columns
	fixed, perSecond cost
}

func (s *step) take(way Stance) move {
	s.way = way
	s.fixed = 0
	s.perSecond = 0
	left, right := way[chart.LeftFoot].Columns(), way[chart.RightFoot].Columns()
	s.place(chart.LeftFoot, left, right)
	s.place(chart.RightFoot, right, left)
	s.addPosture()
	repeat := s.repeat()
	m := move{to: s.states.idOf(&s.after), manner: manner(repeat)}
	switches := left&s.before.stance[chart.RightFoot].Columns() | right&s.before.stance[chart.LeftFoot].Columns()
	m.manner |= switching * manner(bit(switches != 0))
	if s.notes.several() && s.after.moved[0] != s.after.moved[1] {
		m.manner |= oneFootForTwo
		s.fixed += bracketJackCost.when(repeat == loneJack).when(s.held == 0)
	}
	m.fixed = uint16(s.fixed / fixedUnit)
	m.perSecond = uint16(s.perSecond / perSecondUnit)
	return m
}

// place puts one foot on the columns that the way gives it, or leaves it on what the other foot does not take.
func (s *step) place(foot chart.Foot, own, others Columns) {
	from, to := s.before.stance[foot&1], s.way[foot&1]
	stood := from.Columns()
	heelMoves := s.moveEnd(stood, from.Heel, to.Heel, to.Toe)
	toeMoves := s.moveEnd(stood, from.Toe, to.Toe, to.Heel)
	moves := heelMoves|toeMoves != 0
	s.after.moved[foot&1] = moves
	s.after.stepped[foot&1] = own&s.notes != 0
	s.after.stance[foot&1] = to
	if !moves {
		s.after.stance[foot&1] = from.without(others)
	}
	tap := bracketTapCost.when(own&s.held != 0).when(own&^s.held != 0)
	s.perSecond += tap.when(s.before.moved[foot&1])
	s.fixed += tap.when(!s.before.moved[foot&1])
}

// moveEnd adds the cost of taking a heel or a toe from one column to another, and returns 1 if it moves.
func (s *step) moveEnd(stood Columns, from, to, otherEnd uint8) (moves uint8) {
	r := &s.reaches[from&NoPanel][to&NoPanel]
	s.perSecond += cost(r.alone).when(otherEnd == NoPanel)
	s.perSecond += cost(r.inBracket).when(otherEnd != NoPanel).when(otherEnd != from)
	s.fixed += sideswitchCost.when(to == NoPanel).when((s.sides & (s.notes | s.held)).Has(from))
	s.fixed += cost(r.ontoHold).when((s.held &^ stood).Has(to))
	return bit(to != NoPanel) &^ (bit(s.held.Has(to)) & bit(from == to))
}

// addPosture adds the costs of facing backwards and of spinning.
func (s *step) addPosture() {
	left := s.after.stance[chart.LeftFoot]
	right := s.after.stance[chart.RightFoot]
	s.fixed += s.leftward[left.Heel][right.Heel] + s.leftward[left.front()][right.front()]
	s.fixed += s.backward[left.Heel][left.Toe] + s.backward[right.Heel][right.Toe]
	s.fixed += spinCost.when(s.twist(&s.before.stance)*s.twist(&s.after.stance) < 0)
}

func (s *step) repeat() repeat {
	if s.before.stepped[0] == s.before.stepped[1] { // After a jump, either foot is free.
		return noRepeat
	}
	foot := chart.LeftFoot
	if s.before.stepped[chart.RightFoot] {
		foot = chart.RightFoot
	}
	from, to := s.before.stance[foot], s.way[foot]
	jacks := from.Heel == to.Heel && s.notes.Has(to.Heel) || from.Toe == to.Toe && s.notes.Has(to.Toe)
	alone := s.after.moved[foot] && !s.after.moved[1-foot]
	switch {
	case jacks && alone:
		return loneJack
	case jacks:
		return jackInJump
	case alone && s.held == 0:
		return doubleStep
	default:
		return noRepeat
	}
}
