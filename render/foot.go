package render

import (
	"footwork/chart"
	"footwork/render/canvas"
)

// Foot returns a foot's colour.
func (t *Theme) Foot(foot chart.Foot) canvas.Colour { return t.Player(int(foot)) }

// footLetters has the path of a pen through L and through R.
var footLetters = [2][]canvas.Point{
	{{X: -0.3, Y: -0.62}, {X: -0.3, Y: 0.58}, {X: 0.42, Y: 0.58}},
	{
		{X: -0.38, Y: 0.62}, {X: -0.38, Y: -0.6}, {X: 0.12, Y: -0.6}, {X: 0.33, Y: -0.51}, {X: 0.42, Y: -0.28},
		{X: 0.33, Y: -0.05}, {X: 0.12, Y: 0.04}, {X: -0.38, Y: 0.04}, {X: 0.04, Y: 0.04}, {X: 0.42, Y: 0.62},
	},
}

// FootLetter returns the signed distance from a foot's initial, which fits a circle of radius 1. It is for sprites.
func FootLetter(foot chart.Foot, p canvas.Point) float64 {
	const halfWidth = 0.17
	return p.DistanceTo(footLetters[foot]) - halfWidth
}
