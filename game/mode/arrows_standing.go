package mode

import (
	"strings"

	"footwork/judge"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/hud"
)

// judgmentWords is what is announced for each judgment.
type judgmentWords [judge.TickMissed + 1]string

func wordsOf(rules *judge.Rules) (words judgmentWords) {
	for _, judgment := range rules.Judgments() {
		words[judgment] = strings.ToUpper(strings.TrimSuffix(rules.NameOf(judgment), "+"))
	}
	words[judge.Dropped] = "LET GO"
	words[judge.MineHit] = "MINE"
	words[judge.TickHit] = words[judge.Fantastic]
	words[judge.TickMissed] = words[judge.Miss]
	return words
}

func (v *arrowView) Follow(theme *render.Theme) {
	j := v.player.Judge
	rules := j.Terms().Rules
	for _, outcome := range j.Outcomes()[v.announced:] {
		v.hud.Announce(hud.Verdict{
			Word:    v.words[outcome.Judgment],
			Colour:  theme.Judgment(rules, outcome.Judgment),
			Picture: v.field.Look.Judgments.Word(rules, outcome.Judgment, outcome.Offset > 0),
			Offset:  outcome.Offset,
			Timed:   outcome.Judgment.Hit(),
		})
	}
	v.announced = len(j.Outcomes())

	score := j.Score()
	counts := v.hud.Standing.Counts[:0]
	for _, judgment := range v.judgments {
		colour := theme.Judgment(rules, judgment)
		counts = append(counts, hud.Count{Name: rules.NameOf(judgment), Colour: colour, Times: score.Counts[judgment]})
	}
	points, ex := j.CourseProgress()
	carry := j.Terms().Carry
	v.hud.Standing = hud.Standing{
		Points:      points,
		EX:          ex,
		HasEX:       rules.HasEX,
		Decimals:    2,
		HasLife:     true,
		Life:        score.Life,
		Gauge:       hud.Gauge{Kind: carry.Gauge, Lives: j.LivesLeft(), MostLives: carry.MostLives, TimeLeft: j.TimeLeft()},
		Failed:      score.Failed,
		Combo:       score.Combo,
		ComboColour: comboColour(theme, score, rules),
		Counts:      counts,
		Offsets:     j.Offsets(),
		Reach:       rules.Windows[judge.Great],
	}
}

// comboColour is that of the lamp that the play is on course for, while the combo is full.
func comboColour(theme *render.Theme, score *judge.Score, rules *judge.Rules) canvas.Colour {
	if !score.FullCombo(rules) {
		return theme.Ink
	}
	colour := theme.Cyan
	if score.Counts[judge.Great]+score.Counts[judge.Decent] > 0 {
		colour = theme.Green
	} else if score.Counts[judge.Excellent] > 0 {
		colour = theme.Yellow
	}
	return colour.Mix(theme.Ink, 0.3)
}
