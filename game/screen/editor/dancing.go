package editor

import (
	"math"
	"strconv"

	"footwork/authoring/retime"
	"footwork/game/mode"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/timing"
)

func (s *Screen) drawDancing(dc *ui.Context) {
	dance := s.looper.Dance
	layout := s.looper.DrawPlaying(dc)
	if layout.Left.W > 0 {
		s.drawReadout(dc, layout.Left)
	}
	if layout.Right.W > 0 {
		drawCard(dc, &layout.Right, s.status.news, &s.wrappedNews)
	}
	s.drawFlags(dc, dance.Fields[0].View, dance.Session.Shown)
	x := s.looper.DrawEdges(dc, layout)
	if dc.Device.Kind == input.Keyboard {
		x = dc.Hint(x, dc.KeyName(control.Mark), "Mark").Right() + ui.HintGap
		if x+dc.HintWidth(dc.KeyName(control.Confirm), "Edit") < dc.W {
			dc.Hint(x, dc.KeyName(control.Confirm), "Edit")
		}
	} else if dc.Device.Layout.Bound().Has(control.Back) {
		dc.Hint(x, "Back", "Mark")
	}
}

// drawReadout takes the place of the score.
func (s *Screen) drawReadout(dc *ui.Context, area canvas.Rect) {
	const leastHeight = 130
	area.W = min(area.W, 250)
	area.CutTop(s.drawPosition(dc, area, s.looper.Here()), 12)
	if s.status.general.text != "" && area.H >= leastHeight {
		drawCard(dc, &area, s.status.general, &s.wrappedGeneral)
	}
	if area.H >= leastHeight {
		s.drawLatestSteps(dc, area.CutTop(min(area.H, 180), 0))
	}
}

func (s *Screen) drawLatestSteps(dc *ui.Context, area canvas.Rect) {
	const rowHeight = 23
	var text [32]byte
	dance := s.looper.Dance
	inside := dc.Card(area, "Latest steps")
	dance.Fields[0].DrawControls(dc, inside.CutLeft(inside.W*0.46, 8), s.services.Controls.Hub)
	for ago := range int(inside.H / rowHeight) {
		style := dc.Figure(15).Aligned(canvas.Right).In(dc.Ink.Fade(1 - 0.13*float64(ago)))
		y := inside.Y + 10 + rowHeight*float64(ago)
		if offset, found := mode.LatestHit(dance.Player(0), ago); found {
			dc.Text(style, inside.Right(), y, string(render.AppendOffset(text[:0], offset)))
		} else {
			dc.Text(style.In(dc.Line), inside.Right(), y, "−")
		}
	}
}

// drawPosition says where in the chart a beat is and what comes next, and returns its height.
func (s *Screen) drawPosition(dc *ui.Context, area canvas.Rect, beat timing.Beat) float64 {
	const mostSegments, segmentHeight = 5, 23
	var text [64]byte
	c := s.looper.Chart()
	caption := "Song timing"
	if c.OwnTiming {
		caption = "Chart timing"
	}
	coming := make([]retime.Segment, 0, mostSegments)
	retime.From(c.Timing.Data(), beat)(func(next retime.Segment) bool {
		coming = append(coming, next)
		return len(coming) < mostSegments
	})
	card := area.CutTop(min(area.H, 196+segmentHeight*float64(max(len(coming), 1))), 0)
	inside := dc.Card(card, caption)
	if label := c.Timing.LabelAt(beat); label != "" {
		style := dc.Strong(15).In(dc.Yellow).Aligned(canvas.Right).Within(inside.W - 104)
		dc.Text(style, inside.Right(), card.Y+24, label)
	}
	figure := func(name string, value float64, decimals int) {
		digits := strconv.AppendFloat(text[:0], value, 'f', decimals, 64)
		dc.Pair(inside.CutTop(30, 0), dc.Label(18), name, string(digits))
	}
	figure("Measure", float64(c.MeasureAt(beat)), 0)
	figure("Beat", float64(beat), 2)
	figure("BPM", float64(c.Timing.TempoAt(beat)), 2)
	inside.CutTop(8, 0)
	dc.Fill(inside.CutTop(1, 8), dc.Line)
	dc.Text(dc.Label(15), inside.X, inside.CutTop(24, 4).Middle().Y, "Coming up")
	if len(coming) == 0 {
		dc.Text(dc.Plain(15).In(dc.Soft), inside.X, inside.Y+segmentHeight/2, "No timing changes")
	}
	for _, next := range coming {
		if inside.H < 20 {
			break
		}
		row := inside.CutTop(segmentHeight, 0)
		dc.Text(dc.Plain(15).Within(row.W*0.55), row.X, row.Middle().Y, next.String())
		where := strconv.AppendFloat(append(text[:0], "beat "...), math.Round(float64(next.Beat)*100)/100, 'f', -1, 64)
		dc.Text(dc.Label(15).Aligned(canvas.Right), row.Right(), row.Middle().Y, string(where))
	}
	return card.H
}

