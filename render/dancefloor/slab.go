package dancefloor

import (
	"footwork/render"
	"footwork/render/canvas"
)

// slab paints a raised bar that comes to a point on one side, so that its shape says as much as its colour.
// The side is -1 for the left and 1 for the right.
func (p *perspective) slab(ui *render.UI, e edge, side float64, colour canvas.Colour, opacity float64) {
	const thickness, tipLanes = 9, 0.55
	near, far := e.distance-stepDepth/2, e.distance+stepDepth/2
	heel, tip := e.left, e.right
	if side < 0 {
		heel, tip = tip, heel
	}
	shoulder := tip - side*min(tipLanes, (e.right-e.left)/3)
	scale := scaleAt(e.distance)
	// The top runs round from the far heel. It is raised by half its thickness, so that the whole lies on its beat.
	top := [...]canvas.Point{p.at(heel, far), p.at(shoulder, far), p.at(tip, e.distance), p.at(shoulder, near), p.at(heel, near)}
	var base [len(top)]canvas.Point
	for i, corner := range top {
		top[i].Y -= thickness * scale / 2
		base[i] = canvas.Point{X: corner.X, Y: corner.Y + thickness*scale/2}
	}
	glow := colour.Fade(0.3 * opacity).Light()
	p.patch(ui, edge{e.left, e.right, near - stepDepth}, e, canvas.Colour{}, glow)
	p.patch(ui, e, edge{e.left, e.right, far + stepDepth}, glow, canvas.Colour{})

	shade := colour.Mix(canvas.Black, 0.5).Fade(opacity)
	for i := 2; i < 4; i++ {
		ui.Quad([4]canvas.Point{top[i], top[i+1], base[i], base[i+1]}, [4]canvas.Colour{shade, shade, shade, shade})
	}
	ui.Stroke(base[2], base[3], 1, shade)
	lit, plain := colour.Mix(ui.Ink, 0.45).Fade(opacity), colour.Fade(opacity)
	ui.Quad([4]canvas.Point{top[0], top[1], top[4], top[3]}, [4]canvas.Colour{lit, lit, plain, plain})
	ui.Quad([4]canvas.Point{top[1], top[2], top[3], top[2]}, [4]canvas.Colour{lit, plain, plain, plain})
	for i, corner := range top {
		ui.Stroke(corner, top[(i+1)%len(top)], 1+1.2*scale, ui.Ink.Fade(opacity))
	}
}

// trough paints a patch that is bright at its sides and dim along its middle.
func (p *perspective) trough(ui *render.UI, near, far edge, nearColour, farColour canvas.Colour) {
	const dim = 0.45
	c := p.corners(near, far)
	farMiddle, nearMiddle := p.at(far.middle(), far.distance), p.at(near.middle(), near.distance)
	colours := [4]canvas.Colour{farColour, farColour.Fade(dim), nearColour, nearColour.Fade(dim)}
	ui.Quad([4]canvas.Point{c[0], farMiddle, c[2], nearMiddle}, colours)
	ui.Quad([4]canvas.Point{c[1], farMiddle, c[3], nearMiddle}, colours)
}
