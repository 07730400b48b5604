package scenery

import (
	"time"
	"unicode/utf8"

	"footwork/loader/lyrics"
	"footwork/render"
	"footwork/render/canvas"
)

const (
	captionFade       = 120 * time.Millisecond
	captionPadding    = 12
	narrowestCaptions = 120
)

// captionSizes are tried in turn until a line fits.
var captionSizes = [...]float64{28, 23, 17}

// captions keeps one line of the lyrics wrapped, so that frames do not rebuild it.
type captions struct {
	lines lyrics.Lyrics

	line *lyrics.Line
	// Only the size of area matters.
	area  canvas.Rect
	style canvas.Style
	rows  []string
	width float64

	coming *lyrics.Line
	// row and done say how much of the coming line has had its letters painted.
	row, done int
}

// DrawLyrics draws the line being sung in the middle of area, wrapped to fit it.
func (s *Scenery) DrawLyrics(ui *render.UI, f Frame, area canvas.Rect) {
	c := &s.captions
	rest := c.lines.From(f.Now)
	if len(rest) == 0 || area.W < narrowestCaptions {
		return
	}
	line := &rest[0]
	if f.Now < line.Start {
		c.prepare(ui, line)
		return
	}
	if len(rest) > 1 {
		c.prepare(ui, &rest[1])
	}
	if line != c.line || area.W != c.area.W || area.H != c.area.H {
		c.wrap(ui, line, area)
	}
	fade := float64(f.lasting(captionFade))
	in := float64(f.Now.Sub(line.Start)) / fade
	out := float64(line.End.Sub(f.Now)) / fade
	step := c.style.Size * canvas.LineHeight
	middle := area.Middle()
	height := step * float64(len(c.rows))
	plate := middle.Around(c.width+2*captionPadding, min(height+captionPadding, area.H))
	ui.Round(plate, render.Radius, ui.Ground.Fade(0.72*canvas.Clamp(min(in, out))))
	style := c.style.In(c.style.Colour.Fade(min(in, out)))
	for i, row := range c.rows {
		ui.Text(style, middle.X, middle.Y-height/2+(float64(i)+0.5)*step, row)
	}
}

func (c *captions) wrap(ui *render.UI, line *lyrics.Line, area canvas.Rect) {
	c.line = line
	c.area = area
	c.width = 0
	mostRows := 0
	for try, size := range captionSizes {
		c.style = ui.Strong(size).Aligned(canvas.Centre).Within(area.W - 2*captionPadding)
		c.rows = c.rows[:0]
		mostRows = max(int(area.H/(size*canvas.LineHeight)), 0)
		for _, row := range line.Rows {
			c.rows = append(c.rows, ui.Wrap(c.style, row, lyrics.MaxRowRunes)...)
		}
		// The author's own rows are worth one size to keep whole.
		broken := len(line.Rows) > 1 && len(c.rows) > len(line.Rows)
		if len(c.rows) <= mostRows && (try > 0 || !broken) {
			break
		}
	}
	for len(c.rows) > mostRows { // rows run together, and what is still too long ends in an ellipsis
		last := len(c.rows) - 1
		if last > 0 {
			c.rows[last-1] += " " + c.rows[last]
		}
		c.rows = c.rows[:last]
	}
	for _, row := range c.rows {
		c.width = max(c.width, ui.Width(c.style, row))
	}
	if chosen := line.Colour; chosen.A != 0 {
		// A dark colour is lightened until it reads against the plate.
		colour := canvas.Hex(uint32(chosen.R)<<16 | uint32(chosen.G)<<8 | uint32(chosen.B))
		c.style.Colour = colour.Mix(ui.Ink, 0.55-float64(0.3*colour.R+0.6*colour.G+0.1*colour.B))
	}
}

// prepare paints one letter of a line a frame, so that the frame that shows it need not paint them all.
func (c *captions) prepare(ui *render.UI, line *lyrics.Line) {
	if line != c.coming {
		c.coming = line
		c.row = 0
		c.done = 0
	}
	if c.row == len(line.Rows) {
		return
	}
	rest := line.Rows[c.row][c.done:]
	_, length := utf8.DecodeRuneInString(rest)
	for _, size := range captionSizes[:2] {
		ui.PrepareText(ui.Strong(size), rest[:length])
	}
	c.done += length
	if length == len(rest) {
		c.row++
		c.done = 0
	}
}
