package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"footwork/chart"
	"footwork/game"
	"footwork/internal/safefile"
	"footwork/library/course"
)

type playFlags struct {
	selectionFlags
	result   string
	autoplay bool
}

func newPlayCommand() *cobra.Command {
	var flags playFlags
	command := &cobra.Command{
		Use:   "play [PATH]",
		Short: "Go straight into a song",
		Long:  "Plays a chart file, a song folder or a .crs course, or with no PATH the first starter song.",
		Example: `  footwork play "Songs/Pack/Song" --chart hard
  footwork play song.ssc --chart double:12 --from m32
  footwork play marathon.crs --chart difficult
  footwork play song.sm --autoplay --result result.json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return runGame(command, func(options *game.Options) error { return flags.prepare(command, args, options) })
		},
	}
	flags.addTo(command)
	command.Flags().StringVar(&flags.versus, "versus", "", "a second player's chart, of the same style")
	command.Flags().BoolVar(&flags.autoplay, "autoplay", false, "watch the chart play itself")
	command.Flags().StringVar(&flags.result, "result", "",
		"write the result to this `file` as JSON, and exit when the song ends")
	return command
}

func (f *playFlags) prepare(command *cobra.Command, args []string, options *game.Options) (err error) {
	if len(args) > 0 && course.IsFile(args[0]) {
		return f.prepareCourse(command, args[0], options)
	}
	options.Song, err = f.selection(command, args)
	if err != nil {
		return err
	}
	options.Song.Autoplay = f.autoplay
	if !f.autoplay {
		err = requireSteps(options.Song.Charts)
	}
	if err == nil && f.result != "" {
		options.OnResult, err = resultWriter(f.result)
	}
	return err
}

func requireSteps(charts []*chart.Chart) error {
	for _, c := range charts {
		if !c.HasSteps() {
			return fmt.Errorf("%s has no steps, so there is nothing to score; 'footwork test' opens it", c.Label())
		}
	}
	return nil
}

// resultWriter checks the file's folder now, rather than after the song has been played.
func resultWriter(path string) (func(*game.Report) error, error) {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return nil, fmt.Errorf("cannot write the result to %s: there is no folder %s", path, filepath.Dir(path))
	}
	return func(report *game.Report) error {
		encoded, err := json.Marshal(report)
		if err != nil {
			return err
		}
		encoded = append(encoded, '\n')
		if existing, err := os.Lstat(path); err == nil && !existing.Mode().IsRegular() {
			return os.WriteFile(path, encoded, 0o644) // It may be /dev/stdout, which must not be replaced.
		}
		return safefile.WriteFile(path, encoded)
	}, nil
}
