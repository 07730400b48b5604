package game

import (
	"slices"
	"testing"
	"time"

	"footwork/config"
	"footwork/game/session"
	"footwork/input/control"
	"footwork/input/device"
	"footwork/internal/hostclock"
)

// Faults that players report of other dance games, and that must not happen in this one.

func (h *harness) send(id device.ID, c control.Control, value int32) {
	h.hub.Queue.Report(hostclock.Now(), id, device.Change{Control: c, Value: value})
}

func arrowsOf(play *playScreen) *session.ArrowPlayer {
	return play.session.Players[0].(*session.ArrowPlayer)
}

func TestAPadIsListedAndSetUpAndThenOneStepIsOnePress(t *testing.T) {
	buttons := map[control.Button]control.Control{control.Left: 12, control.Down: 3, control.Up: 1, control.Right: 7}
	for name, axes := range map[string][]device.Axis{
		"buttons and no axes":          nil,
		"an axis ahead of each button": {{Control: control.AxisX, Min: -1, Max: 1}, {Control: control.AxisY, Min: -1, Max: 1}},
	} {
		inGame(t, func(h *harness) {
			h.start(Options{})
			connect := func() device.ID { return h.hub.Queue.Connect(hostclock.Now(), device.Info{Name: "Flux", Axes: axes}) }
			id := connect()
			stand := func(on control.Buttons) {
				var x, y int
				for b := range (on & control.SetOf(config.Dance.Panels()...)).All {
					dx, dy := b.Place()
					x, y = x+dx, y+dy
				}
				for i, axis := range axes { // Left and Up are swapped
					h.send(id, axis.Control, int32([]int{y, x}[i]))
				}
				h.frame(8 * ms)
				for b, c := range buttons {
					h.send(id, c, map[bool]int32{true: 1}[on.Has(b)])
				}
				h.run(300 * ms)
			}
			h.press("Escape")
			h.choose("Pads and gamepads")
			h.choose("Flux")
			h.choose("Set up")
			for setup := onScreen[*setupScreen](h); h.top() == screen(setup); {
				stand(setup.wizard.Wanted())
			}

			h.start(Options{Play: h.selection(h.write("Pack/One/one.sm", simfile("One", 8)))})
			id = connect()
			var want []control.PanelState
			for column, b := range config.Dance.Panels() {
				for range column + 1 {
					stand(control.SetOf(b))
					stand(0)
				}
				want = append(want, control.PanelState{Presses: column + 1})
			}
			if got, pad := arrowsOf(onScreen[*playScreen](h)).Panels, h.hub.Controllers()[0]; !slices.Equal(got, want) || len(pad.Faults()) > 0 {
				h.t.Errorf("%s: %v, with the faults %v", name, got, pad.Faults())
			}
		})
	}
}

func TestAMatWhoseArrowsAreAHatIsWarnedOfBeforeAJump(t *testing.T) {
	hat := []device.Axis{{Control: control.HatX, Min: -1, Max: 1}, {Control: control.HatY, Min: -1, Max: 1}}
	for _, axes := range [][]device.Axis{hat, nil} {
		inGame(t, func(h *harness) {
			h.write("songs/A Pack/One/one.sm", "#BPMS:0=60;#NOTES:dance-single::Easy:1::\n1001\n;")
			h.start(Options{})
			h.press("Up", "Up", "Enter", "Down")
			h.hub.Queue.Connect(hostclock.Now(), device.Info{Name: "Xbox mat", Vendor: 0x12ab, Product: 0x0004, Gamepad: true, Axes: axes})
			h.press("Enter")
			onScreen[*playScreen](h)
			if axes != nil {
				h.wantNotice("Left + Right does not register as both arrows, and this chart has that jump")
			} else if faults := h.hub.Controllers()[0].Faults(); len(faults) > 0 {
				h.t.Errorf("with a button for each arrow: %v", faults)
			}
		})
	}
}

func TestAFalseDownFoundAtSetUpIsWarnedOfBeforeAJump(t *testing.T) {
	inGame(t, func(h *harness) {
		h.knowMat()
		h.must(config.UpdateDevices(config.Folders{Config: h.home}.Devices(), func(d *config.Devices) {
			d.Controllers[0].Faults = []control.JumpFault{{Jump: control.SetOf(control.Left, control.Right), ArrivesAs: control.SetOf(control.Down)}}
		}))
		h.write("songs/A Pack/One/one.sm", "#BPMS:0=60;#NOTES:dance-single::Easy:1::\n1001\n;")
		h.start(Options{})
		h.plug(1)
		h.press("Up", "Up", "Enter", "Down", "Enter")
		h.wantNotice("Left + Right arrives as Down")
	})
}

