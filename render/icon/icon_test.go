package icon

import (
	"testing"

	"footwork/render/canvas"
)

func TestEveryIconIsItsOwnPictureAndFitsItsSquare(t *testing.T) {
	const side = 48
	seen := map[[side][side]bool]Icon{{}: None}
	for i := None + 1; i < count; i++ {
		var inked [side][side]bool
		paint := painter(i.strokes())
		for n := range side * side {
			x, y := n%side, n/side
			inked[y][x] = paint(canvas.Point{X: float64(2*x+1)/side - 1, Y: float64(2*y+1)/side - 1}, 2.0/side).A > 0
			if inked[y][x] && (min(x, y) == 0 || max(x, y) == side-1) {
				t.Fatalf("icon %d is cut off at %d, %d", i, x, y)
			}
		}
		if twin, found := seen[inked]; found {
			t.Errorf("icon %d looks like icon %d", i, twin)
		}
		seen[inked] = i
	}
}
