package ui

import (
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
)

// HintGap is the room between two hints.
const HintGap = 24

// Hint is an entry of the hint bar. A move stands for both directions along its axis.
type Hint struct {
	Action  control.Action
	Meaning string
}

// Press returns the hint that an action has a meaning.
func Press(action control.Action, meaning string) Hint { return Hint{action, meaning} }

// Hints draws the bar that names the controls of the device last used. Each can be clicked too.
func (dc *Context) Hints(hints ...Hint) {
	dc.HintBar()
	x := dc.Page().X
	// In a narrow window the others give way to the last hint, which is the way out.
	last := hints[len(hints)-1]
	end := dc.Page().Right() - dc.HintWidth(dc.ControlName(last.Action), last.Meaning) - HintGap
	for _, hint := range hints {
		name := dc.ControlName(hint.Action)
		if name == "" || hint != last && x+dc.HintWidth(name, hint.Meaning) > end {
			continue
		}
		area := dc.Hint(x, name, hint.Meaning)
		x = area.Right() + HintGap
		if !hint.Action.IsMove() {
			dc.AddHotspot(Hotspot{Area: area, Action: hint.Action})
		}
	}
}

// MenuHints draws the hints of a menu's focused item, and says what Back does.
func (dc *Context) MenuHints(focused *Item, back string) {
	hints := append(make([]Hint, 0, 4), Press(control.MoveUp, "Move"))
	if focused.Adjust != nil {
		hints = append(hints, Press(control.MoveLeft, "Change"))
	}
	if focused.Choose != nil {
		hints = append(hints, Press(control.Confirm, "Choose"))
	}
	dc.Hints(append(hints, Press(control.Cancel, back))...)
}

// KeyboardExit draws the hint bar of a screen on which controllers do not navigate. It returns where the next hint goes.
func (dc *Context) KeyboardExit(meaning string) (x float64) {
	dc.HintBar()
	area := dc.Hint(dc.Page().X, dc.KeyName(control.Cancel), meaning)
	dc.AddHotspot(Hotspot{Area: area, Action: control.Cancel})
	return area.Right() + HintGap
}

// KeyName returns what performs an action on the keyboard.
func (dc *Context) KeyName(action control.Action) string {
	return render.ChordCap(dc.MenuKeys[action][0])
}

// ControlName returns what performs an action on the device last used, or "" if nothing does.
func (dc *Context) ControlName(action control.Action) string {
	switch {
	case dc.Device.Kind == input.Keyboard && action.IsMove():
		opposite := control.MoveLeft + control.MoveRight - action
		return dc.KeyName(action) + " " + dc.KeyName(opposite)
	case dc.Device.Kind == input.Keyboard:
		return dc.KeyName(action)
	case dc.Device.Kind == input.Gamepad:
		return gamepadControls[action]
	default:
		return padControlName(dc.Device.Layout.Bound(), action)
	}
}

type controlNames [control.ActionCount]string

var (
	gamepadControls = controlNames{
		control.MoveLeft: "← →", control.MoveUp: "↑ ↓",
		control.Confirm: "A", control.Cancel: "B", control.Options: "Y", control.Retry: "X", control.Drill: "Y",
	}
	dancePadControls = controlNames{
		control.MoveLeft: "← →", control.MoveUp: "↑ ↓",
		control.Confirm: "Jump ← →", control.Cancel: "Jump ↑ ↓",
	}
	pumpPadControls = controlNames{
		control.MoveLeft: "↙ ↘", control.MoveUp: "↖ ↗",
		control.Confirm: control.Centre.String(), control.Cancel: "Jump ↖ ↗",
	}
)

func padControlName(has control.Buttons, action control.Action) string {
	switch {
	case action == control.Cancel && has.Has(control.Back):
		return control.Back.String()
	case !has.Has(control.Down):
		return pumpPadControls[action]
	case action == control.Confirm && has.Has(control.Start):
		return control.Start.String()
	default:
		return dancePadControls[action]
	}
}
