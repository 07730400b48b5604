package compose

import (
	"slices"
	"sort"

	"footwork/chart"
)

// RefillFloor dances some of a floor chart's notes anew. Their rhythm and motions stay; their feet, their places and
// the paths of their slides change. A slide may end sooner, to free its foot. Each seed gives another dance.
func RefillFloor(c *chart.Chart, notes []chart.FloorNote, seed uint64) []chart.FloorNote {
	const tries = 8
	cues := cuesOfFloor(notes)
	dances := make([][]chart.FloorNote, tries)
	for try := range dances {
		d := floorDancer{
			timing: c.Timing, cues: cues, sections: sectionsOf(cues), seed: mix(seed, uint64(try)),
			gentle: c.Meter > 0 && c.Meter <= 3, stepsInSlides: true, trail: make([]footprint, len(cues)),
		}
		dances[try] = d.dance()
	}
	return slices.MinFunc(dances, func(a, b []chart.FloorNote) int { return stumbles(c, a) - stumbles(c, b) })
}

// stumbles counts the ends of a dance at which a foot would step twice to join the rest of a chart. The way in
// counts for more.
func stumbles(c *chart.Chart, dance []chart.FloorNote) (count int) {
	if len(dance) == 0 {
		return 0
	}
	first, last := &dance[0], &dance[len(dance)-1]
	before := sort.Search(len(c.Floor), func(i int) bool { return tickOf(c.Floor[i].Beat) >= tickOf(first.Beat) }) - 1
	after := sort.Search(len(c.Floor), func(i int) bool { return tickOf(c.Floor[i].Beat) > tickOf(last.Beat) })
	if before >= 0 && c.Floor[before].Foot == first.Foot {
		count += 2
	}
	if after < len(c.Floor) && c.Floor[after].Foot == last.Foot {
		count++
	}
	return count
}

// cuesOfFloor makes a jump of any steps that share a beat.
func cuesOfFloor(notes []chart.FloorNote) (cues []cue) {
	stepped := -1 // the cue of the latest step
	for _, n := range notes {
		c := cue{moment: tapAt(n.Beat, n.Time), index: len(cues), echoes: len(cues)}
		c.until[0], _ = n.End()
		switch {
		case n.Kind.IsMotion():
			c.kind = n.Kind
		case stepped >= 0 && cues[stepped].tick() == c.tick():
			first := &cues[stepped]
			first.jump = true
			first.shuffle = 0
			first.until[1] = min(first.until[0], c.until[0])
			first.until[0] = max(first.until[0], c.until[0])
			continue
		default:
			stepped = len(cues)
		}
		if i := slices.IndexFunc(n.Points, func(p chart.SlidePoint) bool { return p.Shuffle }); i >= 0 {
			c.shuffle = tickOf(n.Points[i].Beat)
		}
		if last := len(cues) - 1; last >= 0 && cues[last].shuffle >= c.tick() {
			cues[last].shuffle = 0 // It would need the room that this one has.
		}
		cues = append(cues, c)
	}
	return withoutDropped(cues)
}
