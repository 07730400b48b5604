package editor

import (
	"errors"

	"footwork/authoring/document"
	"footwork/chart"
	"footwork/chart/passage"
	"footwork/game/mode"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/render/icon"
	"footwork/timing"
)

// edit makes a change as one step that can be undone, and reports whether it could.
func (s *Screen) edit(name string, change func(*document.Edit) error) bool {
	return s.apply(func() error { return s.document.Do(name, change) })
}

// apply shows the result of anything that is done to the document, or why it cannot be. It reports whether it was.
func (s *Screen) apply(do func() error) bool {
	wasInConflict := s.document.State() == document.Conflict
	err := do()
	// The end of a conflict brings the other program's pictures and sounds too.
	s.stale = s.stale || wasInConflict && !s.document.Unsaved()
	s.showDocument()
	switch {
	case errors.Is(err, document.ErrNeedsSSC):
		s.offerSSC(do)
	case errors.Is(err, document.ErrChanged):
		s.askAboutConflict()
	case err != nil:
		s.place.Notices.Complain(err)
	}
	return err == nil
}

// do is apply for what cannot fail.
func (s *Screen) do(change func()) {
	s.apply(func() error {
		change()
		return nil
	})
}

func (s *Screen) offerSSC(do func() error) {
	const why = "This song's format cannot hold that. Games use an .ssc where there is one, and the old file stays as it is."
	convert := func() {
		if s.apply(s.document.UseSSC) {
			s.apply(do)
		}
	}
	s.ask("Use an .ssc?", why,
		ui.Item{Icon: icon.Save, Label: "Write an .ssc beside it", Choose: convert},
		ui.Item{Icon: icon.Cross, Label: "Leave it"},
	)
}

// write changes the chart's notes.
func (s *Screen) write(name string, change passage.Change) bool {
	return s.edit(name, replacing(change))
}

func replacing(change passage.Change) func(*document.Edit) error {
	return func(e *document.Edit) error { return change.Apply(e) }
}

func (s *Screen) undo() { s.stepHistory(s.document.Undo, "Undone: ", "There is nothing to undo.") }

func (s *Screen) redo() { s.stepHistory(s.document.Redo, "Redone: ", "There is nothing to redo.") }

func (s *Screen) undoName() string { return s.document.UndoName() }

func (s *Screen) redoName() string { return s.document.RedoName() }

// stepHistory goes to the place of a step that is out of sight, so that nothing changes unseen.
func (s *Screen) stepHistory(move func() (document.Step, bool), done, otherwise string) {
	const inSight = 400
	s.do(func() {
		step, moved := move()
		if !moved {
			s.say(otherwise)
			return
		}
		s.say(done + step.Name)
		ahead := float64(step.Beat-s.looper.Cursor) * s.view.perBeat
		if step.OnBeat && s.editing() && !s.looper.Listening() && (ahead < -inSight/5 || ahead > inSight) {
			s.moveTo(step.Beat)
		}
	})
}

// desk is the screen as its pen sees it.
type desk struct{ screen *Screen }

func (d desk) Chart() *chart.Chart          { return d.screen.shownChart() }
func (d desk) Cursor() timing.Beat          { return d.screen.cursor() }
func (d desk) Playing() bool                { return d.screen.looper.Listening() && !d.screen.recording() }
func (d desk) Snap() passage.Snap           { return d.screen.snap }
func (d desk) Selected() passage.Selection  { return d.screen.selected() }
func (d desk) Modifiers() control.Modifiers { return d.screen.modifiers() }
func (d desk) Say(text string)              { d.screen.say(text) }
func (d desk) Tasks() *task.Scope           { return d.screen.place.Tasks }

func (d desk) Write(name string, change passage.Change) bool { return d.screen.write(name, change) }

func (d desk) Reshape(name string, how mode.Reshaping) { d.screen.reshape(name, how) }

func (d desk) Extend(name string, change passage.Change) bool {
	return d.screen.apply(func() error { return d.screen.document.Extend(name, replacing(change)) })
}
