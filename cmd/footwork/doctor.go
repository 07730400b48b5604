package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"footwork/checkup"
	"footwork/config"
	"footwork/loader/text"
)

func newDoctorCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Say which sound, input and display paths are in use, and how precise they are",
		Long: "Opens the sound output and the input devices as the game would. " +
			"Exits 1 if a settings file or a controller cannot be read.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			found := checkup.Examine(config.FindFolders())
			found.Controllers = convertEach(found.Controllers, text.Printable)
			err := writeReport(command, asJSON, found, writeFindings)
			if err == nil && len(found.Problems) > 0 {
				return errReported
			}
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func writeFindings(out io.Writer, found checkup.Findings) {
	line := func(label, value string) { fmt.Fprintf(out, "%-12s %s\n", label, text.Printable(value)) }
	line("System", found.System)
	line("Display", found.Display)
	for _, path := range found.Paths {
		line(path.Job, path.Name)
		line("", cmp.Or(path.Detail, "It has not started."))
	}
	for _, controller := range found.Controllers {
		line("", controller)
	}
	line("Settings", found.Settings)
	line("Songs", found.Songs)
	for _, problem := range found.Problems {
		line("Problem", problem)
	}
}
