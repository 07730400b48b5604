package sequence

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"footwork/chart"
	"footwork/game/prefs"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library/course"
	"footwork/library/scores"
	"footwork/loader"
	"footwork/render"
	"footwork/timing"
)

// songWasLost is for a course whose song could not be read once it was under way.
const songWasLost scores.Unranked = "a song was left out"

// Course is one go at a course.
type Course struct {
	choice course.Choice
	seed   uint64
	scores *songs.Scores
	// dancers has one for each player.
	dancers []courseDancer
}

type courseDancer struct {
	rules *judge.Rules
	play  scores.CoursePlay
	// These are set by prepare. points and ex are all that the course offers, or 0 if it has no end.
	best       *scores.CoursePlay
	points, ex int
}

// NewCourse draws a course's random songs with a seed.
func NewCourse(settings *prefs.Prefs, stored *songs.Scores, choice course.Choice, seed uint64) *Course {
	if choice.Style.Sharing == chart.Couple {
		choice.Levels = []course.Level{choice.Levels[0], choice.Levels[0]}
	}
	c := &Course{choice: choice, seed: seed, scores: stored}
	legs := choice.Draw(seed)
	for i, level := range choice.Levels {
		side := control.Side(i)
		profile := settings.Profile(side)
		play := scores.NewCoursePlay(profile.Name)
		play.Key = choice.Key(level)
		play.Title = choice.Title
		play.Style = choice.Style.Name
		play.Difficulty = level.String()
		play.Meter = choice.Meter(legs, level)
		play.Rules = settings.Rules(side)
		if !choice.Repeats {
			play.Songs = len(legs)
		}
		rules := play.Rules.For(choice.Style.Game).Without(stage.WindowsOff(profile))
		c.dancers = append(c.dancers, courseDancer{rules: rules, play: play})
	}
	return c
}

// Sequence returns what runs the course.
func (c *Course) Sequence() Sequence {
	s := Playlist(c.choice, c.seed)
	nextListed := s.Next
	s.Kind = "course"
	s.Unbroken = true
	s.Prepare = c.prepare
	s.Adapt = c.adapt
	s.Each = c.record
	s.Next = func(sofar []Result) (Song, bool) {
		song, more := nextListed(sofar)
		last := lastDanced(sofar)
		isAlive := func(p Player) bool { return !p.Summary.Failed }
		if !more || last >= 0 && !slices.ContainsFunc(sofar[last].Players, isAlive) {
			return Song{}, false
		}
		song.Rate = cmp.Or(song.Rate, 1)
		song.Line = c.describeCarries(sofar)
		return song, true
	}
	return s
}

func (c *Course) leg(index int) course.Leg {
	leg, _, _ := legAt(c.choice.Trail, c.seed, index)
	return leg
}

// lastDanced returns -1 if no song has been.
func lastDanced(results []Result) int {
	for i, result := range slices.Backward(results) {
		if result.Ending == Danced {
			return i
		}
	}
	return -1
}

// prepare reads the bests, and every chart, since the score is out of them all from the first step.
func (c *Course) prepare(ctx context.Context) error {
	for i := range c.dancers {
		d := &c.dancers[i]
		bests, _ := c.scores.Store().CourseBests(d.play.Profile, d.play.Rules) // a failure to read will show in saving
		d.best = bests[d.play.Key]
	}
	if c.choice.Repeats {
		return nil
	}
	for _, leg := range c.choice.Draw(c.seed) {
		if err := cmp.Or(ctx.Err(), c.addOffer(leg)); err != nil {
			return fmt.Errorf("the course cannot start, for %s cannot be read: %w", leg.Song.Title, err)
		}
	}
	return nil
}

func (c *Course) addOffer(leg course.Leg) error {
	song, _, err := loader.LoadSong(leg.Song.Source())
	if err != nil {
		return err
	}
	charts, err := c.scores.ChartsOf(leg.Song, song, SongOf(leg, c.choice.Levels).Charts)
	for i, written := range charts {
		d := &c.dancers[i]
		played := chart.Mods{Half: uint8(i) + 1}.Apply(written)
		offer := judge.New(played, judge.Terms{Rules: d.rules, Rate: 1, From: -timing.Forever}).Score()
		d.points += offer.Points.Possible
		d.ex += offer.EX.Possible
	}
	return err
}

