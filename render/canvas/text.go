package canvas

import (
	"math"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// Align says which part of a text is at its x.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks.
type Style struct {
	Font     Font
	Size     float64
	Colour   Colour
	Align    Align
	MaxWidth float64 // beyond which the text ends in an ellipsis; 0 for no limit
	Tabular  bool    // digits have one width, so that a changing number stays still
	Grow     float64 // 0.1 draws it a tenth larger about its anchor, without painting it again
}

// In returns s in another colour.
func (s Style) In(colour Colour) Style { s.Colour = colour; return s }

// Aligned returns s with another alignment.
func (s Style) Aligned(align Align) Style { s.Align = align; return s }

// Within returns s with a MaxWidth.
func (s Style) Within(width float64) Style { s.MaxWidth = max(width, 1); return s }

const ellipsis = "…"

// pen steps through a text, in ems.
type pen struct {
	fonts    *fonts
	style    Style
	x        float64
	previous *character
}

// step returns where r is drawn, and moves past it.
func (p *pen) step(r rune) (*character, float64) {
	if unicode.IsControl(r) {
		r = ' '
	}
	found := p.fonts.character(characterKey{p.style.Font, r})
	at := p.x
	if p.style.Tabular && '0' <= r && r <= '9' {
		cell := p.fonts.character(characterKey{p.style.Font, '0'}).advance
		p.x, p.previous = at+cell, nil
		return found, at + (cell-found.advance)/2
	}
	at += p.fonts.kern(p.previous, found)
	p.x, p.previous = at+found.advance, found
	return found, at
}

// fit returns how many bytes of text are shown, and its width with any ellipsis. It reads no
// further than the width allows, however long the text is.
func (c *Canvas) fit(style *Style, text string) (shown int, width float64) {
	limit := style.MaxWidth
	if limit == 0 {
		limit = 2 * c.W
	}
	p := pen{fonts: &c.fonts, style: *style}
	tail := c.fonts.character(characterKey{style.Font, '…'}).advance * style.Size
	for i, r := range text {
		if p.x*style.Size+tail <= limit {
			shown, width = i, p.x*style.Size+tail
		}
		if p.step(r); p.x*style.Size > limit {
			return shown, width
		}
	}
	return len(text), p.x * style.Size
}

// Width returns the width at which Text would draw.
func (c *Canvas) Width(style Style, text string) float64 {
	_, width := c.fit(&style, text)
	return width
}

// Fitted returns a style that is smaller, by whole units and up to a third, if text is too wide for it.
func (c *Canvas) Fitted(style Style, text string) Style {
	if width := c.Width(style.Within(2*style.MaxWidth), text); width > style.MaxWidth {
		style.Size = math.Floor(style.Size * max(style.MaxWidth/width, 2.0/3))
	}
	return style
}

// Text draws one line whose capitals are centred on y, and returns its width.
func (c *Canvas) Text(style Style, x, y float64, text string) float64 {
	shown, width := c.fit(&style, text)
	anchor := Point{x * c.Scale, y * c.Scale}
	left, baseline := (x-width*float64(style.Align)/2)*c.Scale, c.pixels(y+style.Size*capHeight/2)
	p := pen{fonts: &c.fonts, style: style}
	c.write(&p, text[:shown], Point{left, baseline}, anchor)
	if shown < len(text) {
		c.write(&p, ellipsis, Point{left, baseline}, anchor)
	}
	return width
}

func (c *Canvas) write(p *pen, text string, origin, anchor Point) {
	const finelyPlacedUpTo = 28 // pixels; beyond that, rounding does not show
	size, zoom, filter := p.style.Size*c.Scale, 1+p.style.Grow, ebiten.FilterNearest
	if zoom != 1 {
		filter = ebiten.FilterLinear
	}
	for _, r := range text {
		character, at := p.step(r)
		key := glyphKey{character: character.number, size: uint16(min(size*4+0.5, math.MaxUint16))}
		x := origin.X + at*size + 0.5
		if size <= finelyPlacedUpTo {
			x += 0.5/subpixels - 0.5
			key.subpixel = uint16((x - math.Floor(x)) * subpixels)
		}
		g := c.glyph(character, key)
		c.use(c.atlas.image, filter)
		left := anchor.X + (math.Floor(x)+float64(g.offset.X)-anchor.X)*zoom
		top := anchor.Y + (origin.Y+float64(g.offset.Y)-anchor.Y)*zoom
		c.blit(box{left, top, left + float64(g.area.Dx())*zoom, top + float64(g.area.Dy())*zoom}, boxOf(g.area), p.style.Colour)
	}
}

// PrepareText paints characters ahead of their first use, so that no frame in a song has to.
func (c *Canvas) PrepareText(style Style, characters string) {
	for i := range subpixels {
		for _, r := range characters {
			c.Text(style.In(Colour{}).Aligned(Left), -200+float64(i)/subpixels/c.Scale, 0, string(r))
		}
	}
}

// LineHeight is the distance between the lines of a paragraph, in ems.
const LineHeight = 1.38

// Wrap breaks text into at most maxLines lines of the style's MaxWidth. The last takes the rest.
func (c *Canvas) Wrap(style Style, text string, maxLines int) (lines []string) {
	for text != "" {
		shown, _ := c.fit(&style, text)
		if shown == len(text) || len(lines) == maxLines-1 || shown == 0 {
			return append(lines, text)
		}
		if space := strings.LastIndexByte(text[:shown+1], ' '); space > 0 {
			shown = space
		} else if joint := strings.LastIndexAny(text[:shown], `/\:`); joint > 0 { // of a path
			shown = joint + 1
		}
		lines, text = append(lines, text[:shown]), strings.TrimLeft(text[shown:], " ")
	}
	return lines
}

// Paragraph draws wrapped text from the top of r, as much as fits, and returns its height.
func (c *Canvas) Paragraph(style Style, r Rect, text string) float64 {
	return c.Lines(style, r, c.Wrap(style.Within(r.W), text, max(int(r.H/(style.Size*LineHeight)), 1)))
}

// Lines is Paragraph for text that is wrapped already.
func (c *Canvas) Lines(style Style, r Rect, lines []string) float64 {
	style, step := style.Within(r.W), style.Size*LineHeight
	for i, line := range lines {
		c.Text(style, r.X+r.W*float64(style.Align)/2, r.Y+(float64(i)+0.5)*step, line)
	}
	return float64(len(lines)) * step
}
