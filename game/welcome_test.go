package game

import (
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"footwork/config"
	"footwork/game/lesson"
	"footwork/game/session"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/input/device"
	"footwork/internal/hostclock"
	"footwork/judge"
)

// launch starts the game as its icon does.
func (h *harness) launch() { h.start(Options{Welcome: true}) }

func (h *harness) partTaught() string {
	if h.stack.Top().Name() != "lesson" {
		return ""
	}
	return h.stack.Top().(ui.Focuser).Focus().Item
}

// pupil dances the lesson.
type pupil struct {
	// heardLate is how much later the music reaches them than the sound system says.
	heardLate, scatter time.Duration
	// step presses or lets go of a column.
	step func(column uint8, down bool)
}

func (h *harness) onKeys(column uint8, down bool) {
	h.key([]string{"Left", "Down", "Up", "Right"}[column], down)
}

func (m mat) onPanels(shape config.Shape) func(uint8, bool) {
	return func(column uint8, down bool) { m.h.report(m.id, button(control.Control(shape.Panels()[column]), down)) }
}

// takeLesson steps to the music as it is heard, whatever delay the game allows for, and returns the screen's texts.
func (h *harness) takeLesson(p pupil) (seen string) {
	h.t.Helper()
	s := h.onStage("lesson")
	random := rand.New(rand.NewPCG(3, 4))
	j := arrowJudge(s)
	var slip time.Duration
	for _, e := range judge.Autoplay(j.Chart(), j.Terms()) {
		if e.Down {
			slip = time.Duration(random.NormFloat64() * float64(p.scatter))
		}
		wait := func() time.Duration {
			return e.At.Sub(s.Transport.TimeAt(hostclock.Now())) - h.sound.Delay() + p.heardLate + slip
		}
		for wait() > 40*ms {
			h.tick(40 * ms)
		}
		time.Sleep(wait())
		if e.Down {
			seen += h.look()
		}
		p.step(e.Column, e.Down)
	}
	for h.partTaught() != "" {
		h.tick(40 * ms)
	}
	h.run(time.Second)
	h.wantScreen("lesson over")
	return seen
}

func TestAVeteranIsAskedOnceAndKeepsITGRules(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.launch()
		h.press("Escape")
		h.launch() // Quitting is no answer.
		h.wantShown("Have you played before?")
		h.choose("Yes")
		h.wantScreen("browse")
		h.wantShown("go to Menu, Library")
		h.launch()
		h.wantScreen("browse")
		if *h.prefs.Profile(control.LeftSide) != config.NewProfile("Player 1") {
			t.Errorf("the profile is now %+v", h.prefs.Profile(control.LeftSide))
		}
	})
}

func TestOnlyAPlainLaunchInANewHomeAsks(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startSong(Play, simfile("One", 1))
		if h.onStage("play").Session.Plan.Parts[0].Rules != judge.ITGRules {
			t.Error("a song from the command line is not under ITG's rules")
		}
		h.start(Options{})
		h.wantScreen("browse")
		h.launch()
		h.wantScreen("welcome")

		h.stop()
		h.write("config.toml", "version = 1\n")
		h.launch()
		h.wantScreen("browse")

		h.stop()
		h.must(os.Remove(h.path("config.toml"))) // The scores are still there.
		for range 2 {
			h.launch()
			h.wantScreen("browse")
		}
	})
}

func TestANewcomerOnAMatAloneLearnsAndPlaysAnEasySong(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat()
		h.launch()
		pad := h.plug(1)
		h.run(time.Second)
		pad.tap(control.Left)
		h.wantShown("Jump ← → to choose")
		pad.tap(control.Left, control.Right)
		h.wantShown("Step on each arrow")
		seen := h.takeLesson(pupil{scatter: 25 * ms, step: pad.onPanels(config.Dance)})
		wantIn(t, seen, "Which foot", "Just listen", "Holds", "Jumps", "Mines", "Nice!", "Held it!", "Dodged it!")
		h.wantShown("You can dance!", "needs no change")
		if plays := h.storedPlays(); len(plays) > 0 || h.sound.Delay() != 0 {
			t.Errorf("the lesson stored %d plays, and a delay of %v", len(plays), h.sound.Delay())
		}

		pad.tap(control.Left, control.Right)
		song := h.onStage("play")
		if song.Selection.Song.Title != lesson.EasySong || song.Selection.Chart().Meter != 1 {
			t.Errorf("the song is %s at level %d", song.Selection.Song.Title, song.Selection.Chart().Meter)
		}
		h.dance(0)
		h.run(3 * time.Second)
		h.wantScreen("results")
		h.settle()
		h.press("Escape")
		h.wantListOnEasyCharts()

		h.launch()
		h.wantListOnEasyCharts()
		for side := range control.SideCount {
			if rules := h.prefs.Rules(side); rules != judge.CasualRules {
				t.Errorf("the %v side has %v rules", side, rules)
			}
		}
	})
}

