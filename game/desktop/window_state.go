package desktop

import (
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// askEvery is short enough that nobody can switch windows and step within it.
const askEvery = 30 * time.Millisecond

// windowState is whether the window has the focus and fills the screen. Asking waits for the main thread and for the
// display server, which would be a quarter of a frame's work, so it is done beside the frames.
type windowState struct {
	focused, fullScreen atomic.Bool
	following           bool
}

// follow asks at once the first time, and from then on for as long as the process lasts, as the window does.
func (w *windowState) follow() {
	if w.following {
		return
	}
	w.following = true
	w.ask()
	go func() {
		for range time.Tick(askEvery) {
			w.ask()
		}
	}()
}

func (w *windowState) ask() {
	w.focused.Store(ebiten.IsFocused())
	w.fullScreen.Store(ebiten.IsFullscreen())
}
