package judge

import (
	"math"
	"time"
)

// Spread sums up offsets.
type Spread struct {
	Count        int
	sum, squares float64
}

// Add includes one more offset.
func (s *Spread) Add(offset time.Duration) {
	s.Count++
	s.sum += float64(offset)
	s.squares += square(float64(offset))
}

// square rounds its result, or some processors would fuse it with an addition and a stored play
// would not give the same figures everywhere.
func square(x float64) float64 { return float64(x * x) }

// Mean is 0 when there are no offsets.
func (s Spread) Mean() time.Duration { return time.Duration(s.sum / float64(max(s.Count, 1))) }

// Deviation returns the standard deviation.
func (s Spread) Deviation() time.Duration {
	return time.Duration(math.Sqrt(max(s.squares/float64(max(s.Count, 1))-square(float64(s.Mean())), 0)))
}

// PanelSummary is how one column was played.
type PanelSummary struct {
	Offsets            Spread
	Misses, HeldMisses int
}

// ByPanel sums up each column.
func (j *Judge) ByPanel() []PanelSummary {
	panels := make([]PanelSummary, len(j.columns))
	for i, result := range j.results {
		panel := &panels[j.chart.Notes[i].Column]
		switch {
		case result.Judgment.Hit() && !result.Untimed:
			panel.Offsets.Add(result.Offset)
		case result.HeldMiss:
			panel.HeldMisses++
			panel.Misses++
		case result.Judgment == Miss:
			panel.Misses++
		}
	}
	return panels
}
