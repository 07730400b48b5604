package coach

import (
	"math"
	"slices"
	"testing"
	"time"

	"footwork/chart"
	"footwork/feet"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library"
	"footwork/library/scores"
)

func ofKind(suggestions []Suggestion, kind Kind) []Suggestion {
	return slices.DeleteFunc(suggestions, func(s Suggestion) bool { return s.Kind != kind })
}

func TestWithNoHistoryThereIsOnlyAGentleGuess(t *testing.T) {
	skill := new(history).skill()
	if skill.Plays != 0 || skill.CanPredict() || len(skill.Patterns)+len(skill.Suggestions())+len(skill.OverTime()) > 0 {
		t.Errorf("with no plays the coach has %+v", skill)
	}
	if skill.Level.Level > 4 || skill.Level.Sureness() != "a rough guess" {
		t.Errorf("the level is %+v", skill.Level)
	}
}

func TestOnlyTellingPlaysOfTheUsualStyleCount(t *testing.T) {
	p, random := someone(1)
	h := new(history).evening(p, 10, now, random)
	h.briefs[0].Telling = false
	h.briefs[1].Chart = 0
	h.briefs[2].Steps = 0
	h.briefs[9].Style = scores.FingerprintOf("dance-double")
	if skill := h.skill(); skill.Plays != 6 || skill.Style != chart.DanceSingle {
		t.Errorf("%d plays of %s count", skill.Plays, skill.Style.Name)
	}
}

func TestEasyPassesAndOneMisratedChartDoNotRunAwayWithTheLevel(t *testing.T) {
	trials := []Trial{{Meter: 15, Percent: 95}}
	for i := range 30 {
		trials = append(trials, Trial{Meter: float64(8 + i%3), Percent: 95})
	}
	if level := new(history).skill().After(trials).Level; level.Level < 10 || level.Level > 13 {
		t.Errorf("the level is %+v", level)
	}
}

func TestABeginnersLowScoresArePredicted(t *testing.T) {
	q := new(history).question()
	q.Rules = judge.CasualRules
	trial := Trial{Meter: 1.5, Rules: judge.CasualRules, Percent: 45}
	skill := Assess(q).After([]Trial{trial, trial, trial, trial})
	if got := skill.Predict(&Chart{Meter: 1.5}, 1); math.Abs(got.Percent-45) > 12 || skill.Level.Level > 3 {
		t.Errorf("the prediction is %+v, at %+v", got, skill.Level)
	}
}

func TestImportedScoresGiveTheSameLevelAndNoPatterns(t *testing.T) {
	p, random := someone(1)
	h := new(history).evening(p, 20, now, random)
	recorded := h.skill()
	if imported := h.imported().skill(); imported.Level != recorded.Level || len(imported.Patterns) > 0 {
		t.Errorf("the level is %+v, not %+v, with %+v", imported.Level, recorded.Level, imported.Patterns)
	}
}

func TestTheLevelFollowsAPlayerWhoImproves(t *testing.T) {
	p, random := someone(2)
	h := new(history)
	for month := range 4 {
		p.level = 7 + float64(month)
		h.evening(p, 40, now.AddDate(0, month-3, 0), random)
	}
	skill := h.skill()
	points := skill.OverTime()
	if last := points[len(points)-1]; math.Abs(last.Level-skill.Level.Level) > 1e-9 || last.Level-points[6].Level < 2 {
		t.Errorf("the level goes %+v, and is now %+v", points, skill.Level)
	}
	later := h.question()
	later.Now = now.AddDate(1, 0, 0)
	if margin := Assess(later).Level.Margin; margin < skill.Level.Margin+0.9 {
		t.Errorf("after a year away the margin is %.1f", margin)
	}
}

func TestNextPassesAreUnpassedAndWithinReach(t *testing.T) {
	for seed := range 5 {
		p, random := someone(seed)
		skill := new(history).evening(p, 30, now, random).skill()
		passes := ofKind(skill.Suggestions(), NextPass)
		if len(passes) == 0 {
			t.Error("no next pass is suggested")
		}
		for _, s := range passes {
			if s.Chart.record != nil && s.Chart.record.best != nil || math.Abs(s.Chart.Meter-p.level) > 1.6 {
				t.Errorf("a player of %.1f is sent to %+v", p.level, s.Chart)
			}
		}
	}
}

