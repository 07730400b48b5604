package welcome

import (
	"slices"

	"footwork/chart"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/library"
	"footwork/loader"
	"footwork/timing"
)

// scenery is the starter song whose art lies behind the question and the lesson.
const scenery = "Midnight Overtake"

// starter returns the song that is built in under a title, with its first chart, which is its easiest.
func (s Services) starter(title string) stage.Selection {
	s.Library.Open()
	entries := s.Library.Starter()
	entry := entries[slices.IndexFunc(entries, func(entry *library.Entry) bool { return entry.Title == title })]
	song, _, _ := loader.LoadSong(entry.Source()) // It is in the program, and was listed by being read.
	return stage.Selection{Entry: entry, Song: song, Charts: song.Charts[:1], Rate: 1, From: -timing.Forever}
}

func artOf(selection stage.Selection) ui.Art {
	return ui.Art{Entry: selection.Entry, Song: selection.Song}
}

// styleFor returns the arrows that a device has.
func styleFor(device *input.Device) *chart.Style {
	has := device.KnownButtons()
	if has.Has(control.DownLeft) && !has.Has(control.Left) {
		return chart.StyleNamed("pump-single")
	}
	return chart.DanceSingle
}
