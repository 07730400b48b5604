package looper

import (
	"strconv"

	"footwork/chart/loops"
	"footwork/game/drill"
	"footwork/game/mode"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
	"footwork/timing"
)

const menuWidth = 440

var keyHints = [...]ui.Hint{
	ui.Press(control.LoopStart, "Loop from"),
	ui.Press(control.LoopEnd, "to"),
	ui.Press(control.Slower, "Slower"),
	ui.Press(control.Faster, "Faster"),
	ui.Press(control.Retry, "Restart"),
	ui.Press(control.AssistTick, "Tick"),
}

// DrawPlaying draws the song, the rate and the graph. The screen fills the room that is left, and then calls DrawEdges.
func (l *Looper) DrawPlaying(dc *ui.Context) mode.Layout {
	layout := l.Dance.DrawFields(dc)
	column := &layout.Right
	if column.W > 0 {
		l.drawRate(dc, column.CutTop(96, 12))
		l.drawPlace(dc, column)
	}
	return layout
}

// drawPlace shows where in the chart the song is, and in a drill which passage that is.
func (l *Looper) drawPlace(dc *ui.Context, column *canvas.Rect) {
	const titleHeight = 32
	height := min(110, column.H*0.36)
	if l.roundTitle == "" {
		l.drawGraph(dc, dc.Card(column.CutTop(height, 12), ""), l.Dance.Session.Now)
		return
	}
	inside := dc.Card(column.CutTop(max(height, 100), 12), "")
	style := dc.Fitted(dc.Strong(24).Within(inside.W), l.roundTitle)
	dc.Text(style, inside.X, inside.CutTop(titleHeight-8, 12).Middle().Y, l.roundTitle)
	l.drawGraph(dc, inside, l.Dance.Session.Now)
}

// DrawEdges finishes the picture of a song that is playing, and returns where another hint may go.
func (l *Looper) DrawEdges(dc *ui.Context, layout mode.Layout) (x float64) {
	l.Dance.DrawMargins(dc, layout)
	l.Dance.DrawCount(dc)
	dc.HintBar()
	x = dc.Hint(dc.Page().X, stage.PauseControl(dc), "Menu").Right() + ui.HintGap
	if dc.Device.Kind == input.Keyboard {
		for _, hint := range keyHints {
			x = dc.Hint(x, dc.KeyName(hint.Action), hint.Meaning).Right() + ui.HintGap
		}
	}
	return x
}

func (l *Looper) drawRate(dc *ui.Context, card canvas.Rect) {
	var text [32]byte
	caption := "Rate"
	if l.climbing {
		caption = "Speed ladder"
	}
	inside := dc.Card(card, caption)
	dc.Text(dc.Strong(42), inside.X, inside.Middle().Y, string(ui.AppendRate(text[:0], l.Rate())))
	if !l.climbing || inside.W <= 220 {
		return
	}
	next := ui.AppendRate(append(text[:0], "next "...), drill.Stepped(l.Rate(), 1))
	dc.Text(dc.Strong(17).In(dc.Green).Aligned(canvas.Right), inside.Right(), inside.Y+6, string(next))
	needed := append(strconv.AppendInt(append(text[:0], "after "...), drill.CleanPercent, 10), '%')
	dc.Text(dc.Label(14).Aligned(canvas.Right), inside.Right(), inside.Y+28, string(needed))
}

// drawGraph shows the whole chart with the loop on it, and any other passages of a drill.
func (l *Looper) drawGraph(dc *ui.Context, plot canvas.Rect, now timing.SongTime) {
	times := l.Chart().Timing
	l.overview.Draw(dc.UI, plot, 0)
	window := l.overview.Frame(dc.UI, plot, times.ArrivalAt(l.Loop.From), times.ArrivalAt(l.Loop.To))
	dc.Fill(canvas.Rect{X: l.overview.X(plot, now) - 1, Y: window.Y, W: 2, H: window.H}, dc.Yellow)
	for _, beat := range l.Marks {
		dc.Disc(canvas.Point{X: l.overview.X(plot, times.TimeAt(beat)), Y: window.Y}, 4, dc.Orange)
	}
	l.drawPassages(dc, plot)
}

// drawPassages underlines them. Those of a marathon would run together, so only some are drawn.
func (l *Looper) drawPassages(dc *ui.Context, plot canvas.Rect) {
	const mostDrawn = 200
	times := l.Chart().Timing
	passages := l.passages()
	for i := 0; i < len(passages); i += 1 + len(passages)/mostDrawn {
		left := l.overview.X(plot, times.ArrivalAt(passages[i].From))
		right := l.overview.X(plot, times.ArrivalAt(passages[i].To))
		dc.Fill(canvas.Rect{X: left, Y: plot.Bottom() + 6, W: max(right-left-1, 1), H: 3}, dc.Yellow)
	}
}

// DrawStill begins the picture of a pause with the background, and returns the room that is left of the menu.
func (l *Looper) DrawStill(dc *ui.Context) (area canvas.Rect) {
	l.Dance.DrawBackground(dc)
	area = dc.Bounds()
	area.W = dc.Page().Right() - menuWidth
	return area
}

// AtCursor returns the view of a pause and the time that it shows.
func (l *Looper) AtCursor() (mode.View, timing.SongTime) { return l.scrub.field.View, l.scrub.now() }

// DrawMenu finishes the picture of a pause with the graph and the menu.
func (l *Looper) DrawMenu(dc *ui.Context) {
	page := dc.Page()
	panel := page.CutRight(menuWidth, render.Gap)
	plot := dc.Card(panel.CutTop(104, 10), "")
	l.drawGraph(dc, plot, l.scrub.now())
	l.AcceptDrags(dc, plot.Inset(-20, -14), func(x float64) timing.SongTime { return l.overview.TimeAt(plot, x) })
	help := panel.CutBottom(HelpHeight, 10)
	focused := l.Menu.Draw(dc, panel)
	l.DrawHelp(dc, help, focused)
	page.W = min(page.W, 520)
	dc.NoticeArea = page
	dc.MenuHints(focused, "Carry on")
}

// HelpHeight is that of the strip under a pause's menu.
const HelpHeight = 72

// DrawHelp says why the song has stopped by itself, or else explains an item.
func (l *Looper) DrawHelp(dc *ui.Context, strip canvas.Rect, focused *ui.Item) {
	note := focused.Help
	if l.Dance.Pause.Explained() {
		title, advice := l.Dance.PauseReason()
		note = title + ". " + advice
	}
	if note != "" {
		dc.Caption(strip, icon.None, note)
	}
}

// AcceptDrags makes a click on a graph move the cursor, and a drag choose the loop.
func (l *Looper) AcceptDrags(dc *ui.Context, area canvas.Rect, timeAt func(x float64) timing.SongTime) {
	beatAt := func(at canvas.Point) timing.Beat {
		return l.step(l.Chart().Timing.BeatAt(timeAt(at.X))+justAfter, -1)
	}
	dc.AddHotspot(ui.Hotspot{
		Area: area,
		Click: func(at canvas.Point) {
			l.scrub.dragFrom = beatAt(at)
			l.MoveCursor(l.scrub.dragFrom)
		},
		Drag: func(at canvas.Point) {
			from, to := l.scrub.dragFrom, beatAt(at)
			if from != to {
				l.UseLoop(loops.Loop{From: min(from, to), To: l.step(max(from, to), 1)}, l.Rate())
			}
		},
	})
}
