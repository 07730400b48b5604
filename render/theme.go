// Package render draws the game's widgets, plots and HUD: state in, pixels out.
package render

import (
	"footwork/chart"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/render/canvas"
)

// Theme is every colour of the game.
type Theme struct {
	Ground, Panel, Line, Focus, Glow canvas.Colour
	Ink, Soft, Quiet                 canvas.Colour

	Cyan, Orange, Pink, Yellow, Green, Violet, Red canvas.Colour

	// Beats colours notes on 4ths, 8ths, 12ths, 16ths, 24ths, 32nds, 48ths, 64ths, and the rest.
	Beats [9]canvas.Colour
}

// NewTheme returns the game's colours. The colour-blind notes differ in lightness as well as hue.
func NewTheme(colourBlind bool) Theme {
	hex := canvas.Hex
	t := Theme{
		Ground: hex(0x0B0D17), Panel: hex(0x151829), Line: hex(0x2A2F4A), Focus: hex(0x232850), Glow: hex(0x2A2266),
		Ink: hex(0xF2F4FF), Soft: hex(0xC5C9E2), Quiet: hex(0x9AA0C3),
		Cyan: hex(0x2BD9FE), Orange: hex(0xFF9F1C), Pink: hex(0xFF3D81), Yellow: hex(0xFFD23F),
		Green: hex(0x4ADE80), Violet: hex(0xA78BFA), Red: hex(0xF4465A),
	}
	t.Beats = [...]canvas.Colour{
		t.Red, hex(0x3B82F6), t.Violet, t.Yellow, hex(0xFF7AC6), t.Orange, t.Cyan, t.Green, t.Quiet,
	}
	if colourBlind {
		t.Beats = [...]canvas.Colour{
			hex(0xD55E00), hex(0x0072B2), hex(0xCC79A7), hex(0xF0E442), hex(0x56B4E9), hex(0xE8E8E8), hex(0x009E73),
			hex(0xE69F00), t.Quiet,
		}
	}
	return t
}

// Judgment returns a judgment's colour. The best that the rules have is always cyan.
func (t *Theme) Judgment(rules *judge.Rules, j judge.Judgment) canvas.Colour {
	switch j {
	case judge.FantasticPlus, judge.TickHit:
		return t.Cyan
	case judge.Fantastic:
		if rules.Windows[judge.FantasticPlus] == 0 {
			return t.Cyan
		}
		return t.Ink
	case judge.Excellent:
		return t.Yellow
	case judge.Great, judge.Kept:
		return t.Green
	case judge.Decent:
		return t.Violet
	case judge.WayOff:
		return t.Orange
	default:
		return t.Red
	}
}

// Difficulty returns a difficulty's colour.
func (t *Theme) Difficulty(d chart.Difficulty) canvas.Colour {
	return [...]canvas.Colour{t.Violet, t.Green, t.Yellow, t.Pink, t.Cyan, t.Quiet}[d]
}

// Player returns the colour of the left (0) or right player.
func (t *Theme) Player(index int) canvas.Colour { return [...]canvas.Colour{t.Orange, t.Cyan}[index%2] }

// Glass returns the colour of a panel that lets the art behind it show.
func (t *Theme) Glass() canvas.Colour { return t.Panel.Mix(t.Line, 0.35).Fade(0.82) }

// Plain returns the style of ordinary text.
func (t *Theme) Plain(size float64) canvas.Style { return canvas.Style{Size: size, Colour: t.Ink} }

// Label returns the style of quiet text.
func (t *Theme) Label(size float64) canvas.Style { return canvas.Style{Size: size, Colour: t.Quiet} }

// Strong returns the style of names.
func (t *Theme) Strong(size float64) canvas.Style {
	return canvas.Style{Font: canvas.Bold, Size: size, Colour: t.Ink}
}

// Figure returns the style of numbers that change.
func (t *Theme) Figure(size float64) canvas.Style {
	return canvas.Style{Font: canvas.Bold, Size: size, Colour: t.Ink, Tabular: true}
}

// Heading returns the style of titles.
func (t *Theme) Heading(size float64) canvas.Style {
	return canvas.Style{Font: canvas.Display, Size: size, Colour: t.Ink}
}

// Lamp returns the colour of a lamp. That of a full combo is the colour of its worst judgment.
func (t *Theme) Lamp(lamp replay.Lamp) canvas.Colour {
	return [...]canvas.Colour{
		replay.Unplayed:           t.Line,
		replay.Failed:             t.Red,
		replay.Passed:             t.Violet,
		replay.FullCombo:          t.Green,
		replay.FullExcellentCombo: t.Yellow,
		replay.FullFantasticCombo: t.Cyan,
	}[lamp]
}
