package main

import (
	"bufio"
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"footwork/library/scores"
)

// playsShown is how many plays a table has unless --limit says otherwise.
const playsShown = 20

type scoresFlags struct {
	filter        scores.Filter
	asCSV, asJSON bool
}

func newScoresCommand() *cobra.Command {
	var flags scoresFlags
	command := &cobra.Command{
		Use:   "scores [WORD...]",
		Short: "List and export your plays",
		Long:  "Lists plays from the newest. Each WORD must be in the song's title, artist or pack.",
		Example: `  footwork scores
  footwork scores mango --best
  footwork scores --profile "Player 2" --csv > plays.csv`,
		RunE: func(command *cobra.Command, words []string) error {
			if flags.filter.Limit < 0 {
				return usageError{errors.New("--limit is a number of plays, or 0 for all")}
			}
			if flags.asCSV && flags.asJSON {
				return usageError{errors.New("choose one of --csv and --json")}
			}
			if !command.Flags().Changed("limit") && (flags.asCSV || flags.asJSON) {
				flags.filter.Limit = 0
			}
			flags.filter.Text = strings.Join(words, " ")
			return withScores(command, func(store *scores.Store) error { return flags.list(command, store) })
		},
	}
	command.Flags().StringVar(&flags.filter.Profile, "profile", "", "only the plays of this `name`")
	command.Flags().BoolVar(&flags.filter.Best, "best", false, "only each profile's best on each chart")
	command.Flags().IntVarP(&flags.filter.Limit, "limit", "n", playsShown,
		"at most this many plays; 0 is all, which is the default of --csv and --json")
	command.Flags().BoolVar(&flags.asCSV, "csv", false, "write CSV for a spreadsheet")
	command.Flags().BoolVar(&flags.asJSON, "json", false, "write JSON")
	return command
}

func (f *scoresFlags) list(command *cobra.Command, store *scores.Store) (err error) {
	filter := f.filter
	if filter.Profile != "" {
		filter.Profile, err = knownProfile(store, filter.Profile)
		if err != nil {
			return err
		}
	}
	out := bufferedOutput(command)
	write, finish := f.writer(out)
	count := 0
	err = store.Batches(filter, func(plays []*scores.Play) error {
		count += len(plays)
		_, closed := out.Write(nil) // The writer keeps the error of an earlier batch.
		return cmp.Or(command.Context().Err(), closed, write(plays))
	})
	err = cmp.Or(err, finish(), out.Flush())
	if err != nil || f.asCSV || f.asJSON {
		return err
	}
	if count == 0 {
		command.PrintErrln("No plays found.")
	} else if count == filter.Limit && !command.Flags().Changed("limit") {
		command.PrintErrf("These are the latest %d; --limit 0 lists all.\n", count)
	}
	return nil
}

// playsWriter writes a list a few plays at a time.
type playsWriter func([]*scores.Play) error

func (f *scoresFlags) writer(out *bufio.Writer) (write playsWriter, finish func() error) {
	switch {
	case f.asJSON:
		return playsAsJSON(out)
	case f.asCSV:
		return playsAsCSV(out)
	}
	return playsAsTable(out)
}
