package render

import (
	"testing"

	"footwork/chart"
	"footwork/timing"
)

func TestAnEvenChartPlotsLevelWhateverTheLengthOfItsMeasures(t *testing.T) {
	for _, length := range []timing.Beat{2, 4, 8} {
		c := &chart.Chart{Style: chart.StyleStar, Measures: chart.Measures{}.With(0, length)}
		for beat := range 64 {
			c.Floor = append(c.Floor, chart.FloorNote{Beat: timing.Beat(beat), Span: chart.Span{Width: 4}})
		}
		c.SetTiming(timing.Data{}, timing.Compile(timing.Data{}))
		stats := c.Stats()
		for i, level := range NewDensity(c, &stats).levels {
			if level < 0.99 {
				t.Fatalf("with measures of %v beats, the plot is at %v in place %d", length, level, i)
			}
		}
	}
}
