package play

import (
	"footwork/audio"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// Starter makes the screen that a selection is for, once its keysounds are loaded.
type Starter func(*ui.Place, stage.Selection) ui.Screen

// Prepare shows the floor's controls and loads keysounds, where those are needed, and then starts a selection.
func Prepare(services stage.Services, selection stage.Selection, start Starter) ui.Opener {
	next := WithKeysounds(selection, start)
	if !selection.Mode().ByDevice() || selection.Autoplay || selection.Unattended {
		return next
	}
	return func(place *ui.Place) ui.Screen {
		card := &floorCard{place: place, prefs: services.Prefs, controls: services.Controls, next: next}
		card.followDevice()
		if card.seen() {
			return next(place)
		}
		return card
	}
}

// IfScorable opens next, unless a chart of the selection has nothing to score, which it says instead.
func IfScorable(selection stage.Selection, next ui.Opener) ui.Opener {
	for _, c := range selection.Charts {
		if selection.Autoplay || c.HasSteps() {
			continue
		}
		return func(place *ui.Place) ui.Screen {
			subtitle := place.Title(selection.Song) + " · " + ui.ChartName(c)
			heading := ui.Heading{Name: "no steps", Title: "This chart has no steps", Subtitle: subtitle}
			return refusal(place, heading, "There is nothing to score. Choose another chart.")
		}
	}
	return next
}

func refusal(place *ui.Place, heading ui.Heading, why string) ui.Screen {
	back := ui.Item{Icon: icon.Warning, Label: "Back", Help: why, Choose: place.Close}
	return ui.NewMenuScreen(place, heading, ui.Fixed(back))
}

// WithKeysounds starts a selection once its keysounds, if it has any, are loaded.
func WithKeysounds(selection stage.Selection, start Starter) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		if selection.Samples != nil {
			return start(place, selection)
		}
		s := &loadingScreen{place: place}
		s.loading = stage.LoadKeysounds(place, selection, func(samples []*audio.Sample) {
			selection.Samples = samples
			s.next = func(place *ui.Place) ui.Screen { return start(place, selection) }
		})
		if s.loading == nil {
			return start(place, selection)
		}
		return s
	}
}

// loadingScreen shows while keysounds are read.
type loadingScreen struct {
	place   *ui.Place
	loading *stage.Loading
	// next is nil until they have been.
	next ui.Opener
}

func (s *loadingScreen) Name() string            { return "loading" }
func (s *loadingScreen) Keys() ui.Keys           { return ui.Keys{} }
func (s *loadingScreen) Activity() ui.Activity   { return ui.Animated }
func (s *loadingScreen) Command(c input.Command) { s.place.CloseOnCancel(c) }

func (s *loadingScreen) Update(*ui.Frame) bool {
	if s.next != nil {
		s.place.Replace(s.next)
	}
	return false
}

func (s *loadingScreen) Draw(dc *ui.Context) {
	dc.Backdrop()
	middle := dc.Bounds().Middle()
	dc.Emblem(icon.Note, canvas.Point{X: middle.X, Y: middle.Y - 170}, 90, dc.Cyan)
	dc.Text(dc.Heading(28).Aligned(canvas.Centre), middle.X, middle.Y-40, "Loading the song's sounds")
	dc.Bar(middle.Around(420, 10), s.loading.Progress(), dc.Cyan)
	dc.Hints(ui.Press(control.Cancel, "Cancel"))
}
