package authoring

import (
	"fmt"
	"math"
	"time"

	"footwork/chart"
	"footwork/feet"
	"footwork/loader"
	"footwork/loader/diag"
)

var tooClose = &diag.Rule{
	Code:     "too-close",
	Severity: diag.Warning,
	Fix:      "remove one of the two steps, or move them further apart",
}

const (
	// quickestStep is less than a foot needs to press twice. It is a 32nd note at 166 BPM.
	quickestStep = 45 * time.Millisecond
	// quickestJump is less than both feet need to land again somewhere else. It is just under a 16th note at 200 BPM.
	quickestJump = 74 * time.Millisecond
)

// checkHaste reports steps that follow too closely for any footing.
func checkHaste(doc loader.Document, c *chart.Chart, footing *feet.Footing) {
	hasty := newFinding(doc, c, tooClose)
	// lastOn has the row that last stepped on each panel.
	var lastOn [chart.MaxColumns]*feet.Row
	for before, row := range moves(footing) {
		for column := range before.Notes().All() {
			lastOn[column] = before
		}
		gap := row.Time.Sub(before.Time)
		if gap >= quickestJump || isCrammed(c, before.Beat, row.Beat, gap) {
			continue
		}
		landings := freshPresses(c, row)
		for column := range landings.All() {
			last := lastOn[column]
			if last != nil && row.Time.Sub(last.Time) < quickestStep {
				hasty.add(noteIn(c, row, column), func() string {
					const problem = "%s comes again after %s, too soon for either foot"
					return fmt.Sprintf(problem, panelName(c, column), milliseconds(row.Time.Sub(last.Time)))
				})
			}
		}
		if landings == row.Notes() {
			checkTravel(hasty, before, row)
		}
	}
	hasty.reportFault()
}

// checkTravel looks for feet that must land again before they could have moved.
func checkTravel(hasty *finding, before, row *feet.Row) {
	c := hasty.chart
	gap := row.Time.Sub(before.Time)
	if before.Patterns.Has(feet.Jump) && row.Patterns.Has(feet.Jump) {
		hasty.add(int(row.First), func() string {
			return fmt.Sprintf("this jump comes %s after another, too soon to land again", milliseconds(gap))
		})
	}
	for foot, stepped := range row.Stepped {
		from := before.Stepped[foot]
		if gap < quickestStep && stepped != 0 && from != 0 && !areNeighbours(c, from.First(), stepped.First()) {
			hasty.add(noteIn(c, row, stepped.First()), func() string {
				start, end := panelName(c, from.First()), panelName(c, stepped.First())
				const problem = "the %v foot has only %s to go from %s to %s"
				return fmt.Sprintf(problem, chart.Foot(foot), milliseconds(gap), start, end)
			})
		}
	}
}

// freshPresses leaves out of a row its lifts, and in pump its holds, which a foot that is down already takes.
func freshPresses(c *chart.Chart, row *feet.Row) (columns feet.Columns) {
	for _, n := range c.Notes[row.First:row.End] {
		if n.Pressed() && (c.Style.Game != chart.Pump || !n.Kind.Long()) {
			columns |= 1 << n.Column
		}
	}
	return columns & row.Notes()
}

// areNeighbours reports whether a foot can rock from one panel to the other, heel and toe, without moving.
func areNeighbours(c *chart.Chart, a, b uint8) bool {
	const footLength = 1.5
	from := feet.PointOf(c.Style.Columns[a])
	to := feet.PointOf(c.Style.Columns[b])
	return math.Hypot(to.X-from.X, to.Y-from.Y) < footLength
}
