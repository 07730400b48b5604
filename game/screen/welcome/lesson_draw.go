package welcome

import (
	"time"

	"footwork/chart"
	"footwork/game/lesson"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

const (
	fieldRoom   = 460
	widestWords = 600
	springing   = 180 * time.Millisecond
)

// Draw keeps the words in a column of their own, so that they never cover a note.
func (s *lessonScreen) Draw(dc *ui.Context) {
	dc.Backdrop()
	whole := dc.Bounds().Middle().Around(min(dc.W-render.Margin, widestWords+fieldRoom), dc.H)
	whole.X += render.Margin / 2
	field := whole.CutRight(fieldRoom, 0)
	column := whole.Inset(0, render.Margin)
	hint := column.CutBottom(24, render.Gap)
	s.drawProgress(dc, column.CutTop(14, 18))
	s.drawWords(dc, column.CutTop(210, 6))
	s.drawRemark(dc, column.CutTop(72, 18))
	pad := column.CutLeft(290, render.Gap)
	if now := s.dance.Session.Shown; s.hidden(now) {
		s.drawListening(dc, field.Inset(render.Margin, 0))
	} else {
		s.dance.Fields[0].DrawFieldApart(dc, field, pad, now)
	}
	dc.NoticeArea.W = 0
	if s.dance.Paused() {
		dc.ResetNoticeArea()
		title, advice := s.dance.PauseReason()
		s.menu.DrawOverSong(dc, s.dance.Pause.Since, title, advice)
		return
	}
	s.dance.DrawCount(dc)
	s.drawSilence(dc, column)
	skip := dc.HintAt(canvas.Point{X: hint.X, Y: hint.Middle().Y}, stage.PauseControl(dc), "Pause or skip")
	dc.AddHotspot(ui.Hotspot{Area: skip, Action: control.Cancel})
}

// drawProgress has a bar for each part.
func (s *lessonScreen) drawProgress(dc *ui.Context, row canvas.Rect) {
	beat := s.chart().Timing.BeatAt(s.dance.Session.Shown)
	for i := range lesson.Parts {
		bar := row.Column(i, len(lesson.Parts), 8)
		dc.Slab(bar, dc.Ink.Fade(0.18))
		colour := dc.Cyan
		if s.summary.learnt[i] {
			colour = dc.Green
		}
		bar.W *= canvas.Clamp(float64((beat - lesson.Start(i)) / (lesson.Start(i+1) - lesson.Start(i))))
		if bar.W > 1 {
			dc.Slab(bar, colour)
		}
	}
}

func (s *lessonScreen) drawWords(dc *ui.Context, area canvas.Rect) {
	part := &lesson.Parts[s.part]
	arrived := render.EaseOut(dc.Rising(s.partAt, springing))
	area.X -= 40 * (1 - arrived)
	title := dc.Fitted(dc.Heading(84).In(dc.Ink.Fade(arrived)).Within(area.W), part.Title)
	dc.Shadowed(title, area.X, area.CutTop(96, 4).Middle().Y, part.Title)
	instruction := part.Instruction(dc.Device.Kind)
	style := dc.Strong(32).In(dc.Ink.Fade(arrived)).Within(area.W)
	if len(dc.Wrap(style, instruction, 3)) > 2 {
		style.Size = 26 // A third line would run under the remark.
	}
	dc.Paragraph(style, area, instruction)
}

func (s *lessonScreen) drawRemark(dc *ui.Context, area canvas.Rect) {
	const lasting = 1700 * time.Millisecond
	opacity := canvas.Clamp(8 * dc.Fading(s.remarkAt, lasting))
	if opacity == 0 {
		return
	}
	colour := dc.Yellow
	if s.remark.Praise {
		colour = dc.Green
	}
	style := dc.Heading(42).In(dc.Ground.Fade(opacity)).Aligned(canvas.Centre)
	area.W = dc.Width(style, s.remark.Words) + 64
	area.X += area.H * canvas.Lean / 2
	if !dc.Calm {
		style.Grow = 0.12 * dc.Fading(s.remarkAt, springing)
	}
	dc.Slab(area, colour.Fade(opacity))
	dc.Text(style, area.Middle().X, area.Middle().Y, s.remark.Words)
}

// drawListening stands in for the field. Nothing in it moves with the beat, which the eye would follow.
func (s *lessonScreen) drawListening(dc *ui.Context, area canvas.Rect) {
	const perRow, apart = 4, 44
	dc.Fill(area, dc.Glass())
	x := area.Middle().X
	dc.Emblem(icon.Speaker, canvas.Point{X: x, Y: 130}, 90, dc.Cyan)
	dc.Text(dc.Heading(54).Aligned(canvas.Centre), x, 264, "Just listen")
	dc.Text(dc.Strong(26).In(dc.Soft).Aligned(canvas.Centre), x, 316, "One step for each clap")
	for i := range int(s.ear.to - s.ear.from) {
		at := canvas.Point{X: x + (float64(i%perRow)-1.5)*apart*1.5, Y: 384 + float64(i/perRow)*apart}
		colour := dc.Line
		if i < len(s.ear.steps.ByEar) {
			colour = dc.Foot(chart.Foot(i % 2))
		}
		dc.Disc(at, 14, colour)
	}
}

func (s *lessonScreen) drawSilence(dc *ui.Context, area canvas.Rect) {
	if s.dance.Transport.Silence() != nil {
		dc.Centred(dc.Strong(20).In(dc.Orange), area, "There is no sound. Go by the arrows.")
	}
}
