// Package soundtrack works out what is heard of a song besides its music: its keysounds and its
// preview. The game and the linter both ask here, so they cannot disagree.
package soundtrack

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"footwork/audio"
	"footwork/audio/decode"
	"footwork/audio/output"
	"footwork/chart"
	"footwork/internal/cores"
	"footwork/loader"
	"footwork/timing"
)

// keysoundBudget is well above the bytes that the largest BMS songs take.
const keysoundBudget = 1 << 30

// Length returns how long a sound file lasts.
func Length(pack fs.FS, file string, gapless bool) (time.Duration, error) {
	open := decode.Open
	if gapless {
		open = decode.OpenGapless
	}
	stream, err := open(pack, file)
	if err != nil {
		return 0, err
	}
	defer stream.Close()
	frames, err := stream.Length()
	return time.Duration(timing.Seconds(float64(frames) / float64(stream.SampleRate()))), err
}

// EachKeysound yields when each of a chart's sounds is due, and its place in the song's list.
func EachKeysound(song *chart.Song, c *chart.Chart, yield func(at timing.SongTime, index int)) {
	listed := func(sound uint16) bool { return sound > 0 && int(sound) <= len(song.Keysounds) }
	for i := range c.Notes {
		n := &c.Notes[i]
		if listed(n.Sound) && n.Kind != chart.Mine && (n.Judged || n.Kind == chart.Keysound) {
			yield(n.Time, int(n.Sound)-1)
		}
	}
	for _, sound := range c.Backing {
		if listed(sound.Sound) {
			yield(sound.Time, int(sound.Sound)-1)
		}
	}
}

// UsedKeysounds returns, in order, the places in the song's list of the sounds that a chart plays.
func UsedKeysounds(song *chart.Song, c *chart.Chart) (used []int) {
	if len(song.Keysounds) > 0 {
		EachKeysound(song, c, func(_ timing.SongTime, index int) { used = append(used, index) })
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// Silent is a keysound that will not be heard.
type Silent struct {
	Name string // Name is as the chart writes it.
	Err  error
}

func (s Silent) Error() string { return s.Name + ": " + s.Err.Error() }

func (s Silent) Unwrap() error { return s.Err }

// LoadKeysounds decodes the sounds at some places in a song's list, and counts each in done. The
// samples are by place in that list, and nil for a sound that is silent or was not asked for.
func LoadKeysounds(
	ctx context.Context, src loader.Source, song *chart.Song, used []int, done *atomic.Int32,
) ([]*audio.Sample, []Silent) {
	return loadWithin(ctx, keysoundBudget, src, song, used, done)
}

func loadWithin(
	ctx context.Context, budget int64, src loader.Source, song *chart.Song, used []int, done *atomic.Int32,
) (samples []*audio.Sample, silent []Silent) {
	samples = make([]*audio.Sample, len(song.Keysounds))
	failures := make([]error, len(song.Keysounds))
	finder := loader.NewFinder(src)
	var loadedBytes atomic.Int64
	var workers errgroup.Group
	workers.SetLimit(cores.Count())
	for _, index := range used {
		if ctx.Err() != nil || loadedBytes.Load() > budget {
			break
		}
		file := finder.Sound(song.Keysounds[index])
		workers.Go(func() error {
			defer done.Add(1)
			samples[index], failures[index] = loadSample(src.Pack, file)
			if failures[index] == nil {
				loadedBytes.Add(int64(samples[index].Bytes()))
			}
			return nil
		})
	}
	_ = workers.Wait() // each keeps its own failure

	// The budget is shared out in the list's order, so that it does not matter which worker ended first.
	var spent int64
	for _, index := range used {
		if spent > budget {
			samples[index] = nil
			failures[index] = fmt.Errorf("the song's sounds are over the limit of %d MiB", budget>>20)
		}
		if samples[index] != nil {
			spent += int64(samples[index].Bytes())
		}
		if failures[index] != nil {
			silent = append(silent, Silent{song.Keysounds[index], failures[index]})
		}
	}
	return samples, silent
}

func loadSample(pack fs.FS, file string) (*audio.Sample, error) {
	if file == "" {
		return nil, loader.ErrMissing
	}
	return audio.LoadSample(pack, file)
}

// WithinLimits reports whether keysounds of these lengths are sure to pass the limits of
// LoadKeysounds. If not, only loading them can tell.
func WithinLimits(lengths []time.Duration) bool {
	const mostBytesPerFrame = 5 // Two channels take four, and the sound's onsets less than one.
	var seconds float64
	for _, length := range lengths {
		if length >= audio.MaxSampleLength {
			return false
		}
		seconds += length.Seconds()
	}
	return seconds*output.FrameRate*mostBytesPerFrame <= keysoundBudget
}
