package skin

import (
	"math"

	"footwork/render/canvas"
)

// figure is the shape of something, with the mark that decorates it.
type figure struct {
	shape, mark shape
	// weight scales its lines, which are 1 on a whole arrow.
	weight float64
}

// material turns a figure into a part. It is what makes the pieces of one skin look alike.
type material func(figure) Part

// inside is a colour as far as a pixel lies within an edge.
func inside(colour canvas.Colour, distance, pixel float64) canvas.Colour {
	return colour.Fade(canvas.Cover(distance, pixel))
}

// ramp goes smoothly from 0 to 1 between two values.
func ramp(value, from, to float64) float64 {
	share := canvas.Clamp((value - from) / (to - from))
	return share * share * (3 - 2*share)
}

// shadow keeps a note apart from those beneath it.
func shadow(distance float64) canvas.Colour {
	return canvas.Black.Fade(0.9 * ramp(distance, 0.1, 0.01))
}

// enamel is glossy, in a silver frame, and darkens away from the tip.
func enamel(f figure) Part {
	edge := 0.07 * f.weight
	return Part{
		Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			distance := f.shape(p)
			depth := ramp(-distance, edge, 2.6*edge)
			face := canvas.Grey((1 - 0.34*ramp(p.Y, -0.2, 0.9)) * (0.5 + 0.5*depth))
			return inside(face, distance+edge/2, pixel).Over(shadow(distance))
		}),
		Plain: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			distance := f.shape(p)
			frame := inside(canvas.White.Mix(canvas.Hex(0xAEB5D6), ramp(p.Y, -0.3, 0.9)), band(distance, edge), pixel)
			gloss := inside(canvas.White.Fade(0.3*ramp(p.Y, -0.05, -0.8)), distance+1.7*edge, pixel)
			return frame.Over(inside(canvas.White.Fade(0.88), f.mark(p), pixel)).Over(gloss)
		}),
	}
}

// paper is one even colour, folded down its middle, with a dark line round it.
func paper(f figure) Part {
	return Part{Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
		distance := f.shape(p)
		face := canvas.White.Mix(canvas.Grey(0.84), canvas.Cover(-p.X, pixel))
		face = face.Mix(canvas.Grey(0.1), canvas.Cover(f.mark(p), pixel))
		return inside(face, distance, pixel).Over(inside(canvas.Grey(0.06), distance-0.055*f.weight, pixel))
	})}
}

// neon is a lit tube with a white core, round dark glass.
func neon(f figure) Part {
	radius := 0.064 * max(f.weight, 0.6)
	tube := func(p canvas.Point) float64 { return math.Abs(f.shape(p) + radius) }
	return Part{
		Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			off := tube(p) - radius
			halo := canvas.White.Fade(0.6 * math.Pow(ramp(off, 0.2*f.weight, -0.04), 2))
			glass := inside(canvas.Grey(0.13), f.shape(p), pixel)
			return inside(canvas.White, min(off, f.mark(p)), pixel).Over(halo).Over(glass)
		}),
		Plain: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			return canvas.White.Fade(0.62 * ramp(tube(p), 0.6*radius+pixel/2, -pixel/2))
		}),
	}
}

// glass is lit from above, with a bright lip and a white mark.
func glass(f figure) Part {
	lip := 0.04 * f.weight
	return Part{
		Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			distance := f.shape(p)
			return inside(canvas.Grey(1-0.3*ramp(p.Y, 0.02, 0.3)), distance, pixel).Over(shadow(distance + 0.03))
		}),
		Plain: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			distance := f.shape(p)
			sheen := inside(canvas.White.Fade(0.3*ramp(p.Y, -0.02, -0.3)), distance, pixel)
			edge := inside(canvas.White.Fade(0.55), band(distance, lip), pixel)
			return inside(canvas.White, f.mark(p), pixel).Over(edge).Over(sheen)
		}),
	}
}

// jelly is plump and soft, with its mark pressed darkly into it.
func jelly(f figure) Part {
	edge := 0.05 * f.weight
	return Part{
		Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			distance := f.shape(p)
			face := canvas.Grey(0.7 + 0.3*ramp(-distance, edge, 4*edge))
			face = face.Mix(canvas.Grey(0.16), canvas.Cover(f.mark(p), pixel))
			return inside(face, distance, pixel).Over(shadow(distance + 0.01))
		}),
		Plain: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			return inside(canvas.White.Fade(0.8-0.35*ramp(p.Y, -0.5, 0.8)), band(f.shape(p), edge), pixel)
		}),
	}
}

// receptorOf is a dark well with a rim. The game brightens both on each beat.
func receptorOf(f figure, rim float64) Part {
	return Part{
		Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			distance := f.shape(p)
			well := canvas.Grey(1 - 0.25*ramp(p.Y, -0.3, 0.9))
			return inside(well, distance+rim/2, pixel).Over(shadow(distance).Fade(0.7))
		}),
		Plain: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			mark := inside(canvas.White.Fade(0.4), f.mark(p), pixel)
			return inside(canvas.White, band(f.shape(p), rim), pixel).Over(mark)
		}),
	}
}

// fakeOf is only hatched, so that what is beneath shows through.
func fakeOf(s shape) Part {
	return Part{Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
		distance := s(p)
		stripe := math.Abs(math.Mod((p.X+p.Y)/math.Sqrt2+2, 0.2)-0.1) - 0.036
		return inside(canvas.White, min(max(distance, stripe), band(distance, 0.03)), pixel)
	})}
}

func glowOf(s shape) Part {
	return Part{Tinted: sprite(func(p canvas.Point, _ float64) canvas.Colour {
		distance := max(s(at(p.X*GlowSize, p.Y*GlowSize)), 0)
		return canvas.White.Fade(math.Exp(-distance*4.2) * canvas.Clamp((1-math.Hypot(p.X, p.Y))*4))
	})}
}

// mineOf is black iron with a pale edge, as no other note is. Only its eye takes a colour.
func mineOf(casing, eye shape) Part {
	return Part{
		Tinted: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			light := canvas.Grey(0.1+0.5*ramp(eye(p), 0.24, -0.06)).Mix(canvas.White, canvas.Cover(eye(p), pixel))
			return inside(light, casing(p), pixel).Over(shadow(casing(p)))
		}),
		Plain: sprite(func(p canvas.Point, pixel float64) canvas.Colour {
			iron := canvas.Hex(0x565D80).Fade(ramp(math.Hypot(p.X, p.Y), 0.36, 0.7))
			heat := canvas.White.Fade(0.75 * ramp(eye(p), -0.04, -0.2))
			edge := inside(canvas.Hex(0xDDE1F5), band(casing(p), 0.045), pixel)
			return edge.Over(heat).Over(inside(iron, casing(p), pixel))
		}),
	}
}
