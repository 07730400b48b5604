package game

import (
	"os"
	"slices"
	"testing"
	"time"

	"footwork/config"
	"footwork/input/control"
	"footwork/input/device"
	"footwork/judge"
)

// withTwoMats starts on a song with three charts, which the left mat has not touched yet.
func (h *harness) withTwoMats() (left, right mat) {
	h.write(listedFile, songWith("One", "dance-single::Easy:2", "dance-single::Hard:9", "dance-double::Hard:8"))
	h.knowMat(control.Start, control.Back)
	h.start(Options{})
	left, right = h.plug(1), h.plug(2)
	left.tap(control.Up) // answers which pad is on the left
	h.run(2 * time.Second)
	h.wantScreen("browse")
	h.toListedSong()
	return left, right
}

func (h *harness) wantPlayers(names ...string) {
	h.t.Helper()
	if h.prefs.TwoPlayers != (len(names) == 2) {
		h.t.Fatalf("two players: %t, want %q", h.prefs.TwoPlayers, names)
	}
	for side, want := range names {
		if got := h.prefs.Profile(control.Side(side)).Name; got != want {
			h.t.Errorf("player %d is %s, want %s", side+1, got, want)
		}
	}
}

func TestASecondPlayerJoinsWithStartAndLeavesWithBack(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		left, right := h.withTwoMats()
		left.tap(control.Left)
		h.wantShown("Second player: press Start")
		right.tap(control.Start)
		right.tap(control.Start)
		right.tap(control.Start) // has played before
		h.wantPlayers("Player 1", "Player 2")
		right.tap(control.Right)
		h.wantShown("Easy 2 Player 1", "Hard 9 Player 2", "Player 2's best", "Player 2: Back to leave")
		h.wantPicked("One, dance-single Easy 2, dance-single Hard 9")
		right.tap(control.Back)
		right.tap(control.Start)
		h.wantPlayers("Player 1")
		h.wantPicked("One, dance-single Easy 2")

		h.start(Options{})
		h.press("F6", "Enter")
		h.wantPicked("One, dance-single Easy 2, dance-single Hard 9")
	})
}

func TestANewcomerWhoJoinsAVeteranIsAskedOnceAndCannotFail(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		left, right := h.withTwoMats()
		left.tap(control.Right)
		right.tap(control.Start)
		right.tap(control.Start)
		h.wantShown("Have you played before?")
		right.tap(control.Down)
		right.tap(control.Start)
		h.wantPicked("One, dance-single Hard 9, dance-single Easy 2")

		h.start(Options{})
		h.press("F6", "Enter")
		h.wantScreen("browse")
		host, guest := h.prefs.Rules(control.LeftSide), h.prefs.Rules(control.RightSide)
		if host != judge.ITGRules || guest != judge.CasualRules {
			t.Errorf("the host has %v rules, and the guest %v", host, guest)
		}
	})
}

func TestAGuestOnTheLeftTakesNeitherTheProfileNorTheChartOfTheHost(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		left, right := h.withTwoMats()
		right.tap(control.Right)
		left.tap(control.Start)
		left.tap(control.Start)
		left.tap(control.Start) // has played before
		h.wantPlayers("Player 2", "Player 1")
		left.tap(control.Left)
		h.wantPicked("One, dance-single Easy 2, dance-single Hard 9")
		h.start(Options{})
		h.wantPlayers("Player 1")
		h.wantPicked("One, dance-single Hard 9")
	})
}

func TestOnePersonWithTwoPadsIsAskedOnceAndNeverOnDoubles(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		left, right := h.withTwoMats()
		start := func() {
			right.tap(control.Start)
			h.wantScreen("play")
			h.press("Escape")
			h.choose("Back to the songs")
		}
		left.tap(control.Left)
		h.press("F4", "F4")
		start()
		h.press("F4", "F4", "F4", "F4")
		right.tap(control.Start)
		h.wantScreen("join")
		right.tap(control.Up)
		start()
		start()
		h.wantPlayers("Player 1")
	})
}

func TestSomeoneNewJoinsOnTheKeyboardAndKeepsTheirDifficultyThroughFilters(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write(listedFile, songWith("One", "dance-single::Easy:2", "dance-single::Hard:29"))
		h.start(Options{})
		h.press("F6")
		h.choose("Someone new")
		h.typeText("Ann")
		h.press("Enter")
		h.choose("Yes, I have")
		h.wantPlayers("Player 1", "Ann")
		h.search("level 29")
		h.wantPicked("One, dance-single Hard 29, dance-single Easy 2")
		h.press("F6")
		h.choose("Player 2")
		h.choose("Yes, I have")
		h.wantPlayers("Player 1", "Player 2")
		h.press("F6", "Enter")
		h.wantPlayers("Player 1")
	})
}

func TestTheStyleSwitchWorksFromAPadAndKeepsTheSong(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write(listedFile, songWith("One", "dance-single::Easy:2", "dance-double::Hard:8"))
		h.write("songs/A Pack/Two/two.sm", songWith("Two", "dance-single::Easy:2"))
		h.knowMat(control.Start, control.Back)
		h.start(Options{})
		pad := h.plug(1)
		h.toListedSong()
		h.press("Down", "F4", "F4", "F4", "F4", "F4", "F4")
		h.wantPicked("Two, dance-single Easy 2")
		for _, step := range []control.Button{control.Back, control.Up, control.Right, control.Right, control.Back} {
			pad.tap(step)
		}
		h.search("One")
		h.wantShown("Double · 1 chart · 0 passed")
		h.press("Left")
		h.wantPicked("One, dance-double Hard 8")
		h.stop()
		marks, err := config.LoadBookmarks(h.path("bookmarks.toml"))
		if marks.Profiles["player 1"].Filters.Style != "dance-double" {
			t.Errorf("the bookmarks are %+v, %v", marks, err)
		}
	})
}

func TestAGamepadsShouldersAndTheMouseWorkTheStyleSwitch(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.start(Options{})
		gamepad := h.connect(device.Info{Name: "Gamepad", Gamepad: true})
		h.run(100 * ms)
		h.report(gamepad, button(control.GamepadLeftShoulder, true))
		h.run(200 * ms)
		h.wantShown("Floor · 3 charts", "3 songs Make one")
		h.click(155, 30)
		h.wantShown("Single · 15 charts")
	})
}

func TestAFolderIsAddedByBrowsingFromAPad(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat(control.Start, control.Back)
		h.start(Options{})
		person := &harness{t: t, home: home}
		person.write("Gone/notes.txt", "")
		person.write("Tunes/Pack/One/one.sm", simfile("One", 1))
		pad := h.plug(1)
		h.fromTheList("Library", "Add a folder")
		pad.tap(control.Start)
		h.must(os.RemoveAll(person.path("Gone")))
		pad.tap(control.Down)
		pad.tap(control.Start)
		h.wantShown("This folder cannot be read")
		for _, step := range []control.Button{control.Back, control.Down, control.Start, control.Start} {
			pad.tap(step)
		}
		h.wantScreen("library")
		h.wantShown("Added", "5 songs")
		if folders := h.prefs.Settings().SongFolders; !slices.Equal(folders, []string{person.path("Tunes")}) {
			t.Errorf("the folders are %q", folders)
		}
		pad.tap(control.Back)
		pad.tap(control.Back)
		pad.tap(control.Start)
		if title := h.onStage("play").Selection.Song.Title; title != "One" {
			t.Errorf("the list was on %s, and not on the new song", title)
		}
	})
}
