package compose

import (
	"math"
	"slices"

	"footwork/chart"
	"footwork/feet"
	"footwork/timing"
)

// step is a moment that a chart keeps, with what each chart.Foot does then.
// A foot never lands while it holds, and never on the panel that the other holds.
type step struct {
	moment
	feet [2]footfall
}

// footfall is what one foot does in a step.
type footfall struct {
	lands  bool
	column uint8
	kind   chart.Kind  // It is a tap, a hold or a roll.
	until  timing.Beat // A tap has the step's own beat.
}

// dance is a finished chart on panels.
type dance struct {
	steps []step
	chart *chart.Chart
	meter float64
}

// danceAt keeps the moments that suit a level, and steps them.
func (r *Rhythm) danceAt(level int, style *chart.Style, seed uint64) dance {
	thin := r.newThinner(level, style)
	stances := layoutOf(style)
	danceFrom := func(lightest int) dance {
		kept := thin.keepFrom(lightest, r.template.Timing)
		return r.rehearse(newStepper(kept, stances, thin.manner, seed), style)
	}
	made := danceFrom(thin.lightest)
	// Crossovers and jacks raise the meter, and the rhythm alone does not tell how many there will be.
	over := made.meter - float64(level)
	if level > 0 && over >= 0.5 {
		again := danceFrom(thin.lightestFor(thin.meterFrom(thin.lightest) - over))
		if math.Abs(again.meter-float64(level)) < over {
			return again
		}
	}
	return made
}

// rehearse steps a chart until feet, which knows nothing of the stepper's plan, finds nothing awkward in it.
func (r *Rhythm) rehearse(s *stepper, style *chart.Style) dance {
	const mostRehearsals = 6
	for rehearsal := 1; ; rehearsal++ {
		steps := s.run()
		made := r.chartOf(steps, style)
		footing := feet.Of(made, 1)
		clean := true
		for i := range footing.Rows {
			if s.isAwkward(&footing.Rows[i]) {
				s.avoid(steps, i)
				clean = false
			}
		}
		if clean || rehearsal == mostRehearsals {
			return dance{steps, made, footing.Meter}
		}
	}
}

// chartOf returns a chart with no meter.
func (r *Rhythm) chartOf(steps []step, style *chart.Style) *chart.Chart {
	made := r.template
	made.Style = style
	made.Notes = make([]chart.Note, 0, len(steps)+len(steps)/4)
	for i := range steps {
		s := &steps[i]
		first := len(made.Notes)
		for _, fall := range s.feet {
			if !fall.lands {
				continue
			}
			note := chart.Note{
				Beat: s.beat, EndBeat: fall.until, Time: s.time, EndTime: s.time,
				Column: fall.column, Kind: fall.kind, Judged: true,
			}
			if fall.kind.Long() {
				note.EndTime = made.Timing.TimeAt(fall.until)
			}
			made.Notes = append(made.Notes, note)
		}
		slices.SortFunc(made.Notes[first:], chart.CompareNotes)
	}
	return &made
}
