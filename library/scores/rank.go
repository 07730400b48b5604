package scores

import (
	"time"

	"footwork/chart"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/timing"
)

// Unranked says why a play cannot be a best. It is empty for one that can.
type Unranked string

// The reasons. Stored plays depend on their wording.
const (
	ByAutoplay   Unranked = "autoplay"
	WithoutSteps Unranked = "no steps"
	WithAssist   Unranked = "assisted"
	Unfinished   Unranked = "unfinished"
	StartedLate  Unranked = "started part-way"
	SlowedDown   Unranked = "slowed down"
	NotesRemoved Unranked = "notes removed"
	WindowsOff   Unranked = "eased by windows off"
	Guessed      Unranked = "guessed"
	InCourse     Unranked = "in a course"
	Disqualified Unranked = "disqualified"
)

// Category is the plays of a chart that compete with each other.
type Category struct {
	// Rules is ITGRules, the zero value, for a floor chart.
	Rules  judge.RuleSet
	Device string
	// Half is the part of a couple chart, as in chart.Mods.
	Half uint8
}

// Category returns the plays that p competes with.
func (p *Play) Category() Category {
	return Category{p.Recording.Rules, p.Device, p.Recording.Mods.Half}
}

// Decided reports whether p has its final score. A fail has, because nothing after it earns points.
func (p *Play) Decided() bool { return p.Finished || p.Summary.Failed }

// Beats reports whether p, once saved, takes the place of best, which may be nil.
func (p *Play) Beats(best *Play) bool {
	return p.Unranked == "" && (best == nil || p.merit() > best.merit())
}

const meritOfAPass int64 = 1 << 40

// merit orders plays: a pass beats a fail, and then the percentage decides, and then EX.
func (p *Play) merit() int64 {
	merit := int64(p.Summary.Thousandths)<<20 + int64(p.Summary.EX)
	if !p.Summary.Failed {
		merit += meritOfAPass
	}
	return merit
}

// whyUnranked gives a play without its chart the benefit of what only the chart could show.
func (p *Play) whyUnranked() Unranked {
	c := p.Chart
	r := &p.Recording
	switch {
	case p.Autoplay:
		return ByAutoplay
	case p.Source != nil && p.Source.Unranked != "":
		return p.Source.Unranked
	case c != nil && !chart.Mods{Half: r.Mods.Half}.Apply(c).HasSteps():
		return WithoutSteps
	case p.Assisted || p.Summary.Assisted:
		return WithAssist
	case !p.Decided():
		return Unfinished
	case c != nil && !p.NoRecording && r.From > firstJudged(r.AsPlayed(c)):
		return StartedLate
	case r.SlowestRate() < 1:
		return SlowedDown
	case c != nil && r.Mods.Eases(c):
		return NotesRemoved
	case c != nil && r.EasedByWindows(c, p.Summary):
		return WindowsOff
	case p.Summary.Guessed:
		return Guessed
	case r.Carry.Gauge != judge.NoCourse:
		return InCourse
	default:
		return ""
	}
}

func firstJudged(c *chart.Chart) timing.SongTime {
	for i := range c.Notes {
		if c.Notes[i].Judged {
			return c.Notes[i].Time
		}
	}
	if len(c.Floor) > 0 {
		return c.Floor[0].Time
	}
	return timing.Forever
}

// reconsider gives a play of the first release what later ones are given as they are saved.
// It needs the play's events, and leaves the rank alone if the chart is not at hand.
func (p *Play) reconsider() {
	if p.NoRecording || p.Recording.Edition != judge.FirstEdition {
		return
	}
	p.Paused = p.Paused || showsPause(&p.Recording)
	if p.Chart != nil {
		p.Summary = p.Recording.Repaid(p.Chart, p.Summary)
		p.Unranked = p.whyUnranked()
	}
}

// leastRewind is more than an input is ever delivered late, and far less than the count back in after a pause.
const leastRewind = 250 * time.Millisecond

// showsPause reports whether a recording goes back in time, as it does when a foot moves in a count back in.
func showsPause(r *replay.Recording) bool {
	rewind := judge.InSongTime(leastRewind, r.Rate)
	reached := -timing.Forever
	paused := false
	see := func(at timing.SongTime) {
		paused = paused || at+rewind < reached
		reached = max(reached, at)
	}
	for i := range r.Events {
		see(r.Events[i].At)
	}
	if r.Floor != nil {
		for i := range r.Floor.Events {
			see(r.Floor.Events[i].At)
		}
	}
	return paused
}
