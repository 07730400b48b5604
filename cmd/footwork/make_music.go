package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"footwork/audio/analysis"
	"footwork/authoring/made"
	"footwork/autochart"
	"footwork/chart"
	"footwork/compose"
	"footwork/loader"
)

func (f *makeFlags) fromMusic(command *cobra.Command, src loader.Source, request compose.Request) (result made.Chart, err error) {
	if f.chart != "" {
		return result, usageError{errors.New("--chart chooses among a chart file's charts, and music has none")}
	}
	music, err := autochart.Listen(command.Context(), src.Pack, src.File)
	if err != nil {
		return result, loader.Failure(src.Path, err)
	}
	printLine(command.OutOrStdout(), describeHeard(music.Tempo))
	charts, err := chartsFor(music, request)
	if err != nil {
		return result, loader.Failure(src.Path, fmt.Errorf("cannot make a chart: %w", err))
	}
	for _, c := range charts {
		printLine(command.OutOrStdout(), fmt.Sprintf("Made %s: %s.", c.Label(), describeCounts(new(c.Stats()))))
	}
	if request.Level > music.TopLevel() {
		printLine(command.ErrOrStderr(), fmt.Sprintf("This music has too few sounds for a level above %d.", music.TopLevel()))
	}
	song := music.Song()
	autochart.ReadTags(src.Pack, src.File).Label(song)
	return made.Chart{Chart: charts[0], Harder: charts[1:], Song: song, Source: src}, nil
}

// chartsFor fills every slot if no level is asked for, except on the floor, whose files hold one chart each.
func chartsFor(music *autochart.Music, request compose.Request) ([]*chart.Chart, error) {
	if request.Level == 0 && request.Style != chart.StyleStar {
		return music.Charts(cmp.Or(request.Style, chart.DanceSingle), request.Seed)
	}
	only, err := music.Chart(request)
	return []*chart.Chart{only}, err
}

func describeHeard(tempo analysis.Tempo) string {
	line := fmt.Sprintf("Heard %g BPM", tempo.BPM)
	if len(tempo.Timing.Tempos) > 1 {
		line += " for the most part, in a tempo that changes"
	}
	if !tempo.Sure() && len(tempo.Rivals) > 0 {
		var rivals []string
		for _, rival := range tempo.Rivals {
			rivals = append(rivals, fmt.Sprintf("%.4g", rival))
		}
		line += ", though it could be " + strings.Join(rivals, " or ")
	}
	return line + "."
}
