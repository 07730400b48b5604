//go:build linux

package game

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/config"
	"footwork/game/looper"
	"footwork/game/screen/devices"
	"footwork/game/screen/editor"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/library/scores"
	"footwork/timing"
	"footwork/tools/bench/specimen"
)

// BenchmarkScreen updates and draws each screen in a window, on small inputs and huge ones.
func BenchmarkScreen(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("this opens a window")
	}
	measure := func(name string, open func(*rig)) {
		b.Run(name, func(b *testing.B) {
			r := newRig(b)
			open(r)
			r.measureFrames()
		})
	}
	short := specimen.Song{Length: 2 * time.Minute}
	long := specimen.Song{Length: 10 * time.Hour}
	measure("play with a skin and a sheet from files", func(r *rig) {
		r.dressUp()
		r.autoplay(r.add(short), short.Length-110*time.Second)
	})
	for _, song := range []struct {
		name string
		specimen.Song
	}{
		{"2 minutes", short},
		{"10 hours", long},
		{"100,000 segments", specimen.Song{Length: long.Length, Segments: 100_000}},
	} {
		measure("play, "+song.name, func(r *rig) { r.autoplay(r.add(song.Song), song.Length-110*time.Second) })
		measure("play with everything on, "+song.name, func(r *rig) {
			r.prefs.Change(specimen.ShowEverything)
			r.autoplay(r.add(song.Song), song.Length-110*time.Second)
			r.onStage().Footing(0).Wait()
		})
		measure("practice, "+song.name, func(r *rig) { r.stack.Open(r.practise(r.add(song.Song), looper.Start{})) })
		measure("testing, paused, "+song.name, func(r *rig) {
			r.stack.Open(r.test(r.add(song.Song), editor.Start{}, (*ui.Place).Close))
			r.give(control.Cancel)
		})
		measure("song list, "+song.name, func(r *rig) { r.listOne(song.Song) })
		measure("options, "+song.name, func(r *rig) {
			r.listOne(song.Song)
			r.give(control.Options)
		})
		measure("results, "+song.name, func(r *rig) { r.finish(song.Song) })
		measure("replay, "+song.name, func(r *rig) {
			r.finish(song.Song)
			r.rest(4 * time.Second) // The results take no Confirm until they have been presented.
			r.choose("Watch the replay", control.Confirm)
			r.until(func() bool { return r.stack.Top().Name() == "replay" })
		})
	}
	measure("play, two players", func(r *rig) {
		r.prefs.Change(specimen.ShowEverything)
		selection := r.add(short)
		selection.Charts = append(selection.Charts, selection.Charts[0])
		r.autoplay(selection, 10*time.Second)
	})
	measure("play, thousands of notes", func(r *rig) {
		r.prefs.Change(func(s *config.Settings) {
			s.Profile(control.LeftSide).Speed = config.Speed{Kind: config.ConstantSpeed, Value: 50}
		})
		r.autoplay(r.add(specimen.Song{Length: 2 * time.Minute, Steps: 96}), 10*time.Second)
	})
	measure("song list, 50,000 songs", func(r *rig) { r.listMany(50_000) })
	measure("history", (*rig).openHistory)
	measure("settings", func(r *rig) { r.stack.Open(r.settings) })
	measure("keys", func(r *rig) { r.stack.Open(devices.Keyboard(r.deviceServices())) })
	measure("calibration", func(r *rig) { r.stack.Open(devices.Calibration(r.deviceServices())) })
	measure("pad test", func(r *rig) {
		r.stack.Open(devices.List(r.deviceServices()))
		r.give(control.Confirm, control.Confirm)
	})
}

func (r *rig) autoplay(selection stage.Selection, from time.Duration) {
	selection.Autoplay = true
	selection.From = timing.SongTime(from)
	r.stack.Open(r.play(selection))
	r.until(func() bool { return r.onStage().Session.Now >= selection.From })
}

func (r *rig) finish(song specimen.Song) {
	r.autoplay(r.add(song), -time.Hour)
	r.onStage().Session.Skip()
	r.until(func() bool { return r.stack.Top().Name() == "results" })
}

func (r *rig) listOne(song specimen.Song) {
	r.add(song)
	r.list(1)
}

