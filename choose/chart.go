// Package choose reads how people name a chart of a song, a place in it, a loop and a rate.
package choose

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"footwork/chart"
	"footwork/loader"
)

// Chart returns the chart that matches every part of a description such as "double:12". Of several it
// takes the most usual style, and then the easiest. It takes one with no steps only if no other fits.
//
// The song was read from path. With no description, a path that names one chart's file chooses that chart.
func Chart(song *chart.Song, path, description string) (*chart.Chart, error) {
	format := loader.FormatOf(path)
	if description == "" && format != nil && format.HoldsOneChart() {
		return song.Charts[0], nil // A file's own chart comes before its siblings'.
	}
	return Preferred(song, song.OrderedCharts(), description)
}

// Preferred returns the first of some of a song's charts that has steps. If there is a description, it takes the first
// of the most usual style that matches, or else any of the song's charts that does.
func Preferred(song *chart.Song, preferred []*chart.Chart, description string) (*chart.Chart, error) {
	charts := only(preferred, (*chart.Chart).HasSteps)
	if description != "" {
		styles := chart.Styles()
		byStyle := func(a, b *chart.Chart) int { return slices.Index(styles, a.Style) - slices.Index(styles, b.Style) }
		slices.SortStableFunc(charts, byStyle)
	}
	if c, err := firstMatch(charts, description); err == nil {
		return c, nil
	}
	return firstMatch(song.OrderedCharts(), description)
}

// Style returns the most usual style that matches every part of a description such as "pump:double".
// With no description it returns nil.
func Style(description string) (*chart.Style, error) {
	if description == "" {
		return nil, nil
	}
	for _, style := range chart.Styles() {
		if matches(description, styleTerms(style)) {
			return style, nil
		}
	}
	return nil, ErrUnreadable
}

// Rival returns a second player's chart, which has the style and the music of the first.
func Rival(song *chart.Song, first *chart.Chart, description string) (*chart.Chart, error) {
	hasSameStyle := func(c *chart.Chart) bool { return c.Style == first.Style }
	second, err := firstMatch(only(song.OrderedCharts(), hasSameStyle), description)
	if err == nil && second.Music != first.Music {
		return nil, errors.New("those two charts have different music")
	}
	return second, err
}

func only(charts []*chart.Chart, wanted func(*chart.Chart) bool) []*chart.Chart {
	return slices.DeleteFunc(slices.Clone(charts), func(c *chart.Chart) bool { return !wanted(c) })
}

func firstMatch(charts []*chart.Chart, description string) (*chart.Chart, error) {
	var others []string
	for _, c := range charts {
		if matches(description, termsOf(c)) {
			return c, nil
		}
		others = append(others, describe(c))
	}
	return nil, fmt.Errorf("no chart matches %q; the song has %s", description, strings.Join(others, ", "))
}

func matches(description string, own []string) bool {
	terms := strings.FieldsFunc(strings.ToLower(description), func(r rune) bool { return r == ':' || r == ' ' })
	return !slices.ContainsFunc(terms, func(term string) bool { return !slices.Contains(own, term) })
}

// styleTerms returns every word that a style answers to.
func styleTerms(style *chart.Style) []string {
	if style == chart.StyleStar {
		return []string{style.Name, "floor"}
	}
	game, kind, _ := strings.Cut(style.Name, "-")
	return []string{style.Name, game, kind}
}

// termsOf returns every word that a chart answers to.
func termsOf(c *chart.Chart) []string {
	terms := append(styleTerms(c.Style), strings.ToLower(c.Difficulty.String()), strconv.Itoa(c.Meter))
	if c.Difficulty == chart.Challenge {
		terms = append(terms, "expert")
	}
	return terms
}

// describe gives "double:hard:12", which chooses that chart.
func describe(c *chart.Chart) string {
	style := strings.TrimPrefix(c.Style.Name, "dance-")
	return fmt.Sprintf("%s:%s:%d", style, strings.ToLower(c.Difficulty.String()), c.Meter)
}
