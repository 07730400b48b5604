package editor

import (
	"footwork/authoring/document"
	"footwork/chart/loops"
	"footwork/chart/passage"
	"footwork/input"
	"footwork/input/control"
)

func (s *Screen) playOrStop() {
	switch {
	case s.looper.Listening():
		s.stopListening()
	case s.selection.To > s.selection.From && !s.selection.open:
		s.listenToSelection()
	default:
		s.listenOn()
	}
}

func (s *Screen) listenOn() {
	const leastHeard = 8
	from := s.looper.Cursor
	s.looper.Listen(loops.Loop{From: from, To: max(s.lastBeat()+1, from+leastHeard)}, 0, s.snapCursor)
}

func (s *Screen) listenToSelection() {
	if s.selection.Empty() {
		s.listenOn()
	} else {
		s.looper.Listen(s.selectedLoop(), 0, s.listenToSelection)
	}
}

func (s *Screen) stopListening() {
	if s.looper.Listening() {
		s.looper.StopListening()
		s.snapCursor()
	}
}

func (s *Screen) snapCursor() { s.moveTo(s.snap.Nearest(s.looper.Cursor)) }

// selectedLoop is the selection, with its last row.
func (s *Screen) selectedLoop() loops.Loop {
	return loops.Loop{From: s.selection.From, To: s.selection.To + document.Row}
}

// dance goes from editing to dancing: the selection in a loop, or else on from the cursor.
func (s *Screen) dance() {
	s.shortcuts.ReleaseAll()
	s.stopListening()
	s.readyLooper()
	l := s.looper
	if s.selection.To > s.selection.From {
		s.selection.open = false
		l.UseLoop(loops.Loop{From: s.selection.From, To: s.snap.Step(s.selection.To, 1)}, l.Rate())
		s.danced = dancedLoop{s.selection.Selection, l.Loop}
	} else if !l.Loop.Has(l.Cursor) {
		l.Loop = l.Whole
	}
	l.CarryOn()
}

// dancedLoop is a selection that was danced, and the loop that was made of it.
type dancedLoop struct {
	selection passage.Selection
	loop      loops.Loop
}

// dropDancedLoop ends that loop with its selection.
func (s *Screen) dropDancedLoop() {
	if s.selection.Selection == s.danced.selection {
		return
	}
	if s.looper.Loop == s.danced.loop {
		s.looper.Loop = s.looper.Whole
		s.looper.MoveCursor(s.looper.Cursor)
	}
	s.danced = dancedLoop{}
}

// loopCommand gives one of those that practice has too.
func (s *Screen) loopCommand(action control.Action) {
	if action != control.Slower && action != control.Faster {
		s.stopListening()
		s.readyLooper()
	}
	s.looper.Command(input.Command{Action: action})
}

// readyLooper lets the looper catch up with the edits.
func (s *Screen) readyLooper() {
	if s.looperStale {
		s.looperStale = false
		s.looper.TakeChart()
	}
}
