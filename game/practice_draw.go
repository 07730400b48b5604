package game

import (
	"strconv"

	"footwork/game/practice"
	"footwork/game/session"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
	"footwork/timing"
)

const menuPanelWidth = 440

func appendRate(text []byte, rate float64) []byte {
	return append(strconv.AppendFloat(text, rate, 'f', 2, 64), "×"...)
}

func rateName(rate float64) string { return string(appendRate(nil, rate)) }

func (s *practiceScreen) draw(ui *render.UI) {
	if s.session.State == session.Paused {
		s.drawPaused(ui)
		return
	}
	s.drawSong(ui)
	if s.bench != nil {
		s.bench.drawOnField(ui, &s.fields[0], s.session.Now)
	}
	s.drawCount(ui)
	ui.HintBar()
	x := ui.Page().X
	add := func(key, meaning string) { x = ui.Hint(x, key, meaning).Right() + 24 }
	add(s.pauseControl(), "Menu")
	if s.lastUsed.Kind == input.Keyboard {
		for _, h := range [...]hint{{control.LoopStart, "Loop from"}, {control.LoopEnd, "to"}, {control.Slower, "Slower"}, {control.Faster, "Faster"}, {control.Retry, "Restart"}, {control.AssistTick, "Tick"}} {
			add(keyName(s.settings.MenuKeys[h.action]), h.meaning)
		}
	}
	if s.bench != nil && s.lastUsed.Kind == input.Keyboard {
		add(keyName(s.settings.MenuKeys[control.Mark]), "Mark")
	} else if s.bench != nil && s.lastUsed.Layout.Bound().Has(control.Back) {
		add("Back", "Mark")
	}
}

// drawSidebar takes what room it can: the floor leaves less than arrows do.
func (s *practiceScreen) drawSidebar(ui *render.UI, room *canvas.Rect) {
	s.drawRate(ui, room.CutTop(96, 12))
	s.drawGraph(ui, room.CutTop(min(110, room.H*0.36), 12), s.session.Now)
	if s.bench != nil {
		s.bench.drawStatus(ui, room)
		return
	}
	const rowHeight = 32
	passes := s.book.Passes(s.profile(), s.loop)
	passes = passes[len(passes)-max(min(len(passes), int((room.H-56)/rowHeight), 7), 0):]
	if len(passes) == 0 && room.H >= 56+rowHeight {
		inside := ui.Card(room.CutTop(56+rowHeight, 12), "Passes")
		ui.Text(ui.Label(15).Within(inside.W), inside.X, inside.Middle().Y, "None finished yet")
	}
	if len(passes) == 0 {
		return
	}
	inside := ui.Card(room.CutTop(56+rowHeight*float64(len(passes)), 12), "Passes")
	for _, pass := range passes {
		row := inside.CutTop(rowHeight, 0)
		share, colour := passBar(ui, pass)
		y := row.Middle().Y
		ui.Text(ui.Figure(15).In(ui.Quiet), row.X, y, string(appendRate(s.text[:0], pass.Rate)))
		ui.Text(ui.Figure(15).Aligned(canvas.Right), row.Right(), y, string(append(strconv.AppendFloat(s.text[:0], pass.Percent, 'f', 1, 64), '%')))
		ui.Bar(canvas.Rect{X: row.X + 54, Y: y - 6, W: row.W - 120, H: 12}, share, colour)
	}
}

func (s *practiceScreen) drawRate(ui *render.UI, card canvas.Rect) {
	caption := "Rate"
	if s.climbing {
		caption = "Speed ladder"
	}
	inside := ui.Card(card, caption)
	ui.Text(ui.Strong(42), inside.X, inside.Middle().Y, string(appendRate(s.text[:0], s.selection.Rate)))
	if s.climbing && inside.W > 220 {
		next := appendRate(append(s.text[:0], "next "...), practice.Stepped(s.selection.Rate, 1))
		ui.Text(ui.Strong(17).In(ui.Green).Aligned(canvas.Right), inside.Right(), inside.Y+6, string(next))
		ui.Text(ui.Label(14).Aligned(canvas.Right), inside.Right(), inside.Y+28, string(append(strconv.AppendInt(append(s.text[:0], "after "...), practice.CleanPercent, 10), '%')))
	}
}

