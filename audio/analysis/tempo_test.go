package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"footwork/timing"
)

// worstBeat returns how far any of a band's beats is from the nearest one that was found, in seconds.
func worstBeat(b band, found *timing.Map) (worst float64) {
	for beat := timing.Beat(0); b.grid.TimeAt(beat+2).Seconds() < b.seconds; beat++ {
		time := b.grid.TimeAt(beat)
		nearest := timing.Beat(math.Round(float64(found.BeatAt(time))))
		worst = max(worst, found.TimeAt(nearest).Sub(time).Abs().Seconds())
	}
	return worst
}

func tempoOf(t *testing.T, b band) Tempo {
	t.Helper()
	music, _ := b.play()
	tempo, err := music.heard(t).Tempo()
	must(t, err)
	return tempo
}

func TestASteadyTempoIsFoundWithItsBeatAndBar(t *testing.T) {
	for seed, bpm := range []timing.BPM{108, 120, 133.37, 150, 150.06, 172.5, 187.013} {
		t.Run(fmt.Sprint(bpm), func(t *testing.T) {
			t.Parallel()
			b := band{seed: uint64(seed), grid: steadyGrid(bpm, 0.1+0.317*float64(seed)), seconds: 40}
			b.noDrums = seed == 1
			if seed == 2 {
				b.offBeat = latestSwing
			}
			tempo := tempoOf(t, b)
			isRound := math.Mod(float64(bpm), 0.5) == 0
			if len(tempo.Timing.Tempos) != 1 || math.Abs(float64(tempo.BPM-bpm)) > 0.02 || isRound && tempo.BPM != bpm {
				t.Fatalf("the tempo is %v", tempo.Timing.Tempos)
			}
			found := timing.Compile(tempo.Timing)
			if worst := worstBeat(b, found); worst > 0.003 {
				t.Errorf("a beat is %.4f s out", worst)
			}
			first := float64(found.BeatAt(b.grid.TimeAt(0)))
			if math.Abs(math.Remainder(first, 4)) > 0.1 || tempo.Timing.BeatZero > 0 || found.TimeAt(4) < 0 {
				t.Errorf("the first measure begins on beat %.2f, and beat 0 at %v", first, tempo.Timing.BeatZero.Seconds())
			}
			if tempo.Confidence < 0.5 {
				t.Errorf("the confidence is %v, with the rivals %v", tempo.Confidence, tempo.Rivals)
			}
		})
	}
}

func TestAChangeOfTempoIsTwoSegments(t *testing.T) {
	tempos := []timing.Segment[timing.BPM]{{Value: 128}, {Beat: 64, Value: 160}}
	b := band{grid: timing.Compile(timing.Data{BeatZero: timing.Seconds(0.4), Tempos: tempos}), seconds: 55}
	tempo := tempoOf(t, b)
	got := tempo.Timing.Tempos
	if len(got) != 2 || got[0].Value != 128 || got[1].Value != 160 || worstBeat(b, timing.Compile(tempo.Timing)) > 0.004 {
		t.Errorf("the tempos are %v", got)
	}
}

func TestAWanderingTempoIsFollowed(t *testing.T) {
	for name, bpmAt := range map[string]func(beat float64) float64{
		"a drummer":   func(beat float64) float64 { return 126 + 2.5*math.Sin(beat/9) },
		"speeding up": func(beat float64) float64 { return 110 + beat/3 },
		"a pause":     func(beat float64) float64 { return 140 - 55*max(0, 1-math.Abs(beat-63)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := timing.Data{BeatZero: timing.Seconds(0.3)}
			for beat := range 200 {
				bpm := timing.BPM(bpmAt(float64(beat)))
				data.Tempos = append(data.Tempos, timing.Segment[timing.BPM]{Beat: timing.Beat(beat), Value: bpm})
			}
			b := band{grid: timing.Compile(data), seconds: 55}
			tempo := tempoOf(t, b)
			if worst := worstBeat(b, timing.Compile(tempo.Timing)); worst > 0.02 || len(tempo.Timing.Tempos) > 20 {
				t.Errorf("a beat is %.3f s out, with %v", worst, tempo.Timing.Tempos)
			}
		})
	}
}

func TestSoundThatKeepsNoTimeHasNoBeat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, seconds := range []float64{0.001, 0.3, 7, 15, 40} {
		sounds := map[string]tape{}
		for _, name := range []string{"silence", "noise", "a drone", "syllables", "one bang"} {
			sounds[name] = newTape(seconds)
		}
		sounds["noise"].play(0, seconds, hiss(random, 0.3, math.Inf(1)))
		sounds["one bang"].play(seconds/2, 1, hiss(random, 0.8, 0.1))
		for _, pitch := range []int{-12, -8, -5, 2} {
			sounds["a drone"].play(0, seconds, note(pitch, 0.1, math.Inf(1)))
		}
		for time := 0.0; time < seconds; time += 0.1 + 0.2*random.ExpFloat64() {
			sounds["syllables"].play(time, 0.3, note(random.IntN(12)-9, 0.1+0.2*random.Float64(), 0.06))
		}
		for name, sound := range sounds {
			if tempo, err := sound.heard(t).Tempo(); !errors.Is(err, ErrNoBeat) {
				t.Errorf("%v s of %s has %v BPM, with confidence %v", seconds, name, tempo.BPM, tempo.Confidence)
			}
		}
	}
}

func TestTheNumberOfProcessorsChangesNothing(t *testing.T) {
	music, _ := band{grid: steadyGrid(140, 0), seconds: 20}.play()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := music.heard(t)
	runtime.GOMAXPROCS(3)
	if !reflect.DeepEqual(alone, music.heard(t)) {
		t.Error("several processors heard something else")
	}
}

func TestListeningCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Listen(ctx, newTape(1).opener()); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}
