package skin

import (
	"fmt"
	"image"
	"slices"

	"footwork/judge"
	"footwork/render/canvas"
)

const (
	// sheetPixel is the size of one in layout units: Simply Love draws sheets at 0.75, over arrows of 64 to our 92.
	sheetPixel = 0.75 * 92 / 64
	// A picture is shrunk to fit in this many units, which is as wide as four lanes.
	widestWord, tallestWord = 360, 130
	largestSheetSide        = 4096
)

// Sheet is a picture for each judgment of a step. A nil sheet has none.
type Sheet struct {
	// rows run from the best judgment to Miss. Each has one picture, or an early and a late one.
	rows [][]Word
}

// Word is the picture of one judgment.
type Word struct {
	sprite *canvas.Sprite
	// place is measured from the middle of its cell, on a field of the usual size.
	place canvas.Rect
}

// ReadSheet reads a file whose name tells its layout.
func ReadSheet(path string) (*Sheet, error) {
	layout, err := layoutOf(path)
	if err != nil {
		return nil, about(path, err)
	}
	picture, err := readPNG(path, func(size image.Point) error {
		if max(size.X, size.Y) > largestSheetSide || size.X < layout.columns || size.Y < layout.rows {
			return fmt.Errorf("a sheet must be from %d×%d to %d×%[3]d", layout.columns, layout.rows, largestSheetSide)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return cut(picture, layout), nil
}

func cut(picture image.Image, layout sheetLayout) *Sheet {
	size := picture.Bounds().Size()
	corner := func(column, row int) image.Point {
		return image.Pt(column*size.X/layout.columns, row*size.Y/layout.rows)
	}
	s := &Sheet{rows: make([][]Word, layout.rows)}
	zoom := sheetPixel
	if layout.doubleRes {
		zoom /= 2
	}
	for row := range s.rows {
		for column := range layout.columns {
			cell := image.Rectangle{Min: corner(column, row), Max: corner(column+1, row+1)}
			pixels := trimmed(picture, cell)
			used := pixels.Rect
			place := canvas.Rect{
				X: float64(used.Min.X) - float64(cell.Min.X+cell.Max.X)/2, W: float64(used.Dx()),
				Y: float64(used.Min.Y) - float64(cell.Min.Y+cell.Max.Y)/2, H: float64(used.Dy()),
			}
			zoom = min(zoom, widestWord/place.W, tallestWord/place.H)
			s.rows[row] = append(s.rows[row], Word{spriteOf(pixels, used), place})
		}
	}
	for _, row := range s.rows {
		for i := range row {
			row[i].place = row[i].around(canvas.Point{}, zoom)
		}
	}
	return s
}

// Word returns the picture for a judgment under some rules, or nil if it has none, as for a mine.
func (s *Sheet) Word(rules *judge.Rules, judgment judge.Judgment, isLate bool) *Word {
	switch judgment {
	case judge.TickHit:
		judgment = judge.FantasticPlus
	case judge.TickMissed:
		judgment = judge.Miss
	case judge.Fantastic:
		if rules.Windows[judge.FantasticPlus] == 0 { // The top row is for the best that there is.
			judgment = judge.FantasticPlus
		}
	}
	worstFirst := [...]judge.Judgment{
		judge.Miss, judge.WayOff, judge.Decent, judge.Great, judge.Excellent, judge.Fantastic, judge.FantasticPlus,
	}
	fromBottom := slices.Index(worstFirst[:], judgment)
	if s == nil || fromBottom < 0 {
		return nil
	}
	row := s.rows[max(len(s.rows)-1-fromBottom, 0)]
	if isLate {
		return &row[len(row)-1]
	}
	return &row[0]
}

// Prepare orders every picture for a field of a scale, where 1 is the usual.
func (s *Sheet) Prepare(c *canvas.Canvas, scale float64) {
	if s == nil {
		return
	}
	for _, row := range s.rows {
		for _, word := range row {
			c.PrepareOblong(word.sprite, word.place.W*scale, word.place.H*scale)
		}
	}
}

// Draw draws the picture at a scale that has been prepared, grown by a share of its size.
func (w *Word) Draw(c *canvas.Canvas, centre canvas.Point, scale, grow, opacity float64) {
	c.Oblong(w.sprite, w.around(centre, scale), grow, canvas.White.Fade(opacity))
}

func (w *Word) around(centre canvas.Point, scale float64) canvas.Rect {
	r := w.place
	return canvas.Rect{X: centre.X + r.X*scale, Y: centre.Y + r.Y*scale, W: r.W * scale, H: r.H * scale}
}
