package skin

import (
	"footwork/chart"
	"footwork/render/canvas"
)

// Tints multiply the two layers of a part.
type Tints struct{ Tinted, Plain canvas.Colour }

// In returns the tints that give a part a colour, and fade all of it as that colour is faded.
func In(colour canvas.Colour) Tints { return Tints{colour, canvas.White.Fade(float64(colour.A))} }

// Layer is a sprite with its tint.
type Layer struct {
	Sprite *canvas.Sprite
	Tint   canvas.Colour
}

// Layers returns those of a part's layers that can be seen, from the bottom, in some room on the caller's stack.
func (p *Part) Layers(room *[2]Layer, tints Tints) []Layer {
	layers := room[:0]
	for _, layer := range [...]Layer{{p.Tinted, tints.Tinted}, {p.Plain, tints.Plain}} {
		if layer.Sprite != nil && layer.Tint != (canvas.Colour{}) {
			layers = append(layers, layer)
		}
	}
	return layers
}

// Draw draws a part upright, on whole pixels.
func (p *Part) Draw(c *canvas.Canvas, centre canvas.Point, size float64, tints Tints) {
	for _, layer := range p.Layers(new([2]Layer), tints) {
		c.Sprite(layer.Sprite, centre, size, layer.Tint)
	}
}

// Posed draws a part zoomed and turned.
func (p *Part) Posed(c *canvas.Canvas, centre canvas.Point, size float64, pose canvas.Pose, tints Tints) {
	for _, layer := range p.Layers(new([2]Layer), tints) {
		c.Posed(layer.Sprite, centre, size, pose, layer.Tint)
	}
}

// Prepare orders all that a column with some art can need, for arrows of a size.
func (s *Skin) Prepare(c *canvas.Canvas, art *Art, size float64) {
	for _, part := range [...]*Part{&art.Tap, &art.Fake, &art.Receptor, &art.Glow} {
		part.prepare(c, size)
	}
	for _, part := range [...]*Part{&art.Lift, &s.Hold, &s.Roll, &s.Mine} {
		part.prepare(c, size*art.Girth)
	}
}

func (p *Part) prepare(c *canvas.Canvas, size float64) {
	for _, layer := range p.Layers(new([2]Layer), In(canvas.White)) {
		c.Prepare(layer.Sprite, size)
	}
}

// Note draws a panel's note in a colour.
func (s *Skin) Note(
	c *canvas.Canvas, game chart.Game, panel chart.Panel, centre canvas.Point, size float64, colour canvas.Colour,
) {
	s.Art(game, panel).Tap.Draw(c, centre, size, In(colour))
}

// Receptor draws the place where a panel's notes are stepped on.
func (s *Skin) Receptor(
	c *canvas.Canvas, game chart.Game, panel chart.Panel, centre canvas.Point, size float64, fill, edge canvas.Colour,
) {
	s.Art(game, panel).Receptor.Draw(c, centre, size, Tints{fill, edge})
}

// Outline draws only the edge of a panel's receptor.
func (s *Skin) Outline(
	c *canvas.Canvas, game chart.Game, panel chart.Panel, centre canvas.Point, size float64, colour canvas.Colour,
) {
	s.Receptor(c, game, panel, centre, size, canvas.Colour{}, colour)
}
