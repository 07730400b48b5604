package editor

import (
	"slices"
	"time"

	"footwork/chart"
	"footwork/chart/loops"
	"footwork/chart/passage"
	"footwork/chart/take"
	"footwork/game/mode"
	"footwork/game/session"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/judge"
	"footwork/timing"
)

const (
	// measuresInATake is the length of a passage that was not selected.
	measuresInATake = 4
	// afterATake is how long the music goes on, for a step that is late or still on its way.
	afterATake = 400 * time.Millisecond
	// A step chooses only if the feet were still before it, and no other lands with it. The rest is dancing.
	stillBefore, aloneFor = 600 * time.Millisecond, 90 * time.Millisecond
)

// recorder writes down what is danced over a passage. The document changes only when a take is kept.
type recorder struct {
	screen  *Screen
	columns session.Columns
	keys    *ui.Shortcuts
	// hadTick is the author's own setting. A take is played back with the tick, and danced without.
	hadTick bool

	stretch loops.Loop
	take    take.Take
	attempt int
	notes   []chart.Note
	// under is the document's chart that the notes were last laid over, and shown is the result.
	under, shown *chart.Chart

	reviewing bool
	// steppedAt is the time of the latest step since the take ended, and chosen is what that asks for, or nil.
	steppedAt time.Duration
	chosen    *verdict
	over      bool
}

// verdict is one of the things that can be done with a take.
type verdict struct {
	keeps, goesOn   bool
	onDance, onPump control.Button
	key             string
}

var verdicts = [...]verdict{
	{keeps: true, goesOn: true, onDance: control.Right, onPump: control.DownRight, key: "Space"},
	{goesOn: true, onDance: control.Left, onPump: control.DownLeft, key: "R"},
	{keeps: true, onDance: control.Up, onPump: control.UpRight, key: "Enter"},
	{onDance: control.Down, onPump: control.UpLeft, key: "Escape"},
}

// panel returns NoButton for a style that is not played with the feet.
func (v *verdict) panel(style *chart.Style) control.Button {
	return map[chart.Game]control.Button{chart.Dance: v.onDance, chart.Pump: v.onPump}[style.Game]
}

func (s *Screen) recordCommand() ui.Shortcut {
	command := ui.Shortcut{
		Name: "Record steps", Keys: "R", Do: s.record,
		Help: "Dance the selection, or four measures from here, and it is written down on the snap's grid.",
	}
	if mode.Of(s.document.Chart().Style).EditsAsPlayed() {
		command.Hint = "Record from the pad"
	}
	return command
}

func (s *Screen) record() {
	c := s.document.Chart()
	if !mode.Of(c.Style).EditsAsPlayed() {
		s.say("Only arrows can be recorded. Floor notes are drawn.")
		return
	}
	s.stopListening()
	s.readyLooper()
	r := &recorder{screen: s, columns: session.ColumnsOf(c.Style, control.LeftSide), hadTick: s.looper.Tick}
	r.keys = ui.NewShortcuts(r.shortcuts())
	r.stretch = loops.Loop{From: s.selection.From, To: s.selection.To}
	if r.stretch.To <= r.stretch.From {
		r.stretch = loops.Loop{From: s.cursor(), To: c.MeasureStart(c.MeasureAt(s.cursor()) + measuresInATake)}
	}
	s.selection.open = false
	s.takeOver(r)
	r.begin()
}

// recording reports whether a take is being danced.
func (s *Screen) recording() bool {
	r, isRecorder := s.takeover.(*recorder)
	return isRecorder && !r.reviewing
}

// lowering leaves room above the line for the steps that have just been danced.
func (s *Screen) lowering() float64 {
	if s.recording() {
		return 0.6
	}
	return 0
}

// shownChart is the document's, with any take that is yet to be kept.
func (s *Screen) shownChart() *chart.Chart {
	if r, isRecorder := s.takeover.(*recorder); isRecorder {
		return r.shown
	}
	return s.document.Chart()
}

func (r *recorder) shortcuts() (list []ui.Shortcut) {
	s := r.screen
	for i := range verdicts {
		v := &verdicts[i]
		list = append(list, ui.Shortcut{Keys: v.key, Do: func() { r.decide(v) }})
	}
	changeRate := func(action control.Action) func() {
		return func() {
			if r.reviewing {
				s.loopCommand(action)
			}
		}
	}
	return append(list,
		ui.Shortcut{Keys: "PageUp PageDown", Hint: "Snap", Each: eitherWay(s.changeSnap)},
		ui.Shortcut{Keys: "H", Hint: "Holds on or off", Do: func() { r.take.NoHolds = !r.take.NoHolds }},
		ui.Shortcut{Action: control.Slower, Hint: "Slower", Do: changeRate(control.Slower)},
		ui.Shortcut{Action: control.Faster, Hint: "Faster", Do: changeRate(control.Faster)},
	)
}

// begin counts in a take of the stretch.
func (r *recorder) begin() {
	const longestCountIn = 6 * time.Second
	l := r.screen.looper
	times := r.screen.document.Chart().Timing
	r.take = take.Take{Timing: times, From: r.stretch.From, To: r.stretch.To, Rate: l.Rate(), NoHolds: r.take.NoHolds}
	r.attempt++
	r.reviewing = false
	r.under = nil
	r.show(-timing.Forever)
	// A little over a bar is heard, so that the first of its clicks is not lost as the sound starts.
	bar := times.ArrivalAt(r.stretch.From) - times.ArrivalAt(r.stretch.From-chart.BeatsPerMeasure-0.5)
	countIn := min(max(judge.InRealTime(bar, l.Rate()), session.CountIn), longestCountIn)
	end := times.BeatAt(times.TimeAt(r.stretch.To) + judge.InSongTime(afterATake, l.Rate()))
	l.Tick = false
	l.Listen(loops.Loop{From: r.stretch.From, To: end}, countIn, r.review)
}

