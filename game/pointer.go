package game

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"footwork/input"
	"footwork/input/control"
	"footwork/render/canvas"
)

// hotspot is a part of the screen that answers the mouse. Screens add theirs as they draw.
type hotspot struct {
	area  canvas.Rect
	hover func()
	click func(at canvas.Point)
	drag  func(at canvas.Point) // while the button that clicked stays down
}

// pointer works the menus with the mouse, and hides it while it is idle.
type pointer struct {
	hotspots []hotspot
	at       canvas.Point
	movedAt  time.Duration
	hidden   bool
	wheel    float64
	dragging func(canvas.Point)
}

func (p *pointer) add(h hotspot) { p.hotspots = append(p.hotspots, h) }

// forget drops the hotspots, and with them the screens that they refer to.
func (p *pointer) forget() { p.hotspots = slices.Delete(p.hotspots, 0, len(p.hotspots)) }

func (p *pointer) update(a *app) {
	const idleAfter = 2 * time.Second
	if a.ui.Scale == 0 {
		return
	}
	x, y := ebiten.CursorPositionF()
	at := canvas.Point{X: x / a.ui.Scale, Y: y / a.ui.Scale}
	moved := at != p.at && p.at != canvas.Point{}
	if p.at = at; moved {
		p.movedAt = a.ui.Now
	}
	if idle := a.ui.Now-p.movedAt > idleAfter; idle != p.hidden {
		mode := ebiten.CursorModeVisible
		if p.hidden = idle; idle {
			mode = ebiten.CursorModeHidden
		}
		ebiten.SetCursorMode(mode)
	}
	clicked := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	for _, h := range slices.Backward(p.hotspots) {
		if !h.area.Has(at) {
			continue
		}
		if (moved || clicked) && h.hover != nil {
			h.hover()
		}
		if clicked {
			a.lastUsed = a.hub.Keyboard()
			p.dragging = h.drag
			a.sound(control.Confirm)
			h.click(at)
		}
		break
	}
	if !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		p.dragging = nil
	} else if p.dragging != nil && moved {
		p.dragging(at)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		a.sound(control.Cancel)
		a.command(input.Command{Action: control.Cancel})
	}
	p.scroll(a)
}

func (p *pointer) scroll(a *app) {
	const mostAFrame = 3
	_, turned := ebiten.Wheel()
	for p.wheel = min(max(p.wheel+turned, -mostAFrame), mostAFrame); math.Abs(p.wheel) >= 1; p.wheel -= math.Copysign(1, p.wheel) {
		action := control.MoveDown
		if p.wheel > 0 {
			action = control.MoveUp
		}
		a.sound(action)
		a.command(input.Command{Action: action})
	}
}
