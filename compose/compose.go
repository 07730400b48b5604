// Package compose makes a chart from another chart, or from what is heard in music.
//
// It works in two stages. A source becomes a Rhythm: the moments at which a player might step, each with a weight.
// A request then keeps as many of those as its level allows, and gives each a foot and a panel in its style.
// docs/contributing/methods.md says how.
package compose

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"footwork/chart"
	"footwork/feet"
)

// Version changes whenever any request may give another chart than it did.
const Version = 1

// MostRows is the most rows that a source may have. It is over half an hour of 16ths at 150 BPM.
const MostRows = 20_000

// fewestRows is the least that a source must have, and that a made chart has.
const fewestRows = 8

// Every error wraps one of these. Each reads well after "cannot make a chart: ".
var (
	ErrEmpty      = errors.New("there are too few steps to make a chart from")
	ErrHuge       = fmt.Errorf("the chart has more than %d rows", MostRows)
	ErrBeyondFeet = errors.New("the chart is not one for a player's feet")
	ErrStyle      = errors.New("only dance and pump charts for one player, and floor charts, can be made")
	ErrLevel      = errors.New("that level cannot be reached")
)

// Request says which chart to make. With the same source, it gives the same chart on every system.
type Request struct {
	Style *chart.Style // Nil asks for the source's, or for its one-player form.
	Level int          // It is the estimated meter to land on. 0 keeps every row of the source.
	Seed  uint64       // Each seed gives other arrows to the same rhythm.
}

// CanMakeFrom reports whether charts of a style can be sources.
func CanMakeFrom(style *chart.Style) bool { return feet.Covers(style) }

// CanMake reports whether charts of a style can be made.
func CanMake(style *chart.Style) bool {
	return style == chart.StyleStar || feet.Covers(style) && style.Sharing == chart.OnePlayer
}

// Make is RhythmOf and then Rhythm.Make.
func Make(source *chart.Chart, request Request) (*chart.Chart, error) {
	rhythm, err := RhythmOf(source)
	if err != nil {
		return nil, err
	}
	return rhythm.Make(request)
}

// Make returns a new chart, which shares the source's timing and has no Hash. Its meter is its own estimate, rounded,
// and its difficulty is the slot that suits that meter.
func (r *Rhythm) Make(request Request) (*chart.Chart, error) {
	style := request.Style
	if style == nil {
		style = forOnePlayer(r.template.Style)
	}
	if !CanMake(style) {
		return nil, ErrStyle
	}
	if request.Level < 0 || request.Level > r.TopLevel() {
		return nil, fmt.Errorf("%w: levels from 1 to %d can be made", ErrLevel, r.TopLevel())
	}
	panels := style
	if style == chart.StyleStar {
		panels = chart.DanceSingle
	}
	made := r.danceAt(request.Level, panels, request.Seed)
	made.chart.Meter = int(math.Round(made.meter))
	made.chart.Difficulty = SlotFor(made.chart.Meter)
	if style == chart.StyleStar {
		return onFloor(made.chart, made.steps, request.Seed), nil
	}
	return made.chart, nil
}

// forOnePlayer returns the style in which one player dances what a style gives each of its players.
func forOnePlayer(style *chart.Style) *chart.Style {
	name := strings.NewReplacer("couple", "single", "routine", "double").Replace(style.Name)
	return chart.StyleNamed(name)
}

// SlotFor returns the slot in which authors put a chart of a level.
func SlotFor(level int) chart.Difficulty {
	switch {
	case level <= 2:
		return chart.Beginner
	case level <= 4:
		return chart.Easy
	case level <= 7:
		return chart.Medium
	case level <= 9:
		return chart.Hard
	default:
		return chart.Challenge
	}
}
