// Package replay keeps a play as the events that made it, so that it can be stored, watched and
// judged again.
package replay

import (
	"errors"
	"slices"

	"footwork/chart"
	"footwork/judge"
	"footwork/judge/floor"
	"footwork/timing"
)

// Recording is what was played. With the chart, it decides the result.
type Recording struct {
	Edition judge.Edition
	Rules   judge.RuleSet // Only an arrow play uses this.
	Off     judge.WindowsOff
	Rate    float64 // The music starts at this rate.
	From    timing.SongTime
	Mods    chart.Mods
	Carry   judge.Carry // Only a song of a course has any.
	// BeatZero is that of the chart as it was played. Every time here goes with it.
	BeatZero timing.SongTime
	Events   []judge.Event // Only an arrow play uses this.
	Floor    *FloorPlay    // It is nil for an arrow play.
}

// Of records the play so far of j, whose chart was made by mods.
func Of(j *judge.Judge, mods chart.Mods) Recording {
	terms := j.Terms()
	return Recording{
		Edition: terms.Rules.Edition, Rules: terms.Rules.Set, Off: terms.Rules.Off,
		Rate: terms.Rate, From: terms.From, Mods: mods, Carry: terms.Carry,
		BeatZero: j.Chart().Timing.Data().BeatZero, Events: j.Events(),
	}
}

// WithoutEvents returns the terms of r alone.
func (r Recording) WithoutEvents() Recording {
	r.Events = nil
	if r.Floor != nil {
		r.Floor = &FloorPlay{Device: r.Floor.Device, AutoMotions: r.Floor.AutoMotions}
	}
	return r
}

// SlowestRate returns the lowest rate that the music was played at.
func (r Recording) SlowestRate() float64 {
	slowest := r.Rate
	for _, e := range r.Events {
		if e.Kind == judge.RateChanged {
			slowest = min(slowest, e.Rate)
		}
	}
	if r.Floor != nil {
		for _, e := range r.Floor.Events {
			if e.Mark == floor.RateChange {
				slowest = min(slowest, e.Rate)
			}
		}
	}
	return slowest
}

// Playback is a recording made ready for a judge. Feed it the events in the order given, each when
// the song has reached its time: those of a count back in after a pause are then due at once.
type Playback struct {
	Chart *chart.Chart // The recording's Mods have been applied to it.

	// For an arrow chart.
	Terms  judge.Terms
	Events []judge.Event

	// For a floor chart.
	FloorTerms  floor.Terms
	FloorEvents []floor.Event
}

var errOtherChart = errors.New("the play is not one of this chart")

// In returns the play in the song time of c, the chart as written, which may have another offset
// than when it was played. A floor play ignores rules.
func (r Recording) In(c *chart.Chart, rules judge.RuleSet) (Playback, error) {
	if (r.Floor != nil) != (c.Style.Game == chart.Floor) {
		return Playback{}, errOtherChart
	}
	shift := c.Timing.Data().BeatZero - r.BeatZero
	from := shifted(r.From, shift)
	if shift != 0 {
		from = shifted(from, -2) // note times are rounded anew, and one may be right on it
	}
	p := Playback{Chart: r.Mods.Apply(c)}
	if r.Floor != nil {
		p.FloorTerms = floor.Terms{Device: r.Floor.Device, Rate: r.Rate, From: from, AutoMotions: r.Floor.AutoMotions}
		p.FloorEvents = slices.Clone(r.Floor.Events)
		for i := range p.FloorEvents {
			p.FloorEvents[i].At = shifted(p.FloorEvents[i].At, shift)
		}
		return p, nil
	}
	p.Terms = judge.Terms{Rules: rules.For(c.Style.Game), Rate: r.Rate, From: from, Carry: r.Carry}
	if rules == r.Rules {
		p.Terms.Rules = rules.AsOf(r.Edition, c.Style.Game).Without(r.Off)
	}
	p.Events = slices.Clone(r.Events)
	for i := range p.Events {
		e := &p.Events[i]
		e.At = shifted(e.At, shift)
		if int(e.Column) >= len(p.Chart.Style.Columns) {
			return Playback{}, errOtherChart
		}
	}
	return p, nil
}

func shifted(t, by timing.SongTime) timing.SongTime {
	if t <= -timing.Forever || t >= timing.Forever {
		return t
	}
	return min(max(t+by, -timing.Forever), timing.Forever)
}

// Result is a play that has been judged again.
type Result struct {
	Summary Summary
	Arrows  *judge.Judge // One of the two is nil.
	Floor   *floor.Judge
}

// Judge plays r through on c, the chart as written. Under r.Rules the result is exactly that of
// the play, even if the chart's offset has changed since.
func (r Recording) Judge(c *chart.Chart, rules judge.RuleSet) (Result, error) {
	p, err := r.In(r.AsPlayed(c), rules)
	if err != nil {
		return Result{}, err
	}
	if r.Floor != nil {
		j := floor.New(p.Chart, p.FloorTerms)
		for _, e := range p.FloorEvents {
			j.Feed(e)
		}
		return Result{Summary: SummariseFloor(j), Floor: j}, nil
	}
	j := judge.New(p.Chart, p.Terms)
	for _, e := range p.Events {
		j.Feed(e)
	}
	return Result{Summary: Summarise(j), Arrows: j}, nil
}

// EasedByWindows reports whether the same steps on c would have done worse with Decent and Way Off on.
func (r Recording) EasedByWindows(c *chart.Chart, played Summary) bool {
	if !r.Off.Decent {
		return false
	}
	r.Off.Decent = false
	whole, err := r.Judge(c, r.Rules)
	if err != nil {
		return true
	}
	hard := whole.Summary
	return hard.Thousandths < played.Thousandths || hard.EX < played.EX || hard.Lamp() < played.Lamp()
}

// AsPlayed returns c with the offset that it had when r was recorded.
func (r Recording) AsPlayed(c *chart.Chart) *chart.Chart {
	shift := r.BeatZero.Sub(c.Timing.Data().BeatZero)
	if shift == 0 {
		return c
	}
	moved := c.OnTiming(c.Timing.Shifted(shift))
	moved.OwnTiming = true
	return moved
}
