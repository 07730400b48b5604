// Package technique adds plays up by foot and by pattern, and names what cost most if the evidence is enough.
// The method is described in docs/contributing/methods.md.
package technique

import (
	"slices"
	"time"

	"footwork/chart"
	"footwork/feet"
	"footwork/judge"
)

// Log gathers any number of plays, of any charts and under any rules. Its zero value is empty.
type Log struct {
	arrows      []arrow
	besideSteps judge.Stake
}

// arrow is one note that has been stepped on or missed.
type arrow struct {
	stake    judge.Stake
	offset   time.Duration
	patterns feet.Patterns
	foot     chart.Foot
	judgment judge.Judgment
	// timed means that it was hit and that its offset says how well.
	timed     bool
	startsRow bool
}

// Add takes the steps of a play that have been judged so far. The footing is that of the judge's chart, and
// origins is nil. Or the judge's chart is a slice of the footing's, and origins has each note's index there.
func (l *Log) Add(j *judge.Judge, footing *feet.Footing, origins []int) {
	l.besideSteps.Add(j.StakeBesideSteps())
	notes := j.Chart().Notes
	previous := -1
	for i, result := range j.Results() {
		origin := i
		if origins != nil {
			origin = origins[i]
		}
		stake, settled := j.StakeOf(i)
		foot, hasFoot := footing.FootOf(origin)
		if !settled || !hasFoot {
			continue
		}
		l.arrows = append(l.arrows, arrow{
			stake:     stake,
			offset:    result.Offset,
			patterns:  patternsOf(footing, &notes[i], origin),
			foot:      foot,
			judgment:  result.Judgment,
			timed:     result.Judgment.Hit() && !result.Untimed,
			startsRow: previous < 0 || notes[previous].Beat != notes[i].Beat,
		})
		previous = i
	}
}

// patternsOf returns those of a note's row. A hold that begins again at the start of a slice has none.
func patternsOf(footing *feet.Footing, note *chart.Note, origin int) (patterns feet.Patterns) {
	byEnd := func(row feet.Row, end int32) int { return int(row.End - end) }
	first, _ := slices.BinarySearchFunc(footing.Rows, int32(origin+1), byEnd)
	for _, row := range footing.Rows[first:] {
		if row.Beat != note.Beat {
			break
		}
		if row.Notes().Has(note.Column) {
			return row.Patterns
		}
	}
	return patterns
}

// Clone returns a log to which more can be added without changing this one.
func (l *Log) Clone() *Log {
	return &Log{arrows: slices.Clip(l.arrows), besideSteps: l.besideSteps}
}

// rowsOf yields the arrows of each row.
func rowsOf(arrows []arrow) func(yield func([]arrow) bool) {
	return func(yield func([]arrow) bool) {
		first := 0
		for end := 1; end <= len(arrows); end++ {
			if end < len(arrows) && !arrows[end].startsRow {
				continue
			}
			if !yield(arrows[first:end]) {
				return
			}
			first = end
		}
	}
}

// shortestBreak is how many rows must be missed on end before the player is taken to have stopped dancing.
const shortestBreak = 12

// withoutBreaks returns the arrows that were danced, and how many rows were not.
func withoutBreaks(arrows []arrow) (danced []arrow, rowsLeftOut int) {
	danced = make([]arrow, 0, len(arrows))
	missedRows := 0
	missedFrom := 0
	endRun := func() {
		if missedRows >= shortestBreak {
			danced = danced[:missedFrom]
			rowsLeftOut += missedRows
		}
		missedRows = 0
	}
	for row := range rowsOf(arrows) {
		if slices.ContainsFunc(row, func(a arrow) bool { return a.judgment.Hit() }) {
			endRun()
			missedFrom = len(danced) + len(row)
		} else {
			missedRows++
		}
		danced = append(danced, row...)
	}
	endRun()
	return danced, rowsLeftOut
}
