package feet

import "footwork/chart"

// recentSteps packs the foot and column of each of the last three rows, or 0 for one that is not a lone note with no
// hold. If none is 0, they alone decide the patterns of the last.
type recentSteps uint16

const (
	stepBits = 5
	oneStep  = 1<<stepBits - 1
	allSteps = 1<<(3*stepBits) - 1
)

func (r recentSteps) after(row *Row) recentSteps {
	notes := row.Notes()
	step := 1 + 2*recentSteps(notes.First()) + recentSteps(bit(row.Stepped[chart.RightFoot] != 0))
	isLone := recentSteps(bit(notes&(notes-1)|row.Held == 0))
	return (r<<stepBits | step*isLone) & allSteps
}

func (r recentSteps) areLone() bool {
	return r&oneStep != 0 && r>>stepBits&oneStep != 0 && r>>(2*stepBits) != 0
}

// knownPatterns has those of the lone steps that have been met on one pad, each marked as workedOut.
type knownPatterns [allSteps + 1]Patterns

const workedOut Patterns = 1 << PatternCount

// of returns false if they have yet to be worked out.
func (k *knownPatterns) of(r recentSteps) (Patterns, bool) {
	found := k[r&allSteps]
	return found &^ workedOut, found != 0
}

func (k *knownPatterns) keep(r recentSteps, found Patterns) {
	if r.areLone() {
		k[r&allSteps] = found | workedOut
	}
}
