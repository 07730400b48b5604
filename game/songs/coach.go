package songs

import (
	"time"

	"footwork/input/control"
	"footwork/library/coach"
	"footwork/library/scores"
)

// CoachQuestionOf returns what puts together the question about a profile and the present songs, in background work.
// Plays that cannot be read are left out: opening the store has said why.
func (s *Scores) CoachQuestionOf(profile string, songs *Library) func() coach.Question {
	q := coach.Question{
		Profile: profile,
		Rules:   s.prefs.Rules(control.LeftSide),
		Songs:   songs.Songs(),
		Feet:    songs.Feet().Of,
		Now:     time.Now(),
		Memory:  &s.coachMemory,
	}
	return func() coach.Question {
		q.Store = s.Store()
		q.Plays, _ = s.Store().Briefs(q.Profile)
		return q
	}
}

// KeepDrill stores a pass of a drill, by which the coach knows when to bring it back.
func (s *Scores) KeepDrill(profile string, pass scores.Drill) {
	s.change("the drill is remembered", func(store *scores.Store) error { return store.KeepDrill(profile, pass) })
}

// KeepWorkout stores a workout so far.
func (s *Scores) KeepWorkout(profile string, workout scores.Workout) {
	s.change("the workout is remembered", func(store *scores.Store) error { return store.KeepWorkout(profile, workout) })
}
