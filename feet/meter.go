package feet

import (
	"math"
	"time"

	"footwork/chart"
)

// An estimate is never outside these.
const (
	lowestMeter  = 1
	highestMeter = 99
)

// Traits are what the meter is estimated from. None falls as the rate rises.
type Traits struct {
	// Strain sums up the steps a second, over the last half second, at every row. The fastest passages count
	// most, and twice as many of them add 8%.
	Strain float64
	// Density is the same over four seconds. It tells easy charts apart, whose steps all stand alone in half a second.
	Density float64

	Variety     float64 // It is the sum of log(1 + count) for the patterns in Tech, as the chart is written.
	DoubleSteps float64 // It is log(1 + count) for those alone.
	ExtraPads   float64 // It is 1 for a player who has two pads to cover.
}

// Scale turns traits into a meter. Its numbers come from tools/meterfit.
type Scale struct {
	Base, PerStrain, PerVariety, PerDoubleSteps, PerExtraPad float64

	// Above this strain, each unit adds PerStamina more, since stamina charts are rated more steeply.
	StaminaFrom, PerStamina float64

	// Below this density, each unit takes PerEase away.
	EasyBelow, PerEase float64
}

func itgScale() Scale {
	return Scale{
		Base: 3.73, PerStrain: 0.508, PerVariety: 0.0668, PerDoubleSteps: 0.18, PerExtraPad: 0.221,
		StaminaFrom: 19, PerStamina: 0.399,
		EasyBelow: 5.3, PerEase: 1.02,
	}
}

// Meter returns the estimate for a chart with those traits.
func (s Scale) Meter(t Traits) float64 { return max(lowestMeter, min(s.unbounded(t), highestMeter)) }

func (s Scale) unbounded(t Traits) float64 {
	meter := s.Base + s.PerStrain*t.Strain + s.PerVariety*t.Variety + s.PerDoubleSteps*t.DoubleSteps
	meter += s.PerExtraPad * t.ExtraPads
	meter += s.PerStamina * max(0, t.Strain-s.StaminaFrom)
	return meter - s.PerEase*max(0, s.EasyBelow-t.Density)
}

// traitsOf takes one player's rows at a rate, and their counts as written. At another rate the footing may change,
// and its counts with it, which could make a faster chart seem easier.
func traitsOf(style *chart.Style, rows []Row, demands []demand, written *Counts) Traits {
	var effort Effort
	for i := range demands {
		effort.add(rows[i].Notes().Count(), demands[i].gap())
	}
	t := effort.traits(style)
	for pattern := range Tech.All() {
		t.Variety += math.Log1p(float64(written[pattern]))
	}
	t.DoubleSteps = math.Log1p(float64(written[DoubleStep]))
	return t
}

// Effort rates a rhythm that has no arrows yet. Its zero value has no rows.
type Effort struct{ strain, density tally }

const (
	strainSeconds  = 0.5
	densitySeconds = 4
)

// Add takes the next row: how many notes it has, and how long after the row before it comes.
func (e *Effort) Add(notes int, after time.Duration) { e.add(notes, gapOf(after, paceAt(1))) }

// Meter returns the estimate for those rows in a style, if they made none of the patterns in Tech.
// It goes on below 1, so that it tells the easiest rhythms apart.
func (e *Effort) Meter(style *chart.Style) float64 { return itgScale().unbounded(e.traits(style)) }

func (e *Effort) add(notes int, after gap) {
	const furtherNote = 0.7 // Each note of a row after the first is worth this much of a step.
	steps := 1 + furtherNote*float64(notes-1)
	seconds := after.seconds()
	e.strain.add(steps, seconds*(1.0/strainSeconds))
	e.density.add(steps, seconds*(1.0/densitySeconds))
}

func (e *Effort) traits(style *chart.Style) Traits {
	// A gimmick that crams rows into an instant would otherwise outweigh the whole chart.
	const mostStrainForDensity = 1.5
	t := Traits{Strain: e.strain.perSecond(strainSeconds), Density: e.density.perSecond(densitySeconds)}
	t.Strain = min(t.Strain, mostStrainForDensity*t.Density)
	if style.Sharing != chart.Couple {
		t.ExtraPads = float64(style.Columns[len(style.Columns)-1].Pad)
	}
	return t
}

// tally follows how many steps fell in a recent stretch of time, and sums the eighth powers of that.
type tally struct{ recent, sum float64 }

// add takes a row, and what share of the stretch has passed since the one before.
func (t *tally) add(steps, passed float64) {
	kept := 0.0
	if passed < 1 {
		kept = 1 - passed
	}
	t.recent = t.recent*kept + steps
	square := t.recent * t.recent
	t.sum += square * square * (square * square)
}

func (t *tally) perSecond(seconds float64) float64 {
	return math.Pow(t.sum/math.Pow(seconds, 8), 1.0/9)
}

// TraitsOf returns the traits of a chart for one player, as it is written, for fitting a Scale.
func TraitsOf(c *chart.Chart) (traits Traits) {
	solve(c, 1, func(_ []Row, t Traits) { traits = t })
	return traits
}
