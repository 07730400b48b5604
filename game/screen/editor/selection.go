package editor

import (
	"footwork/authoring/document"
	"footwork/chart"
	"footwork/chart/passage"
	"footwork/game/mode"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/render/canvas"
	"footwork/timing"
)

// selection is what is selected, and how it is being made.
type selection struct {
	passage.Selection
	// anchor is the end that stays as it is extended.
	anchor timing.Beat
	// open means that its start has been set, and that its end follows the cursor.
	open bool
}

// selected returns the selection, or else the row at the cursor.
func (s *Screen) selected() passage.Selection {
	if s.selection.Empty() {
		return passage.Between(s.cursor(), s.cursor())
	}
	return s.selection.Selection
}

func (s *Screen) choose(chosen passage.Selection) {
	s.selection = selection{Selection: chosen, anchor: chosen.From}
}

func (s *Screen) extendBySnap(direction int) { s.extend(s.moveBySnap, direction) }

func (s *Screen) extendByMeasure(direction int) { s.extend(s.moveByMeasure, direction) }

// extend goes on with the selection if the cursor is at an end of it, and otherwise starts another.
func (s *Screen) extend(move func(direction int), direction int) {
	anchor := s.cursor()
	switch {
	case s.selection.Empty():
	case anchor == s.selection.To:
		anchor = s.selection.From
	case anchor == s.selection.From:
		anchor = s.selection.To
	}
	move(direction)
	s.choose(passage.Between(anchor, s.cursor()))
}

func (s *Screen) selectRegion() {
	if s.selection.open {
		s.selection.open = false
		return
	}
	s.choose(passage.Between(s.cursor(), s.cursor()))
	s.selection.open = true
}

func (s *Screen) followOpenSelection() {
	if s.selection.open {
		s.selection.Selection = passage.Between(s.selection.anchor, s.cursor())
	}
}

func (s *Screen) selectAll() { s.choose(passage.Between(0, s.snap.Step(s.lastBeat(), 1))) }

// acceptSelecting lets a drag down the margin select rows, and one with Shift over the lanes select a box.
func (s *Screen) acceptSelecting(dc *ui.Context, margin canvas.Rect, board *mode.Board) {
	var start canvas.Point
	beatAt := func(at canvas.Point) timing.Beat { return s.snap.Nearest(board.BeatAt(at.Y)) }
	drag := func(at canvas.Point) {
		s.choose(passage.Between(beatAt(start), beatAt(at)))
		if board.Area.Has(start) {
			s.selection.Lanes = passage.LanesBetween(s.pen.LaneAt(board, start.X), s.pen.LaneAt(board, at.X))
		}
	}
	click := func(at canvas.Point) {
		start = at
		s.selection = selection{}
		if board.Area.Has(at) {
			drag(at)
		}
	}
	drop := func() {
		if s.selection.Empty() {
			s.moveTo(beatAt(start))
		}
	}
	dc.AddHotspot(ui.Hotspot{Area: margin, Click: click, Drag: drag, Drop: drop})
	if s.modifiers()&control.Shift != 0 {
		dc.AddHotspot(ui.Hotspot{Area: board.Area, Click: click, Drag: drag})
	}
}

// reshape makes an edit of what is selected, and reports whether it did.
func (s *Screen) reshape(name string, change mode.Reshaping) bool {
	s.selection.open = false
	return s.hasSelectedNotes() && s.write(name, change(s.document.Chart(), s.selected()))
}

func (s *Screen) hasSelectedNotes() bool {
	found := passage.Count(s.document.Chart(), s.selected()) > 0
	if !found {
		s.say("No notes are selected.")
	}
	return found
}

func (s *Screen) copy() {
	if s.hasSelectedNotes() {
		s.selection.open = false
		s.clip = passage.Copy(s.document.Chart(), s.selected())
		s.say("Copied " + words.Counted(passage.Count(s.document.Chart(), s.selected()), "note", "notes") + ".")
	}
}

func (s *Screen) cut() {
	clip := passage.Copy(s.document.Chart(), s.selected())
	if s.reshape("Cut", passage.Delete) {
		s.clip = clip
		s.selection = selection{}
	}
}

func (s *Screen) paste() {
	if !s.clip.Fits(s.document.Chart()) {
		s.say("Nothing has been copied that fits this chart.")
		return
	}
	change, filled := s.clip.Paste(s.document.Chart(), s.cursor())
	if s.write("Paste", change) {
		s.choose(filled)
	}
}

func (s *Screen) quantise() {
	quantise := func(c *chart.Chart, of passage.Selection) passage.Change { return passage.Quantise(c, of, s.snap) }
	if s.reshape("Quantise", quantise) && !s.selection.Empty() {
		s.selection.From = min(s.selection.From, s.snap.Nearest(s.selection.From))
		s.selection.To = max(s.selection.To, s.snap.Nearest(s.selection.To))
	}
}

// shiftSelection moves the cursor too, so that a row which is not selected can be moved again.
func (s *Screen) shiftSelection(direction int) {
	by := timing.Beat(direction) * s.snap.Length()
	shift := func(c *chart.Chart, of passage.Selection) passage.Change { return passage.Shift(c, of, by) }
	if s.selected().From+by < -passage.Hair || !s.reshape("Shift", shift) {
		return
	}
	s.selection.From = document.Snap(s.selection.From + by)
	s.selection.To = document.Snap(s.selection.To + by)
	s.moveTo(document.Snap(s.cursor() + by))
}
