package browse

import (
	"math"
	"strconv"

	"footwork/game/ui"
	"footwork/input/control"
	"footwork/library"
	"footwork/render/canvas"
)

const (
	lampWidth     = 9
	meterWidth    = 50
	thumbnailSize = 39
)

// drawSongRow shows a song with the meter, best and lamp of each player's chart. Player 2's lamp is at the right.
func (s *Screen) drawSongRow(dc *ui.Context, row *listRow, song *library.Entry) {
	extras := s.rows[song]
	inside := row.area
	first := s.chartOfRow(row.index, song, control.LeftSide)
	drawLamp(dc, row, inside.CutLeft(lampWidth, 12), extras.bests[first][control.LeftSide])

	thumbnail := inside.CutLeft(thumbnailSize, 12).Middle().Around(thumbnailSize, thumbnailSize)
	dc.SmallCover(thumbnail, dc.Legible(song.Title, song.TitleTranslit), row.opacity)
	picture := ui.Picture{Song: song, Name: extras.thumbnail, Use: ui.AsThumbnail}
	dc.SongPicture(picture, thumbnail, canvas.White.Fade(row.opacity))

	y := inside.Middle().Y
	switch {
	case s.wheel.lack(row.index) != nil:
		drawMeter(dc, row, inside.CutRight(meterWidth, 10), "+", dc.Violet)
	case s.prefs.TwoPlayers && first.style != nil && first.style.SuitsTwo():
		second := s.chartOfRow(row.index, song, control.RightSide)
		drawLamp(dc, row, inside.CutRight(lampWidth, 2), extras.bests[second][control.RightSide])
		drawPlayersMeter(dc, row, inside.CutRight(meterWidth+6, 2), second, extras.bests[second][control.RightSide])
		drawPlayersMeter(dc, row, inside.CutRight(meterWidth+6, 10), first, extras.bests[first][control.LeftSide])
	default:
		drawMeter(dc, row, inside.CutRight(meterWidth, 14), strconv.Itoa(first.meter), dc.Difficulty(first.difficulty))
		if best := extras.bests[first][control.LeftSide]; best.percent != "" {
			style := dc.Strong(18).In(row.ink(dc, dc.Soft)).Aligned(canvas.Right)
			inside.CutRight(dc.Text(style, inside.Right(), y, best.percent), 12)
		}
	}
	lower := inside
	if s.wheel.lack(row.index) == nil {
		s.drawChartNote(dc, row, &lower, first)
	}
	artist := dc.Legible(song.Artist, song.ArtistTranslit)
	dc.Text(dc.Label(13).In(row.ink(dc, dc.Quiet)).Within(lower.W), lower.X, row.lowerLine(), artist)
	s.drawTitleLine(dc, row, inside, song)
}

func drawLamp(dc *ui.Context, row *listRow, area canvas.Rect, best rowBest) {
	if best.percent != "" {
		dc.Slab(area, dc.Lamp(best.lamp).Mix(canvas.White, 0.35*dc.Pulse).Fade(row.opacity))
	}
}

// drawMeter fills its end of a lit row with the chart's colour.
func drawMeter(dc *ui.Context, row *listRow, area canvas.Rect, meter string, colour canvas.Colour) {
	dc.Slab(area, colour.Fade(row.lit))
	style := dc.Heading(27).In(row.ink(dc, colour)).Aligned(canvas.Centre).Within(area.W)
	style.Grow = row.lit * (0.08 + 0.1*dc.Pulse)
	dc.Text(style, area.Middle().X-1, area.Middle().Y, meter)
}

// drawPlayersMeter has the best beneath the meter, since two players leave no room beside it.
func drawPlayersMeter(dc *ui.Context, row *listRow, area canvas.Rect, c slot, best rowBest) {
	colour := dc.Difficulty(c.difficulty)
	dc.Slab(area, dc.Ground.Fade(0.35*row.opacity).Mix(colour, row.lit))
	middle := area.Middle()
	if best.percent != "" {
		style := dc.Strong(14).In(row.ink(dc, dc.Soft)).Aligned(canvas.Centre).Within(area.W)
		dc.Text(dc.Fitted(style, best.percent), middle.X-3, middle.Y+13, best.percent)
		middle.Y -= 8
	}
	meter := dc.Heading(23).In(row.ink(dc, colour)).Aligned(canvas.Centre).Within(area.W)
	dc.Text(meter, middle.X, middle.Y, strconv.Itoa(c.meter))
}

// drawChartNote says that a chart is made, or of another style than the rest. It takes its room from the artist.
func (s *Screen) drawChartNote(dc *ui.Context, row *listRow, area *canvas.Rect, c slot) {
	note := func(text string, colour canvas.Colour) {
		style := dc.Strong(14).In(row.ink(dc, colour))
		area.CutLeft(dc.Text(style, area.X, row.lowerLine(), text), 8)
	}
	if c.made {
		note("made", dc.Violet)
	}
	if c.style != nil && c.style != s.styleInUse() {
		note(ui.StyleName(c.style), dc.Cyan)
	}
}

func (r *listRow) lowerLine() float64 { return r.area.Middle().Y + 12 + 2*r.lit }

func (s *Screen) drawTitleLine(dc *ui.Context, row *listRow, area canvas.Rect, song *library.Entry) {
	y := area.Middle().Y - 7 - row.lit
	if len(s.query.Favourites) > 0 && s.query.Favourites[song.ID()] {
		area.CutLeft(dc.Text(dc.Plain(18).In(dc.Pink.Fade(row.opacity)), area.X, y, "★"), 4)
	}
	title := dc.Legible(song.Title, song.TitleTranslit)
	style := dc.Strong(20 + 3*math.Round(row.lit)).In(row.ink(dc, dc.Ink))
	if dc.Width(style, title) > area.W {
		style.Size = 18 // More of a long title fits, and it can still be read from a pad.
	}
	area.CutLeft(dc.Text(style.Within(area.W), area.X, y, title), 8)
	if area.W > 42 {
		quiet := dc.Label(13).In(row.ink(dc, dc.Quiet))
		dc.Text(quiet.Within(area.W), area.X, y+2, dc.Legible(song.Subtitle, song.SubtitleTranslit))
	}
}
