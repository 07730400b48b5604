package scroll

import (
	"math"
	"time"

	"footwork/render"
	"footwork/render/canvas"
)

// MissLight returns the light that is left in a lane whose note was missed at a time. It soon falls to zero.
func (l *Look) MissLight(ui *render.UI, missedAt time.Duration) canvas.Colour {
	const length = 260 * time.Millisecond
	if !l.MissFlash {
		return canvas.Colour{}
	}
	strength := 0.5
	if l.Calm {
		strength = 0.2
	}
	return ui.Red.Fade(strength * math.Sqrt(ui.Fading(missedAt, length))).Light()
}

// Shimmer wavers between -1 and 1, for the light of something that is held. It is 0 when the look is calm.
func (l *Look) Shimmer(ui *render.UI) float64 {
	const radiansASecond = 30
	if l.Calm {
		return 0
	}
	return math.Sin(ui.Now.Seconds() * radiansASecond)
}
