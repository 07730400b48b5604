//go:build linux

package game

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"footwork/chart"
	"footwork/game/screen/courses"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/library/imported"
	"footwork/library/scores"
	"footwork/tools/bench/specimen"
)

// BenchmarkVisit is BenchmarkScreen for the screens that sum up a player's songs and plays.
func BenchmarkVisit(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("this opens a window")
	}
	for _, songs := range []int{50, 5000} {
		b.Run(fmt.Sprintf("%d songs and %d plays", songs, 2*songs), func(b *testing.B) {
			r := newRig(b)
			r.moveIn(songs)
			for _, screen := range []struct {
				name string
				open ui.Opener
			}{
				{"progress", r.progress(func() {})},
				{"coach", r.coach(chart.DanceSingle)},
				{"workout", r.workout(chart.DanceSingle)},
				{"courses", r.courseList(courses.Shelf{Style: chart.DanceSingle})},
				{"history", r.history("", scores.Filter{})},
			} {
				b.Run(screen.name, func(b *testing.B) {
					r.b = b
					r.visit(screen.open)
				})
			}
		})
	}
}

// moveIn gives the game a library with its feet, two imported plays of each song, and a course for every 25.
func (r *rig) moveIn(songs int) {
	folder := r.options.Folders.Songs()
	r.must(specimen.WriteLibrary(folder, songs))
	for i := range songs / 25 {
		r.must(os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".crs")), specimen.Course(2+i%10), 0o644))
	}
	r.list(songs)
	r.until(func() bool { return r.library.FeetProgress().Done == r.library.FeetProgress().Total })
	stats := filepath.Join(r.b.TempDir(), "Stats.xml")
	r.must(os.WriteFile(stats, specimen.Stats(songs), 0o644))
	profile, err := imported.Read(stats)
	r.must(err)
	_, err = profile.Into(r.b.Context(), r.scores.Store(), scores.DefaultProfile, r.library.Songs())
	r.must(err)
}

// visit also reports the most that opening a screen, or taking in its background work, holds up a frame.
func (r *rig) visit(screen ui.Opener) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	before := r.threadTime()
	r.stack.Open(screen)
	var stall time.Duration
	for end := time.Now().Add(3 * time.Second); time.Now().Before(end); time.Sleep(10 * ms) {
		r.step(hostclock.Now(), rigWindow)
		now := r.threadTime()
		stall = max(stall, now-before)
		before = now
	}
	r.measureFrames()
	r.b.ReportMetric(float64(stall), "stall-ns")
	r.give(control.Cancel)
}
