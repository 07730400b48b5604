package editor

import (
	"math"

	"footwork/authoring/document"
	"footwork/chart"
	"footwork/chart/loops"
	"footwork/game/ui"
	"footwork/input"
	"footwork/render/canvas"
	"footwork/timing"
)

// view is which part of the chart is on show while paused, and at what scale.
type view struct {
	// perBeat is the zoom, in layout units. Spaced by time, it holds at tempo, which edits do not change.
	perBeat float64
	tempo   timing.BPM
	byBeat  bool
	// seconds and beat ease towards the cursor.
	seconds, beat float64
	// lowered is the share of the height by which the line is lower, so that a take is seen as it is danced.
	lowered float64
	// settled is false until they have been put there.
	settled bool
	// pinned holds the picture still, for a drag that changes the time of the cursor's beat.
	pinned bool
	wheel  float64
	// pointer is in pixels. It is put away while the keys are in use.
	pointer canvas.Point
}

func newView(c *chart.Chart) view {
	first, last, _ := c.Extent()
	midway := c.Timing.TempoAt(c.Timing.BeatAt((first + last) / 2))
	return view{perBeat: 160, tempo: min(max(midway, 40), 400)}
}

func (v *view) zoomBy(steps int) {
	v.perBeat = min(max(v.perBeat*math.Pow(1.25, float64(steps)), 12), 4000)
}

func (s *Screen) followCursor(frame *ui.Frame) {
	v := &s.view
	if frame.Mouse.Moved {
		v.pointer = canvas.Point{X: frame.Mouse.X, Y: frame.Mouse.Y}
	} else if frame.Pressed(func(e *input.Event) bool { return e.Key.Modifier() == 0 }) != nil {
		v.pointer = canvas.Point{}
	}
	beat := float64(s.looper.Cursor)
	seconds := s.document.Chart().Timing.TimeAt(s.looper.Cursor).Seconds()
	switch {
	case s.looper.Listening():
		v.seconds = s.looper.Heard().Seconds()
		v.beat = beat
	case !v.settled:
		v.seconds = seconds
		v.beat = beat
	case !v.pinned:
		frame.Ease(&v.seconds, seconds)
		frame.Ease(&v.beat, beat)
	}
	v.settled = true
	frame.Ease(&v.lowered, s.lowering())
}

// cursor returns the beat that edits apply to. While the music plays, that is the nearest on the grid.
func (s *Screen) cursor() timing.Beat {
	if s.looper.Listening() {
		return s.snap.Nearest(s.looper.Cursor)
	}
	return s.looper.Cursor
}

// moveTo moves the cursor, and the music with it.
func (s *Screen) moveTo(beat timing.Beat) {
	s.looper.MoveCursor(min(max(beat, 0), document.LastBeat))
	if s.looper.Listening() {
		s.listenOn()
	}
}

func (s *Screen) moveBySnap(direction int) { s.moveTo(s.snap.Step(s.cursor(), direction)) }

func (s *Screen) moveByMeasure(direction int) {
	s.moveTo(loops.Measure.Step(s.document.Chart(), s.cursor(), direction, document.LastBeat))
}

// moveToEnd goes to the first (-1) or last (1) note, and from there on to that end of the song.
func (s *Screen) moveToEnd(direction int) {
	c := s.document.Chart()
	first, last, hasNotes := c.Extent()
	note, edge := first, timing.Beat(0)
	if direction > 0 {
		note, edge = last, s.snap.Nearest(s.lastBeat())
	}
	beat := document.Snap(c.Timing.BeatAt(note))
	if !hasNotes || math.Abs(float64(beat-s.cursor())) < float64(document.Row) {
		beat = edge
	}
	s.moveTo(beat)
}

func (s *Screen) changeSnap(steps int) { s.snap = s.snap.Finer(steps) }

// lastBeat is where both the music and the notes are over.
func (s *Screen) lastBeat() timing.Beat {
	return s.document.Chart().Timing.BeatAt(s.overview.stats.Length)
}
