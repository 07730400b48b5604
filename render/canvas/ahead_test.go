package canvas

import (
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func drawUntilPainted(c *Canvas, screen *ebiten.Image) {
	for c.Begin(screen); c.atlas.ahead.underway != nil; c.Begin(screen) {
		runtime.Gosched()
	}
}

func TestNoFrameWaitsForASpriteThatIsOnlyPrepared(t *testing.T) {
	release := make(chan struct{})
	sprite := &Sprite{Paint: func(Point, float64) Colour {
		<-release
		return White
	}}
	c := New()
	screen := ebiten.NewImage(MinWidth, MinHeight)
	for range 3 {
		c.Begin(screen)
		c.Prepare(sprite, 8)
	}
	close(release)
	drawUntilPainted(c, screen)
	if !c.atlas.has(c.keyOf(sprite, 8, 8)) {
		t.Error("it never reached the atlas")
	}
}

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
	c.Begin(screen)
	for range 2 {
		for i := range sprites {
			c.Prepare(&sprites[i], side)
		}
	}
	if painted.Load() > 0 {
		t.Fatal("the first frame painted them")
	}
	drawUntilPainted(c, screen)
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
	drawUntilPainted(c, screen)
	if late := c.areaOf(sprite, 8, 8); early.Dx() != 8 || late != early {
		t.Errorf("it was at %v, and is now at %v", early, late)
	}
}
