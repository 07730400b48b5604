package document

import (
	"errors"

	"footwork/timing"
)

// Step is one entry of the history.
type Step struct {
	Name string
	// Beat is where the step's first change of notes or segments is, if OnBeat.
	Beat   timing.Beat
	OnBeat bool
}

// entry is a step, and the way across it from the side that the document is on.
type entry struct {
	Step
	patch *patch
	// here and there are the charts that are current on this side of the step, and on the other.
	here, there chartID
}

type history struct {
	undo, redo []entry
	// latest is the step that may still be extended, or nil.
	latest *openStep
}

type openStep struct {
	name string
	// before, current and depth are the song, its current chart and the length of the history as the step began.
	before  *version
	current chartID
	depth   int

	keepsNotes bool // It means that the step is known to change no arrow, but for its time.
}

// Do makes a change as one step, with a name for Undo's label, such as "Paste". If it fails, nothing changes.
// The error is [ErrNeedsSSC] where the song's format cannot hold the change.
func (d *Document) Do(name string, change func(*Edit) error) error {
	step := d.begin(name)
	step.keepsNotes = true // until an edit touches them
	return d.run(step, change)
}

func (d *Document) begin(name string) *openStep {
	return &openStep{name: name, before: d.now, current: d.current, depth: len(d.history.undo)}
}

// Extend is Do for a key that is held: it adds to the latest step, if that has the same name.
func (d *Document) Extend(name string, change func(*Edit) error) error {
	if step := d.history.latest; step != nil && step.name == name {
		return d.run(step, change)
	}
	return d.Do(name, change)
}

func (d *Document) run(step *openStep, change func(*Edit) error) error {
	if d.State() == Broken {
		return errors.New("the file must be mended before it can be edited: " + d.fault)
	}
	if err := d.now.origin.locked; err != nil {
		return err
	}
	start := d.now
	e := Edit{v: start.draft(), current: d.current}
	err := change(&e)
	if err == nil && e.v.equals(start) {
		e.v = start
	} else if err == nil {
		err = e.v.fitsItsFormat(start)
	}
	if err != nil {
		if step != d.history.latest {
			d.history.latest = nil // What follows belongs to this step, not to an earlier one of its name.
		}
		return err
	}
	step.keepsNotes = step.keepsNotes && !e.touchesNotes
	d.record(step, e.v, e.current)
	d.catchUp() // An edit that leaves nothing unsaved ends a conflict.
	return nil
}

// record makes a version the outcome of a step.
func (d *Document) record(step *openStep, outcome *version, current chartID) {
	h := &d.history
	h.latest = step
	h.undo = h.undo[:step.depth]
	if outcome != step.before && !outcome.equals(step.before) {
		back := entry{Step: Step{Name: step.name}, here: current, there: step.current}
		var opposite *patch
		if step.keepsNotes {
			opposite = &patch{}
		}
		back.patch = patchBetween(outcome, step.before, opposite)
		back.Beat, back.OnBeat = back.patch.firstChange(outcome, step.before, current)
		h.undo = append(h.undo, back)
		h.redo = nil
	}
	d.show(outcome, current)
}

// Undo takes back the latest step, saved or not, and makes its chart current. It reports whether there was one.
func (d *Document) Undo() (Step, bool) { return d.travel(&d.history.undo, &d.history.redo) }

// Redo makes the step that was last undone again, and reports whether there was one.
func (d *Document) Redo() (Step, bool) { return d.travel(&d.history.redo, &d.history.undo) }

// UndoName returns the name of the step that Undo would take back, or "".
func (d *Document) UndoName() string { return lastName(d.history.undo) }

// RedoName returns the name of the step that Redo would make, or "".
func (d *Document) RedoName() string { return lastName(d.history.redo) }

func lastName(entries []entry) string {
	if len(entries) == 0 {
		return ""
	}
	return entries[len(entries)-1].Name
}

func (d *Document) travel(from, to *[]entry) (Step, bool) {
	if len(*from) == 0 {
		return Step{}, false
	}
	crossed := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	arrival := crossed.patch.applied(d.now)
	if d.saved != nil && d.saved.origin.formerly == arrival.origin {
		arrival.origin = d.saved.origin // Games prefer the .ssc, now that there is one.
	}
	back := patchBetween(arrival, d.now, crossed.patch)
	*to = append(*to, entry{Step: crossed.Step, patch: back, here: crossed.there, there: crossed.here})
	d.history.latest = nil
	d.show(arrival, crossed.there)
	d.catchUp()
	return crossed.Step, true
}

// firstChange returns the first beat on which the patch changes a chart's notes or segments.
func (p *patch) firstChange(from, to *version, id chartID) (beat timing.Beat, found bool) {
	before := from.chart(id)
	after := to.chart(id)
	if before == nil || after == nil {
		return 0, false
	}
	beat = never
	if change := p.charts[id]; change != nil {
		for _, n := range change.notes.firsts(before.Notes) {
			beat = min(beat, n.Beat)
		}
		for _, n := range change.floor.firsts(before.Floor) {
			beat = min(beat, n.Beat)
		}
	}
	for _, list := range lists {
		beat = min(beat, list.firstChange(before.Timing.Data(), after.Timing.Data()))
	}
	if beat == never {
		return 0, false
	}
	return beat, true
}

// firsts returns the first item that s takes out of a list and the first that it puts in, where there are any.
func (s splice[T]) firsts(list []T) (items []T) {
	if s.start < s.end {
		items = append(items, list[s.start])
	}
	return append(items, s.with[:min(1, len(s.with))]...)
}
