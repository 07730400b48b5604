package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"footwork/config"
	"footwork/library"
	"footwork/library/offsets"
	"footwork/timing"
)

func newScanCommand() *cobra.Command {
	var asJSON, withFeet bool
	command := &cobra.Command{
		Use:   "scan [DIR...]",
		Short: "Bring the song index up to date and list the songs",
		Long: "Finds the songs at any depth in each DIR, or with none in the folders in the settings and the\n" +
			"game's own. Only new and changed files are read. The exit status is 1 if a song or folder cannot be read.",
		Example: "  footwork scan\n  footwork scan --feet --json ~/Songs",
		RunE: func(command *cobra.Command, roots []string) error {
			result, err := scanFolders(command, roots, withFeet)
			if err != nil {
				return err
			}
			attachImported(command, result.Songs)
			out := bufferedOutput(command)
			if asJSON {
				err = writeScanJSON(out, &result)
			} else {
				writeScanText(out, &result)
			}
			err = errors.Join(err, out.Flush())
			if err != nil || len(result.Problems) == 0 {
				return err
			}
			for _, p := range result.Problems {
				printLine(command.ErrOrStderr(), p.Path+": "+p.Message)
			}
			return errReported
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	command.Flags().BoolVar(&withFeet, "feet", false, "also work out each chart's patterns and estimated meter")
	return command
}

// scanned is the songs on disk, with their feet if those were asked for.
type scanned struct {
	library.Result
	feet library.Feet
}

var errScanStopped = errors.New("the scan was stopped; the next one goes on from here")

func scanFolders(command *cobra.Command, roots []string, withFeet bool) (result scanned, err error) {
	warn := warner(command)
	folders := config.FindFolders()
	if len(roots) == 0 {
		roots = folders.SongRoots(loadSettings(command, folders).SongFolders)
		if len(roots) == 0 {
			const advice = "there is no song folder yet: name one, add it to %s, or put songs in %s"
			warn(fmt.Errorf(advice, folders.Settings(), folders.Songs()))
		}
	}
	index, err := library.OpenIndex(folders.Index())
	if err != nil {
		return result, err
	}
	defer index.Close()
	show, finish := progressBar(command.ErrOrStderr(), "Songs")
	options := library.ScanOptions{Feet: withFeet, Progress: func(p library.Progress) { show(p.Done, p.Found) }}
	result.Result, err = index.Scan(command.Context(), roots, options)
	finish()
	followRenames(command, result.Renamed)
	if err != nil {
		return result, errScanStopped
	}
	_ = offsets.FollowInFile(folders.Offsets(), result.Songs...) // The game does this again, and reports a bad file.
	if withFeet {
		err = result.workOutFeet(command, index)
	}
	if result.Unsaved != nil {
		warn(result.Unsaved)
	}
	return result, err
}

func (s *scanned) workOutFeet(command *cobra.Command, index *library.Index) error {
	show, finish := progressBar(command.ErrOrStderr(), "Feet")
	defer finish()
	options := library.FeetOptions{Progress: func(p library.FeetProgress) { show(p.Done, p.Total) }}
	result := index.WorkOutFeet(command.Context(), s.Songs, index.StoredFeet(), options)
	if command.Context().Err() != nil {
		return errScanStopped
	}
	s.feet = result.Feet
	s.Problems = append(s.Problems, result.Problems...)
	s.Unsaved = cmp.Or(s.Unsaved, result.Unsaved)
	return nil
}

// progressBar draws on w only if that is a terminal.
func progressBar(w io.Writer, label string) (show func(done, total int), finish func()) {
	if file, ok := w.(*os.File); !ok || !isTerminal(file) {
		return func(int, int) {}, func() {}
	}
	bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(label),
		progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false))
	show = func(done, total int) {
		if done < total { // A bar that has once been full stays so.
			bar.ChangeMax(total)
			_ = bar.Set(done)
		}
	}
	return show, func() { _ = bar.Clear() }
}

func writeScanText(out *bufio.Writer, result *scanned) {
	charts := 0
	for i, song := range result.Songs {
		if i == 0 || song.Pack != result.Songs[i-1].Pack {
			printLine(out, song.Pack)
		}
		name := joined(" - ", joined(" ", song.Title, song.Subtitle), song.Artist)
		length := minutesAndSeconds(timing.SongTime(song.Length))
		fmt.Fprintf(out, "  %s (%s, %s)\n", name, length, counted(len(song.Charts), "chart"))
		charts += len(song.Charts)
		for j, f := range result.feet.Of(song) {
			if f != nil {
				c := song.Charts[j]
				fmt.Fprintf(out, "    %s %s %d: %s\n", c.Style.Name, c.Difficulty, c.Meter, describeFeet(f.Estimate.Meter(), f.Counts))
			}
		}
	}
	songs := counted(len(result.Songs), "song")
	fmt.Fprintln(out, joined(", ", songs, counted(charts, "chart"), counted(len(result.Problems), "problem")))
}
