package scores

import (
	"footwork/judge/replay"
)

// leastPass, in thousandths of a percent, keeps standing still from being a milestone where nobody can fail.
const leastPass = 35_000

// IsFirstPass reports whether a saved play is its profile's first pass at its meter, among the charts of its style
// and the plays of its rules and device. earlierBest is its chart's best before it, or nil.
func (s *Store) IsFirstPass(p, earlierBest *Play) (bool, error) {
	category := p.Category()
	least := Play{Summary: replay.Summary{Thousandths: leastPass}}
	passes := func(play *Play) bool { return play != nil && play.Unranked == "" && play.merit() >= least.merit() }
	if !passes(p) || passes(earlierBest) {
		return false, nil
	}
	others, err := listOf(s, scanOne[int], `SELECT 1 FROM bests JOIN plays ON id = play
		WHERE bests.profile = ? AND rules = ? AND device = ? AND merit >= ? AND uid != ?
		AND CASE WHEN json_valid(details) THEN details ->> 'meter' = ? AND details ->> 'style' = ? END LIMIT 1`,
		p.Profile, category.Rules, category.Device, least.merit(), p.uid, p.Meter, p.Style)
	return len(others) == 0 && err == nil, err
}
