package game

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"footwork/chart"
	"footwork/game/ui"
)

// spellFloor gives "0L2-5 1R8-11/2:4-7/3>0-3 4up": beats, feet and lanes, with a : for a glide and a > for a shuffle.
func spellFloor(c *chart.Chart) string {
	lanes := func(s chart.Span) string { return fmt.Sprintf("%d-%d", s.Lane, s.Lane+s.Width-1) }
	var notes []string
	for _, n := range c.Floor {
		text := fmt.Sprintf("%g%c%s", n.Beat, "LR"[n.Foot], lanes(n.Span))
		if n.Span.Width == 0 {
			text = fmt.Sprintf("%g%v", n.Beat, n.Kind)
		}
		for _, p := range n.Points {
			text += fmt.Sprintf("/%g%s%s", p.Beat, map[bool]string{false: ":", true: ">"}[p.Shuffle], lanes(p.Span))
		}
		notes = append(notes, text)
	}
	return strings.Join(notes, " ")
}

func (h *harness) wantFloor(want string) {
	h.t.Helper()
	if got := spellFloor(h.chartUnderTest()); got != want {
		h.t.Errorf("the floor has %q, want %q; warnings: %q", got, want, h.warnings)
	}
}

// startOnFloor adds a floor chart to a song of arrows.
func (h *harness) startOnFloor() {
	h.startSong(Edit, simfile("One", 4))
	h.press("ControlLeft+N")
	h.choose("Floor")
}

// dragOnFloor holds the mouse's button down over some places in turn, each a lane and then a beat.
func (h *harness) dragOnFloor(places ...float64) {
	const left, lane, line, beat = 440, 23, 174, 160
	h.look()
	for i := 0; i < len(places); i += 2 {
		x, y := left+places[i]*lane, line+places[i+1]*beat
		h.window.Mouse = ui.Mouse{X: x, Y: y, Clicked: i == 0, Moved: true, Held: true}
		h.tick(20 * ms)
	}
	h.run(100 * ms)
}

func TestKeysPlaceEveryKindOfFloorNoteAndTheyAreSaved(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startOnFloor()
		h.press("1", "7", "7", "Down", "4", "Down", "2+Down", "Down", "ShiftLeft+3", "Down", "ControlLeft+7")
		h.press("Down", "Down", "0", "9", "Down", "Down", "0")
		const all = "0L0-3 0.5R6-9 1L2-5/1.5:2-5/2:4-7/2.5>12-15 3.5up 4.5down"
		h.wantFloor(all)
		h.press("ControlLeft+S")
		h.wantShown("Saved one-floor-easy.ssf.")
		if saved := spellFloor(h.selection(h.path("Pack/One/one-floor-easy.ssf")).Chart()); saved != all {
			t.Errorf("the file has %q", saved)
		}
	})
}

func TestTheMouseDrawsMovesAndResizesFloorNotes(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startOnFloor()
		for _, step := range []struct {
			keys   []string
			places []float64
			want   string
		}{
			{nil, []float64{10.5, 0, 12.5, 0}, "0R10-12"},
			{nil, []float64{12.9, 0, 13.9, 0}, "0R10-13"},
			{nil, []float64{12, 0, 30, 1}, "1R12-15"},
			{nil, []float64{14, 1}, ""},
			{nil, []float64{2, 0, 6, 2}, "0L0-3/2:4-7"},
			{nil, []float64{6, 2, 8, 1}, "0L0-3/1:6-9"},
			{nil, []float64{5, 0.5, 6, 1}, "0.5L1-4/1.5:7-10"},
			{[]string{"Q"}, []float64{9, 1.5, 9, 2}, "0.5L1-4/1.5:7-10/2:7-10"},
			{[]string{"Q"}, []float64{9, 2, 2, 2}, "0.5L1-4/1.5:7-10/2>0-3"},
			{nil, []float64{9, 1.5}, "0.5L1-4/2>0-3"},
			{[]string{"Q"}, []float64{9, 0, 9, 2.5}, "0.5L1-4/2>0-3 2.5up"},
			{[]string{"ControlLeft+Z", "ControlLeft+Z"}, nil, "0.5L1-4/1.5:7-10/2>0-3"},
		} {
			h.press(step.keys...)
			h.dragOnFloor(step.places...)
			h.wantFloor(step.want)
		}
	})
}

func TestAFloorSelectionIsReshapedCopiedAndRefilled(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startOnFloor()
		h.press("1", "Down", "Down", "6+Down", "ControlLeft+A", "G")
		h.wantFloor("0R12-15 1L2-5/1.5:2-5")
		h.press("ControlLeft+Left", "Backquote", "ControlLeft+ShiftLeft+Right")
		h.wantFloor("0L11-15 1R1-5/1.5:1-5")
		h.press("ControlLeft+X", "ControlLeft+V", "ControlLeft+Down")
		h.wantFloor("2L11-15 3R1-5/3.5:1-5")
		h.press("ShiftLeft+G")
		notes := h.chartUnderTest().Floor
		first, second := notes[0], notes[1]
		isCrossed := (first.Foot == chart.LeftFoot) != (first.Span.Lane < second.Span.Lane)
		if len(notes) != 2 || first.Beat != 2 || second.Beat != 3 || isCrossed {
			t.Errorf("the refill is %q", spellFloor(h.chartUnderTest()))
		}
	})
}

func TestTheFloorIsPlannedAsItIsEditedAndPlaysItself(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startOnFloor()
		h.press("Down", "1", "4")
		h.wantNotShown("snag")
		h.press("7")
		h.wantShown("1 snag", "Three feet")
		h.press("7", "Up", "Space")
		h.run(300 * ms)
		h.wantShown("STYLISH")
		h.press("F")
		h.run(time.Second)
		h.wantNotShown("STYLISH")
	})
}

func TestAFloorChartsDifficultyGoesRoundTheSlotsThatTheFloorHas(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startOnFloor()
		h.press("ShiftLeft+C")
		for _, want := range []chart.Difficulty{chart.Medium, chart.Hard, chart.Easy} {
			h.choose("Difficulty", "Right")
			if got := h.chartUnderTest().Difficulty; got != want || len(h.warnings) > 0 {
				t.Fatalf("the chart is %v, want %v; warnings: %q", got, want, h.warnings)
			}
		}
	})
}
