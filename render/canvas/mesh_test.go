package canvas

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func triangles(c *Canvas) (corners []ebiten.Vertex) {
	for _, index := range c.indices {
		corners = append(corners, c.vertices[index])
	}
	return corners
}

func TestAMeshHasTheTrianglesOfAQuadForEachCell(t *testing.T) {
	const columns, rows = 3, 2
	knot := func(column, row int) (Point, Colour) {
		return Point{float64(10*column + row), float64(7 * row * row)}, Colour{float32(column) / 4, float32(row) / 4, 0, 1}
	}
	c := New()
	c.Begin(ebiten.NewImage(1920, 1080))
	for row := range rows {
		for column := range columns {
			var corners [4]Point
			var colours [4]Colour
			for i := range corners {
				corners[i], colours[i] = knot(column+i%2, row+i/2)
			}
			c.Quad(corners, colours)
		}
	}
	want := triangles(c)
	c.Mesh(columns, rows, knot)
	if got := triangles(c)[len(want):]; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