func (r *rig) listMany(count int) {
	for i := range count {
		folder := filepath.Join(r.options.Folders.Songs(), fmt.Sprint("Pack ", i/50), fmt.Sprint(i))
		r.must(os.MkdirAll(folder, 0o755))
		r.must(os.WriteFile(filepath.Join(folder, "song.sm"), []byte(simfile(fmt.Sprint("Song ", i), 8)), 0o644))
	}
	r.list(count)
}

// openHistory stores more plays than the screen lists.
func (r *rig) openHistory() {
	r.finish(specimen.Song{Length: 10 * time.Second})
	store := r.scores.Store()
	first, err := store.Load(1)
	r.must(err)
	for range 300 {
		r.must(store.Save(&scores.Play{
			Song: first.Song, Chart: first.Chart, Finished: true, Summary: first.Summary, Recording: first.Recording,
		}))
	}
	r.stack.Open(r.history("", scores.Filter{}))
}

// measureFrames times frames, and then counts what as many more allocate.
func (r *rig) measureFrames() {
	frame := func(screen *ebiten.Image) time.Duration {
		began := hostclock.Now()
		r.step(began, rigWindow)
		r.draw(screen)
		return hostclock.Now().Sub(began)
	}
	next := func() (took time.Duration) {
		benchWindow().draw(func(screen *ebiten.Image) { took = frame(screen) })
		return took
	}
	shown := r.stack.Top()
	first := next()
	var times []time.Duration
	for r.b.Loop() {
		times = append(times, next())
	}
	r.reportMedian(times)
	r.b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
	r.b.ReportMetric(float64(first), "first-ns")
	r.b.ReportMetric(float64(r.context.Draws), "draws/frame")

	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	next()
	before := ownAllocations()
	for range times {
		next()
	}
	if r.stack.Top() != shown {
		r.b.Fatalf("%s gave way to %s: ask for fewer frames", shown.Name(), r.stack.Top().Name())
	}
	total := int64(0)
	for place, count := range ownAllocations() {
		count -= before[place]
		if count > 0 && testing.Verbose() {
			r.b.Log(count, "allocations at", place)
		}
		total += count
	}
	r.b.ReportMetric(float64(total)/float64(len(times)), "own-allocs/frame")
}

// ownAllocations counts, by line, the profiled allocations of frames, less Ebitengine's own. It also leaves out the
// cache that Go makes for a type assertion, once for each type, on a call that it picks at random.
func ownAllocations() map[string]int64 {
	runtime.GC()
	runtime.GC() // the profile is up to two collections old
	size, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, size+1000)
	size, _ = runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, record := range records[:size] {
		place := ""
		for frames, more := runtime.CallersFrames(record.Stack()), true; more; {
			var f runtime.Frame
			f, more = frames.Next()
			if strings.Contains(f.Function, "/ebiten/") || f.Function == "runtime.buildTypeAssertCache" {
				break
			}
			if place == "" && strings.HasPrefix(f.Function, "footwork/") {
				place = fmt.Sprint(f.File, ":", f.Line)
			}
			if strings.HasSuffix(f.Function, "(*game).step") || strings.HasSuffix(f.Function, "(*game).draw") {
				counts[place] += record.AllocObjects
				break
			}
		}
	}
	return counts
}

// lentWindow draws whatever it is handed. Ebitengine opens only one window in a process.
type lentWindow struct {
	jobs chan func(*ebiten.Image)
	done chan struct{}
}

var benchWindow = sync.OnceValue(func() lentWindow {
	w := lentWindow{make(chan func(*ebiten.Image)), make(chan struct{})}
	go func() {
		runtime.LockOSThread()
		ebiten.SetWindowSize(1280, 720)
		ebiten.SetScreenClearedEveryFrame(false)
		panic(ebiten.RunGame(w))
	}()
	return w
})

func (w lentWindow) draw(job func(*ebiten.Image)) {
	w.jobs <- job
	<-w.done
}

func (w lentWindow) Update() error                       { return nil }
func (w lentWindow) Layout(width, height int) (int, int) { return width, height }

func (w lentWindow) Draw(screen *ebiten.Image) {
	(<-w.jobs)(screen)
	w.done <- struct{}{}
}
