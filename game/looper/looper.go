// Package looper plays one passage of a chart over and over. Practice and the editor each hold one.
package looper

import (
	"time"

	"footwork/chart"
	"footwork/chart/loops"
	"footwork/game/drill"
	"footwork/game/session"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/timing"
)

// Start says how looping begins.
type Start struct {
	// Loop may be the zero value, which leaves the choice to the screen.
	Loop loops.Loop
	// OwnRate means that the selection's rate was asked for, so that a saved loop's does not replace it.
	OwnRate bool
	Ladder  bool
	// Drill, if set, takes the place of the loop.
	Drill *Drill
}

// Looper is a dance, its loop, and the cursor with which the player moves through it while it is paused.
type Looper struct {
	Dance *stage.Dance
	Loop  loops.Loop
	// Whole is the loop of the whole chart.
	Whole loops.Loop
	// Cursor is the beat on show while paused.
	Cursor timing.Beat
	// Menu is the one on show while paused. The screen gives it its items.
	Menu ui.Menu
	// Marks are drawn on the graph.
	Marks []timing.Beat
	// StepsMean is how late the last pass's steps were, in song time, or 0.
	StepsMean time.Duration
	// Steps counts those of every pass that is over, finished or not.
	Steps int
	// OnPass, if set, is given each pass that counts, after the ladder has chosen the next rate.
	OnPass func(drill.Pass)
	// OnSteps, if set, is called as any pass ends, finished or not, while its steps are still on the stage.
	OnSteps func()

	// Tick claps on every step, and Metronome clicks on every beat.
	Tick, Metronome bool
	// OwnPause means that the screen draws the pause itself, so that no still field is kept.
	OwnPause bool

	services stage.Services
	start    Start

	// part is the whole chart, under the player's options.
	part     session.Part
	overview render.Density
	pass     passState
	// outdated means that the loop, the cursor or the chart has changed, so that the paused pass cannot resume.
	outdated bool

	round *drill.Round
	// beforeDrill is the loop to go back to when the drill is switched off.
	beforeDrill loops.Loop
	// roundTitle is the round in words, as the pass began.
	roundTitle string

	ladder   drill.Ladder
	climbing bool

	scrub     scrub
	listening listening
	// onSides times the stance that opens the menu from a pad with no Start.
	onSides stage.StandTimer
	// steppedOff is false until the feet have left that stance, which is also the menu's Confirm.
	steppedOff bool
}

// New readies player 1's chart of a selection. Nothing plays until [Looper.Begin].
func New(place *ui.Place, services stage.Services, selection stage.Selection, start Start) *Looper {
	selection.Charts = selection.Charts[:1]
	selection.Autoplay = false
	l := &Looper{
		Dance:    stage.NewDance(place, services, selection),
		Loop:     start.Loop,
		services: services,
		start:    start,
		climbing: start.Ladder,
	}
	l.Dance.MarkAsPractice()
	l.takeChart()
	if start.Drill != nil {
		l.Dance.FootingRate = start.Drill.Rate
		l.beforeDrill = l.Whole
		l.useRound(start.Drill.Pattern)
	}
	return l
}

// Begin plays the first pass, from where the selection asks if that is within the loop, and returns that place.
func (l *Looper) Begin() timing.Beat {
	l.keepLoopWithinChart()
	from := l.Loop.From
	asked := l.Dance.Selection.From
	if asked > -timing.Forever {
		from = min(max(l.Chart().Timing.BeatAt(asked), l.Loop.From), l.Loop.To)
	}
	l.playFrom(from)
	return from
}

// Close ends the pass under way, and the song.
func (l *Looper) Close() {
	l.countSteps()
	l.Dance.Close()
}

// Chart returns the chart as it is written.
func (l *Looper) Chart() *chart.Chart { return l.Dance.Selection.Chart() }

// Rate returns that of the music.
func (l *Looper) Rate() float64 { return l.Dance.Selection.Rate }

// Here returns the beat that is playing, or the cursor while paused.
func (l *Looper) Here() timing.Beat {
	if l.Dance.Paused() {
		return l.Cursor
	}
	return l.Chart().Timing.BeatAt(l.Dance.Session.Now)
}

// takeChart prepares the selection's chart, at the start and after each change of it.
func (l *Looper) takeChart() {
	written := l.Chart()
	wasWhole := l.Loop == l.Whole && l.Whole.To > 0
	l.part = l.cast()
	l.part.StopOnFail = false
	stats := written.Stats()
	l.Whole = loops.Whole(written)
	if _, _, hasNotes := written.Extent(); !hasNotes {
		stats.Length = timing.SongTime(l.Dance.MusicLength()) // an author starts with the music alone
		l.Whole = loops.Through(written, stats.Length)
	}
	if wasWhole {
		l.Loop = l.Whole
	}
	l.overview = render.NewDensity(written, &stats)
	l.scrub.field = nil
}

