package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"footwork/chart"
	"footwork/feet"
	"footwork/loader/diag"
	"footwork/loader/text"
	"footwork/timing"
)

func (in *inspection) writeText(out io.Writer) {
	in.writeSong(out)
	for _, c := range in.song.Charts {
		fmt.Fprintln(out)
		found := in.findings[c]
		in.writeChart(out, c, found)
		for _, p := range in.probes(c) {
			fmt.Fprintf(out, "  at %s s: beat %s, displayed beat %s, speed %s\n",
				diag.Decimal(p.Time), diag.Decimal(p.Beat), diag.Decimal(p.DisplayedBeat), diag.Decimal(p.Speed))
		}
		if in.withNotes && c.Style.Game == chart.Floor {
			writeFloorTable(out, c.Floor)
		} else if in.withNotes {
			writeNoteTable(out, c.Notes, found.footing)
		}
	}
}

func (in *inspection) writeSong(out io.Writer) {
	s := in.song
	fmt.Fprintln(out, joined(" — ", joined(" ", s.Title, s.Subtitle), s.Artist))
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(name, value string) {
		if value != "" {
			fmt.Fprintf(table, "  %s\t%s\n", name, text.Printable(value))
		}
	}
	row("Also", joined(" — ", joined(" ", s.TitleTranslit, s.SubtitleTranslit), s.ArtistTranslit))
	row("Genre", s.Genre)
	row("Credit", s.Credit)
	row("File", in.source.Path)
	row("Music", s.Music)
	row("Pictures", joined(", ", s.Banner, s.Background, s.Jacket, s.CDTitle, s.TitleCard, s.ArtistCard))
	row("Colours", joined(", ", hexColour(s.Colours.Fore), hexColour(s.Colours.Back), hexColour(s.Colours.Accent)))
	row("Timing", in.describeTiming(nil, s.Timing))
	row("Effects", joined(", ",
		someOf(len(s.Scenes), "scene"), someOf(len(s.Attacks), "attack"), someOf(len(s.Keysounds), "keysound")))
	table.Flush()
}

func (in *inspection) writeChart(out io.Writer, c *chart.Chart, found *findings) {
	s := found.census.Stats(c)
	heading := []string{c.Label()}
	for _, part := range []string{c.Name, c.Description, c.Credit} {
		if !slices.Contains(heading, part) {
			heading = append(heading, part)
		}
	}
	fmt.Fprintln(out, joined(" · ", heading...))
	fmt.Fprintln(out, " ", describeCounts(&s))
	peak := fmt.Sprintf("peak %.1f/s", s.PeakDensity)
	fmt.Fprintln(out, " ", joined("  ", minutesAndSeconds(s.Length), densityGraph(&s), peak, "hash "+c.Hash))
	if found.footing != nil {
		fmt.Fprintln(out, " ", describeFeet(found.footing.Meter, found.footing.Counts))
	}
	if len(s.Breakdown) > 0 {
		runs := text.Shorten(s.Breakdown.String(), 300)
		fmt.Fprintf(out, "  stream %s: %s\n", runs, counted(s.Breakdown.StreamMeasures(), "measure"))
	}
	if c.OwnTiming {
		fmt.Fprintln(out, "  own timing:", in.describeTiming(c, c.Timing))
	}
	if c.Music != "" {
		fmt.Fprintln(out, "  own music:", text.Printable(c.Music))
	}
}

func describeCounts(s *chart.Stats) string {
	return joined(", ", counted(s.Steps, "step"), someOf(s.Jumps, "jump"), someOf(s.Hands, "hand"),
		someOf(s.Holds, "hold"), someOf(s.Rolls, "roll"),
		someOf(s.Mines, "mine"), someOf(s.Lifts, "lift"), someOf(s.Fakes, "fake"),
		someOf(s.Slides, "slide"), someOf(s.Shuffles, "shuffle"), someOf(s.Ups, "up"), someOf(s.Downs, "down"))
}

func describeMoment(beat timing.Beat, at timing.SongTime) string {
	return fmt.Sprintf("beat %s (%.3f s)", diag.Decimal(beat), at.Seconds())
}

func (in *inspection) describeTiming(c *chart.Chart, m *timing.Map) string {
	bpmRange := func(low, high timing.BPM) string {
		return strings.Join(slices.Compact([]string{diag.Decimal(low), diag.Decimal(high)}), "–")
	}
	tempo := bpmRange(chart.TempoRange(m))
	if shown := bpmRange(in.song.DisplayBPM(c)); shown != tempo {
		tempo += " BPM (shown as " + shown + ")"
	} else {
		tempo += " BPM"
	}
	d := m.Data()
	offset := "offset " + diag.Decimal((-d.BeatZero).Seconds())
	if in.song.Charts[0].Style.Game == chart.Floor { // Its #WAVEOFFSET has the other sign.
		offset = "beat 0 at " + diag.Decimal(d.BeatZero.Seconds()) + " s"
	}
	return joined(", ", tempo, offset,
		someOf(len(d.Tempos)-1, "BPM change"), someOf(len(d.Stops), "stop"), someOf(len(d.Delays), "delay"),
		someOf(len(d.Warps), "warp"), someOf(len(d.Fakes), "fake range"),
		someOf(changesIn(d.Speeds, func(s timing.Speed) float64 { return s.Ratio }), "speed change"),
		someOf(changesIn(d.Scrolls, func(ratio float64) float64 { return ratio }), "scroll change"))
}

// changesIn counts the segments that alter a ratio which starts at 1.
func changesIn[V comparable](list []timing.Segment[V], ratioOf func(V) float64) (count int) {
	ratio := 1.0
	for _, s := range list {
		if ratioOf(s.Value) != ratio {
			count++
			ratio = ratioOf(s.Value)
		}
	}
	return count
}

// densityGraph draws steps per second through the chart as a line of bars.
func densityGraph(s *chart.Stats) string {
	const widest = 32
	bars := []rune("▁▂▃▄▅▆▇█")
	graph := make([]rune, min(widest, len(s.Density)))
	for i := range graph {
		measures := s.Density[i*len(s.Density)/len(graph) : (i+1)*len(s.Density)/len(graph)]
		graph[i] = bars[int(math.Round(slices.Max(measures)/cmp.Or(s.PeakDensity, 1)*float64(len(bars)-1)))]
	}
	return string(graph)
}

func writeNoteTable(out io.Writer, notes []chart.Note, footing *feet.Footing) {
	fmt.Fprintf(out, "  %10s %10s %7s  %s\n", "beat", "seconds", "column", "kind")
	for i, n := range notes {
		fmt.Fprintf(out, "  %10.3f %10.3f %7d  %s", n.Beat, n.Time.Seconds(), n.Column+1, n.Kind)
		if n.Kind.Long() {
			fmt.Fprint(out, " to ", describeMoment(n.EndBeat, n.EndTime))
		}
		if foot, ok := footing.FootOf(i); ok {
			fmt.Fprintf(out, ", %s foot", foot)
		}
		if n.Player > 0 {
			fmt.Fprintf(out, ", player %d", n.Player)
		}
		if !n.Judged {
			fmt.Fprint(out, ", not judged")
		}
		fmt.Fprintln(out)
	}
}