func TestANewcomerWithFewSongsIsSentToTheNextStepUp(t *testing.T) {
	skill := new(history).skill()
	skill.Plays = 4
	skill.Level.Level = 2
	skill.Level.Margin = 1.7
	skill.charts = []Chart{
		{Song: new(library.Entry), ChartEntry: &library.ChartEntry{Hash: "easy"}, Meter: 3.2},
		{Song: new(library.Entry), ChartEntry: &library.ChartEntry{Hash: "medium"}, Meter: 6},
	}
	if passes := skill.nextPasses(); len(passes) != 1 || passes[0].Chart.Hash != "easy" {
		t.Errorf("the suggestions are %+v", passes)
	}
}

func TestANearFullComboIsSuggestedUntilItIsDone(t *testing.T) {
	_, random := someone(3)
	chosen := pick(9, random)
	danceMissing := func(missed ...int) *judge.Judge {
		j := judge.New(chosen.chart, termsOf(judge.ITGRules))
		for i, note := range chosen.chart.Notes {
			if !slices.Contains(missed, i) {
				j.Feed(judge.Event{At: note.Time, Column: note.Column, Down: true})
				j.Feed(judge.Event{At: note.Time, Column: note.Column})
			}
		}
		j.Advance(1 << 50)
		return j
	}
	h := new(history)
	h.add(danceMissing(50, 100), now)
	near := ofKind(h.skill().Suggestions(), NearFullCombo)
	if len(near) != 1 || near[0].Chart.Song != chosen.entry || near[0].Reason != "Your best was 2 slips from a full combo." {
		t.Errorf("the coach suggests %+v", near)
	}
	h.add(danceMissing(), now)
	if near := ofKind(h.skill().Suggestions(), NearFullCombo); len(near) > 0 || h.briefs[1].Lamp < replay.FullCombo {
		t.Errorf("after the full combo it suggests %+v", near)
	}
}

func TestOutgrownScoresGoStaleAfterAMonth(t *testing.T) {
	for age, want := range map[time.Duration]int{10 * day: 0, 90 * day: ofEachKind} {
		p, random := someone(4)
		p.level = 8
		h := new(history).evening(p, 20, now.Add(-age), random)
		p.level = 12
		if stale := ofKind(h.evening(p, 50, now, random).skill().Suggestions(), Stale); len(stale) != want {
			t.Errorf("scores that are %v old give %+v", age, stale)
		}
	}
}

func TestADrillComesBackAtGrowingIntervals(t *testing.T) {
	p, random := someone(5)
	p.pattern = feet.Crossover
	p.looseness = 2
	h := new(history).evening(p, 20, now, random)
	q := h.question()
	q.Memory = new(Memory)
	first := ofKind(Assess(q).Suggestions(), Drill)
	if len(first) != 1 || first[0].Pattern != feet.Crossover || first[0].Chart.record == nil {
		t.Fatalf("the drills are %+v", first)
	}
	const badDay = 7
	var offered []int
	for days := range 20 {
		q.Now = now.AddDate(0, 0, days)
		isFirst := func(s Suggestion) bool { return s.Kind == Drill && s.Chart.Song == first[0].Chart.Song }
		if !slices.ContainsFunc(Assess(q).Suggestions(), isFirst) {
			continue
		}
		offered = append(offered, days)
		pass := scores.Drill{At: q.Now, Pattern: feet.Crossover, Hash: first[0].Chart.Hash, Percent: 95}
		if days == badDay {
			pass.Percent = 60
		}
		h.drills = append(h.drills, pass)
		if again := ofKind(Assess(q).Suggestions(), Drill); len(again) > 0 {
			t.Errorf("straight after the drill there is %+v", again)
		}
	}
	if want := []int{0, 1, 3, badDay, 8, 10, 14}; !slices.Equal(offered, want) {
		t.Errorf("it came on days %v, want %v", offered, want)
	}
}

func TestTheMeterAtARateIsNearItsEstimate(t *testing.T) {
	for _, p := range pieces()[:40] {
		for _, rate := range []float64{0.8, 1.2} {
			want, _ := feet.Summarize(p.chart, rate)
			if got := AtRate(p.footing.Meter, rate); math.Abs(got-want.Meter) > 0.1*want.Meter+0.2 {
				t.Errorf("%.1f at %v is taken for %.1f, but estimated at %.1f", p.footing.Meter, rate, got, want.Meter)
			}
		}
	}
}
