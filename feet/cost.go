package feet

import "math"

// cost is effort, in whole numbers so that equal paths tie exactly, and alike on every processor.
type cost int64

// point is the unit of the weights below, which are ITGmania's. docs/contributing/methods.md says when each applies.
const point cost = 1 << 10

const (
	travelWeight      = 6 * point // This is for a panel a second.
	bracketTravel     = 0.2
	facingWeight      = 200 * point
	doubleStepCost    = 850 * point
	jackWeight        = 30 * point
	bracketJackCost   = 20 * point
	footswitchWeight  = 325 * point
	sideswitchCost    = 130 * point
	missedSwitchCost  = 500 * point
	mineCost          = 10_000 * point
	spinCost          = 1000 * point
	slowBracketWeight = 300 * point
	bracketTapCost    = 400 * point
	holdSwitchWeight  = 55 * point
)

func (c cost) times(factor float64) cost { return cost(float64(c) * factor) }

// facingCost takes how far a unit vector points the wrong way.
func facingCost(wrongWay float64) cost { return facingWeight.times(math.Pow(max(0, wrongWay), 7.2)) }

// state is all that the cost of later rows depends on.
type state struct {
	stance  Stance
	moved   [2]bool // The foot stepped on the last row, or took over a hold.
	stepped [2]bool
}

// repeat says how a foot that stepped on the row before steps again.
type repeat uint8

const (
	noRepeat repeat = iota
	doubleStep
	loneJack
	jackInJump // The other foot moves too.
)

// technique holds the flags below, whose costs depend on the time between the rows.
type technique uint8

const (
	switching technique = 1 << iota
	oneFootForTwo
)

// move is one way to take a row, with its cost in parts so that it holds at any speed.
type move struct {
	fixed     uint16 // It is a cost, in fixedUnit.
	perSecond uint16 // This cost, in perSecondUnit, is divided by the time since the row before.
	to        stateID
	repeat    repeat
	technique technique
}

// A move's costs are in coarser units, so that more moves fit in the processor's cache.
const (
	fixedUnit     = point / 16
	perSecondUnit = point / 64
)

// pricing is what a row's prices depend on.
type pricing struct {
	gap       gap
	mined     bool
	afterHold bool // A hold went on through the row before.
}

// prices holds what depends on one row's time and mines.
type prices struct {
	perSecond cost // It is the cost of perSecondScale of a move's units.
	repeat    [4]cost
	technique [4]cost
}

const perSecondScale = 1 << 16

func (p *prices) set(row pricing) {
	const (
		fastJack        = 100 * millisecond
		slowBracket     = 150 * millisecond
		slowSwitch      = 200 * millisecond
		unhurriedSwitch = 400 * millisecond
	)
	perSecond := 1 / row.gap.seconds()
	*p = prices{perSecond: (perSecondUnit * perSecondScale).times(perSecond)}
	if !row.afterHold {
		p.repeat[doubleStep] = doubleStepCost
	}
	if row.gap < fastJack {
		p.repeat[loneJack] = jackWeight.times(1/(fastJack-row.gap).seconds() - 1/fastJack.seconds())
	}
	if row.mined {
		p.repeat[loneJack] += missedSwitchCost
		p.repeat[jackInJump] = missedSwitchCost
	} else if row.gap >= slowSwitch && row.gap < unhurriedSwitch {
		p.technique[switching] = footswitchWeight.times((row.gap - slowSwitch).seconds() * perSecond)
	}
	p.technique[oneFootForTwo] = slowBracketWeight.times(max(0, row.gap-slowBracket).seconds())
	p.technique[switching|oneFootForTwo] = p.technique[switching] + p.technique[oneFootForTwo]
}

func (p *prices) of(m *move) cost {
	travel := cost(uint64(m.perSecond) * uint64(p.perSecond) / perSecondScale)
	return cost(m.fixed)*fixedUnit + travel + p.repeat[m.repeat%4] + p.technique[m.technique%4]
}
