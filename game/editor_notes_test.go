package game

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"footwork/chart"
	"footwork/game/ui"
	"footwork/input/control"
)

// wantNotes takes those of the first two measures, as in "0:1 2:3hold-4": a beat, a column from 1, a kind and an end.
func (h *harness) wantNotes(want string) {
	h.t.Helper()
	var notes []string
	for _, n := range h.chartUnderTest().Notes {
		text := fmt.Sprintf("%.4g:%d", n.Beat, n.Column+1)
		if n.Kind != chart.Tap {
			text += n.Kind.String()
		}
		if n.Kind.Long() {
			text += fmt.Sprintf("-%.4g", n.EndBeat)
		}
		if n.Beat < 8 {
			notes = append(notes, text)
		}
	}
	if got := strings.Join(notes, " "); got != want {
		h.t.Errorf("the notes are %q, want %q; warnings: %q", got, want, h.warnings)
	}
}

const (
	emptyChart = "#TITLE:One;\n#BPMS:0=120;\n#NOTES:dance-single::Easy:3::\n0000\n0000\n0000\n0000\n;\n"
	firstSteps = "0:1 1:2 2:3 3:4"
)

func TestDigitsPlaceEveryKindOfNoteAndUndoTakesThemBack(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startSong(Edit, emptyChart)
		h.press("1", "2", "2", "Down", "ShiftLeft+3", "Down")
		h.key("4", true)
		h.press("Down", "Down")
		h.key("4", false)
		h.press("Q", "1+Down", "Q", "Q", "Right", "Down", "2", "Q", "3")
		const all = "0:1 0.5:3mine 1:4hold-2 2:1roll-2.5 2.667:2lift 2.667:3fake"
		h.wantNotes(all)
		h.press("ControlLeft+S")
		h.startSong(Edit, h.read(songFile))
		h.wantNotes(all)
		h.press("2+Down", "ControlLeft+Z")
		h.wantNotes(all)
	})
}

func TestEditingBeginsWhereItIsAskedTo(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		selection := h.selection(h.write(songFile, simfile("One", 4)))
		selection.From = selection.Chart().Timing.TimeAt(7)
		h.start(Options{Song: selection, Purpose: Edit})
		h.press("1")
		h.wantNotes(firstSteps + " 4:1 5:2 6:3 7:1 7:4")
	})
}

// drag holds the mouse's button down over some places in turn, and lets go.
func (h *harness) drag(x float64, ys ...float64) {
	h.look()
	for i, y := range ys {
		h.window.Mouse = ui.Mouse{X: x, Y: y, Clicked: i == 0, Moved: true, Held: true}
		h.tick(20 * ms)
	}
	h.run(300 * ms)
}

func TestTheMousePlacesDrawsOutAndSelects(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		const left, margin, line, beat = 540, 300, 174, 160
		h.startSong(Edit, emptyChart)
		h.drag(left, line+beat)
		h.drag(left+74, line, line+2*beat)
		h.wantNotes("0:2hold-2 1:1")
		h.drag(left, line+beat+8)
		h.drag(left, line+3*beat)
		h.wantNotes("0:2hold-2 3:1")
		h.drag(margin, line+beat, line+3*beat)
		h.press("Delete")
		h.wantNotes("0:2hold-2")
	})
}

func TestASelectionIsReshapedCopiedAndMoved(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startSong(Edit, simfile("One", 1))
		h.press("Tab", "End", "Tab", "Y")
		h.wantNotes("0:4 1:2 2:3 3:1")
		h.press("G", "U", "ControlLeft+C", "PageDown", "ControlLeft+V", "ControlLeft+Right")
		h.wantNotes(firstSteps + " 4:3 5:1 6:4 7:2")
		h.press("Right", "Right", "ControlLeft+Down")
		h.wantNotes(firstSteps + " 4.25:3 5.25:1 6.25:4 7.25:2")
		h.press("Left", "Left", "Left", "ControlLeft+R")
		h.wantNotes(firstSteps + " 4:3 5:1 6:4 7:2")
		h.press("ControlLeft+X")
		h.wantNotes(firstSteps)
	})
}

func TestSpacePlaysAndEnterDancesTheSelection(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startSong(Edit, simfile("One", 8))
		h.press("Space")
		h.run(1900 * ms)
		h.press("Space", "ShiftLeft+PageDown")
		h.wantShown("Beat 8")
		h.press("Enter")
		h.wantPaused("editor", false)
		if notes := arrowJudge(h.onStage("editor")).Chart().Notes; len(notes) != 5 || notes[0].Beat != 4 {
			t.Errorf("the dance has %v", notes)
		}
		h.press("Enter", "Escape", "Home", "Enter")
		h.wantShown("measures 0–8")
		h.press("Enter", "2")
		h.wantNotes("0:1 0:2 1:2 2:3 3:4 4:1 5:2 6:3 7:4")
	})
}

