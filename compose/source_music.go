package compose

import (
	"math"
	"slices"

	"footwork/audio/analysis/rhythm"
	"footwork/chart"
	"footwork/timing"
)

// What is heard adds this much to a moment's weight, for a strength of 1. They were fitted to where authors step.
const (
	perLow  = 10
	perMid  = 80
	perHigh = 70
	perTone = 40
)

// These were chosen for how the charts read. They make little difference to the fit.
const (
	perEnergy = 140
	forHeld   = 20
	afterJump = -60  // This is for the rest of its beat, to leave room to land.
	forBreath = -130 // This is for the end of every fourth measure, so that runs do not go on for ever.
)

// RhythmOfMusic finds the moments in music: every 16th, or every triplet where it swings, on which a sound begins.
func RhythmOfMusic(music rhythm.Music) (*Rhythm, error) {
	r := &Rhythm{fromMusic: true}
	r.template = chart.Chart{Style: chart.DanceSingle, Credit: chart.MadeCredit, Timing: timing.Compile(music.Timing)}
	l := listener{
		measures: music.Measures, timing: r.template.Timing, latest: map[echo]int{},
		grooves: groovesOf(music.Measures), upbeat: upbeatOf(music.Measures),
	}
	for i := range music.Measures {
		l.hear(i)
	}
	r.moments = l.moments
	if len(r.moments) < fewestRows {
		return nil, ErrEmpty
	}
	if len(r.moments) > MostRows {
		return nil, ErrHuge
	}
	r.top = r.plainLevel()
	return r, nil
}

// hundredths keeps a freak onset from outweighing the beat.
func hundredths(value float64) int { return int(math.Round(100 * min(max(value, 0), 1.5))) }

func strengthOf(t *rhythm.Tick) int {
	loudness := perLow*hundredths(t.Low) + perMid*hundredths(t.Mid) + perHigh*hundredths(t.High)
	return (loudness + perTone*hundredths(t.Tone)) / 100
}

// groove is what the measures that sound alike have in common, so that they are stepped alike.
type groove struct {
	measures  int
	strengths [rhythm.TicksPerMeasure]int // Each is the mean over those measures.
}

// groovesOf has one for each measure that others may repeat, by its index.
func groovesOf(measures []rhythm.Measure) []groove {
	grooves := make([]groove, len(measures))
	for i := range measures {
		g := &grooves[measures[i].Repeats]
		g.measures++
		for at := range g.strengths {
			g.strengths[at] += strengthOf(&measures[i].Ticks[at])
		}
	}
	for i := range grooves {
		for at := range grooves[i].strengths {
			grooves[i].strengths[at] /= max(1, grooves[i].measures)
		}
	}
	return grooves
}

// crash returns the beat that stands well above the groove's others, as a tick of the music, or -1 if none does.
func (g *groove) crash() int {
	strongest := 0
	sum := 0
	for at := 0; at < rhythm.TicksPerMeasure; at += rhythm.TicksPerBeat {
		sum += g.strengths[at]
		if g.strengths[at] > g.strengths[strongest] {
			strongest = at
		}
	}
	usual := (sum - g.strengths[strongest]) / (rhythm.BeatsPerMeasure - 1)
	if 2*g.strengths[strongest] > 3*usual && g.strengths[strongest] >= perMid+perHigh {
		return strongest
	}
	return -1
}

// listener turns measures into moments.
type listener struct {
	measures []rhythm.Measure
	grooves  []groove
	timing   *timing.Map
	upbeat   int // Sections begin this many measures after each multiple of their length.

	moments []moment
	latest  map[echo]int // It has the index of the latest moment of each kind.
}

// upbeatOf finds where sections begin, by where the energy changes most.
func upbeatOf(measures []rhythm.Measure) int {
	var changes [section]int
	for i := 1; i < len(measures); i++ {
		change := hundredths(measures[i].Energy) - hundredths(measures[i-1].Energy)
		changes[i%section] += max(change, -change)
	}
	return slices.Index(changes[:], slices.Max(changes[:]))
}

// echo is a place in a groove, in one of the eight measures of a section. A loop that lasts for a whole section
// would be dull if each of its measures had the same arrows.
type echo struct{ groove, measure, at int }

func (l *listener) hear(i int) {
	const (
		quietest = 3  // A measure with less energy than this, in hundredths, is a break.
		faintest = 20 // A weaker onset than this is not heard.
	)
	here := &l.measures[i]
	if hundredths(here.Energy) < quietest {
		return
	}
	g := &l.grooves[here.Repeats]
	inSection := (i + section - l.upbeat) % section
	jump := l.jumpIn(i)
	division := l.divisionAt(i)
	for at := 0; at < rhythm.TicksPerMeasure; at += division {
		sound := &here.Ticks[at]
		if hundredths(max(sound.Low, sound.Mid, sound.High, sound.Tone)) < faintest {
			continue
		}
		m := l.momentAt(timing.Beat(i*rhythm.TicksPerMeasure+at)/rhythm.TicksPerBeat, sound)
		if m.time < 0 {
			continue
		}
		m.weight += g.strengths[at] + perEnergy*hundredths(here.Energy)/100
		m.weight += when(jump >= 0 && at > jump && at < jump+rhythm.TicksPerBeat, afterJump)
		m.weight += when(inSection%4 == 3 && at > 2*rhythm.TicksPerBeat, forBreath)
		m.jump = at == jump
		m.accent = m.jump || m.until[0] > m.beat
		// A crossover is offered on a sixth of the third beats, for the levels that allow one.
		m.shape.crossed = at == 2*rhythm.TicksPerBeat && mix(uint64(here.Repeats), uint64(inSection))%6 == 0
		kind := echo{here.Repeats, inSection, at}
		if earlier, found := l.latest[kind]; found {
			m.repeats = len(l.moments) - earlier
		}
		l.latest[kind] = len(l.moments)
		l.moments = append(l.moments, m)
	}
}

// momentAt holds a note that sounds for a beat or more, to the half beat.
func (l *listener) momentAt(beat timing.Beat, sound *rhythm.Tick) moment {
	m := tapAt(beat, l.timing.TimeAt(beat))
	m.weight = placeWeight(m.tick())
	if sound.Held >= 1 {
		m.weight += forHeld
		m.until[0] += timing.Beat(int(2*sound.Held)) / 2
	}
	return m
}

// jumpIn returns the tick of the music on which a measure has a jump, or -1: where the music swells, and on a crash.
func (l *listener) jumpIn(i int) int {
	const (
		loud  = 50
		swell = 15
	)
	energy := hundredths(l.measures[i].Energy)
	switch {
	case energy < loud:
		return -1
	case i > 0 && energy-hundredths(l.measures[i-1].Energy) >= swell:
		return 0
	default:
		return l.grooves[l.measures[i].Repeats].crash()
	}
}

// divisionAt returns how many of the music's ticks apart the steps of a measure may be. It swings if, in the measures
// around it, the last triplet of the beat is clearly stronger than the 16ths on either side.
func (l *listener) divisionAt(i int) int {
	const (
		reach     = 4
		sixteenth = rhythm.TicksPerBeat / 4
		triplet   = rhythm.TicksPerBeat / 3
	)
	var sums [rhythm.TicksPerBeat]int
	for near := max(0, i-reach); near < min(len(l.measures), i+reach+1); near++ {
		for at, strength := range l.grooves[l.measures[near].Repeats].strengths {
			sums[at%rhythm.TicksPerBeat] += strength
		}
	}
	if 4*sums[2*triplet] > 5*max(sums[2*sixteenth], sums[3*sixteenth]) {
		return triplet
	}
	return sixteenth
}
