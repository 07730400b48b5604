package coach

import (
	"math"
	"slices"
	"testing"

	"footwork/chart"
	"footwork/feet"
	"footwork/judge"
	"footwork/judge/replay"
)

// Each of these logs what it measures. docs/contributing/performance.md has the command for the full figures.

func share(count int) float64 { return 100 * float64(count) / float64(*players) }

func TestPlantedPatternsAreFound(t *testing.T) {
	for _, planted := range []struct {
		name string
		player
		verdict Verdict
	}{
		{"crossovers 25 ms late", player{pattern: feet.Crossover, looseness: 1, lateness: 25}, Weak},
		{"jumps a tenth missed", player{pattern: feet.Jump, looseness: 1, misses: 0.1}, Weak},
		{"footswitches half as loose again", player{pattern: feet.Footswitch, looseness: 1.5}, Weak},
		{"streams half as loose again", player{pattern: feet.Stream, looseness: 1.5}, Weak},
		{"crossovers 40% tighter", player{pattern: feet.Crossover, looseness: 0.6}, Strong},
		{"streams 40% tighter", player{pattern: feet.Stream, looseness: 0.6}, Strong},
	} {
		var found, others, met, foundIfMet int
		for seed := range *players {
			p, random := someone(seed)
			p.pattern = planted.pattern
			p.looseness = planted.looseness
			p.lateness = planted.lateness
			p.misses = planted.misses
			h := new(history).evening(p, 20, now, random)
			named := slices.DeleteFunc(h.skill().Patterns, func(s PatternSkill) bool { return s.Verdict == Even })
			isPlanted := func(s PatternSkill) bool { return s.Pattern == p.pattern && s.Verdict == planted.verdict }
			times := len(slices.DeleteFunc(slices.Clone(named), func(s PatternSkill) bool { return !isPlanted(s) }))
			found += times
			if h.chartsWith[p.pattern] >= 5 {
				met++
				foundIfMet += times
			}
			if slices.ContainsFunc(named, func(s PatternSkill) bool { return s.Pattern != p.pattern }) {
				others++
			}
		}
		t.Logf("%s: found in %.1f%%, in %d of the %d who met it in five charts, and something else in %.1f%%",
			planted.name, share(found), foundIfMet, met, share(others))
		if foundIfMet < met*8/10 || found == 0 || share(others) > 15 {
			t.Errorf("%s is found too seldom, or with too much else", planted.name)
		}
	}
}

func TestNothingIsInventedForAnEvenPlayer(t *testing.T) {
	for _, plays := range []int{1, 5, 20, 100} {
		invented := 0
		for seed := range *players {
			p, random := someone(seed)
			h := new(history).evening(p, plays, now, random)
			if slices.ContainsFunc(h.skill().Patterns, func(s PatternSkill) bool { return s.Verdict != Even }) {
				invented++
			}
		}
		t.Logf("%d plays: a verdict in %.1f%%", plays, share(invented))
		if share(invented) > 2 {
			t.Errorf("%d plays give even players too many verdicts", plays)
		}
	}
}

func TestLevelsAndScoresAreClose(t *testing.T) {
	for _, plays := range []int{5, 20} {
		var levelError, margins, scoreError, scored float64
		covered := 0
		for seed := range *players {
			p, random := someone(seed)
			skill := new(history).evening(p, plays, now, random).skill()
			off := math.Abs(skill.Level.Level - p.level)
			levelError += off / float64(*players)
			margins += skill.Level.Margin / float64(*players)
			if off <= skill.Level.Margin {
				covered++
			}
			for range 10 {
				next := pick(p.level, random)
				score := replay.Summarise(p.dance(next.chart, next.footing, termsOf(judge.ITGRules), random))
				if !score.Failed {
					scoreError += math.Abs(skill.Predict(&Chart{Meter: next.footing.Meter}, 1).Percent - score.Float())
					scored++
				}
			}
		}
		t.Logf("%d plays: the level is off by %.2f, and within its margin of %.2f in %.1f%%; a score is off by %.1f",
			plays, levelError, margins, share(covered), scoreError/scored)
		if levelError > margins || margins > 5/math.Sqrt(float64(plays)) || scoreError/scored > 6 {
			t.Errorf("%d plays tell too little", plays)
		}
	}
}

func TestOnePlayIsWorthMuchTheSameUnderAnyRules(t *testing.T) {
	for seed := range 10 {
		p, random := someone(seed)
		p.stumbles = 0
		chosen := pick(p.level-2, random)
		played := p.dance(chosen.chart, chosen.footing, termsOf(judge.ITGRules), random)
		loss := 100 - replay.Summarise(played).Float()
		for rules := range judge.CasualRules + 1 {
			again, _ := replay.Of(played, chart.Mods{}).Judge(chosen.chart, rules)
			if got := lossOf(again.Summary.Float(), rules); math.Abs(misfit(got, loss)) > 0.35 {
				t.Errorf("a loss of %.1f is taken for %.1f under %v", loss, got, rules)
			}
		}
	}
}
