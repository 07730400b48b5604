package arrows

import (
	"math"
	"time"

	"footwork/judge"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/skin"
)

const flashLength = 190 * time.Millisecond

// burst is the ring of a mine that goes off.
var burst = &canvas.Sprite{Paint: func(p canvas.Point, _ float64) canvas.Colour {
	radius := math.Hypot(p.X, p.Y)
	offRing := (radius - 0.78) / 0.07
	return canvas.White.Fade(math.Exp(-offRing*offRing) + 0.5*canvas.Clamp(1-radius/0.8))
}}

// light returns the tints that add a colour to the picture, and a part's plain layer as brightly.
func light(colour canvas.Colour, strength float64) skin.Tints {
	return skin.Tints{Tinted: colour.Fade(strength).Light(), Plain: canvas.White.Fade(strength).Light()}
}

func (f *Field) drawFlashes(ui *render.UI) {
	rules := f.judge.Terms().Rules
	for i := range f.columns {
		col := &f.columns[i]
		left := ui.Fading(col.flash.at, flashLength)
		colour := ui.Judgment(rules, col.flash.judgment)
		if left == 0 && !col.holding {
			continue
		}
		spot := f.path.Receptor(col.lane)
		if col.holding {
			shimmer := 0.42 + 0.12*f.Look.Shimmer(ui)
			f.zoomed(ui, &col.art.Glow, f.arrow, &spot, skin.GlowSize, light(ui.Green.Mix(ui.Ink, 0.3), shimmer))
		}
		switch judgment := col.flash.judgment; {
		case left == 0:
		case judgment == judge.MineHit:
			f.zoomed(ui, &skin.Part{Tinted: burst}, f.arrow, &spot, 2.6-1.6*left*left, light(colour, left))
		case judgment.Hit() || judgment == judge.Kept:
			f.zoomed(ui, &col.art.Glow, f.arrow, &spot, skin.GlowSize*(1.12-0.12*left), light(colour, 0.9*left))
			f.zoomed(ui, &col.art.Receptor, f.arrow, &spot, 1.35-0.35*left, light(canvas.Black, left*left))
		}
	}
}
