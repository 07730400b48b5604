package game

import (
	"cmp"

	"footwork/input"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// menuScreen is a menu with a heading, and beside it the focused item's help.
type menuScreen struct {
	page
	menu
	icon            icon.Icon // for items that have none
	title, subtitle string
	aside           func(r canvas.Rect) // optional, below the help
}

func (a *app) newMenu(picture icon.Icon, title, subtitle string, items func() []item) *menuScreen {
	return &menuScreen{page: page{a}, menu: menu{items: items}, icon: picture, title: title, subtitle: subtitle}
}

func (s *menuScreen) command(c input.Command) {
	if !s.handle(c.Action) {
		s.page.command(c)
	}
}

func (s *menuScreen) draw(ui *render.UI) {
	ui.Backdrop(0)
	area := ui.Page()
	ui.Title(&area, s.title, s.subtitle)
	focused := s.menu.draw(s.app, area.CutLeft(area.W*0.5, 2*render.Gap))
	if picture := cmp.Or(focused.icon, s.icon); s.aside == nil {
		ui.Poster(area, picture, focused.label, focused.help)
	} else {
		ui.Help(&area, picture, focused.label, focused.help)
		s.aside(area)
	}
	s.drawMenuHints(focused, "Close")
}
