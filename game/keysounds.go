package game

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"footwork/audio"
	"footwork/chart"
	"footwork/input"
	"footwork/input/control"
	"footwork/loader"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
	"footwork/timing"
)

// keysoundBudget is well above what the largest BMS songs take.
const keysoundBudget = 1 << 30

// eachKeysound yields when each of a chart's sounds is due, and its place in the song's list.
func eachKeysound(song *chart.Song, c *chart.Chart, yield func(at timing.SongTime, index int)) {
	for i := range c.Notes {
		if n := &c.Notes[i]; n.Sound > 0 && int(n.Sound) <= len(song.Keysounds) && n.Kind != chart.Mine && (n.Judged || n.Kind == chart.Keysound) {
			yield(n.Time, int(n.Sound)-1)
		}
	}
	for _, sound := range c.Backing {
		if sound.Sound > 0 && int(sound.Sound) <= len(song.Keysounds) {
			yield(sound.Time, int(sound.Sound)-1)
		}
	}
}

// keysounds places a selection's loaded sounds in song time. They play on time whether or not
// their notes are hit, since a sound that waited for the step would come late by the output's buffer.
func (s *Selection) keysounds() (sounds []audio.Sound) {
	if s.samples != nil {
		eachKeysound(s.Song, s.Charts[0], func(at timing.SongTime, index int) {
			if index < len(s.samples) && s.samples[index] != nil {
				sounds = append(sounds, audio.Sound{At: time.Duration(at), Sample: s.samples[index]})
			}
		})
	}
	return sounds
}

// loadingScreen shows while keysounds are read.
type loadingScreen struct {
	page
	loaded atomic.Int32
	total  int
	cancel context.CancelFunc
	next   func() screen // once they are
}

// usedKeysounds returns the places in the song's list of the sounds that its chart plays.
func (s *Selection) usedKeysounds() (used []int) {
	if len(s.Song.Keysounds) > 0 && s.Entry != nil {
		eachKeysound(s.Song, s.Charts[0], func(_ timing.SongTime, index int) { used = append(used, index) })
	}
	slices.Sort(used)
	return slices.Compact(used)
}

func (a *app) reportSilentKeysounds(problems []error) {
	if len(problems) > 0 {
		a.complain(fmt.Errorf("%s will be silent, such as %w", counted(len(problems), "keysound", "keysounds"), problems[0]))
	}
}

func (a *app) withKeysounds(selection Selection, start func(Selection) screen) screen {
	used := selection.usedKeysounds()
	if len(used) == 0 || selection.samples != nil {
		return start(selection)
	}
	ctx, cancel := context.WithCancel(a.tasks.ctx)
	s := &loadingScreen{page: page{a}, total: len(used), cancel: cancel}
	a.background(func() func() {
		var problems []error
		selection.samples, problems = selection.loadKeysounds(ctx, used, &s.loaded)
		return func() {
			a.reportSilentKeysounds(problems)
			s.next = func() screen { return start(selection) }
		}
	})
	return s
}

func (s *Selection) loadKeysounds(ctx context.Context, used []int, loaded *atomic.Int32) ([]*audio.Sample, []error) {
	source, names := s.Entry.Source(), s.Song.Keysounds
	samples, problems, finder := make([]*audio.Sample, len(names)), make([]error, len(names)), loader.NewFinder(source)
	var bytes atomic.Int64
	var workers sync.WaitGroup
	slots := make(chan struct{}, runtime.NumCPU())
	for _, index := range used {
		file := finder.Sound(names[index])
		slots <- struct{}{}
		workers.Go(func() {
			defer func() { <-slots; loaded.Add(1) }()
			var err error
			switch {
			case ctx.Err() != nil:
			case file == "":
				err = loader.ErrMissing
			case bytes.Load() > keysoundBudget:
				err = fmt.Errorf("the song's sounds are over the limit of %d MiB", keysoundBudget>>20)
			default:
				if samples[index], err = audio.LoadSample(source.Pack, file); err == nil {
					bytes.Add(int64(samples[index].Bytes()))
				}
			}
			if err != nil {
				problems[index] = fmt.Errorf("%s: %w", names[index], err)
			}
		})
	}
	workers.Wait()
	return samples, slices.DeleteFunc(problems, func(err error) bool { return err == nil })
}

func (s *loadingScreen) leave() { s.cancel() }

func (s *loadingScreen) update(*input.Frame) bool {
	if s.next != nil {
		s.replace(s.next())
	}
	return false
}

func (s *loadingScreen) draw(ui *render.UI) {
	ui.Backdrop(0)
	middle := ui.Bounds().Middle()
	ui.Emblem(icon.Note, canvas.Point{X: middle.X, Y: middle.Y - 170}, 90, ui.Cyan)
	ui.Text(ui.Heading(28).Aligned(canvas.Centre), middle.X, middle.Y-40, "Loading the song's sounds")
	ui.Bar(middle.Around(420, 10), float64(s.loaded.Load())/float64(s.total), ui.Cyan)
	s.drawHints(hint{control.Cancel, "Cancel"})
}

func byTime(a, b audio.Sound) int { return cmp.Compare(a.At, b.At) }
