package desktop

import (
	"errors"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"footwork/game/ui"
	"footwork/internal/hostclock"
)

const (
	cursorHidesAfter = 2 * time.Second
	eraseDelay       = 400 * time.Millisecond
	eraseInterval    = 40 * time.Millisecond
)

// Reader takes what the window itself reports: the focus, the mouse, typing and drops. It hides a mouse that is at rest.
type Reader struct {
	state windowState

	mouse        ui.Mouse
	movedAt      hostclock.Time
	cursorHidden bool

	typed     []rune
	nextErase hostclock.Time
}

// Read is called once in each of Ebitengine's updates. What it returns is valid until the next. The error is about a drop.
func (r *Reader) Read(now hostclock.Time) (ui.Window, error) {
	r.state.follow()
	dropped, err := droppedPaths()
	return ui.Window{
		Focused:    r.state.focused.Load(),
		FullScreen: r.state.fullScreen.Load(),
		Mouse:      r.readMouse(now),
		Typed:      r.readTyping(now),
		Dropped:    dropped,
		Closing:    ebiten.IsWindowBeingClosed(),
	}, err
}

func (r *Reader) readMouse(now hostclock.Time) ui.Mouse {
	before := r.mouse
	r.mouse = ui.Mouse{
		Clicked:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Held:         ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		RightClicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
	}
	r.mouse.X, r.mouse.Y = ebiten.CursorPositionF()
	_, r.mouse.Wheel = ebiten.Wheel()
	// The first position that is reported is where the mouse happened to lie.
	wasKnown := before.X != 0 || before.Y != 0
	r.mouse.Moved = wasKnown && (r.mouse.X != before.X || r.mouse.Y != before.Y)
	if r.mouse.Moved {
		r.movedAt = now
	}
	r.hideCursor(r.movedAt == 0 || now.Sub(r.movedAt) > cursorHidesAfter)
	return r.mouse
}

func (r *Reader) hideCursor(hidden bool) {
	if hidden == r.cursorHidden {
		return
	}
	r.cursorHidden = hidden
	if hidden {
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

// readTyping repeats Backspace itself, since that makes no character.
func (r *Reader) readTyping(now hostclock.Time) []rune {
	r.typed = ebiten.AppendInputChars(r.typed[:0])
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyBackspace):
		r.nextErase = now.Add(eraseDelay)
	case ebiten.IsKeyPressed(ebiten.KeyBackspace) && now >= r.nextErase:
		r.nextErase = now.Add(eraseInterval)
	default:
		return r.typed
	}
	r.typed = append(r.typed, ui.Erase)
	return r.typed
}

func droppedPaths() (paths []string, problems error) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil, nil
	}
	// Paths from different folders come under those folders, which were not dropped and open as no real file.
	_ = fs.WalkDir(dropped, ".", func(name string, entry fs.DirEntry, _ error) error { // it returns only SkipDir
		file, err := dropped.Open(name)
		if err != nil {
			problems = errors.Join(problems, err)
			return nil
		}
		defer file.Close()
		onDisk, wasDropped := file.(ebiten.AbsPather)
		if !wasDropped {
			return nil
		}
		paths = append(paths, onDisk.AbsPath())
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return paths, problems
}
