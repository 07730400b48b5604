package scroll

import (
	"testing"
	"time"

	"footwork/render"
)

func TestAHeldLightWaversUnlessTheLookIsCalm(t *testing.T) {
	for _, calm := range []bool{false, true} {
		look := Look{Calm: calm}
		levels := map[float64]bool{}
		for frame := range time.Duration(30) {
			levels[look.Shimmer(&render.UI{Now: frame * time.Second / 60})] = true
		}
		if steady := len(levels) == 1; steady != calm {
			t.Errorf("with calm %v, half a second has %d levels of light", calm, len(levels))
		}
	}
}
