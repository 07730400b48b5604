package editor

import (
	"cmp"
	"math"
	"slices"
	"time"

	"footwork/authoring/document"
	"footwork/authoring/retime"
	"footwork/game/ui"
	"footwork/loader"
	"footwork/render"
	"footwork/render/icon"
	"footwork/timing"
)

func (s *Screen) timingCommands() []ui.Shortcut {
	types := func(name, keys, shown string, kinds ...*retime.Kind) ui.Shortcut {
		return ui.Shortcut{Name: name, Keys: keys, Cap: shown, Each: func(key int) { s.typeSegment(kinds[key], s.cursor()) }}
	}
	return inGroup(timingGroup,
		ui.Shortcut{Name: "Put a beat on its sound", Cap: "Drag"},
		ui.Shortcut{Name: "Type the offset", Keys: "O", Do: s.typeOffset},
		ui.Shortcut{
			Name: "Notes earlier, later", Keys: "Comma Period Shift+Comma Shift+Period", Cap: ",  and  .",
			Repeats: true, Each: s.nudgeOffset,
		},
		ui.Shortcut{Name: "BPM down, up", Keys: "F7 F8 Shift+F7 Shift+F8", Repeats: true, Each: s.nudgeTempo},
		types("BPM, stop, delay, warp", "B S D W", "B S D W", retime.BPM, retime.Stop, retime.Delay, retime.Warp),
		types("Scroll, speed, fake", "Shift+S Shift+D Shift+F", "Shift+S D F", retime.Scroll, retime.Speed, retime.Fake),
		types("Label, signature", "Shift+L Shift+I", "Shift+L I", retime.Label, retime.Signature),
		types("Tick count, combo", "Shift+K Shift+O", "Shift+K O", retime.Ticks, retime.Combo),
		ui.Shortcut{Name: "Tap a tempo", Keys: "Shift+B", Help: tapHelp, Do: s.startTapping},
		ui.Shortcut{Name: "Detect the tempo", Keys: "Ctrl+B", Help: detectHelp, Do: s.openTempos},
		ui.Shortcut{Name: "Song or chart timing", Keys: "Ctrl+T", Do: func() {
			s.switchTimingMode()
			s.say(s.describeTimingMode())
		}},
		ui.Shortcut{Name: "Edit the timing", Keys: "Shift+T", Do: s.openTimingMenu},
	)
}

// edited returns the timing that edits change, which in song timing may not be the chart's.
func (s *Screen) edited() *timing.Map { return s.timingMode.Of(s.document.Song(), s.document.Chart()) }

// undoStep records a change for Undo: it is [document.Document.Do], or Extend for a key that is held.
type undoStep func(name string, change func(*document.Edit) error) error

func (s *Screen) changeTiming(name string, record undoStep, change func(*timing.Data) error) bool {
	done := s.apply(func() error {
		return record(name, func(e *document.Edit) error {
			var refusal error
			err := e.ChangeTiming(s.timingMode, func(data *timing.Data) { refusal = change(data) })
			return cmp.Or(refusal, err)
		})
	})
	if done && s.editing() && s.edited() != s.document.Chart().Timing {
		s.say("The song's timing has changed. This chart has its own.")
	}
	return done
}

// offsetSign turns the time of beat 0 into the file's offset, and back.
func (s *Screen) offsetSign() float64 {
	if format := loader.FormatOf(s.document.Source().File); format != nil && format.IsFloor() {
		return 1
	}
	return -1
}

func (s *Screen) offsetOf(m *timing.Map) float64 { return s.offsetSign() * m.Data().BeatZero.Seconds() }

func (s *Screen) offsetHelp() string {
	if s.offsetSign() > 0 {
		return "In seconds. Higher moves every note later."
	}
	return "In seconds. Lower moves every note later."
}

func (s *Screen) setOffset(record undoStep, seconds float64) bool {
	return s.changeTiming("Offset", record, func(data *timing.Data) error {
		data.BeatZero = timing.Seconds(s.offsetSign() * math.Round(seconds*1e6) / 1e6)
		return nil
	})
}

func (s *Screen) typeOffset() {
	take := func(text string) error {
		seconds, err := retime.ReadNumber(text)
		if err == nil {
			s.setOffset(s.document.Do, seconds)
		}
		return err
	}
	s.openPrompt(&prompt{title: "Offset", help: s.offsetHelp(), text: retime.Number(s.offsetOf(s.edited())), take: take})
}

