package game

import (
	"fmt"
	"image"
	"math"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/audio/output"
	"footwork/authoring"
	"footwork/game/desktop"
	"footwork/game/desktop/accesskeys"
	"footwork/game/desktop/awake"
	"footwork/input/poll"
	"footwork/internal/cores"
	"footwork/internal/hostclock"
	"footwork/render"
)

const windowClass = "footwork"

// window is the game as Ebitengine runs it.
type window struct {
	game       *game
	poller     *poll.Poller
	reader     desktop.Reader
	accessKeys *accesskeys.Guard

	// size is the picture's, in pixels.
	size       image.Point
	updateCost time.Duration
	// opened means that the window has been drawn in.
	opened bool
}

// Run opens the window, and returns when the player quits.
func Run(options Options) error {
	debug.SetGCPercent(50) // a long chart is most of the heap, and has no pointers to follow
	cores.KeepSpareThreads()
	desktop.ReturnFreedMemory()
	g := newGame(options, system{
		soundDrivers:  output.Drivers,
		preciseInput:  true,
		watchFiles:    authoring.Watch,
		awake:         awake.New(),
		setFullScreen: ebiten.SetFullscreen,
		setVSync:      ebiten.SetVsyncEnabled,
	})
	w := &window{game: g, poller: poll.New(&g.controls.Hub.Queue), accessKeys: accesskeys.New()}
	defer w.accessKeys.Close()
	configureWindow(g.prefs.Settings().FullScreen)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: windowClass, X11InstanceName: windowClass})
	g.close()
	switch {
	case g.failure != nil || err == nil:
		return g.failure
	case w.opened:
		return fmt.Errorf("the game had to stop: %w", err)
	default:
		return fmt.Errorf("cannot open the game's window: %w", err)
	}
}

func configureWindow(fullScreen bool) {
	ebiten.SetWindowTitle("Footwork")
	ebiten.SetWindowIcon([]image.Image{render.AppIcon(16), render.AppIcon(32), render.AppIcon(64)})
	desktop.SizeWindow()
	ebiten.SetFullscreen(fullScreen)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // every screen covers the window
}

// LayoutF draws at the window's real resolution.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	width, height = math.Round(width*scale), math.Round(height*scale)
	w.size = image.Pt(int(width), int(height))
	return width, height
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// Update reads the clock and the window's input once.
func (w *window) Update() error {
	g := w.game
	if g.stack.Top() == nil {
		g.controls.Sources.FollowWindow(windowClass)
	}
	// Ebitengine has just read its events, so dating them after the wait would make every step late by it.
	polledAt := hostclock.Now()
	w.poller.Poll(polledAt, g.controls.Sources)
	pollCost := hostclock.Now().Sub(polledAt)
	g.waitForFrame()
	now := hostclock.Now()
	state, err := w.reader.Read(now)
	if err != nil {
		g.notices.Complain(err)
	}
	state.Size = w.size
	w.accessKeys.Follow(state.Focused)
	g.step(now, state)
	w.updateCost = pollCost + hostclock.Now().Sub(now)
	if g.ended {
		return ebiten.Termination
	}
	return nil
}

// Draw draws the top screen, unless the last picture will do.
func (w *window) Draw(target *ebiten.Image) {
	g := w.game
	began := hostclock.Now()
	if g.drawIfNeeded(target) {
		w.opened = true
		g.vitals.addFrame(w.updateCost + hostclock.Now().Sub(began))
		g.vitals.write(g.frame.Time, g.stack.Top(), g.sound.Engine)
	}
}
