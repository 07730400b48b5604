package stage

import (
	"slices"
	"time"

	"footwork/game/session"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
)

// Pause is why a song has stopped. It only reports: the screen that owns the dance resumes it.
type Pause struct {
	// Since is when the song stopped.
	Since time.Duration

	lostPads  []*input.Device
	lostSound bool
	lostFocus bool
	// regained means that all that was lost has just come back.
	regained bool

	hadSound bool
	hadFocus bool
	// output is the sound device that the song is heard on, and outputMoved means that it was another.
	output      string
	outputMoved bool

	onStart StandTimer
	onEnds  StandTimer
}

func (p *Pause) reset(focused bool) { *p = Pause{hadFocus: focused} }

func (p *Pause) waiting() bool { return len(p.lostPads) > 0 || p.lostSound || p.lostFocus }

// Explained reports whether the song stopped by itself, so that the player needs to be told why.
func (p *Pause) Explained() bool { return p.waiting() || p.outputMoved }

// Over reports whether the song should carry on by itself. It never does on another output, which the
// player must confirm, nor after a pause of the player's own.
func (p *Pause) Over() bool { return p.regained && !p.outputMoved }

// Stop pauses the song, if it is playing.
func (d *Dance) Stop() {
	if d.Session.State == session.Playing {
		d.Session.Pause()
		d.Pause.Since = d.place.Now()
	}
}

// Resume carries on, after a count of three.
func (d *Dance) Resume() {
	d.Pause.reset(d.place.Frame().Focused)
	d.Session.Resume()
}

// Yield reports whether the song is paused. It pauses one that nobody has stepped to yet, whose player may
// have only a pad that is not set up, and so no way to pause.
func (d *Dance) Yield() bool {
	nobodyHasStepped := d.Used == [control.SideCount]*input.Device{}
	if nobodyHasStepped && d.place.Frame().Focused && !d.Selection.Autoplay && !d.Selection.Unattended {
		d.Stop()
	}
	return d.Paused()
}

// Settling reports whether a command came so soon after the pause that it may be a foot that was still dancing.
func (d *Dance) Settling(c input.Command) bool {
	return c.Kind != input.Keyboard && d.place.Now()-d.Pause.Since < 300*time.Millisecond
}

func (d *Dance) watchForPause(frame *ui.Frame) {
	d.noteLosses(frame)
	if d.askedToPause(frame) || d.Pause.Explained() {
		d.Stop()
	}
}

// needs reports whether the song is being played on a controller, or is about to be.
func (d *Dance) needs(controller *input.Device) bool {
	first := d.Used[control.LeftSide]
	isPad := controller.Kind == input.Pad && controller.Layout.Bound() != 0
	mayBeNeeded := first == nil || d.onTwoPads() && first.Kind != input.Keyboard
	return slices.Contains(d.Used[:], controller) || isPad && mayBeNeeded
}

// needsFocus is false for a program that waits for the result, for watching, and for pads that work in the background.
func (d *Dance) needsFocus() bool {
	onKeyboard := slices.Contains(d.Used[:], d.services.Controls.Hub.Keyboard())
	deafWithout := onKeyboard || !d.services.Prefs.Settings().BackgroundPads
	return deafWithout && !d.Selection.Unattended && !d.Selection.Autoplay
}

func (d *Dance) noteLosses(frame *ui.Frame) {
	p := &d.Pause
	for _, gone := range frame.Left {
		if !d.Selection.Autoplay && d.needs(gone) {
			p.lostPads = append(p.lostPads, gone)
		}
	}
	status := d.services.Sound.Engine.Status()
	hasSound := status.Problem == nil && status.Driver != ""
	p.lostSound = (p.lostSound || p.hadSound) && !hasSound
	p.hadSound = hasSound
	if hasSound && status.Device != "" {
		// The system moves the sound by itself when headphones are unplugged.
		p.outputMoved = p.outputMoved || p.output != "" && p.output != status.Device
		p.output = status.Device
	}
	p.lostFocus = (p.lostFocus || p.hadFocus && d.needsFocus()) && !frame.Focused
	p.hadFocus = frame.Focused
}

func (d *Dance) watchForReturn(frame *ui.Frame) {
	p := &d.Pause
	if !p.waiting() {
		return
	}
	d.noteLosses(frame)
	for _, back := range frame.Arrived {
		d.welcomeBack(back)
	}
	p.regained = !p.waiting()
}

func (d *Dance) welcomeBack(back *input.Device) {
	lost := d.Pause.lostPads
	index := slices.IndexFunc(lost, func(pad *input.Device) bool { return pad.Profile.Model == back.Profile.Model })
	if index < 0 || back.Info.Problem != nil {
		return
	}
	if player := slices.Index(d.Used[:], lost[index]); player >= 0 {
		d.Used[player] = back
	}
	d.Pause.lostPads = slices.Delete(lost, index, index+1)
}

// PauseReason says why the song has stopped, and what will start it again.
func (d *Dance) PauseReason() (title, advice string) {
	p := &d.Pause
	problem := d.services.Sound.Engine.Status().Problem
	switch {
	case len(p.lostPads) > 0 && d.onTwoPads():
		return "The " + p.lostPads[0].Side.String() + " pad is unplugged", "Plug it back in, and the song carries on."
	case len(p.lostPads) > 0:
		return "Controller unplugged", "Plug " + p.lostPads[0].Info.Name + " back in, and the song carries on."
	case p.lostSound && problem != nil:
		return "The sound has gone", words.Sentence(problem) + " The song carries on when it is back."
	case p.outputMoved:
		return "The sound has moved", "It now goes to " + p.output + "."
	case p.lostFocus:
		return "Paused", "The song carries on when you come back to this window."
	default:
		return "Paused", "You get a count of three back in."
	}
}
