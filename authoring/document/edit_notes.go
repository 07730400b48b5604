package document

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/loader/draft"
	"footwork/timing"
)

const (
	// Row is the finest step between notes or segments.
	Row = timing.Beat(1) / draft.RowsPerBeat
	// LastBeat is as far as an edit reaches. Further on, a simfile's single precision cannot tell rows apart.
	LastBeat = 100_000

	// holdGap is how far before a new note a hold that ran through it is made to end.
	holdGap = 0.25
)

var errOutOfReach = fmt.Errorf("a note must be between beat 0 and beat %d", LastBeat)

// Snap returns the beat of the nearest row.
func Snap(beat timing.Beat) timing.Beat {
	return draft.BeatOfRow(math.Round(float64(beat)*draft.RowsPerBeat) + 0) // Adding 0 unsigns a zero.
}

func isEditable(beat timing.Beat) bool { return beat > -Row/2 && beat <= LastBeat }

// ReplaceNotes takes out the arrows that start from one beat up to, but not on, another. Then it puts in others,
// which may lie anywhere and in any order, and need only a beat, a column, a kind and, if long, an end.
//
// New notes are snapped to rows, and win: one replaces a note in its place, cuts short a hold that would run through it,
// and if it is long, replaces what it covers.
func (e *Edit) ReplaceNotes(from, to timing.Beat, notes []chart.Note) error {
	c := *e.Chart()
	added, err := tidyNotes(c.Style, notes)
	if err != nil {
		return err
	}
	if err := checkWritable(&c, added); err != nil {
		return err
	}
	for i := range added {
		if int(added[i].Sound) > len(e.Song().Keysounds) { // It was copied from another song.
			added[i].Sound = 0
		}
	}
	old := c.Notes
	start := passage.IndexAt(old, from)
	end := max(start, passage.IndexAt(old, to))
	var columns [chart.MaxColumns][]chart.Note
	for _, n := range added {
		columns[n.Column] = append(columns[n.Column], n)
		start = min(start, passage.IndexAt(old, n.Beat))
		end = max(end, passage.IndexAt(old, n.EndBeat+Row))
	}
	changed := added
	for _, n := range old[start:end] {
		isTakenOut := n.Beat >= from-passage.Hair && n.Beat < to-passage.Hair
		if !isTakenOut && givesWay(&n, columns[n.Column]) {
			changed = append(changed, n)
		}
	}
	slices.SortStableFunc(changed, chart.CompareNotes)
	retime(&chart.Chart{Notes: changed}, c.Timing)
	e.touchesNotes = true
	c.Notes = splice[chart.Note]{start, end, changed}.applied(old)
	for column, newcomers := range columns {
		if len(newcomers) == 0 {
			continue
		}
		if n := latestIn(c.Notes[:start], column); n != nil {
			givesWay(n, newcomers)
			n.EndTime = c.Timing.TimeAt(n.EndBeat)
		}
	}
	c.Hash = ""
	e.setChart(&c)
	return nil
}

// checkWritable refuses a chart with notes that are read, but that StepMania's formats have no way to write.
func checkWritable(c *chart.Chart, added []chart.Note) error {
	isForeign := func(n chart.Note) bool {
		return n.Decoy || n.Player > 2 || n.Player > 0 && c.Style.Sharing != chart.Routine
	}
	if len(c.NoteAttacks)+len(c.Backing) > 0 || slices.ContainsFunc(added, isForeign) ||
		c.Style.Game == chart.Pump && slices.ContainsFunc(c.Notes, isForeign) {
		return errors.New("this chart has attacks on notes, decoys or co-op notes, which an edit to its notes would lose")
	}
	return nil
}

// latestIn returns the last note that is drawn in a column, or nil.
func latestIn(notes []chart.Note, column int) *chart.Note {
	for i := range slices.Backward(notes) {
		if n := &notes[i]; int(n.Column) == column && n.Kind != chart.Keysound {
			return n
		}
	}
	return nil
}

// givesWay makes room in a note for the new ones of its column, and reports whether anything is left of it.
func givesWay(n *chart.Note, newcomers []chart.Note) (remains bool) {
	next := sort.Search(len(newcomers), func(i int) bool { return newcomers[i].EndBeat >= n.Beat })
	switch {
	case next == len(newcomers) || newcomers[next].Beat > n.EndBeat:
	case newcomers[next].Beat <= n.Beat:
		return false
	default:
		endBefore(n, newcomers[next].Beat)
	}
	return true
}

func endBefore(n *chart.Note, beat timing.Beat) {
	n.EndBeat = Snap(beat - holdGap)
	if n.EndBeat <= n.Beat {
		n.EndBeat = n.Beat
		n.Kind = chart.Tap
	}
}

// tidyNotes returns notes in order and on rows, with none in the way of another. Of two in one place, the later wins.
func tidyNotes(style *chart.Style, notes []chart.Note) ([]chart.Note, error) {
	notes = slices.Clone(notes)
	for i := range notes {
		if err := tidyNote(style, &notes[i]); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(notes, chart.CompareNotes)
	kept := notes[:0]
	var latest [chart.MaxColumns]*chart.Note
	for i, n := range notes {
		if i+1 < len(notes) && chart.CompareNotes(n, notes[i+1]) == 0 {
			continue
		}
		if before := latest[n.Column]; before != nil && before.EndBeat >= n.Beat {
			endBefore(before, n.Beat)
		}
		kept = append(kept, n)
		latest[n.Column] = &kept[len(kept)-1]
	}
	return kept, nil
}

func tidyNote(style *chart.Style, n *chart.Note) error {
	if !n.Kind.Long() {
		n.EndBeat = n.Beat
	}
	switch {
	case int(n.Column) >= len(style.Columns):
		return fmt.Errorf("a %s chart has no column %d", style.Name, int(n.Column)+1)
	case n.Kind > chart.Keysound:
		return errors.New("there is no such kind of note")
	case !isEditable(n.Beat) || !isEditable(max(n.Beat, n.EndBeat)):
		return errOutOfReach
	}
	n.Beat = Snap(n.Beat)
	n.EndBeat = max(n.Beat, Snap(n.EndBeat))
	if n.Kind.Long() && n.EndBeat == n.Beat {
		n.Kind = chart.Tap
	}
	if style.Sharing == chart.Routine {
		n.Player = max(n.Player, 1)
	}
	return nil
}
