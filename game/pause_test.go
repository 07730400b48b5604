package game

import (
	"testing"
	"time"

	"footwork/input/control"
)

func (h *harness) wantPaused(screen string, want bool) {
	h.t.Helper()
	if paused := h.onStage(screen).Paused(); paused != want {
		h.t.Fatalf("paused is %t, and the screen shows %q", paused, h.look())
	}
}

func TestLosingThePadTheSoundOrTheFocusPausesUntilItIsBack(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat()
		h.startSong(Play, simfile("One", 30))
		pad := h.plug(1)
		for reason, set := range map[string]func(lost bool){
			"Controller unplugged": func(lost bool) {
				if lost {
					pad.unplug()
				} else {
					pad = h.plug(2)
				}
			},
			"The sound has gone":       h.card.unplugged.Store,
			"come back to this window": func(lost bool) { h.window.Focused = !lost },
		} {
			h.run(3 * time.Second)
			pad.stand(control.Left)
			h.run(100 * ms)
			set(true)
			h.run(2 * time.Second)
			h.wantPaused("play", true)
			h.wantShown(reason)
			set(false)
			h.run(1500 * ms)
			h.wantPaused("play", false)
			if h.onStage("play").Session.CountLeft() == 0 {
				t.Fatalf("%s: it did not count back in", reason)
			}
			pad.stand()
		}
	})
}

func TestASongWaitsForThePlayerOnceItsSoundIsOnAnotherOutput(t *testing.T) {
	for screen, purpose := range map[string]Purpose{"play": Play, "practice": Practise, "editor": Test} {
		for _, wentAway := range []bool{false, true} {
			inGame(t, func(t *testing.T, h *harness) {
				h.card.name = "Headphones"
				h.startSong(purpose, simfile("One", 30))
				h.run(time.Second)
				h.card.unplugged.Store(wentAway)
				h.run(time.Second)
				h.card.rename("Speakers")
				h.card.unplugged.Store(false)
				h.run(5 * time.Second)
				h.wantPaused(screen, true)
				h.wantShown("It now goes to Speakers.")
				h.press("Enter")
				h.run(time.Second)
				h.wantPaused(screen, false)
			})
		}
	}
}

func TestCornerButtonsDoNotEndASong(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat(control.Start, control.Back)
		h.startSong(Play, simfile("One", 30))
		pad := h.plug(1)
		for _, feet := range [][]control.Button{{control.Back, control.Left}, {control.Back}, {control.Start, control.Right}} {
			pad.stand(feet...)
			h.run(3 * time.Second)
		}
		pad.tap(control.Start)
		h.wantPaused("play", false)
		pad.stand(control.Start)
		h.run(time.Second)
		h.wantPaused("play", true)
	})
}

func TestAPadWithNoStartPausesByStandingButNotOnAHold(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat()
		h.startSong(Play, "#TITLE:Held; #BPMS:0=60; #NOTES:dance-single::Easy:1::\n0220\n,0330\n,0000\n,0000\n,0000\n,1000\n;")
		pad := h.plug(1)
		h.runUntil(0)
		pad.stand(control.Up, control.Down)
		h.run(7 * time.Second)
		h.wantPaused("play", false)
		h.run(3 * time.Second)
		h.wantPaused("play", true)
	})
}

func TestTheLossOfOneOfTwinPadsIsShownBySide(t *testing.T) {
	for lost := range control.SideCount {
		inGame(t, func(t *testing.T, h *harness) {
			h.knowMat()
			selection := h.selection(h.write(songFile, simfile("One", 30)))
			selection.Charts = append(selection.Charts, selection.Charts[0])
			h.start(Options{Song: selection})
			pads := []mat{h.plug(1), h.plug(2)}
			pads[control.RightSide].tap(control.Up)
			pads[control.LeftSide].stand(control.Left)
			h.run(100 * ms)
			pads[lost].unplug()
			h.run(100 * ms)
			h.wantPaused("play", true)
			h.wantShown("The " + lost.String() + " pad is unplugged")
		})
	}
}

func TestAFloorPlayPausesForEitherOfItsTwoPads(t *testing.T) {
	for lost := range control.SideCount {
		inGame(t, func(t *testing.T, h *harness) {
			h.knowMat()
			h.write("config.toml", "[display]\nfloor_controls_seen = ['keyboard']\n")
			h.start(Options{Song: h.selection(h.write("Pack/Floor/floor.ssf", floorFile("9")))})
			pads := []mat{h.plug(1), h.plug(2)}
			pads[control.LeftSide].tap(control.Up) // the right one is never stepped on
			if device := h.onStage("play").Session.Plan.Parts[0].Floor.Device; device != control.FloorTwoPads {
				t.Fatalf("it is played on %v", device)
			}
			pads[lost].unplug()
			h.run(2 * time.Second)
			h.wantPaused("play", true)
			h.wantShown("The " + lost.String() + " pad is unplugged")
			h.plug(1 + int(lost))
			h.wantPaused("play", false)
		})
	}
}
