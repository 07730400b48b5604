package render

import (
	"time"

	"footwork/render/canvas"
	"footwork/render/icon"
)

// Spacing, in layout units.
const (
	Margin        = 32
	Gap           = 16
	Radius        = 12
	HintBarHeight = 44
	DialogMargin  = 28
	widestPage    = 1400
)

// HUDHeight is the strip above a playfield that its life bar, and its compact score, take.
const HUDHeight = 56

// FadeLength is how long a screen or a message takes to appear.
const FadeLength = 160 * time.Millisecond

// UI is a canvas with the theme and the time of the frame.
type UI struct {
	*canvas.Canvas
	Theme
	Now     time.Duration // on any steady clock
	Elapsed time.Duration // since the last frame
	// Pulse is 1 on each beat of the music that a menu plays, and falls away.
	// It is 0 in silence, at rest and when calm.
	Pulse float64
	// Calm asks for no flashing and no needless motion.
	Calm bool

	icons icon.Set
}

// Page returns the part of the window that a menu screen fills, above its hint bar.
func (ui *UI) Page() canvas.Rect {
	width := min(ui.W, widestPage) - 2*Margin
	return canvas.Rect{X: (ui.W - width) / 2, Y: 20, W: width, H: ui.H - 20 - HintBarHeight - Gap}
}

// bevel is the height for which a card's corners lean.
const bevel = 60

// Card draws a panel of dark glass with an optional caption, and returns the room inside it.
func (ui *UI) Card(r canvas.Rect, caption string) canvas.Rect {
	ui.Bevelled(r, bevel, ui.Panel.Fade(0.92), ui.Panel.Fade(0.8))
	inside := r.Inset(20, 14)
	if caption != "" {
		line := inside.CutTop(20, 8)
		ui.Slab(line.CutLeft(5, 9).Inset(0, 3), ui.Pink)
		ui.Text(ui.Fitted(ui.Heading(17).In(ui.Soft).Within(line.W), caption), line.X, line.Middle().Y, caption)
	}
	return inside
}

// Tint colours a card that wants attention, before anything is drawn in it.
func (ui *UI) Tint(card canvas.Rect, colour canvas.Colour) {
	ui.Bevelled(card, bevel, colour.Fade(0.26), colour.Fade(0.05))
	height := min(bevel, card.H)
	ui.Slab(canvas.Rect{X: card.X + height*canvas.Lean/2, Y: card.Y, W: 4, H: height}, colour)
}

// Dialog dims the window from a time on, sweeps a leaning band across it, and returns a box of room on that.
func (ui *UI) Dialog(width, height float64, since time.Duration) canvas.Rect {
	shown := ui.Rising(since, FadeLength)
	ui.Fill(ui.Bounds(), canvas.Black.Fade(0.6*shown))
	box := canvas.Point{X: ui.W / 2, Y: (ui.H - HintBarHeight) / 2}.Around(width, height)
	band := box.Middle().Around((width+height*canvas.Lean+48)*(0.9+0.1*EaseOut(shown)), ui.H-HintBarHeight)
	ui.SlabDown(band, ui.Ground.Mix(ui.Glow, 0.55).Fade(0.97), ui.Ground.Fade(0.97))
	ui.SlabDown(canvas.Rect{X: band.X - 16, W: 6, H: band.H}, ui.Pink.Fade(shown), ui.Orange.Fade(shown))
	ui.SlabDown(canvas.Rect{X: band.Right() + 10, W: 6, H: band.H}, ui.Cyan.Fade(shown), ui.Violet.Fade(shown))
	return box.Inset(DialogMargin, DialogMargin)
}

// Highlight draws a panel that has the focus, and is dark enough for light text.
func (ui *UI) Highlight(r canvas.Rect) {
	ui.Bevelled(r, bevel, ui.Focus, ui.Focus)
	ui.Tint(r, ui.Cyan)
}

// Spotlight draws the white slab of the row or key that has the focus. It takes dark text.
func (ui *UI) Spotlight(r canvas.Rect) {
	ui.Halo(r, ui.Cyan)
	ui.Slab(r, ui.Ink)
	ui.Slab(r.CutLeft(8, 0), ui.Cyan)
}

