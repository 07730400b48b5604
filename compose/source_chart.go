package compose

import (
	"math"
	"slices"
	"time"

	"footwork/chart"
	"footwork/feet"
	"footwork/timing"
)

// RhythmOf reads a dance or pump chart. Of one that players share, it takes the part with the most rows.
func RhythmOf(source *chart.Chart) (*Rhythm, error) {
	if !CanMakeFrom(source.Style) {
		return nil, ErrBeyondFeet
	}
	if isHuge(source) {
		return nil, ErrHuge
	}
	footing := feet.Of(source, 1)
	rows := busiestPart(footing.Rows)
	if len(rows) < fewestRows {
		return nil, ErrEmpty
	}
	r := &Rhythm{moments: withPulse(momentsOf(source, rows), source.Timing)}
	r.template = chart.Chart{
		Style: source.Style, Credit: chart.MadeCredit, Music: source.Music, ShownBPM: source.ShownBPM,
		Timing: source.Timing, OwnTiming: source.OwnTiming, Measures: source.Measures,
	}
	// A made chart has no brackets, hands or footswitches, so it cannot have all the meter that they give.
	r.top = min(int(math.Round(footing.Meter)), r.plainLevel()+1)
	r.reading = read(r.moments, source, footing.Meter)
	findEchoes(r.moments)
	return r, nil
}

func isHuge(source *chart.Chart) bool {
	count := 0
	for range source.Rows() {
		count++
		if count > MostRows {
			return true
		}
	}
	return false
}

// busiestPart returns one player's rows, less any that a gimmick crams in too soon for a foot to take.
func busiestPart(rows []feet.Row) []feet.Row {
	const quickestReturn = 46 * time.Millisecond
	var counts [math.MaxUint8 + 1]int
	for i := range rows {
		counts[rows[i].Player]++
	}
	busiest := uint8(slices.Index(counts[:], slices.Max(counts[:])))
	part := make([]feet.Row, 0, counts[busiest])
	for _, row := range rows {
		isWithin := func(back int, least time.Duration) bool {
			return len(part) >= back && row.Time.Sub(part[len(part)-back].Time) < least
		}
		if row.Player == busiest && !isWithin(1, time.Millisecond) && !isWithin(2, quickestReturn) {
			part = append(part, row)
		}
	}
	return part
}

func momentsOf(source *chart.Chart, rows []feet.Row) []moment {
	const timeToJumpABracket = 200 * time.Millisecond
	moments := make([]moment, len(rows))
	for i := range rows {
		moments[i] = tapAt(rows[i].Beat, rows[i].Time)
	}
	for i := range rows {
		row := &rows[i]
		m := &moments[i]
		m.takeHolds(source.Notes[row.First:row.End], row.Notes())
		m.columns = row.Notes()
		several := m.columns.Count() > 1
		m.jump = row.Patterns.Has(feet.Jump) || several && roomAround(moments, i) >= timeToJumpABracket
		m.accent = several || m.until[0] > m.beat
		if !several {
			m.shape = shapeOf(source.Style, rows[max(0, i-2):i+1])
		}
	}
	return moments
}

// takeHolds keeps the two longest holds in some columns of a row.
func (m *moment) takeHolds(notes []chart.Note, columns feet.Columns) {
	// Pump charts draw with holds shorter than this, which are played as taps.
	const shortestHold = 60 * time.Millisecond
	for _, n := range notes {
		if !n.Pressed() || !columns.Has(n.Column) || n.EndTime.Sub(n.Time) < shortestHold {
			continue
		}
		m.until = [2]timing.Beat{max(m.until[0], n.EndBeat), max(m.until[1], min(m.until[0], n.EndBeat))}
		m.roll = m.roll || n.Kind == chart.Roll
	}
}

// shapeOf describes the last of up to three rows.
func shapeOf(style *chart.Style, rows []feet.Row) shape {
	if len(rows) < 3 {
		return shape{}
	}
	row := &rows[2]
	jack := row.Stepped == rows[1].Stepped
	return shape{
		known:   true,
		depth:   int8(style.Columns[row.Notes().First()].Y),
		jack:    jack,
		returns: !jack && row.Stepped == rows[0].Stepped,
		candle:  row.Patterns.Has(feet.Candle),
		crossed: row.Patterns.Has(feet.Crossover),
	}
}

// findEchoes marks the measures that have the arrows of an earlier one.
func findEchoes(moments []moment) {
	byArrows := map[uint64]measure{}
	for _, here := range measuresOf(moments) {
		arrows := uint64(0)
		steps := 0
		for _, m := range moments[here.first:here.end] {
			arrows = mix(mix(arrows, uint64(m.tick()%ticksPerMeasure)), uint64(m.columns))
			steps += when(!m.isStandIn, 1)
		}
		// One or two steps that come again are chance.
		if model, found := byArrows[arrows]; found && steps > 2 {
			for i := here.first; i < here.end; i++ {
				moments[i].repeats = here.first - model.first
			}
		}
		byArrows[arrows] = here
	}
}
