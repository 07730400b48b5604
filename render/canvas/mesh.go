package canvas

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Mesh paints a grid of cells, given the place and colour of each knot, row by row. Neighbours share their corners,
// so it costs about a quarter of what as many quads do. Its edges are not smoothed.
func (c *Canvas) Mesh(columns, rows int, knot func(column, row int) (Point, Colour)) {
	knots := c.addMesh(columns, rows)
	for row := range rows + 1 {
		for column := range columns + 1 {
			at, colour := knot(column, row)
			place(&knots[row*(columns+1)+column], at.X*c.Scale, at.Y*c.Scale, &colour)
		}
	}
}

// addMesh returns the white vertices of a grid of cells, row by row, to be placed.
func (c *Canvas) addMesh(columns, rows int) []ebiten.Vertex {
	c.use(c.atlas.image, ebiten.FilterNearest)
	first := len(c.vertices)
	count := (columns + 1) * (rows + 1)
	c.vertices = slices.Grow(c.vertices, count)[:first+count]
	for row := range rows {
		for column := range columns {
			above := uint32(first + row*(columns+1) + column)
			below := above + uint32(columns+1)
			c.indices = append(c.indices, above, above+1, below, above+1, below+1, below)
		}
	}
	knots := c.vertices[first:]
	for i := range knots {
		knots[i].SrcX = float32(whiteTexel.left)
		knots[i].SrcY = float32(whiteTexel.top)
	}
	return knots
}
