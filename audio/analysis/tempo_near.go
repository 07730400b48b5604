package analysis

import (
	"math"

	"footwork/timing"
)

// SteadyTiming returns the one BPM close to a given one, such as a rival or one that was tapped, that best fits the whole
// piece, with its beat and bar. Its only error is [ErrNoBeat].
func (s *Sound) SteadyTiming(near timing.BPM) (timing.Data, error) {
	const slowest, fastest = 20, 1000
	const reach = 0.03 // A few taps give a tempo to within this share.
	if s.length < shortestForTempo || !(near >= slowest && near <= fastest) {
		return timing.Data{}, ErrNoBeat
	}
	bpm := float64(near)
	for _, c := range s.tempogram().candidates() {
		// Half or twice a tempo is known as exactly as it is.
		if apart := math.Remainder(math.Log2(c.bpm/bpm), 1); math.Abs(apart) < math.Log2(1+reach) {
			bpm *= math.Exp2(apart)
			break
		}
	}
	runs := []run{s.steadyRun(s.mix(pulseWeights), bpm)}
	return timingOf(runs, s.downbeat(runs)), nil
}
