package feet

import (
	"footwork/chart"
	"footwork/timing"
)

// Two rows further apart than these do not make the pattern. They are ITGmania's.
const (
	jackGap       = 176 * millisecond
	doubleStepGap = 235 * millisecond
	switchGap     = 300 * millisecond
)

// tooSlowAfter returns the patterns that a row cannot make so long after the one before.
func tooSlowAfter(gap gap) Patterns {
	const switches = 1<<Footswitch | 1<<Sideswitch
	return Jack.when(gap >= jackGap) | DoubleStep.when(gap >= doubleStepGap) | switches*Patterns(bit(gap >= switchGap))
}

// describe fills in what follows from the stances of one player's rows, and counts their patterns.
func describe(p *pad, rows []Row, demands []demand) Counts {
	markStreams(rows)
	var census census
	none := Row{Stance: Start()}
	last := &none
	beforeLast := &none
	lastTwist := 0
	var recent recentSteps
	for i := range rows {
		row := &rows[i]
		d := &demands[i]
		notes := row.Notes()
		right := notes & row.Stance[chart.RightFoot].Columns()
		row.Stepped[chart.LeftFoot] = notes &^ right
		row.Stepped[chart.RightFoot] = right
		if row.OnMines != 0 {
			row.OnMines &= row.Stance.columns() &^ (notes | row.Held)
		}
		twist := int(d.twist)
		recent = recent.after(row)
		if notes == d.notes {
			found, isKnown := p.patterns.of(recent)
			if !isKnown {
				found = p.patternsOf(row, last, beforeLast)
				p.patterns.keep(recent, found)
			}
			row.Patterns |= found &^ tooSlowAfter(d.gap())
			if twist*lastTwist < 0 {
				row.Patterns |= Spin.when(row.Stance.bothDown() && last.Stance.bothDown())
			}
		} else {
			p.shareOut(row)
		}
		census.add(row)
		if last.Patterns.Has(Jump) {
			row.Ambiguous = p.isAmbiguous(last, rows[i:], demands[i:])
		}
		beforeLast = last
		last = row
		lastTwist = twist
	}
	return census.counts()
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

// census counts rows by the halves of their sets of patterns, which is quicker than going through each set.
type census struct {
	halves      [2][1 << halfOfPatterns]int32
	twoBrackets int
}

const halfOfPatterns = (PatternCount + 1) / 2

func (c *census) add(row *Row) {
	const half = 1 << halfOfPatterns
	c.halves[0][row.Patterns%half]++
	c.halves[1][row.Patterns/half%half]++
	if row.Patterns.Has(Bracket) && row.Stepped[0].several() && row.Stepped[1].several() {
		c.twoBrackets++
	}
}

func (c *census) counts() (counts Counts) {
	counts[Bracket] = c.twoBrackets
	for half := range c.halves {
		for set, rows := range &c.halves[half] {
			if rows == 0 {
				continue
			}
			for pattern := range (Patterns(set) << (half * int(halfOfPatterns))).All() {
				counts[pattern] += int(rows)
			}
		}
	}
	return counts
}

// patternsOf takes the rows to be quick. It joins conditions with &, since && would branch and often be mispredicted.
func (p *pad) patternsOf(row, last, beforeLast *Row) (found Patterns) {
	switched := row.Stepped[0]&last.Stepped[1] | row.Stepped[1]&last.Stepped[0]
	found = Footswitch.when(switched&^p.sides != 0) | Sideswitch.when(switched&p.sides != 0)
	if row.Notes().several() || last.Notes().several() {
		found |= Jump.when(row.Stepped[0] != 0) & Jump.when(row.Stepped[1] != 0)
		found |= Bracket.when(row.Stepped[0].several()) | Bracket.when(row.Stepped[1].several())
		return found | p.crossover(0, row, last, beforeLast) | p.crossover(1, row, last, beforeLast)
	}
	foot := chart.Foot(bit(row.Stepped[chart.RightFoot] != 0)) & 1
	now, before, earlier := row.Stepped[foot], last.Stepped[foot], beforeLast.Stepped[foot]
	found |= Jack.when(now == before)
	found |= DoubleStep.when(before&^now != 0)
	opposite := p.candles[now.First()&NoPanel]
	found |= Candle.when(before == 0) & Candle.when(earlier&opposite != 0) & Candle.when(!earlier.several())
	return found | p.crossover(foot, row, last, beforeLast)
}

// crossover is found if a foot takes its turn beyond the other, having been elsewhere on its last turn.
func (p *pad) crossover(foot chart.Foot, row, last, beforeLast *Row) Patterns {
	foot &= 1
	other := foot ^ 1
	landing, standing := row.Stance[foot], last.Stance[other]
	if row.Held|last.Held != 0 {
		landing = landing.without(^row.Stepped[foot])
		standing = standing.without(^last.Stepped[other])
	}
	if beyond := int(p.middle(foot, landing).x-p.middle(other, standing).x) * (1 - 2*int(foot)); beyond <= 0 {
		return 0
	}
	from, to := beforeLast.Stance[foot].Heel, landing.Heel
	takesItsTurn := last.Stepped[foot] == 0 && last.Stepped[other].Has(standing.Heel)
	return Crossover.when(takesItsTurn && from != to && beforeLast.Stepped[foot].Has(from) && row.Stepped[foot].Has(to))
}

func markStreams(rows []Row) {
	const streamRows = 16
	for first := 0; first+streamRows <= len(rows); {
		beat, last := rows[first].Beat, rows[first+streamRows-1].Beat
		if last-beat >= chart.BeatsPerMeasure || last >= measureEnd(beat) { // The first is the quicker to tell.
			first++
			continue
		}
		for end := measureEnd(beat); first < len(rows) && rows[first].Beat < end; first++ {
			rows[first].Patterns = rows[first].Patterns.With(Stream)
		}
	}
}

func measureEnd(beat timing.Beat) timing.Beat {
	return timing.Beat(int(beat)/chart.BeatsPerMeasure+1) * chart.BeatsPerMeasure
}
