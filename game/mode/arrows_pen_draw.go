package mode

import (
	"time"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/feet"
	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/arrows"
	"footwork/render/canvas"
	"footwork/timing"
)

// mostDrawn bounds a picture's notes, however many a warp folds onto one line.
const mostDrawn = 2000

func (p *arrowPen) Width(room float64) float64 { return p.sheet.Width(room) }

func (p *arrowPen) Across(board *Board, lanes passage.Lanes) canvas.Rect {
	if lanes == passage.AllLanes {
		return board.Area
	}
	left, right := board.Area.Right(), board.Area.X
	for column := range p.style.Columns {
		if lane := p.sheet.Lane(board.Area, column); lanes.Has(column) {
			left = min(left, lane.X)
			right = max(right, lane.Right())
		}
	}
	return canvas.Rect{X: left, Y: board.Area.Y, W: max(right-left, 0), H: board.Area.H}
}

func (p *arrowPen) Draw(dc *ui.Context, board *Board) {
	p.sheet.Aim(&board.Staff, board.Area, board.Skin, board.ColourBlind)
	notes := p.desk.Chart().Notes
	from, to := board.Seen()
	first := passage.IndexAt(notes, from)
	end := min(passage.IndexAt(notes, to), first+mostDrawn)
	for column := range p.style.Columns {
		p.sheet.Receptor(dc.UI, uint8(column), p.lighting(notes[first:end], column, board.Now))
	}
	for column := range p.style.Columns {
		if held := passage.Covering(notes[:first], uint8(column), from); held != nil {
			p.sheet.Note(dc.UI, held, arrows.Shown{Opacity: 1})
		}
	}
	for i := first; i < end; i++ {
		shown := arrows.Shown{Opacity: 1}
		shown.Foot, shown.HasFoot = p.footing.footOf(i)
		skipped := !notes[i].Judged && notes[i].Kind != chart.Fake
		if skipped || p.desk.Playing() && notes[i].EndTime < board.Now {
			shown.Opacity = 0.35
		}
		p.sheet.Note(dc.UI, &notes[i], shown)
	}
	p.drawIntent(dc, board)
	p.acceptMouse(dc, board)
}

// lighting returns how brightly the notes that have just passed light a column's receptor.
func (p *arrowPen) lighting(notes []chart.Note, column int, now timing.SongTime) (lit float64) {
	const fade = 160 * time.Millisecond
	for i := range notes {
		if n := &notes[i]; p.desk.Playing() && int(n.Column) == column && n.Step() && n.Time <= now {
			lit = canvas.Clamp(1 - float64(now.Sub(n.EndTime))/float64(fade))
		}
	}
	return lit
}

// drawIntent shows the holds that are being drawn out, or else what a click would place.
func (p *arrowPen) drawIntent(dc *ui.Context, board *Board) {
	idle := true
	for column := range p.style.Columns {
		idle = idle && !p.strokes[column].active
		if note, isLong := p.longNote(column); isLong {
			p.sheet.Note(dc.UI, &note, arrows.Shown{Opacity: 0.8})
		}
	}
	if idle && board.Area.Has(board.Pointer) && !p.desk.Playing() {
		column, beat := p.aimedAt(board, board.Pointer)
		note := p.noteAt(column, beat, p.kind)
		p.sheet.Note(dc.UI, &note, arrows.Shown{Opacity: 0.3})
	}
}

func (p *arrowPen) DrawDancer(dc *ui.Context, column *canvas.Rect, board *Board) {
	if p.pad != nil {
		p.pad.Draw(dc.UI, column.CutTop(p.pad.Height(column.W, 76), 10), board.Now)
	}
	palette := column.CutTop(62, 10)
	for i, kind := range writtenKinds {
		cell := palette.Column(i, len(writtenKinds), 4)
		drawChoice(dc, cell, words.Capitalised(kind.String()), kind == p.kind, func() { p.kind = kind })
		sample := chart.Note{Kind: kind, Player: p.player}
		if kind == chart.Roll {
			dc.Round(canvas.Point{X: cell.Middle().X, Y: cell.Y + 32}.Around(14, 18), 6, dc.Orange)
		}
		p.sheet.Head(dc.UI, &sample, canvas.Point{X: cell.Middle().X, Y: cell.Y + 23}, 28, arrows.Shown{Opacity: 1})
	}
}

// namedPatterns are those that an author looks out for, with the gravest first.
var namedPatterns = [...]feet.Pattern{
	feet.Spin, feet.Hand, feet.DoubleStep, feet.Crossover, feet.Sideswitch, feet.Footswitch, feet.Bracket, feet.Jack,
}

func patternColour(theme *render.Theme, pattern feet.Pattern) canvas.Colour {
	switch pattern {
	case feet.Spin, feet.Hand, feet.DoubleStep:
		return theme.Red
	case feet.Crossover:
		return theme.Yellow
	default:
		return theme.Green
	}
}

func (p *arrowPen) Tags(dc *ui.Context, from, to timing.Beat) (tags []Tag) {
	rows := p.footing.rowsBetween(from, to)
	for _, row := range rows[:min(len(rows), mostDrawn)] {
		for _, pattern := range namedPatterns {
			if row.Patterns.Has(pattern) {
				name := words.Capitalised(pattern.String())
				tags = append(tags, Tag{Beat: row.Beat, Text: name, Colour: patternColour(&dc.Theme, pattern)})
				break
			}
		}
	}
	return tags
}

func (p *arrowPen) Figures(stats *chart.Stats) []Figure {
	if p.pad == nil {
		return arrowMode{}.Figures(stats)
	}
	counts := &p.footing.summary.Counts
	figures := FiguresByFoot(*stats, counts)
	all := []Figure{figures[0]}
	for _, pattern := range [...]feet.Pattern{feet.Crossover, feet.Footswitch, feet.Jack, feet.DoubleStep, feet.Bracket} {
		all = append(all, Figure{words.Capitalised(pattern.Plural()), counts[pattern]})
	}
	return append(all, figures[1:]...)
}

func (p *arrowPen) Meter() float64 { return p.footing.summary.Meter }
