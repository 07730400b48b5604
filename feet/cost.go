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

// when returns c if it applies, and otherwise 0. It needs no branch, which would often be mispredicted.
func (c cost) when(applies bool) cost { return c & -cost(bit(applies)) }

func bit(set bool) (one uint8) {
	if set {
		one = 1
	}
	return one
}

// reach has the costs of taking a heel or a toe from one panel to another.
type reach struct{ alone, inBracket, ontoHold int32 }

func reachOver(distance float64) reach {
	return reach{
		alone:     int32(travelWeight.times(distance)),
		inBracket: int32(travelWeight.times(distance * bracketTravel)),
		ontoHold:  int32(holdSwitchWeight.times(max(1, distance))),
	}
}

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

// manner holds what makes a move's cost depend on its row's prices: a repeat, and the flags below.
type manner uint8

const (
	switching manner = 4 << iota
	oneFootForTwo
	manners
)

// move is one way to take a row, with its cost in parts so that it holds at any speed.
type move struct {
	fixed     uint16 // It is a cost, in fixedUnit.
	perSecond uint16 // This cost, in perSecondUnit, is divided by the time since the row before.
	to        stateID
	manner    manner
}

// A move's costs are in coarser units, so that more moves fit in the processor's cache.
const (
	fixedUnit     = point / 16
	perSecondUnit = point / 64
)

// pricing packs what a row's prices depend on: its gap, and the flags below. Even longestGap fits.
type pricing uint32

const (
	mined     pricing = 1 << iota
	afterHold         // A hold went on through the row before.
	gapUnit
)

func (p pricing) gap() gap { return gap(p / gapUnit) }

func (p pricing) has(flag pricing) bool { return p&flag != 0 }

func (p pricing) when(applies bool) pricing { return p * pricing(bit(applies)) }

// prices holds what depends on one row's time and mines.
type prices struct {
	pricing   pricing
	perSecond cost // It is the cost of perSecondScale of a move's units.
	ofManner  [manners]path
}

// perSecondScale leaves a product where a path has its cost.
const perSecondScale = 1 << parentBits

// knownPrices has those of recent rows, since a chart has few different gaps. An unused one has a gap of 0,
// which no row does.
type knownPrices [1 << priceBits]prices

const priceBits = 6

func (k *knownPrices) placeOf(row pricing) *prices { return &k[spread(uint64(row))>>(64-priceBits)] }

func (p *prices) set(row pricing) {
	const (
		fastJack        = 100 * millisecond
		slowBracket     = 150 * millisecond
		slowSwitch      = 200 * millisecond
		unhurriedSwitch = 400 * millisecond
	)
	p.pricing = row
	gap := row.gap()
	perSecond := 1 / gap.seconds()
	p.perSecond = (perSecondUnit * perSecondScale).times(perSecond)
	var jack, footswitch cost
	if gap < fastJack {
		jack = jackWeight.times(1/(fastJack-gap).seconds() - 1/fastJack.seconds())
	}
	if !row.has(mined) && gap >= slowSwitch && gap < unhurriedSwitch {
		footswitch = footswitchWeight.times((gap - slowSwitch).seconds() * perSecond)
	}
	bracket := slowBracketWeight.times(max(0, gap-slowBracket).seconds())
	missedSwitch := missedSwitchCost.when(row.has(mined))
	setRepeat := func(r repeat, c cost) {
		p.ofManner[manner(r)] = c.step()
		p.ofManner[manner(r)|switching] = (c + footswitch).step()
		p.ofManner[manner(r)|oneFootForTwo] = (c + bracket).step()
		p.ofManner[manner(r)|switching|oneFootForTwo] = (c + footswitch + bracket).step()
	}
	setRepeat(noRepeat, 0)
	setRepeat(doubleStep, doubleStepCost.when(!row.has(afterHold)))
	setRepeat(loneJack, jack+missedSwitch)
	setRepeat(jackInJump, missedSwitch)
}

// of returns what a move adds to a path.
func (p *prices) of(m *move) path {
	travel := path(cost(m.perSecond)*p.perSecond) &^ (perSecondScale - 1)
	return (cost(m.fixed) * fixedUnit).step() + travel + p.ofManner[m.manner%manners]
}
