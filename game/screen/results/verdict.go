package results

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"footwork/config"
	"footwork/game/drill"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/library/scores"
	"footwork/render"
	"footwork/render/canvas"
)

const guessingExplained = "Too many steps were guessed for this to be a best. All its points count."

// farOff is more than a player who hears the music on time is out on average.
const farOff = 40 * time.Millisecond

// storedPlay returns a player's play, whether it has just been made or was watched.
func (s *Screen) storedPlay(player *stage.PlayerOutcome) *scores.Play {
	if player.Saved != nil {
		return player.Saved.Play
	}
	return s.outcome.Watched
}

// againstBest says in a few words how a play stands among the player's others.
func againstBest(player *stage.PlayerOutcome) (text string, isGoodNews bool) {
	saved := player.Saved
	summary := &player.Sheet.Summary
	switch {
	case saved == nil:
		return "Replay", true
	case saved.Play.Unranked != "":
		return words.Capitalised(string(saved.Play.Unranked)), false
	case saved.Best == nil && summary.Failed:
		return "No pass yet", false
	case saved.Best == nil:
		return "First score", true
	}
	// Scores are shown cut off at hundredths, and their difference must add up.
	hundredths := summary.Thousandths/10 - saved.Best.Summary.Thousandths/10
	change := strings.Replace(fmt.Sprintf("%+.2f", float64(hundredths)/100), "-", "−", 1)
	if saved.Play.Beats(saved.Best) {
		return "New best " + change, !summary.Failed
	}
	return change + " from your best", false
}

// warning returns the most useful thing to say of a play that something may have spoilt, or "".
func (s *Screen) warning(theme *render.Theme, player *stage.PlayerOutcome) (string, canvas.Colour) {
	sheet := &player.Sheet
	summary := &sheet.Summary
	switch {
	case summary.Guessed && s.storedPlay(player).Summary.Guessed:
		return guessingExplained, theme.Yellow
	case player.Saved != nil && player.Saved.Lag.Late != 0:
		source := "the sound"
		if s.lagsOnController(player.Saved) {
			source = "this controller"
		}
		const advice = "Your steps have been %s off over several songs. Correct the sync takes that out of %s."
		return fmt.Sprintf(advice, render.Offset(player.Saved.Lag.Late), source), theme.Yellow
	// This comes before blaming a panel, since a foot that is far too early is down as its note is missed.
	case summary.Timed >= drill.EnoughForAMean && summary.Mean.Abs() >= farOff:
		const advice = "Your steps were %d ms %s on average. If they felt right, try Menu, Calibrate."
		return fmt.Sprintf(advice, summary.Mean.Abs().Milliseconds(), render.Leaning(summary.Mean)), theme.Yellow
	case sheet.PadWarning != "" && !s.onKeyboard(s.storedPlay(player)):
		return sheet.PadWarning, theme.Orange
	default:
		return "", theme.Quiet
	}
}

// lagsOnController says where a steady lag is taken out: from the controller, or else from the sound.
func (s *Screen) lagsOnController(saved *songs.Saved) bool {
	switch {
	case len(s.outcome.Players) > 1:
		return true // the other player shares the speakers
	case saved.Lag.Source != scores.UnknownSource:
		return saved.Lag.Source == scores.FromController
	default:
		// A keyboard has next to no lag, and a pad far less than wireless sound.
		return !s.onKeyboard(saved.Play) && saved.Lag.Late.Abs() < farOff
	}
}

func (s *Screen) onKeyboard(play *scores.Play) bool {
	return play.Setup.Controller == s.controls.Hub.Keyboard().Profile.Model
}

// correct takes a steady lag out.
func (s *Screen) correct(saved *songs.Saved) {
	setup := &saved.Play.Setup
	late := saved.Lag.Late
	devices := s.controls.Hub.Devices()
	controller := slices.IndexFunc(devices, func(d *input.Device) bool { return d.Profile.Model == setup.Controller })
	notices := s.place.Notices
	const corrected = "%s delay is corrected by %s. %s has it, if you want it back."
	switch {
	case !s.lagsOnController(saved):
		s.prefs.SetOutputDelay(setup.Output, setup.OutputDelay+late)
		notices.Inform(fmt.Sprintf(corrected, "The sound's", render.Offset(late), "Settings"))
	case controller < 0:
		notices.Inform("The lag is your controller's. Plug it back in to correct it.")
		return
	default:
		delay := config.LimitDelay(setup.ControllerDelay + late)
		s.controls.Configure(devices[controller], func(p *control.Profile) { p.Delay = delay })
		notices.Inform(fmt.Sprintf(corrected, "Your controller's", render.Offset(late), "Pads and gamepads"))
	}
	saved.Lag = scores.Lag{}
}