// Title draws a screen's heading at the top of page, and takes its room.
func (ui *UI) Title(page *canvas.Rect, title, subtitle string) {
	r := page.CutTop(72, 12)
	for i, colour := range [...]canvas.Colour{ui.Orange, ui.Cyan} {
		ui.Slab(canvas.Rect{X: r.X + 4 + 12*float64(i), Y: r.Y + 4, W: 7, H: 36}, colour.Mix(ui.Ink, 0.5*ui.Pulse))
	}
	ui.Shadowed(ui.Fitted(ui.Heading(38).Within(r.W-38), title), r.X+38, r.Y+22, title)
	ui.Text(ui.Fitted(ui.Plain(17).In(ui.Soft).Within(r.W), subtitle), r.X, r.Y+60, subtitle)
}

// Pair draws a label at the left of a row and a figure at its right.
func (ui *UI) Pair(row canvas.Rect, label canvas.Style, name, figure string) {
	y := row.Middle().Y
	style := ui.Figure(label.Size + 2).Aligned(canvas.Right)
	if figure == "0" {
		style.Colour = ui.Quiet
	}
	ui.Text(label.Within(row.W-ui.Width(style, figure)-8), row.X, y, name)
	ui.Text(style, row.Right(), y, figure)
}

// Bar draws a bar that is filled from the left by a share.
func (ui *UI) Bar(r canvas.Rect, share float64, colour canvas.Colour) {
	ui.Slab(r, ui.Line)
	if share > 0 {
		r.W = max(r.W*canvas.Clamp(share), r.H/2)
		ui.Slab(r, colour)
	}
}

// Hint draws a key cap and what it does in the hint bar, starting at x, and returns the room taken.
func (ui *UI) Hint(x float64, key, meaning string) canvas.Rect {
	return ui.HintAt(canvas.Point{X: x, Y: ui.H - HintBarHeight/2}, key, meaning)
}

// HintWidth returns the room that a hint takes.
func (ui *UI) HintWidth(key, meaning string) float64 {
	return ui.keyCapWidth(key) + 8 + ui.Width(ui.Label(16), meaning)
}

func (ui *UI) keyCapWidth(key string) float64 { return max(ui.Width(ui.Strong(14), key)+20, 26) }

// HintAt is Hint anywhere.
func (ui *UI) HintAt(at canvas.Point, key, meaning string) canvas.Rect {
	x, y := at.X, at.Y
	keyCap := canvas.Rect{X: x, Y: y - 12, W: ui.keyCapWidth(key), H: 24}
	ui.Slab(keyCap, ui.Line.Mix(ui.Quiet, 0.12))
	ui.Text(ui.Strong(14).Aligned(canvas.Centre), keyCap.Middle().X, y, key)
	width := ui.Text(ui.Label(16).In(ui.Soft), keyCap.Right()+8, y, meaning)
	return canvas.Rect{X: x, Y: y - HintBarHeight/2, W: keyCap.W + 8 + width, H: HintBarHeight}
}

// HintBar draws the strip that hints lie on.
func (ui *UI) HintBar() {
	bar := canvas.Rect{Y: ui.H - HintBarHeight, W: ui.W, H: HintBarHeight}
	ui.Fill(bar, ui.Ground.Mix(canvas.Black, 0.55).Fade(0.93))
}

// Notice draws a message that ends at the bottom of r, and returns its height.
func (ui *UI) Notice(r canvas.Rect, text string, colour canvas.Colour, opacity float64) float64 {
	style := ui.Plain(16).In(ui.Ink.Fade(opacity)).Within(r.W - 52)
	lines := ui.Wrap(style, text, 6)
	height := float64(len(lines))*style.Size*canvas.LineHeight + 25
	box := r.CutBottom(height, 0)
	box.X += 24 * (1 - EaseOut(opacity))
	ui.Bevelled(box, bevel, ui.Panel.Fade(opacity), ui.Panel.Fade(opacity))
	ui.Tint(box, colour.Fade(opacity))
	ui.Lines(style, box.Inset(26, 12), lines)
	return height
}

// Prompt draws an instruction large enough to read from a pad, and takes its room.
func (ui *UI) Prompt(area *canvas.Rect, prompt, detail string) {
	top := area.CutTop(160, Gap)
	style := ui.Fitted(ui.Heading(60).Aligned(canvas.Centre).Within(top.W), prompt)
	ui.Shadowed(style, top.Middle().X, top.CutTop(100, 0).Middle().Y+8, prompt)
	ui.Paragraph(ui.Plain(21).In(ui.Soft).Aligned(canvas.Centre), top.Inset(40, 0), detail)
}
