package game

import (
	"slices"

	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
)

// hint is an entry of the hint bar. A move stands for both directions along its axis.
type hint struct {
	action  control.Action
	meaning string
}

// drawHints shows the controls of the device last used. Each can be clicked too.
func (a *app) drawHints(hints ...hint) {
	a.ui.HintBar()
	x, last := a.ui.Page().X, hints[len(hints)-1]
	// In a narrow window, others give way to the last hint, which is the way out.
	room := a.ui.Page().Right() - a.ui.HintWidth(a.controlName(last.action), last.meaning) - 24
	for _, h := range hints {
		name := a.controlName(h.action)
		if name == "" || h != last && x+a.ui.HintWidth(name, h.meaning) > room {
			continue
		}
		area := a.ui.Hint(x, name, h.meaning)
		x = area.Right() + 24
		if !h.action.IsMove() {
			a.pointer.add(hotspot{area: area, click: func(canvas.Point) { a.command(input.Command{Action: h.action}) }})
		}
	}
}

// controlName returns what performs an action on the device last used, or "" if nothing does.
func (a *app) controlName(action control.Action) string {
	d := a.lastUsed
	buttons := d.Layout.Bound()
	isPump := d.Kind == input.Pad && !buttons.Has(control.Down)
	either := func(button control.Button, otherwise string) string {
		if buttons.Has(button) {
			return button.String()
		}
		return otherwise
	}
	switch {
	case action == control.MoveLeft && isPump:
		return "↙ ↘"
	case action == control.MoveUp && isPump:
		return "↖ ↗"
	case action.IsMove() && d.Kind == input.Keyboard:
		opposite := control.MoveLeft + control.MoveRight - action
		return keyName(a.settings.MenuKeys[action]) + " " + keyName(a.settings.MenuKeys[opposite])
	case action == control.MoveLeft:
		return "← →"
	case action == control.MoveUp:
		return "↑ ↓"
	case d.Kind == input.Keyboard:
		return keyName(a.settings.MenuKeys[action])
	case d.Kind == input.Gamepad:
		return [control.ActionCount]string{control.Confirm: "A", control.Cancel: "B", control.Options: "Y", control.Retry: "X"}[action]
	case action == control.Confirm && isPump:
		return control.Centre.String()
	case action == control.Confirm:
		return either(control.Start, "Jump ← →")
	case action == control.Cancel && isPump:
		return either(control.Back, "Jump ↖ ↗")
	case action == control.Cancel:
		return either(control.Back, "Jump ↑ ↓")
	default:
		return ""
	}
}

func keyName(keys control.Keys) string { return render.KeyCap(keys[0]) }

// drawKeyboardExit is the hint bar of a screen on which controllers do not navigate.
func (a *app) drawKeyboardExit(meaning string) canvas.Rect {
	a.ui.HintBar()
	area := a.ui.Hint(a.ui.Page().X, keyName(a.settings.MenuKeys[control.Cancel]), meaning)
	a.pointer.add(hotspot{area: area, click: func(canvas.Point) { a.command(input.Command{Action: control.Cancel}) }})
	return area
}

// keyboardCancelled reports whether Back was pressed on the keyboard.
func keyboardCancelled(frame *input.Frame) bool {
	return slices.ContainsFunc(frame.Events, func(e input.Event) bool {
		return e.Down && e.Device.Kind == input.Keyboard && e.Action == control.Cancel
	})
}
