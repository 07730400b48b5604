package mode

import (
	"slices"

	"footwork/game/session"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/judge"
	"footwork/render"
	"footwork/render/arrows"
	"footwork/render/canvas"
	"footwork/render/hud"
	"footwork/render/scroll"
	"footwork/render/shoes"
	"footwork/timing"
)

type arrowView struct {
	display
	player *session.ArrowPlayer
	field  *arrows.Field
	words  judgmentWords
	// judgments are those that the rules can give a step.
	judgments []judge.Judgment
	// pad is nil for a chart that is played on keys.
	pad        *shoes.Pad
	wantsShoes bool
	// still keeps the shoes at the top, as a pause has cards of its own along the bottom.
	still bool
}

func (p arrowPlayer) NewView(setup ViewSetup) View {
	field := arrows.NewField(p.Judge)
	if setup.Attacks {
		played := p.Judge.Chart()
		attacks := played.Attacks
		if len(attacks) == 0 {
			attacks = setup.Song.Attacks
		}
		field.SetAttacks(slices.Concat(setup.Forced, attacks), played.NoteAttacks, setup.Fastest, setup.Plan.JudgedRate())
	} else if len(setup.Forced) > 0 {
		field.SetAttacks(setup.Forced, nil, setup.Fastest, setup.Plan.JudgedRate())
	}
	rules := p.Judge.Terms().Rules
	return &arrowView{
		display:   newDisplay(setup, p.Judge.Chart().Timing, &field.Look, p),
		player:    p.ArrowPlayer,
		field:     field,
		words:     wordsOf(rules),
		judgments: rules.Judgments(),
		pad:       newPad(setup, p.Judge),
		still:     setup.Still,
	}
}

func (v *arrowView) SetLook(look scroll.Look) { v.field.Look = look }

func (v *arrowView) Across(beat timing.Beat) (canvas.Rect, bool) { return v.field.Across(beat) }

func (v *arrowView) DrawField(dc *ui.Context, room canvas.Rect, now timing.SongTime) canvas.Rect {
	area, beside := v.share(room.Inset(render.Margin, 0), 0, false)
	v.drawShoes(dc, &beside, now)
	v.drawField(dc, area, room, Scene{Now: now})
	return area
}

func (v *arrowView) DrawFieldApart(dc *ui.Context, room, spare canvas.Rect, now timing.SongTime) canvas.Rect {
	if !v.showsShoes() || spare.W == 0 || spare.H < v.pad.Height(spare.W, leastPanel) {
		return v.DrawField(dc, room, now)
	}
	v.pad.Draw(dc.UI, spare.CutBottom(min(v.pad.Height(spare.W, largestPanel), spare.H), 0), now)
	area := placed(room, v.field.Width(room.W-2*render.Margin), 0)
	v.drawField(dc, area, room, Scene{Now: now})
	return area
}

// drawField draws the notes in an area of the player's room, with all that lies under and over them.
func (v *arrowView) drawField(dc *ui.Context, area, room canvas.Rect, scene Scene) {
	v.field.DrawLanes(dc.UI, area, scene.Now, v.player.Panels)
	v.hud.Song.MoveTo(scene.Now)
	field := hud.Field{Area: area, Room: room, Zoom: v.field.Zoom(), Upright: true, Blind: v.field.Blind()}
	v.drawUnder(dc, &field, scene)
	v.field.DrawNotes(dc.UI)
	scene.drawForeground(dc)
	v.hud.DrawOver(dc.UI, &field)
}

// DrawBeside puts the shoes on the inner side, so that the two pads stand together as the players' own do.
func (v *arrowView) DrawBeside(dc *ui.Context, half canvas.Rect, scene Scene) (inner canvas.Rect) {
	isRightHalf := half.Middle().X > dc.W/2
	area, beside := v.share(half.Inset(render.Margin, 0), v.hud.Options.Shift, isRightHalf)
	v.drawShoes(dc, &beside, scene.Now)
	v.drawField(dc, area, half, scene)
	v.drawHeader(dc, area, half)
	outer, inner := sidesOf(area, half)
	if isRightHalf {
		outer, inner = inner, outer
	}
	inner.Y = max(beside.Y, render.HUDHeight+render.Gap)
	inner.H = beside.Bottom() - inner.Y
	if inner.W > outer.W+1 && !v.showsShoes() {
		v.drawCountsBeside(dc, area, &inner)
	} else {
		v.drawCountsBeside(dc, area, &outer)
	}
	return inner
}

func (v *arrowView) DrawAlone(dc *ui.Context, scene Scene) Layout {
	room := dc.Bounds().Inset(render.Margin, 0)
	width := v.field.Width(room.W)
	if scene.OwnRight {
		width = v.field.Width(room.W - 2*(SideWidth+46))
	}
	area := placed(room, width, v.hud.Options.Shift)
	layout, found := columnsBeside(dc, area)
	if !found && scene.OwnRight { // The screen cannot do without its column.
		area = placed(room, width, 0)
		layout, found = columnsBeside(dc, area)
	}
	if !found {
		return v.drawWithoutColumns(dc, scene)
	}
	v.drawShoes(dc, &layout.Right, scene.Now)
	v.drawField(dc, area, dc.Bounds(), scene)
	v.hud.DrawLife(dc.UI, area)
	v.drawColumns(dc, &layout, scene)
	return layout
}

// drawWithoutColumns is for a field that leaves too little of the window for two.
func (v *arrowView) drawWithoutColumns(dc *ui.Context, scene Scene) (layout Layout) {
	area, beside := v.share(dc.Bounds().Inset(render.Margin, 0), v.hud.Options.Shift, false)
	v.drawShoes(dc, &beside, scene.Now)
	v.drawField(dc, area, dc.Bounds(), scene)
	v.drawHeader(dc, area, dc.Bounds())
	left, right := sidesOf(area, dc.Bounds())
	if right.W > left.W+1 && !v.showsShoes() {
		v.drawCountsBeside(dc, area, &right)
	} else {
		v.drawCountsBeside(dc, area, &left)
	}
	layout.Margin = right.Inset(12, render.Margin)
	if v.showsShoes() {
		layout.Margin = beside
	}
	return layout
}

func (v *arrowView) DrawControls(dc *ui.Context, area canvas.Rect, hub *input.Hub) {
	drawPad(dc, area, hub)
}

func drawPad(dc *ui.Context, area canvas.Rect, hub *input.Hub) {
	picture := render.PadPicture{Known: dc.Device.KnownButtons()}
	for button := control.UpLeft; button < control.ButtonCount; button++ {
		if hub.Held(control.LeftSide, button) || hub.Held(control.RightSide, button) {
			picture.Down |= control.SetOf(button)
		}
	}
	dc.Pad(area, picture)
}