func TestTwinPadsAreAskedAboutOnceAndKeepTheirSidesInAnyOrder(t *testing.T) {
	inGame(t, func(h *harness) {
		h.knowMat()
		h.start(Options{})
		h.plug(1)
		left := h.plug(2)
		onScreen[*sidesScreen](h)
		left.tap(control.Up)
		for _, ports := range [][]int{{1, 2}, {2, 1}} {
			h.start(Options{})
			h.plug(ports[0])
			h.plug(ports[1])
			onScreen[*selectScreen](h)
			for _, d := range h.hub.Controllers() {
				if (d.Side == control.LeftSide) != (d.Info.Port == "2") {
					h.t.Errorf("in the order %v, port %s is on the %v", ports, d.Info.Port, d.Side)
				}
			}
		}
	})
}

func TestAFloorPlayPausesForEitherOfItsTwoPads(t *testing.T) {
	for lost := range control.SideCount {
		inGame(t, func(h *harness) {
			h.knowMat()
			h.write("config.toml", "[display]\nfloor_controls_seen = ['keyboard']\n")
			h.start(Options{Play: h.selection(h.write("Pack/Floor/floor.ssf", "#VERSION 1.0\n#BPM01: 120\n#BPMC01: 0.0\n#NOTES\n9\n0: 003\n#ENDNOTES\n"))})
			pads, play := []mat{h.plug(1), h.plug(2)}, onScreen[*playScreen](h)
			pads[control.LeftSide].tap(control.Up) // the right one is never stepped on
			if device := play.session.Plan.Parts[0].Floor.Device; device != control.FloorTwoPads {
				h.t.Fatalf("it is played on %v", device)
			}
			h.hub.Queue.Disconnect(hostclock.Now(), pads[lost].id)
			h.run(2 * time.Second)
			if title, _ := play.pauseReason(); play.session.State != session.Paused || title != "The "+lost.String()+" pad is unplugged" {
				h.t.Errorf("without the %v pad: state %v, %q", lost, play.session.State, title)
			}
			if h.plug(1 + int(lost)); play.session.State != session.Playing {
				h.t.Errorf("the %v pad's return did not resume it", lost)
			}
		})
	}
}

func TestAPadWorksInTheBackgroundOnlyIfAskedTo(t *testing.T) {
	for settings, wantMenu := range map[string]bool{"": false, "[input]\nbackground_pads = true\n": true} {
		inGame(t, func(h *harness) {
			h.knowMat(control.Back)
			h.write("config.toml", settings)
			h.start(Options{})
			pad, list := h.plug(1), h.top()
			h.focused = false
			pad.tap(control.Back)
			h.focused = true
			if h.run(100 * ms); (h.top() != list) != wantMenu {
				h.t.Errorf("with %q, the screen is %T", settings, h.top())
			}
		})
	}
}

func TestABiasedChartIsJudgedAsItsUnbiasedTwinAtAnyRate(t *testing.T) {
	const delay = 100 * ms
	for _, rate := range []float64{0.5, 1, 2} {
		for bias, offset := range map[string]string{"ITG": "-0.991", "NULL": "-1"} {
			inGame(t, func(h *harness) {
				h.write("Pack/Pack.ini", "[Group]\nVersion=1\nSyncOffset="+bias+"\n")
				h.write("devices.toml", "[[output]]\nname = 'test card'\ndelay_ms = 100\n")
				selection := h.selection(h.write("Pack/One/one.sm", "#OFFSET:"+offset+";#BPMS:0=60;#NOTES:dance-single::Easy:1::\n1000\n;"))
				selection.Rate = rate
				h.start(Options{Play: selection})
				play := onScreen[*playScreen](h)
				// Both are charts of a beat one second into the music, which is heard a delay after the card plays it.
				time.Sleep(time.Duration(float64(time.Second-play.transport.track.TimeAt(hostclock.Now()))/rate) + delay)
				h.press("Left")
				if got := arrowsOf(play).Judge.Results()[0]; !got.Judgment.Hit() || got.Offset.Abs() > ms/10 {
					h.t.Errorf("%s at %v: %v, %v late", bias, rate, got.Judgment, got.Offset)
				}
			})
		}
	}
}

func TestEachSoundOutputKeepsItsOwnDelay(t *testing.T) {
	inGame(t, func(h *harness) {
		use := func(output string) time.Duration {
			(*h.feed.Load()).Device(output)
			h.run(100 * ms)
			return h.outputDelay()
		}
		h.start(Options{})
		use("Headphones")
		h.press("Escape")
		h.choose("Settings")
		h.choose("Sound delay", "Right", "Right")
		h.start(Options{})
		if speakers, headphones := use("Speakers"), use("Headphones"); speakers != 0 || headphones != 2*ms {
			h.t.Errorf("the speakers have %v and the headphones %v", speakers, headphones)
		}
	})
}
