// Footwork is a dance game, and a set of tools for the people who write its charts.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"footwork/game"
	"footwork/internal/console"
	"footwork/internal/signals"
	"footwork/loader/text"
)

// Exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// errReported fails a command that has already said what is wrong.
var errReported = errors.New("problems were reported")

// usageError is a mistake in the command line that only running the command could find.
type usageError struct{ error }

func main() {
	cobra.MousetrapHelpText = "" // or the game would not start from Windows Explorer
	console.Attach()
	root := newRootCommand()
	root.SetArgs(withCommand(root, os.Args[1:]))
	os.Exit(execute(root, quitCleanlyOnSignals, spareTheCollector))
}

// quitCleanlyOnSignals passes over the commands that keep nothing, which a signal may end at once.
func quitCleanlyOnSignals(command *cobra.Command, _ []string) {
	if !slices.Contains([]string{"check", "inspect", "doctor"}, command.Name()) {
		command.SetContext(signals.Notify(command.Context()))
	}
}

func newRootCommand() *cobra.Command {
	var songFolders []string
	root := &cobra.Command{
		Use:   "footwork [PATH]",
		Short: "A dance game for StepMania charts",
		Long: `A dance game for StepMania charts. With no command, it opens at the song list.

A PATH that is a chart or a song's folder is played, and a replay is watched.
A .zip or any other folder is added to your songs, and the game opens.`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		// Completion offers files when no command matches.
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
		RunE: func(command *cobra.Command, args []string) error {
			// Not in Args: with that set, cobra suggests nothing for a mistyped command.
			if err := cobra.NoArgs(command, args); err != nil {
				return usageError{err}
			}
			return runGame(command, func(options *game.Options) error {
				options.SongFolders = songFolders
				options.Welcome = true
				return nil
			})
		},
	}
	root.Flags().StringArrayVar(&songFolders, "songs", nil, "also list the songs in this `folder`, for this run only")
	root.AddCommand(
		newPlayCommand(), newPracticeCommand(), newTestCommand(), newEditCommand(),
		newScoresCommand(), newReplayCommand(),
		newImportCommand(), newCoachCommand(), newProgressCommand(),
		newAddCommand(), newSkinCommand(), newScanCommand(), newPadsCommand(), newDoctorCommand(),
		newInspectCommand(), newCheckCommand(), newSyncCommand(), newMakeCommand(),
		newExportCommand(),
	)
	return root
}

// execute runs the command line, after any hooks, and returns the exit status.
func execute(root *cobra.Command, hooks ...func(*cobra.Command, []string)) int {
	// Cobra checks flags and arguments first, so an error from before this hook is bad usage.
	started := false
	root.PersistentPreRun = func(command *cobra.Command, args []string) {
		started = true
		for _, hook := range hooks {
			hook(command, args)
		}
	}

	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errReported), errors.Is(err, syscall.EPIPE): // A reader that has had enough needs no telling.
		return exitFailed
	case errors.Is(err, context.Canceled):
		console.ShowFailure("footwork: stopped before it had finished")
		return exitFailed
	case !started || errors.As(err, new(usageError)):
		// Cobra's suggestions come on several lines, which Printable would not let through.
		line := strings.NewReplacer("\n\n", ". ", "\n\t", " ").Replace(strings.TrimSpace(err.Error()))
		console.ShowFailure(fmt.Sprintf("footwork: %s\nSee '%s --help'.", text.Printable(line), command.CommandPath()))
		return exitUsage
	default:
		console.ShowFailure("footwork: " + text.Printable(err.Error()))
		return exitFailed
	}
}
