package game

import (
	"fmt"
	"time"

	"footwork/chart"
	"footwork/game/practice"
	"footwork/game/session"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/timing"
)

// Practice says how a visit to the practice room begins.
type Practice struct {
	Loop    practice.Loop // the zero value takes up the last one saved, or else the whole chart
	OwnRate bool          // the selection's rate was asked for, so a saved loop's does not replace it
	Ladder  bool
	Testing bool // the chart is reloaded when it is saved, and nothing is stored
}

// practiceScreen plays one loop of a chart over and over. With a bench, it tests the chart.
type practiceScreen struct {
	live
	bench *bench

	part        session.Part // the whole chart, under the player's options
	whole, loop practice.Loop
	partial     bool      // this pass began part-way, so it is not scored
	slowest     float64   // of its rates, which is what it is scored at
	syncedAs    syncState // when it began
	overview    render.Density

	ladder                    practice.Ladder
	climbing, tick, metronome bool
	book                      practice.Book
	bookPath                  string
	summary                   practice.Summary
	lastMean                  time.Duration // of the last pass's steps, in song time

	// While paused, the field shows the chart at the cursor.
	scrubbing  bool // as of the last frame
	cursor     timing.Beat
	unit       practice.Unit
	scrub      playfield
	shownAt    float64 // eases towards the cursor's time
	submenu    *menu
	moved      bool          // the loop, the cursor or the chart has changed, so the pass cannot resume
	standing   time.Duration // when Left and Right went down between passes, or 0
	steppedOff bool          // since the menu was last open, whose Confirm is the same stance
	dragFrom   timing.Beat   // on the graph
	text       [48]byte      // room for the sidebar's numbers
}

func (a *app) practise(selection Selection, start Practice) screen {
	return a.open(selection, func(selection Selection) screen { return a.newPracticeScreen(selection, start) })
}

func (a *app) newPracticeScreen(selection Selection, start Practice) screen {
	selection.Charts, selection.Autoplay = selection.Charts[:1], false
	s := &practiceScreen{live: live{stage: newStage(a, selection)}, loop: start.Loop, climbing: start.Ladder}
	s.pause.menu.items, s.sidebar = s.menuItems, s.drawSidebar
	s.takeChart()
	if start.Testing {
		s.bench = newBench(s)
		s.leftbar = s.bench.drawReadout
	} else {
		s.openBook(start)
	}
	if s.loop.To = min(s.loop.To, s.whole.To); s.loop.From >= s.loop.To {
		s.loop = s.whole
	}
	s.beginPass(s.loop.From)
	if selection.From > -timing.Forever {
		s.beginPass(min(max(s.written().Timing.BeatAt(selection.From), s.loop.From), s.loop.To))
	}
	return s
}

func (s *practiceScreen) written() *chart.Chart { return s.selection.Charts[0] }

func (s *practiceScreen) profile() string { return s.settings.Profile(control.LeftSide).Name }

// takeChart prepares the selection's chart, at the start and after each reload or edit.
func (s *practiceScreen) takeChart() {
	c, wasWhole := s.written(), s.loop == s.whole && s.whole.To > 0
	s.part, s.whole = s.seatPlayers(s.selection.seats()[:1])[0], practice.Whole(c)
	if wasWhole || s.loop.From >= s.whole.To {
		s.loop = s.whole
	}
	s.part.StopOnFail = false
	stats := c.Stats()
	s.overview, s.scrub = render.NewDensity(c, &stats), playfield{}
}

func (s *practiceScreen) openBook(start Practice) {
	var err error
	s.bookPath = practice.BookPath(s.options.Folders.Practice(), s.written().Key())
	if s.book, err = practice.ReadBook(s.bookPath); err != nil {
		s.complain(err)
	}
	if records := s.book.Of(s.profile()); len(records) > 0 && start.Loop == (practice.Loop{}) && s.selection.From == -timing.Forever {
		if s.loop = records[0].Loop; s.selection.Rate == 1 && !start.OwnRate {
			s.selection.Rate = practice.Stepped(records[0].Rate, 0)
		}
	}
}

