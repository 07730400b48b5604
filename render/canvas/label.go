package canvas

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Label remembers where the letters of a line went, so that a line which has not changed is drawn by copying them.
type Label struct {
	placing placing
	colour  Colour
	text    []byte
	quads   []ebiten.Vertex
	width   float64
}

// placing is all but the text and colour that decides a label's quads.
type placing struct {
	style Style
	at    Point
	// edition is the atlas's, and 0 for quads that cannot be used again.
	edition int
}

// Write is Text in a Fitted style, through a label. The style must not grow.
func (c *Canvas) Write(label *Label, style Style, x, y float64, text string) float64 {
	c.use(c.atlas.image, ebiten.FilterNearest)
	wanted := placing{style.In(Colour{}), Point{x, y}, c.atlas.edition}
	if label.placing == wanted && string(label.text) == text && c.Transcript == nil {
		label.recolour(style.Colour)
		c.addQuads(label.quads)
		return label.width
	}
	const usualLength = 24 // Room for so many letters spares a counter from allocating as it gets longer.
	first := len(c.vertices)
	if style.MaxWidth > 0 {
		style = c.Fitted(style, text)
	}
	label.width = c.Text(style, x, y, text)
	label.placing = placing{}
	if wanted.edition == c.atlas.edition && c.isBuiltIn(style.Font, text) {
		label.placing = wanted
		label.colour = style.Colour
		label.text = append(slices.Grow(label.text[:0], usualLength), text...)
		label.quads = append(slices.Grow(label.quads[:0], 4*usualLength), c.vertices[first:]...)
	}
	return label.width
}

func (l *Label) recolour(colour Colour) {
	if colour == l.colour {
		return
	}
	l.colour = colour
	for i := range l.quads {
		v := &l.quads[i]
		place(v, float64(v.DstX), float64(v.DstY), &colour)
	}
}

// isBuiltIn is false for a text that waits for the system's fonts, and so may yet change.
func (c *Canvas) isBuiltIn(font Font, text string) bool {
	for _, r := range text {
		if c.fonts.character(characterKey{font, r}).foreign {
			return false
		}
	}
	return true
}

// addQuads adds copies of quads that have been drawn with the present texture.
func (c *Canvas) addQuads(quads []ebiten.Vertex) {
	for first := uint32(len(c.vertices)); first < uint32(len(c.vertices)+len(quads)); first += 4 {
		c.indices = append(c.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	c.vertices = append(c.vertices, quads...)
}