func wantIn(t *testing.T, seen string, all ...string) {
	t.Helper()
	for _, words := range all {
		if !strings.Contains(seen, words) {
			t.Errorf("%q was never shown", words)
		}
	}
}

func (h *harness) wantListOnEasyCharts() {
	h.t.Helper()
	h.wantScreen("browse")
	h.run(time.Second)
	h.press("Enter")
	h.run(time.Second)
	if meter := h.onStage("play").Selection.Chart().Meter; meter > 2 {
		h.t.Errorf("the list is on a chart of level %d", meter)
	}
}

func TestTheLessonFindsADelayOnlyFromEvenSteps(t *testing.T) {
	for name, c := range map[string]struct {
		pupil
		want time.Duration
		said string
	}{
		"Bluetooth":    {pupil{heardLate: 200 * ms, scatter: 30 * ms}, 200 * ms, "now allows for that"},
		"a television": {pupil{heardLate: 80 * ms, scatter: 20 * ms}, 80 * ms, "now allows for that"},
		"sloppy":       {pupil{heardLate: 100 * ms, scatter: 130 * ms}, 0, "left as it is"},
	} {
		t.Run(name, func(t *testing.T) {
			inGame(t, func(t *testing.T, h *harness) {
				h.launch()
				h.choose("No")
				c.step = h.onKeys
				h.takeLesson(c.pupil)
				h.wantShown(c.said)
				h.launch()
				stored := h.sound.Delay() + h.controls.Hub.Keyboard().Profile.Delay
				if (stored - c.want).Abs() > c.want/6 {
					t.Errorf("the stored delay is %v, want %v", stored, c.want)
				}
			})
		})
	}
}

func TestWithNoSoundTheLessonHidesNothingAndFindsNoDelay(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.card.unplugged.Store(true)
		h.launch()
		h.choose("No")
		if seen := h.takeLesson(pupil{heardLate: 90 * ms, step: h.onKeys}); strings.Contains(seen, "Just listen") {
			t.Error("the arrows were hidden")
		}
		h.wantShown("left as it is")
	})
}

func TestAPartThatIsAllMissedIsRepeatedOnce(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.launch()
		h.choose("No")
		tries := map[string]int{}
		var last *session.Session
		for ; h.partTaught() != ""; h.tick(100 * ms) {
			if playing := h.onStage("lesson").Session; playing != last {
				last = playing
				tries[h.partTaught()]++
			}
		}
		want := map[string]int{"Steps": 2, "Which foot": 1, "The beat": 1, "Holds": 1, "Jumps": 1, "Mines": 1}
		if !maps.Equal(tries, want) {
			t.Errorf("the music was started %v times, want %v", tries, want)
		}
		h.wantShown("Ready for a song?", "left as it is")
	})
}

func TestTheLessonIsSkippedAndTakenAgain(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.launch()
		h.look()
		h.click(400, 360)
		h.wantShown("Press each arrow's key")
		h.press("Escape")
		h.choose("Skip the lesson")
		h.choose("All the songs")
		h.prefs.Change(func(s *config.Settings) {
			s.Profile(control.LeftSide).Rules = "itg"
			s.Profile(control.LeftSide).Turn = "mirror"
		})
		h.fromTheList("Lesson")
		h.takeLesson(pupil{step: h.onKeys})
		h.wantShown("You can dance!")
		h.press("Escape")
		h.wantScreen("browse")
		if h.prefs.Rules(control.LeftSide) != judge.ITGRules {
			t.Error("the lesson changed the profile's rules")
		}
	})
}

func TestAGamepadAloneAnswersAndSkips(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.launch()
		gamepad := h.connect(device.Info{Name: "Gamepad", Gamepad: true})
		tap := func(controls ...control.Control) {
			for _, c := range controls {
				h.run(time.Second)
				h.report(gamepad, button(c, true))
				h.run(60 * ms)
				h.report(gamepad, button(c, false))
			}
		}
		tap(control.GamepadSouth)
		h.wantShown("Press the d-pad")
		tap(control.GamepadStart, control.GamepadUp, control.GamepadSouth)
		h.wantScreen("lesson over")
		tap(control.GamepadSouth)
		h.wantScreen("play")
	})
}

func TestAnUnknownMatIsSetUpOverTheQuestion(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.launch()
		pad := h.plug(1)
		h.run(time.Second)
		h.wantShown("Step on your mat to begin")
		pad.tap(control.Left)
		h.wantScreen("setup")
		h.press("Escape")
		h.wantScreen("welcome")
	})
}

func TestAPumpPadTakesTheLessonOnItsOwnPanels(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowPad(config.Pump.Panels())
		h.launch()
		pad := h.plug(1)
		h.run(time.Second)
		pad.tap(control.Centre)
		h.takeLesson(pupil{step: pad.onPanels(config.Pump)})
		h.wantShown("You can dance!")
		h.wantNotShown("Play this song")
	})
}
