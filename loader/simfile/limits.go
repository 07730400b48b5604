package simfile

import "slices"

// maxMeasureRows is a limit that docs/reference/formats.md states.
const maxMeasureRows = 100_000

// withoutSlack frees the room of a list that was sized by a guess which turned out far too high.
func withoutSlack[T any](list []T) []T {
	if cap(list) > 2*len(list)+1024 {
		return slices.Clone(list)
	}
	return list
}
