//go:build linux

package game

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"footwork/game/screen/editor"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/timing"
	"footwork/tools/bench/specimen"
)

// BenchmarkEdit times keys in the middle of a file's one chart, until the next frame has been drawn with its new footing.
func BenchmarkEdit(b *testing.B) {
	for _, song := range []struct {
		name   string
		length time.Duration
	}{{"2 minutes", 2 * time.Minute}, {"1 MB", 2*time.Hour + 18*time.Minute}} {
		for _, edit := range []struct{ name, before, keys string }{
			{"a note", "", "1"},
			{"the offset", "", "Period"},
			{"a tempo", "", "F8"},
			{"an undo", "1", "ControlLeft+Z"},
			{"every note", "ControlLeft+A", "Y"},
			{"a save", "1", "ControlLeft+S"},
		} {
			b.Run(song.name+", "+edit.name, func(b *testing.B) {
				r := newRig(b)
				selection := r.add(specimen.Song{Length: song.length})
				selection.From = timing.SongTime(song.length / 2)
				r.stack.Open(r.test(selection, editor.Start{Paused: true}, (*ui.Place).Close))
				r.rest(time.Second)
				r.draw(blindWindow())
				r.timeKeys(edit.before, edit.keys)
			})
		}
	}
}

func (r *rig) timeKeys(first, keys string) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	// state differs after an edit or a save.
	state := func() string {
		shown := &r.onStage().Selection
		info, err := os.Stat(shown.Entry.Path)
		r.must(err)
		return fmt.Sprintf("%p %v", shown.Chart(), info.ModTime())
	}
	var times, worked []time.Duration
	for r.b.Loop() {
		r.press(first)
		r.rest(250 * ms)
		before := state()
		began := time.Now()
		workedBefore := r.threadTime()
		r.press(keys)
		r.draw(blindWindow())
		times = append(times, time.Since(began))
		worked = append(worked, r.threadTime()-workedBefore)
		if state() == before {
			r.b.Fatal("the keys changed nothing")
		}
	}
	r.reportMedian(times)
	slices.Sort(worked)
	r.b.ReportMetric(float64(worked[len(worked)/2]), "median-cpu-ns")
}

// press gives a frame some keys together, as in "ControlLeft+Z".
func (r *rig) press(keys string) {
	for _, down := range []bool{true, false} {
		for _, name := range strings.Fields(strings.ReplaceAll(keys, "+", " ")) {
			key, err := control.KeyNamed(name)
			r.must(err)
			r.controls.Hub.Queue.Key(hostclock.Now(), key, down)
		}
	}
	r.step(hostclock.Now(), rigWindow)
}

// threadTime is the processor time of the frame loop alone, which a busy machine hardly changes.
func (r *rig) threadTime() time.Duration {
	var spent unix.Timespec
	r.must(unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &spent))
	return time.Duration(spent.Nano())
}