func (r *recorder) review() {
	r.reviewing = true
	r.steppedAt = r.screen.place.Now()
	r.show(timing.Forever)
	r.playBack()
}

func (r *recorder) playBack() {
	r.screen.looper.Tick = true
	r.screen.looper.Listen(r.stretch, 0, r.playBack)
}

func (r *recorder) update(frame *ui.Frame) (over bool) {
	s := r.screen
	if s.document.Chart().Style != r.under.Style {
		r.finish() // Another program has replaced the chart.
	}
	for i := 0; i < len(frame.Events) && !r.over; i++ {
		r.takeEvent(&frame.Events[i])
	}
	switch {
	case r.over:
	case !s.looper.Listening(): // Another screen has come and gone.
		r.review()
	case !r.reviewing:
		r.show(s.looper.Heard())
	case r.chosen != nil && s.place.Now()-r.steppedAt >= aloneFor:
		r.decide(r.chosen)
	default:
		r.show(timing.Forever)
	}
	return r.over
}

func (r *recorder) takeEvent(e *input.Event) {
	s := r.screen
	style := r.under.Style
	column, isStep := r.columns.Of(e)
	switch {
	case !r.reviewing && isStep:
		r.take.OnFoot = e.Device.Kind == input.Pad
		r.take.Move(column, e.Down, s.looper.Dance.Transport.TimeAt(e.At))
	case r.reviewing && e.Down && e.Button.IsPanel() && style.Game.OnFoot():
		index := slices.IndexFunc(verdicts[:], func(v verdict) bool { return v.panel(style) == e.Button })
		r.chosen = nil
		if index >= 0 && r.feetAreStill() {
			r.chosen = &verdicts[index]
		}
		r.steppedAt = s.place.Now()
	case isStep && !r.feetAreStill():
	case e.Device.Kind == input.Keyboard:
		r.keys.Handle(e, s.place.Now())
	}
}

func (r *recorder) feetAreStill() bool { return r.screen.place.Now()-r.steppedAt >= stillBefore }

// decide keeps or drops the take. One with no steps leaves its passage as it was.
func (r *recorder) decide(v *verdict) {
	s := r.screen
	r.chosen = nil
	if v.keeps && !r.reviewing {
		return
	}
	s.services.Sound.Play(s.services.Sound.Effects.Choose)
	if v.keeps && len(r.notes) > 0 {
		if !s.write("Record steps", r.change()) {
			return
		}
		s.say("Kept " + words.Counted(len(r.notes), "note", "notes") + ".")
	}
	switch {
	case !v.goesOn:
		r.finish()
	case !v.keeps:
		r.begin()
	case r.stretch.To >= s.lastBeat():
		r.finish()
		s.say("That was the end of the song.")
	default:
		r.stretch = r.nextStretch()
		r.attempt = 0
		s.selection = selection{}
		r.begin()
	}
}

// nextStretch is as long as the selection was, or else whole measures.
func (r *recorder) nextStretch() loops.Loop {
	c := r.screen.document.Chart()
	from := r.stretch.To
	to := from + (r.stretch.To - r.stretch.From)
	if c.MeasureStart(c.MeasureAt(from)) == from {
		to = c.MeasureStart(c.MeasureAt(to-passage.Hair) + 1)
	}
	return loops.Loop{From: from, To: to}
}

func (r *recorder) finish() {
	s := r.screen
	r.over = true
	s.looper.StopListening()
	s.looper.Tick = r.hadTick
	s.showDocument()
	s.moveTo(r.stretch.From)
}

// change puts the take in place of the passage, but for its keysounds and another player's notes.
func (r *recorder) change() passage.Change {
	c := r.screen.document.Chart()
	change := passage.Change{From: r.stretch.From, To: r.stretch.To}
	for _, n := range c.Notes[passage.IndexAt(c.Notes, change.From):passage.IndexAt(c.Notes, change.To)] {
		isOtherHalf := c.Style.Sharing == chart.Couple && c.Style.Columns[n.Column].Pad > 0
		if n.Kind == chart.Keysound || n.Player > 1 || isOtherHalf {
			change.Notes = append(change.Notes, n)
		}
	}
	change.Notes = append(change.Notes, r.notes...)
	return change
}

// show lays what has been danced by some time over the chart, for the picture and for the ticks.
func (r *recorder) show(now timing.SongTime) {
	s := r.screen
	c := s.document.Chart()
	r.take.Snap = s.snap
	notes := r.take.Notes(now)
	if c == r.under && slices.Equal(notes, r.notes) {
		return
	}
	r.under = c
	r.notes = notes
	change := r.change()
	slices.SortStableFunc(change.Notes, chart.CompareNotes)
	before := c.Notes[:passage.IndexAt(c.Notes, change.From)]
	after := c.Notes[passage.IndexAt(c.Notes, change.To):]
	shown := *c
	shown.Notes = slices.Concat(before, change.Notes, after)
	r.shown = &shown
	s.looper.Dance.Selection.Charts = []*chart.Chart{r.shown}
	s.looper.Retick()
}
