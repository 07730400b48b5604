package looper

import (
	"fmt"

	"footwork/chart/loops"
	"footwork/game/drill"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/render/icon"
)

// PlayItems head the menu.
func (l *Looper) PlayItems() []ui.Item {
	return []ui.Item{
		{Icon: icon.Play, Label: "Carry on", Help: "With a count-in.", Choose: l.CarryOn},
		{
			Icon: icon.Restart, Label: "Restart the loop", Choose: l.Restart,
			Help: "From its first measure, with a count-in.",
		},
	}
}

// LoopItems change the rate, the loop and the position.
func (l *Looper) LoopItems() []ui.Item {
	const endHelp = "Move this end of the loop, or drag across the graph."
	return []ui.Item{
		l.Dance.RateItem(),
		{
			Icon: icon.From, Label: "Loop from", Value: ui.PlaceName(l.Chart(), l.Loop.From), Help: endHelp,
			Adjust: func(direction int) { l.setLoopStart(l.step(l.Loop.From, direction)) },
		},
		{
			Icon: icon.To, Label: "Loop to", Value: ui.PlaceName(l.Chart(), l.Loop.To), Help: endHelp,
			Adjust: func(direction int) { l.setLoopEnd(l.step(l.Loop.To, direction)) },
		},
		l.CursorItem(),
		l.UnitItem(),
		{
			Icon: icon.Loop, Label: "Loop the whole chart", Help: "From its first note to its last.",
			Choose: func() { l.UseLoop(l.Whole, l.Rate()) },
		},
	}
}

// CursorItem scrubs through the chart.
func (l *Looper) CursorItem() ui.Item {
	return ui.Item{
		Icon: icon.Position, Label: "Position", Value: ui.PlaceName(l.Chart(), l.Cursor),
		Help:   "Scrub through the chart. Choose this to play from there.",
		Adjust: func(direction int) { l.MoveCursor(l.step(l.Cursor, direction)) },
		Choose: func() {
			if !l.Loop.Has(l.Cursor) {
				l.Loop = l.Whole
			}
			l.playFrom(min(l.Cursor, l.Loop.To))
		},
	}
}

// UnitItem chooses how far the cursor and the loop's ends move.
func (l *Looper) UnitItem() ui.Item {
	units := []loops.Unit{loops.Measure, loops.Beat, loops.Sixteenth}
	if len(l.Chart().Timing.Data().Labels) > 0 {
		units = append(units, loops.Label)
	}
	return ui.Item{
		Icon: icon.Ruler, Label: "Move by", Value: l.scrub.unit.String(),
		Help:   "How far the position and the loop's ends move.",
		Adjust: func(step int) { l.scrub.unit = ui.Cycle(units, l.scrub.unit, step) },
	}
}

// AidItems switch the ladder and the ticks, and set the pitch and the speed.
func (l *Looper) AidItems() []ui.Item {
	sound := func(picture icon.Icon, label, help string, on *bool) ui.Item {
		return ui.Switch(picture, label, help, *on, func() { l.Toggle(on) })
	}
	const ladderRule = "One step faster after a pass of %d%%, one slower after two under %d%%."
	ladderHelp := fmt.Sprintf(ladderRule, drill.CleanPercent, drill.PoorPercent)
	return []ui.Item{
		ui.Switch(icon.Steps, "Speed ladder", ladderHelp, l.climbing, func() { l.climbing = !l.climbing }),
		sound(icon.Speaker, "Assist tick", "A clap on every step.", &l.Tick),
		sound(icon.Metronome, "Metronome", "A click on every beat.", &l.Metronome),
		stage.KeepPitchItem(l.services.Prefs),
		stage.SpeedItem(l.services.Prefs, l.start.Side()),
	}
}

// ClosingItems end the menu. sync is given the request for that screen.
func (l *Looper) ClosingItems(sync func(stage.SyncRequest), finish func()) []ui.Item {
	return []ui.Item{
		{
			Icon: icon.Wave, Label: "Sync", Help: "Measure this chart against its music, and correct it.",
			Choose: func() {
				sync(stage.SyncRequest{
					Selection:        l.Dance.Selection,
					StepsMean:        &l.StepsMean,
					WithoutOwnOffset: l.Dance.Transport.WithoutOwnOffset,
				})
			},
		},
		{Icon: icon.Tick, Label: "Finish", Help: "Stop, and leave this song.", Choose: finish},
	}
}
