package authoring

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"time"

	"footwork/chart"
	"footwork/feet"
	"footwork/loader"
	"footwork/loader/diag"
	"footwork/timing"
)

var (
	spin = &diag.Rule{
		Code:     "spin",
		Severity: diag.Warning,
		Fix:      "change this arrow so that the feet uncross the way they came, or put XO in the description",
	}
	doubleStep = &diag.Rule{
		Code:     "double-step",
		Severity: diag.Warning,
		Fix:      "change this arrow or the one before so that the feet alternate, or put DS in the description",
	}
	ambiguousFooting = &diag.Rule{
		Code:     "ambiguous-footing",
		Severity: diag.Warning,
		Fix:      "follow the jump with one of its own arrows, or hold the foot that should stay",
	}
	tooManyPanels = &diag.Rule{
		Code:     "too-many-panels",
		Severity: diag.Warning,
		Fix:      "remove a note or end a hold sooner, or put HA in the description",
	}
)

// checkFeet reports what is awkward or impossible in the easiest way to dance a chart.
func checkFeet(doc loader.Document, c *chart.Chart, footing *feet.Footing) {
	checkPatterns(doc, c, footing)
	checkHands(doc, c, footing)
	checkHaste(doc, c, footing)
	checkMines(doc, c)
}

// moves yields each row after a player's first, with that player's row before it.
func moves(footing *feet.Footing) iter.Seq2[*feet.Row, *feet.Row] {
	return func(yield func(before, row *feet.Row) bool) {
		var latest [math.MaxUint8 + 1]*feet.Row
		for i := range footing.Rows {
			row := &footing.Rows[i]
			if before := latest[row.Player]; before != nil && !yield(before, row) {
				return
			}
			latest[row.Player] = row
		}
	}
}

func checkPatterns(doc loader.Document, c *chart.Chart, footing *feet.Footing) {
	// Between slower steps, a player can shift their weight or change feet.
	const timeToShift, timeToTurn = 200 * time.Millisecond, 500 * time.Millisecond
	spins := newFinding(doc, c, spin)
	doubleSteps := newFinding(doc, c, doubleStep)
	guesses := newFinding(doc, c, ambiguousFooting)
	for before, row := range moves(footing) {
		gap := row.Time.Sub(before.Time)
		foot := leadingFoot(row)
		column := row.Stepped[foot].First()
		if row.Patterns.Has(feet.Spin) && gap <= timeToTurn {
			spins.add(noteIn(c, row, column), func() string {
				const problem = "the %v foot's step on %s spins the player round to face away from the screen"
				return fmt.Sprintf(problem, foot, panelName(c, column))
			})
		}
		if row.Patterns.Has(feet.DoubleStep) && gap <= timeToShift && !isCued(c, before, row) {
			doubleSteps.add(noteIn(c, row, column), func() string {
				from := panelName(c, before.Stepped[foot].First())
				to := panelName(c, column)
				const problem = "the %v foot steps twice running, from %s to %s in %s"
				return fmt.Sprintf(problem, foot, from, to, milliseconds(gap))
			})
		}
		// A player gives a panel at the side to that side's foot without a thought.
		if row.Ambiguous && c.Style.Columns[column].X == 0 {
			guesses.add(noteIn(c, row, column), func() string {
				const problem = "either foot could take %s after the jump, but only the %v suits what follows"
				return fmt.Sprintf(problem, panelName(c, column), foot)
			})
		}
	}
	spins.reportTechnique(spinning, footing.Counts[feet.Crossover])
	doubleSteps.reportTechnique(doubleStepping, footing.Counts[feet.DoubleStep])
	guesses.reportTechnique(guessing, footing.Counts[feet.Crossover])
}

// isCued reports whether a hold or a mine shows that one foot is to step twice, which is how authors ask for that.
func isCued(c *chart.Chart, before, row *feet.Row) bool {
	return before.Held|row.Held != 0 || slices.ContainsFunc(c.Notes[before.First:row.End], isMine)
}

// checkHands reports the rows that two feet cannot take, even with brackets.
func checkHands(doc loader.Document, c *chart.Chart, footing *feet.Footing) {
	const mostForTwoFeet = 4
	hands := newFinding(doc, c, tooManyPanels)
	var holdEnds [chart.MaxColumns]timing.Beat
	for i := range footing.Rows {
		row := &footing.Rows[i]
		var needed feet.Columns
		for _, n := range c.Notes[row.First:row.End] {
			if n.Pressed() {
				holdEnds[n.Column] = n.EndBeat
			}
			if n.Pressed() && (c.Style.Sharing == chart.OnePlayer || row.Notes().Has(n.Column)) {
				needed |= 1 << n.Column
			}
		}
		if !row.Patterns.Has(feet.Hand) {
			continue
		}
		for column := range row.Held.All() {
			if holdEnds[column] > row.Beat {
				needed |= 1 << column
			}
		}
		// The footing keeps a foot on a lift, and on a hold that ends here, where a player need not.
		footed := row.Notes() | row.Held
		if footed&^needed == 0 || needed.Count() > mostForTwoFeet {
			hands.add(int(row.First), func() string {
				return "this row has more panels down than two feet can press, even with brackets"
			})
		}
	}
	hands.reportTechnique(usingHands, footing.Counts[feet.Hand])
}

// leadingFoot returns the foot that steps in a row, or the left if both do.
func leadingFoot(row *feet.Row) chart.Foot {
	if row.Stepped[chart.LeftFoot] == 0 {
		return chart.RightFoot
	}
	return chart.LeftFoot
}

// noteIn returns the index of a row's note in a column.
func noteIn(c *chart.Chart, row *feet.Row, column uint8) int {
	inColumn := func(n chart.Note) bool { return n.Column == column }
	return int(row.First) + max(slices.IndexFunc(c.Notes[row.First:row.End], inColumn), 0)
}

var panelNames = [3][3]string{
	{"Up-left", "Up", "Up-right"},
	{"Left", "Centre", "Right"},
	{"Down-left", "Down", "Down-right"},
}

func panelName(c *chart.Chart, column uint8) string {
	panel := c.Style.Columns[column]
	name := panelNames[panel.Y+1][panel.X+1]
	if c.Style.Pads() > 1 {
		return fmt.Sprintf("pad %d's %s", panel.Pad+1, name)
	}
	return name
}

func milliseconds(gap time.Duration) string {
	return fmt.Sprintf("%d ms", gap.Round(time.Millisecond).Milliseconds())
}
