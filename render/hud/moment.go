package hud

import (
	"math"
	"time"

	"footwork/render"
	"footwork/render/canvas"
)

// Kind is which moment it is.
type Kind uint8

// The kinds.
const (
	NoMoment Kind = iota
	TitleCard
	Ready
	Hundred
	Danger
	Fail
	FullCombo
)

// Moment is something that has just happened to a player.
type Moment struct {
	Kind Kind
	// Since and Until are on the clock of the frames.
	Since, Until time.Duration
	// Words and Colour are those of a full combo, and Combo is the hundred that has been reached.
	Words  string
	Colour canvas.Colour
	Combo  int
	// Rank is from 1 to 3, and makes a hundred or a full combo grander.
	Rank int
}

// Exit is how long a moment takes to fade away.
const Exit = 160 * time.Millisecond

const (
	entrance = 240 * time.Millisecond
	// shoutSize is that of every moment's words, which grow and shrink from it and so are painted only once.
	shoutSize = 68
	capitals  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// Showing reports whether the moment is still to be seen.
func (m *Moment) Showing(now time.Duration) bool { return m.Kind != NoMoment && now < m.Until }

func (m *Moment) takesTheField(ui *render.UI) bool {
	return m.Showing(ui.Now) && m.Kind != Hundred && m.Kind != Danger
}

func (m *Moment) opacity(ui *render.UI) float64 {
	return min(ui.Rising(m.Since, Exit/2), ui.Fading(m.Until-Exit, Exit))
}

func (h *HUD) drawMoment(ui *render.UI, field *Field) {
	m := &h.Moment
	if !m.Showing(ui.Now) {
		return
	}
	opacity := m.opacity(ui)
	switch m.Kind {
	case TitleCard:
		h.titleAt = ui.Now
		h.drawTitleCard(ui, field.Room, opacity)
	case Ready:
		h.drawBand(ui, field, ui.Cyan, opacity)
		h.shout(ui, field, field.Area.Middle(), "READY", ui.Ink.Fade(opacity), m.Since)
	case Hundred:
		h.drawHundred(ui, field, opacity)
	case Danger:
		at := h.stackCentre(field)
		at.Y += math.Copysign(field.size(150), field.Area.Middle().Y-at.Y-1)
		h.shout(ui, field, at, "DANGER", ui.Red.Fade(opacity*(0.7+0.3*h.pulse())), m.Since)
	case Fail:
		h.drawFail(ui, field, opacity)
	case FullCombo:
		h.drawFullCombo(ui, field, opacity)
	}
}

// prepareMoments paints the letters and the light of those that come among the steps.
func prepareMoments(ui *render.UI) {
	number, caption := hundredStyles(ui)
	ui.PrepareText(number, "0123456789")
	ui.PrepareText(caption, "COMBO")
	ui.PrepareText(ui.Heading(shoutSize), capitals)
	ui.Spot(canvas.Rect{}, canvas.Colour{})
}

// arrival goes from 0 to 1 as a moment's parts move into place. In a calm game they are there at once.
func (h *HUD) arrival(ui *render.UI, since time.Duration) float64 {
	if h.Look.Calm {
		return 1
	}
	return ui.Rising(since, entrance)
}

// shout draws one large word that lands on the field.
func (h *HUD) shout(
	ui *render.UI, field *Field, at canvas.Point, word string, colour canvas.Colour, since time.Duration,
) {
	style := ui.Heading(shoutSize).Aligned(canvas.Centre)
	fitting := min((field.Area.W-24)/ui.Width(style, word), 1)
	arrived := h.arrival(ui, since)
	style.Grow = fitting*(1.7-0.7*render.Overshoot(arrived)) - 1
	ui.Shadowed(style.In(colour.Fade(3*arrived)), at.X, at.Y, word)
}

// drawBand lays a dark band across the middle of the field, between two bright lines.
func (h *HUD) drawBand(ui *render.UI, field *Field, colour canvas.Colour, opacity float64) {
	width := (min(field.Area.W, 520) + 24) * render.EaseOut(h.arrival(ui, h.Moment.Since))
	edged(ui, field.Area.Middle().Around(width, 104), colour, opacity)
}

func edged(ui *render.UI, band canvas.Rect, colour canvas.Colour, opacity float64) {
	const line = 5
	ui.SlabAcross(band, ui.Ground.Mix(colour, 0.2).Fade(0.95*opacity), ui.Ground.Fade(0.95*opacity))
	reach := (band.H + line) / 2 * canvas.Lean
	bright, faint := colour.Fade(opacity), colour.Fade(0.15*opacity)
	ui.SlabAcross(canvas.Rect{X: band.X + reach, Y: band.Y - line, W: band.W, H: line}, bright, faint)
	ui.SlabAcross(canvas.Rect{X: band.X - reach, Y: band.Bottom(), W: band.W, H: line}, faint, bright)
}

// drawHundred flashes the sides of the field, and sends a tag out from one of them, where no note is in its way.
func (h *HUD) drawHundred(ui *render.UI, field *Field, opacity float64) {
	m := &h.Moment
	colour := [...]canvas.Colour{ui.Cyan, ui.Yellow, ui.Pink}[m.Rank-1]
	tag := canvas.Rect{X: field.Area.Right() + 14, Y: field.Area.Middle().Y + 96, W: 118, H: 78}
	if field.Upright {
		tag.Y += 116 // It clears the columns, however full they are.
	}
	outwards := 1.0
	if field.Room.Right()-field.Area.Right() < min(tag.W+22, field.Area.X-field.Room.X-1) {
		outwards = -1
		tag.X = field.Area.X - 14 - tag.W
	}
	tag.X = max(min(tag.X, field.Room.Right()-tag.W-8), field.Room.X+8)
	tag.X -= outwards * 70 * (1 - render.Overshoot(h.arrival(ui, m.Since)))
	at := tag.Middle()
	if !h.Look.Calm {
		left := ui.Fading(m.Since, 3*entrance)
		if field.Upright {
			glowAtSides(ui, field.Area, colour.Fade(0.6*left*left))
		}
		spread := render.EaseOut(1 - left)
		ui.Rays(at, (90+70*float64(m.Rank))*spread, spread/2, colour.Fade(0.8*opacity).Light())
	}
	ui.SlabDown(tag, colour.Mix(ui.Ink, 0.55).Fade(opacity), colour.Fade(opacity))
	number, caption := hundredStyles(ui)
	ink := ui.Ground.Fade(opacity)
	ui.Text(number.In(ink), at.X+2, at.Y-10, string(h.number(m.Combo)))
	ui.Text(caption.In(ink), at.X-5, at.Y+22, "COMBO")
}

func hundredStyles(ui *render.UI) (number, caption canvas.Style) {
	return ui.Heading(42).Aligned(canvas.Centre), ui.Heading(19).Aligned(canvas.Centre)
}

func (h *HUD) drawFail(ui *render.UI, field *Field, opacity float64) {
	m := &h.Moment
	ui.Fill(field.Area, canvas.Black.Fade(0.5*opacity))
	if !h.Look.Calm {
		ui.Fill(field.Room, ui.Red.Fade(0.3*ui.Fading(m.Since, 3*entrance)*opacity))
	}
	h.drawBand(ui, field, ui.Red, opacity)
	h.shout(ui, field, field.Area.Middle(), "FAILED", ui.Red.Mix(ui.Ink, 0.15).Fade(opacity), m.Since)
}
