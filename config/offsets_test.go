package config

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestEveryStoredFormatOfOffsetsOpensWholeAndSurvivesSaving(t *testing.T) {
	want := Offsets{
		Songs: map[string]time.Duration{"0123456789abcdef": 12500 * time.Microsecond},
		Packs: map[string]time.Duration{"Summer Pack": -9 * time.Millisecond},
	}
	known := []KnownPack{{Folder: "/Songs/Summer%20Pack", Name: "Summer Pack", Songs: 1, Sample: []string{"0a1b2c3d"}}}
	for file, known := range map[string][]KnownPack{"testdata/offsets-1.toml": nil, "testdata/offsets-2.toml": known} {
		want.Known = known
		path := fileWith(t, contents(t, file))
		for range 2 {
			if got, err := LoadOffsets(path); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %+v, %v", file, got, err)
			}
			if err := UpdateOffsets(path, func(*Offsets) {}); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestOffsetsOfTheFirstFormatAreCopiedBeforeTheyAreRewritten(t *testing.T) {
	const old = "version = 1\n[packs_ms]\nA = 9 # by ear\n"
	path := fileWith(t, old)
	for range 2 {
		if err := UpdateOffsets(path, func(o *Offsets) { o.Packs["A"] += time.Millisecond }); err != nil {
			t.Fatal(err)
		}
	}
	got := contents(t, path)
	if !strings.HasPrefix(got, "version = 2\n") || !strings.Contains(got, "A = 11.0 # by ear\n") {
		t.Errorf("the file holds %q", got)
	}
	if got, err := os.ReadFile(path + ".v1.bak"); string(got) != old {
		t.Errorf("the copy holds %q, %v", got, err)
	}
}

func TestASaveKeepsEveryDigitOfADelay(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		delay := time.Duration(rapid.Int64Range(-int64(MaxDelay), int64(MaxDelay)).Draw(r, "delay"))
		if got, err := fromMs("delay", toMs(delay), -MaxDelay, MaxDelay); got != delay {
			r.Errorf("%v comes back as %v, %v", delay, got, err)
		}
	})
	path := fileWith(t, "version = 2\n[packs_ms]\nA = 12.25\n")
	if err := UpdateOffsets(path, func(o *Offsets) { o.Packs["B"] = time.Millisecond }); err != nil {
		t.Fatal(err)
	}
	if got := contents(t, path); !strings.Contains(got, "A = 12.25\n") {
		t.Errorf("the file holds %q", got)
	}
}

func TestBadOffsetsAreLeftAlone(t *testing.T) {
	for _, text := range []string{"version = 3", "[packs_ms]\nA = 1e9", "[packs_ms]\nA = 1,5"} {
		path := fileWith(t, text)
		if err := UpdateOffsets(path, func(*Offsets) {}); err == nil || contents(t, path) != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}
