package library

import "slices"

// Rename is a song whose [Entry.ID] has changed since the last scan, as it does with a new title, artist or credit.
type Rename struct {
	FormerID string
	Song     *Entry
}

func (s *scan) noteRename(o outcome) {
	if !o.read || o.before == nil || o.before.problem != "" || o.now.problem != "" {
		return
	}
	before := &o.before.Entry
	now := &o.now.Entry
	if before.ID() != now.ID() && isSameSong(before, now) {
		s.result.Renamed = append(s.result.Renamed, Rename{before.ID(), now})
	}
}

// isSameSong tells a song with new names from another that has been put in its file. It keeps its title, the steps of a
// chart, or its tempos.
func isSameSong(before, now *Entry) bool {
	isKept := func(c ChartEntry) bool {
		return c.Steps > 0 && slices.ContainsFunc(now.Charts, func(other ChartEntry) bool { return other.Hash == c.Hash })
	}
	sameTempos := before.LowBPM == now.LowBPM && before.HighBPM == now.HighBPM
	return before.Title == now.Title || sameTempos || slices.ContainsFunc(before.Charts, isKept)
}
