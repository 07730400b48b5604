package shoes

import (
	"math"

	"footwork/chart"
	"footwork/feet"
	"footwork/render/canvas"
)

// planner follows one dancer through the rows.
type planner struct {
	chart    *chart.Chart
	landings dancer
	stance   feet.Stance
	// latest has the last step in each column.
	latest [chart.MaxColumns]chart.Note
	// unread is the first note that has not been looked at for a mine.
	unread  int
	lastRow seconds
}

// newPlanner stands a dancer in the middle of the pad that their first stance is on.
func newPlanner(c *chart.Chart, first feet.Stance) *planner {
	p := &planner{chart: c, stance: feet.Start(), lastRow: math.Inf(-1)}
	middle := padCentre(canvas.Point(first.Pose(c.Style).Feet[chart.LeftFoot].Middle))
	for foot := range chart.Foot(len(p.landings)) {
		place := canvas.Point{X: middle.X + 0.28*foot.Side()}
		p.landings[foot] = []landing{{at: math.Inf(-1), until: math.Inf(-1), place: place, manner: stands}}
	}
	return p
}

func (p *planner) take(row *feet.Row) {
	p.avoidMinesBefore(int(row.First))
	stepped := row.Notes()
	for _, note := range p.chart.Notes[row.First:row.End] {
		if note.Step() && stepped.Has(note.Column) {
			p.latest[note.Column] = note
		}
	}
	pose := row.Stance.Pose(p.chart.Style)
	for foot := range chart.Foot(len(row.Stance)) {
		panels := row.Stance[foot].Columns()
		last := p.last(foot)
		other := canvas.Point(pose.Feet[1-foot].Middle)
		isMoved := panels&row.Stepped[foot] != 0 || row.Stance[foot] != p.stance[foot]
		hasLostPanel := panels == 0 && last.panels != 0
		isInTheWay := last.panels == 0 && distance(last.place, other) < 0.55
		switch {
		case isMoved && panels != 0:
			p.land(foot, row, pose.Feet[foot])
		case hasLostPanel || isInTheWay:
			p.giveWay(foot, row.Time.Seconds(), other)
		}
	}
	p.stance = row.Stance
	p.lastRow = row.Time.Seconds()
}

func (p *planner) last(foot chart.Foot) *landing { return &p.landings[foot][len(p.landings[foot])-1] }

func (p *planner) land(foot chart.Foot, row *feet.Row, pose feet.FootPose) {
	at := row.Time.Seconds()
	next := landing{at: at, after: p.lastRow, until: at, place: canvas.Point(pose.Middle)}
	next.panels = row.Stance[foot].Columns()
	next.slides = next.panels&row.Held&p.last(foot).panels != 0
	other := 1 - foot
	if row.Stepped[other] == 0 {
		next.passes = passingOf(foot, p.last(foot).place, next.place, p.last(other).place)
	}
	if next.isBracket() {
		next.angle = float32(pose.Angle)
	} else {
		const reach = 0.93 // Dancers keep to the inner part of a panel.
		next.place = between(padCentre(next.place), next.place, reach)
	}
	for rest := next.panels; rest != 0; rest &= rest - 1 {
		note := &p.latest[rest.First()]
		next.until = max(next.until, note.EndTime.Seconds())
		if note.Kind == chart.Roll && note.EndTime > row.Time {
			next.manner = taps
		}
	}
	p.landings[foot] = append(p.landings[foot], next)
}

// passingOf keeps a foot that crosses over, or back, on the side that it has while crossed. The other would be a spin.
func passingOf(foot chart.Foot, from, to, other canvas.Point) passing {
	const margin = 0.25 // Places that are closer than this are level.
	isCrossed := func(place canvas.Point) bool { return (other.X-place.X)*foot.Side() > margin }
	crossed := from
	if isCrossed(to) {
		crossed = to
	}
	switch {
	case isCrossed(from) == isCrossed(to) || math.Abs(crossed.Y-other.Y) < margin:
		return passesEitherSide
	case crossed.Y < other.Y:
		return passesInFront
	default:
		return passesBehind
	}
}

// giveWay moves a foot from a place that the other takes: to its own side, or behind if the floor ends there.
func (p *planner) giveWay(foot chart.Foot, at seconds, from canvas.Point) {
	place := canvas.Point{X: from.X + 0.62*foot.Side(), Y: 0.7 * from.Y}
	if !floorOf(p.chart.Style).Inset(0.25, 0).Has(place) {
		place = canvas.Point{X: from.X + 0.2*foot.Side(), Y: from.Y + math.Copysign(0.8, 0.5-from.Y)}
	}
	p.hover(foot, at, place)
}

// avoidMinesBefore draws in any foot that rests where one of the notes before an index is a mine.
func (p *planner) avoidMinesBefore(end int) {
	for ; p.unread < end; p.unread++ {
		note := &p.chart.Notes[p.unread]
		if note.Kind != chart.Mine || !note.Judged {
			continue
		}
		for foot := range chart.Foot(len(p.landings)) {
			last := p.last(foot)
			if last.panels.Has(note.Column) && last.until < note.Time.Seconds() {
				place := between(padCentre(last.place), last.place, 0.15)
				place.X += 0.22 * foot.Side()
				p.hover(foot, note.Time.Seconds(), place)
			}
		}
	}
}

func (p *planner) hover(foot chart.Foot, at seconds, place canvas.Point) {
	next := landing{at: at, after: p.lastRow, until: at, place: place, manner: hovers}
	p.landings[foot] = append(p.landings[foot], next)
}
