package main

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"footwork/chart"
	"footwork/choose"
	"footwork/library/progress"
	"footwork/library/scores"
)

// sessionsShown is how many the text has unless --sessions says otherwise.
const sessionsShown = 3

type progressFlags struct {
	profile, style string
	sessions       int
	asJSON         bool
}

// profileProgress is a report with its latest sessions read.
type profileProgress struct {
	*progress.Report
	profile string
	today   progress.Date
	// latest starts from the newest.
	latest []readSession
}

type readSession struct {
	*progress.Session
	contents progress.Contents
}

func newProgressCommand() *cobra.Command {
	var flags progressFlags
	command := &cobra.Command{
		Use:     "progress",
		Short:   "Show your level, passes, packs, patterns, days and sessions",
		Long:    "Shows a profile's progress. It goes by the songs that the game or 'footwork scan' last found.",
		Example: "  footwork progress\n  footwork progress --profile Sam --style dance-double --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			style, err := choose.Style(flags.style)
			switch {
			case flags.sessions < 0:
				return usageError{errors.New("--sessions is a number, or 0 for all")}
			case err != nil:
				return flagError("--style", styleForms, flags.style, err)
			case flags.asJSON && !command.Flags().Changed("sessions"):
				flags.sessions = 0
			}
			return withScores(command, func(store *scores.Store) error { return flags.show(command, store, style) })
		},
	}
	command.Flags().StringVar(&flags.profile, "profile", "", "that of this `name`, and not player 1's")
	command.Flags().StringVar(&flags.style, "style", "", "that of this `style`, and not the one danced most of late")
	command.Flags().IntVar(&flags.sessions, "sessions", sessionsShown,
		"list so many; 0 is all, which is the default of --json")
	command.Flags().BoolVar(&flags.asJSON, "json", false, "write JSON")
	return command
}

func (f *progressFlags) show(command *cobra.Command, store *scores.Store, style *chart.Style) error {
	q, err := coachQuestion(command, store, f.profile)
	if err != nil {
		return err
	}
	q.Style = style
	p := &profileProgress{Report: progress.Of(q), profile: q.Profile, today: progress.DateOf(q.Now)}
	reader, unreadable := progress.NewReader(store, q.Profile)
	for i := range slices.Backward(p.Sessions) {
		if err := command.Context().Err(); err != nil {
			return err
		}
		contents, err := reader.Read(&p.Sessions[i], 0)
		unreadable = cmp.Or(unreadable, err)
		p.latest = append(p.latest, readSession{&p.Sessions[i], contents})
		if len(p.latest) == f.sessions {
			break
		}
	}
	out := bufferedOutput(command)
	if f.asJSON {
		err = writeJSONLine(out, newProgressJSON(p))
	} else {
		err = writeProgressText(out, p)
	}
	return cmp.Or(err, out.Flush(), unreadable)
}
