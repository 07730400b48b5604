package hud

import (
	"math"
	"strconv"
	"time"

	"footwork/render"
	"footwork/render/canvas"
)

const (
	countHeight      = 31
	bareCountsWidth  = 74
	namedCountsWidth = 176
	slideLength      = 260 * time.Millisecond
)

// slid returns where a column is drawn. It comes in from the nearer side of the window after the title card.
func (h *HUD) slid(ui *render.UI, column canvas.Rect) canvas.Rect {
	away := 1 - render.EaseOut(ui.Rising(h.titleAt, slideLength))
	if h.Look.Calm || h.titleAt == 0 {
		return column
	}
	const beyond = 60
	distance := ui.W - column.X + beyond
	if column.Middle().X < ui.W/2 {
		distance = -column.Right() - beyond
	}
	// It moves by whole pixels, or its letters would be painted anew in each frame.
	column.X += math.Round(away*distance*ui.Scale) / ui.Scale
	return column
}

// plate darkens the art behind some lettering.
func plate(ui *render.UI, r canvas.Rect) {
	ui.SlabAcross(r, ui.Ground.Fade(0.9), ui.Ground.Fade(0.7))
}

// DrawName takes the names of the song, the chart and the player from the top of a column.
func (h *HUD) DrawName(ui *render.UI, column *canvas.Rect) {
	if h.Options.Hide.Title || h.showsTitleCard(ui) {
		return
	}
	r := h.slid(ui, column.CutTop(88, 10))
	plate(ui, r)
	ui.Slab(r.CutLeft(8, 16), h.Billing.Colour)
	r.W -= 10
	billing := &h.Billing
	h.write(ui, ui.Heading(28).Within(r.W), r.X+3, r.Y+22, billing.Title)
	h.write(ui, ui.Strong(20).In(billing.Colour).Within(r.W), r.X-2, r.Y+50, billing.Subtitle)
	h.write(ui, ui.Plain(16).In(ui.Soft).Within(r.W), r.X-7, r.Y+73, billing.Player)
}

// DrawScore takes the score from the top of a column.
func (h *HUD) DrawScore(ui *render.UI, column *canvas.Rect) {
	if h.Options.Hide.Score || h.showsTitleCard(ui) {
		return
	}
	standing := &h.Standing
	size := math.Floor((column.W - 36) / (2.2 + 0.62*float64(standing.Decimals)))
	height := size + 22
	if standing.HasEX || standing.MostStars > 0 {
		height += 28
	}
	r := h.slid(ui, column.CutTop(height, 10))
	plate(ui, r)
	colour := ui.Ink
	if standing.Failed && !h.Billing.Practice {
		colour = ui.Quiet
	}
	style := h.figures(ui, ui.Heading(size).In(colour).Aligned(canvas.Right), ".")
	h.write(ui, style, r.Right()-16, r.Y+12+size/2, string(h.appendScore(h.text[:0], standing.Points)))
	under := canvas.Point{X: r.Right() - 28, Y: r.Bottom() - 23}
	if standing.HasEX {
		style = h.figures(ui, ui.Strong(24).In(ui.Cyan).Aligned(canvas.Right), "EX.")
		h.write(ui, style, under.X, under.Y, string(h.appendScore(append(h.text[:0], "EX "...), standing.EX)))
	}
	const starSize = 23
	for i := range standing.MostStars {
		tint := canvas.White.Fade(0.2)
		if i < standing.Stars {
			tint = canvas.White
		}
		at := canvas.Point{X: under.X - (float64(standing.MostStars-i)-0.5)*(starSize+1), Y: under.Y}
		ui.Star(at, starSize, render.Upright, tint)
	}
}

// CountsWidth returns how much of some room the counts need, with their names if those fit.
func CountsWidth(room float64) float64 {
	switch {
	case room >= namedCountsWidth:
		return min(room, 220)
	case room >= bareCountsWidth:
		return bareCountsWidth
	default:
		return 0
	}
}

