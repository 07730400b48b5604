package game

import (
	"bytes"
	"encoding/json"
	"math"
	"testing"
	"time"
)

func (h *harness) loggedSongSeconds() float64 {
	var written bytes.Buffer
	var line vitalsLine
	log := vitals{log: json.NewEncoder(&written)}
	log.write(h.frame.Time, h.stack.Top(), h.sound.Engine)
	h.must(json.Unmarshal(written.Bytes(), &line))
	return *line.SongSeconds
}

func TestTheVitalsFollowTheMusicWheneverTheEditorPlaysIt(t *testing.T) {
	for name, key := range map[string]string{"listening": "Space", "recording": "R", "tapping": "ShiftLeft+B"} {
		t.Run(name, func(t *testing.T) {
			inGame(t, func(t *testing.T, h *harness) {
				h.startSong(Edit, simfile("One", 8))
				h.press(key)
				h.run(time.Second)
				before := h.loggedSongSeconds()
				h.run(2 * time.Second)
				if passed := h.loggedSongSeconds() - before; math.Abs(passed-2) > 0.05 {
					t.Errorf("in two seconds, the song moved on by %.3f", passed)
				}
			})
		})
	}
}