func (s *Screen) nudgeOffset(key int) {
	later := [...]float64{-0.001, 0.001, -0.01, 0.01}[key]
	changed := s.setOffset(s.document.Extend, s.offsetOf(s.edited())+s.offsetSign()*later)
	if changed && s.edited() == s.document.Chart().Timing {
		s.view.settled = false // The sound slides under the notes, which stay.
		s.say("Offset " + retime.OffsetName(s.offsetOf(s.edited())))
	}
}

// nudgeTempo changes the BPM that is in force, and so neither makes nor removes a segment.
func (s *Screen) nudgeTempo(key int) {
	const slowest = 1
	start := retime.TempoStart(s.edited(), s.cursor()+document.Row)
	bpm := max(s.edited().TempoAt(start)+[...]timing.BPM{-0.01, 0.01, -1, 1}[key], slowest)
	s.changeTiming("BPM", s.document.Extend, func(data *timing.Data) error {
		document.Put(&data.Tempos, start, bpm)
		return nil
	})
	s.view.settled = false
}

func (s *Screen) switchTimingMode() {
	s.timingMode = ui.Cycle([]document.TimingMode{document.SongTiming, document.ChartTiming}, s.timingMode, 1)
}

func (s *Screen) describeTimingMode() string {
	own := s.document.Chart().OwnTiming
	switch {
	case s.timingMode == document.SongTiming && own:
		return "Song timing. This chart has its own, so it will not change."
	case s.timingMode == document.SongTiming:
		return "Song timing changes every chart that has none of its own."
	case own:
		return "Chart timing changes only this chart."
	default:
		return "Chart timing. The first edit copies the song's into this chart."
	}
}

// shift moves every note later, and opens the timing menu with the focus on saving that.
func (s *Screen) shift(later time.Duration) bool {
	if !s.edit("Shift the notes", func(e *document.Edit) error { return e.Shift(later) }) {
		return false
	}
	s.openMenu("Timing", s.timingItems).FocusOn(saveLabel)
	s.place.Notices.Inform("The notes have moved by " + render.Offset(later) + ". Save that, or try it first.")
	return true
}

func (s *Screen) openTimingMenu() { s.openMenu("Timing", s.timingItems) }

// timingItems are for a pad. They are few, so that the offset and Save are close.
func (s *Screen) timingItems() []ui.Item {
	items := []ui.Item{
		s.offsetItem(),
		{
			Icon: icon.Flag, Label: "Segments", Help: "The BPM, stops and all the other kinds, at any position.",
			Choose: func() { s.openMenu("Segments", s.segmentItems) },
		},
		{
			Icon: icon.Metronome, Label: "Find the tempo", Choose: s.openTempos,
			Help: "Take the one that is detected, or tap it.",
		},
		{
			Icon: icon.Pencil, Label: "Editing", Value: s.timingMode.String(), Help: s.describeTimingMode(),
			Adjust: func(int) { s.switchTimingMode() },
		},
	}
	if s.document.Chart().OwnTiming {
		items = append(items, ui.Item{
			Icon: icon.Cross, Label: "Remove the chart's timing", Help: "It then follows the song's.",
			Choose: s.removeChartTiming,
		})
	}
	return append(items, s.historyItems()...)
}

func (s *Screen) removeChartTiming() {
	remove := func(e *document.Edit) error {
		e.RemoveChartTiming()
		return nil
	}
	if s.edit("Remove the chart's timing", remove) {
		s.timingMode = document.SongTiming
	}
}

func (s *Screen) offsetItem() ui.Item {
	offset := s.offsetOf(s.edited())
	set := func(to float64) { s.setOffset(s.document.Do, to) }
	question := ui.Question{Title: "Offset", Subtitle: s.offsetHelp(), Text: retime.Number(offset)}
	return ui.Item{
		Icon: icon.Wave, Label: "Offset", Value: retime.OffsetName(offset), Help: s.offsetHelp() + " Choose this to type it.",
		Adjust: func(step int) { set(offset + float64(step)/1000) },
		Choose: func() { s.place.Open(ui.AskNumber(question, set)) },
	}
}

func (s *Screen) segmentItems() []ui.Item {
	items := []ui.Item{s.looper.CursorItem(), s.looper.UnitItem()}
	for _, kind := range retime.Kinds {
		items = append(items, s.segmentItem(kind))
	}
	return slices.Concat(items, s.historyItems())
}
