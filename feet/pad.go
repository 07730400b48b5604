package feet

import (
	"math"

	"footwork/chart"
)

// pad is the geometry of a style. Tables by column have room for NoPanel, whose entries are 0.
type pad struct {
	panels   []chart.Panel
	sides    Columns              // These are left or right of their pad's centre.
	candles  [NoPanel + 1]Columns // These are straight across the pad from each column, front to back.
	places   [NoPanel + 1]place
	middles  [2][NoPanel + 1][NoPanel + 1]place // They are indexed by foot, heel and toe.
	distance [NoPanel + 1][NoPanel + 1]float64
	reaches  [NoPanel + 1][NoPanel + 1]reach
	leftward [NoPanel + 1][NoPanel + 1]cost // It is the cost of a line between two panels that should point right.
	backward [NoPanel + 1][NoPanel + 1]cost // It is the cost of a line that should point at the screen.

	// ITGmania, which foots only dance charts, favours the left foot in two ways that its counts depend on: it takes
	// a foot on no panel to be in the back left corner, and it breaks ties by the order of a full search.
	likeITGmania bool

	// For each set of columns, this has every way for two feet to cover exactly those.
	ways [][]Stance

	number    int // It tells this pad's moves from another's.
	states    knownStates
	loneSteps []loneSteps
	patterns  knownPatterns
}

// place is a point in half panels from the back left panel of the first pad, with y towards the screen.
// The middle of a bracket has whole coordinates.
type place struct{ x, y int8 }

func newPad(style *chart.Style, number int) *pad {
	p := &pad{panels: style.Columns, ways: make([][]Stance, 1<<len(style.Columns)), number: number}
	p.likeITGmania = style.Game == chart.Dance
	p.states = newKnownStates(len(p.panels))
	for from, panel := range p.panels {
		a := PointOf(panel)
		p.places[from] = place{2 * int8(a.X+1), 2 * int8(1-a.Y)}
		if panel.X != 0 {
			p.sides |= 1 << from
		}
		for to, other := range p.panels {
			if from == to {
				continue
			}
			b := PointOf(other)
			distance := math.Hypot(b.X-a.X, b.Y-a.Y)
			p.distance[from][to] = distance
			if a.X == b.X && a.Y == -b.Y {
				p.candles[from] |= 1 << to
			}
			p.leftward[from][to] = facingCost((a.X - b.X) / distance)
			p.backward[from][to] = facingCost((b.Y - a.Y) / distance)
		}
	}
	for from := range p.reaches {
		for to := range p.panels {
			p.reaches[from][to] = reachOver(p.distance[from][to])
		}
	}
	p.setMiddles()
	p.addWays(Start(), 0, 0)
	return p
}

func (p *pad) setMiddles() {
	left, right := &p.middles[chart.LeftFoot], &p.middles[chart.RightFoot]
	for heel, a := range p.places {
		for toe, b := range p.places {
			left[heel][toe] = place{(a.x + b.x) / 2, (a.y + b.y) / 2}
		}
	}
	for column, only := range p.places {
		left[column][NoPanel] = only
		left[NoPanel][column] = only
	}
	*right = *left
	if !p.likeITGmania { // A foot on no panel is then too far to its own side to be crossed.
		const farOff = 50
		left[NoPanel][NoPanel].x = -farOff
		right[NoPanel][NoPanel].x = farOff
	}
}

// addWays adds every stance that s grows into by putting its free heels and toes on columns from next on.
// Their order breaks ties as ITGmania's does: the left foot first, and a heel before a toe.
func (p *pad) addWays(s Stance, covered Columns, next uint8) {
	if covered != 0 && p.fits(s[0]) && p.fits(s[1]) && !p.twistsAnkle(s) {
		p.ways[covered] = append(p.ways[covered], s)
	}
	for _, end := range [...]*uint8{&s[0].Heel, &s[0].Toe, &s[1].Heel, &s[1].Toe} {
		if *end != NoPanel {
			continue
		}
		for column := next; int(column) < len(p.panels); column++ {
			*end = column
			p.addWays(s, covered|1<<column, column+1)
		}
		*end = NoPanel
	}
}

// fits reports whether a foot can step so: a toe is used only with its heel, on a neighbouring panel.
func (p *pad) fits(s Shoe) bool {
	const footLength = 1.5
	return s.Toe == NoPanel || s.Heel != NoPanel && p.distance[s.Heel][s.Toe] < footLength
}

// twistsAnkle reports whether a toe is behind its heel although the feet are not crossed.
func (p *pad) twistsAnkle(s Stance) bool {
	pointsBack := func(shoe Shoe) bool { return shoe.Toe != NoPanel && p.places[shoe.Toe].y < p.places[shoe.Heel].y }
	return (pointsBack(s[0]) || pointsBack(s[1])) && !p.crossed(s)
}

func (p *pad) canCover(columns Columns) bool { return p.ways[columns] != nil }

// middle returns where a foot is. For ITGmania, one on no panel is in the back left corner.
func (p *pad) middle(foot chart.Foot, s Shoe) place {
	return p.middles[foot&1][s.Heel&NoPanel][s.Toe&NoPanel]
}

func (p *pad) crossed(s Stance) bool {
	return p.middle(chart.RightFoot, s[chart.RightFoot]).x < p.middle(chart.LeftFoot, s[chart.LeftFoot]).x
}

// facing returns the cost of facing backwards.
func (p *pad) facing(s Stance) cost {
	left, right := s[chart.LeftFoot], s[chart.RightFoot]
	across := p.leftward[left.Heel][right.Heel] + p.leftward[left.front()][right.front()]
	return across + p.backward[left.Heel][left.Toe] + p.backward[right.Heel][right.Toe]
}

// twist is positive if the feet are crossed with the right one in front, negative with it behind, and otherwise 0.
// A step that changes its sign is a spin.
func (p *pad) twist(s *Stance) int {
	left, right := p.middle(chart.LeftFoot, s[chart.LeftFoot]), p.middle(chart.RightFoot, s[chart.RightFoot])
	return int(right.y-left.y) * int(bit(right.x < left.x))
}
