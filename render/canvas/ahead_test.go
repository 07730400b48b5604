package canvas

import (
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestPreparedSpritesArePaintedOnceAndNotInTheFrameThatOrdersOrDrawsThem(t *testing.T) {
	const side, count = 8, 5
	var painted atomic.Int64
	sprites := make([]Sprite, count)
	for i := range sprites {
		sprites[i].Paint = func(Point, float64) Colour {
			painted.Add(1)
			return White
		}
	}
	c := New()
	screen := ebiten.NewImage(MinWidth, MinHeight)
	for frame := range count + 2 {
		c.Begin(screen)
		for i := range sprites {
			c.Prepare(&sprites[i], side)
		}
		if frame == 0 && painted.Load() > 0 {
			t.Fatal("the first frame painted them")
		}
	}
	before := painted.Load()
	for i := range sprites {
		c.Sprite(&sprites[i], Point{}, side, White)
	}
	if after := painted.Load(); before != count*side*side || after != before {
		t.Errorf("%d pixels were painted ahead and %d on use, want %d and 0", before, after-before, count*side*side)
	}
}

func TestASpriteThatIsDrawnBeforeItsTurnKeepsItsPlace(t *testing.T) {
	sprite := &Sprite{Paint: func(Point, float64) Colour { return White }}
	c := New()
	screen := ebiten.NewImage(MinWidth, MinHeight)
	c.Begin(screen)
	c.Prepare(sprite, 8)
	c.Begin(screen)
	early := c.areaOf(sprite, 8, 8)
	c.Begin(screen)
	if late := c.areaOf(sprite, 8, 8); early.Dx() != 8 || late != early {
		t.Errorf("it was at %v, and is now at %v", early, late)
	}
}
