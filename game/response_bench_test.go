//go:build linux

package game

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/chart/loops"
	"footwork/game/looper"
	"footwork/game/screen/editor"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/tools/bench/specimen"
)

// BenchmarkResponse times how long the player waits, short of the graphics card and the sound device's buffer.
func BenchmarkResponse(b *testing.B) {
	for _, wait := range []struct {
		name    string
		target  time.Duration
		prepare func(*rig, specimen.Song) (once func() time.Duration)
	}{
		{"choose a song to its first frame", 33 * ms, (*rig).choosingToSee},
		{"choose a song to ready", 150 * ms, (*rig).choosing},
		{"seek", 30 * ms, (*rig).seeking},
		{"loop restart", 30 * ms, (*rig).looping},
		{"save to reloaded", 100 * ms, (*rig).saving},
	} {
		for _, length := range []time.Duration{2 * time.Minute, 2 * time.Hour} {
			b.Run(fmt.Sprintf("%s, %.0f minutes", wait.name, length.Minutes()), func(b *testing.B) {
				r := newRig(b)
				once := wait.prepare(r, specimen.Song{Length: length, Music: length})
				var times []time.Duration
				for b.Loop() {
					r.rest(150*ms + rand.N(20*ms)) // out of step with the mixer
					times = append(times, once())
				}
				b.ReportMetric(float64(times[0]), "first-ns")
				r.reportMedian(times)
				b.ReportMetric(float64(wait.target), "target-ns")
			})
		}
	}
}

// timeToSound returns how long it is from an action until the mixer has begun the song on the stage.
func (r *rig) timeToSound(action control.Action) time.Duration {
	began := time.Now()
	r.give(action)
	r.until(func() bool {
		if !r.isStaged() {
			return false
		}
		now := hostclock.Now()
		return r.onStage().Transport.TimeAt(now.Add(time.Second)) > r.onStage().Transport.TimeAt(now)
	})
	return time.Since(began)
}

func (r *rig) choosing(song specimen.Song) func() time.Duration {
	r.listOne(song)
	return func() time.Duration {
		defer r.leaveSong()
		return r.timeToSound(control.Confirm)
	}
}

// choosingToSee runs until Draw has returned from the song's first frame, with everything on, in a real window.
func (r *rig) choosingToSee(song specimen.Song) func() time.Duration {
	if os.Getenv("DISPLAY") == "" {
		r.b.Skip("this opens a window")
	}
	r.prefs.Change(specimen.ShowEverything)
	r.listOne(song)
	return func() (took time.Duration) {
		defer r.leaveSong()
		for range 3 {
			benchWindow().draw(r.draw)
		}
		benchWindow().draw(func(screen *ebiten.Image) {
			began := time.Now()
			r.give(control.Confirm)
			r.until(r.isStaged)
			r.draw(screen)
			took = time.Since(began)
		})
		return took
	}
}

func (r *rig) isStaged() bool {
	_, staged := r.stack.Top().(stage.Holder)
	return staged
}

func (r *rig) leaveSong() {
	r.give(control.Cancel)
	r.choose("Back to the songs", control.Confirm)
}

// seeking clicks at random on the paused loop's graph, and plays from there.
func (r *rig) seeking(song specimen.Song) func() time.Duration {
	r.stack.Open(r.practise(r.add(song), looper.Start{}))
	random := rand.New(rand.NewPCG(1, 2))
	return func() time.Duration {
		r.give(control.Cancel)
		r.draw(blindWindow())
		click := rigWindow
		click.Mouse = ui.Mouse{X: 830 + 390*random.Float64(), Y: 70, Clicked: true}
		r.step(hostclock.Now(), click)
		r.rest(50*ms + rand.N(20*ms))
		return r.timeToSound(control.Cancel)
	}
}

func (r *rig) looping(song specimen.Song) func() time.Duration {
	selection := r.add(song)
	selection.Rate = 0.8
	end := loops.Whole(selection.Chart()).To
	r.stack.Open(r.practise(selection, looper.Start{Loop: loops.Loop{From: end - 32, To: end}}))
	return func() time.Duration { return r.timeToSound(control.Retry) }
}

func (r *rig) saving(song specimen.Song) func() time.Duration {
	r.stack.Open(r.test(r.add(song), editor.Start{}, (*ui.Place).Close))
	shown := &r.onStage().Selection
	return func() time.Duration {
		title := shown.Song.Title + "!"
		text := song.Text(title)
		began := time.Now()
		r.must(os.WriteFile(shown.Entry.Path, text, 0o644))
		r.until(func() bool { return shown.Song.Title == title })
		return time.Since(began)
	}
}
