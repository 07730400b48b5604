package hearing

import (
	"context"
	"math"
	"path"
	"path/filepath"

	"footwork/audio/analysis"
	"footwork/library"
	"footwork/loader"
)

const (
	// evenLoudness, in LUFS, is below nearly all dance music, so that evening is mostly turning down.
	evenLoudness = -14.0
	greatestGain = 4.0
)

// SetEven says whether songs are brought to one loudness.
func (e *Ears) SetEven(even bool) { e.even.Store(even) }

// Gain returns the factor that brings one of a song's sound files to the loudness of the rest. The first time,
// that takes about a tenth of a second. Any goroutine may call it.
func (e *Ears) Gain(ctx context.Context, song loader.Source, file string) float64 {
	if !e.even.Load() {
		return 1
	}
	index, err := e.openIndex()
	if err != nil {
		return 1
	}
	kept := library.MeasurementOf[analysis.Loudness](index, "loudness 1", pathOf(song, file))
	loudness, found := kept.Recall()
	if !found {
		open := analysis.File(song.Pack, file, false)
		loudness, err = analysis.MeasureLoudness(ctx, open, analysis.Quick)
		if err != nil {
			return 1 // playing it says what is wrong
		}
		kept.Keep(loudness)
	}
	return gainFor(loudness)
}

// pathOf returns where a file of a song's pack is.
func pathOf(song loader.Source, file string) string {
	fromFolder, _ := filepath.Rel(path.Dir(song.File), file) // both are within the pack
	return filepath.Join(filepath.Dir(song.Path), fromFolder)
}

// gainFor turns quiet music up only as far as its peaks allow.
func gainFor(loudness analysis.Loudness) float64 {
	if loudness.Integrated <= analysis.Silent {
		return 1
	}
	wanted := math.Pow(10, (evenLoudness-loudness.Integrated)/20)
	return min(wanted, max(1/loudness.Peak, 1), greatestGain)
}