// DrawCounts takes the count of each judgment from the top of a column. A narrow one has only colours and numbers.
func (h *HUD) DrawCounts(ui *render.UI, column *canvas.Rect) {
	if h.Options.Hide.Counts || column.W < bareCountsWidth || h.showsTitleCard(ui) {
		return
	}
	named := column.W >= namedCountsWidth
	rows := h.slid(ui, *column)
	if !named {
		rows.W = bareCountsWidth
	}
	figures := h.figures(ui, ui.Heading(22).Aligned(canvas.Right), ":")
	for i := range h.Standing.Counts {
		count := &h.Standing.Counts[i]
		row := rows.CutTop(countHeight-3, 3)
		y := row.Middle().Y
		plate(ui, row)
		ui.Slab(row.CutLeft(6, 10), count.Colour)
		if named {
			h.write(ui, ui.Strong(19).In(count.Colour), row.X, y, count.Name)
		}
		figures.Colour = ui.Ink
		if count.Times == 0 {
			figures.Colour = ui.Quiet.Fade(0.6)
		}
		h.write(ui, figures, row.Right()-9, y, string(h.number(count.Times)))
	}
	if named {
		h.drawMean(ui, rows.CutTop(countHeight-3, 3))
	}
	column.CutTop(rows.Y-column.Y, 7)
}

func (h *HUD) drawMean(ui *render.UI, row canvas.Rect) {
	style := h.figures(ui, ui.Strong(17).Aligned(canvas.Right), ".+−msMean")
	if h.Standing.Offsets.Count == 0 {
		return
	}
	plate(ui, row)
	h.write(ui, ui.Strong(17).In(ui.Soft), row.X+16, row.Middle().Y, "Mean")
	h.write(ui, style, row.Right()-9, row.Middle().Y, string(render.AppendOffset(h.text[:0], h.Standing.Offsets.Mean())))
}

// DrawProgress takes the song's graph and clock from the top of a column.
func (h *HUD) DrawProgress(ui *render.UI, column *canvas.Rect, density *render.Density) {
	if h.Options.Hide.Progress || h.showsTitleCard(ui) {
		return
	}
	r := h.slid(ui, column.CutTop(112, 10))
	plate(ui, r)
	inside := r.Inset(22, 12)
	y := inside.CutTop(22, 10).Middle().Y
	style := h.figures(ui, ui.Heading(22), ":")
	h.write(ui, style, inside.X+4, y, string(render.AppendClock(h.text[:0], time.Duration(min(h.Song.now, h.Song.End)))))
	length := render.AppendClock(h.text[:0], time.Duration(h.Song.End))
	h.write(ui, style.In(ui.Quiet).Aligned(canvas.Right), inside.Right()+4, y, string(length))
	density.Draw(ui, inside, h.Song.now)
}

// DrawExtras takes the tempo and the pacemaker's rival, if they are wanted, from the top of a column.
func (h *HUD) DrawExtras(ui *render.UI, column *canvas.Rect) {
	if h.showsTitleCard(ui) {
		return
	}
	line := func(text string) {
		r := h.slid(ui, column.CutTop(38, 6))
		plate(ui, r)
		h.write(ui, h.figures(ui, ui.Heading(22).Within(r.W-30), ":"), r.X+20, r.Middle().Y, text)
	}
	if h.Options.Tempo {
		line(string(h.tempo()))
	}
	if h.Options.Rival != nil {
		line(h.Options.Rival.Name)
	}
}

func (h *HUD) tempo() []byte {
	return append(strconv.AppendInt(h.text[:0], int64(math.Round(float64(h.Song.tempo))), 10), " BPM"...)
}

// DrawGuessing warns a floor player whose presses take no heed of the notes.
func (h *HUD) DrawGuessing(ui *render.UI, at canvas.Point, guessing bool) {
	opacity := 0.0
	if guessing {
		opacity = 1
	}
	h.guessing = render.Eased(h.guessing, opacity, ui.Elapsed)
	if h.guessing > 0.01 {
		style := ui.Heading(22).In(ui.Orange.Fade(h.guessing)).Aligned(canvas.Centre)
		ui.Shadowed(style, at.X, at.Y, "Guessing: follow the bars")
		style = ui.Plain(17).In(ui.Ink.Fade(h.guessing)).Aligned(canvas.Centre)
		ui.Shadowed(style, at.X, at.Y+22, "A guessed play keeps its score, but cannot be a best")
	}
}
