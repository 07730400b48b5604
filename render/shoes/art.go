package shoes

import (
	"math"

	"footwork/chart"
	"footwork/render"
	"footwork/render/canvas"
)

// shoeArt is the layers of a trainer seen from above, with its toe up.
type shoeArt struct {
	// upper takes the foot's colour, and trim goes over it as it is.
	upper, trim canvas.Sprite
	shadow      canvas.Sprite
	// outline marks where the shoe will land.
	outline canvas.Sprite
}

// The atlas knows a sprite by its address, so every pad shares these. They never change.
var (
	pair      = [2]*shoeArt{newShoeArt(chart.LeftFoot), newShoeArt(chart.RightFoot)}
	torso     = &canvas.Sprite{Paint: paintTorso}
	gaze      = &canvas.Sprite{Paint: paintGaze}
	legSprite = &canvas.Sprite{Paint: paintLeg}
	tile      = &canvas.Sprite{Paint: paintTile}
	tileRim   = &canvas.Sprite{Paint: paintTileRim}
)

func at(x, y float64) canvas.Point { return canvas.Point{X: x, Y: y} }

// oval is nearly the signed distance from an ellipse.
func oval(p, centre canvas.Point, width, height float64) float64 {
	x, y := (p.X-centre.X)/width, (p.Y-centre.Y)/height
	return (math.Sqrt(x*x+y*y) - 1) * min(width, height)
}

// blend joins two shapes with a fillet.
func blend(a, b, radius float64) float64 {
	overlap := max(radius-math.Abs(a-b), 0) / radius
	return min(a, b) - overlap*overlap*radius/4
}

// sole is the signed distance from a right shoe, whose big toe and arch are on its left.
func sole(p canvas.Point) float64 {
	ball := oval(p, at(0.01+0.07*(p.Y+0.3), -0.33), 0.35, 0.56)
	heel := math.Sqrt(p.SquaredDistance(at(0.05, 0.1), at(0.01, 0.62))) - 0.265
	return blend(ball, heel, 0.1)
}

func newShoeArt(foot chart.Foot) *shoeArt {
	const welt = 0.055    // So much of the sole shows round the upper.
	const keyline = 0.045 // A dark edge so thick parts the shoe from a lit panel.
	mirrored := func(p canvas.Point) canvas.Point { return at(p.X*foot.Side(), p.Y) }
	a := &shoeArt{}
	a.upper.Paint = func(p canvas.Point, pixel float64) canvas.Colour {
		edge := sole(mirrored(p))
		return canvas.Grey(mix(0.74, 1, canvas.Clamp(-edge/0.2))).Fade(canvas.Cover(edge, pixel))
	}
	a.trim.Paint = func(p canvas.Point, pixel float64) canvas.Colour {
		q := mirrored(p)
		edge := sole(q)
		if edge > keyline+pixel {
			return canvas.Colour{} // most of the square is empty, and a song's first frame waits for it
		}
		cover := func(distance float64) float64 { return canvas.Cover(distance, pixel) }
		toeCap := max(edge, -oval(q, at(0, -0.1), 0.8, 0.5), q.Y+0.3)
		laces := math.Inf(1)
		for _, y := range [...]float64{-0.34, -0.18, -0.02} {
			laces = min(laces, math.Sqrt(q.SquaredDistance(at(-0.1, y), at(0.14, y)))-0.04)
		}
		opening := oval(q, at(0.02, 0.48), 0.17, 0.28)
		letter := render.FootLetter(foot, at((p.X-0.02*foot.Side())/0.2, (p.Y-0.48)/0.2)) * 0.2

		colour := canvas.Grey(0.04).Fade(cover(max(edge-keyline, -edge)))
		colour = canvas.Grey(0.97).Fade(cover(min(max(edge, -edge-welt), toeCap, laces))).Over(colour)
		colour = canvas.Grey(0.07).Fade(cover(opening)).Over(colour)
		return canvas.White.Fade(cover(letter)).Over(colour)
	}
	a.shadow.Paint = func(p canvas.Point, _ float64) canvas.Colour {
		return canvas.Black.Fade(0.4 - sole(mirrored(p))/0.22)
	}
	a.outline.Paint = func(p canvas.Point, pixel float64) canvas.Colour {
		edge := sole(mirrored(p))
		return canvas.White.Fade(max(canvas.Cover(math.Abs(edge)-0.03, pixel), 0.25*canvas.Cover(edge, pixel)))
	}
	return a
}

// paintTorso is a pair of shoulders, with an arrowhead between them that points the way they face.
func paintTorso(p canvas.Point, pixel float64) canvas.Colour {
	part := func(edge, level float64, beneath canvas.Colour) canvas.Colour {
		rim := canvas.Grey(0.04).Fade(canvas.Cover(edge-0.06, pixel))
		return canvas.Grey(level).Fade(canvas.Cover(edge, pixel)).Over(rim).Over(beneath)
	}
	shoulders := math.Sqrt(at(math.Abs(p.X), p.Y).SquaredDistance(at(0, 0.1), at(0.56, 0.04))) - 0.2
	arrowhead := canvas.Polygon{at(0, -0.8), at(0.4, 0.26), at(0, 0.04), at(-0.4, 0.26)}
	return part(arrowhead.Distance(p)-0.06, 1, part(shoulders, 0.45, canvas.Colour{}))
}

// paintGaze is a fan of light that spreads upwards from the middle.
func paintGaze(p canvas.Point, _ float64) canvas.Colour {
	const halfAngle = 0.5
	inside := canvas.Clamp((halfAngle - math.Abs(math.Atan2(p.X, -p.Y))) / 0.08)
	return canvas.White.Fade(inside * canvas.Clamp(1-math.Hypot(p.X, p.Y)))
}

// paintLeg is a band with dark edges, whose middle row is stretched from hip to heel.
func paintLeg(p canvas.Point, pixel float64) canvas.Colour {
	return canvas.White.Fade(canvas.Cover(math.Abs(p.X)-0.62, pixel)).
		Over(canvas.Grey(0.04).Fade(canvas.Cover(math.Abs(p.X)-0.88, pixel)))
}

// tileEdge is the signed distance from a panel, which leaves a joint between itself and the next.
func tileEdge(p canvas.Point) float64 { return canvas.RoundedBox(p, 0.95, 0.95, 0.26) }

func paintTile(p canvas.Point, pixel float64) canvas.Colour {
	return canvas.White.Fade(canvas.Cover(tileEdge(p), pixel))
}

func paintTileRim(p canvas.Point, pixel float64) canvas.Colour {
	return canvas.White.Fade(canvas.Cover(math.Abs(tileEdge(p)+0.03)-0.03, pixel))
}

// Draw draws one shoe, in its foot's colour, about as long as size.
func Draw(ui *render.UI, foot chart.Foot, centre canvas.Point, size float64, pose canvas.Pose) {
	ui.Posed(&pair[foot].upper, centre, size, pose, ui.Foot(foot))
	ui.Posed(&pair[foot].trim, centre, size, pose, canvas.White)
}
