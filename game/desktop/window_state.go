package desktop

import (
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/internal/hostclock"
)

// askEvery is short enough that nobody can switch windows and step within it.
const askEvery = 30 * time.Millisecond

// windowState is whether the window has the focus and fills the screen. Asking waits for the main thread and for the
// display server, which would be a quarter of a frame's work, so it is done beside the frames.
type windowState struct {
	focused, fullScreen atomic.Bool

	// requests is nil before the first frame.
	requests chan struct{}
	askedAt  hostclock.Time
}

func (w *windowState) refresh(now hostclock.Time) {
	if w.requests == nil {
		w.ask()
		w.requests = make(chan struct{})
		go w.answer()
	}
	if now.Sub(w.askedAt) < askEvery {
		return
	}
	select {
	case w.requests <- struct{}{}:
		w.askedAt = now
	default: // the last one is still under way
	}
}

// answer lasts as long as the process, as the window does.
func (w *windowState) answer() {
	for range w.requests {
		w.ask()
	}
}

func (w *windowState) ask() {
	w.focused.Store(ebiten.IsFocused())
	w.fullScreen.Store(ebiten.IsFullscreen())
}
