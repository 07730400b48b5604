package browse

import (
	"strings"

	"footwork/game/ui"
	"footwork/internal/words"
	catalog "footwork/library/browse"
	"footwork/render/canvas"
)

const separator = " · "

// drawHeading names the group in focus, says how much of it is passed, and what sets the list apart.
func (s *Screen) drawHeading(dc *ui.Context, line canvas.Rect) {
	y := line.Middle().Y
	status := dc.Strong(15).In(dc.Yellow).Aligned(canvas.Right)
	line.CutRight(dc.Shadowed(status, line.Right(), y+2, asManyAsFit(dc, status, line.W/2, s.status())), 10)
	if s.wheel.rows() == 0 {
		return
	}
	index, _ := s.wheel.at(s.wheel.row)
	group := &s.wheel.view.Groups[index]
	name := group.Name
	if group.Level != (catalog.Level{}) {
		name = strings.ToUpper(name)
	}
	summary := s.summaryOf(index)
	quiet := dc.Plain(16).In(dc.Soft)
	title := dc.Heading(26).In(groupColour(dc, group))
	if dc.Width(quiet, summary)*0.85+min(dc.Width(title, name), 130) > line.W {
		summary = "" // The status has left room for the name alone.
	}
	title = title.Within(max(line.W-dc.Width(quiet, summary)-16, line.W*0.4))
	line.CutLeft(dc.Shadowed(dc.Fitted(title, name), line.X, y, name), 16)
	dc.Shadowed(dc.Fitted(quiet.Within(max(line.W, 1)), summary), line.X, y+2, summary)
}

func groupColour(dc *ui.Context, group *catalog.Group) canvas.Colour {
	if group.Lack != nil {
		return dc.Violet
	}
	return dc.Orange
}

// summaryOf gives "Single · 214 charts · 61 passed".
func (s *Screen) summaryOf(index int) string {
	group := &s.wheel.view.Groups[index]
	tally := s.tallyOf(index)
	var parts []string
	if style := s.query.Filters.Style; style != nil {
		parts = append(parts, switchName(style))
	}
	switch {
	case group.Lack != nil:
		parts = append(parts, words.Counted(len(group.Songs), "song has", "songs have")+" no such chart yet")
	case tally.Charts > 0:
		parts = append(parts, words.Counted(tally.Charts, "chart", "charts"), words.Grouped(tally.Passed)+" passed")
	}
	return strings.Join(parts, separator)
}

// status begins with what matters most, since a narrow window shows only that.
func (s *Screen) status() (parts []string) {
	if s.prefs.TwoPlayers && s.playable() && s.sides() == 1 {
		parts = append(parts, "For one player")
	}
	if s.filtered() {
		parts = append(parts, "Filtered")
	}
	if s.preview.services.Sound.Engine.Status().Problem != nil {
		parts = append(parts, "No sound device")
	}
	return parts
}
