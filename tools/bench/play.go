//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"footwork/config"
	"footwork/tools/bench/specimen"
)

// result is what matters here of the file that `play --result` writes.
type result struct {
	Frames struct {
		P50 float64 `json:"cpu_p50_ms"`
		P99 float64 `json:"cpu_p99_ms"`
	}
	Paths     struct{ Audio string }
	Underruns int
}

// playEnding autoplays the end of a dense song, where any cost that grows along a chart is greatest.
func (l *lab) playEnding(name string, length time.Duration) (s *session, r result, err error) {
	file, err := l.song(name, specimen.Song{Length: length, Music: min(length, 2*time.Hour)})
	if err != nil {
		return nil, r, err
	}
	from := fmt.Sprintf("%.0fs", max(length-l.playFor, 0).Seconds())
	game := l.program(l.footwork, "play", file, "--autoplay", "--from", from, "--result", l.path("result.json"))
	s, err = l.watch(game, patience)
	if err != nil {
		return nil, r, err
	}
	written, err := os.ReadFile(l.path("result.json"))
	err = errors.Join(err, json.Unmarshal(written, &r))
	if err == nil && !strings.Contains(r.Paths.Audio, "Pulse") {
		err = fmt.Errorf("the game's sound went to %q, and not to the null sink", r.Paths.Audio)
	}
	return s, r, err
}

// showEverything changes the settings, and returns what changes them back.
func (l *lab) showEverything() (undo func() error, err error) {
	path := l.path("home", "config.toml")
	usual := config.Defaults()
	everything := config.Defaults()
	specimen.ShowEverything(&everything)
	undo = func() error { return config.SaveSettings(path, &everything, &usual) }
	return undo, config.SaveSettings(path, &usual, &everything)
}

func (l *lab) measureFrames() (err error) {
	empty, err := l.emptyWindow()
	if err != nil {
		return err
	}
	undo, err := l.showEverything()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, undo()) }()
	for _, song := range []struct {
		name   string
		length time.Duration
	}{{"2 minutes", 2 * time.Minute}, {"10 hours", 10 * time.Hour}} {
		s, r, err := l.playEnding(song.name, song.length)
		if err != nil {
			return err
		}
		cost := fmt.Sprintf("p50 %.2f ms, p99 %.2f ms", r.Frames.P50, r.Frames.P99)
		name := "`Update` + `Draw` in dense play with everything on, " + song.name
		report(name, cost, "p99 0.5 ms", r.Frames.P99 <= 0.5)
		rate := fmt.Sprintf("%.0f, to the empty window's %.0f; %d underruns", s.framesASecond, empty.framesASecond, r.Underruns)
		report("Frames a second, "+song.name, rate, "half", s.framesASecond >= empty.framesASecond/2)
	}
	found, err := l.benchmarks("footwork/game", "^BenchmarkScreen$/^play_with_everything_on,_(2_minutes|10_hours)$", "200x")
	for _, b := range found {
		count := b.metrics["own-allocs/frame"]
		report("Allocations a frame in our code: "+b.name, fmt.Sprintf("%.2g", count), "0", count == 0)
	}
	return err
}

func (l *lab) measureMemory() error {
	empty, err := l.emptyWindow()
	if err != nil {
		return err
	}
	const name, length = "2 hours", 2 * time.Hour
	ending, _, err := l.playEnding(name, length) // with every place in the music known
	if err != nil {
		return err
	}
	fromTheStart := l.program(l.footwork, "play", l.path("songs", name), "--autoplay")
	start, err := l.watch(fromTheStart, l.playFor) // with every note to be judged
	if err == nil {
		more := max(start.peak, ending.peak) - empty.peak
		measured := fmt.Sprintf("%v more than the empty window's %v", more, empty.peak)
		report("Memory in play, two-hour song", measured, "80 MiB more", more <= 80)
	}
	return err
}

func (l *lab) measureResponse() error {
	if err := l.openDesk(); err != nil {
		return err
	}
	found, err := l.benchmarks("footwork/game", "^BenchmarkResponse$", "15x")
	for _, b := range found {
		usual, target := b.time("median-ns"), b.time("target-ns")
		measured := fmt.Sprintf("%s; %s the first time", ms(usual), ms(b.time("first-ns")))
		report(strings.ToUpper(b.name[:1])+b.name[1:], measured, ms(target), usual <= target)
	}
	return err
}

func (l *lab) measureScreens() error {
	if err := l.openDesk(); err != nil {
		return err
	}
	found, err := l.benchmarks("footwork/game", "^Benchmark(Screen|Visit)$", "100x")
	for _, b := range found {
		usual, first := ms(b.time("median-ns")), ms(b.time("first-ns"))
		allocations := b.metrics["own-allocs/frame"]
		measured := fmt.Sprintf("p50 %s, first frame %s, %.3g allocations a frame", usual, first, allocations)
		if stall := b.time("stall-ns"); stall > 0 {
			measured += "; longest `Update` " + ms(stall)
		}
		note("Screen: "+b.name, measured)
	}
	return err
}

func (l *lab) measureSync() error {
	if l.syncRig == "" {
		note("Judged offset", "not measured: needs `-syncrig`")
		return nil
	}
	printed, err := l.output(l.syncRig, "--", l.footwork, "play", "{chart}", "--result", "{result}")
	if err != nil {
		return err
	}
	var r struct {
		Bias   float64 `json:"bias_ms"`
		Jitter float64 `json:"jitter_ms"`
		Missed int
		Stalls int `json:"rig_stalls"`
	}
	printed = strings.TrimSpace(printed)
	if err := json.Unmarshal([]byte(printed[strings.LastIndexByte(printed, '\n')+1:]), &r); err != nil {
		return err
	}
	measured := fmt.Sprintf("bias %.2f ms, jitter %.2f ms; %d missed, %d stalls of the rig",
		r.Bias, r.Jitter, r.Missed, r.Stalls)
	report("Judged offset", measured, "within 1 ms, 0.7 ms", math.Abs(r.Bias) <= 1 && r.Jitter <= 0.7)
	return nil
}
