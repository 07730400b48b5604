package browse

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"footwork/chart"
	"footwork/feet"
	"footwork/game/songs"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/canvas"
)

const (
	lineHeight = 21
	// narrowestFull is the least width that a chart or a best is laid out across. Each of two players has less.
	narrowestFull = 390
	// unknownFigure stands for one that is being worked out.
	unknownFigure = "…"
)

// caption is lighter than a label, since it lies on the song's art with no panel between.
func caption(dc *ui.Context) canvas.Style { return dc.Label(15).In(dc.Soft) }

func (s *Screen) drawChart(dc *ui.Context, area canvas.Rect, side control.Side) {
	c := s.pickedChart(side)
	parts := captionOf(c, s.prefs.Rate)
	line := area.CutTop(lineHeight, 7)
	if c.Stored || area.W < narrowestFull {
		dc.Text(caption(dc).Within(line.W), line.X, line.Middle().Y, asManyAsFit(dc, caption(dc), line.W, parts))
	} else {
		drawChartCaption(dc, line, strings.Join(parts, separator), filepath.Base(s.details.Entry.Path))
	}
	drawSteps(dc, area, c, &s.densities[side], s.prefs.Rate)
}

// drawSteps shows how dense a chart is through its length, and what it asks of the feet.
func drawSteps(dc *ui.Context, area canvas.Rect, c *songs.ChartDetails, density *render.Density, rate float64) {
	drawFigures(dc, area.CutBottom(lineHeight-3, 3), c)
	if feet.Covers(c.Style) {
		drawPatternCounts(dc, &area, c)
		line := area.CutBottom(lineHeight, 5)
		drawEstimate(dc, &line, c, rate)
		drawBreakdown(dc, line, c)
	}
	dc.Gradient(area, [4]canvas.Colour{2: dc.Ground.Fade(0.45), 3: dc.Ground.Fade(0.45)})
	density.Draw(dc.UI, area, 0)
}

func captionOf(c *songs.ChartDetails, rate float64) []string {
	parts := []string{ui.StyleName(c.Style), fmt.Sprintf("peak %.1f steps/s", c.Stats.PeakDensity*rate)}
	if c.Style.Sharing != chart.OnePlayer {
		parts = append(parts, "for two players")
	}
	// An .sm has one field, which is read as both the description and the credit.
	for _, name := range []string{c.Name, c.Description} {
		if name != "" && name != c.Credit && !slices.Contains(parts, name) {
			parts = append(parts, name)
		}
	}
	switch {
	case c.Made():
		parts = append(parts, "made by Footwork")
	case c.Credit != "":
		parts = append(parts, "by "+c.Credit)
	}
	return parts
}

// asManyAsFit joins the first parts of a line.
func asManyAsFit(dc *ui.Context, style canvas.Style, width float64, parts []string) string {
	text := strings.Join(parts, separator)
	if len(parts) > 1 && dc.Width(style, text) > width {
		return asManyAsFit(dc, style, width, parts[:len(parts)-1])
	}
	return text
}

func drawChartCaption(dc *ui.Context, line canvas.Rect, text, file string) {
	y := line.Middle().Y
	fileRoom := max(line.W*0.2, line.W-dc.Width(caption(dc), text)-16)
	// The ending is never cut, since it tells which of a song's files is in use.
	style := dc.Label(14).Aligned(canvas.Right)
	ending := filepath.Ext(file)
	if dc.Width(style, file) > fileRoom {
		line.CutRight(dc.Text(style, line.Right(), y, ending), 0)
		file = strings.TrimSuffix(file, ending)
		fileRoom -= dc.Width(style, ending)
	}
	line.CutRight(dc.Text(style.Within(fileRoom), line.Right(), y, file), 12)
	dc.Text(caption(dc).Within(line.W), line.X, y, text)
}

// drawFigures sets the chart's lesser counts in one line, leaving out those that are zero.
func drawFigures(dc *ui.Context, line canvas.Rect, c *songs.ChartDetails) {
	var parts []string
	for i, figure := range c.Figures() {
		if figure.Count > 0 || i == 0 {
			many := strings.ToLower(figure.Name)
			parts = append(parts, words.Counted(figure.Count, strings.TrimSuffix(many, "s"), many))
		}
	}
	dc.Text(caption(dc).Within(line.W), line.X, line.Middle().Y, asManyAsFit(dc, caption(dc), line.W, parts))
}

