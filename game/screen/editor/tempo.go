package editor

import (
	"context"

	"footwork/authoring/retime"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/render/canvas"
	"footwork/render/icon"
	"footwork/timing"
)

const (
	tapHelp    = "The music plays from here, and you press any key or panel on each beat."
	detectHelp = "Footwork listens for the tempo and the offset."
)

func (s *Screen) openTempos() {
	s.openMenu("Tempo", s.tempoItems)
	m := s.music
	if m.hearing || m.heard != nil {
		return
	}
	m.hearing = true
	s.place.Tasks.Go(func(ctx context.Context) func() {
		heard, err := retime.Hear(ctx, m.open)
		return func() {
			m.hearing = false
			m.unheard = err
			m.heard = &heard
		}
	})
}

func (s *Screen) tempoItems() (items []ui.Item) {
	m := s.music
	switch {
	case m.heard == nil:
		items = append(items, ui.Item{Icon: icon.Wave, Label: "Listening…", Help: detectHelp})
	case m.unheard != nil:
		items = append(items, ui.Item{Icon: icon.Warning, Label: "The music cannot be heard", Help: words.Sentence(m.unheard)})
	case len(m.heard.Tempos) == 0:
		const help = "Tap it, or drag beats onto the waveform."
		items = append(items, ui.Item{Icon: icon.Warning, Label: "No beat was heard", Help: help})
	default:
		items = s.heardItems(m.heard)
	}
	items = append(items, ui.Item{Icon: icon.Steps, Label: "Tap a tempo", Help: tapHelp, Choose: s.startTapping})
	return append(items, s.historyItems()...)
}

func (s *Screen) heardItems(heard *retime.Heard) (items []ui.Item) {
	help := "Takes this tempo and its offset."
	now := s.edited().Data()
	if len(now.Tempos) > 1 || len(now.Stops)+len(now.Delays)+len(now.Warps) > 0 {
		help = "Takes the place of the offset and every BPM, stop, delay and warp."
	}
	for i := range heard.Tempos {
		found := &heard.Tempos[i]
		items = append(items, ui.Item{
			Icon: icon.Metronome, Label: retime.TempoName(found), Value: "also fits", Help: help,
			Choose: func() { s.takeHeard(found) },
		})
	}
	items[0].Value = "likeliest"
	if heard.Sure {
		items[0].Value = "detected"
	}
	bpm := s.edited().TempoAt(s.looper.Cursor)
	fit := func(context.Context) func() {
		found, err := heard.Sound.SteadyTiming(bpm)
		return func() {
			if err != nil {
				s.place.Notices.Complain(err)
			} else {
				s.takeHeard(&found)
			}
		}
	}
	return append(items, ui.Item{
		Icon: icon.Target, Label: "Fit the present tempo", Value: retime.Number(bpm), Choose: func() { s.place.Tasks.Go(fit) },
		Help: "Finds the exact BPM and offset close to one that was tapped or typed.",
	})
}

func (s *Screen) takeHeard(found *timing.Data) {
	inSongTime := *found
	inSongTime.BeatZero += s.musicStart()
	s.takeTempo("Take the detected tempo", func(data *timing.Data) { retime.TakeHeard(data, inSongTime, s.document.Chart()) })
}

func (s *Screen) takeTempo(name string, change func(*timing.Data)) {
	changed := s.changeTiming(name, s.document.Do, func(data *timing.Data) error {
		change(data)
		return nil
	})
	if changed {
		s.view.settled = false
		offset := retime.OffsetName(s.offsetOf(s.edited()))
		s.say(retime.TempoName(s.edited().Data()) + ", offset " + offset + ". F3 is the metronome.")
	}
}

// tapping takes each press for a beat.
type tapping struct {
	screen *Screen
	taps   retime.Taps
	over   bool
}

func (s *Screen) startTapping() {
	if !s.canRetime() {
		return
	}
	s.takeOver(&tapping{screen: s})
	if !s.looper.Listening() {
		s.listenOn()
	}
}

func (t *tapping) update(frame *ui.Frame) (over bool) {
	s := t.screen
	for _, e := range frame.Events {
		isSpace := e.Device.Kind == input.Keyboard && e.Chord.Key.String() == "Space"
		switch {
		case !e.Down || t.over:
		case e.Action == control.Cancel:
			t.leave()
		case e.Action == control.Confirm && !isSpace:
			t.take()
		case s.looper.Listening():
			transport := s.looper.Dance.Transport
			t.taps = t.taps.With(transport.TimeAt(e.At).Add(-transport.Offset()) + s.musicStart())
		}
	}
	return t.over
}

func (t *tapping) leave() {
	t.over = true
	t.screen.stopListening()
}

func (t *tapping) take() {
	s := t.screen
	t.leave()
	if bpm, first, known := t.taps.Tempo(); known {
		s.takeTempo("Take the tapped tempo", func(data *timing.Data) { retime.TakeTapped(data, bpm, first, s.document.Chart()) })
	}
}

func (t *tapping) draw(dc *ui.Context, l *layout) {
	const height = 150
	for _, at := range t.taps {
		if dot := (canvas.Point{X: l.wave.Right() - 10, Y: l.board.YAt(at)}); l.wave.Has(dot) {
			dc.Disc(dot, 6, dc.Yellow)
		}
	}
	figure := "Tap each beat"
	advice := "Use any key or panel, and begin on the first beat of a measure."
	if bpm, first, known := t.taps.Tempo(); known {
		drawBeatsOf(dc, l, timing.Compile(retime.Steady(bpm, first)))
		figure = retime.Number(bpm) + " BPM"
		advice = "The longer you tap, the more exact it is. A rest of three seconds starts again."
	}
	inside := drawDialog(dc, l, l.board.Bottom-height-70, height)
	row := inside.CutTop(48, 10)
	dc.Text(dc.Heading(32), row.X, row.Middle().Y, figure)
	dc.Text(dc.Label(16).Aligned(canvas.Right), row.Right(), row.Middle().Y, words.Counted(len(t.taps), "tap", "taps"))
	dc.Paragraph(dc.Label(15), inside, advice)
	drawAnswers(dc, l, "Take the tempo", t.take, t.leave)
}
