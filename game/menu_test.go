package game

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"weak"

	"footwork/config"
	"footwork/input/control"
)

func TestGoingAcrossTheMainMenuReachesEachColumnAndChangesNothing(t *testing.T) {
	for _, toStart := range [][]string{nil, {"Up"}} { // on a song, and on a heading
		inGame(t, func(h *harness) {
			h.start(Options{})
			list := onScreen[*selectScreen](h)
			h.press(append(toStart, "Escape")...)
			main, query := onScreen[*mainMenu](h), list.query
			for start, it := range main.items() {
				for _, key := range []string{"Left", "Right"} {
					if it.adjust != nil {
						continue
					}
					main.index = start
					seen := map[int]bool{}
					for range main.columns() {
						h.press(key)
						column, _ := main.place(main.columns())
						seen[column] = true
					}
					if len(seen) != len(main.columns()) {
						h.t.Errorf("%s from %q reaches the columns %v", key, it.label, seen)
					}
				}
			}
			if !reflect.DeepEqual(list.query, query) || h.twoPlayers {
				h.t.Errorf("the list is now %+v, with two players %t", list.query, h.twoPlayers)
			}
			if h.choose("Players", "Right"); !h.twoPlayers {
				h.t.Error("Right does not change a value")
			}
		})
	}
}

func TestTheMainMenusFocusStaysWhenAFilterEmptiesTheList(t *testing.T) {
	inGame(t, func(h *harness) {
		h.start(Options{})
		h.press("Escape")
		for _, key := range []string{"Left", "Right"} { // to 30, and back to any
			h.choose("Filters")
			h.choose("Lowest meter", key, "Escape")
			if main := onScreen[*mainMenu](h); main.focusedLabel() != "Filters" || (main.list.wheel.view.Count == 0) != (key == "Left") {
				h.t.Errorf("after %s the focus is on %q, with %d songs", key, main.focusedLabel(), main.list.wheel.view.Count)
			}
		}
	})
}

func TestAChangeThatCannotBeSavedIsReportedEvenAsTheGameQuits(t *testing.T) {
	inGame(t, func(h *harness) {
		h.start(Options{})
		h.write("config.toml", "[audio")
		h.changeSettings(func(s *config.Settings) { s.Volume = 5 })
		if h.stop(); len(h.warnings) != 1 || !strings.Contains(h.warnings[0], "config.toml:1") {
			h.t.Errorf("warnings: %q", h.warnings)
		}
	})
}

func TestAnEmptyPathAddsNoFolder(t *testing.T) {
	inGame(t, func(h *harness) {
		h.start(Options{})
		h.push(h.libraryMenu())
		h.choose("Add a folder", "Enter", "Enter")
		if h.run(time.Second); len(h.settings.SongFolders) > 0 {
			h.t.Errorf("it added %q", h.settings.SongFolders)
		}
	})
}

func TestAPlayThatIsFarOutSuggestsCalibrating(t *testing.T) {
	for late, want := range map[time.Duration]string{-70 * ms: "early on average", 70 * ms: "late on average", 10 * ms: "by panel"} {
		inGame(t, func(h *harness) {
			h.start(Options{Play: h.selection(h.write("Pack/One/one.sm", simfile("One", 5)))})
			h.dance(onScreen[*playScreen](h).stage, late)
			if advice, _ := onScreen[*resultsScreen](h).advice(0); !strings.Contains(advice, want) {
				h.t.Errorf("%v late: %q", late, advice)
			}
		})
	}
}

func TestAClosedScreenIsNotKeptInMemory(t *testing.T) {
	inGame(t, func(h *harness) {
		h.start(Options{})
		h.press("Escape")
		h.choose("Settings")
		closed := weak.Make(onScreen[*menuScreen](h))
		h.press("Escape", "Escape")
		if runtime.GC(); closed.Value() != nil {
			h.t.Error("the settings are still reachable from the song list")
		}
	})
}

func TestTheLastOfABurstOfChangesIsOnTheDiskAfterQuitting(t *testing.T) {
	inGame(t, func(h *harness) {
		h.start(Options{})
		random := rand.New(rand.NewPCG(1, 2))
		for range 40 {
			h.changeSettings(func(s *config.Settings) { s.Volume = random.IntN(100) })
			h.setOutputDelay("Speakers", time.Duration(random.IntN(100))*ms)
		}
		volume, delay := h.settings.Volume, h.delays["Speakers"]
		h.stop()
		settings, _ := config.LoadSettings(filepath.Join(h.home, "config.toml"))
		devices, err := config.LoadDevices(filepath.Join(h.home, "devices.toml"))
		if h.must(err); settings.Volume != volume || devices.OutputDelays["Speakers"] != delay {
			h.t.Errorf("stored %d and %v, want %d and %v", settings.Volume, devices.OutputDelays, volume, delay)
		}
	})
}

func TestTheSyncMenuKeepsItsLinesInPlaceWhateverIsMeasured(t *testing.T) {
	for _, hasMusic := range []bool{true, false} {
		inGame(t, func(h *harness) {
			h.start(Options{})
			selection := *h.selection(h.write("Pack/One/one.sm", simfile("One", 30)))
			if d := onScreen[*selectScreen](h).details; hasMusic {
				selection = Selection{Entry: d.entry, Song: d.song, Charts: d.song.OrderedCharts()[3:]}
			}
			h.push(h.syncMenu(selection, new(time.Duration), nil))
			sync := onScreen[*syncScreen](h)
			before := sync.items()
			h.run(time.Second)
			after := sync.items()
			if !slices.EqualFunc(before, after, func(a, b item) bool { return a.label == b.label }) || (after[0].choose != nil) != hasMusic {
				h.t.Errorf("%+v became %+v", before, after)
			}
		})
	}
}

func TestAnUnknownMatInterruptsOnlyASongThatNobodyHasSteppedTo(t *testing.T) {
	for _, stepped := range []bool{false, true} {
		inGame(t, func(h *harness) {
			h.start(Options{Play: h.selection(h.write("Pack/One/one.sm", simfile("One", 30)))})
			play, pad := onScreen[*playScreen](h), h.plug(1)
			if stepped {
				h.press("Left")
			}
			pad.tap(control.Left)
			if _, settingUp := h.top().(*setupScreen); settingUp == stepped || play.isMoving() != stepped {
				h.t.Errorf("stepped %t: the screen is %T, and the song is %v", stepped, h.top(), play.session.State)
			}
		})
	}
}

func TestANumberIsTypedByFeet(t *testing.T) {
	inGame(t, func(h *harness) {
		h.knowMat(control.Start, control.Back)
		h.start(Options{})
		pad, typed := h.plug(1), 0.0
		h.push(newNumberScreen(h.app, "BPM", "", "120", func(number float64) { typed = number }))
		for _, step := range []control.Button{
			control.Left, control.Left, control.Left, control.Start, // Clear
			control.Down, control.Start, control.Up, control.Left, control.Start, control.Down, control.Start, // 3 . 2
			control.Left, control.Left, control.Start, // Done
		} {
			pad.tap(step)
		}
		if onScreen[*selectScreen](h); typed != 3.2 {
			h.t.Errorf("typed %v", typed)
		}
	})
}

func TestTheOfferToSetUpAPadGoesWhenSetUpBegins(t *testing.T) {
	inGame(t, func(h *harness) {
		h.start(Options{})
		pad := h.plug(1)
		h.wantNotice("Mat is new")
		pad.tap(control.Left)
		if onScreen[*setupScreen](h); len(h.notices.list) > 0 {
			h.t.Errorf("set-up is covered by %+v", h.notices.list)
		}
	})
}
