package looper

import (
	"time"

	"footwork/audio"
	"footwork/chart"
	"footwork/chart/loops"
	"footwork/timing"
)

// Toggle switches the tick or the metronome, which is heard at once.
func (l *Looper) Toggle(aid *bool) {
	*aid = !*aid
	l.placeTicks()
}

// placeTicks gives the count-in its clicks, and the rest of the pass what the player has asked for.
func (l *Looper) placeTicks() {
	if l.Listening() {
		l.Dance.SetTicks(l.ticksOf(l.Chart(), l.listening.begin, l.listening.stretch))
		return
	}
	play := l.Dance.Session
	played := play.Plan.Parts[0].Chart
	l.Dance.SetTicks(l.ticksOf(played, play.Begin, loops.Loop{From: played.Timing.BeatAt(play.Plan.From), To: l.Loop.To}))
}

// ticksOf counts in from a moment to the start of a stretch.
func (l *Looper) ticksOf(played *chart.Chart, begin timing.SongTime, stretch loops.Loop) (sounds []audio.Sound) {
	effects := l.services.Sound.Effects
	add := func(at timing.SongTime, sample *audio.Sample) {
		if len(sounds) == 0 || sounds[len(sounds)-1].At != time.Duration(at) {
			sounds = append(sounds, audio.Sound{At: time.Duration(at), Sample: sample, Effect: true})
		}
	}
	// A chart that starts at an absurd tempo gets no more beats than this.
	const longestCountIn = 32
	end := stretch.From
	first := max(played.Timing.BeatAt(begin), end-longestCountIn)
	if l.Metronome {
		end = max(end, stretch.To)
	}
	for beat := range played.Timing.Clicks(first, end) {
		if startsABar(played, beat) {
			add(played.Timing.TimeAt(beat), effects.Bar)
		} else {
			add(played.Timing.TimeAt(beat), effects.Beat)
		}
	}
	if l.Tick {
		for at := range played.StepTimes {
			add(at, effects.Tick)
		}
	}
	return sounds
}

// startsABar goes by the chart's time signatures, or by its measures if it has none.
func startsABar(c *chart.Chart, beat timing.Beat) bool {
	start, hasSignatures := c.Timing.BarStart(beat)
	if !hasSignatures {
		start = c.MeasureStart(c.MeasureAt(beat))
	}
	return start == beat
}
