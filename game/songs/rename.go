package songs

import (
	"cmp"

	"footwork/library"
	"footwork/library/offsets"
)

// followRenames lets songs with new titles keep what is stored for them. It is background work, which a scan does even
// if the game is closing.
func (l *Library) followRenames(renames []library.Rename) {
	if len(renames) == 0 {
		return
	}
	inScores := l.scores.Store().Rename(renames)
	inOffsets := offsets.RenameInFile(l.prefs.Folders.Offsets(), renames)
	if err := cmp.Or(inScores, inOffsets); err != nil {
		l.scores.runner.Report(err)
	}
	l.tasks.Post(func() {
		l.prefs.FollowRenames(renames)
		l.scores.version++
	})
}
