package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"footwork/chart"
	"footwork/config"
	"footwork/timing"
)

// chooseChart returns the chart that matches every part of a description such as "double:12".
// Of several it takes the most usual style, and then the easiest. A style other than nil is required.
func chooseChart(song *chart.Song, description string, style *chart.Style) (*chart.Chart, error) {
	charts := song.OrderedCharts()
	terms := strings.FieldsFunc(strings.ToLower(description), func(r rune) bool { return r == ':' || r == ' ' })
	var names []string
	for _, c := range charts {
		difficulty, meter := strings.ToLower(c.Difficulty.String()), strconv.Itoa(c.Meter)
		game, kind, _ := strings.Cut(c.Style.Name, "-")
		answersTo := []string{c.Style.Name, game, kind, difficulty, meter}
		if c.Style == chart.StyleStar {
			answersTo = append(answersTo, "floor")
		}
		if c.Difficulty == chart.Challenge {
			answersTo = append(answersTo, "expert")
		}
		if style != nil && c.Style != style {
			continue
		}
		if !slices.ContainsFunc(terms, func(term string) bool { return !slices.Contains(answersTo, term) }) {
			return c, nil
		}
		names = append(names, strings.TrimPrefix(c.Style.Name, "dance-")+":"+difficulty+":"+meter)
	}
	return nil, fmt.Errorf("no chart matches %q; the song has %s", description, strings.Join(names, ", "))
}

// chooseRival returns a second player's chart.
func chooseRival(song *chart.Song, description string, first *chart.Chart) (*chart.Chart, error) {
	if !first.Style.SeatsTwo() {
		return nil, fmt.Errorf("a %s chart leaves no room for --versus", first.Style.Name)
	}
	second, err := chooseChart(song, description, first.Style)
	if err == nil && second.Music != first.Music {
		return nil, errors.New("those two charts have different music")
	}
	return second, err
}

// parsePosition reads the argument of --from.
func parsePosition(text string, c *chart.Chart) (timing.SongTime, error) {
	_, at, ok := readPosition(text, c)
	if !ok {
		return 0, usageError{fmt.Errorf("--from takes a measure (32 or m32), a beat (b128) or a time (45s or 1:30), not %q", text)}
	}
	if _, end, _ := c.Extent(); at > end {
		beat := c.Timing.BeatAt(end)
		return 0, fmt.Errorf("--from %s is past the last note, which is in measure %d, on beat %.6g, at %.1fs", text, c.MeasureAt(beat), beat, end.Seconds())
	}
	return at, nil
}

// readPosition reads a measure, counted from 0 ("32", "m32"), a beat ("b128") or a time ("45s", "1:30").
func readPosition(text string, c *chart.Chart) (beat timing.Beat, at timing.SongTime, ok bool) {
	plain := strings.ReplaceAll(strings.ToLower(text), " ", "")
	const letters = "abcdefghijklmnopqrstuvwxyz"
	number := strings.Trim(plain, letters+":=")
	unit := strings.Trim(strings.Replace(plain, number, "", 1), ":=")
	var value float64
	parts := strings.Split(number, ":")
	for _, part := range parts {
		n, err := config.Decimal(part)
		if value = value*60 + n; err != nil || n < 0 {
			unit = "?"
		}
	}
	switch isClock := len(parts) > 1; {
	case slices.Contains([]string{"s", "sec", "t", "time"}, unit) || isClock && unit == "":
		return c.Timing.BeatAt(timing.Seconds(value)), timing.Seconds(value), true
	case !isClock && slices.Contains([]string{"b", "beat"}, unit):
		beat = timing.Beat(value)
	case !isClock && slices.Contains([]string{"", "m", "measure"}, unit):
		measure := int(min(value, math.MaxInt32))
		beat = c.MeasureStart(measure) + timing.Beat(value-float64(measure))*(c.MeasureStart(measure+1)-c.MeasureStart(measure))
	default:
		return 0, 0, false
	}
	return beat, c.Timing.ArrivalAt(beat), true
}
