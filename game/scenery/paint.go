package scenery

import (
	"math"

	"footwork/render"
	"footwork/render/canvas"
)

// softEdge is the width of a wipe's edge, as a share of the window.
const softEdge = 0.3

func (s *Scenery) paint(ui *render.UI, f Frame, sheets []sheet) {
	for i := range sheets {
		sheet := &sheets[i]
		window := ui.Bounds()
		switch {
		case sheet.ambient:
			// It is quiet already, so it is dimmed less than a picture.
			beat := s.song.Timing.BeatAt(f.Now)
			render.Ambient{
				Colours:  s.song.Colours,
				Beat:     beat,
				Tempo:    s.song.Timing.TempoAt(beat),
				Strength: 1 - math.Pow(f.Dim, 5),
				Still:    f.Calm,
			}.Draw(ui)
		case sheet.image == nil:
			ui.Fill(window, sheet.tint.Fade(1-sheet.progress))
		case sheet.leaving.Wipe != canvas.Point{}:
			sheet.paintWiped(ui)
		default:
			window.X = sheet.leaving.Slide.X * sheet.progress * ui.W
			window.Y = sheet.leaving.Slide.Y * sheet.progress * ui.H
			ui.Picture(sheet.image, window, sheet.tint.Fade(1-sheet.progress))
		}
	}
}

// wipe returns the places along a wipe, from 0 to 1, between which opacity changes evenly.
func (s *sheet) wipe() (places, opacities [5]float64) {
	reach := 1.0
	if s.leaving.Inward {
		reach = 0.5
	}
	edge := s.progress*(reach+softEdge) - softEdge
	gone, whole := min(max(edge, 0), reach), min(edge+softEdge, reach)
	places = [...]float64{gone, whole, 1, 1, 1}
	if s.leaving.Inward {
		places = [...]float64{gone, whole, 0.5, 1 - whole, 1 - gone}
	}
	for i, place := range places {
		if s.leaving.Inward {
			place = min(place, 1-place)
		}
		opacities[i] = canvas.Clamp((place - edge) / softEdge)
		if s.leaving.Wipe.X+s.leaving.Wipe.Y < 0 {
			places[i] = 1 - places[i]
		}
	}
	return places, opacities
}

func (s *sheet) paintWiped(ui *render.UI) {
	places, opacities := s.wipe()
	for i := range len(places) - 1 {
		from := places[i]
		length := places[i+1] - places[i]
		a, b := s.tint.Fade(opacities[i]), s.tint.Fade(opacities[i+1])
		if s.leaving.Wipe.X != 0 {
			ui.PicturePart(s.image, ui.Bounds(), canvas.Rect{X: from, W: length, H: 1}, [4]canvas.Colour{a, b, a, b})
		} else {
			ui.PicturePart(s.image, ui.Bounds(), canvas.Rect{Y: from, W: 1, H: length}, [4]canvas.Colour{a, a, b, b})
		}
	}
}
