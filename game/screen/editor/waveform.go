package editor

import (
	"context"
	"math"
	"time"

	"footwork/audio/analysis"
	"footwork/authoring/retime"
	"footwork/game/ui"
	"footwork/render/canvas"
	"footwork/timing"
)

// music is what the editor knows of the file that is playing. Each file gets a new one, so late news is harmless.
type music struct {
	open  analysis.Opener
	stop  context.CancelFunc
	peaks analysis.Peaks
	// heard is nil until the tempo has been asked for and found, and unheard says why it was not.
	heard   *retime.Heard
	unheard error
	hearing bool
}

// readMusic starts on the waveform, which is shown as it comes.
func (s *Screen) readMusic() {
	if s.music != nil {
		s.music.stop()
	}
	open := analysis.File(s.document.Source().Pack, s.looper.Dance.Media.Music, s.document.Song().Gapless)
	tasks := s.place.Tasks
	ctx, stop := context.WithCancel(tasks.Context())
	m := &music{stop: stop, open: open}
	s.music = m
	tasks.Go(func(context.Context) func() {
		// The transport says what is wrong with the music.
		_ = analysis.ReadPeaks(ctx, m.open, func(peaks analysis.Peaks) { tasks.Post(func() { m.peaks = peaks }) })
		return nil
	})
}

// musicStart is the song time of the music's first sample, for a player with no offset of their own.
func (s *Screen) musicStart() timing.SongTime {
	return timing.SongTime(s.looper.Dance.Selection.Entry.PackOffset)
}

// drawWaveform fills the layout's wave, under the grid.
func (s *Screen) drawWaveform(dc *ui.Context, l *layout) {
	const quietest, margin = 0.05, 6
	peaks := &s.music.peaks
	board := &l.board
	full := (l.wave.W - 2*margin) / max(peaks.Between(0, peaks.Length()).Highest, quietest)
	step := math.Ceil(dc.Scale-0.01) / dc.Scale
	positionAt := func(y float64) time.Duration { return board.TimeAt(y).Sub(s.musicStart()) }
	// Rows are counted from beat 0, so that each keeps its shape as the picture scrolls.
	top := board.Top - step + math.Remainder(board.Y(0)-board.Top, step)
	for y := top; y < board.Bottom; y += step {
		from := positionAt(y)
		to := positionAt(y + step)
		amplitude := peaks.Between(from, to)
		if to <= from || amplitude.Highest == 0 { // A warp has no sound.
			continue
		}
		middle := canvas.Point{X: l.wave.Middle().X, Y: y + step/2}
		dc.Fill(middle.Around(full*amplitude.Highest, step), dc.Violet.Fade(0.5))
		dc.Fill(middle.Around(full*amplitude.Mean, step), dc.Violet)
	}
	s.acceptDragging(dc, l)
}