// drawGraph shows the whole chart with the loop on it, and returns the plot's place.
func (s *practiceScreen) drawGraph(ui *render.UI, card canvas.Rect, now timing.SongTime) canvas.Rect {
	plot, m := ui.Card(card, ""), s.written().Timing
	s.overview.Draw(ui, plot, 0)
	window := s.overview.Frame(ui, plot, m.ArrivalAt(s.loop.From), m.ArrivalAt(s.loop.To))
	ui.Fill(canvas.Rect{X: s.overview.X(plot, now) - 1, Y: window.Y, W: 2, H: window.H}, ui.Yellow)
	if s.bench != nil {
		for _, beat := range s.bench.marks {
			ui.Disc(canvas.Point{X: s.overview.X(plot, m.TimeAt(beat)), Y: window.Y}, 4, ui.Orange)
		}
	}
	return plot
}

func (s *practiceScreen) drawPaused(ui *render.UI) {
	c := s.written()
	ui.Ease(&s.shownAt, c.Timing.TimeAt(s.cursor).Seconds())
	now := timing.Seconds(s.shownAt)
	s.scenery.DrawBack(ui, s.sceneryFrame(now))
	if s.scrub.player == nil {
		still := session.Start(session.Plan{Parts: []session.Part{s.part}, Rate: s.selection.Rate, From: -timing.Forever}, &mutedTransport{}, func(control.Side, control.Button) bool { return false })
		s.scrub = s.newPlayfield(still, 0, s.selection.Song, nil)
	}
	page, room := ui.Page(), ui.Bounds()
	panel := canvas.Rect{X: page.Right() - menuPanelWidth, Y: page.Y, W: menuPanelWidth, H: page.H}
	if room.W = panel.X; s.bench != nil && room.W > 760 {
		room.CutLeft(page.X+230, 0)
		s.bench.drawPosition(ui, canvas.Rect{X: page.X, Y: page.Y, W: 230, H: page.H}, s.cursor)
	}
	s.scrub.draw(ui, s.scrub.place(s.app, room), now)
	if s.bench != nil {
		s.bench.drawOnField(ui, &s.scrub, now)
	}
	s.acceptDrags(s.drawGraph(ui, panel.CutTop(104, 10), now))
	help := panel.CutBottom(72, 10)
	focused := s.openMenu().draw(s.app, panel)
	text := focused.help
	if s.pause.waiting() {
		title, advice := s.pauseReason()
		text = title + ". " + advice
	}
	ui.Caption(help, icon.None, text)
	s.spare = canvas.Rect{X: page.X, Y: page.Y, W: min(panel.X-page.X-render.Gap, 520), H: page.H}
	s.notices.area = &s.spare
	if s.submenu == nil {
		s.drawMenuHints(focused, "Carry on")
	} else {
		s.drawMenuHints(focused, "Close")
	}
}

// acceptDrags makes a click on the graph move the cursor, and a drag choose the loop.
func (s *practiceScreen) acceptDrags(plot canvas.Rect) {
	beatAt := func(at canvas.Point) timing.Beat {
		return s.step(s.written().Timing.BeatAt(s.overview.TimeAt(plot, at.X))+1e-3, -1)
	}
	s.pointer.add(hotspot{
		area: plot.Inset(-20, -14),
		click: func(at canvas.Point) {
			s.dragFrom, s.cursor, s.moved = beatAt(at), beatAt(at), true
		},
		drag: func(at canvas.Point) {
			if from, to := s.dragFrom, beatAt(at); from != to {
				s.useLoop(practice.Loop{From: min(from, to), To: s.step(max(from, to), 1)}, s.selection.Rate)
			}
		},
	})
}
