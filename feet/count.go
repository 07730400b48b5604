package feet

import "footwork/chart"

// Two rows further apart than these do not make the pattern. They are ITGmania's.
const (
	jackGap       = 176 * millisecond
	doubleStepGap = 235 * millisecond
	switchGap     = 300 * millisecond
)

// describe fills in what follows from the stances of one player's rows, and counts their patterns.
func describe(p *pad, rows []Row, demands []demand) (counts Counts) {
	counts[Stream] = markStreams(rows)
	none := Row{Stance: Start()}
	last := &none
	beforeLast := &none
	for i := range rows {
		row := &rows[i]
		d := &demands[i]
		notes := row.Notes()
		right := notes & row.Stance[chart.RightFoot].Columns()
		row.Stepped = [2]Columns{notes &^ right, right}
		if row.OnMines != 0 {
			row.OnMines &= row.Stance.columns() &^ (notes | row.Held)
		}
		if notes == d.notes {
			row.Patterns |= p.patternsOf(row, last, beforeLast, d.gap)
		} else {
			p.shareOut(row)
		}
		if row.Patterns&^(1<<Stream) != 0 {
			counts.add(row)
		}
		if last.Patterns.Has(Jump) {
			row.Ambiguous = p.isAmbiguous(last, rows[i:], demands[i:])
		}
		beforeLast = last
		last = row
	}
	return counts
}

// shareOut gives each note of a row that needs hands to the side of the nearer foot.
func (p *pad) shareOut(row *Row) {
	notes := row.Notes()
	row.Stepped = [2]Columns{}
	for rest := notes; rest != 0; rest &= rest - 1 {
		distance := &p.distance[rest.First()]
		foot := chart.LeftFoot
		left := row.Stance[chart.LeftFoot].Heel
		right := row.Stance[chart.RightFoot].Heel
		if left == NoPanel || right != NoPanel && distance[right] < distance[left] {
			foot = chart.RightFoot
		}
		row.Stepped[foot] |= 1 << rest.First()
	}
	row.Patterns |= Jump.when(row.Stepped[0] != 0 && row.Stepped[1] != 0)
}

// add counts all of a row's patterns but Stream.
func (c *Counts) add(row *Row) {
	for pattern := range (row.Patterns &^ (1 << Stream)).All() {
		c[pattern]++
	}
	if row.Patterns.Has(Bracket) && row.Stepped[0].several() && row.Stepped[1].several() {
		c[Bracket]++
	}
}

func (p *pad) patternsOf(row, last, beforeLast *Row, gap gap) (found Patterns) {
	switched := row.Stepped[0]&last.Stepped[1] | row.Stepped[1]&last.Stepped[0]
	if switched != 0 && gap < switchGap {
		found |= Footswitch.when(switched&^p.sides != 0) | Sideswitch.when(switched&p.sides != 0)
	}
	if p.twist(last.Stance)*p.twist(row.Stance) < 0 {
		found |= Spin.when(row.Stance.bothDown() && last.Stance.bothDown())
	}
	if row.Notes().several() || last.Notes().several() {
		found |= Jump.when(row.Stepped[0] != 0 && row.Stepped[1] != 0)
		found |= Bracket.when(row.Stepped[0].several() || row.Stepped[1].several())
		return found | Crossover.when(p.crosses(0, row, last, beforeLast) || p.crosses(1, row, last, beforeLast))
	}
	foot := chart.LeftFoot
	if row.Stepped[chart.RightFoot] != 0 {
		foot = chart.RightFoot
	}
	if last.Stepped[foot] != 0 {
		samePanel := row.Stepped[foot] == last.Stepped[foot]
		return found | Jack.when(samePanel && gap < jackGap) | DoubleStep.when(!samePanel && gap < doubleStepGap)
	}
	from := beforeLast.Stepped[foot].First() & NoPanel
	to := row.Stepped[foot].First() & NoPanel
	found |= Candle.when(beforeLast.Stepped[foot] == 1<<from && p.candles[from].Has(to))
	return found | Crossover.when(p.crosses(foot, row, last, beforeLast))
}

// crosses reports whether a foot takes its turn beyond the other, having been elsewhere on its last turn.
func (p *pad) crosses(foot chart.Foot, row, last, beforeLast *Row) bool {
	var landing Stance
	landing[foot] = row.Stance[foot]
	landing[1-foot] = last.Stance[1-foot]
	if row.Held|last.Held != 0 {
		landing[foot] = landing[foot].without(^row.Stepped[foot])
		landing[1-foot] = landing[1-foot].without(^last.Stepped[1-foot])
	}
	if !p.crossed(landing) || last.Stepped[foot] != 0 || !last.Stepped[1-foot].Has(landing[1-foot].Heel) {
		return false
	}
	from, to := beforeLast.Stance[foot].Heel, landing[foot].Heel
	return from != to && beforeLast.Stepped[foot].Has(from) && row.Stepped[foot].Has(to)
}

// markStreams returns how many rows it marks.
func markStreams(rows []Row) (marked int) {
	const streamRows = 16
	for first, end := 0, 0; first < len(rows); first = end {
		measure := int(rows[first].Beat) / chart.BeatsPerMeasure
		for end < len(rows) && int(rows[end].Beat)/chart.BeatsPerMeasure == measure {
			end++
		}
		for i := first; i < end && end-first >= streamRows; i++ {
			rows[i].Patterns = rows[i].Patterns.With(Stream)
			marked++
		}
	}
	return marked
}
