package game

import (
	"strings"
	"testing"

	"footwork/config"
	"footwork/library/offsets"
)

func TestASongWithANewTitleKeepsItsMadeChartFavouriteAndOffset(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.write(listedFile, expertSong("-1"))
		h.start(Options{})
		h.toListedSong()
		song := h.library.Songs()[len(h.library.Starter())]
		h.scores.SetFavourite("Player 1", song, true)
		h.prefs.ChangeOffsets(func(stored *config.Offsets) { offsets.SetSong(stored, song, 12*ms) })
		h.press("Right", "Enter", "Enter")
		h.wantShown("made by Footwork")

		h.write(listedFile, strings.Replace(expertSong("-1"), "One", "One more", 1))
		for range 2 { // It is so at once, and after a restart.
			h.library.Rescan()
			h.run(500 * ms)
			song = h.library.Songs()[len(h.library.Starter())]
			favourites, err := h.scores.Store().Favourites("Player 1")
			h.must(err)
			if own := h.prefs.OwnOffsets(song); song.Title != "One more" || !favourites[song.ID()] || own.Song != 12*ms {
				t.Errorf("%s has the offsets %v, and the favourites are %v", song.Title, own, favourites)
			}
			h.wantShown("One more", "made by Footwork")
			h.start(Options{})
		}
	})
}
