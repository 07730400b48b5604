package document

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/loader/edit"
	"footwork/loader/write"
	"footwork/timing"
)

// ReplaceFloor is [Edit.ReplaceNotes] for a floor chart. New notes and their points are snapped to 192nds of their
// measures. They may overlap others, but one that is there already is not added again.
func (e *Edit) ReplaceFloor(from, to timing.Beat, notes []chart.FloorNote) error {
	c := *e.Chart()
	if c.Style.Game != chart.Floor {
		return fmt.Errorf("a %s chart cannot hold floor notes", c.Style.Name)
	}
	isTakenOut := func(n chart.FloorNote) bool { return n.Beat >= from-passage.Hair && n.Beat < to-passage.Hair }
	c.Floor = slices.DeleteFunc(slices.Clone(c.Floor), isTakenOut)
	for _, n := range notes {
		if err := tidyFloorNote(c.Measures, &n); err != nil {
			return err
		}
		c.Floor = append(c.Floor, n)
	}
	slices.SortStableFunc(c.Floor, inFloorOrder)
	c.Floor = withoutRepeats(c.Floor)
	if err := write.CheckFloorNotes(&c); err != nil {
		return err
	}
	retime(&c, c.Timing)
	e.setChart(&c)
	return nil
}

// inFloorOrder is the order in which a file's notes load.
func inFloorOrder(a, b chart.FloorNote) int {
	if a.Beat != b.Beat {
		return cmp.Compare(a.Beat, b.Beat)
	}
	return cmp.Or(
		cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Foot, b.Foot),
		cmp.Compare(a.Span.Lane, b.Span.Lane), cmp.Compare(a.Span.Width, b.Span.Width),
	)
}

func withoutRepeats(sorted []chart.FloorNote) []chart.FloorNote {
	kept := sorted[:0]
	rowStart := 0
	for _, n := range sorted {
		if len(kept) > 0 && kept[rowStart].Beat != n.Beat {
			rowStart = len(kept)
		}
		if !slices.ContainsFunc(kept[rowStart:], func(other chart.FloorNote) bool { return edit.SameFloorNote(&other, &n) }) {
			kept = append(kept, n)
		}
	}
	return kept
}

func snapToFloor(measures chart.Measures, beat timing.Beat) timing.Beat {
	measure := max(0, measures.At(beat))
	row := int(math.Round(float64((beat - measures.Start(measure)) / measures.Length(measure) * write.RowsPerMeasure)))
	row = max(row, 0)
	return measures.Part(measure+row/write.RowsPerMeasure, row%write.RowsPerMeasure, write.RowsPerMeasure)
}

func tidyFloorNote(measures chart.Measures, n *chart.FloorNote) error {
	if !isEditable(n.Beat) {
		return errOutOfReach
	}
	n.Beat = snapToFloor(measures, n.Beat)
	switch {
	case n.Kind > chart.FloorDown || n.Foot > chart.RightFoot:
		return errors.New("there is no such kind of note")
	case n.Kind.IsMotion():
		*n = chart.FloorNote{Beat: n.Beat, Kind: n.Kind}
		return nil
	case n.Kind == chart.FloorStep:
		n.Points = nil
	case len(n.Points) == 0:
		return errors.New("a slide needs an end")
	}
	n.Points = slices.Clone(n.Points)
	spans := []chart.Span{n.Span}
	previous := n.Beat
	for i := range n.Points {
		p := &n.Points[i]
		if !isEditable(p.Beat) {
			return errOutOfReach
		}
		p.Beat = snapToFloor(measures, p.Beat)
		if p.Beat < previous || p.Beat == n.Beat && i == len(n.Points)-1 {
			return errors.New("a slide must end after it starts, with its points in order")
		}
		previous = p.Beat
		if !p.Shuffle {
			p.From = p.Span
		}
		spans = append(spans, p.From, p.Span)
	}
	isOff := func(s chart.Span) bool { return s.Width == 0 || int(s.Lane)+int(s.Width) > chart.FloorLanes }
	if slices.ContainsFunc(spans, isOff) {
		return fmt.Errorf("a note must lie within the floor's %d lanes", chart.FloorLanes)
	}
	return nil
}
