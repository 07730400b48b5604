package scores

import (
	"encoding/json"
	"time"
)

// Workout is the totals of one. Its songs are ordinary plays. Stored workouts depend on its JSON form.
type Workout struct {
	Began time.Time     `json:"began"`
	Ended time.Time     `json:"ended"`
	Aim   string        `json:"aim"`
	Asked time.Duration `json:"asked"`
	// Length leaves out pauses.
	Length time.Duration `json:"length"`

	Songs    int `json:"songs"`
	Steps    int `json:"steps"`
	Calories int `json:"calories"`
	// Whole means that it was danced to its end.
	Whole bool `json:"whole"`
}

const workoutsTable = `CREATE TABLE workouts (
	profile TEXT, began INTEGER, details TEXT NOT NULL, PRIMARY KEY (profile, began)) WITHOUT ROWID`

// KeepWorkout stores a workout so far, in place of the one that began at the same time. It waits for the disk, and on
// a failure does as SetFavourite does.
func (s *Store) KeepWorkout(profile string, w Workout) error {
	details, err := json.Marshal(w)
	if err != nil {
		return err
	}
	const statement = "INSERT OR REPLACE INTO workouts VALUES (?, ?, ?)"
	return s.executeOrWait(statement, profile, w.Began.UnixMicro(), string(details))
}

// Workouts returns a profile's, from the oldest. One that is damaged is left out.
func (s *Store) Workouts(profile string) ([]Workout, error) {
	return listOf(s, scanJSON[Workout], "SELECT details FROM workouts WHERE profile = ? ORDER BY began", profile)
}
