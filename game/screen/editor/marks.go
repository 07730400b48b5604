package editor

import (
	"fmt"
	"slices"

	"footwork/authoring/document"
	"footwork/chart/loops"
	"footwork/game/session"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/timing"
)

func (s *Screen) markFromPads(frame *ui.Frame) {
	dance := s.looper.Dance
	for i := range frame.Events {
		e := &frame.Events[i]
		if e.Down && e.Button == control.Back && e.Device.Kind == input.Pad && dance.Session.State == session.Playing {
			s.mark(s.looper.Chart().Timing.BeatAt(dance.Transport.TimeAt(e.At)))
		}
	}
}

// mark notes that a place felt wrong, at its nearest sixteenth. At the cursor, it takes away a mark that is there.
func (s *Screen) mark(beat timing.Beat) {
	const halfASixteenth = 0.125
	beat = loops.Sixteenth.Step(s.document.Chart(), beat+halfASixteenth, -1, document.LastBeat)
	index, found := slices.BinarySearch(s.looper.Marks, beat)
	if !found {
		const line = "%s: %s: marked at measure %d, beat %.6g"
		c := s.document.Chart()
		s.looper.Marks = slices.Insert(s.looper.Marks, index, beat)
		s.markLines[beat] = fmt.Sprintf(line, s.document.Source().Path, c.Label(), c.MeasureAt(beat), beat)
	} else if s.editing() && !s.looper.Listening() {
		s.looper.Marks = slices.Delete(s.looper.Marks, index, index+1)
	}
	s.services.Sound.Play(s.services.Sound.Effects.Choose)
}
