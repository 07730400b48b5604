// Package icon draws the line icons of the menus.
package icon

import (
	"math"

	"footwork/render/canvas"
)

// Icon names a picture. The zero value is none.
type Icon uint8

// The icons.
const (
	None Icon = iota
	Play
	Pause
	Skip
	Restart
	Loop
	From
	To
	Position
	Ruler
	Sliders
	Star
	Wave
	Pencil
	Fold
	Sort
	Search
	Filter
	Dice
	Graph
	Player
	Players
	Folder
	Pad
	Gamepad
	Keyboard
	Target
	Cog
	Power
	Plus
	Cross
	Tick
	Warning
	Speaker
	Clock
	Screen
	Gauge
	Eye
	Flag
	Steps
	Metronome
	Note
	Swap
	Size
	Mine
	Moon
	Sparkle
	Heart
	Undo
	Redo
	Save
	FootMark
	Shoes
	count
)

// Set paints each icon when it is first drawn at a size. Its zero value is ready.
type Set struct{ sprites [count]canvas.Sprite }

// Draw centres an icon on a point.
func (s *Set) Draw(c *canvas.Canvas, i Icon, at canvas.Point, size float64, colour canvas.Colour) {
	if i == None {
		return
	}
	if s.sprites[i].Paint == nil {
		s.sprites[i].Paint = painter(i.strokes())
	}
	c.Sprite(&s.sprites[i], at, size, colour)
}

func painter(strokes []stroke) func(canvas.Point, float64) canvas.Colour {
	const halfGrid, halfWidth = 12, 1
	return func(p canvas.Point, pixel float64) canvas.Colour {
		p = canvas.Point{X: (p.X + 1) * halfGrid, Y: (p.Y + 1) * halfGrid}
		nearest := math.Inf(1)
		for _, s := range strokes {
			nearest = min(nearest, p.DistanceTo(s))
		}
		return canvas.White.Fade(canvas.Cover(nearest-halfWidth, pixel*halfGrid))
	}
}
