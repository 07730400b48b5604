package songs

import (
	"context"

	"footwork/game/task"
	"footwork/game/ui"
	"footwork/library"
	"footwork/loader"
)

// Art is that of the song in focus, on a screen that needs nothing else of its file.
type Art struct {
	Shown   ui.Art
	reading task.Serial
}

// Follow is called on each frame.
func (a *Art) Follow(tasks *task.Scope, entry *library.Entry) {
	if entry == a.Shown.Entry || a.reading.Busy() {
		return
	}
	a.Shown = ui.Art{Entry: entry}
	a.reading.Go(tasks, func(context.Context) func() {
		song, _, _ := loader.LoadSong(entry.Source()) // Without it the last art stays. Playing it says what is wrong.
		return func() { a.Shown.Song = song }
	})
}
