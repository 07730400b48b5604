package drill

import (
	"math"

	"footwork/audio"
)

const rateStep = 0.05

// The speed ladder's marks, in percent.
const (
	CleanPercent = 96
	PoorPercent  = 85
)

// poorPassesToFall must come in a row.
const poorPassesToFall = 2

// Stepped returns the rate some steps from another.
func Stepped(rate float64, steps int) float64 {
	const stepsInOne = 1 / rateStep // dividing by this gives 0.85, where multiplying gives 0.8500000000000001
	stepped := (math.Round(rate/rateStep) + float64(steps)) / stepsInOne
	return min(max(stepped, audio.MinRate), audio.MaxRate)
}

// Ladder raises the rate after a clean pass, and lowers it after repeated poor ones.
type Ladder struct{ poorInARow int }

// After returns the rate of the pass that follows one.
func (l *Ladder) After(pass Pass) float64 {
	l.poorInARow++
	if pass.Percent >= PoorPercent {
		l.poorInARow = 0
	}
	switch {
	case l.poorInARow == poorPassesToFall:
		l.poorInARow = 0
		return Stepped(pass.Rate, -1)
	case pass.Percent >= CleanPercent:
		return Stepped(pass.Rate, 1)
	default:
		return pass.Rate
	}
}
