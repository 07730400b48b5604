package canvas

import "image"

// ahead paints the sprites that will be needed later, beside the frames.
type ahead struct {
	waiting []spriteKey
	ordered map[spriteKey]bool
	// underway will have the sprites that have been begun, and is nil if there are none.
	underway chan []painting
}

type painting struct {
	key    spriteKey
	size   image.Point
	pixels []byte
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

// paintAhead takes the sprites that have been painted, and begins those that wait. It never waits for them.
func (c *Canvas) paintAhead() {
	a := &c.atlas.ahead
	select {
	case painted := <-a.underway:
		a.underway = nil
		for _, p := range painted {
			if !c.atlas.has(p.key) {
				area := c.store(p.size, p.pixels) // This may empty the atlas, and replace its map.
				c.atlas.sprites[p.key] = area
			}
		}
	default:
	}
	if a.underway == nil && len(a.waiting) > 0 {
		a.underway = c.begin(a.waiting)
		a.waiting = nil
	}
}

func (c *Canvas) begin(keys []spriteKey) chan []painting {
	var paintings []painting
	for _, key := range keys {
		if !c.atlas.has(key) {
			paintings = append(paintings, painting{key: key, size: c.sizeOf(key)})
		}
	}
	painted := make(chan []painting, 1)
	go func() {
		for i, p := range paintings {
			paintings[i].pixels = pixelsOf(p.size, p.key.colourAt)
		}
		painted <- paintings
	}()
	return painted
}
