package chart

import "slices"

// MirroredFloor returns a floor chart with its lanes flipped and its feet swapped.
func (c *Chart) MirroredFloor() *Chart {
	mirrored := *c
	mirrored.Floor = slices.Clone(c.Floor)
	for i := range mirrored.Floor {
		n := &mirrored.Floor[i]
		if n.Kind.IsMotion() {
			continue
		}
		n.Foot = RightFoot - n.Foot
		n.Span = n.Span.mirrored()
		n.Points = slices.Clone(n.Points)
		for p := range n.Points {
			point := &n.Points[p]
			point.From = point.From.mirrored()
			point.Span = point.Span.mirrored()
		}
	}
	return &mirrored
}

func (s Span) mirrored() Span { return Span{FloorLanes - s.Lane - s.Width, s.Width} }
