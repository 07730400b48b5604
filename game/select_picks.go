package game

import (
	"slices"

	"footwork/chart"
	"footwork/input/control"
)

// pickCharts finds for each player the chart nearest to the style and difficulty last chosen.
func (s *selectScreen) pickCharts() {
	charts, style := s.details.charts, s.style
	if len(charts) == 0 {
		return
	}
	if !slices.ContainsFunc(charts, func(c chartDetails) bool { return c.Style == style }) {
		style = charts[0].Style
	}
	for side, wanted := range s.wanted {
		distance := func(c *chartDetails) int {
			apart := int(max(c.Difficulty, wanted) - min(c.Difficulty, wanted))
			if c.Meter < s.query.MinMeter || s.query.MaxMeter > 0 && c.Meter > s.query.MaxMeter {
				apart += 10
			}
			if c.Style != style {
				apart += 100
			}
			return apart
		}
		best := min(s.picks[side], len(charts)-1) // kept on a tie, as among several Edits
		for i := range charts {
			if distance(&charts[i]) < distance(&charts[best]) {
				best = i
			}
		}
		s.picks[side] = best
	}
}

// sides returns how many players each choose a chart of the style in focus.
func (s *selectScreen) sides() int {
	if style := s.details.charts[s.picks[0]].Style; style.Sharing == chart.Couple || s.twoPlayers && style.SeatsTwo() {
		return 2
	}
	return 1
}

func (s *selectScreen) pick(side control.Side, index int) {
	d := s.current()
	if d == nil || index < 0 || index >= len(d.charts) {
		return
	}
	c, other := d.charts[index], 1-side
	s.picks[side], s.wanted[side], s.style = index, c.Difficulty, c.Style
	if !s.twoPlayers || !c.Style.SeatsTwo() || d.charts[s.picks[other]].Style != c.Style {
		s.picks[other], s.wanted[other] = index, c.Difficulty
	}
}
