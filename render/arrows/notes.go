package arrows

import (
	"footwork/chart"
	"footwork/judge"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/skin"
)

func (f *Field) drawNotes(ui *render.UI) {
	for i := range f.columns {
		f.columns[i].holding = false
	}
	v := &f.path.View
	for _, p := range f.visible {
		n := &f.chart.Notes[p.index]
		result := &f.judge.Results()[p.index]
		// Notes that a warp skips would all lie on one line under a constant speed.
		skipped := v.Constant() && !n.Judged && n.Time == n.EndTime && v.Timing.TimeAt(n.Beat+1.0/96) == n.Time
		switch {
		case skipped || n.Kind == chart.Mine:
		case n.Kind.Long():
			f.drawLong(ui, p, result)
		case !result.Judgment.Hit() || result.Judgment > judge.Great:
			f.drawHead(ui, p, skin.In(f.headColour(&ui.Theme, p.index)))
		}
	}
	for _, p := range f.visible { // together, since turning sprites are another batch
		if n := &f.chart.Notes[p.index]; n.Kind == chart.Mine && f.judge.Results()[p.index].Judgment != judge.MineHit {
			f.drawMine(ui, p)
		}
	}
}

func (f *Field) drawMine(ui *render.UI, p placed) {
	n := &f.chart.Notes[p.index]
	col := &f.columns[n.Column]
	spot := f.path.Note(col.lane, p.head, n)
	spot.Turn += 2 * f.path.Now.Seconds()
	eye := f.headColour(&ui.Theme, p.index).Mix(ui.Ink, 0.35*f.path.Pulse())
	part, size := f.headOf(n)
	f.zoomed(ui, part, f.arrow*size, &spot, 1, seenAt(&spot, skin.In(eye)))
}

func (f *Field) drawHead(ui *render.UI, p placed, tints skin.Tints) {
	n := &f.chart.Notes[p.index]
	col := &f.columns[n.Column]
	spot := f.path.Note(col.lane, p.head, n)
	part, size := f.headOf(n)
	f.put(ui, part, f.arrow*size, &spot, seenAt(&spot, tints))
	f.drawMark(ui, p.index, &spot)
}

func (f *Field) drawLong(ui *render.UI, p placed, result *judge.Result) {
	n := &f.chart.Notes[p.index]
	v := &f.path.View
	col := &f.columns[n.Column]
	head := skin.In(f.headColour(&ui.Theme, p.index))
	body := f.bodyColour(&ui.Theme, n.Kind)
	brightness := 0.85
	switch life := f.judge.HoldLife(int(p.index), v.Now); {
	case result.Tail == judge.Kept || result.Tail == judge.Holding && v.Now >= n.EndTime:
		return
	case life > 0:
		brightness = 0.45 + 0.55*life
		if v.Now >= n.Time {
			p.head = 0
			col.holding = true
		}
	case result.Tail != judge.Pending:
		head = skin.Tints{Tinted: ui.Line.Mix(ui.Quiet, 0.4), Plain: ui.Quiet}
		body = ui.Quiet
		brightness = 0.35
		if result.Judgment.Hit() && v.Now >= n.Time {
			p.head = max(p.head, col.flash.droppedAt(v))
		}
	}
	near := max(min(p.head, p.tail), -v.Behind-1)
	far := min(max(p.head, p.tail), v.Ahead+1)
	tints := skin.Tints{Tinted: ui.Ground.Mix(body, brightness), Plain: ui.Ground.Mix(canvas.White, brightness)}
	switch {
	case near > far:
	case n.Kind == chart.Roll:
		f.drawRollBody(ui, col, near, far, p.tail, tints)
	default:
		f.drawHoldBody(ui, col, near, far, tints)
	}
	if v.Shows(p.head, p.head) {
		f.drawHead(ui, p, head)
	}
}
