package editor

import (
	"footwork/game/screen/editor/finish"
	"footwork/game/ui"
	"footwork/render/icon"
)

const exportHelp = "Checks the song or its pack, and makes a zip for other people."

// export works on what is on disk, so it has any edits saved first.
func (s *Screen) export() {
	if !s.document.Unsaved() {
		s.place.Open(finish.New(finish.Song{
			Path: s.document.Source().Path, Title: s.place.Title(s.document.Song()), Exports: s.exports,
		}))
		return
	}
	s.ask("Save first?", "The edits of "+s.fileName()+" are not saved yet, and a zip holds only what is.",
		ui.Item{Icon: icon.Save, Label: "Save and go on", Choose: func() { s.saveAnd(s.export) }},
		ui.Item{Icon: icon.Pencil, Label: "Keep editing"},
	)
}
