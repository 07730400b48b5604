package draft_test

import (
	"encoding/binary"
	"math"
	"testing"

	"footwork/loader/draft"
)

func TestMillionthsRoundHalvesAwayFromZero(t *testing.T) {
	for halves := -20_000; halves < 20_000; halves++ {
		for _, base := range []float64{0, 1234, 1e9} {
			near := base + float64(halves)/2e6
			for _, n := range []float64{near, math.Nextafter(near, -2), math.Nextafter(near, 2e9)} {
				if got, _ := binary.Varint(draft.AppendMillionths(nil, n)); got != int64(math.Round(min(n, 1e9)*1e6)) {
					t.Fatalf("%v gives %d", n, got)
				}
			}
		}
	}
}
