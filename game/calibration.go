package game

import (
	"fmt"
	"time"

	"footwork/audio"
	"footwork/chart"
	"footwork/input"
	"footwork/input/calibrate"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

const (
	calibrationLead = 2 * calibrate.Period // before the first beat
	mostTries       = 3 * calibrate.Steps
	calibrationIdle = 15 * time.Second
)

// calibrationScreen measures steps made to a click, and then to falling arrows.
//
// The second measures the controller and the screen together, and is kept for the controller. The
// difference between the two is the sound's own delay, and is kept for the output.
type calibrationScreen struct {
	page
	track    *audio.Track // nil in the picture test
	began    hostclock.Time
	lastStep time.Duration
	device   *input.Device
	output   string

	steps    []time.Duration
	estimate calibrate.Estimate
	sound    *calibrate.Estimate // nil until measured, and when there is no sound
}

func newCalibrationScreen(a *app) *calibrationScreen {
	s := &calibrationScreen{page: page{a}, output: a.outputName(), began: a.frameStart, lastStep: a.ui.Now}
	if a.audio.Status().Problem == nil {
		s.track = a.audio.Play(nil, audio.Cue{From: -calibrationLead, Rate: 1, Sounds: a.effects.Beat.Every(calibrate.Period, time.Hour)})
	}
	return s
}

func (s *calibrationScreen) leave() {
	if s.track != nil {
		s.track.Stop(declick)
	}
}

// beatTime returns the time since the first beat, with no delay allowed for.
func (s *calibrationScreen) beatTime(at hostclock.Time) time.Duration {
	if s.track != nil {
		return s.track.TimeAt(at)
	}
	return at.Sub(s.began) - calibrationLead
}

func (s *calibrationScreen) update(frame *input.Frame) bool {
	if keyboardCancelled(frame) || s.ui.Now-s.lastStep > calibrationIdle {
		s.inform("Calibration stopped. Nothing was changed.")
		s.pop()
		return true
	}
	for _, e := range frame.Events {
		at := s.beatTime(e.At.Add(e.Device.Profile.Delay))
		if !e.Down || !e.Button.IsPanel() || at < calibrate.Earliest || s.sound != nil && e.Device != s.device {
			continue
		}
		if e.Device != s.device {
			s.device, s.steps = e.Device, nil
		}
		s.steps, s.lastStep = append(s.steps, at), s.ui.Now
		s.estimate = calibrate.Measure(s.steps)
	}
	if s.estimate.Used < calibrate.Steps && len(s.steps) < mostTries {
		return true
	}
	if s.track == nil {
		s.replace(s.results())
		return true
	}
	s.leave()
	s.track, s.sound, s.steps, s.estimate = nil, new(s.estimate), nil, calibrate.Estimate{}
	s.began, s.changedAt = frame.Now, s.ui.Now
	return true
}

func (s *calibrationScreen) results() screen {
	picture, confidence := s.estimate, s.estimate.Confidence
	kept := s.device.Info.Name + " and the screen: " + render.Offset(picture.Delay) + "."
	if s.sound != nil {
		confidence = min(confidence, s.sound.Confidence)
		kept += " “" + s.output + "”: " + render.Offset(s.sound.Delay-picture.Delay) + "."
	}
	items := []item{
		{icon: icon.Tick, label: "Use these delays", help: kept, choose: s.save},
		{icon: icon.Restart, label: "Try again", help: "The evener your steps, the surer the result.", choose: func() { s.replace(newCalibrationScreen(s.app)) }},
		{icon: icon.Cross, label: "Leave it as it was", help: "Nothing is changed.", choose: s.pop},
	}
	menu := s.newMenu(icon.Target, "Calibration", "Confidence: "+confidence.String(), func() []item { return items })
	if confidence == calibrate.Low {
		menu.index, menu.cursor = 1, 1
	}
	menu.aside = func(r canvas.Rect) {
		if s.sound != nil {
			drawEstimate(&s.ui, r.CutTop(146, render.Gap), "Stepping to the sound", s.sound)
		}
		drawEstimate(&s.ui, r.CutTop(146, render.Gap), "Stepping to the picture", &picture)
	}
	return menu
}

func (s *calibrationScreen) save() {
	s.changeProfile(s.device, func(p *control.Profile) { p.Delay = s.estimate.Delay })
	if s.sound != nil {
		s.setOutputDelay(s.output, s.sound.Delay-s.estimate.Delay)
	}
	s.inform("Calibration saved.")
	s.pop()
}

func drawEstimate(ui *render.UI, area canvas.Rect, caption string, e *calibrate.Estimate) {
	inside := ui.Card(area, caption)
	width := ui.Text(ui.Strong(36), inside.X, inside.Y+24, render.Offset(e.Delay))
	ui.Text(ui.Label(18), inside.X+width+12, inside.Y+30, fmt.Sprintf("± %.0f ms", e.Margin.Seconds()*1000))
	colour := [...]canvas.Colour{calibrate.Low: ui.Red, calibrate.Fair: ui.Yellow, calibrate.High: ui.Green}[e.Confidence]
	ui.Text(ui.Plain(16).In(colour).Within(inside.W), inside.X, inside.Y+66, fmt.Sprintf("Confidence %v, from %d steps; %d left out", e.Confidence, e.Used, e.Strays))
}

func (s *calibrationScreen) draw(ui *render.UI) {
	ui.Backdrop(0)
	area := ui.Page()
	if s.track != nil {
		ui.Prompt(&area, "Step on each click", "Any arrow will do. Go by ear alone: nothing here moves with the beat.")
	} else {
		ui.Prompt(&area, "Step as each arrow lands", "Any arrow will do. Go by eye alone: there is no sound.")
	}
	s.drawProgress(ui, area.CutBottom(64, 2*render.Gap))
	const size = 110
	up, lane := chart.Panel{Y: -1}, area.Middle().Around(size+40, area.H+20)
	target, lit := canvas.Point{X: ui.W / 2, Y: area.Y + size/2}, ui.Fading(s.lastStep, 130*time.Millisecond)
	if s.track != nil {
		ui.Emblem(icon.Speaker, area.Middle(), 160, ui.Violet.Mix(ui.Cyan, lit))
	} else {
		ui.Round(lane, render.Radius, canvas.Black.Fade(0.6))
		s.skin.Receptor(ui.Canvas, chart.Dance, up, target, size, ui.Line.Mix(ui.Cyan, lit), ui.Quiet.Mix(ui.Ink, lit))
		// Arrows go on past the target, so that there is no flash to react to, only motion to foresee.
		beats := float64(s.beatTime(s.frameStart)) / float64(calibrate.Period)
		for next := max(float64(int(beats)), 0); next < beats+1.2; next++ {
			at := canvas.Point{X: target.X, Y: target.Y + (next-beats)*(area.H-size)}
			opacity := canvas.Clamp(min(1+(next-beats)*6, (1.05-(next-beats))*6))
			s.skin.Note(ui.Canvas, chart.Dance, up, at, size, ui.Beats[0].Fade(opacity))
		}
	}
	x := s.drawKeyboardExit("Cancel").Right() + 24
	ui.Hint(x, "Stand still", "Cancel")
}

// drawProgress has a dot for each step that the two tests need.
func (s *calibrationScreen) drawProgress(ui *render.UI, area canvas.Rect) {
	area = area.Middle().Around(min(area.W, 900), area.H)
	counts := [...]int{s.estimate.Used, 0}
	if s.track == nil {
		counts = [...]int{0, s.estimate.Used}
	}
	if s.sound != nil {
		counts[0] = calibrate.Steps
	}
	for test, name := range [...]string{"By ear", "By eye"} {
		card := area.Column(test, 2, render.Gap)
		inside := ui.Card(card, "")
		if (test == 0) == (s.track != nil) {
			ui.Highlight(card)
		}
		label := inside.CutLeft(76, 0)
		ui.Text(ui.Strong(20), label.X, label.Middle().Y, name)
		for i := range calibrate.Steps {
			colour := ui.Quiet.Fade(0.3)
			if i < counts[test] {
				colour = ui.Green
			}
			ui.Disc(inside.Column(i, calibrate.Steps, 0).Middle(), 7, colour)
		}
	}
}
