package retime

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"footwork/audio/analysis"
	"footwork/chart"
	"footwork/timing"
)

// Heard is music that has been listened to for its tempo.
type Heard struct {
	Sound *analysis.Sound
	// Tempos has the detected timing, and then its rivals, each with its own offset. With no beat there are none.
	Tempos []timing.Data
	// Sure says that no rival comes close, unless it is half or twice the tempo.
	Sure bool
}

// Hear listens to the whole of some music.
func Hear(ctx context.Context, open analysis.Opener) (Heard, error) {
	const slowest, fastest = 55, 300
	sound, err := analysis.Listen(ctx, open)
	if err != nil {
		return Heard{}, err
	}
	heard := Heard{Sound: sound}
	if tempo, noBeat := sound.Tempo(); noBeat == nil {
		heard.Tempos = []timing.Data{tempo.Timing}
		heard.Sure = tempo.Sure()
		for _, rival := range append(tempo.Rivals, tempo.BPM, tempo.BPM*2, tempo.BPM/2) {
			if rival >= slowest && rival <= fastest && ctx.Err() == nil {
				heard.addSteady(rival)
			}
		}
	}
	return heard, ctx.Err()
}

func (h *Heard) addSteady(bpm timing.BPM) {
	isKnown := func(known timing.Data) bool {
		return len(known.Tempos) == 1 && math.Abs(float64(known.Tempos[0].Value/bpm)-1) < 0.03
	}
	if slices.ContainsFunc(h.Tempos, isKnown) {
		return
	}
	if steady, err := h.Sound.SteadyTiming(bpm); err == nil {
		h.Tempos = append(h.Tempos, steady)
	}
}

// TakeHeard puts heard timing in place of all in data that moves time. Its beats are counted so that the chart's first
// note stays within half a beat of where it was.
func TakeHeard(data *timing.Data, heard timing.Data, c *chart.Chart) {
	grid := timing.Compile(heard)
	var zero timing.Beat
	if first, _, hasNotes := c.Extent(); hasNotes {
		zero = timing.Beat(math.Round(float64(grid.BeatAt(first) - c.Timing.BeatAt(first))))
	}
	data.BeatZero = toTheMillisecond(grid.TimeAt(zero))
	data.Tempos = []timing.Segment[timing.BPM]{{Value: grid.TempoAt(zero)}}
	for _, tempo := range heard.Tempos[1:] {
		if tempo.Beat > zero {
			data.Tempos = append(data.Tempos, timing.Segment[timing.BPM]{Beat: tempo.Beat - zero, Value: tempo.Value})
		}
	}
	data.Stops = nil
	data.Delays = nil
	data.Warps = nil
}

// TempoName gives "128 BPM", or "118 to 131 BPM" for timing that changes.
func TempoName(data *timing.Data) string {
	low := data.Tempos[0].Value
	high := low
	for _, tempo := range data.Tempos {
		low = min(low, tempo.Value)
		high = max(high, tempo.Value)
	}
	if low == high {
		return Number(low) + " BPM"
	}
	return fmt.Sprintf("%.0f to %.0f BPM", low, high)
}

// OffsetName gives "−0.200 s", with more places if it has any.
func OffsetName(seconds float64) string {
	text := strings.TrimRight(strconv.FormatFloat(math.Round(seconds*1e6)/1e6+0, 'f', 6, 64), "0")
	for len(text)-strings.Index(text, ".") <= 3 {
		text += "0"
	}
	return strings.Replace(text, "-", "−", 1) + " s"
}