// cast gives the chart to the player, who keeps their side and their turn in a drill.
func (l *Looper) cast() session.Part {
	side := l.start.Side()
	parts := l.Dance.Cast(int(side) + 1)
	if l.start.Drill == nil {
		return parts[side]
	}
	return l.services.Part(&stage.Dancer{Side: side, Written: l.Chart(), Mods: l.start.Drill.Mods})
}

// Update runs one frame. It captures the presses unless the song is paused.
func (l *Looper) Update(frame *ui.Frame) (captured bool) {
	play := l.Dance.Session
	if !l.Dance.Paused() && play.Now >= play.Plan.From {
		l.pass.slowestRate = min(l.pass.slowestRate, play.Plan.Rate)
	}
	captured = l.Dance.Update(frame)
	l.watchForStanding(frame)
	switch {
	case play.State == session.Finished:
		l.endPass()
	case l.Dance.Paused() && l.Dance.Pause.Over():
		l.CarryOn()
	}
	l.animate(frame)
	return captured
}

// animate readies the picture.
func (l *Looper) animate(frame *ui.Frame) {
	if !l.Dance.Paused() {
		l.Dance.AnimatePlay(frame)
		return
	}
	l.enterPause()
	l.Menu.Update(frame)
	l.followListening(frame)
	if !l.OwnPause {
		l.scrub.field.Update()
	}
	frame.Ease(&l.scrub.seconds, l.Chart().Timing.TimeAt(l.Cursor).Seconds())
	l.Dance.Animate(frame, l.scrub.now())
}

// Stop pauses the song, and opens the menu.
func (l *Looper) Stop() {
	l.Dance.Stop()
	l.enterPause()
}

// Yield implements [ui.Yielder].
func (l *Looper) Yield() bool {
	paused := l.Dance.Yield()
	if paused {
		l.enterPause()
	}
	return paused
}

// watchForStanding pauses for a pad with no Start, whose player stands on both sides between passes.
func (l *Looper) watchForStanding(frame *ui.Frame) {
	pad := l.services.Controls.LastUsed
	play := l.Dance.Session
	playing := play.State == session.Playing
	onLowerCorners := pad.Closed() == control.SetOf(control.DownLeft, control.DownRight)
	onSides := onLowerCorners || pad.Closed() == control.SetOf(control.Left, control.Right)
	betweenPasses := playing && (play.CountLeft() > 0 || play.Now > play.End)
	hasNoStart := pad.Kind == input.Pad && !pad.Layout.Bound().Has(control.Start)
	l.steppedOff = playing && (l.steppedOff || !onSides)
	if l.onSides.Held(hasNoStart && onSides && betweenPasses && l.steppedOff, frame.Time, stage.BriefStand) {
		l.Stop()
	}
}

// CarryOn ends a pause. A pass that no longer fits the loop or the chart gives way to a new one.
func (l *Looper) CarryOn() {
	switch {
	case !l.outdated:
		l.leavePause()
		l.Dance.Resume()
	case l.Loop.Has(l.Cursor):
		l.playFrom(l.Cursor)
	default:
		l.Restart()
	}
}

// Command takes the looper's own keys, and works its menu.
func (l *Looper) Command(c input.Command) {
	switch c.Action {
	case control.Retry:
		l.Restart()
	case control.Slower:
		l.stepRate(-1)
	case control.Faster:
		l.stepRate(1)
	case control.AssistTick:
		l.Toggle(&l.Tick)
	case control.LoopStart:
		l.setLoopStart(l.stepBy(loops.Measure, l.Here()+justAfter, -1))
	case control.LoopEnd:
		l.setLoopEnd(l.stepBy(loops.Measure, l.Here(), 1))
	default:
		l.menuCommand(c)
	}
}

// justAfter keeps a step back from a beat that is itself on the grid from going a whole unit further.
const justAfter timing.Beat = 1e-3

func (l *Looper) menuCommand(c input.Command) {
	switch {
	case !l.Dance.Paused():
		if c.Action == control.Cancel || c.Action == control.Confirm {
			l.Stop()
		}
	case l.Dance.Settling(c):
	case c.Action == control.Cancel:
		l.CarryOn()
	default:
		l.Menu.Handle(c.Action)
	}
}
