package editor

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"footwork/authoring"
	"footwork/authoring/document"
	"footwork/chart"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/loader/text"
	"footwork/render/icon"
)

const (
	saveLabel = "Save"
	saveHelp  = "Changes only what you have edited, and keeps a backup."
)

// keeper stores unsaved work as it changes, so that it outlives the game.
type keeper struct {
	store   document.Store
	keeping task.Serial
	// song is the unsaved version that was last kept, or nil.
	song *chart.Song

	// closed means that the work has been set aside or given up, so that nothing more may be kept.
	closed bool
}

func (s *Screen) keepWork() {
	k := &s.keeper
	var unsaved *chart.Song
	if s.document.Unsaved() {
		unsaved = s.document.Song()
	}
	if unsaved == k.song || k.keeping.Busy() || k.closed {
		return
	}
	k.song = unsaved
	snapshot := s.document.Snapshot()
	k.keeping.Go(s.place.Tasks, func(context.Context) func() {
		if err := k.store.Keep(snapshot); err != nil {
			return func() { s.place.Notices.Complain(fmt.Errorf("unsaved edits would not survive a crash: %w", err)) }
		}
		return nil
	})
}

func (s *Screen) fileName() string { return text.Printable(filepath.Base(s.document.Source().Path)) }

func (s *Screen) save() {
	if !s.document.Unsaved() {
		s.say("There are no edits to save.")
		return
	}
	s.apply(func() error {
		replacesOwnOffset := s.document.MovesEveryChart()
		saved, err := s.document.Save(s.keeper.store)
		if err != nil {
			return err
		}
		s.place.Notices.Inform(strings.Join(append([]string{"Saved " + s.namesOf(saved) + "."}, saved.Remarks...), " "))
		if replacesOwnOffset {
			s.settleOwnOffset()
		}
		s.lintDue = true
		return nil
	})
}

// saveAnd goes on only if the save has worked.
func (s *Screen) saveAnd(next func()) {
	s.save()
	if !s.document.Unsaved() {
		next()
	}
}

func (s *Screen) discard() {
	s.do(s.document.Discard)
	s.stale = true // The pictures and sounds may have changed too.
}

func (s *Screen) askAboutConflict() {
	const situation = "Another program has saved %s, and your edits here are not saved. Neither is lost by your choice."
	s.ask("Changed elsewhere", fmt.Sprintf(situation, s.fileName()),
		ui.Item{Icon: icon.Clock, Label: "Decide later"},
		ui.Item{
			Icon: icon.Pencil, Label: "Keep mine", Value: "theirs is backed up",
			Choose: func() { s.do(s.document.KeepMine) },
		},
		ui.Item{
			Icon: icon.Restart, Label: "Load theirs", Value: "Undo brings mine back",
			Choose: func() { s.apply(s.takeTheirs) },
		},
	)
}

func (s *Screen) takeTheirs() error {
	mine, err := s.document.TakeTheirs(s.keeper.store)
	if mine != "" {
		s.place.Notices.Print("Your version is kept as " + text.Printable(mine))
	}
	return err
}

// offerKeptWork asks about edits of this song that an earlier run never saved.
func (s *Screen) offerKeptWork() {
	if names := authoring.EditsSetAside(s.document.Source()); len(names) > 0 {
		s.place.Notices.Inform("Timing edits that were never saved are in " + strings.Join(names, " and ") + ".")
	}
	all := s.keeper.store.For(s.document.Source().Path)
	if len(all) == 0 {
		return
	}
	kept := all[0]
	resume := func() error {
		recovered, err := kept.Open()
		if err != nil {
			return err
		}
		s.document = recovered
		s.takeChart()
		if recovered.State() == document.Conflict {
			s.askAboutConflict()
		}
		return nil
	}
	s.ask("Unsaved work", "Your edits of "+s.fileName()+" from "+ui.DateName(kept.Time)+" were never saved.",
		ui.Item{Icon: icon.Pencil, Label: "Carry on with them", Choose: func() { s.apply(resume) }},
		ui.Item{Icon: icon.Cross, Label: "Throw them away", Choose: func() { s.apply(kept.Drop) }},
	)
}

// AskBeforeQuitting implements [ui.Keeper].
func (s *Screen) AskBeforeQuitting() bool {
	if !s.document.Unsaved() || s.keeper.closed {
		return false
	}
	s.place.Uncover()
	s.finish()
	return true
}

// SetWorkAside implements [ui.Keeper].
func (s *Screen) SetWorkAside() error {
	k := &s.keeper
	if k.closed || !s.document.Unsaved() && k.song == nil {
		return nil
	}
	k.closed = true
	if err := k.store.Keep(s.document.Snapshot()); err != nil {
		return fmt.Errorf("the unsaved edits are lost: %w", err)
	}
	if s.document.Unsaved() {
		s.place.Notices.Print("The edits of " + s.fileName() + " were not saved. They will be offered at the next start.")
	}
	return nil
}

// finish asks first if there are edits to lose.
func (s *Screen) finish() {
	if !s.document.Unsaved() {
		s.leave()
		return
	}
	s.ask("Save your edits?", "The edits of "+s.fileName()+" are not saved yet.",
		ui.Item{Icon: icon.Save, Label: "Save and finish", Choose: func() { s.saveAnd(s.leave) }},
		ui.Item{Icon: icon.Cross, Label: "Finish without saving", Choose: s.leave},
		ui.Item{Icon: icon.Pencil, Label: "Keep editing"},
	)
}

// leave gives up this visit's unsaved work. That of an earlier run, if it was not taken up, stays on offer.
func (s *Screen) leave() {
	k := &s.keeper
	if !k.closed && (k.song != nil || k.keeping.Busy()) {
		s.apply(func() error { return k.store.Forget(s.document) })
	}
	k.closed = true
	s.exits.Finished()
}

// historyItems end a menu that edits: Undo, Redo, and what can be done in the document's state.
func (s *Screen) historyItems() []ui.Item {
	items := []ui.Item{
		{Icon: icon.Undo, Label: "Undo", Value: s.undoName(), Help: "Take back the last edit.", Choose: s.undo},
		{Icon: icon.Redo, Label: "Redo", Value: s.redoName(), Help: "Make the edit that was undone again.", Choose: s.redo},
	}
	discard := ui.Item{Icon: icon.Cross, Label: "Discard the edits", Help: "Load the file as it is.", Choose: s.discard}
	problem := s.document.Problem()
	switch s.document.State() {
	case document.Changed:
		return append(items, ui.Item{Icon: icon.Save, Label: saveLabel, Help: saveHelp, Choose: s.save}, discard)
	case document.Conflict:
		choice := ui.Item{Icon: icon.Warning, Label: "Changed elsewhere", Help: problem, Choose: s.askAboutConflict}
		return append(items, choice, discard)
	case document.Broken:
		return append(items, ui.Item{Icon: icon.Warning, Label: "Save not loaded", Help: problem})
	default:
		return append(items, ui.Item{Icon: icon.Tick, Label: "Saved", Help: "The file has all that you see here."})
	}
}

// namesOf lists the files that a save wrote, since a floor chart has its own.
func (s *Screen) namesOf(saved document.Saved) string {
	var names []string
	for _, file := range saved.Files {
		names = append(names, text.Printable(filepath.Base(file.Path)))
	}
	return cmp.Or(strings.Join(names, " and "), s.fileName())
}
