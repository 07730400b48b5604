package judge

import (
	"sort"
	"time"

	"footwork/timing"
)

// The rates that a play may have, which are well beyond those that the game offers.
const (
	SlowestRate = 0.01
	FastestRate = 100
)

// pace converts between song time and real time while the rate of the music changes.
type pace struct {
	rate    float64
	since   timing.SongTime // when rate took effect
	changes []rateChange    // in time order; the last is at since
}

type rateChange struct {
	at      timing.SongTime
	before  float64       // the rate up to at
	elapsed time.Duration // real time since the first change
}

func newPace(rate float64) pace { return pace{rate: rate, since: -never} }

// InSongTime returns how much of a song goes by in a length of real time.
func InSongTime(d time.Duration, rate float64) timing.SongTime {
	return timing.SongTime(float64(d) * rate)
}

// InRealTime returns how long a length of a song takes to play.
func InRealTime(d timing.SongTime, rate float64) time.Duration {
	return time.Duration(float64(d) / rate)
}

func (p *pace) inSongTime(d time.Duration) timing.SongTime { return InSongTime(d, p.rate) }

// firstAfter returns the position of the first change that is later than t.
func (p *pace) firstAfter(t timing.SongTime) int {
	return sort.Search(len(p.changes), func(i int) bool { return p.changes[i].at > t })
}

// set changes the rate. If the music has been rewound, the changes that it is to play over are forgotten.
func (p *pace) set(at timing.SongTime, rate float64) {
	change := rateChange{at: at, before: p.rate}
	if kept := p.firstAfter(at); kept < len(p.changes) {
		change.before, p.changes = p.changes[kept].before, p.changes[:kept]
	}
	if len(p.changes) > 0 {
		last := p.changes[len(p.changes)-1]
		change.elapsed = last.elapsed + InRealTime(at-last.at, change.before)
	}
	p.rate, p.since, p.changes = rate, at, append(p.changes, change)
}

// between returns how long after note, in real time, at is. What is still to come is taken to
// be played at the present rate.
func (p *pace) between(note, at timing.SongTime) time.Duration {
	if note >= p.since || at < p.since {
		return InRealTime(at-note, p.rate)
	}
	first, last := p.changes[p.firstAfter(note)], p.changes[len(p.changes)-1]
	return InRealTime(first.at-note, first.before) + last.elapsed - first.elapsed + InRealTime(at-p.since, p.rate)
}

// after returns the song time at which d of real time has passed since note.
func (p *pace) after(note timing.SongTime, d time.Duration) timing.SongTime {
	if note >= p.since {
		return note + p.inSongTime(d)
	}
	return p.since + p.inSongTime(d-p.between(note, p.since))
}
