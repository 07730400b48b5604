//go:build linux

package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"footwork/internal/desk"
)

const (
	mebibyte = 1 << 20
	// Caches fill and a preview comes and goes, so this much is not growth.
	heapSlack      = 4 * mebibyte
	residentSlack  = 12 * mebibyte
	goroutineSlack = 3
	fileSlack      = 3
	// fewestRests is enough for each third to have a lower quartile.
	fewestRests = 12
	steadyShare = 10 // one part in this many of a run must be steady play
)

// reading is what the game and the system say of it at one time.
type reading struct {
	desk.Vitals
	desk.Usage
}

// stock is something that a leak would make grow.
type stock struct {
	name        string
	of          func(reading) int
	unit, slack int
}

var stocks = []stock{
	{"MiB of live heap", func(r reading) int { return r.HeapBytes }, mebibyte, heapSlack},
	{"MiB resident", func(r reading) int { return r.ResidentBytes }, mebibyte, residentSlack},
	{"goroutines", func(r reading) int { return r.Goroutines }, 1, goroutineSlack},
	{"open files", func(r reading) int { return r.OpenFiles }, 1, fileSlack},
}

// record is what the vitals have shown.
type record struct {
	wanted    []string      // the places that must be reached
	length    time.Duration // that was asked for
	peaceFrom time.Time     // when steady play began, or zero outside it
	mishaps   map[string]int
	inputs    map[string]int // at random, by place

	visits          map[string]int
	last            reading
	lastAt          time.Time
	rests           []reading // on each return to the song list
	peakHeap        int
	steady          time.Duration
	steadyUnderruns int
}

func newRecord(wanted []string, length time.Duration) *record {
	return &record{wanted: wanted, length: length, mishaps: map[string]int{}, visits: map[string]int{}, inputs: map[string]int{}}
}

// placeOf names a screen, and what it has open.
func placeOf(v desk.Vitals) string {
	if v.Screen == "text" || slices.Contains([]string{"Paused", "Editing", "Waiting"}, v.Title) {
		return v.Screen + ": " + v.Title
	}
	return v.Screen
}

func (r *record) add(v reading, at time.Time) {
	if place := placeOf(v.Vitals); place != placeOf(r.last.Vitals) {
		r.visits[place]++
		if place == songList && v.Sound {
			r.rests = append(r.rests, v)
		}
	}
	if !r.peaceFrom.IsZero() && r.lastAt.After(r.peaceFrom) && r.last.Playing && v.Playing && v.Sound {
		r.steady += at.Sub(r.lastAt)
		r.steadyUnderruns += v.Underruns - r.last.Underruns
	}
	r.last = v
	r.lastAt = at
	r.peakHeap = max(r.peakHeap, v.HeapBytes)
}

// thirds returns a figure's lower quartile in each third of the rests. What a screen just left
// still holds raises the other quartiles, but only a leak raises this one. The first third warms up.
func (r *record) thirds(figure func(reading) int) (levels [3]int) {
	for i := range levels {
		var values []int
		for _, v := range r.rests[i*len(r.rests)/3 : (i+1)*len(r.rests)/3] {
			values = append(values, figure(v))
		}
		slices.Sort(values)
		if len(values) > 0 {
			levels[i] = values[len(values)/4]
		}
	}
	return levels
}

func (r *record) verdict() error {
	var faults []error
	fail := func(failed bool, format string, figure int) {
		if failed {
			faults = append(faults, fmt.Errorf(format, figure))
		}
	}
	enough := len(r.rests) >= fewestRests
	fail(!enough, "%d returns to the song list are too few to show growth", len(r.rests))
	for _, s := range stocks {
		levels := r.thirds(s.of)
		growth := levels[2] - levels[1]
		fail(enough && growth > s.slack, "it grew by %d "+s.name, growth/s.unit)
	}
	fail(r.steady < r.length/steadyShare, "%d s of steady play are too few to show underruns", int(r.steady.Seconds()))
	fail(r.steadyUnderruns > 0, "underruns in steady play: %d", r.steadyUnderruns)
	for _, place := range r.wanted {
		if r.visits[place] == 0 {
			faults = append(faults, fmt.Errorf("%s was never reached", place))
		}
	}
	return errors.Join(faults...)
}

func (r *record) print(w io.Writer) {
	steady := r.steady.Round(time.Second)
	fmt.Fprintf(w, "%-36s Visits  Random inputs\n", "Screen")
	for _, place := range slices.Sorted(maps.Keys(r.visits)) {
		fmt.Fprintf(w, "%-36s %6d %14d\n", place, r.visits[place], r.inputs[place])
	}
	fmt.Fprintf(w, "Mishaps: %s\n", tally(r.mishaps))
	fmt.Fprintf(w, "Frames: %d\n", r.last.Frames)
	fmt.Fprintf(w, "Underruns: %d in %v of steady play, %d in all\n", r.steadyUnderruns, steady, r.last.Underruns)
	fmt.Fprintf(w, "At the song list, in each third of %d returns:\n", len(r.rests))
	for _, s := range stocks {
		for _, level := range r.thirds(s.of) {
			fmt.Fprintf(w, "%8.1f", float64(level)/float64(s.unit))
		}
		fmt.Fprintln(w, " ", s.name)
	}
	fmt.Fprintf(w, "Live heap at its peak anywhere: %d MiB\n", r.peakHeap/mebibyte)
}

func tally(counts map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(name, " ", counts[name]))
	}
	return strings.Join(parts, ", ")
}
