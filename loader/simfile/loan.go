package simfile

import (
	"slices"

	"footwork/chart"
)

// notesInALoan is about how many notes are lent at a time: few enough to stay in the processor's cache.
const notesInALoan = 1024

// Loan is for a caller that needs each chart's notes only once. With the zero Loan, the charts keep them.
type Loan struct {
	// To is shown each chart with its notes, which last only until it returns. Slots are not yet settled then.
	To func(*chart.Chart)
	// InParts lets it be shown a long chart several times, with the next notes each time, as [chart.Census] takes them.
	// That chart may yet be left out.
	InParts bool
}

// lendsParts is false for a routine, whose second player's notes go among the first's.
func (p *placer) lendsParts() bool { return p.loan.InParts && p.chart.Style.Sharing != chart.Routine }

// lendPart lends the notes so far, at the end of a measure, if there are enough and no later cell can change them.
func (p *placer) lendPart(g grid) {
	isOpen := func(h head) bool { return h.open }
	if len(p.notes) < notesInALoan || g.step == 0 || !p.lendsParts() || slices.ContainsFunc(p.heads[:], isOpen) {
		return
	}
	p.chart.Notes = p.finish()
	p.outline.include(p.chart.Notes, p.lastTail)
	p.chart.TimeNotes()
	p.loan.To(p.chart)
	p.notes = p.notes[:0]
	p.untidy = false
}
