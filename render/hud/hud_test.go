package hud

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/render"
	"footwork/render/canvas"
)

func TestDigitsArePaintedAgainWhenAFullAtlasHasBeenEmptied(t *testing.T) {
	ui := &render.UI{Canvas: canvas.New()}
	ui.Begin(ebiten.NewImage(1280, 720))
	var h HUD
	style := ui.Heading(30)
	if !h.isFirstUse(ui, style) || h.isFirstUse(ui, style) {
		t.Fatal("they are not painted once")
	}
	for edition := ui.Edition(); ui.Edition() == edition; {
		blank := &canvas.Sprite{Paint: func(canvas.Point, float64) canvas.Colour { return canvas.Colour{} }}
		ui.Sprite(blank, canvas.Point{}, 1000, canvas.White)
	}
	if !h.isFirstUse(ui, style) {
		t.Error("they are taken to be there still")
	}
}