func drawCard(dc *ui.Context, column *canvas.Rect, c card, wrapped *render.Wrapped) {
	const frameHeight = 57
	style := dc.Plain(15).In(dc.Soft).Within(column.W - 40)
	lines := wrapped.Of(dc.UI, style, column.H-frameHeight, c.text)
	height := frameHeight + float64(len(lines))*style.Size*canvas.LineHeight
	area := column.CutTop(min(column.H, height), 12)
	inside := dc.Card(area, "")
	if c.colour != dc.Quiet {
		dc.Outline(area, render.Radius, 2, c.colour)
	}
	captionY := inside.CutTop(22, 6).Middle().Y
	dc.Text(dc.Strong(16).In(c.colour).Within(inside.W), inside.X, captionY, c.caption)
	dc.Lines(style, inside, lines)
}

// drawFlags labels segments, findings and marks where their beats are drawn.
func (s *Screen) drawFlags(dc *ui.Context, view mode.View, now timing.SongTime) {
	times := s.looper.Chart().Timing
	from := times.BeatAt(now) - 0.01
	tags := tagger{view: view, lastY: math.Inf(-1)}
	for next := range retime.From(times.Data(), from) {
		if !tags.draw(dc, next.Beat, next.String(), segmentColour(dc, next.Kind)) {
			break
		}
	}
	tags.count = 0
	for _, flag := range s.findings.flags.from(from) {
		if !tags.draw(dc, flag.beat, flag.finding.Code, severityColour(&dc.Theme, flag.finding.Severity)) {
			break
		}
	}
	for _, beat := range s.looper.Marks {
		if beat >= from && !tags.draw(dc, beat, "marked", dc.Orange) {
			break
		}
	}
}

// tagger draws the labels of one picture, and stacks those that would overlap.
type tagger struct {
	view  mode.View
	lastY float64
	// stacked is how far below lastY the latest label went.
	stacked float64
	count   int
}

// draw reports whether there is room for more tags.
func (t *tagger) draw(dc *ui.Context, beat timing.Beat, text string, colour canvas.Colour) bool {
	const mostTags, height = 24, 18
	line, shown := t.view.Across(beat)
	if !shown {
		return false
	}
	t.count++
	t.stacked += height + 1
	if math.Abs(line.Y-t.lastY) > height {
		t.stacked = 0
		t.lastY = line.Y
	}
	dc.Fill(canvas.Rect{X: line.X, Y: line.Y - 1, W: line.W, H: 2}, colour.Fade(0.6))
	style := dc.Strong(13).In(colour).Aligned(canvas.Right)
	width := dc.Width(style, text)
	label := canvas.Point{X: line.Right() - width/2 - 6, Y: t.lastY + t.stacked + 11}.Around(width+12, height)
	dc.Round(label, 4, dc.Ground.Fade(0.8))
	dc.Text(style, line.Right()-6, label.Middle().Y, text)
	return t.count < mostTags
}
