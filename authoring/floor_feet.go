package authoring

import (
	"fmt"
	"math"

	"footwork/chart"
	"footwork/judge/floor"
	"footwork/loader"
	"footwork/loader/diag"
	"footwork/timing"
)

var (
	footInTwoPlaces = &diag.Rule{
		Code:     "foot-in-two-places",
		Severity: diag.Warning,
		Fix:      "give one of the notes to the other foot, or end the slide sooner",
	}
	upWithDown = &diag.Rule{
		Code:     "up-with-down",
		Severity: diag.Warning,
		Fix:      "remove one of the two, or move it to another beat",
	}
)

// checkFloorFeet reports a foot that is asked for while it is busy somewhere else.
func checkFloorFeet(doc loader.Document, c *chart.Chart) {
	conflicts := newFinding(doc, c, footInTwoPlaces)
	// Each foot has its latest note, and the one that keeps it longest.
	var latest, longest [2]*chart.FloorNote
	for i := range c.Floor {
		n := &c.Floor[i]
		if n.Kind.IsMotion() {
			continue
		}
		for _, other := range [...]*chart.FloorNote{latest[n.Foot], longest[n.Foot]} {
			if beat, parted := whereApart(other, n); parted {
				conflicts.add(i, func() string { return describeConflict(other, n, beat) })
			}
		}
		latest[n.Foot] = n
		if longest[n.Foot] == nil || endBeat(n) > endBeat(longest[n.Foot]) {
			longest[n.Foot] = n
		}
	}
	conflicts.reportFault()
}

func endBeat(n *chart.FloorNote) timing.Beat {
	beat, _ := n.End()
	return beat
}

// whereApart returns the first beat, of a note's start and its points, on which one foot cannot touch both it and
// an earlier note, which may be nil. A slide frees its foot on the beat that it ends.
func whereApart(earlier, n *chart.FloorNote) (beat timing.Beat, parted bool) {
	if earlier == nil || earlier.Beat != n.Beat && endBeat(earlier) <= n.Beat {
		return 0, false
	}
	apartOn := func(beat timing.Beat) bool {
		left, right := floor.SpanAt(n, beat)
		earlierLeft, earlierRight := floor.SpanAt(earlier, beat)
		return left > earlierRight || earlierLeft > right
	}
	if apartOn(n.Beat) {
		return n.Beat, true
	}
	for _, point := range n.Points {
		shared := min(point.Beat, endBeat(earlier))
		if apartOn(shared) {
			return shared, true
		}
	}
	return 0, false
}

func describeConflict(earlier, n *chart.FloorNote, beat timing.Beat) string {
	if beat > n.Beat {
		return fmt.Sprintf("the %v foot has two slides, which are apart by beat %s", n.Foot, diag.Decimal(beat))
	}
	const problem = "the %v foot has this %v on %s while its %v is on %s"
	return fmt.Sprintf(problem, n.Foot, n.Kind, lanesAt(n, beat), otherKind(earlier, n), lanesAt(earlier, beat))
}

func otherKind(earlier, n *chart.FloorNote) string {
	if earlier.Kind == n.Kind {
		return "other " + earlier.Kind.String()
	}
	return earlier.Kind.String()
}

func lanesAt(n *chart.FloorNote, beat timing.Beat) string {
	left, right := floor.SpanAt(n, beat)
	first, last := math.Round(left), math.Round(right)-1
	if first >= last {
		return fmt.Sprintf("lane %.0f", first)
	}
	return fmt.Sprintf("lanes %.0f-%.0f", first, last)
}

// checkMotions reports a jump and a crouch on one beat.
func checkMotions(doc loader.Document, c *chart.Chart) {
	clashes := newFinding(doc, c, upWithDown)
	var latest *chart.FloorNote
	for i := range c.Floor {
		n := &c.Floor[i]
		if !n.Kind.IsMotion() {
			continue
		}
		if latest != nil && latest.Beat == n.Beat && latest.Kind != n.Kind {
			clashes.add(i, func() string { return "Up and Down come together, and nobody can jump while crouching" })
		}
		latest = n
	}
	clashes.reportFault()
}
