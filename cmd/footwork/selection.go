package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"footwork/authoring"
	"footwork/chart"
	"footwork/choose"
	"footwork/game/stage"
	"footwork/library"
	"footwork/library/starter"
	"footwork/loader"
	"footwork/timing"
)

// positionForms is how a place in a chart can be written.
const positionForms = "a measure (32 or m32), a beat (b128) or a time (45s or 1:30)"

const styleForms = "single, double, solo, threepanel, pump, pump:halfdouble, pump:double or floor"

// selectionFlags choose a chart and a place in it. Only play declares the one for versus.
type selectionFlags struct {
	chart, versus, from, rate string
}

func (f *selectionFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.chart, "chart", "", "which chart: a difficulty, a meter or a style, as in hard, 12 or double:12")
	flags.StringVar(&f.from, "from", "", "where to start: "+positionForms)
	flags.StringVar(&f.rate, "rate", "1", "music rate, from 0.25 to 3")
}

// selection reads the song at the path in args, or the first starter song if there is none.
func (f *selectionFlags) selection(command *cobra.Command, args []string) (*stage.Selection, error) {
	rate, err := choose.Rate(f.rate)
	if err != nil {
		return nil, usageError{fmt.Errorf("--rate %w", err)}
	}
	path, source, err := locate(args)
	if err != nil {
		return nil, err
	}
	song, err := loadSong(command, source)
	if err != nil {
		return nil, err
	}
	entry, err := library.EntryOf(source)
	if err != nil {
		return nil, err
	}
	charts, err := f.charts(song, path)
	if err != nil {
		return nil, err
	}
	from, err := f.start(charts[0])
	return &stage.Selection{Entry: entry, Song: song, Charts: charts, Rate: rate, From: from}, err
}

func locate(args []string) (path string, source loader.Source, err error) {
	if len(args) == 0 {
		return "", starter.Songs()[0].Source(), nil
	}
	source, err = library.Locate(args[0])
	return args[0], source, err
}

func loadSong(command *cobra.Command, source loader.Source) (*chart.Song, error) {
	if news := authoring.Recover(source.Path); news != nil {
		warner(command)(news)
	}
	song, diagnostics, err := loader.LoadSong(source)
	printDiagnostics(command.ErrOrStderr(), diagnostics)
	return song, err
}

func (f *selectionFlags) charts(song *chart.Song, path string) ([]*chart.Chart, error) {
	first, err := choose.Chart(song, path, f.chart)
	switch {
	case err != nil:
		return nil, err
	case f.versus == "":
		return []*chart.Chart{first}, nil
	case !first.Style.SuitsTwo():
		return nil, fmt.Errorf("a %s chart leaves no room for --versus", first.Style.Name)
	}
	second, err := choose.Rival(song, first, f.versus)
	return []*chart.Chart{first, second}, err
}

func (f *selectionFlags) start(c *chart.Chart) (timing.SongTime, error) {
	if f.from == "" {
		return -timing.Forever, nil
	}
	start, err := choose.Start(c, f.from)
	return start, flagError("--from", positionForms, f.from, err)
}

// flagError puts the name of a flag to an error from choose, or returns nil for none.
func flagError(flag, takes, given string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, choose.ErrUnreadable):
		return usageError{fmt.Errorf("%s takes %s, not %q", flag, takes, given)}
	default:
		return fmt.Errorf("%s %w", flag, err)
	}
}
