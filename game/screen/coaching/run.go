package coaching

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"footwork/chart"
	"footwork/compose"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/judge"
	"footwork/library"
	"footwork/library/coach"
	"footwork/library/coach/workout"
	"footwork/library/scores"
	"footwork/render"
)

// run is a workout under way. It follows player 1, and a second player dances the same charts.
type run struct {
	services Services
	plan     *workout.Plan
	profile  string
	weight   int
	rules    judge.RuleSet

	// turns has one for each result that has ended, and pick is the song after them.
	turns []workout.Turn
	pick  workout.Pick
	// restedFrom is when the pick's card appeared, and dancedFrom when its song began.
	restedFrom, dancedFrom time.Time

	totals   scores.Workout
	calories float64
}

func newRun(services Services, plan *workout.Plan) *run {
	prefs := services.Stage.Prefs
	profile := prefs.Profile(control.LeftSide)
	r := &run{services: services, plan: plan, profile: profile.Name, weight: profile.Weight}
	r.rules = prefs.Rules(control.LeftSide)
	r.totals = scores.Workout{Began: time.Now(), Aim: plan.Aim.String(), Asked: plan.Length}
	r.restedFrom = r.totals.Began
	r.pick, _ = plan.Next(nil)
	return r
}

func (r *run) sequence() sequence.Sequence {
	return sequence.Sequence{
		Title: "Workout: " + r.totals.Aim, Kind: "workout", Next: r.next, Each: r.keep,
		Adapt: func(*stage.Selection, []sequence.Result) { r.dancedFrom = time.Now() },
	}
}

// rested leaves out a pause on the card.
func (r *run) rested() time.Duration { return min(r.dancedFrom.Sub(r.restedFrom), r.pick.Rest) }

// turnOf takes the result of the pick. A song counts for as long as it was danced, but for pauses.
func (r *run) turnOf(result *sequence.Result) workout.Turn {
	const celebration = 3 * time.Second
	turn := workout.Turn{Pick: r.pick}
	if len(result.Players) == 0 {
		return turn
	}
	player := &result.Players[0]
	trial := coach.Trial{At: time.Now(), Meter: turn.Meter, Rules: r.rules, Failed: player.Summary.Failed}
	if result.Ending == sequence.UnderWay {
		trial.Percent = judge.Tally{Earned: player.Progress.Earned, Possible: player.Progress.Offered}.Percent().Float()
		turn.Took = r.rested() + result.Length
	} else {
		trial.Percent = player.Summary.Float()
		turn.Took = r.rested() + min(time.Since(r.dancedFrom), result.Length+celebration)
		if turn.Made { // its level may have been out of the song's reach
			turn.Meter = float64(result.Outcome.Players[0].Chart.Meter)
			trial.Meter = turn.Meter
		}
	}
	// Standing a song out says nothing of how hard it was.
	if player.Summary.Timed > 0 {
		turn.Trial = &trial
	}
	return turn
}

func (r *run) next(sofar []sequence.Result) (sequence.Song, bool) {
	turns := r.turns
	if len(sofar) > len(turns) {
		turns = append(slices.Clip(turns), r.turnOf(&sofar[len(turns)]))
	}
	pick, more := r.plan.Next(turns)
	if !more {
		return sequence.Song{}, false
	}
	song := sequence.Song{
		Entry: pick.Chart.Song, Charts: []library.ChartEntry{*pick.Chart.ChartEntry}, Rate: 1,
		Rest: pick.Rest, Place: pick.Phase.String(), Line: r.line(),
	}
	if pick.Made {
		request := compose.Request{Style: r.plan.Skill.Style, Level: int(pick.Meter)}
		slot := compose.SlotFor(request.Level)
		song.Charts[0] = library.ChartEntry{Style: request.Style, Difficulty: slot, Meter: request.Level}
		song.Place += " · a chart made for you"
		song.Make = func(_ context.Context, source *chart.Song) ([]*chart.Chart, error) {
			draft := songs.MakeDraft(source, request) // its play will store it
			return []*chart.Chart{draft.Chart.Chart}, draft.Err
		}
	}
	return song, true
}

func (r *run) line() string {
	t := &r.totals
	return fmt.Sprintf("%s of %s  ·  %s  ·  %s kcal",
		render.Clock(t.Length), render.Clock(t.Asked), words.Counted(t.Steps, "step", "steps"), words.Grouped(t.Calories))
}

// keep stores the workout after every song, so that however the game ends it has all those that were finished.
func (r *run) keep(sofar []sequence.Result) {
	result := &sofar[len(sofar)-1]
	turn := r.turnOf(result)
	r.turns = append(r.turns, turn)
	t := &r.totals
	if result.Ending == sequence.Danced {
		steps := result.Players[0].Summary.Timed
		r.calories += workout.Calories(r.weight, steps, turn.Took-r.rested(), r.rested())
		t.Songs++
		t.Steps += steps
		t.Calories = int(math.Round(r.calories))
		t.Length += turn.Took
		t.Ended = time.Now()
	}
	next, more := r.plan.Next(r.turns)
	r.pick = next
	r.restedFrom = time.Now()
	t.Whole = !more
	if t.Steps > 0 {
		r.services.Scores.KeepWorkout(r.profile, *t)
	}
}

// finale returns nil if nothing was danced.
func (r *run) finale(results []sequence.Result, _ bool) ui.Opener {
	if r.totals.Steps == 0 {
		return nil
	}
	return func(place *ui.Place) ui.Screen { return newSummary(place, r, results) }
}
