package offsets

import (
	"footwork/config"
	"footwork/library"
)

// Rename gives songs the offsets that they had under their former names, and reports whether any had one.
// The old ones stay, for any copy of a song that still has those names.
func Rename(stored *config.Offsets, renames []library.Rename) (changed bool) {
	for _, r := range renames {
		if offset, isSet := stored.Songs[packKey(stored, r.Song)+"/"+r.FormerID]; isSet {
			stored.Songs[songKey(stored, r.Song)] = offset
			changed = true
		}
	}
	return changed
}

// RenameInFile is [Rename] for offsets.toml, which it writes only if there is news.
func RenameInFile(path string, renames []library.Rename) error {
	return updateIfNews(path, func(stored *config.Offsets) bool { return Rename(stored, renames) })
}
