package game

import (
	"cmp"

	"footwork/input/control"
	"footwork/render"
	"footwork/render/icon"
)

// item is one line of a menu.
type item struct {
	icon               icon.Icon
	label, value, help string
	control            render.Control // if it is a switch
	choose             func()
	adjust             func(step int) // -1 or 1
}

func (it *item) row() render.Row {
	row := render.Row{Icon: it.icon, Label: it.label, Value: it.value, Control: it.control}
	if it.adjust != nil && it.control == render.Words {
		row.Control = render.Stepper
	}
	return row
}

func onOff(picture icon.Icon, label, help string, on bool, flip func()) item {
	it := item{icon: picture, label: label, help: help, control: render.SwitchOff, adjust: func(int) { flip() }}
	if on {
		it.control = render.SwitchOn
	}
	return it
}

// direction returns the way that an action moves, with right and down positive.
func direction(action control.Action) (x, y int) {
	across := [control.ActionCount]int{control.MoveLeft: -1, control.MoveRight: 1}
	down := [control.ActionCount]int{control.MoveUp: -1, control.MoveDown: 1}
	return across[action], down[action]
}

// cycle returns the choice some steps on from current, going round at the ends.
func cycle[T comparable](choices []T, current T, steps int) T {
	for i, choice := range choices {
		if choice == current {
			return choices[(i+steps+len(choices))%len(choices)]
		}
	}
	return choices[0]
}

// menu is a list whose items are built afresh whenever they are needed, so that they are never stale.
type menu struct {
	items  func() []item
	index  int
	cursor float64 // eases towards index
	scroll float64
	across bool // it is drawn as a row, so Left and Right move in it
}

func (m *menu) current() ([]item, *item) {
	items := m.items()
	m.index = min(m.index, len(items)-1)
	return items, &items[m.index]
}

// handle reports whether the action was one of a menu's.
func (m *menu) handle(action control.Action) bool {
	items, focused := m.current()
	x, y := direction(action)
	if m.across {
		x, y = 0, x
	}
	switch {
	case y != 0:
		m.index = (m.index + y + len(items)) % len(items)
	case action == control.Confirm && focused.choose != nil:
		focused.choose()
	case (x != 0 || action == control.Confirm) && focused.adjust != nil:
		focused.adjust(cmp.Or(x, 1))
	default:
		return false
	}
	return true
}
