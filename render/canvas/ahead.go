package canvas

import (
	"image"
	"sync"
)

// ahead paints the sprites that will be needed later, one between each frame and the next.
type ahead struct {
	waiting []spriteKey
	ordered map[spriteKey]bool
	// underway waits for the pixels of waiting[0], and is nil until they have been begun.
	underway func() []byte
}

// Prepare has a sprite painted beside the coming frames, so that no frame in a song has to.
func (c *Canvas) Prepare(sprite *Sprite, size float64) { c.PrepareOblong(sprite, size, size) }

// PrepareOblong is Prepare for a sprite that is not square.
func (c *Canvas) PrepareOblong(sprite *Sprite, width, height float64) {
	a := &c.atlas.ahead
	if key := c.keyOf(sprite, width, height); !a.ordered[key] {
		a.ordered[key] = true
		a.waiting = append(a.waiting, key)
	}
}

// paintAhead takes the sprite that was begun in the last frame, and begins another.
func (c *Canvas) paintAhead() {
	a := &c.atlas.ahead
	if a.underway != nil && !c.atlas.has(a.waiting[0]) {
		key := a.waiting[0]
		area := c.store(c.sizeOf(key), a.underway()) // This may empty the atlas, and replace its map.
		c.atlas.sprites[key] = area
	}
	a.underway = nil
	for len(a.waiting) > 0 && c.atlas.has(a.waiting[0]) {
		a.waiting = a.waiting[1:]
	}
	if len(a.waiting) > 0 {
		a.underway = inBackground(c.sizeOf(a.waiting[0]), a.waiting[0])
	}
}

func inBackground(size image.Point, key spriteKey) (wait func() []byte) {
	wait = sync.OnceValue(func() []byte { return pixelsOf(size, key.colourAt) })
	go wait()
	return wait
}