func TestFindingsAreSteppedThroughAndFollowUnsavedEdits(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startSong(Edit, withJack(simfile("One", 4)))
		h.press("End", "M", "Home", "N")
		h.wantShown("Left comes again", "Beat 0.063", "Marked")
		h.press("Delete")
		h.run(time.Second)
		h.wantNotShown("Left comes again")
		h.press("N")
		h.wantShown("Beat 19")
	})
}

func TestChartsAreCopiedSwitchedDescribedAndDeleted(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		text := simfile("One", 1)
		h.startSong(Edit, text)
		h.press("ControlLeft+L")
		h.choose("Copy this chart")
		h.press("1", "ShiftLeft+C")
		h.choose("Meter", "Right", "Escape")
		h.wantShown("Single · Medium 4")
		h.press("ControlLeft+PageUp")
		h.wantNotes(firstSteps)
		h.press("ControlLeft+L")
		h.choose("Delete this chart")
		h.wantNotes("1:2 2:3 3:4")
		h.press("ShiftLeft+P")
		h.choose("Title")
		h.typeText("!")
		h.press("Enter", "ControlLeft+S")
		if song := h.selection(h.path(songFile)).Song; song.Title != "One!" || len(song.Charts) != 1 || song.Charts[0].Meter != 4 {
			t.Errorf("saved %q", h.read(songFile))
		}
		for range 5 {
			h.press("ControlLeft+Z")
		}
		h.press("ControlLeft+S")
		h.wantUnchanged(songFile, text)
	})
}

func TestAChartOfEveryStyleCanBeAddedEditedAndDanced(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		path := h.write("Pack/One/one.ssc", "#BPMS:0=120;#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:1000;")
		h.start(Options{Purpose: Edit, Song: h.selection(path)})
		for _, style := range chart.Styles() {
			h.press("ControlLeft+N")
			h.menu().FocusOn(ui.StyleName(style))
			h.press("Enter", "Home", "3+Down", "ControlLeft+A", "Y", "ShiftLeft+G", "F1")
			h.wantShown("Quantise")
			h.press("Escape", "Escape")
			h.look()
			if c := h.chartUnderTest(); c.Style != style || len(c.Notes) != min(len(style.Columns), 1) {
				t.Errorf("%s: the %s chart has %v; warnings: %q", style.Name, c.Style.Name, c.Notes, h.warnings)
			}
			h.press("Enter")
			h.look()
			h.press("Enter")
		}
	})
}

func TestAConflictIsAskedAboutAndLosesNeitherSide(t *testing.T) {
	for answer, want := range map[string]string{"Keep mine": "1:2 2:3 3:4", "Load theirs": firstSteps + " 4:1 5:2 6:3 7:4"} {
		inGame(t, func(t *testing.T, h *harness) {
			h.startSong(Edit, simfile("One", 1))
			h.press("1")
			h.saveElsewhere(simfile("One", 2))
			h.choose("Decide later")
			h.press("ControlLeft+S")
			h.wantUnchanged(songFile, simfile("One", 2))
			h.choose(answer)
			h.press("ControlLeft+S")
			h.startSong(Edit, h.read(songFile))
			h.wantNotes(want)
		})
	}
}

func TestUnsavedWorkIsOfferedWhenItsSongIsOpened(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		text := simfile("One", 1)
		h.startSong(Edit, text)
		h.press("1")
		h.run(time.Second)
		h.startSong(Edit, text)
		h.choose("Carry on with them")
		h.wantNotes("1:2 2:3 3:4")
		h.press("Escape")
		h.choose("Finish")
		h.choose("Finish without saving")
		h.startSong(Edit, text)
		h.wantNotShown("Unsaved work")
		h.wantNotes(firstSteps)
	})
}

func TestAPadWorksTheMenuAndDancesFromTheEditor(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat(control.Start, control.Back)
		h.startSong(Edit, simfile("One", 4))
		pad := h.plug(1)
		pad.tap(control.Down)
		h.wantShown("Restart the loop")
		h.press("Escape")
		pad.tap(control.Start)
		h.wantPaused("editor", false)
	})
}

func TestReshapingAnEmptyRowSaysThatNothingIsSelected(t *testing.T) {
	for _, key := range []string{"G", "Y", "U", "Backquote", "ControlLeft+Left"} {
		inGame(t, func(t *testing.T, h *harness) {
			h.startSong(Edit, simfile("One", 1))
			h.press("Down", key)
			h.wantShown("No notes are selected.")
		})
	}
}

func TestTheEditorCountsABracketAsNoJump(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		const rows = "1000\n0001\n1100\n0001\n1000\n0000\n0000\n0000\n,\n1001\n"
		h.startSong(Edit, "#BPMS:0=160;\n#NOTES:dance-single::Easy:3::\n"+rows+";\n")
		h.wantShown("Brackets 1 Jumps 1")
	})
}