// carryInto returns what a player starts the next song with, but for the course's points.
func (c *Course) carryInto(sofar []Result, player int) judge.Carry {
	next := c.leg(len(sofar)).Entry
	last := lastDanced(sofar)
	if last < 0 {
		return c.choice.Start(next)
	}
	danced := sofar[last].Players[player].Judge
	return course.Between(danced.Carried(), c.leg(last).Entry, danced.Chart().Meter, next)
}

func (c *Course) adapt(selection *stage.Selection, sofar []Result) {
	leg := c.leg(len(sofar))
	selection.Course = stage.CourseTerms{Attacks: leg.AllAttacks(), Turn: leg.Turn, NoMines: leg.NoMines}
	for i, d := range c.dancers {
		carry := c.carryInto(sofar, i)
		carry.Points.Possible = d.points
		carry.EX.Possible = d.ex
		selection.Course.Carries[i] = carry
	}
}

// describeCarries says what each player goes on with.
func (c *Course) describeCarries(sofar []Result) string {
	var players []string
	for i := range c.dancers {
		carry := c.carryInto(sofar, i)
		var parts []string
		switch {
		case carry.Life == 0:
			parts = []string{"Failed"}
		case carry.Gauge == judge.Lives:
			parts = []string{words.Counted(carry.Lives, "life", "lives")}
		case carry.Gauge == judge.Clock:
			parts = []string{render.Clock(carry.Time) + " on the clock"}
		default:
			parts = []string{fmt.Sprintf("Life %d%%", max(int(carry.Life)*100/int(judge.FullLife), 1))}
		}
		if carry.Points.Offered > 0 && carry.Life > 0 {
			share := judge.Tally{Earned: carry.Points.Earned, Possible: carry.Points.Offered}
			parts = append(parts, share.Percent().String()+"% so far", fmt.Sprintf("combo %d", carry.Combo))
		}
		if len(c.dancers) > 1 {
			parts[0] = fmt.Sprintf("P%d  %s", i+1, parts[0])
		}
		players = append(players, strings.Join(parts, " · "))
	}
	return strings.Join(players, "      ")
}

// record stores the course as far as it has got, so that nothing is lost if it goes no further.
func (c *Course) record(sofar []Result) {
	if lastDanced(sofar) < 0 {
		return
	}
	for i := range c.dancers {
		play := &c.dancers[i].play
		play.At = time.Now()
		play.Finished = len(sofar) == play.Songs
		play.Legs = nil
		play.Unranked = ""
		var judges []*judge.Judge
		for index, result := range sofar {
			if result.Ending != Danced {
				play.Unranked = songWasLost
				continue
			}
			judges = append(judges, result.Players[i].Judge)
			addLeg(play, c.leg(index), result.Outcome.Players[i].Saved.Play)
		}
		play.Summary = replay.SummariseCourse(judges, play.Finished || c.choice.Repeats)
		if !play.Finished && !play.Summary.Failed && !c.choice.Repeats {
			play.Unranked = cmp.Or(play.Unranked, scores.Unfinished)
		}
		c.scores.SaveCourse(*play)
	}
}

// addLeg keeps a course from being a best for whatever would keep its song from it, unless the course asked for that.
func addLeg(play *scores.CoursePlay, leg course.Leg, song *scores.Play) {
	stored := scores.LegOf(song)
	stored.Attacks = leg.AllAttacks()
	play.Legs = append(play.Legs, stored)
	play.Paused = play.Paused || song.Paused
	why := song.Unranked
	asked := why == scores.SlowedDown && leg.Rate != 0 || why == scores.NotesRemoved && leg.NoMines
	if why != scores.InCourse && !asked {
		play.Unranked = cmp.Or(play.Unranked, why)
	}
}

// Tally sums the course up.
func (c *Course) Tally(results []Result) Tally {
	t := Tally{Title: c.choice.Title, Art: artOf(results), IsCourse: true}
	for i := range c.dancers {
		t.Plays = append(t.Plays, &c.dancers[i].play)
		t.Bests = append(t.Bests, c.dancers[i].best)
		var plot render.TimingPlot
		for _, result := range results {
			if result.Ending == Danced {
				plot.Append(&result.Outcome.Players[i].Sheet.Plot)
			}
		}
		t.Plots = append(t.Plots, plot)
	}
	return t
}
