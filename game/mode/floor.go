package mode

import (
	"fmt"

	"footwork/chart"
	"footwork/config"
	"footwork/game/drill"
	"footwork/game/session"
	"footwork/internal/words"
	"footwork/judge/floor"
	"footwork/judge/replay"
	"footwork/library/scores"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/dancefloor"
)

// floorMode is the game of SSF charts, whose notes lie across sixteen lanes.
type floorMode struct{}

func (floorMode) NewPlayer(part *session.Part, plan *session.Plan) session.Player {
	return floorPlayer{session.NewFloorPlayer(part, plan)}
}

func (floorMode) ByDevice() bool { return true }

func (floorMode) HasSlot(d chart.Difficulty) bool { return chart.Easy <= d && d <= chart.Hard }

func (floorMode) EditsAsPlayed() bool { return false }

// Shape is a dance pad's, whose keys work the menus. The floor's own keys are read by its player.
func (floorMode) Shape(*chart.Style) config.Shape { return config.Dance }

func (floorMode) Category(_ *chart.Style, entrant Entrant) scores.Category {
	return scores.Category{Device: entrant.Device.String()}
}

func (floorMode) Figures(stats *chart.Stats) []Figure {
	return []Figure{
		{"Steps", stats.Steps}, {"Slides", stats.Slides}, {"Shuffles", stats.Shuffles},
		{"Jumps", stats.Ups}, {"Downs", stats.Downs},
	}
}

func (floorMode) Replay(plan *session.Plan, playback *replay.Playback) {
	terms := playback.FloorTerms
	plan.From = terms.From
	plan.Parts[0].Floor = session.FloorSetup{Device: terms.Device, AutoMotions: terms.AutoMotions}
	plan.Replay.Floor = playback.FloorEvents
}

func (floorMode) AddLosses(losses *drill.Losses, result replay.Result) { losses.AddFloor(result.Floor) }

type floorPlayer struct{ *session.FloorPlayer }

func (p floorPlayer) Result() replay.Result {
	return replay.Result{Summary: p.Summary(), Floor: p.Judge}
}

func (p floorPlayer) Record(play *scores.Play, mods chart.Mods) {
	play.Summary = p.Summary()
	play.Recording = replay.OfFloor(p.Judge, mods)
	play.Device = p.Judge.Terms().Device.String()
	play.Assisted = play.Summary.Assisted
}

func (p floorPlayer) LogLength() int { return len(p.Judge.Outcomes()) }

func (p floorPlayer) LogEntry(index int) LogEntry {
	outcome := &p.Judge.Outcomes()[index]
	entry := LogEntry{At: outcome.At, Offset: outcome.Offset}
	switch {
	case outcome.Kind == floor.Step && outcome.Judgment.Hit():
		entry.Kind = TimedHit
	case outcome.Kind != floor.Stray && outcome.Judgment == floor.Miss:
		entry.Kind = Missed
	}
	return entry
}

func (p floorPlayer) Report() Report {
	report := NewReport(p.Summary())
	report.Device = p.Judge.Terms().Device.String()
	for i, result := range p.Judge.Results() {
		if result.Judgment == floor.Pending {
			continue
		}
		written := &p.Judge.Chart().Floor[i]
		report.Notes = append(report.Notes, NoteReport{
			Time:     written.Time.Seconds(),
			Column:   written.Span.Lane,
			Kind:     written.Kind.String(),
			Judgment: slug(result.Judgment.String()),
			OffsetMs: offsetMs(result.Offset, result.Judgment.Hit()),
		})
	}
	return report
}

func (p floorPlayer) Sheet(theme *render.Theme) Sheet {
	score := p.Judge.Score()
	stars := score.Stars()
	sheet := Sheet{
		Summary: p.Summary(),
		Detail:  fmt.Sprintf("%d of %d stars", stars, floor.MaxStars),
		Terms:   words.Capitalised(p.Judge.Terms().Device.String()),
		Totals: []Line{
			outOf(theme, "Slide beats", score.Ticks.Earned, score.Ticks.Possible),
			outOf(theme, "Shuffles", score.Shuffles.Earned, score.Shuffles.Possible),
			outOf(theme, "Jumps and downs", score.Motions.Earned, score.Motions.Possible),
			count("Longest combo", score.MaxCombo, theme.Quiet),
		},
		Plot:    render.TimingPlot{Best: floor.StylishWindow, Reach: floor.CoolWindow},
		Caption: "Stars at 10, 30, 60, 80, 90, 95, 98%",
	}
	for judgment := floor.Stylish; judgment <= floor.Miss; judgment++ {
		line := count(judgment.String(), score.Counts[judgment], dancefloor.Colour(theme, judgment))
		sheet.Counts = append(sheet.Counts, line)
	}
	sheet.Counts = append(sheet.Counts, count("Stray steps", score.Strays, theme.Orange))
	outcomes := p.Judge.Outcomes()
	sheet.plot(p, func(index int) canvas.Colour { return dancefloor.Colour(theme, outcomes[index].Judgment) })
	return sheet
}