// drawBreakdown shows the fullest form that fits. A shortened one hides how much is stream, so that is said too.
func drawBreakdown(dc *ui.Context, line canvas.Rect, c *songs.ChartDetails) {
	y := line.Middle().Y
	if len(c.Breakdowns) == 0 {
		dc.Text(caption(dc), line.X, y, "No stream")
		return
	}
	line.CutLeft(dc.Text(caption(dc), line.X, y, "Stream"), 8)
	style := dc.Strong(16)
	runs := c.Breakdowns[0]
	if strings.Contains(runs, "*") || dc.Width(style, runs) > line.W {
		total := words.Grouped(c.StreamMeasures) + " streamed"
		line.CutRight(dc.Text(caption(dc).Aligned(canvas.Right), line.Right(), y, total), 8)
	}
	for _, shorter := range c.Breakdowns[1:] {
		if dc.Width(style, runs) > line.W {
			runs = shorter
		}
	}
	dc.Text(style.Within(line.W), line.X, y, runs)
}

// drawEstimate takes its room from the end of a line.
func drawEstimate(dc *ui.Context, line *canvas.Rect, c *songs.ChartDetails, rate float64) {
	label := "Plays like"
	if rate != 1 {
		label = "Plays like at 1×" // the estimate is of the chart as it is written
	}
	figure := unknownFigure
	if c.Feet != nil {
		figure = strconv.FormatFloat(c.Feet.Estimate.Meter(), 'f', 1, 64)
	}
	y := line.Middle().Y
	style := dc.Strong(20).In(dc.Difficulty(c.Difficulty)).Aligned(canvas.Right)
	line.CutRight(dc.Text(style, line.Right(), y-1, figure), 7)
	line.CutRight(dc.Text(caption(dc).Aligned(canvas.Right), line.Right(), y, label), 14)
}

// drawPatternCounts takes its room from the bottom of area: a row of large figures, or if it is narrow, two columns.
func drawPatternCounts(dc *ui.Context, area *canvas.Rect, c *songs.ChartDetails) {
	patterns := slices.Collect(feet.Tech.All())
	if area.W < narrowestFull {
		block := area.CutBottom(lineHeight*float64(len(patterns)/2), 5)
		for pair := range slices.Chunk(patterns, 2) {
			row := block.CutTop(lineHeight, 0)
			for i, pattern := range pair {
				drawPatternCount(dc, row.Column(i, 2, 4), c, pattern)
			}
		}
		return
	}
	const padding = 14
	need := func(pattern feet.Pattern) float64 { return dc.Width(dc.Label(14), pattern.Plural()) + padding }
	needed := -float64(padding)
	for _, pattern := range patterns {
		needed += need(pattern)
	}
	row := area.CutBottom(48, 5)
	stretch := area.W / (needed + padding/2)
	for _, pattern := range patterns {
		drawPatternCount(dc, row.CutLeft(need(pattern)*stretch-padding/2, padding/2), c, pattern)
	}
}

func drawPatternCount(dc *ui.Context, cell canvas.Rect, c *songs.ChartDetails, pattern feet.Pattern) {
	figure := unknownFigure
	if c.Feet != nil {
		figure = strconv.Itoa(c.Feet.Counts[pattern])
	}
	name := pattern.Plural()
	colour := dc.Ink
	switch figure {
	case "0":
		colour = dc.Quiet.Fade(0.55)
	case "1":
		name = pattern.String()
	}
	label := dc.Label(14).In(dc.Soft)
	if cell.H > lineHeight {
		dc.Text(dc.Strong(26).In(colour).Within(cell.W), cell.X, cell.CutTop(29, 0).Middle().Y, figure)
	} else {
		label.Size = 13
		dc.Text(dc.Strong(17).In(colour).Aligned(canvas.Right), cell.CutLeft(26, 5).Right(), cell.Middle().Y, figure)
	}
	name = words.Capitalised(name)
	dc.Text(dc.Fitted(label.Within(cell.W), name), cell.X, cell.Middle().Y, name)
}
