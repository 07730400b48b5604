package mode

import (
	"fmt"

	"footwork/chart"
	"footwork/config"
	"footwork/feet"
	"footwork/game/drill"
	"footwork/game/session"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library/scores"
	"footwork/render"
	"footwork/render/canvas"
)

// arrowMode is every style whose notes come in columns.
type arrowMode struct{}

func (arrowMode) NewPlayer(part *session.Part, plan *session.Plan) session.Player {
	return arrowPlayer{session.NewArrowPlayer(part, plan)}
}

func (arrowMode) ByDevice() bool { return false }

func (arrowMode) HasSlot(chart.Difficulty) bool { return true }

func (arrowMode) EditsAsPlayed() bool { return true }

// shapesOf has each game's sets of keys, with the usual one first.
var shapesOf = map[chart.Game][]config.Shape{
	chart.Dance:     {config.Dance, config.Solo, config.ThreePanel},
	chart.Pump:      {config.Pump},
	chart.Beatmania: {config.Beat5, config.Beat7},
	chart.Keyboard:  {config.Keys7},
}

func (arrowMode) Shape(style *chart.Style) config.Shape {
	shapes := shapesOf[style.Game]
	for _, shape := range shapes[1:] {
		if len(shape.Panels())*style.Pads() == len(style.Columns) {
			return shape
		}
	}
	return shapes[0]
}

func (arrowMode) Category(style *chart.Style, entrant Entrant) scores.Category {
	category := scores.Category{Rules: entrant.Rules}
	if style.Sharing == chart.Couple {
		category.Half = uint8(entrant.Side) + 1
	}
	return category
}

func (arrowMode) Figures(stats *chart.Stats) []Figure {
	return []Figure{
		{"Steps", stats.Steps}, {"Jumps", stats.Jumps}, {"Holds", stats.Holds},
		{"Rolls", stats.Rolls}, {"Mines", stats.Mines}, {"Hands", stats.Hands},
	}
}

// FiguresByFoot is an arrow chart's figures once it is known how it is danced. A bracket is then neither a jump nor
// hands, as in the song list's filters.
func FiguresByFoot(stats chart.Stats, counts *feet.Counts) []Figure {
	stats.Jumps = counts[feet.Jump]
	stats.Hands = counts[feet.Hand]
	return arrowMode{}.Figures(&stats)
}

func (arrowMode) Replay(plan *session.Plan, playback *replay.Playback) {
	plan.From = playback.Terms.From
	plan.Parts[0].Carry = playback.Terms.Carry
	plan.Replay.Rules = playback.Terms.Rules
	plan.Replay.Arrows = playback.Events
}

func (arrowMode) AddLosses(losses *drill.Losses, result replay.Result) {
	losses.AddArrows(result.Arrows)
}

type arrowPlayer struct{ *session.ArrowPlayer }

func (p arrowPlayer) Result() replay.Result {
	return replay.Result{Summary: p.Summary(), Arrows: p.Judge}
}

func (p arrowPlayer) Record(play *scores.Play, mods chart.Mods) {
	play.Summary = p.Summary()
	play.Recording = replay.Of(p.Judge, mods)
}

func (p arrowPlayer) LogLength() int { return len(p.Judge.Outcomes()) }

func (p arrowPlayer) LogEntry(index int) LogEntry {
	outcome := &p.Judge.Outcomes()[index]
	entry := LogEntry{At: outcome.At, Offset: outcome.Offset}
	switch {
	case outcome.Judgment.Hit() && !p.Judge.Results()[outcome.Note].Untimed:
		entry.Kind = TimedHit
	case outcome.Judgment == judge.Miss || outcome.Judgment == judge.TickMissed:
		entry.Kind = Missed
	case outcome.Judgment == judge.MineHit:
		entry.Kind = MineHit
	}
	return entry
}

func (p arrowPlayer) Report() Report {
	report := NewReport(p.Summary())
	for i, result := range p.Judge.Results() {
		written := &p.Judge.Chart().Notes[i]
		note := NoteReport{
			Time:     written.Time.Seconds(),
			Column:   written.Column,
			Kind:     written.Kind.String(),
			Judgment: slug(p.Judge.Terms().Rules.NameOf(result.Judgment)),
			Plus:     result.Judgment == judge.FantasticPlus,
			OffsetMs: offsetMs(result.Offset, result.Judgment.Hit()),
		}
		if written.Kind.Long() {
			note.Hold = slug(result.Tail.String())
		}
		switch {
		case result.Judgment == judge.MineHit:
			report.MinesHit = append(report.MinesHit, note)
		case result.Judgment != judge.Pending && written.Kind != chart.Mine:
			report.Notes = append(report.Notes, note)
		}
	}
	return report
}

func (p arrowPlayer) Sheet(theme *render.Theme) Sheet {
	score := p.Judge.Score()
	rules := p.Judge.Terms().Rules
	style := p.Judge.Chart().Style
	panels := p.Judge.ByPanel()
	best := rules.Judgments()[0]
	sheet := Sheet{
		Summary: p.Summary(),
		Terms:   rules.Name + " rules",
		Totals: []Line{
			outOf(theme, "Holds", score.Counts[judge.Kept], score.Holds),
			outOf(theme, "Mines avoided", score.Counts[judge.MineAvoided], score.Mines),
			count("Longest combo", score.MaxCombo, theme.Quiet),
		},
		Plot:          render.TimingPlot{Best: rules.Windows[best], Reach: rules.Windows[judge.Excellent]},
		DrawBreakdown: func(dc *ui.Context, area canvas.Rect) { drawPanels(dc, area, style, panels) },
		Caption:       "Mean timing by panel. Minus is early.",
		PadWarning:    padWarning(style, panels),
	}
	if rules.HasEX {
		sheet.Detail = "EX " + score.EX.Percent().String()
	}
	for _, judgment := range rules.Judgments() {
		line := count(rules.NameOf(judgment), score.Counts[judgment], theme.Judgment(rules, judgment))
		sheet.Counts = append(sheet.Counts, line)
	}
	outcomes := p.Judge.Outcomes()
	for _, outcome := range outcomes {
		sheet.Plot.Life(outcome.At, float64(outcome.Life)/float64(judge.FullLife))
	}
	sheet.plot(p, func(index int) canvas.Colour { return theme.Judgment(rules, outcomes[index].Judgment) })
	return sheet
}

// padWarning names the panel that was most often down while its notes were missed.
func padWarning(style *chart.Style, panels []judge.PanelSummary) string {
	worst := 0
	for i, panel := range panels {
		if panel.HeldMisses > panels[worst].HeldMisses {
			worst = i
		}
	}
	held := panels[worst].HeldMisses
	const fewest = 3 // Any player leaves a foot down now and then.
	if held < fewest || !style.Game.OnFoot() {
		return ""
	}
	panel := style.Columns[worst]
	name := control.PanelAt(panel.X, panel.Y).String()
	if style.Columns[0].Pad != style.Columns[len(style.Columns)-1].Pad {
		name += [...]string{" on the left pad", " on the right pad"}[panel.Pad]
	}
	return fmt.Sprintf("%v was down during %d of its misses. If you did step, test the pad.", name, held)
}
