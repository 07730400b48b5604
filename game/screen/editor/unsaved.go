package editor

import (
	"path/filepath"
	"slices"

	"footwork/authoring/document"
	"footwork/chart"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/loader/text"
	"footwork/render/icon"
)

// OfferUnsavedWork lists the edits that earlier runs never saved, as the game starts. Those that are left are offered again.
func OfferUnsavedWork(place *ui.Place, all []document.Kept, resume func(stage.Selection, Start)) ui.Screen {
	carryOn := func(kept document.Kept) {
		d, err := kept.Open()
		if err != nil {
			place.Notices.Complain(err)
			return
		}
		entry, err := d.Snapshot().Entry()
		if err != nil {
			place.Notices.Complain(err)
			return
		}
		selection := stage.Selection{Entry: entry, Song: d.Song(), Charts: []*chart.Chart{d.Chart()}}
		resume(selection, Start{Document: d, Paused: true})
	}
	throwAway := func(index int) {
		if err := all[index].Drop(); err != nil {
			place.Notices.Complain(err)
			return
		}
		all = slices.Delete(all, index, index+1)
		if len(all) == 0 {
			place.Close()
		}
	}
	items := func() (items []ui.Item) {
		for _, kept := range all {
			file := text.Printable(filepath.Base(kept.Path))
			items = append(items, ui.Item{
				Icon: icon.Pencil, Label: "Carry on with " + text.Printable(kept.Title), Value: ui.DateName(kept.Time),
				Help:   "Opens the editor with your edits of " + file + ". Nothing is written until you save.",
				Choose: func() { carryOn(kept) },
			})
		}
		items = append(items, ui.Item{
			Icon: icon.Clock, Label: "Later", Choose: place.Close,
			Help: "The edits are kept, and offered when you edit the song.",
		})
		for i, kept := range all {
			items = append(items, ui.Item{
				Icon: icon.Cross, Label: "Throw away " + text.Printable(kept.Title), Value: ui.DateName(kept.Time),
				Help:   "Gives up these edits for good. The song stays as it was last saved.",
				Choose: func() { throwAway(i) },
			})
		}
		return items
	}
	heading := ui.Heading{Name: "unsaved work", Title: "Unsaved work", Subtitle: "These edits were never saved"}
	return ui.NewMenuScreen(place, heading, items)
}
