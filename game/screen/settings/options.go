package settings

import (
	"time"

	"footwork/game/prefs"
	"footwork/game/session"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
	"footwork/timing"
)

// optionsScreen sets one player's options, beside their chart playing itself under them.
type optionsScreen struct {
	place    *ui.Place
	prefs    *prefs.Prefs
	services stage.Services
	pages    *pages
	side     control.Side
	picked   songs.Picked

	preview *session.Session
	field   *stage.Field
	footing *stage.Footing
}

// Options opens a side's options, over the song that is picked.
func Options(place *ui.Place, services stage.Services, side control.Side, picked songs.Picked) ui.Screen {
	s := &optionsScreen{place: place, prefs: services.Prefs, services: services, side: side, picked: picked}
	services.Skins.Refresh()
	s.pages = newPages(
		page{icon.Gauge, "Speed", "How fast it goes, and who is playing.", s.speedItems},
		page{icon.Sparkle, "Notes", "How the notes look, and what helps you to read them.", s.noteItems},
		page{icon.Size, "Field", "Where things are, and what is behind them.", s.fieldItems},
		page{icon.Graph, "Meters", "Figures that show how you are doing.", s.meterItems},
		page{icon.Eye, "Show", "Hide any part of the display.", s.shownItems},
		page{icon.Dice, "Twists", "Changes to the chart, and effects.", s.twistItems},
		page{icon.Target, "Rules", "How your steps are judged.", s.ruleItems},
	)
	s.startPreview()
	return s
}

func (s *optionsScreen) chart() *songs.ChartDetails {
	return &s.picked.Details.Charts[s.picked.Charts[s.side]]
}

// startPreview starts a little way in, so that there are notes on the screen at once.
func (s *optionsScreen) startPreview() {
	c := s.chart()
	dancer := stage.NewDancer(s.prefs, s.side, c.Chart)
	part := s.services.Part(&dancer)
	part.Side = control.LeftSide // a chart for two pads has no room to start on the right
	plan := session.Plan{Parts: []session.Part{part}, Rate: 1, From: s.previewStart(), Autoplay: true}
	s.preview = session.Start(plan, &stage.MutedTransport{Ahead: 2 * time.Second}, s.services.Controls.Hub.Held)
	if s.footing == nil || s.footing.Chart != part.Chart {
		s.footing = stage.NewFooting(s.place.Tasks, part.Chart, s.prefs.Rate)
	}
	s.field = s.services.NewField(stage.FieldOf{
		Song: s.picked.Details.Song, Session: s.preview, Side: s.side, Streams: c.Stats.Breakdown, Footing: s.footing,
	})
}

// previewStart is where the author says, or else a third of the way in, with some of the chart still to come.
func (s *optionsScreen) previewStart() timing.SongTime {
	song := s.picked.Details.Song
	from := max(song.SampleStart, 0)
	if song.SampleStart <= 0 && song.SampleLength == 0 {
		from = timing.SongTime(s.picked.Details.Entry.Length / 3)
	}
	return min(from, s.chart().Stats.Length.Add(-15*time.Second))
}

func (s *optionsScreen) Name() string          { return "options" }
func (s *optionsScreen) Keys() ui.Keys         { return ui.Keys{Screen: control.InList} }
func (s *optionsScreen) Focus() ui.Focus       { return ui.Focus{Menu: s.pages.focused()} }
func (s *optionsScreen) Activity() ui.Activity { return ui.Animated }

func (s *optionsScreen) Update(frame *ui.Frame) bool {
	s.preview.Update(frame.Frame)
	s.preview.Show(frame.Shown())
	if s.preview.State == session.Finished {
		s.startPreview()
	}
	s.pages.update(frame)
	s.footing.SetRate(s.prefs.Rate)
	s.field.ShowShoes = s.pages.focused().Focused().Label == shoesLabel
	s.field.Update()
	return false
}

func (s *optionsScreen) Command(c input.Command) {
	if c.Action == control.Options {
		s.place.Close()
	} else if !s.pages.handle(c.Action) {
		s.place.CloseOnCancel(c)
	}
}

func (s *optionsScreen) Draw(dc *ui.Context) {
	details := s.picked.Details
	dc.Backdrop()
	background := ui.Picture{Song: details.Entry, Name: details.Media.Background, Use: ui.AsBackground}
	dc.SongPicture(background, dc.Bounds(), canvas.White.Mix(canvas.Black, s.prefs.Dimming(s.side)))
	right := dc.Page()
	list := right.CutLeft(right.W*0.5, 2*render.Gap)
	dc.ShadeLeft(list) // The picture is as bright as in play, and may be white.
	s.field.DrawPreview(dc, canvas.Rect{X: right.X, W: right.W + render.Margin, H: dc.H})
	dc.Title(&list, "Options", s.place.Title(details.Song)+" · "+ui.ChartName(s.chart().Chart))
	help := list.CutBottom(66, 10)
	focused := s.pages.draw(dc, list)
	dc.Caption(help, icon.None, focused.Help)
	dc.MenuHints(focused, "Done")
}
