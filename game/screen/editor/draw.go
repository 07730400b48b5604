package editor

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"footwork/authoring/document"
	"footwork/authoring/retime"
	"footwork/chart/passage"
	"footwork/game/mode"
	"footwork/game/ui"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/timing"
)

// Draw implements [ui.Screen].
func (s *Screen) Draw(dc *ui.Context) {
	if !s.looper.Dance.Paused() {
		s.drawDancing(dc)
		return
	}
	l := s.layOut(dc)
	s.looper.Dance.DrawBackground(dc)
	dc.Fill(dc.Bounds(), dc.Ground.Fade(0.88))
	if !s.drawPerformance(dc, l) {
		s.drawStaff(dc, l)
	}
	s.drawHeader(dc, l.header)
	s.drawCounts(dc, l)
	s.drawRemark(dc, l)
	dc.NoticeArea = l.right
	dc.Fill(canvas.Rect{Y: l.board.Bottom, W: dc.W, H: render.HintBarHeight}, dc.Ground)
	switch {
	case s.menus.top() != nil:
		dc.NoticeArea.X = dc.Page().X
		s.drawMenu(dc, l.right)
	case s.takeover != nil:
		s.drawRightColumn(dc, l.right)
		dc.ForgetHotspots()
		s.takeover.draw(dc, l)
	default:
		s.drawRightColumn(dc, l.right)
		s.drawHints(dc, l.header.X)
	}
}

// drawStaff draws all that runs down the window.
func (s *Screen) drawStaff(dc *ui.Context, l *layout) {
	dc.Fill(l.wave, dc.Panel.Fade(0.75))
	dc.Fill(l.board.Area, canvas.Black.Fade(0.6))
	s.drawWaveform(dc, l)
	s.drawShades(dc, l)
	s.drawGrid(dc, l)
	s.pen.Draw(dc, &l.board)
	s.acceptSelecting(dc, l.numbers, &l.board)
	s.drawTags(dc, l)
	s.drawDrag(dc, l)
}

// drawShades shows the selection, the findings' places and the ends of a loop.
func (s *Screen) drawShades(dc *ui.Context, l *layout) {
	const margin = 34
	board := &l.board
	from, to := board.Seen()
	last := math.Inf(-1)
	for _, flag := range s.findings.explained.from(from) {
		if flag.beat > to {
			break
		}
		band := board.Band(board.Area, flag.beat, flag.beat, margin)
		band.CutTop(max(last-band.Y, 0), 0)
		if band.H >= 1 {
			dc.Fill(band, severityColour(&dc.Theme, flag.finding.Severity).Fade(0.13))
			last = band.Bottom()
		}
	}
	if loop := s.looper.Loop; loop != s.looper.Whole {
		rail := board.Band(l.wave, loop.From, loop.To, 0)
		rail.W = 3
		dc.Fill(rail, dc.Yellow)
	}
	if !s.selection.Empty() {
		band := board.Band(s.pen.Across(board, s.selection.Lanes), s.selection.From, s.selection.To, 14)
		if band.H > 0 {
			dc.Fill(band, dc.Cyan.Fade(0.14))
			dc.Outline(band, 4, 1.5, dc.Cyan.Fade(0.7))
		}
	}
}

// drawGrid rules the measures, the beats and the snap, as far as each has room.
func (s *Screen) drawGrid(dc *ui.Context, l *layout) {
	const leastGap, mostLines = 7, 600
	c := s.document.Chart()
	board := &l.board
	rule := func(area canvas.Rect, beat timing.Beat, thickness float64, colour canvas.Colour) {
		dc.Fill(canvas.Rect{X: area.X, Y: board.Y(beat) - thickness/2, W: area.W, H: thickness}, colour)
	}
	from, to := board.Seen()
	for i, snap := range [...]passage.Snap{s.snap, 4} {
		colour := [...]canvas.Colour{dc.Line.Fade(0.6), dc.Quiet.Fade(0.3)}[i]
		lines := float64((to - from) / snap.Length())
		for beat := snap.Nearest(from); beat < to && lines*leastGap < board.Area.H; beat = snap.Step(beat, 1) {
			rule(l.ruled(), beat, 1, colour)
		}
	}
	first := max(c.MeasureAt(from), 0)
	numbered := math.Inf(-1)
	for measure := first; measure <= min(c.MeasureAt(to), first+mostLines); measure++ {
		start := c.MeasureStart(measure)
		rule(l.ruled(), start, 2, dc.Soft.Fade(0.55))
		if y := board.Y(start); y > numbered+20 {
			numbered = y
			dc.Text(dc.Figure(16).In(dc.Quiet).Aligned(canvas.Right), l.numbers.Right()-10, y, strconv.Itoa(measure))
		}
	}
	dc.Fill(canvas.Rect{X: l.wave.X, Y: board.Line - 1, W: l.ruled().W, H: 2}, dc.Yellow.Fade(0.8))
}

