package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"footwork/chart"
	"footwork/config"
	"footwork/feet"
	"footwork/game/session"
	"footwork/game/stage"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/judge"
)

// jackFile has three passages of jacks among plain steps at 120 BPM.
func jackFile() string {
	const plain, jacks = "L R L R", "L L . . R R . . L L . . R R . ."
	rowOf := strings.NewReplacer("L", "1000", "R", "0001", ".", "0000", " ", "\n")
	passage := []string{plain, plain, plain, plain, plain, jacks, jacks, plain}
	notes := rowOf.Replace(strings.Join(slices.Repeat(passage, 3), " , "))
	return "#TITLE:Jacks;\n#OFFSET:-1;\n#BPMS:0=120;\n#NOTES:dance-single::Hard:9::\n" + notes + "\n;\n"
}

// danceLateOnJacks plays the session under way on the keyboard, for all its players. One is 30 ms late on jacks.
func (h *harness) danceLateOnJacks(latePlayer int) {
	s := h.stack.Top().(stage.Holder).Stage()
	play := s.Session
	type press struct {
		judge.Event
		key string
	}
	var presses []press
	for player, part := range play.Plan.Parts {
		keys := []string{"Left", "Down", "Up", "Right"}
		if len(play.Players) > 1 && part.Side == control.LeftSide {
			keys = []string{"A", "S", "W", "D"}
		}
		footing := s.Footing(player).Wait()
		for _, note := range part.Chart.Notes {
			at := note.Time
			if player == latePlayer && footing.Rows[footing.RowsUntil(at)-1].Patterns.Has(feet.Jack) {
				at += judge.InSongTime(30*ms, play.Plan.Rate)
			}
			presses = append(presses, press{judge.Event{At: at, Down: true}, keys[note.Column]})
			presses = append(presses, press{judge.Event{At: at.Add(20 * ms)}, keys[note.Column]})
		}
	}
	slices.SortStableFunc(presses, func(a, b press) int { return cmp.Compare(a.At, b.At) })
	for _, p := range presses {
		wait := func() time.Duration {
			return judge.InRealTime(p.At-s.Transport.TimeAt(hostclock.Now()), play.Plan.Rate)
		}
		for wait() > 40*ms {
			h.tick(40 * ms)
		}
		time.Sleep(wait())
		h.key(p.key, p.Down)
	}
	for play.State == session.Playing || s.Celebrating() {
		h.tick(40 * ms)
	}
	h.run(100 * ms)
}

const lateOnJacks = "Jacks cost you most: on average you were 30 ms late on them, and on time elsewhere."

func TestTheResultsNameAPatternAndOnePressDrillsItsPassagesInTurn(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		selection := h.startSong(Play, jackFile())
		h.danceLateOnJacks(0)
		h.wantShown(lateOnJacks, "Weakest passage")
		h.settle()
		h.press("Down")
		h.wantShown(lateOnJacks, "Jacks 24 0 +30.0 ms", "Left foot")
		h.press("Tab")
		for _, place := range []string{"1 of 3", "2 of 3", "3 of 3", "1 of 3"} {
			h.wantShown("Jacks " + place)
			h.danceLateOnJacks(0)
		}
		// The jacks are no longer fast at this rate, and still count.
		h.wantShown("Speed ladder 0.85×", lateOnJacks)
		h.press("Escape")
		h.choose("Feet and patterns", "Left")
		h.wantShown("Jacks 32 0 +30.0 ms")
		h.choose("Finish")
		h.wantShown(lateOnJacks, "Jacks 32 0 +30.0 ms", "Passes 4")

		var stored []string
		for _, record := range h.storedLoops(selection) {
			stored = append(stored, fmt.Sprint(record.Describe(selection.Chart()), " ", len(record.Passes)))
		}
		if want := []string{"measures 4–8 2", "measures 20–24 1", "measures 12–16 1"}; !slices.Equal(stored, want) {
			t.Errorf("stored %q, want %q", stored, want)
		}
	})
}

func TestTheSecondPlayerDrillsTheirOwnTurnUnderTheirOwnName(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write("config.toml", "[profiles.'Player 2']\nrules = 'wife3'\nturn = 'mirror'\n")
		selection := h.selection(h.write(songFile, jackFile()))
		selection.Charts = []*chart.Chart{selection.Chart(), selection.Chart()}
		h.start(Options{Song: selection})
		turned := h.onStage("play").Footing(1).Chart.Notes
		h.danceLateOnJacks(1)
		h.wantShown(lateOnJacks)
		h.press("Down")
		h.wantShown("Your steps lost no points.", lateOnJacks)
		// Casting afresh would give another turn, as it always would after a shuffle.
		h.prefs.Change(func(s *config.Settings) { s.Profile(control.RightSide).Turn = "left" })
		h.choose("P2: Drill")
		drilled := h.onStage("practice")
		part := &drilled.Session.Plan.Parts[0]
		if !slices.Equal(part.Whole.Notes, turned) || part.Rules != judge.Wife3Rules {
			t.Error("the drill is not of what player 2 played")
		}
		h.danceLateOnJacks(0)
		h.run(time.Second)
		book := h.scores.ReadBook(selection.Chart())
		if len(book.Records) != 1 || book.Records[0].Profile != "Player 2" {
			t.Errorf("stored %+v", book.Records)
		}
	})
}

func TestAReplayEndsWithTheSentenceOfItsPlayAtAnySpeed(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write("config.toml", "[profiles.'Player 1']\nrules = 'j4'\nturn = 'mirror'\n")
		selection := h.selection(h.write(songFile, jackFile()))
		selection.Rate = 0.7 // too slow for jacks
		h.start(Options{Song: selection})
		h.press("Equal", "Equal")
		h.danceLateOnJacks(0)
		h.wantShown(lateOnJacks)
		h.choose("Watch the replay")
		h.press(slices.Repeat([]string{"Down"}, 8)...)
		h.press("Escape")
		h.choose("Skip")
		h.wantShown("Replay", lateOnJacks)
		h.choose("Drill jacks")
		h.wantShown("Jacks 1 of 3")
	})
}

func TestAPadAloneChoosesAPatternAndAPassageAndSwitchesTheDrillOff(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat()
		h.startSong(Practise, jackFile())
		pad := h.plug(1)
		openMenuAt := func(label string) {
			pad.stand(control.Left, control.Right)
			h.run(1200 * ms)
			pad.stand()
			h.run(400 * ms)
			for h.menu().Focused().Label != h.item(label).Label {
				pad.tap(control.Down)
			}
		}
		openMenuAt("Drill")
		for _, b := range []control.Button{control.Right, control.Down, control.Left} {
			pad.tap(b)
		}
		pad.tap(control.Left, control.Right)
		h.wantPaused("practice", false)
		h.wantShown("Jacks 3 of 3")

		openMenuAt("Drill")
		pad.tap(control.Left)
		pad.tap(control.Up, control.Down)
		h.wantShown("measures 0–24")
		h.wantNotShown("Jacks 3 of 3")
	})
}

func TestAFloorChartHasNoPatterns(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		selection := h.selection(h.write("Pack/Floor/floor.ssf", floorFile("1")))
		selection.Autoplay = true
		h.start(Options{Song: selection})
		if h.stack.Top().Name() == "floor card" {
			h.press("Enter")
		}
		h.run(8 * time.Second)
		h.wantScreen("results")
		h.press("Down")
		h.wantShown("Stars at 10")
		h.wantNotShown("Feet and patterns")
	})
}
