package feet

import "time"

// gap is the time from one row to the next as they are played, in whole microseconds, so that rows which are
// written evenly are all on the same side of any limit.
type gap int32

const (
	millisecond gap = 1000
	second          = 1000 * millisecond

	// Gaps are kept between these, so that no cost overflows.
	shortestGap = millisecond / 10
	longestGap  = 1000 * second
)

func (g gap) seconds() float64 { return float64(g) * (1 / float64(second)) }

// pace is how much of a gap it takes to play a nanosecond of a song.
type pace float64

func paceAt(rate float64) pace { return pace(1 / rate / float64(time.Microsecond)) }

func gapOf(written time.Duration, at pace) gap {
	played := float64(written)*float64(at) + 0.5
	if played >= float64(longestGap) {
		return longestGap
	}
	if played > float64(shortestGap) {
		return gap(played)
	}
	return shortestGap
}
