// Package feetview draws how plays went by foot and by pattern, for the results and for practice.
package feetview

import (
	"cmp"
	"fmt"
	"slices"

	"footwork/chart"
	"footwork/feet"
	"footwork/internal/words"
	"footwork/judge/technique"
	"footwork/render"
)

// View is a report in words, so that drawing it allocates nothing.
type View struct {
	sentence string
	blames   bool
	// remark heads the table.
	remark string
	feet   [2]line
	// patterns has those that were danced, from the one that lost most.
	patterns []line
	// notable has those of them that are blamed, or common enough to mean something at a glance.
	notable []line
	all     line

	wrapped render.Wrapped
}

// line is one tally.
type line struct {
	name, steps, missed, timing, earned, cost string
	// details is all but the name and the timing, in one phrase.
	details string
	share   float64
	blamed  bool
}

// New returns nil if there is no report, or no step in it.
func New(report *technique.Report) *View {
	if report == nil || report.All.Steps == 0 {
		return nil
	}
	v := &View{sentence: report.Sentence, blames: report.Weakness != nil, all: lineOf(report, "All steps", &report.All)}
	if report.Failed {
		v.remark = "As if no fail"
	}
	subjectLine := func(subject technique.Subject) line {
		l := lineOf(report, words.Capitalised(subject.Name()), report.Of(subject))
		l.blamed = v.blames && report.Weakness.Subject == subject
		return l
	}
	for foot := range chart.Foot(len(v.feet)) {
		v.feet[foot] = subjectLine(technique.Subject{IsFoot: true, Foot: foot})
	}
	for _, pattern := range costliestFirst(report) {
		const common = 5
		l := subjectLine(technique.Subject{Pattern: pattern})
		v.patterns = append(v.patterns, l)
		if l.blamed || report.Patterns[pattern].Steps >= common {
			v.notable = append(v.notable, l)
		}
	}
	return v
}

// Blames reports whether a foot or a pattern stood out.
func (v *View) Blames() bool { return v.blames }

func costliestFirst(report *technique.Report) (danced []feet.Pattern) {
	for pattern := range feet.PatternCount {
		if report.Patterns[pattern].Steps > 0 {
			danced = append(danced, pattern)
		}
	}
	slices.SortStableFunc(danced, func(a, b feet.Pattern) int {
		return cmp.Compare(report.Patterns[b].Lost, report.Patterns[a].Lost)
	})
	return danced
}

// percent drops the decimals of a cost that misses have taken past 100, so that it fits its column.
func percent(cost float64) string {
	if cost >= 100 {
		return fmt.Sprintf("%.0f%%", cost)
	}
	return fmt.Sprintf("%.2f%%", cost)
}

func lineOf(report *technique.Report, name string, tally *technique.Tally) line {
	const nothing = "−"
	l := line{
		name:   name,
		steps:  words.Grouped(tally.Steps),
		missed: words.Grouped(tally.Missed),
		timing: nothing,
		earned: nothing,
		cost:   percent(report.Cost(tally)),
	}
	if tally.Offsets.Count > 0 {
		l.timing = render.Offset(tally.Offsets.Mean())
	}
	l.details = words.Counted(tally.Steps, "step", "steps")
	if tally.Steps > 0 {
		l.earned = tally.Earned().String() + "%"
		l.share = tally.Earned().Float() / 100
		l.details += " · scored " + l.earned + " · cost " + l.cost
	}
	return l
}
