package looper

import (
	"math"
	"time"

	"footwork/chart"
	"footwork/game/drill"
	"footwork/game/session"
	"footwork/timing"
)

// passState is what decides how the pass under way is scored.
type passState struct {
	// partial means that it is not a whole pass of one version of the loop, so that it does not count.
	partial     bool
	slowestRate float64
	syncedAs    syncState
}

// syncState is all that says when the notes fall in the music.
type syncState struct {
	chart  *chart.Chart
	offset time.Duration
}

func (l *Looper) syncNow() syncState {
	return syncState{l.Chart(), l.Dance.Transport.NextOffset()}
}

// LoopName gives "measures 32–40".
func (l *Looper) LoopName() string { return l.Loop.Describe(l.Chart()) }

// Restart begins a pass from the start of the loop.
func (l *Looper) Restart() { l.playFrom(l.Loop.From) }

// playFrom begins a pass at a beat of the loop, after a count-in.
func (l *Looper) playFrom(from timing.Beat) {
	l.countSteps()
	l.leavePause()
	l.pass = passState{partial: from != l.Loop.From, slowestRate: math.Inf(1), syncedAs: l.syncNow()}
	l.Dance.Begin(l.planFrom(from))
	l.namePass()
	l.placeTicks()
}

func (l *Looper) namePass() {
	l.round = l.Round()
	if l.round == nil {
		l.roundTitle = ""
		l.Dance.SetNote(l.LoopName())
		return
	}
	l.roundTitle = l.round.String()
	l.Dance.SetNote(l.roundTitle)
}

func (l *Looper) planFrom(from timing.Beat) session.Plan {
	part := l.part
	part.Chart = part.Chart.Slice(from, l.Loop.To)
	if playing := l.Dance.Session; playing != nil {
		part.Floor.Device = playing.Plan.Parts[0].Floor.Device
	}
	times := part.Chart.Timing
	plan := session.Plan{Parts: []session.Part{part}, Rate: l.Rate(), From: times.ArrivalAt(from), Tight: true}
	if _, _, hasNotes := part.Chart.Extent(); !hasNotes {
		plan.LastSecond = times.ArrivalAt(l.Loop.To)
	}
	return plan
}

// TakeChart follows a change of the selection's chart, keeping the position, the loop and the rate.
func (l *Looper) TakeChart() {
	l.takeChart()
	if l.Loop.From >= l.Whole.To {
		l.Loop = l.Whole
	}
	if l.Dance.Paused() {
		l.outdated = true
		l.enterPause()
		return
	}
	play := l.Dance.Session
	l.countSteps()
	l.pass.partial = l.pass.partial || play.Now > play.Plan.From
	l.Dance.Swap(l.planFrom(l.Loop.From))
	l.namePass()
	l.placeTicks()
}

// JumpBefore goes to the measure before a beat, widening the loop if the beat is outside it.
func (l *Looper) JumpBefore(beat timing.Beat) {
	if !l.Loop.Has(beat) {
		l.Loop = l.Whole
	}
	written := l.Chart()
	l.MoveCursor(max(written.MeasureStart(written.MeasureAt(beat)-1), l.Loop.From))
	if !l.Dance.Paused() {
		l.playFrom(l.Cursor)
	}
}

// passSoFar sums up the pass under way.
func (l *Looper) passSoFar() drill.Pass {
	player := l.Dance.Player(0)
	return drill.Pass{
		At:      time.Now(),
		Rate:    min(l.pass.slowestRate, l.Dance.Session.Plan.Rate),
		Percent: player.Summary().Float(),
		Steps:   player.Offsets().Count,
	}
}

// countSteps adds the steps of a pass that is over, finished or not.
func (l *Looper) countSteps() {
	if l.Dance.Session == nil {
		return
	}
	pass := l.passSoFar()
	l.Steps += pass.Steps
	if l.OnSteps != nil {
		l.OnSteps()
	}
	if pass.Steps >= drill.EnoughForAMean && l.pass.syncedAs == l.syncNow() {
		l.StepsMean = time.Duration(float64(l.Dance.Player(0).Offsets().Mean()) * pass.Rate)
	}
}

// endPass scores a pass, unless the player stood it out, and starts the next.
func (l *Looper) endPass() {
	pass := l.passSoFar()
	if pass.Steps > 0 && !l.pass.partial {
		if l.climbing && pass.Rate == l.Rate() {
			l.Dance.Selection.Rate = l.ladder.After(pass)
		}
		if l.OnPass != nil {
			l.OnPass(pass)
		}
	}
	l.stepRound(1)
	l.Restart()
}
