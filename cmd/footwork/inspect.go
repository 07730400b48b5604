package main

import (
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"footwork/chart"
	"footwork/feet"
	"footwork/library"
	"footwork/library/course"
	"footwork/loader"
	"footwork/timing"
)

// inspection is a song as it was read, and what was asked about it.
type inspection struct {
	source      loader.Source
	song        *chart.Song
	diagnostics []loader.Diagnostic
	findings    map[*chart.Chart]*findings

	asJSON      bool
	withNotes   bool
	withoutFeet bool
	probeTimes  []float64
}

func newInspectCommand() *cobra.Command {
	var in inspection
	command := &cobra.Command{
		Use:   "inspect FILE",
		Short: "Show what is read from a chart file",
		Long: "Show the tags, timing and statistics that are read from an " + loader.Endings + " file, or\n" +
			"from a song folder's preferred file, or the songs of a .crs course.\n" +
			"Whatever was dropped or changed is listed on standard error.",
		Example: "  footwork inspect song.ssc\n  footwork inspect song.sm --json --notes --at 0,12.5",
		Args:    cobra.ExactArgs(1),
		RunE:    func(command *cobra.Command, args []string) error { return in.run(command, args[0]) },
	}
	command.Flags().BoolVar(&in.asJSON, "json", false, "write JSON, with every tag")
	command.Flags().BoolVar(&in.withNotes, "notes", false, "list every note with its beat and time")
	command.Flags().BoolVar(&in.withoutFeet, "no-feet", false,
		"leave out the estimated meter, the patterns and each note's foot")
	command.Flags().Float64SliceVar(&in.probeTimes, "at", nil,
		"give the beat, scroll position and speed at these `seconds`")
	return command
}

func (in *inspection) run(command *cobra.Command, path string) (err error) {
	if course.IsFile(path) {
		return inspectCourse(command, path, in.asJSON)
	}
	for _, seconds := range in.probeTimes {
		if math.IsNaN(seconds) || math.Abs(seconds) >= timing.Forever.Seconds() {
			return usageError{fmt.Errorf("--at takes times in seconds, and %v is not one", seconds)}
		}
	}
	in.source, err = library.Locate(path)
	if err != nil {
		return err
	}
	err = in.load()
	printDiagnostics(command.ErrOrStderr(), in.diagnostics)
	if err != nil {
		return err
	}
	out := bufferedOutput(command)
	if in.asJSON {
		return errors.Join(in.writeJSON(out), out.Flush())
	}
	in.writeText(out)
	return out.Flush()
}

// findings is what is worked out from a chart's notes.
type findings struct {
	census chart.Census
	// footing is nil if it is not wanted, or the chart is not played on panels.
	footing *feet.Footing
}

// load keeps the notes only if they are to be listed.
func (in *inspection) load() (err error) {
	in.findings = map[*chart.Chart]*findings{}
	if !in.withNotes {
		in.song, in.diagnostics, err = loader.Survey(in.source, loader.Loan{To: in.study, InParts: in.withoutFeet})
		return err
	}
	in.song, in.diagnostics, err = loader.Load(in.source)
	if err == nil {
		for _, c := range in.song.Charts {
			in.study(c)
		}
	}
	return err
}

// study takes a chart's notes, or the next of them if no feet are wanted.
func (in *inspection) study(c *chart.Chart) {
	found := in.findings[c]
	if found == nil {
		found = &findings{}
		in.findings[c] = found
	}
	found.census.Add(c.Notes)
	switch {
	case in.withoutFeet:
	case in.withNotes:
		found.footing = feet.Of(c, 1)
	default:
		if summary, covered := feet.Summarize(c, 1); covered {
			found.footing = &feet.Footing{Summary: summary}
		}
	}
}

// probe is where a chart is at one moment.
type probe struct {
	Time          float64         `json:"time"`
	Beat          timing.Beat     `json:"beat"`
	DisplayedBeat timing.Position `json:"displayed_beat"`
	Speed         float64         `json:"speed"`
}

func (in *inspection) probes(c *chart.Chart) []probe {
	probes := make([]probe, len(in.probeTimes))
	for i, seconds := range in.probeTimes {
		t := timing.Seconds(seconds)
		beat := c.Timing.BeatAt(t)
		probes[i] = probe{seconds, beat, c.Timing.PositionAt(beat), c.Timing.SpeedAt(t)}
	}
	return probes
}
