package mode

import (
	"context"
	"sort"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/feet"
	"footwork/game/task"
	"footwork/render/shoes"
	"footwork/timing"
)

// notesNearby is how many notes on either side of the cursor are footed in the frame of an edit. That is
// as many as the window shows, and far more than one step's foot depends on.
const notesNearby = 256

// editedFooting follows a chart that is being edited. A long one is footed round the cursor at once, and whole in the
// background.
type editedFooting struct {
	// chart is the version that footing is of, from its note first up to end.
	chart        *chart.Chart
	first, end   int
	footing      *feet.Footing
	choreography *shoes.Choreography
	// summary is that of the latest version to have been footed whole.
	summary feet.Summary
	working task.Serial
}

func (f *editedFooting) follow(desk Desk) {
	c := desk.Chart()
	here := passage.IndexAt(c.Notes, desk.Cursor())
	if c != f.chart || here < f.first || here > f.end {
		foot(c, max(here-notesNearby, 0), min(here+notesNearby, len(c.Notes)))(f)
		return // The rest would slow this frame.
	}
	if f.isWhole() || f.working.Busy() {
		return
	}
	f.working.Go(desk.Tasks(), func(context.Context) func() {
		take := foot(c, 0, len(c.Notes))
		return func() {
			if f.chart == c {
				take(f)
			}
		}
	})
}

func (f *editedFooting) isWhole() bool { return f.first == 0 && f.end == len(f.chart.Notes) }

// foot works out some of a chart's notes, and returns what takes the result.
func foot(c *chart.Chart, first, end int) func(*editedFooting) {
	part := *c
	part.Notes = c.Notes[first:end]
	footing := feet.Of(&part, 1)
	choreography := shoes.Choreograph(&part, footing)
	return func(f *editedFooting) {
		f.chart = c
		f.first = first
		f.end = end
		f.footing = footing
		f.choreography = choreography
		if f.isWhole() {
			f.summary = footing.Summary
		}
	}
}

func (f *editedFooting) footOf(note int) (chart.Foot, bool) {
	if note < f.first || note >= f.end {
		return 0, false
	}
	return f.footing.FootOf(note - f.first)
}

func (f *editedFooting) rowsBetween(from, to timing.Beat) []feet.Row {
	if f.footing == nil {
		return nil
	}
	rows := f.footing.Rows
	indexAt := func(beat timing.Beat) int {
		return sort.Search(len(rows), func(i int) bool { return rows[i].Beat >= beat })
	}
	return rows[indexAt(from):indexAt(to)]
}
