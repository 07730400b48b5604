// Package coach estimates a player's level from their plays, predicts their scores, and suggests what to dance next.
// The method is described in docs/contributing/methods.md.
package coach

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"footwork/chart"
	"footwork/feet"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library"
	"footwork/library/scores"
)

// Store is the part of a [scores.Store] that the coach reads.
type Store interface {
	Load(id int64) (*scores.Play, error)
	Drills(profile string) ([]scores.Drill, error)
}

// Question is all that the coach goes by. What the store cannot read is left out.
type Question struct {
	Store   Store
	Profile string
	// Plays has the profile's, from the oldest.
	Plays []scores.Brief
	Songs []*library.Entry
	Feet  func(*library.Entry) library.SongFeet
	// Style is nil for the one that has been danced most of late, or with no plays for dance-single.
	Style *chart.Style
	// Rules are those that scores are predicted under.
	Rules judge.RuleSet
	Now   time.Time
	// Memory, if set, spares judging the same plays again at each question.
	Memory *Memory
}

// Skill is how well a profile dances one style. It never changes, so goroutines may share it.
type Skill struct {
	Style *chart.Style
	// Plays counts those of the style that tell anything. With none, the level is only a gentle place to start.
	Plays int
	Level Estimate
	// Patterns has those that the plays tell anything about, from the weakest.
	Patterns []PatternSkill

	question Question
	// telling has the indices of the plays that count, from the oldest.
	telling []int32
	charts  []Chart
	records *records
	// latest is what the level rests on, from the newest.
	latest []Trial
	curve  curve
}

// Assess reads a profile's plays, in time that is in proportion to them and to the songs.
func Assess(q Question) *Skill {
	s := &Skill{Style: cmp.Or(q.Style, usualStyle(q.Plays)), question: q}
	style := scores.FingerprintOf(s.Style.Name)
	for i := range q.Plays {
		if p := &q.Plays[i]; p.Style == style && p.Telling && p.Chart != 0 && p.Steps > 0 {
			s.telling = append(s.telling, int32(i))
		}
	}
	s.Plays = len(s.telling)
	readings := make(chan []reading, 1)
	go func() { readings <- s.readLatest() }()
	s.records = newRecords(q.Plays, s.telling)
	s.charts = s.listCharts()
	s.latest = s.trialsBefore(s.Plays, trialsForLevel)
	s.settle()
	s.Patterns = s.findPatterns(<-readings)
	return s
}

// settle fits the level to the latest trials. Time away makes it less sure.
func (s *Skill) settle() {
	const marginPerYear = 1.0
	s.curve = fit(s.latest)
	s.Level = s.curve.Estimate
	if len(s.latest) > 0 {
		years := s.question.Now.Sub(s.latest[0].At).Hours() / (24 * 365)
		s.Level.Margin += marginPerYear * min(max(years, 0), 2)
	}
}

// After returns the skill as it is after some more trials, from the oldest. They count for more than stored plays
// do, since they show today's form.
func (s *Skill) After(trials []Trial) *Skill {
	const latestWeight, keptPerTrial = 5, 0.7
	later := *s
	later.latest = slices.Concat(trials, s.latest)
	slices.Reverse(later.latest[:len(trials)])
	for i := range trials {
		later.latest[i].weight = 1 + (latestWeight-1)*math.Pow(keptPerTrial, float64(i))
	}
	later.latest = later.latest[:min(len(later.latest), trialsForLevel)]
	later.Plays += len(trials)
	later.settle()
	return &later
}

// Charts returns the library's charts of the style. The list is never changed.
func (s *Skill) Charts() []Chart { return s.charts }

// usualStyle passes over the floor and keys, which have no estimated meter.
func usualStyle(plays []scores.Brief) *chart.Style {
	const enough = 30
	styles := map[scores.Fingerprint]*chart.Style{}
	for _, style := range chart.Styles() {
		if feet.Covers(style) {
			styles[scores.FingerprintOf(style.Name)] = style
		}
	}
	usual := chart.DanceSingle
	counts := map[*chart.Style]int{}
	for i := len(plays) - 1; i >= 0 && counts[usual] < enough; i-- {
		if style := styles[plays[i].Style]; style != nil && plays[i].Telling && plays[i].Chart != 0 {
			counts[style]++
			if counts[style] > counts[usual] {
				usual = style
			}
		}
	}
	return usual
}

// trialsBefore returns the latest of the first telling plays, from the newest. Older ones weigh less, and so does
// each earlier play of one chart, as they all share its quirks.
func (s *Skill) trialsBefore(end, most int) []Trial {
	const keptPerPlay, mostOfOneChart = 0.97, 4
	var trials []Trial
	seen := map[scores.Fingerprint]int{}
	recency := 1.0
	for _, index := range slices.Backward(s.telling[max(end-4*most, 0):end]) {
		p := &s.question.Plays[index]
		seen[p.Chart]++
		if seen[p.Chart] > mostOfOneChart || len(trials) == most {
			continue
		}
		trials = append(trials, Trial{
			At: p.Time(), Meter: AtRate(s.meterOf(p), float64(p.Rate)), Rules: p.Rules,
			Percent: percentOf(p), Failed: p.Lamp == replay.Failed, weight: recency / float64(seen[p.Chart]),
		})
		recency *= keptPerPlay
	}
	return trials
}

// meterOf falls back on the play's own meter. That of a made chart is its estimate.
func (s *Skill) meterOf(p *scores.Brief) float64 {
	if c := s.chartOf(s.records.of(p.Chart)); c != nil {
		return c.Meter
	}
	return plausible(int(p.Meter))
}

func percentOf(p *scores.Brief) float64 { return float64(p.Thousandths) / 1000 }

// Point is the level as it was at one time.
type Point struct {
	At time.Time
	Estimate
}

// OverTime returns the level after some of the plays, evenly spread among them, and ending with the last.
func (s *Skill) OverTime() []Point {
	const mostPoints, firstPlays = 32, 3
	first := min(firstPlays, len(s.telling))
	points := make([]Point, min(mostPoints, len(s.telling)-first+1, len(s.telling)))
	var fitting sync.WaitGroup
	for i := range points {
		end := len(s.telling) - (len(s.telling)-first)*(len(points)-1-i)/max(len(points)-1, 1)
		trials := s.trialsBefore(end, trialsForLevel)
		fitting.Go(func() { points[i] = Point{trials[0].At, fit(trials).Estimate} })
	}
	fitting.Wait()
	return points
}
