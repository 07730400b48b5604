package game

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/input/control"
)

// wantAtOnce is wantShown with no wait for the results' ceremony.
func (h *harness) wantAtOnce(words string, wanted bool) {
	h.t.Helper()
	if seen := h.look(); strings.Contains(seen, words) != wanted {
		h.t.Errorf("%q being shown is not %t, in %q", words, wanted, seen)
	}
}

// develop takes the photo that was asked for, on film that needs no window, and returns its texts.
func (h *harness) develop() string {
	h.context.Transcript = []byte{}
	h.takePhoto(image.Pt(1280, 720), func(_ *ebiten.Image, pixels []byte) { copy(pixels, "pink") })
	seen := string(h.context.Transcript)
	h.context.Transcript = nil
	h.run(100 * ms)
	return seen
}

func TestTheScoreCountsUpAndAPressOnlySkipsIt(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startSong(Play, simfile("One", 2))
		h.dance(0)
		h.wantAtOnce("100.00%", false)
		h.run(time.Second) // the feet have settled, so Confirm could choose
		h.wantAtOnce("First score", false)
		h.press("Enter")
		h.wantScreen("results")
		h.wantAtOnce("100.00%", true)
		h.wantAtOnce("First score", true)
		h.press("Enter")
		h.wantScreen("browse")
	})
}

func TestCalmResultsAreWholeAtOnce(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write("config.toml", "version = 1\n[display]\ncalm = true\n")
		h.startSong(Play, simfile("One", 2))
		h.dance(0)
		h.wantAtOnce("100.00%", true)
	})
}

func TestOnlyTheFirstPassOfALevelIsCelebrated(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startSong(Play, simfile("One", 2))
		h.dance(0, 0, 1, 2, 3, 4)
		h.wantNotShown("first pass")
		h.press("F5")
		h.dance(70 * ms)
		h.wantShown("Your first pass at level 3")
		h.press("F5")
		h.dance(0)
		h.wantShown("New best +60.00")
		h.wantNotShown("first pass")
		h.startSong(Play, simfile("Another", 3))
		h.dance(0)
		h.wantNotShown("first pass")
	})
}

func TestAPictureIsFinishedAndCompleteAndReplacesNone(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat(control.Start, control.Back)
		h.write("config.toml", "version = 1\n[profiles.'Player 1']\nspeed = 'C500'\nreverse = true\n")
		h.startSong(Play, simfile("../One?", 2))
		h.dance(0)
		h.press("F9")
		seen := h.develop()
		for _, words := range []string{
			"../One?", "Pack", "Easy 3", "C500", "reverse", "1.00×", "ITG rules", "Player 1", "Jan 2000", "FOOTWORK",
			"100.00%", "Full Fantastic combo", "Your first pass",
		} {
			if !strings.Contains(seen, words) {
				t.Errorf("the picture lacks %q: %q", words, seen)
			}
		}
		if strings.Contains(seen, "Next song") || strings.Contains(seen, "Choose") {
			t.Errorf("the picture has buttons or hints: %q", seen)
		}
		h.wantShown("The picture is saved as")

		pad := h.plug(1)
		pad.tap(control.Left)
		pad.tap(control.Start)
		h.press("Escape") // leaving loses nothing
		h.develop()
		paths, err := filepath.Glob(h.path("pictures/* One Easy 3*.png"))
		if err != nil || len(paths) != 2 {
			t.Fatalf("the pictures are %q, %v", paths, err)
		}
		content, err := os.ReadFile(paths[0])
		h.must(err)
		_, err = png.Decode(bytes.NewReader(content))
		h.must(err)
	})
}

func TestAPictureThatCannotBeSavedSaysSo(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write("pictures", "a file is in the way")
		h.startSong(Play, simfile("One", 2))
		h.dance(0)
		h.press("F9")
		h.develop()
		h.wantShown("the picture is not saved")
	})
}
