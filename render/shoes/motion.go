package shoes

import (
	"math"
	"sort"

	"footwork/chart"
	"footwork/render/canvas"
)

// Lengths of a shoe's moves.
const (
	longestMove seconds = 0.3
	// briskMove is what a shoe allows itself, even if the other has yet to land.
	briskMove seconds = 0.12
	// shortestMove is what it takes out of the end of a hold, if it must.
	shortestMove seconds = 0.07
	// rollTap is the time from one tap of a roll to the next.
	rollTap seconds = 0.2
)

// hoverHeight is a share of the highest lift.
const hoverHeight = 0.4

// moment is an instant of the dance, which is of one passage of the chart.
type moment struct {
	now seconds
	// Steps before from have been made already, and those after to never are.
	from, to seconds
	// lead is how far the dance is ahead of the player. Holds last that much longer, to end with the player's.
	lead seconds
}

func (m moment) shifted(by seconds) moment {
	m.now += by
	return m
}

// reached returns how many of some events, which are in order, have happened.
func (m moment) reached(count int, timeOf func(int) seconds) int {
	return sort.Search(count, func(i int) bool {
		at := timeOf(i)
		return at >= m.from && at > min(m.now, m.to)
	})
}

// fading is 1 at an event of the passage, and falls to 0 over a length of time.
func (m moment) fading(at, length seconds) float64 {
	if at < m.from {
		return 0
	}
	return canvas.Clamp(1 - (m.now-at)/length)
}

// move is a shoe on its way from one landing to the next. At rest, progress is 0.
type move struct {
	from, to *landing
	progress float64
}

func (m moment) moveOf(landings []landing) move {
	next := max(m.reached(len(landings), func(i int) seconds { return landings[i].at }), 1)
	from := &landings[next-1]
	if next == len(landings) || landings[next].at > m.to {
		return move{from: from, to: from}
	}
	to := &landings[next]
	// A shoe is seen to rest for a part of even the shortest gap.
	free := from.at + min(0.25*(to.at-from.at), 0.1)
	if from.until > from.at {
		free = max(free, min(from.until+m.lead, to.at-shortestMove))
	}
	leaves := max(free, to.at-longestMove, min(to.after, to.at-briskMove))
	if m.now <= leaves {
		return move{from: from, to: to}
	}
	return move{from, to, (m.now - leaves) / (to.at - leaves)}
}

// travelled is the share of the way that is behind the shoe. It starts gently and comes down firmly.
func (v move) travelled() float64 {
	p := v.progress
	return p * p * (2.6 - 1.6*p)
}

// straight returns where the shoe would be if the other were not in its way.
func (v move) straight() canvas.Point { return between(v.from.place, v.to.place, v.travelled()) }

// arc rises from 0 to 1 and back over a move.
func (v move) arc() float64 { return 4 * v.progress * (1 - v.progress) }

// place swings the shoe round the other one. Given the choice, it takes the nearer side, or else the front.
func (v move) place(other move) canvas.Point {
	const clearance = 0.75
	place := v.straight()
	start := v.from.place
	length := distance(start, v.to.place)
	if v.progress == 0 || length < 1 {
		return place
	}
	across := canvas.Point{X: (start.Y - v.to.place.Y) / length, Y: (v.to.place.X - start.X) / length}
	if across.Y > 0 {
		across = canvas.Point{X: -across.X, Y: -across.Y}
	}
	obstacle := other.straight()
	// This is how far the other shoe is in front of the path. The swing passes through nothing as that changes sides.
	inFront := (obstacle.X-start.X)*across.X + (obstacle.Y-start.Y)*across.Y
	direction := 1 - 2*canvas.Clamp((inFront-0.1)/0.3)
	width := clearance - math.Sqrt(obstacle.SquaredDistance(start, v.to.place))
	if v.to.passes != passesEitherSide {
		direction = float64(v.to.passes)
		width = clearance + direction*inFront
	}
	swing := direction * v.arc() * canvas.Clamp(width)
	return canvas.Point{X: place.X + across.X*swing, Y: place.Y + across.Y*swing}
}

func (v move) height(m moment) float64 {
	height := mix(v.from.height(m), v.to.height(m), v.progress)
	if v.to.slides {
		return height
	}
	return min(height+v.arc()*mix(0.6, 1, canvas.Clamp(distance(v.from.place, v.to.place))), 1)
}

// height is that of a shoe that stays at l.
func (l *landing) height(m moment) float64 {
	switch {
	case l.manner == hovers:
		return hoverHeight
	case l.manner == taps && m.now > l.at:
		left := canvas.Clamp((l.until + m.lead - m.now) / rollTap)
		return 0.5 * left * math.Abs(math.Sin(math.Pi*(m.now-l.at)/rollTap))
	}
	return 0
}

// angleOf returns how a foot lies at l under a body that faces a way.
func (l *landing) angleOf(foot chart.Foot, facing float64) float64 {
	const toesOut = 0.13
	if l.isBracket() {
		return float64(l.angle)
	}
	return facing + toesOut*foot.Side()
}

// pose is one dancer at one moment. Angles are in radians, clockwise from facing the screen.
type pose struct {
	shoes  [2]shoePose
	hips   canvas.Point
	facing float64
}

type shoePose struct {
	move
	at    canvas.Point
	angle float64
	// lift is 0 on the floor and 1 at the top of a stride.
	lift float64
}

// poseAt lets the body follow the feet over a length of time, which steadies it through a stream.
func (d *dancer) poseAt(m moment, steadiedOver seconds) pose {
	var p pose
	weights := [...]float64{1. / 16, 2. / 16, 3. / 16, 4. / 16, 3. / 16, 2. / 16, 1. / 16}
	var leftToRight canvas.Point
	for i, weight := range weights {
		_, places := d.movesAt(m.shifted(steadiedOver * (float64(i)/float64(len(weights)-1) - 0.5)))
		left, right := places[chart.LeftFoot], places[chart.RightFoot]
		p.hips.X += weight * (left.X + right.X) / 2
		p.hips.Y += weight * (left.Y + right.Y) / 2
		leftToRight.X += weight * (right.X - left.X)
		leftToRight.Y += weight * (right.Y - left.Y)
	}
	// A dancer turns less than the line of the feet does, to keep the screen in sight.
	const resistance = 0.55
	line := math.Atan2(leftToRight.Y, leftToRight.X)
	p.facing = line - resistance*math.Sin(line)

	moves, places := d.movesAt(m)
	for foot := range chart.Foot(len(moves)) {
		v := moves[foot]
		angle := turned(v.from.angleOf(foot, p.facing), v.to.angleOf(foot, p.facing), v.travelled())
		p.shoes[foot] = shoePose{move: v, at: places[foot], angle: angle, lift: v.height(m)}
	}
	return p
}

func (d *dancer) movesAt(m moment) ([2]move, [2]canvas.Point) {
	left, right := m.moveOf(d[chart.LeftFoot]), m.moveOf(d[chart.RightFoot])
	return [2]move{left, right}, [2]canvas.Point{left.place(right), right.place(left)}
}
