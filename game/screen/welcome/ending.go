package welcome

import (
	"slices"
	"time"

	"footwork/audio"
	"footwork/chart"
	"footwork/game/lesson"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/loader"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// summary is how a lesson went, as far as it got.
type summary struct {
	style  *chart.Style
	learnt [len(lesson.Parts)]bool
	delay  foundDelay
}

// ending follows the lesson, and leads on to an easy song.
type ending struct {
	place   *ui.Place
	summary summary
	song    stage.Selection
	banner  string
	next    choices
}

func newEnding(place *ui.Place, services Services, play func(stage.Selection) ui.Opener, summary summary) *ending {
	s := &ending{place: place, summary: summary, song: services.starter(lesson.EasySong)}
	s.banner = loader.FindMedia(s.song.Entry.Source(), s.song.Song, nil).Banner
	again := func(place *ui.Place) ui.Screen { return Teach(place, services, play) }
	items := []ui.Item{
		{Icon: icon.Play, Label: "Play this song", Choose: func() { place.Replace(play(s.song)) }},
		{Icon: icon.Note, Label: "All the songs", Choose: place.Close},
		{Icon: icon.Restart, Label: "Lesson again", Choose: func() { place.Replace(again) }},
	}
	if !s.offersSong() {
		items = items[1:]
	}
	s.next.Across = true
	s.next.Items = ui.Fixed(items...)
	if s.danced() {
		services.Stage.Sound.Chime(audio.ChimeFirstPass)
	}
	return s
}

// offersSong is false on a pump pad, for which no song is built in.
func (s *ending) offersSong() bool { return s.summary.style == s.song.Chart().Style }

// danced reports whether the last part, which has everything, went well.
func (s *ending) danced() bool { return s.summary.learnt[len(lesson.Parts)-1] }

func (s *ending) Name() string    { return "lesson over" }
func (s *ending) Keys() ui.Keys   { return ui.Keys{} }
func (s *ending) Art() ui.Art     { return artOf(s.song) }
func (s *ending) Focus() ui.Focus { return ui.Focus{Menu: &s.next.Menu} }

func (s *ending) Update(frame *ui.Frame) bool {
	s.next.update(frame)
	return false
}

func (s *ending) Command(c input.Command) {
	if c.Action == control.Cancel && s.next.takes(c) {
		s.place.Close()
		return
	}
	s.next.handle(c)
}

func (s *ending) Draw(dc *ui.Context) {
	dc.Backdrop()
	page := canvas.Point{X: dc.W / 2, Y: dc.Page().Middle().Y}.Around(min(dc.Page().W, 1040), dc.Page().H-24)
	title := "Ready for a song?"
	if s.danced() {
		title = "You can dance!"
		dc.Rays(canvas.Point{X: dc.W / 2, Y: page.Y + 60}, dc.H, 0, dc.Yellow.Fade(0.14))
	}
	drawHeadline(dc, page.CutTop(120, 4), title)
	if slices.Contains(s.summary.learnt[:], true) {
		s.drawLearnt(dc, page.CutTop(92, 12))
	}
	sentence := s.summary.delay.sentence()
	line := page.CutTop(36, 20)
	style := dc.Fitted(dc.Plain(24).Aligned(canvas.Centre).Within(line.W), sentence)
	dc.Shadowed(style, dc.W/2, line.Middle().Y, sentence)
	s.next.DrawAcross(dc, page.CutBottom(68, 22))
	dc.NoticeArea.H = page.Bottom() - dc.NoticeArea.Y // They keep off the buttons.
	if s.offersSong() {
		s.drawSong(dc, page)
	}
	dc.Hints(ui.Press(control.MoveLeft, "Move"), ui.Press(control.Confirm, "Choose"), ui.Press(control.Cancel, "Songs"))
}

// drawLearnt gives each part that went well its star, one after another.
func (s *ending) drawLearnt(dc *ui.Context, row canvas.Rect) {
	const apart, growing = 90 * time.Millisecond, 250 * time.Millisecond
	for i := range lesson.Parts {
		cell := row.Column(i, len(lesson.Parts), 0)
		at := canvas.Point{X: cell.Middle().X, Y: cell.Y + 28}
		name := dc.Strong(19).Aligned(canvas.Centre)
		if s.summary.learnt[i] {
			zoom := render.Overshoot(dc.Rising(dc.ShownAt+time.Duration(i+1)*apart, growing))
			dc.Star(at, 60, canvas.Pose{Zoom: zoom}, canvas.White)
		} else {
			dc.Icon(icon.Star, at, 44, dc.Quiet.Fade(0.6))
			name.Colour = dc.Quiet
		}
		dc.Shadowed(name, at.X, cell.Bottom()-14, lesson.Parts[i].Title)
	}
}

func (s *ending) drawSong(dc *ui.Context, area canvas.Rect) {
	const bannerShape = 1272.0 / 340
	caption := area.CutBottom(32, 8)
	height := min(area.H, area.W/bannerShape)
	banner := area.CutBottom(height, 0).Middle().Around(height*bannerShape, height)
	dc.SongPicture(ui.Picture{Song: s.song.Entry, Name: s.banner, Use: ui.AsBanner}, banner, canvas.White)
	dc.Shadowed(dc.Strong(22).Aligned(canvas.Centre), dc.W/2, caption.Middle().Y, s.song.Name(s.place))
}
