// Package autochart makes a song out of a music file. It joins audio/analysis, which listens, to compose, which steps.
// It reads only that file, and writes nothing.
package autochart

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"

	"footwork/audio/analysis"
	"footwork/audio/analysis/rhythm"
	"footwork/chart"
	"footwork/compose"
	"footwork/timing"
)

// DefaultLevel is made when no level is asked for.
const DefaultLevel = 5

// Music is a piece that has been listened to. It never changes, so goroutines may share it.
type Music struct {
	Tempo analysis.Tempo

	song   chart.Song
	rhythm *compose.Rhythm
}

// Listen hears a whole music file, on up to four processors. An error gives the cause, and any remedy, but not the
// file's name. Among them are analysis.ErrNoBeat and analysis.ErrTooLong.
func Listen(ctx context.Context, fsys fs.FS, name string) (*Music, error) {
	sound, err := analysis.Listen(ctx, analysis.File(fsys, name, false))
	if err != nil {
		return nil, err
	}
	tempo, err := sound.Tempo()
	if err != nil {
		return nil, err
	}
	return OnTempo(sound, tempo, name)
}

// OnTempo is Listen for a file that has been heard already, and whose tempo somebody has chosen.
func OnTempo(sound *analysis.Sound, tempo analysis.Tempo, name string) (*Music, error) {
	grid := timing.Compile(tempo.Timing)
	heard := sound.Rhythm(grid)
	steps, err := compose.RhythmOfMusic(heard)
	if errors.Is(err, compose.ErrEmpty) {
		return nil, analysis.ErrNoBeat
	} else if err != nil {
		return nil, err
	}
	file := path.Base(name)
	song := chart.Song{
		Title: strings.TrimSuffix(file, path.Ext(file)), Music: file, Credit: chart.MadeCredit, Selectable: true, Timing: grid,
	}
	song.SampleStart, song.SampleLength = chorusOf(heard.Measures, grid)
	return &Music{tempo, song, steps}, nil
}

// chorusOf returns the loudest eight measures, for a preview.
func chorusOf(measures []rhythm.Measure, grid *timing.Map) (start timing.SongTime, length time.Duration) {
	count := min(8, len(measures))
	loudest := 0.0
	first := 0
	for i := range len(measures) - count + 1 {
		energy := 0.0
		for j := range count {
			energy += measures[i+j].Energy
		}
		if energy > loudest {
			loudest = energy
			first = i
		}
	}
	timeOf := func(measure int) timing.SongTime { return grid.TimeAt(timing.Beat(measure * rhythm.BeatsPerMeasure)) }
	start = max(0, timeOf(first))
	return start, timeOf(first + count).Sub(start)
}

// Song returns a new song with no charts. It has the timing and a preview, and is for a chart file beside the music:
// its Music is the file's own name, and its Title is that without the ending.
func (m *Music) Song() *chart.Song { return new(m.song) }

// TopLevel returns the hardest level that the music has sounds for.
func (m *Music) TopLevel() int { return m.rhythm.TopLevel() }

// Chart makes one chart. With no style it is dance-single, and with no level DefaultLevel. A level above TopLevel
// gives the chart of that level.
func (m *Music) Chart(request compose.Request) (*chart.Chart, error) {
	if request.Level == 0 {
		request.Level = DefaultLevel
	}
	request.Level = min(request.Level, m.TopLevel())
	made, err := m.rhythm.Make(request)
	if err != nil {
		return nil, err
	}
	made.Timing = m.song.Timing
	return made, nil
}

// Charts makes one for each slot from Beginner to Challenge, each harder than the last. Music with very few
// sounds fills only the first slots.
func (m *Music) Charts(style *chart.Style, seed uint64) (charts []*chart.Chart, err error) {
	usual := [...]int{chart.Beginner: 1, chart.Easy: 3, chart.Medium: 6, chart.Hard: 8, chart.Challenge: 10}
	for slot, level := range usual {
		// Each harder slot needs a level, and the top one steps on the faintest sounds.
		level = max(1, min(level, m.TopLevel()-(len(usual)-slot)))
		made, err := m.Chart(compose.Request{Style: style, Level: level, Seed: seed})
		if err != nil {
			return nil, err
		}
		if len(charts) == 0 || made.Meter > charts[len(charts)-1].Meter {
			made.Difficulty = chart.Difficulty(len(charts))
			charts = append(charts, made)
		}
	}
	return charts, nil
}
