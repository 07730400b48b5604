package editor

import (
	"fmt"
	"slices"

	"footwork/authoring/document"
	"footwork/chart"
	"footwork/game/mode"
	"footwork/game/ui"
	"footwork/render/icon"
)

func (s *Screen) songCommands() []ui.Shortcut {
	return inGroup(songGroup,
		ui.Shortcut{
			Name: "Another chart", Keys: "Ctrl+PageUp Ctrl+PageDown", Cap: "Ctrl+PgUp PgDn",
			Each: eitherWay(s.stepChart),
		},
		ui.Shortcut{
			Name: "Charts", Keys: "Ctrl+L", Do: s.openCharts,
			Help: "Switch to another, or add, copy or delete one.",
		},
		ui.Shortcut{Name: "Add a chart", Keys: "Ctrl+N", Do: s.openStyles},
		ui.Shortcut{Name: "The chart's details", Keys: "Shift+C", Do: s.openChartDetails},
		ui.Shortcut{Name: "The song's details", Keys: "Shift+P", Do: s.openSongDetails},
		ui.Shortcut{Name: "Make this the preview", Do: s.previewHere, Help: previewHelp},
	)
}

func (s *Screen) chooseChart(index int) {
	s.do(func() { s.document.Choose(index) })
	s.say(ui.ChartName(s.document.Chart()))
}

func (s *Screen) stepChart(direction int) {
	song := s.document.Song()
	s.chooseChart(slices.Index(song.Charts, ui.Cycle(song.OrderedCharts(), s.document.Chart(), direction)))
}

func (s *Screen) openCharts() {
	s.openMenu("Charts", s.chartItems).FocusOn(chartTitle(s.document.Chart()))
}

func chartTitle(c *chart.Chart) string {
	return fmt.Sprintf("%s · %v %d", ui.StyleName(c.Style), c.Difficulty, c.Meter)
}

func (s *Screen) chartItems() (items []ui.Item) {
	song := s.document.Song()
	for _, c := range song.OrderedCharts() {
		item := ui.Item{Icon: icon.Steps, Label: chartTitle(c), Help: c.Description, Choose: func() {
			s.closeMenus()
			s.chooseChart(slices.Index(song.Charts, c))
		}}
		if c == s.document.Chart() {
			item.Icon = icon.Tick
		}
		items = append(items, item)
	}
	return append(items,
		ui.Item{Icon: icon.Plus, Label: "Add a chart", Help: "An empty one, in any style.", Choose: s.openStyles},
		ui.Item{
			Icon: icon.Swap, Label: "Copy this chart", Help: "Into the next free slot of its style.",
			Choose: func() { s.addChart("Copy the chart", *s.document.Chart()) },
		},
		ui.Item{Icon: icon.Pencil, Label: "This chart's details", Choose: s.openChartDetails},
		ui.Item{Icon: icon.Cross, Label: "Delete this chart", Help: "Undo brings it back.", Choose: s.deleteChart},
	)
}

func (s *Screen) openStyles() {
	var items []ui.Item
	for _, style := range chart.Styles() {
		add := func() { s.addChart("Add a chart", chart.Chart{Style: style, Meter: 1}) }
		items = append(items, ui.Item{Icon: icon.Plus, Label: ui.StyleName(style), Choose: add})
	}
	s.openMenu("Add a chart", ui.Fixed(items...)).FocusOn(ui.StyleName(s.document.Chart().Style))
}

// slotIsFree reports whether the song can take a chart of a style and difficulty. It can have any number of edits.
func (s *Screen) slotIsFree(style *chart.Style, slot chart.Difficulty) bool {
	takesIt := func(c *chart.Chart) bool { return c.Style == style && c.Difficulty == slot }
	return mode.Of(style).HasSlot(slot) && (slot == chart.Edit || !slices.ContainsFunc(s.document.Song().Charts, takesIt))
}

// addChart takes the first free slot from the model's own on.
func (s *Screen) addChart(name string, model chart.Chart) {
	for model.Difficulty < chart.Edit && !s.slotIsFree(model.Style, model.Difficulty) {
		model.Difficulty++
	}
	s.closeMenus()
	if s.edit(name, func(e *document.Edit) error { return e.AddChart(&model) }) {
		s.say("Added " + chartTitle(s.document.Chart()))
	}
}

func (s *Screen) deleteChart() {
	title := chartTitle(s.document.Chart())
	s.closeMenus()
	if s.edit("Delete the chart", (*document.Edit).DeleteChart) {
		s.say("Deleted " + title)
	}
}
