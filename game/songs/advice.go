package songs

import (
	"context"

	"footwork/chart"
	"footwork/game/task"
	"footwork/input/control"
	"footwork/library/coach"
)

// Advice keeps what a screen makes of player 1's skill up to date, in the background. Its zero value has none yet.
type Advice[T any] struct {
	// Latest is nil until the coach has first answered.
	Latest *T

	asking task.Serial
	asked  adviceKey
}

// adviceKey is all that advice depends on.
type adviceKey struct {
	scores ScoreQuery
	style  *chart.Style
	// songs and feet stay as they were while those are being read, so that advice does not shift every second.
	songs, feet int
}

// Asker is what asking the coach takes.
type Asker struct {
	Scores  *Scores
	Library *Library
	// Style is nil for the one that player 1 has danced most of late.
	Style *chart.Style
}

// Refresh is called on each frame. digest runs in background work.
func (a *Advice[T]) Refresh(tasks *task.Scope, asker Asker, digest func(*coach.Skill) *T) {
	l := asker.Library
	wanted := a.asked
	wanted.scores = asker.Scores.Query(0)
	wanted.style = asker.Style
	if !l.scan.Busy() && !l.feet.work.Busy() {
		wanted.songs = l.version
		wanted.feet = l.feet.version
	}
	if a.asking.Busy() || wanted == a.asked {
		return
	}
	a.asked = wanted
	question := asker.Scores.CoachQuestionOf(wanted.scores.Profile(control.LeftSide), l)
	a.asking.Go(tasks, func(context.Context) func() {
		q := question()
		q.Style = asker.Style
		advice := digest(coach.Assess(q))
		return func() { a.Latest = advice }
	})
}
