// Package shoes draws a pad on which two shoes dance a chart. The picture depends on the song's time alone,
// so it follows pauses, seeks and rates with no state of its own.
package shoes

import (
	"footwork/chart"
	"footwork/feet"
	"footwork/render/canvas"
)

// seconds is a song time. Places are in panels, as [feet.PointOf] gives them.
type seconds = float64

// Choreography is every move of a chart's dance. It never changes, so goroutines may share it.
type Choreography struct {
	// dancers has one entry, unless the chart is a routine.
	dancers []dancer
	// presses has the steps on each column, in order.
	presses [][]press
	// calls has the rows whose pattern is named beside the pad.
	calls []call
}

// dancer holds the landings of each chart.Foot, in order. The first is where it stands before the song.
type dancer [2][]landing

// landing is the end of one move of a shoe.
type landing struct {
	at seconds
	// after is the time of the row before, which the shoe waits for if it can, so that each stance is seen.
	after seconds
	// until is the end of the holds under the shoe, or else the same as at.
	until seconds
	place canvas.Point
	// angle is set for a bracket, whose panels decide it. Otherwise a shoe turns with the body.
	angle  float32
	panels feet.Columns
	manner manner
	// slides means that the shoe comes without lifting, as it has a hold to keep.
	slides bool
	passes passing
}

// passing is the side on which a shoe goes round the other: towards the screen or away from it.
type passing int8

const (
	passesBehind passing = iota - 1
	passesEitherSide
	passesInFront
)

// manner is what a shoe does where it has landed.
type manner uint8

const (
	stands manner = iota
	// hovers is for a foot that has given its panel to the other, or to a mine.
	hovers
	// taps is for a roll.
	taps
)

type press struct {
	at, until seconds
	foot      chart.Foot
	// byHand means that neither foot is free for it.
	byHand bool
}

type call struct {
	at      seconds
	pattern feet.Pattern
}

// called lists the patterns that are named, with the rarest first.
var called = [...]feet.Pattern{
	feet.Hand, feet.Spin, feet.Sideswitch, feet.Footswitch, feet.Bracket, feet.Crossover, feet.DoubleStep, feet.Jack,
}

// Choreograph turns a chart's footing into moves. Time and memory are in proportion to the notes.
func Choreograph(c *chart.Chart, footing *feet.Footing) *Choreography {
	dance := &Choreography{presses: make([][]press, len(c.Style.Columns))}
	planners := map[uint8]*planner{}
	var inOrder []*planner
	for i := range footing.Rows {
		row := &footing.Rows[i]
		if planners[row.Player] == nil {
			planners[row.Player] = newPlanner(c, row.Stance)
			inOrder = append(inOrder, planners[row.Player])
		}
		planners[row.Player].take(row)
		dance.addPresses(c, row)
		dance.passHolds(row)
		dance.addCall(row)
	}
	if len(inOrder) == 0 {
		inOrder = append(inOrder, newPlanner(c, feet.Start()))
	}
	for _, p := range inOrder {
		p.avoidMinesBefore(len(c.Notes))
		dance.dancers = append(dance.dancers, p.landings)
	}
	return dance
}

func (d *Choreography) addPresses(c *chart.Chart, row *feet.Row) {
	for _, note := range c.Notes[row.First:row.End] {
		for foot, stepped := range row.Stepped {
			if !note.Step() || !stepped.Has(note.Column) {
				continue
			}
			d.presses[note.Column] = append(d.presses[note.Column], press{
				at:     note.Time.Seconds(),
				until:  note.EndTime.Seconds(),
				foot:   chart.Foot(foot),
				byHand: !row.Stance[foot].Columns().Has(note.Column),
			})
		}
	}
}

// passHolds gives a held panel the colour of the foot that takes it over.
func (d *Choreography) passHolds(row *feet.Row) {
	for foot := range chart.Foot(len(row.Stance)) {
		for rest := row.Held & row.Stance[foot].Columns(); rest != 0; rest &= rest - 1 {
			presses := &d.presses[rest.First()]
			hold := (*presses)[len(*presses)-1]
			if hold.foot != foot || hold.byHand {
				*presses = append(*presses, press{at: row.Time.Seconds(), until: hold.until, foot: foot})
			}
		}
	}
}

func (d *Choreography) addCall(row *feet.Row) {
	for _, pattern := range called {
		if row.Patterns.Has(pattern) {
			d.calls = append(d.calls, call{row.Time.Seconds(), pattern})
			return
		}
	}
}

func (l *landing) isBracket() bool { return l.panels.Count() > 1 }
