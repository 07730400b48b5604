package ui

import (
	"cmp"

	"footwork/input"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// Heading is how a menu screen is known.
type Heading struct {
	// Name is the screen's name in the vitals.
	Name string
	// Icon stands for the items that have none.
	Icon     icon.Icon
	Title    string
	Subtitle string
}

// MenuScreen is a menu with a heading, and beside it the focused item's help.
type MenuScreen struct {
	Heading Heading
	Menu    Menu
	// Aside, if set, draws below the help.
	Aside func(dc *Context, area canvas.Rect)
	// OnFrame, if set, is the screen's share of Update.
	OnFrame func(*Frame) (captured bool)

	place *Place
}

// NewMenuScreen returns a screen that Back closes.
func NewMenuScreen(place *Place, heading Heading, items func() []Item) *MenuScreen {
	return &MenuScreen{Heading: heading, Menu: Menu{Items: items}, place: place}
}

// Name implements [Screen].
func (s *MenuScreen) Name() string { return s.Heading.Name }

// Keys implements [Screen].
func (s *MenuScreen) Keys() Keys { return Keys{} }

// Focus implements [Focuser].
func (s *MenuScreen) Focus() Focus { return Focus{Title: s.Heading.Title, Menu: &s.Menu} }

// Update implements [Screen].
func (s *MenuScreen) Update(frame *Frame) bool {
	s.Menu.Update(frame)
	return s.OnFrame != nil && s.OnFrame(frame)
}

// Command implements [Screen].
func (s *MenuScreen) Command(c input.Command) {
	if !s.Menu.Handle(c.Action) {
		s.place.CloseOnCancel(c)
	}
}

// Draw implements [Screen].
func (s *MenuScreen) Draw(dc *Context) {
	dc.Backdrop()
	area := dc.Page()
	dc.Title(&area, s.Heading.Title, s.Heading.Subtitle)
	area.CutTop(8, 0) // The first row's glow would touch the subtitle.
	const roomToLean = 1100
	slope := canvas.Lean
	share := 0.42
	if s.Aside != nil && area.W < roomToLean {
		slope = 0
		share = 0.49
	}
	reach := area.H*slope/2 + 4
	rows := area.CutLeft(max(area.W*share, 420)+2*reach, 2*render.Gap).Inset(reach, 0)
	if s.Aside == nil { // a short list sits level with the poster
		rows = rows.Middle().Around(rows.W, min(rows.H, float64(len(s.Menu.Items()))*rowStep+rowGap))
		rows.Y -= (area.H - rows.H) * 0.1
		area.CutTop(40, 0)
	}
	focused := s.Menu.drawRows(dc, rows, slope)
	picture := cmp.Or(focused.Icon, s.Heading.Icon)
	if s.Aside == nil {
		dc.Poster(area, picture, focused.Label, focused.Help)
	} else {
		dc.Help(&area, picture, focused.Label, focused.Help)
		s.Aside(dc, area)
	}
	dc.MenuHints(focused, "Close")
}
