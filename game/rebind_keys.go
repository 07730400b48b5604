package game

import (
	"fmt"
	"slices"
	"strings"

	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// keysScreen rebinds the keyboard.
type keysScreen struct {
	capture
	group int // 0 for the menus, then each seat of each shape, then the floor
	row   int
}

func newKeysScreen(a *app) *keysScreen {
	s := &keysScreen{}
	s.menuScreen = a.newMenu(icon.Keyboard, "Keyboard", "Keys go by their place, and are named as on a US keyboard", s.rows)
	picture := render.NewKeyboardPicture()
	s.aside = func(r canvas.Rect) {
		lists := s.lists(&s.settings)
		var focused control.Keys
		if row := s.index - 1; row >= 0 && row < len(lists) {
			focused = lists[row]
		}
		picture.Draw(&a.ui, a.ui.Card(r.CutTop(min(r.H, r.W*0.4+44), 0), "In use"), slices.Concat(lists...), focused)
	}
	return s
}

const floorKeyGroup = 1 + int(config.ShapeCount)*int(config.SeatCount)

func (s *keysScreen) seat() (config.Shape, config.Seat) {
	return config.Shape((s.group - 1) / int(config.SeatCount)), config.Seat((s.group - 1) % int(config.SeatCount))
}

// bindings returns the name of the keys on show, and each one's label and place in settings.
func (s *keysScreen) bindings(settings *config.Settings) (name string, labels []string, keys []*control.Keys) {
	add := func(label string, list *control.Keys) { labels, keys = append(labels, label), append(keys, list) }
	switch shape, seat := s.seat(); s.group {
	case 0:
		for action := control.MoveLeft; action < control.ActionCount; action++ {
			add(action.String(), &settings.MenuKeys[action])
		}
		return "menus", labels, keys
	case floorKeyGroup:
		floor := &settings.Floor.Bindings
		for i := range floor.ZoneKeys {
			add(fmt.Sprintf("Zone %d", i+1), &floor.ZoneKeys[i])
		}
		add("Jump", &floor.UpKeys)
		add("Down", &floor.DownKeys)
		return "floor", labels, keys
	default:
		for i, label := range shape.Labels() {
			add(label, &settings.PanelKeys[shape][seat][i])
		}
		return strings.ReplaceAll(shape.String()+", "+seat.String(), "_", " "), labels, keys
	}
}

func (s *keysScreen) lists(settings *config.Settings) (lists []control.Keys) {
	_, _, keys := s.bindings(settings)
	for _, list := range keys {
		lists = append(lists, *list)
	}
	return lists
}

func (s *keysScreen) setLists(settings *config.Settings, lists []control.Keys) {
	_, _, keys := s.bindings(settings)
	for i, list := range keys {
		*list = lists[i]
	}
}

func (s *keysScreen) rows() []item {
	name, labels, keys := s.bindings(&s.settings)
	items := []item{{
		label: "Keys for", value: name, help: "Each style has keys for one pad, and for the left and right pad in doubles and two-player games.",
		adjust: func(step int) { s.group = (s.group + step + floorKeyGroup + 1) % (floorKeyGroup + 1) },
	}}
	for i, label := range labels {
		items = append(items, item{label: label, value: strings.ReplaceAll(keys[i].String(), " ", ", "), help: rebindHelp, choose: func() { s.row = i; s.begin(label) }})
	}
	return append(items, item{label: "Reset these keys", help: "Go back to the keys that the game came with.", choose: func() {
		s.apply(func(settings *config.Settings) { s.setLists(settings, s.lists(new(config.Defaults()))) })
	}})
}

func (s *keysScreen) apply(change func(*config.Settings)) {
	s.changeSettings(change)
	s.enter()
}

func (s *keysScreen) update(frame *input.Frame) bool {
	if !s.waiting() {
		return false
	}
	if i := slices.IndexFunc(frame.Events, func(e input.Event) bool { return e.Down && e.Device.Kind == input.Keyboard }); i >= 0 {
		s.target = ""
		s.bind(frame.Events[i].Key)
	}
	return true
}

func (s *keysScreen) bind(key control.Key) {
	changed := toggled(s.lists(&s.settings), s.row, key)
	onPad := s.group > 0 && s.group < floorKeyGroup
	switch shape, seat := s.seat(); {
	case !onPad && slices.ContainsFunc(changed, func(keys control.Keys) bool { return len(keys) == 0 }):
		s.inform(key.String() + " is the only key for one of these. Add another key there first.")
	case s.group > 0 && slices.Contains(s.settings.MenuKeys[control.Cancel], key):
		s.inform(key.String() + " pauses the game, so it cannot be a panel.")
	default:
		s.apply(func(settings *config.Settings) {
			if s.setLists(settings, changed); onPad && seat != config.OnePad {
				other := settings.PanelKeys[shape][config.LeftPad+config.RightPad-seat]
				copy(other, toggled(other, -1, key))
			}
		})
	}
}
