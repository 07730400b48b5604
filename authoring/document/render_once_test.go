package document

import (
	"testing"
	"time"
)

func TestASaveTakesTheRenderingOfItsOwnVersionAndNoOther(t *testing.T) {
	d := editing(t, "a.sm", plainSM)
	rendered := func(s Snapshot) []byte {
		_, content, err := s.rendered()
		must(t, err)
		return content["a.sm"]
	}
	must(t, shift(d, time.Second))
	earlier := d.Snapshot()
	ahead := rendered(earlier)
	_, err := d.SaveWith(nil)
	must(t, err)
	if &d.onDisk["a.sm"][0] != &ahead[0] {
		t.Error("the save made the file again")
	}

	must(t, shift(d, time.Second))
	want := string(rendered(d.Snapshot()))
	rendered(earlier) // Slow work in the background has the last turn.
	_, err = d.SaveWith(nil)
	must(t, err)
	if saved := contentOf(t, d.source.Path); saved != want || saved == string(ahead) {
		t.Errorf("the second save wrote %q", saved)
	}
}
