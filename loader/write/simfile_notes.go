package write

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/timing"
)

// RowsPerMeasure is how many places a measure has. In an .ssf that is so whatever its length.
const RowsPerMeasure = draft.RowsPerBeat * chart.BeatsPerMeasure

const tailSymbol = '3'

var symbols = [...]byte{
	chart.Tap: '1', chart.Hold: '2', chart.Roll: '4', chart.Mine: 'M', chart.Lift: 'L', chart.Fake: 'F', chart.Keysound: 'K',
}

// usualLines are the counts of lines that editors give a measure.
var usualLines = []int{4, 8, 12, 16, 24, 32, 48, 64, RowsPerMeasure}

// cell is a symbol in its place.
type cell struct {
	row    int
	column uint8
	symbol byte
	sound  uint16
}

// notes returns the measures of a chart. Those of a routine are one player's and then the other's.
func (f *tagFile) notes(c *chart.Chart) string {
	switch {
	case c.Style.Game == chart.Floor:
		f.refuse("a floor chart")
	case len(c.NoteAttacks) > 0:
		f.refuse("an attack on a note")
	case len(c.Backing) > 0:
		f.refuse("a keysound that has no column")
	}
	var players [3][]cell
	var busyUntil [chart.MaxColumns]timing.Beat
	for i := range c.Notes {
		n := &c.Notes[i]
		if fault := faultOf(c, n, busyUntil[n.Column]); fault != "" {
			f.refuse("%s, as on beat %.6g", fault, n.Beat)
			return ""
		}
		players[n.Player] = append(players[n.Player], cell{rowOf(n.Beat), n.Column, symbols[n.Kind], n.Sound})
		if n.Kind.Long() {
			players[n.Player] = append(players[n.Player], cell{rowOf(n.EndBeat), n.Column, tailSymbol, 0})
			busyUntil[n.Column] = n.EndBeat
		}
	}
	width := len(c.Style.Columns)
	if c.Style.Sharing == chart.Routine {
		return measures(players[1], width) + "&\n" + measures(players[2], width)
	}
	return measures(players[0], width)
}

// faultOf says what about a note cannot be written. The latest hold in its column ends on busyUntil.
func faultOf(c *chart.Chart, n *chart.Note, busyUntil timing.Beat) string {
	_, startsOnRow := wholeNumber(n.Beat * draft.RowsPerBeat)
	_, endsOnRow := wholeNumber(n.EndBeat * draft.RowsPerBeat)
	isRoutine := c.Style.Sharing == chart.Routine
	switch {
	case n.Decoy:
		return "a note that only looks judged"
	case n.Player > 2 || isRoutine != (n.Player > 0):
		return "a co-op note"
	case n.Beat < 0 || max(n.Beat, n.EndBeat) > lastBeat:
		return "a note before the first measure or after the millionth"
	case !startsOnRow || !endsOnRow:
		return "a note between 48ths of a beat"
	case n.Kind.Long() && n.EndBeat <= n.Beat:
		return "a hold of no length"
	case busyUntil > 0 && (n.Beat == busyUntil || n.Beat < busyUntil && n.Kind != chart.Keysound):
		return "a note inside a hold"
	}
	return ""
}

func rowOf(beat timing.Beat) int {
	row, _ := wholeNumber(beat * draft.RowsPerBeat)
	return row
}

func measures(cells []cell, width int) string {
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Or(a.row-b.row, cmp.Compare(a.column, b.column)) })
	var text strings.Builder
	for start := 0; ; start += RowsPerMeasure {
		count := 0
		for count < len(cells) && cells[count].row < start+RowsPerMeasure {
			count++
		}
		writeMeasure(&text, start, cells[:count], width)
		cells = cells[count:]
		if len(cells) == 0 {
			return text.String()
		}
		text.WriteString(",\n")
	}
}

// writeMeasure uses as few lines as will give each cell its row.
func writeMeasure(text *strings.Builder, start int, cells []cell, width int) {
	fits := func(lines int) bool {
		return !slices.ContainsFunc(cells, func(c cell) bool { return c.row%(RowsPerMeasure/lines) != 0 })
	}
	step := RowsPerMeasure / usualLines[slices.IndexFunc(usualLines, fits)]
	for row := start; row < start+RowsPerMeasure; row += step {
		for column := range width {
			here := cell{symbol: '0'}
			for len(cells) > 0 && cells[0].row == row && int(cells[0].column) == column {
				here = cells[0]
				cells = cells[1:]
			}
			text.WriteByte(here.symbol)
			if here.sound != 0 {
				fmt.Fprintf(text, "[%d]", here.sound-1)
			}
		}
		text.WriteByte('\n')
	}
}
