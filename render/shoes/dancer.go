package shoes

import (
	"math"
	"slices"

	"footwork/chart"
	"footwork/render"
	"footwork/render/canvas"
)

// drawDancer puts the shoes over the body, since they matter most, and a lifted one over the other.
func (p *Pad) drawDancer(ui *render.UI, dancer *pose, m moment) {
	hips := p.onScreen(dancer.hips)
	facing := canvas.Pose{Zoom: gazeZoom, Turn: dancer.facing}
	ui.Posed(gaze, hips, gazeSize*p.panel, facing, ui.Ink.Fade(0.42).Light())
	for foot := range chart.Foot(len(dancer.shoes)) {
		p.drawFloorUnder(ui, foot, dancer, m)
	}
	order := [...]chart.Foot{chart.LeftFoot, chart.RightFoot}
	if dancer.shoes[chart.LeftFoot].isAbove(&dancer.shoes[chart.RightFoot]) {
		slices.Reverse(order[:])
	}
	for _, foot := range order {
		p.drawLeg(ui, foot, dancer)
	}
	facing.Zoom = 1
	ui.Posed(torso, hips, torsoSize*p.panel, facing, ui.Ink)
	for _, foot := range order {
		place, pose := p.lifted(&dancer.shoes[foot])
		Draw(ui, foot, p.onScreen(place), shoeSize*p.panel, pose)
	}
}

// isAbove goes by height, and of two shoes that are level by which came last.
func (s *shoePose) isAbove(other *shoePose) bool {
	return s.lift > other.lift || s.lift == other.lift && s.from.at > other.from.at
}

// zoom makes a shoe larger as it rises, and long enough for both panels of a bracket.
func (s *shoePose) zoom() float64 { return mix(s.from.zoom(), s.to.zoom(), s.travelled()) }

func (l *landing) zoom() float64 {
	if l.isBracket() {
		return 1.22
	}
	return 1
}

// drawFloorUnder draws the mark of a shoe's next step, the ripple of its last, and its shadow.
func (p *Pad) drawFloorUnder(ui *render.UI, foot chart.Foot, dancer *pose, m moment) {
	const warning, rippleLength seconds = 0.6, 0.22
	shoe := &dancer.shoes[foot]
	size := shoeSize * p.panel
	mark := func(l *landing, zoom, opacity float64) {
		if l.panels != 0 && opacity > 0 {
			pose := canvas.Pose{Zoom: zoom * l.zoom(), Turn: l.angleOf(foot, dancer.facing)}
			ui.Posed(&pair[foot].outline, p.onScreen(l.place), size, pose, ui.Foot(foot).Fade(opacity))
		}
	}
	if shoe.to != shoe.from {
		mark(shoe.to, 1, 0.8*canvas.Clamp(1-(shoe.to.at-m.now)/warning))
	}
	if !p.Calm {
		left := m.fading(shoe.from.at, rippleLength)
		mark(shoe.from, 1.5-0.5*left*left, left*left)
	}
	pose := canvas.Pose{Zoom: 2 * shoe.zoom(), Turn: shoe.angle} // it is soft, so it is painted small
	ui.Posed(&pair[foot].shadow, p.onScreen(at(shoe.at.X, shoe.at.Y+0.04)), size/2, pose, canvas.White.Fade(0.6))
}

// lifted returns how a shoe is seen: the higher it is, the larger, and the further from its shadow.
func (p *Pad) lifted(shoe *shoePose) (canvas.Point, canvas.Pose) {
	lift := shoe.lift
	if p.Calm {
		lift /= 2
	}
	return at(shoe.at.X, shoe.at.Y-0.16*lift), canvas.Pose{Zoom: shoe.zoom() * (1 + 0.2*lift), Turn: shoe.angle}
}

func (p *Pad) drawLeg(ui *render.UI, foot chart.Foot, dancer *pose) {
	place, pose := p.lifted(&dancer.shoes[foot])
	hip := offset(dancer.hips, dancer.facing, 0.2*foot.Side(), -0.02)
	ankle := offset(place, pose.Turn, 0, -0.2*pose.Zoom)
	colour := ui.Foot(foot).Mix(ui.Ground, 0.3)
	along := math.Atan2(ankle.X-hip.X, hip.Y-ankle.Y)
	corners := [4]canvas.Point{
		p.onScreen(offset(hip, along, -0.6*legWidth, 0)), p.onScreen(offset(hip, along, 0.6*legWidth, 0)),
		p.onScreen(offset(ankle, along, -0.4*legWidth, 0)), p.onScreen(offset(ankle, along, 0.4*legWidth, 0)),
	}
	ui.Slice(legSprite, legWidth*p.panel, 0, 0, corners, [4]canvas.Colour{colour, colour, colour, colour})
}
