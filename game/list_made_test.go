package game

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"footwork/chart"
)

// expertSong has only eight measures of 8ths at 180 BPM.
func expertSong(offset string) string {
	const measure = "1000\n0100\n0010\n0001\n1000\n0010\n0100\n0001\n"
	return "#TITLE:One;\n#OFFSET:" + offset + ";\n#BPMS:0=180;\n#NOTES:dance-single::Challenge:8::\n" +
		strings.Repeat(measure+",\n", 7) + measure + ";\n"
}

// startPicked plays what is in focus, and returns player 1's chart.
func (h *harness) startPicked() *chart.Chart {
	h.t.Helper()
	h.press("Enter")
	return h.onStage("play").Selection.Chart()
}

func TestAMadeChartKeepsItsScoreThroughARestartAMoveAndASync(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write(listedFile, expertSong("-1"))
		h.start(Options{})
		h.toListedSong()
		h.press("Right", "Enter")
		h.wantScreen("make")
		h.press("Enter")
		h.wantShown("Made", "made by Footwork")
		made := h.startPicked()
		if !made.Made() || made.Meter >= 8 {
			t.Fatalf("%s by %q is played", made.Label(), made.Credit)
		}
		h.dance(0)
		h.run(5 * time.Second)
		h.wantShown("(made)")
		h.stop()
		h.wantUnchanged(listedFile, expertSong("-1"))

		h.must(os.RemoveAll(h.path("songs/A Pack")))
		h.write("songs/B Pack/One/one.sm", expertSong("-1.5"))
		h.start(Options{})
		h.search("One")
		h.wantShown("2 charts · 1 passed", "100.00%", "Today · 1 play")
		again := h.startPicked()
		if later := again.Notes[0].Time.Sub(made.Notes[0].Time); again.Key() != made.Key() || later != 500*ms {
			t.Errorf("it is now %s, %v later", again.Label(), later)
		}
		h.press("Escape")
		h.choose("Back to the songs")
		h.press("P")
		h.wantScreen("practice")

		h.start(Options{})
		h.fromTheList("Plays and replays", "This chart")
		h.press("Up", "Enter")
		if watched := h.onStage("replay").Selection; watched.Entry == nil || !watched.Chart().Made() {
			t.Errorf("the replay is of %+v", watched)
		}
	})
}

func TestASongThatLacksAChartIsOfferedWithOneWhichCanBeDiscarded(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write(listedFile, expertSong("-1"))
		h.start(Options{})
		h.search("one double level 1-4")
		h.wantShown("1 song has no such chart yet")
		h.press("Enter", "Enter")
		h.wantShown("Charts that fit", "1 chart")
		if c := h.startPicked(); c.Style.Name != "dance-double" || c.Meter > 4 {
			t.Errorf("%s is played", c.Label())
		}
		h.start(Options{})
		h.press("Right", "Enter")
		h.choose("Style", "Right", "Enter")
		h.wantShown("Solo")
		h.press("Right", "Enter")
		h.choose("Discard Solo")
		if made, err := h.scores.Store().AllMade(); err != nil || len(made[h.library.Songs()[4].ID()]) != 1 {
			t.Errorf("the made charts are %v, %v", made, err)
		}
	})
}

func TestAPartnerHasAnEasierChartMade(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write(listedFile, expertSong("-1"))
		h.start(Options{})
		h.toListedSong()
		h.press("F6", "Enter", "Enter", "Right", "Enter", "Enter", "Enter")
		if charts := h.onStage("play").Selection.Charts; len(charts) != 2 || charts[0].Made() || !charts[1].Made() {
			t.Errorf("the charts are %v", charts)
		}
	})
}

func TestASongThatNoChartCanBeMadeFromSaysWhy(t *testing.T) {
	for file, c := range map[string]struct{ text, want string }{
		"one.sm":  {simfile("One", 1), "too few steps"},
		"long.sm": {simfile("One", 5001), "more than 20000 rows"},
		"one.ssf": {floorFile("1"), "made from dance and pump charts"},
	} {
		inGame(t, func(t *testing.T, h *harness) {
			h.write("songs/A Pack/One/"+file, c.text)
			h.start(Options{})
			h.toListedSong()
			h.press("Right", "Enter", "Enter")
			h.wantScreen("make")
			h.wantShown("No chart can be made", c.want)
		})
	}
}

// An MP3 is trimmed for a song in a floor file, and not for one of arrows, which moves it by 25 or 51 ms.
func TestAMadeFloorChartKeepsTheTimesAndTheDecodingOfItsSource(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write(listedFile, "#STOPS:6=0.37;"+expertSong("-1.013"))
		h.start(Options{})
		h.toListedSong()
		h.press("Right", "Enter")
		h.choose("Style", "Right", "Right", "Right", "Right", "Enter")
		h.start(Options{})
		h.press("Enter", "Enter") // the second is for the card about the floor's controls
		selection := h.onStage("play").Selection
		floor, source := selection.Chart().Floor, selection.Song.Charts[0].Notes
		if selection.Song.Gapless || len(floor) == 0 {
			t.Fatalf("%s is played, gapless: %t", selection.Chart().Label(), selection.Song.Gapless)
		}
		for _, n := range floor {
			isThen := func(own chart.Note) bool { return own.Time == n.Time }
			if n.Kind == chart.FloorStep && !slices.ContainsFunc(source, isThen) {
				t.Errorf("the step at %v is on none of the source's", n.Time)
			}
		}
	})
}
