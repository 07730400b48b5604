//go:build linux

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/game"
)

const tap = 40 * time.Millisecond

// dense returns a chart with a note in each column every quarter of a second, so that any press
// hits exactly one whenever it comes. Mines follow on Right, and go off if its key has stuck.
func dense(measures int) string {
	return "#TITLE:Dense;#BPMS:0=120;#NOTES:dance-single::Easy:1::\n" +
		strings.Repeat(strings.Repeat("1111\n", 8)+",\n", measures) + "0000\n000M\n;\n"
}

func hitsByColumn(report *game.Report) map[uint8]int {
	hits := map[uint8]int{}
	for _, note := range report.Notes {
		if note.OffsetMs != nil {
			hits[note.Column]++
		}
	}
	return hits
}

func twoEach() map[uint8]int { return map[uint8]int{0: 2, 1: 2, 2: 2, 3: 2} }

func (p *player) awaitFirstNote() {
	p.awaitScreen("playScreen")
	p.awaitPicture()
	time.Sleep(2900 * time.Millisecond)
}

func TestRealKeysPlayASong(t *testing.T) {
	for path, settings := range map[string]string{"X11 key events": "", "Ebitengine polling": "[input]\nprecise = false\n"} {
		t.Run(path, func(t *testing.T) {
			p := newPlayer(t)
			p.write("home/config.toml", settings)
			p.start("play", p.write("pack/song/dense.sm", dense(5)), "--result", p.resultFile())
			p.awaitFirstNote()
			for _, key := range []string{"Left", "D", "Down", "F", "J", "K"} {
				p.press(key, tap)
			}
			p.press("Up", 2*time.Second) // long enough to repeat many times

			p.setKey("Right", true)
			p.settle()
			p.must(p.window().Focus(false))
			p.setKey("Right", false)
			p.press("Left", tap)
			p.setKey("Down", true)
			time.Sleep(200 * time.Millisecond)
			if settings != "" { // Ebitengine gives the first repeat of a key that came in held as a press
				p.setKey("Down", false)
			}
			p.must(p.window().Focus(true))
			time.Sleep(time.Second)
			p.setKey("Down", false)

			report := p.result()
			if hits := hitsByColumn(&report); !maps.Equal(hits, twoEach()) {
				t.Errorf("hits by column = %v, want two each", hits)
			}
			if len(report.MinesHit) > 0 || !report.Finished || report.Paths.Keyboard != path || len(report.Notes) != 160 {
				t.Errorf("%d mines hit, %d notes, finished %v, through %q", len(report.MinesHit), len(report.Notes), report.Finished, report.Paths.Keyboard)
			}
		})
	}
}

func TestAGamepadPlaysASong(t *testing.T) {
	p := newPlayer(t)
	p.startHosted("play", p.write("pack/song/dense.sm", dense(4)), "--result", p.resultFile())
	p.tell("plug 0 gamepad")
	p.awaitFirstNote()
	dPad := []ebiten.StandardGamepadButton{ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftRight}
	face := []ebiten.StandardGamepadButton{ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightTop, ebiten.StandardGamepadButtonRightRight}
	for _, button := range slices.Concat(dPad, face) {
		p.tell("button 0 %d 1\nbutton 0 %d 0", button, button)
		time.Sleep(400 * time.Millisecond)
	}
	if report := p.result(); !maps.Equal(hitsByColumn(&report), twoEach()) {
		t.Errorf("hits by column = %v, want two each", hitsByColumn(&report))
	}
}
