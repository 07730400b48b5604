package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"text/tabwriter"

	"footwork/chart"
	"footwork/judge/floor"
	"footwork/judge/replay"
	"footwork/library/scores"
	"footwork/loader/text"
)

func playsAsTable(out io.Writer) (write playsWriter, finish func() error) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	const columns = "ID\tWhen\tProfile\tChart\tRules\tScore\tGrade\tNotes\tSong"
	heading := sync.OnceFunc(func() { fmt.Fprintln(table, columns) })
	return func(plays []*scores.Play) error {
		heading()
		for _, p := range plays {
			fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%7s%%\t%s\t%s\t%s\n",
				p.ID, playedAt(p), text.Printable(p.Profile), chartOfPlay(p), rulesOfPlay(p),
				p.Summary.Percent(), gradeOf(p.Summary), notesOnPlay(p), songOfPlay(p))
		}
		return nil
	}, table.Flush
}

func playedAt(p *scores.Play) string { return p.At.Local().Format("2006-01-02 15:04") }

func songOfPlay(p *scores.Play) string { return joined(" - ", p.Song.Title, p.Song.Artist) }

func chartOfPlay(p *scores.Play) string {
	name := text.Printable(p.Style + " " + p.ChartName())
	if p.Made {
		return name + " (made)"
	}
	return name
}

// rulesOfPlay names the device of a floor play, which has one set of rules.
func rulesOfPlay(p *scores.Play) string {
	if p.Recording.Floor != nil {
		return text.Printable(p.Device)
	}
	return p.Recording.Rules.String()
}

func gradeOf(s replay.Summary) string {
	if s.Floor {
		return fmt.Sprintf("%d/%d★", s.Stars, floor.MaxStars)
	}
	return text.Printable(string(s.Grade))
}

func notesOnPlay(p *scores.Play) string {
	var rate, fullCombo, paused, guessed, source string
	if p.Recording.Rate != 1 {
		rate = fmt.Sprintf("rate %.3g", p.Recording.Rate)
	}
	if p.Summary.FullCombo {
		fullCombo = "full combo"
	}
	if p.Paused {
		paused = "paused"
	}
	if p.Summary.Guessed && p.Unranked != scores.Guessed {
		guessed = string(scores.Guessed)
	}
	switch {
	case p.Awaits():
		source = "imported, awaits its chart"
	case p.Source != nil:
		source = "imported"
	}
	return joined(", ", fullCombo, rate, modsOfPlay(p), paused, guessed, string(p.Unranked), source)
}

func modsOfPlay(p *scores.Play) string {
	var words []string
	mods := p.Recording.Mods
	if mods.Half != 0 {
		words = append(words, fmt.Sprintf("part %d", mods.Half))
	}
	if mods.Turn != chart.NoTurn {
		words = append(words, mods.Turn.String())
	}
	if mods.NoMines {
		words = append(words, "no mines")
	}
	if p.Recording.Off.Decent {
		words = append(words, "no Decent or Way Off")
	}
	return strings.Join(words, ", ")
}
