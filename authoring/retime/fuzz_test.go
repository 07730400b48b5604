package retime

import (
	"testing"

	"footwork/timing"
)

// Whatever is taken is shown in words that can be typed again.
func FuzzTypedSegments(f *testing.F) {
	for i, typed := range []string{"150,5", "0.25", "1e-3", "2", "1", "−1", "2x in 1,5 s", "Intro", "7/8", "3", "2 / 1"} {
		f.Add(uint8(i), typed)
	}
	f.Fuzz(func(t *testing.T, index uint8, typed string) {
		kind := Kinds[int(index)%len(Kinds)]
		var data timing.Data
		if kind.Set(&data, 4, typed) != nil {
			return
		}
		shown, _ := kind.At(&data, 4)
		if err := kind.Set(&data, 4, shown); err != nil {
			t.Errorf("%s %q is shown as %q: %v", kind.Name, typed, shown, err)
		}
	})
}