// drawTags names segments, patterns and marks beside their beats. Those that would overlap are stacked, or left out.
func (s *Screen) drawTags(dc *ui.Context, l *layout) {
	const height, farthest = 24, 80
	from, to := l.board.Seen()
	tags := slices.Concat(s.segmentTags(dc, from, to), s.pen.Tags(dc, from, to))
	for _, beat := range s.looper.Marks {
		if from <= beat && beat <= to {
			tags = append(tags, mode.Tag{Beat: beat, Text: "Marked", Colour: dc.Orange})
		}
	}
	slices.SortStableFunc(tags, func(a, b mode.Tag) int { return cmp.Compare(a.Beat, b.Beat) })
	free := math.Inf(-1)
	for _, tag := range tags {
		wanted := l.board.Y(tag.Beat) - height/2
		if free > wanted+farthest {
			continue
		}
		style := dc.Fitted(dc.Strong(15).In(dc.Ground).Within(l.tags.W-20), tag.Text)
		slab := canvas.Rect{X: l.tags.X, Y: max(wanted, free), W: dc.Width(style, tag.Text) + 20, H: height}
		free = slab.Bottom() + 2
		dc.Slab(slab, tag.Colour)
		dc.Text(style, slab.X+10, slab.Middle().Y, tag.Text)
		if tag.Click != nil {
			dc.OnClick(slab, tag.Click)
		}
	}
}

func (s *Screen) drawHeader(dc *ui.Context, area canvas.Rect) {
	c := s.document.Chart()
	y := area.Middle().Y
	dc.Fill(canvas.Rect{W: dc.W, H: area.H}, dc.Panel)
	dc.AddHotspot(ui.Hotspot{Area: canvas.Rect{W: dc.W, H: area.H}})
	facts := []string{
		"Snap " + s.snap.String(),
		toThousandths(float64(c.Timing.TempoAt(s.looper.Cursor))) + " BPM",
		"offset " + retime.OffsetName(s.offsetOf(s.edited())),
		s.timingMode.String(),
	}
	if s.looper.Rate() != 1 {
		facts = slices.Insert(facts, 1, ui.RateName(s.looper.Rate()))
	}
	area.W -= dc.Text(dc.Label(16).Aligned(canvas.Right), area.Right(), y, strings.Join(facts, " · ")) + render.Gap
	name := area.CutLeft(dc.Text(dc.Strong(18).Within(area.W*0.45), area.X, y, s.fileName()), 28)
	dots := [...]canvas.Colour{
		document.Clean: dc.Line, document.Changed: dc.Yellow, document.Conflict: dc.Red, document.Broken: dc.Red,
	}
	dc.Disc(canvas.Point{X: name.Right() + 14, Y: y}, 5, dots[s.document.State()])
	title := chartTitle(c)
	if meter := s.pen.Meter(); meter > 0 && s.overview.stats.Steps > 0 {
		title += fmt.Sprintf(" · plays like %.1f", meter)
	}
	area.W = dc.Text(dc.Plain(16).In(dc.Soft).Within(area.W), area.X, y, title)
	dc.OnClick(area, s.openCharts)
}

// drawCounts fills the left-hand column: the place, the dancer and the counts.
func (s *Screen) drawCounts(dc *ui.Context, l *layout) {
	const rowHeight = 25
	column := l.left
	if column.W == 0 {
		return
	}
	row := column.CutTop(24, 8)
	clock := max(l.board.Now.Seconds(), 0)
	clockStyle := dc.Figure(14).In(dc.Quiet).Aligned(canvas.Right)
	row.W -= dc.Text(clockStyle, row.Right(), row.Middle().Y, fmt.Sprintf("%d:%05.2f", int(clock)/60, math.Mod(clock, 60)))
	beat := "Beat " + toThousandths(float64(s.cursor()))
	dc.Text(dc.Strong(18).Within(row.W-8), row.X, row.Middle().Y, beat)
	s.pen.DrawDancer(dc, &column, &l.board)
	for _, figure := range s.pen.Figures(&s.overview.stats) {
		if column.H >= rowHeight-4 {
			dc.Pair(column.CutTop(rowHeight, 0).Inset(2, 0), dc.Label(17), figure.Name, strconv.Itoa(figure.Count))
		}
	}
}

// remark is a word in passing, such as what was undone. Unlike notices, each takes the place of the last.
type remark struct {
	text string
	at   time.Duration
}

func (s *Screen) say(text string) {
	if s.editing() {
		s.remark = remark{text, s.place.Now()}
	} else {
		s.place.Notices.Inform(text)
	}
}

const remarkLength = 2500 * time.Millisecond

func (s *Screen) drawRemark(dc *ui.Context, l *layout) {
	opacity := canvas.Clamp(6 * dc.Fading(s.remark.at, remarkLength))
	if opacity == 0 || s.remark.text == "" {
		return
	}
	style := dc.Strong(16).In(dc.Ground.Fade(opacity)).Aligned(canvas.Centre).Within(dc.W / 2)
	middle := canvas.Point{X: l.ruled().Middle().X, Y: l.board.Bottom - 32}
	dc.Slab(middle.Around(dc.Width(style, s.remark.text)+36, 32), dc.Ink.Fade(opacity))
	dc.Text(style, middle.X, middle.Y, s.remark.text)
}

// drawHints keeps room for the last, which lists all the keys.
func (s *Screen) drawHints(dc *ui.Context, x float64) {
	const gap = 18
	dc.HintBar()
	hinted := slices.DeleteFunc(slices.Clone(s.shortcuts.List), func(c ui.Shortcut) bool { return c.Hint == "" })
	last := hinted[len(hinted)-1]
	end := dc.W - x - dc.HintWidth(last.KeyCap(dc.MenuKeys), last.Hint) - gap
	for _, command := range hinted {
		key := command.KeyCap(dc.MenuKeys)
		if command.Hint != last.Hint && x+dc.HintWidth(key, command.Hint) > end {
			continue
		}
		area := dc.Hint(x, key, command.Hint)
		x = area.Right() + gap
		if command.Do != nil {
			dc.OnClick(area, command.Do)
		}
	}
}
