package feet

import (
	"iter"
	"math"
	"math/bits"

	"footwork/chart"
)

// Columns is a set of a chart's columns, with bit i for column i.
type Columns uint16

// Has reports whether a column is in the set.
func (s Columns) Has(column uint8) bool { return uint32(s)>>(column%32)&1 != 0 }

// Count returns how many columns the set has.
func (s Columns) Count() int { return bits.OnesCount16(uint16(s)) }

// First returns the leftmost column of a set that is not empty.
func (s Columns) First() uint8 { return uint8(bits.TrailingZeros16(uint16(s))) }

// All yields the set's columns from the left.
func (s Columns) All() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

func (s Columns) last() uint8 { return uint8(bits.Len16(uint16(s)) - 1) }

func (s Columns) several() bool { return s&(s-1) != 0 }

// NoPanel stands for a column where a heel or toe presses none.
const NoPanel = 15

// Shoe holds the columns that one foot presses. A foot on one panel has its heel there, and only a bracket
// uses the toe. A foot has neither before its first step, or once the other has taken its panel.
type Shoe struct{ Heel, Toe uint8 }

// Columns returns the panels under the foot.
func (s Shoe) Columns() Columns { return (1<<(s.Heel&NoPanel) | 1<<(s.Toe&NoPanel)) &^ (1 << NoPanel) }

// front returns the toe's column, or the heel's if the toe presses none.
func (s Shoe) front() uint8 {
	if s.Toe == NoPanel {
		return s.Heel
	}
	return s.Toe
}

func (s Shoe) without(columns Columns) Shoe {
	if columns.Has(s.Heel) {
		s.Heel = NoPanel
	}
	if columns.Has(s.Toe) {
		s.Toe = NoPanel
	}
	return s
}

// Stance holds the Shoe of each chart.Foot.
type Stance [2]Shoe

// Start is the stance before the first row.
func Start() Stance { return Stance{{NoPanel, NoPanel}, {NoPanel, NoPanel}} }

func (s Stance) columns() Columns { return s[0].Columns() | s[1].Columns() }

func (s Stance) bothDown() bool {
	return s[0] != Shoe{NoPanel, NoPanel} && s[1] != Shoe{NoPanel, NoPanel}
}

// Point is a place on the floor, in panels from the centre of the first pad. As in chart.Panel, X grows to the
// right and Y away from the screen. A second pad's centre is at X = 3.
type Point struct{ X, Y float64 }

// PointOf returns the middle of a panel.
func PointOf(panel chart.Panel) Point {
	const padWidth = 3
	return Point{float64(panel.Pad*padWidth + panel.X), float64(panel.Y)}
}

func midpoint(a, b Point) Point { return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2} }

// Pose is a stance as it is drawn from above. Angles are in radians, clockwise from facing the screen.
type Pose struct {
	Feet   [2]FootPose // There is one for each chart.Foot.
	Facing float64     // It is from -π to π, and square to the line from the left foot to the right.
}

// FootPose is where one shoe is drawn.
type FootPose struct {
	Middle Point
	Angle  float64
	Down   bool // It presses a panel. Otherwise it waits beside the other foot.
}

// Pose places both shoes on a style's pads. Before the first step they are either side of the middle.
func (s Stance) Pose(style *chart.Style) Pose {
	var pose Pose
	for foot, shoe := range s {
		pose.Feet[foot] = shoe.pose(style)
	}
	left, right := &pose.Feet[chart.LeftFoot], &pose.Feet[chart.RightFoot]
	const gap = 0.6 // This far from the other, a waiting foot does not hide it.
	switch {
	case !left.Down && !right.Down:
		middle := midpoint(PointOf(style.Columns[0]), PointOf(style.Columns[len(style.Columns)-1]))
		left.Middle = Point{X: middle.X - gap/2}
		right.Middle = Point{X: middle.X + gap/2}
	case !left.Down:
		left.Middle = Point{right.Middle.X - gap, right.Middle.Y / 2}
	case !right.Down:
		right.Middle = Point{left.Middle.X + gap, left.Middle.Y / 2}
	}
	pose.Facing = math.Atan2(right.Middle.Y-left.Middle.Y, right.Middle.X-left.Middle.X)
	for foot, shoe := range s {
		if shoe.Columns().Count() < 2 {
			pose.Feet[foot].Angle = pose.Facing / 2 // The hips turn further than the feet.
		}
	}
	return pose
}

func (s Shoe) pose(style *chart.Style) FootPose {
	columns := s.Columns()
	switch columns.Count() {
	case 0:
		return FootPose{}
	case 1:
		return FootPose{Middle: PointOf(style.Columns[columns.First()]), Down: true}
	}
	heel := PointOf(style.Columns[s.Heel])
	toe := PointOf(style.Columns[s.Toe])
	return FootPose{Middle: midpoint(heel, toe), Angle: math.Atan2(toe.X-heel.X, heel.Y-toe.Y), Down: true}
}