func (s *practiceScreen) update(frame *input.Frame) bool {
	wasPaused := s.session.State == session.Paused
	if !wasPaused {
		s.summary.Danced += min(s.ui.Elapsed, time.Second)
	}
	if s.bench != nil {
		s.bench.update(frame)
	}
	if !wasPaused && s.session.Now >= s.session.Plan.From {
		s.slowest = min(s.slowest, s.session.Plan.Rate)
	}
	captured := s.dance(frame)
	s.watchForStanding()
	switch {
	case s.session.State == session.Finished:
		s.endPass()
	case s.session.State == session.Paused && !s.scrubbing:
		s.shownAt = s.session.Now.Seconds()
		s.cursor = practice.Beat.Step(s.written(), max(s.written().Timing.BeatAt(s.session.Now), s.loop.From)+0.5, -1, s.whole.To)
	}
	s.scrubbing = s.session.State == session.Paused
	return captured
}

// watchForStanding pauses for a pad with no Start, whose player stands on both sides between passes.
func (s *practiceScreen) watchForStanding() {
	d := s.lastUsed
	sides := d.Closed() == control.SetOf(control.Left, control.Right) || d.Closed() == control.SetOf(control.DownLeft, control.DownRight)
	between := s.session.State == session.Playing && (s.session.CountLeft() > 0 || s.session.Now > s.session.End)
	s.steppedOff = s.session.State == session.Playing && (s.steppedOff || !sides)
	switch {
	case d.Kind != input.Pad || d.Layout.Bound().Has(control.Start) || !sides || !between || !s.steppedOff:
		s.standing = 0
	case s.standing == 0:
		s.standing = s.ui.Now
	case s.ui.Now-s.standing >= startHold:
		s.pauseSong()
	}
}

func (s *practiceScreen) carryOn() {
	switch {
	case !s.moved:
		s.submenu = nil
		s.resume()
	case s.loop.From <= s.cursor && s.cursor < s.loop.To:
		s.beginPass(s.cursor)
	default:
		s.restart()
	}
}

// setLoop moves an end of the loop, which pushes the other ahead of it, and shows that end.
func (s *practiceScreen) setLoop(end *timing.Beat, beat timing.Beat) {
	c := s.written()
	if *end = beat; s.loop.From >= s.loop.To && end == &s.loop.From {
		s.loop.From = min(beat, practice.Beat.Step(c, s.whole.To, -1, s.whole.To))
		s.loop.To = practice.Measure.Step(c, s.loop.From, 1, s.whole.To)
	} else if s.loop.From >= s.loop.To {
		s.loop.To = max(beat, 1)
		s.loop.From = practice.Measure.Step(c, s.loop.To, -1, s.whole.To)
	}
	s.cursor, s.moved = *end, true
}

func (s *practiceScreen) useLoop(loop practice.Loop, rate float64) {
	s.loop, s.selection.Rate, s.cursor, s.moved = loop, rate, loop.From, true
}

func (s *practiceScreen) command(c input.Command) {
	paused, here := s.session.State == session.Paused, s.cursor
	if !paused {
		here = s.written().Timing.BeatAt(s.session.Now)
	}
	switch c.Action {
	case control.Retry:
		s.restart()
	case control.Slower:
		s.stepRate(-1)
	case control.Faster:
		s.stepRate(1)
	case control.AssistTick:
		s.tick = !s.tick
		s.placeTicks()
	case control.LoopStart:
		s.setLoop(&s.loop.From, practice.Measure.Step(s.written(), here+1e-3, -1, s.whole.To))
	case control.LoopEnd:
		s.setLoop(&s.loop.To, practice.Measure.Step(s.written(), here, 1, s.whole.To))
	case control.Mark:
		s.bench.mark(here)
	default:
		s.menuCommand(c.Action, paused)
		return
	}
	if s.moved && !paused {
		s.restart()
	}
}

func (s *practiceScreen) menuCommand(action control.Action, paused bool) {
	switch {
	case !paused:
		if action == control.Cancel || action == control.Confirm {
			s.pauseSong()
		}
	case s.settling():
	case action == control.Cancel && s.submenu != nil:
		s.submenu = nil
	case action == control.Cancel:
		s.carryOn()
	default:
		s.openMenu().handle(action)
	}
}

func (s *practiceScreen) openMenu() *menu {
	if s.submenu != nil {
		return s.submenu
	}
	return &s.pause.menu
}

func (s *practiceScreen) leave() {
	s.countSteps()
	s.stage.leave()
	if s.bench != nil {
		s.bench.close()
	} else if len(s.summary.Passes) > 0 {
		s.options.Print(describeVisit(&s.summary))
		for _, loop := range s.summary.Loops {
			s.options.Print(fmt.Sprintf("%s: %s", loop.Name, loop.Change()))
		}
	}
}
