package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"footwork/authoring/made"
	"footwork/chart"
	"footwork/choose"
	"footwork/compose"
	"footwork/library"
	"footwork/loader"
)

type makeFlags struct {
	chart, style, out string
	level             int
	seed              uint64
	write, force      bool
}

func newMakeCommand() *cobra.Command {
	var chosen makeFlags
	command := &cobra.Command{
		Use:   "make SOURCE",
		Short: "Make an easier chart, one in another style, or charts for a music file",
		Long: "Make a chart from a dance or pump chart: at an easier level, in another style, or both.\n" +
			"From a music file, make a chart at one level, or with no --level, one for each slot from Beginner to Challenge.\n" +
			"Without --out or --write, it only says what it would make.",
		Example: `  footwork make song.ssc --level 4 --write
  footwork make song.sm --chart hard --style double --out double/song.ssc
  footwork make "My Song" --style floor --level 6 --write
  footwork make tune.mp3 --out "Songs/Mine/Tune/tune.ssc"`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return chosen.run(command, args[0]) },
	}
	flags := command.Flags()
	flags.StringVar(&chosen.chart, "chart", "", "which chart to make it from, as in hard, 12 or double:12 (default the hardest)")
	flags.IntVar(&chosen.level, "level", 0, "the `meter` to land on (default the source's)")
	flags.StringVar(&chosen.style, "style", "", styleForms+" (default the source's)")
	flags.Uint64Var(&chosen.seed, "seed", 0, "each `number` gives other steps to the same rhythm")
	flags.StringVar(&chosen.out, "out", "", "write only that chart, to a new .ssc or .ssf `file`")
	flags.BoolVar(&chosen.force, "force", false, "let --out replace a file, and leave a backup beside it")
	flags.BoolVar(&chosen.write, "write", false, "add it to the song, and leave a backup beside it")
	return command
}

func (f *makeFlags) run(command *cobra.Command, path string) error {
	request, err := f.request(command)
	if err != nil {
		return err
	}
	source, err := library.Locate(path)
	if err != nil {
		return err
	}
	from := f.fromChart
	if loader.FormatOf(source.File) == nil {
		from = f.fromMusic
	}
	result, err := from(command, source, request)
	if err != nil {
		return err
	}
	if f.out == "" && !f.write {
		printLine(command.OutOrStdout(), "Nothing was written; --write adds it to the song, and --out FILE writes it alone.")
	}
	if f.out != "" {
		outcome, err := result.WriteTo(f.out, f.force)
		if errors.Is(err, made.ErrExists) {
			return fmt.Errorf("%w; choose another name, or replace it with --force", err)
		} else if err != nil {
			return err
		}
		reportWritten(command, outcome)
	}
	if f.write {
		outcome, err := result.AddToSong()
		if err != nil {
			return err
		}
		reportWritten(command, outcome)
	}
	return nil
}

func (f *makeFlags) request(command *cobra.Command) (request compose.Request, err error) {
	request = compose.Request{Level: f.level, Seed: f.seed}
	if command.Flags().Changed("level") && f.level < 1 {
		return request, usageError{fmt.Errorf("--level takes a meter from 1 up, not %d", f.level)}
	}
	request.Style, err = choose.Style(f.style)
	if f.style == "" && strings.EqualFold(filepath.Ext(f.out), made.Ending(chart.StyleStar)) {
		request.Style = chart.StyleStar
	}
	return request, flagError("--style", styleForms, f.style, err)
}

func (f *makeFlags) fromChart(command *cobra.Command, src loader.Source, request compose.Request) (result made.Chart, err error) {
	result.Source = src
	result.Song, err = loadSong(command, result.Source)
	if err != nil {
		return result, err
	}
	source, err := choose.Preferred(result.Song, compose.Sources(result.Song), f.chart)
	if err != nil {
		return result, err
	}
	result.Chart, err = compose.Make(source, request)
	if err != nil {
		return result, loader.Failure(result.Source.Path, fmt.Errorf("cannot make a chart from %s: %w", source.Label(), err))
	}
	counts := describeCounts(new(result.Stats()))
	printLine(command.OutOrStdout(), fmt.Sprintf("Made %s from %s: %s.", result.Label(), source.Label(), counts))
	return result, nil
}

func reportWritten(command *cobra.Command, outcome made.Outcome) {
	line := fmt.Sprintf("Wrote %s to %s", outcome.Label, outcome.Path)
	if outcome.Already {
		line = fmt.Sprintf("%s has it already, as %s; nothing was changed.", outcome.Path, outcome.Label)
	} else if outcome.Backup != "" {
		line += "; the backup is " + outcome.Backup
	}
	printLine(command.OutOrStdout(), line)
	for _, remark := range outcome.Remarks {
		printLine(command.ErrOrStderr(), outcome.Path+": "+remark)
	}
}
