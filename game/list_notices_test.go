package game

import (
	"testing"
	"time"
)

func TestASongIsQueuedEvenIfTheNextPressComesInTheSameFrame(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.start(Options{})
		h.run(time.Second)
		h.press("Q+Down")
		h.wantShown("is number 1 in the queue")
	})
}

func TestOnlyUnreadNewsAndProblemsComeBackAfterASong(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.start(Options{})
		h.notices.Inform("Old news.")
		h.notices.Alert("A problem.")
		for range 15 {
			h.wantShown("Old news.")
			h.run(100 * ms)
		}
		h.press("Enter")
		h.onStage("play")
		h.wantNotShown("Old news.")
		h.notices.Inform("Fresh news.")
		h.press("Escape")
		h.choose("Back to the songs")
		h.wantShown("A problem.", "Fresh news.")
		h.wantNotShown("Old news.")
	})
}
