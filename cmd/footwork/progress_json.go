package main

import (
	"time"

	"footwork/judge/replay"
	"footwork/library/coach"
	"footwork/library/progress"
	"footwork/library/scores"
)

type progressJSON struct {
	Profile string `json:"profile"`
	Style   string `json:"style"`
	totalsJSON
	Imported      int `json:"imported"`
	Awaiting      int `json:"awaiting_songs"`
	Streak        int `json:"streak"`
	LongestStreak int `json:"longest_streak"`

	// Level is null until there is one.
	Level    *levelReport       `json:"level"`
	OverTime []levelAtJSON      `json:"level_over_time"`
	Patterns []patternReport    `json:"patterns"`
	Passes   []meterJSON        `json:"passes_by_level"`
	Packs    []packProgressJSON `json:"packs"`
	Days     []dayJSON          `json:"days"`
	Sessions []sessionJSON      `json:"sessions"`
}

type totalsJSON struct {
	Count   int     `json:"play_count"`
	Steps   int     `json:"steps"`
	Seconds float64 `json:"seconds"`
}

type levelAtJSON struct {
	At time.Time `json:"at"`
	levelReport
}

type lampsJSON struct {
	Charts     int `json:"charts"`
	Passed     int `json:"passed"`
	FullCombos int `json:"full_combos"`
	Failed     int `json:"failed"`
}

type meterJSON struct {
	Meter int `json:"meter"`
	lampsJSON
}

type packProgressJSON struct {
	Name        string `json:"name"`
	Songs       int    `json:"songs"`
	SongsPassed int    `json:"songs_passed"`
	lampsJSON
}

type dayJSON struct {
	Date string `json:"date"`
	totalsJSON
}

type sessionJSON struct {
	Began time.Time `json:"began"`
	Ended time.Time `json:"ended"`
	totalsJSON
	Workouts []sessionWorkoutJSON `json:"workouts"`
	Courses  []sessionCourseJSON  `json:"courses"`
	Plays    []*playJSON          `json:"plays"`
}

type sessionWorkoutJSON struct {
	Began    string  `json:"began"`
	Aim      string  `json:"aim"`
	Seconds  float64 `json:"seconds"`
	Songs    int     `json:"songs"`
	Steps    int     `json:"steps"`
	Calories int     `json:"calories"`
	Finished bool    `json:"finished"`
}

type sessionCourseJSON struct {
	Began    string      `json:"began"`
	Title    string      `json:"title"`
	Percent  decimalJSON `json:"percent"`
	Songs    int         `json:"songs"`
	Failed   bool        `json:"failed"`
	Finished bool        `json:"finished"`
}

func newProgressJSON(p *profileProgress) *progressJSON {
	j := &progressJSON{
		Profile: p.profile, Style: p.Skill.Style.Name, totalsJSON: newTotalsJSON(p.Totals),
		Imported: p.Imported, Awaiting: p.Awaiting, Sessions: convertEach(p.latest, newSessionJSON),
		Level: levelOf(p.Skill), Patterns: convertEach(p.Skill.Patterns, newPatternReport),
	}
	j.Streak, j.LongestStreak = p.Streaks(p.today)
	j.OverTime = convertEach(p.Levels, func(l coach.Point) levelAtJSON {
		return levelAtJSON{l.At, newLevelReport(l.Estimate)}
	})
	j.Passes = convertEach(p.Passes.Levels, func(l progress.Level) meterJSON {
		return meterJSON{l.Meter, newLampsJSON(l.Lamps)}
	})
	j.Packs = convertEach(p.Passes.Packs, func(pack progress.Pack) packProgressJSON {
		return packProgressJSON{pack.Name, pack.Songs.All(), pack.Songs.Passed(), newLampsJSON(pack.Lamps)}
	})
	j.Days = convertEach(p.Days, func(day progress.Day) dayJSON {
		return dayJSON{day.Date.Time().Format(time.DateOnly), newTotalsJSON(day.Totals)}
	})
	return j
}

func newTotalsJSON(t progress.Totals) totalsJSON {
	return totalsJSON{t.Plays, t.Steps, t.Danced.Seconds()}
}

func newLampsJSON(l progress.Lamps) lampsJSON {
	return lampsJSON{l.All(), l.Passed(), l.AtLeast(replay.FullCombo), l[replay.Failed]}
}

func newSessionJSON(s readSession) sessionJSON {
	workout := func(w scores.Workout) sessionWorkoutJSON {
		seconds := w.Length.Round(time.Second).Seconds()
		return sessionWorkoutJSON{w.Began.Format(time.RFC3339), w.Aim, seconds, w.Songs, w.Steps, w.Calories, w.Whole}
	}
	course := func(c *scores.CoursePlay) sessionCourseJSON {
		percent := decimalJSON(c.Summary.Percent())
		return sessionCourseJSON{c.Began.Format(time.RFC3339), c.Title, percent, len(c.Legs), c.Summary.Failed, c.Finished}
	}
	return sessionJSON{
		Began: s.Began, Ended: s.Ended, totalsJSON: newTotalsJSON(s.Totals),
		Workouts: convertEach(s.contents.Workouts, workout), Courses: convertEach(s.contents.Courses, course),
		Plays: convertEach(s.contents.Plays, newPlayJSON),
	}
}
