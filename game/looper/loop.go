package looper

import (
	"footwork/chart/loops"
	"footwork/timing"
)

// UseLoop changes to another loop and rate, while paused.
func (l *Looper) UseLoop(loop loops.Loop, rate float64) {
	l.round = nil
	l.Loop = loop
	l.keepLoopWithinChart()
	l.Dance.Selection.Rate = rate
	l.MoveCursor(l.Loop.From)
	l.restartIfPlaying()
}

// setLoopStart pushes the loop's end ahead of it if need be.
func (l *Looper) setLoopStart(beat timing.Beat) {
	l.Loop.From = beat
	if l.Loop.From >= l.Loop.To {
		l.Loop.From = min(beat, l.stepBy(loops.Beat, l.Whole.To, -1))
		l.Loop.To = l.stepBy(loops.Measure, l.Loop.From, 1)
	}
	l.MoveCursor(l.Loop.From)
	l.restartIfPlaying()
}

// setLoopEnd pushes the loop's start back before it if need be.
func (l *Looper) setLoopEnd(beat timing.Beat) {
	l.Loop.To = beat
	if l.Loop.From >= l.Loop.To {
		l.Loop.To = max(beat, 1)
		l.Loop.From = l.stepBy(loops.Measure, l.Loop.To, -1)
	}
	l.MoveCursor(l.Loop.To)
	l.restartIfPlaying()
}

func (l *Looper) restartIfPlaying() {
	if !l.Dance.Paused() {
		l.Restart()
	}
}

func (l *Looper) stepBy(unit loops.Unit, from timing.Beat, direction int) timing.Beat {
	return unit.Step(l.Chart(), from, direction, l.Whole.To)
}

func (l *Looper) keepLoopWithinChart() {
	l.Loop.To = min(l.Loop.To, l.Whole.To)
	if l.Loop.From >= l.Loop.To {
		l.Loop = l.Whole
	}
}
