package game

import (
	"time"

	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
)

const (
	rowHeight = 52
	rowStep   = rowHeight + 6
)

// draw shows as many rows as fit in r, and returns the focused item.
func (m *menu) draw(a *app, r canvas.Rect) *item {
	ui := &a.ui
	items, focused := m.current()
	fitting := int((r.H + rowStep - rowHeight) / rowStep)
	step := float64(rowStep)
	if len(items) > fitting { // the rows spread to fill r
		step = (r.H + rowStep - rowHeight) / float64(fitting)
		height := max(r.H*float64(fitting)/float64(len(items)), 24)
		ui.Round(canvas.Rect{X: r.Right() + 8, Y: r.Y, W: 4, H: r.H}, 2, ui.Line.Fade(0.6))
		ui.Round(canvas.Rect{X: r.Right() + 8, Y: r.Y + (r.H-height)*canvas.Clamp(m.scroll/float64(len(items)-fitting)), W: 4, H: height}, 2, ui.Quiet)
	}
	ui.Ease(&m.cursor, float64(m.index))
	ui.Ease(&m.scroll, float64(min(max(m.index-fitting/2, 0), max(len(items)-fitting, 0))))
	rowAt := func(position float64) canvas.Rect {
		return canvas.Rect{X: r.X, Y: r.Y + (position-m.scroll)*step, W: r.W, H: step - (rowStep - rowHeight)}
	}
	first := max(int(m.scroll+2.0/3), 0)
	end := min(int(m.scroll+1.0/3)+fitting, len(items))
	for i := first; i < end; i++ {
		ui.Round(rowAt(float64(i)), render.Radius, ui.Panel.Fade(0.92))
	}
	ui.Highlight(rowAt(m.cursor))
	for i := first; i < end; i++ {
		// Without hover, a list that scrolls would run away from under the pointer.
		m.drawRow(a, rowAt(float64(i)), &items[i], i, ui.Violet, len(items) <= fitting)
	}
	return focused
}

func (m *menu) drawRow(a *app, row canvas.Rect, it *item, index int, accent canvas.Colour, hovers bool) {
	valueX := a.ui.MenuRow(row, it.row(), accent, index == m.index)
	spot := hotspot{area: row, click: func(at canvas.Point) {
		action := control.Confirm
		if it.adjust != nil && at.X > valueX {
			action = control.MoveRight
		} else if it.adjust != nil && at.X > row.Middle().X {
			action = control.MoveLeft
		}
		m.index = index
		m.handle(action)
	}}
	if hovers {
		spot.hover = func() { m.index = index }
	}
	a.pointer.add(spot)
}

// drawAcross shows the items as buttons in a row.
func (m *menu) drawAcross(a *app, r canvas.Rect) {
	items, _ := m.current()
	for i := range items {
		cell, it := r.Column(i, len(items), 10), &items[i]
		a.ui.Button(cell, it.icon, it.label, i == m.index)
		a.pointer.add(hotspot{area: cell, hover: func() { m.index = i }, click: func(canvas.Point) { it.choose() }})
	}
}

// drawOverlayMenu dims a song, and shows a menu over it.
func (a *app) drawOverlayMenu(m *menu, since time.Duration, title, advice string) {
	const width = 540
	ui, style := &a.ui, a.ui.Label(18).Aligned(canvas.Centre).Within(width-2*render.DialogMargin)
	adviceHeight := float64(len(ui.Wrap(style, advice, 3)))*style.Size*canvas.LineHeight + 1
	box := ui.Dialog(width, 2*render.DialogMargin+64+adviceHeight+float64(len(m.items()))*rowStep, since)
	ui.Text(ui.Fitted(ui.Heading(34).Aligned(canvas.Centre).Within(box.W), title), box.Middle().X, box.CutTop(44, 6).Middle().Y, title)
	ui.Paragraph(style, box.CutTop(adviceHeight, 18), advice)
	a.drawMenuHints(m.draw(a, box), "Resume")
}

func (a *app) drawMenuHints(focused *item, back string) {
	hints := append(make([]hint, 0, 4), hint{control.MoveUp, "Move"})
	if focused.adjust != nil {
		hints = append(hints, hint{control.MoveLeft, "Change"})
	}
	if focused.choose != nil {
		hints = append(hints, hint{control.Confirm, "Choose"})
	}
	a.drawHints(append(hints, hint{control.Cancel, back})...)
}
