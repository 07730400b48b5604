package editor

import (
	"slices"
	"time"

	"footwork/game/looper"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// menus is those that are open, of which the last is on show.
type menus struct {
	open []*menu
	// overDance means that they broke off a dance, which carries on when the last is closed.
	overDance bool
}

type menu struct {
	*ui.Menu
	title string
	// question, if there is one, puts the menu over the whole window.
	question string
	since    time.Duration
}

func (m *menus) top() *menu {
	if len(m.open) == 0 {
		return nil
	}
	return m.open[len(m.open)-1]
}

func (m *menus) update(frame *ui.Frame) {
	if top := m.top(); top != nil {
		top.Update(frame)
	}
}

// Focus implements [ui.Focuser].
func (s *Screen) Focus() ui.Focus {
	if top := s.menus.top(); top != nil {
		return ui.Focus{Title: top.title, Menu: top.Menu}
	}
	if s.editing() {
		return ui.Focus{Title: "Editing"}
	}
	return ui.Focus{}
}

func (s *Screen) push(opened *menu) {
	s.shortcuts.ReleaseAll()
	s.stopListening()
	s.looper.Stop()
	s.readyLooper()
	opened.since = s.place.Now()
	s.menus.open = append(s.menus.open, opened)
}

// openMenu shows a menu beside the notes, over any that is open.
func (s *Screen) openMenu(title string, items func() []ui.Item) *ui.Menu {
	opened := &menu{Menu: &ui.Menu{Items: items}, title: title}
	s.push(opened)
	return opened.Menu
}

func (s *Screen) openMainMenu(overDance bool) {
	s.menus.overDance = overDance
	s.looper.Menu.Index = 0
	s.push(&menu{Menu: &s.looper.Menu, title: "Paused"})
}

// ask puts a question, which any answer closes. Back is no answer.
func (s *Screen) ask(title, question string, answers ...ui.Item) {
	if top := s.menus.top(); top != nil && top.question != "" {
		s.closeMenu()
	}
	for i, answer := range answers {
		answers[i].Choose = func() {
			s.closeMenu()
			if answer.Choose != nil {
				answer.Choose()
			}
		}
	}
	s.push(&menu{Menu: &ui.Menu{Items: ui.Fixed(answers...)}, title: title, question: question})
}

func (s *Screen) closeMenu() { s.menus.open = s.menus.open[:len(s.menus.open)-1] }

func (s *Screen) closeMenus() { s.menus = menus{} }

// backOut stops the music, or else drops the selection, or else opens the menu.
func (s *Screen) backOut() {
	switch {
	case s.looper.Listening():
		s.stopListening()
	case !s.selection.Empty():
		s.selection = selection{}
	default:
		s.openMainMenu(false)
	}
}

func (s *Screen) menuCommand(c input.Command) {
	switch {
	case s.menus.top() == nil:
		if c.Action == control.Cancel { // the mouse's other button
			s.openMainMenu(false)
		}
	case s.looper.Dance.Settling(c):
	case c.Action != control.Cancel:
		s.menus.top().Handle(c.Action)
	case len(s.menus.open) == 1 && (s.menus.overDance || c.Kind != input.Keyboard):
		s.looper.CarryOn()
	default:
		s.closeMenu()
	}
}

func (s *Screen) items() []ui.Item {
	l := s.looper
	own := []ui.Item{
		{
			Icon: icon.Pencil, Label: "Edit the notes",
			Help: "With the keyboard and the mouse. F1 lists the keys.", Choose: s.closeMenus,
		},
		{
			Icon: icon.Metronome, Label: "Edit the timing",
			Help: "The offset, and the segments at the position.", Choose: s.openTimingMenu,
		},
		{Icon: icon.Save, Label: "Check and export", Help: exportHelp, Choose: s.export},
		{Icon: icon.Pad, Label: "Record steps", Help: s.recordCommand().Help, Choose: s.record},
		{Icon: icon.Keyboard, Label: "Commands", Help: "All that the editor's keys do, and more.", Choose: s.openCommands},
		{
			Icon: icon.Flag, Label: "Mark this place", Choose: func() { s.mark(l.Cursor) },
			Help: "Marks are printed, with measure and beat, when you finish.",
		},
		ui.Switch(icon.To, "Jump to changes", "After each save, play from just before the first measure that changed.",
			s.jumps, func() { s.jumps = !s.jumps }),
	}
	return slices.Concat(l.PlayItems(), own, l.LoopItems(), l.AidItems(), l.ClosingItems(s.openSync, s.finish))
}

func (s *Screen) openCommands() {
	var groups []ui.Item
	for _, group := range s.shortcuts.Groups() {
		if items := s.commandItems(group); len(items) > 0 {
			open := func() { s.openMenu(group, ui.Fixed(items...)) }
			groups = append(groups, ui.Item{Icon: icon.Folder, Label: group, Choose: open})
		}
	}
	s.openMenu("Commands", ui.Fixed(groups...))
}

func (s *Screen) commandItems(group string) (items []ui.Item) {
	for _, command := range s.shortcuts.List {
		if command.Group != group || command.Do == nil {
			continue
		}
		item := ui.Item{Label: command.Name, Help: command.Help, Value: command.KeyCap(&s.services.Prefs.Settings().MenuKeys)}
		if command.Value != nil && command.Value() != "" {
			item.Help = "Now: " + command.Value() + ". " + item.Help
		}
		item.Choose = func() {
			s.closeMenus()
			command.Do()
		}
		items = append(items, item)
	}
	return items
}

// drawMenu draws the one on show, in place of the hint bar and the right-hand column.
func (s *Screen) drawMenu(dc *ui.Context, panel canvas.Rect) {
	top := s.menus.top()
	dc.ForgetHotspots()
	if top.question != "" {
		top.DrawOverSong(dc, top.since, top.title, top.question)
		return
	}
	if s.status.subject.isUrgent() {
		drawCard(dc, &panel, s.status.news, &s.wrappedNews)
	} else {
		s.drawOverview(dc, panel.CutTop(overviewHeight, 10))
	}
	dc.Text(dc.Heading(24).Within(panel.W), panel.X+4, panel.CutTop(28, 8).Middle().Y, top.title)
	help := panel.CutBottom(looper.HelpHeight, 10)
	panel.W -= render.Gap
	focused := top.Draw(dc, panel)
	s.looper.DrawHelp(dc, help, focused)
	if len(s.menus.open) == 1 && s.menus.overDance {
		dc.MenuHints(focused, "Carry on")
	} else {
		dc.MenuHints(focused, "Close")
	}
}
