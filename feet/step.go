package feet

import "footwork/chart"

// step works out the move from one state that puts the feet on a row's notes and holds in one way.
type step struct {
	*pad
	before      knownState
	after       state
	way         Stance
	notes, held Columns
}

// effort is the cost of a move or of a part of one.
type effort struct{ fixed, perSecond cost }

func (e effort) plus(other effort) effort {
	return effort{e.fixed + other.fixed, e.perSecond + other.perSecond}
}

func (s *step) take(way Stance) move {
	s.way = way
	left, right := way[chart.LeftFoot].Columns(), way[chart.RightFoot].Columns()
	e := s.place(chart.LeftFoot, left, right).plus(s.place(chart.RightFoot, right, left))
	repeat := s.repeat()
	to := s.idOf(&s.after)
	after := &s.states.list[to]
	e.fixed += cost(after.facing) + spinCost.when(int(s.before.twist)*int(after.twist) < 0)
	switches := left&s.before.stance[chart.RightFoot].Columns() | right&s.before.stance[chart.LeftFoot].Columns()
	how := manner(repeat) | switching*manner(bit(switches != 0))
	if s.notes.several() && s.after.moved[0] != s.after.moved[1] {
		how |= oneFootForTwo
		e.fixed += bracketJackCost.when(repeat == loneJack).when(s.held == 0)
	}
	return move{uint16(e.fixed / fixedUnit), uint16(e.perSecond / perSecondUnit), to, how}
}

// place puts one foot on the columns that the way gives it, or leaves it on what the other foot does not take.
func (s *step) place(foot chart.Foot, own, others Columns) effort {
	from, to := s.before.stance[foot&1], s.way[foot&1]
	e := s.moveEnd(from.Heel, to.Heel, to.Toe).plus(s.moveEnd(from.Toe, to.Toe, to.Heel))
	moves := own != 0
	if own&s.held != 0 {
		moves = own&^s.held != 0 || to.Heel != from.Heel || to.Toe != from.Toe && to.Toe != NoPanel
		e = e.plus(s.hold(from, to, s.before.moved[foot&1]))
	}
	if !moves {
		to = from.without(others)
	}
	s.after.moved[foot&1] = moves
	s.after.stepped[foot&1] = own&s.notes != 0
	s.after.stance[foot&1] = to
	return e
}

// moveEnd returns the cost of taking a heel or a toe from one column to another.
func (s *step) moveEnd(from, to, otherEnd uint8) effort {
	r := &s.reaches[from&NoPanel][to&NoPanel]
	switch {
	case to == NoPanel:
		return effort{fixed: sideswitchCost.when((s.sides & (s.notes | s.held)).Has(from))}
	case otherEnd == NoPanel:
		return effort{perSecond: cost(r.alone)}
	default:
		return effort{perSecond: cost(r.inBracket).when(otherEnd != from)}
	}
}

// hold returns what it costs a foot to take over a hold, and to step while it holds.
func (s *step) hold(from, to Shoe, hasJustMoved bool) effort {
	taken := s.held &^ from.Columns()
	heel := cost(s.reaches[from.Heel&NoPanel][to.Heel&NoPanel].ontoHold).when(taken.Has(to.Heel))
	toe := cost(s.reaches[from.Toe&NoPanel][to.Toe&NoPanel].ontoHold).when(taken.Has(to.Toe))
	tap := bracketTapCost.when(to.Columns()&^s.held != 0)
	return effort{heel + toe + tap.when(!hasJustMoved), tap.when(hasJustMoved)}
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
