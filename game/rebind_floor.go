package game

import (
	"slices"
	"strings"

	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/icon"
)

// floorControlsScreen rebinds how pads and gamepads play floor charts.
type floorControlsScreen struct {
	capture
	row int
}

func newFloorControlsScreen(a *app) *floorControlsScreen {
	s := &floorControlsScreen{}
	s.menuScreen = a.newMenu(icon.Steps, "Floor controls", "A gamepad's buttons are named by the panels that they play", s.rows)
	return s
}

// floorButtonLists returns a pad's list, and then a gamepad's, which share no button.
func floorButtonLists(b *control.FloorBindings) []*[]control.Button {
	return []*[]control.Button{&b.Panels, &b.Plant[control.LeftSide], &b.Plant[control.RightSide], &b.UpButtons, &b.DownButtons}
}

func (s *floorControlsScreen) rows() []item {
	items := []item{onOff(icon.Pad, "One pad only", "Make one pad the whole floor, even with two plugged in.", s.settings.Floor.OnePad, func() {
		s.changeSettings(func(settings *config.Settings) { settings.Floor.OnePad = !settings.Floor.OnePad })
	})}
	for i, list := range floorButtonLists(&s.settings.Floor.Bindings) {
		label := [...]string{"Panels that count", "Gamepad: left foot", "Gamepad: right foot", "Gamepad: jump", "Gamepad: down"}[i]
		var names []string
		for _, button := range *list {
			names = append(names, render.PanelSign(button))
		}
		value := strings.Join(names, "")
		items = append(items, item{icon: [...]icon.Icon{icon.Pad, icon.Gamepad}[min(i, 1)], label: label, value: value, help: rebindHelp, choose: func() { s.row = i; s.begin(label) }})
	}
	for side, stick := range s.settings.Floor.Bindings.Sticks {
		name, _ := stick.MarshalText() // it cannot fail
		items = append(items, item{
			icon: icon.Gamepad, label: "Gamepad: " + control.Side(side).String() + " steering", value: string(name), help: "The axis that steers this foot. With auto, it is the stick on that side.",
			adjust: func(step int) {
				s.changeSettings(func(settings *config.Settings) {
					_ = settings.Floor.Bindings.Sticks[side].UnmarshalText([]byte(cycle(control.StickNames(), string(name), step))) // its own names
				})
			},
		})
	}
	return items
}

func (s *floorControlsScreen) update(frame *input.Frame) bool {
	if !s.waiting() {
		return false
	}
	if i := slices.IndexFunc(frame.Events, func(e input.Event) bool { return e.Down && e.Button.IsPanel() && e.Device.Kind != input.Keyboard }); i >= 0 {
		s.target = ""
		s.bind(frame.Events[i].Button)
	}
	return true
}

func (s *floorControlsScreen) bind(button control.Button) {
	first, end := 0, 1
	if s.row > 0 {
		first, end = 1, len(floorButtonLists(&s.settings.Floor.Bindings))
	}
	var lists [][]control.Button
	for _, list := range floorButtonLists(&s.settings.Floor.Bindings)[first:end] {
		lists = append(lists, *list)
	}
	if lists = toggled(lists, s.row-first, button); slices.ContainsFunc(lists, func(list []control.Button) bool { return len(list) == 0 }) {
		s.inform(button.String() + " is the only button for one of these. Add another there first.")
		return
	}
	s.changeSettings(func(settings *config.Settings) {
		for i, list := range floorButtonLists(&settings.Floor.Bindings)[first:end] {
			*list = lists[i]
		}
	})
}
