package coach

import (
	"fmt"
	"math"
	"slices"
	"time"

	"footwork/feet"
	"footwork/internal/words"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library/scores"
)

const (
	day = 24 * time.Hour
	// ofEachKind is the most suggestions that one kind gives.
	ofEachKind = 2
)

// Kind is why a chart is suggested.
type Kind uint8

// The kinds.
const (
	Drill Kind = iota
	NextPass
	NearFullCombo
	Stale
)

func (k Kind) String() string {
	return [...]string{"drill", "next pass", "near full combo", "stale score"}[k]
}

// Suggestion is something to dance now.
type Suggestion struct {
	Kind  Kind
	Chart *Chart
	// Pattern and Rate are a drill's.
	Pattern feet.Pattern
	Rate    float64
	// Reason is a whole sentence.
	Reason string
}

// Heading gives "Next pass" or "Drill crossovers".
func (s *Suggestion) Heading() string {
	if s.Kind == Drill {
		return "Drill " + s.Pattern.Plural()
	}
	return words.Capitalised(s.Kind.String())
}

// Suggestions returns a few of each kind, or none with no history. They stay the same all day, unless they are danced.
func (s *Skill) Suggestions() []Suggestion {
	if s.Plays == 0 {
		return nil
	}
	return slices.Concat(s.drills(), s.nextPasses(), s.nearFullCombos(), s.staleScores())
}

// Cheapest returns the few charts that cost least, from the cheapest, and no two of one song or with the same notes.
// A cost of infinity rules a chart out.
func Cheapest(charts []Chart, most int, costOf func(*Chart) float64) []*Chart {
	var kept []*Chart
	var costs []float64
	for i := range charts {
		c := &charts[i]
		cost := costOf(c)
		if math.IsInf(cost, 1) || len(kept) == most && cost >= costs[most-1] {
			continue
		}
		isRival := func(other *Chart) bool { return other.Song == c.Song || other.Hash == c.Hash }
		if rival := slices.IndexFunc(kept, isRival); rival >= 0 {
			if costs[rival] <= cost {
				continue
			}
			kept = slices.Delete(kept, rival, rival+1)
			costs = slices.Delete(costs, rival, rival+1)
		}
		at, _ := slices.BinarySearch(costs, cost)
		kept = slices.Insert(kept, at, c)[:min(len(kept)+1, most)]
		costs = slices.Insert(costs, at, cost)[:len(kept)]
	}
	return kept
}

var ruledOut = math.Inf(1)

// Luck returns a number from 0 to 1 that is always the same for a chart and a seed.
func (c *Chart) Luck(seed uint64) float64 {
	const odd = 0x9E3779B97F4A7C15
	mixed := (uint64(scores.FingerprintOf(c.Hash)) ^ seed*odd) * odd
	return float64((mixed^mixed>>32)*odd>>11) / (1 << 53)
}

// Oddness is 0 for a chart that has been worked out, and is of a usual length.
func (c *Chart) Oddness() float64 {
	const shortest, longest = time.Minute, 4 * time.Minute
	oddness := 2*max(shortest-c.Length, 0).Minutes() + max(c.Length-longest, 0).Minutes()/2
	if c.Feet == nil {
		oddness++
	}
	return oddness
}

// dayOf counts days on the player's calendar.
func (s *Skill) dayOf(at time.Time) int {
	_, offset := at.In(s.question.Now.Location()).Zone()
	return int((at.Unix() + int64(offset)) / int64(day/time.Second))
}

// nextPasses are unpassed charts at the edge of the level, and first those that have been failed.
func (s *Skill) nextPasses() (suggestions []Suggestion) {
	const furthestBelow, furthestAbove = 2, 1
	today := s.dayOf(s.question.Now)
	edge := s.Level.Level + 0.3 - s.Level.Margin/2
	// A newcomer with few songs soon passes all that lie near the edge, and may well be ready for more.
	hardest := max(edge+furthestAbove, s.Level.Level+s.Level.Margin)
	for _, c := range Cheapest(s.charts, ofEachKind, func(c *Chart) float64 {
		if c.Meter < edge-furthestBelow || c.Meter > hardest || c.record != nil && c.record.best != nil {
			return ruledOut
		}
		cost := math.Abs(c.Meter-edge) + c.Oddness() + c.Luck(uint64(today))/2
		if c.record != nil && s.dayOf(c.record.last.Time()) < today {
			cost -= 0.5
		}
		return cost
	}) {
		reason := fmt.Sprintf("It plays like %.1f, and you should score about %.0f%%.", c.Meter, s.Predict(c, 1).Percent)
		suggestions = append(suggestions, Suggestion{Kind: NextPass, Chart: c, Reason: reason})
	}
	return suggestions
}

// nearFullCombos looks into the best few passes, since only a whole play says how often its combo broke.
func (s *Skill) nearFullCombos() (suggestions []Suggestion) {
	const lookedInto, mostBreaks, furthestBelow = 10, 3, 5
	for _, c := range Cheapest(s.charts, lookedInto, func(c *Chart) float64 {
		if c.record == nil || c.record.lamp != replay.Passed || c.Meter < s.Level.Level-furthestBelow {
			return ruledOut
		}
		return c.record.bestLoss
	}) {
		play, err := s.question.Store.Load(c.record.best.ID)
		if err != nil {
			continue
		}
		breaks := breaksIn(&play.Summary, play.Recording.Rules.For(s.Style.Game))
		if breaks == 0 || breaks > mostBreaks {
			continue
		}
		reason := "Your best was " + words.Counted(breaks, "slip", "slips") + " from a full combo."
		suggestions = append(suggestions, Suggestion{Kind: NearFullCombo, Chart: c, Reason: reason})
		if len(suggestions) == ofEachKind {
			break
		}
	}
	return suggestions
}

func breaksIn(summary *replay.Summary, rules *judge.Rules) (breaks int) {
	names := []string{rules.NameOf(judge.Dropped), rules.NameOf(judge.MineHit), rules.NameOf(judge.TickMissed)}
	for judgment := rules.KeepsCombo + 1; judgment <= judge.Miss; judgment++ {
		names = append(names, rules.NameOf(judgment))
	}
	for _, count := range summary.Counts {
		if slices.Contains(names, count.Name) {
			breaks += count.Count
		}
	}
	return breaks
}

// staleScores are bests that have been left for a month, and that the player has outgrown.
func (s *Skill) staleScores() (suggestions []Suggestion) {
	const staleAfter, leastGain = 30 * day, 1.5
	before := s.question.Now.Add(-staleAfter).Unix()
	for _, c := range Cheapest(s.charts, ofEachKind, func(c *Chart) float64 {
		if c.record == nil || c.record.best == nil || c.record.last.At > before {
			return ruledOut
		}
		gain := c.record.bestLoss - s.expectedLoss(c, c.Meter)
		if gain < leastGain {
			return ruledOut
		}
		return -gain
	}) {
		best := c.record.best
		expected := percentAt(s.expectedLoss(c, c.Meter), best.Rules)
		reason := fmt.Sprintf("Your %.2f%% is from %s. Today you should score about %.0f%%.",
			judge.Percent(best.Thousandths/10).Float(), best.Time().Format("January 2006"), expected)
		suggestions = append(suggestions, Suggestion{Kind: Stale, Chart: c, Reason: reason})
	}
	return suggestions
}
