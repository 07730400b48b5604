package analysis

import (
	"errors"
	"math"

	"footwork/audio/analysis/rhythm"
	"footwork/timing"
)

// ErrNoBeat means that the sound does not keep time, as with speech, noise, a drone or silence.
var ErrNoBeat = errors.New("it has no beat to dance to")

// shortestForTempo is the least music, in seconds, that has a beat.
const shortestForTempo = 5

// Tempo is where the beats of a piece fall.
type Tempo struct {
	// Timing has one BPM if one fits, and otherwise as many as it takes. Beat 0 begins a measure, at or just
	// before the start of the file.
	Timing timing.Data
	// BPM is the tempo that lasts longest.
	BPM timing.BPM
	// Confidence runs from 0 to 1. It falls with a weak beat, or a close rival that is not half or twice the tempo.
	Confidence float64
	// Rivals are other tempos that the music suggests, the likeliest first.
	Rivals []timing.BPM
}

// Sure reports whether the BPM can be given without its rivals.
func (t *Tempo) Sure() bool { return t.Confidence >= 0.5 }

// Tempo finds the tempo, the beat and the bar. Its only error is [ErrNoBeat].
func (s *Sound) Tempo() (Tempo, error) {
	gram := s.tempogram()
	ranked := gram.candidates()
	if s.length < shortestForTempo || len(ranked) == 0 {
		return Tempo{}, ErrNoBeat
	}
	pulse := s.mix(pulseWeights)
	runs := []run{s.steadyRun(pulse, ranked[0].bpm)}
	bpms := gram.path(ranked[0].bpm)
	clarity := gram.along(bpms)
	if clarity < faintestBeat+luckyStart/s.length {
		return Tempo{}, ErrNoBeat
	}
	if changing := s.changingRuns(pulse, bpms); fitsBetter(pulse, changing, runs[0]) {
		runs = changing
	}
	found := Tempo{Timing: timingOf(runs, s.downbeat(runs)), BPM: written(longest(runs))}
	found.weigh(ranked, clarity)
	return found, nil
}

// faintestBeat is the least mean of the tempogram, along its best path, that is taken for a beat.
// A short sound needs more, since a few seconds of speech may keep time by luck.
const faintestBeat, luckyStart = 0.05, 0.25

func (g tempogram) along(bpms []float64) (mean float64) {
	for i, bpm := range bpms {
		mean += g[i][int(math.Round(temposInOctave*math.Log2(bpm/slowestBPM)))] / float64(len(bpms))
	}
	return mean
}

// fitsBetter reports whether following the music gains enough onsets over keeping steady to be worth the changes.
// A beat that is close to one of the steady eighths gains nothing, since a dancer would not notice.
func fitsBetter(pulse curve, changing []run, steady run) bool {
	const unnoticed = 0.025
	const fewestBeats, leastShare = 12, 0.05
	var gained, total, beats float64
	for _, r := range changing {
		beats += float64(r.beats)
		for _, eighth := range r.marks(onEighths) {
			total += pulse.at(eighth.time)
			late := math.Remainder(eighth.time-steady.start, steady.period/2)
			if math.Abs(late) > unnoticed {
				gained += pulse.at(eighth.time) - pulse.at(eighth.time-late)
			}
		}
	}
	return gained > total*max(fewestBeats/beats, leastShare)
}

func longest(runs []run) run {
	best := runs[0]
	for _, r := range runs {
		if r.end()-r.start > best.end()-best.start {
			best = r
		}
	}
	return best
}

// written returns a run's tempo to the three decimals that simfiles have.
func written(r run) timing.BPM { return timing.BPM(math.Round(1000*r.bpm()) / 1000) }

// timingOf counts the beats of some runs from a downbeat at or just before the start of the file.
func timingOf(runs []run, downbeat int) timing.Data {
	first := runs[0]
	measures := math.Ceil((first.start/first.period + float64(downbeat)) / rhythm.BeatsPerMeasure)
	beat := measures*rhythm.BeatsPerMeasure - float64(downbeat)
	data := timing.Data{BeatZero: timing.Seconds(math.Round(1000*(first.start-beat*first.period)) / 1000)}
	for _, r := range runs {
		switch last := len(data.Tempos) - 1; {
		case last < 0:
			data.Tempos = append(data.Tempos, timing.Segment[timing.BPM]{Value: written(r)})
		case data.Tempos[last].Value != written(r):
			data.Tempos = append(data.Tempos, timing.Segment[timing.BPM]{Beat: timing.Beat(beat), Value: written(r)})
		}
		beat += float64(r.beats)
	}
	return data
}

// weigh fills in the rivals and the confidence.
func (t *Tempo) weigh(ranked []candidate, clarity float64) {
	const mostRivals, leastShare = 3, 0.5
	closest := 0.0
	for _, c := range ranked {
		octavesApart := math.Log2(c.bpm / float64(t.BPM))
		share := c.score / ranked[0].score
		if math.Abs(octavesApart) < 0.03 || share < leastShare || len(t.Rivals) == mostRivals {
			continue
		}
		t.Rivals = append(t.Rivals, timing.BPM(math.Round(10*c.bpm)/10))
		if math.Abs(math.Remainder(octavesApart, 1)) > 0.03 {
			closest = max(closest, share)
		}
	}
	t.Confidence = math.Round(100*ramp(clarity, 0, 5*faintestBeat)*ramp(closest, 1.1, 0.7)) / 100
}
