package scores

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"footwork/chart"
	"footwork/judge"
	"footwork/judge/replay"
)

// A play that cannot be a best has no merit.
const coursesTable = `
CREATE TABLE courses (
	uid TEXT PRIMARY KEY, at INTEGER NOT NULL, profile TEXT NOT NULL, key TEXT NOT NULL, rules INTEGER NOT NULL,
	merit INTEGER, details TEXT NOT NULL);
CREATE INDEX courses_by_time ON courses (profile, at);`

// CoursePlay is one player's go at a course. Stored plays depend on its JSON form.
type CoursePlay struct {
	UID     string    `json:"uid"`
	Profile string    `json:"profile"`
	Began   time.Time `json:"began"`
	// At is when its last song ended.
	At time.Time `json:"at"`

	// Key is the same for plays that compete.
	Key        string        `json:"key"`
	Title      string        `json:"title"`
	Style      string        `json:"style"`
	Difficulty string        `json:"difficulty"`
	Meter      int           `json:"meter"`
	Rules      judge.RuleSet `json:"rules"`
	// Songs is how many the course has, or 0 if it has no end.
	Songs int `json:"songs"`

	// Summary is out of all the course's songs, danced or not.
	Summary replay.Summary `json:"summary"`
	// Finished means that the last song was reached, and danced to its end.
	Finished bool     `json:"finished"`
	Paused   bool     `json:"paused,omitempty"`
	Unranked Unranked `json:"unranked"`
	Legs     []Leg    `json:"legs"`
}

// Leg is one song of several, which is stored as a play of its own too.
type Leg struct {
	// Play is that play's UID.
	Play       string           `json:"play"`
	Title      string           `json:"title"`
	Difficulty chart.Difficulty `json:"difficulty"`
	Meter      int              `json:"meter"`
	Summary    replay.Summary   `json:"summary"`
	// Attacks are the course's, for the replay.
	Attacks []chart.Attack `json:"attacks,omitempty"`
}

// NewCoursePlay returns one that begins now.
func NewCoursePlay(profile string) CoursePlay {
	return CoursePlay{UID: rand.Text(), Profile: profile, Began: time.Now()}
}

// LegOf describes a play that has been saved.
func LegOf(p *Play) Leg {
	return Leg{Play: p.uid, Title: p.Song.Title, Difficulty: p.Difficulty, Meter: p.Meter, Summary: p.Summary}
}

// Passed counts the songs that were survived.
func (p *CoursePlay) Passed() (count int) {
	for i := range p.Legs {
		if !p.Legs[i].Summary.Failed {
			count++
		}
	}
	return count
}

// merit is that of a song's play, except that a course with no end goes first by how far it got.
func (p *CoursePlay) merit() int64 {
	merit := (&Play{Summary: p.Summary}).merit()
	if p.Songs == 0 {
		return int64(p.Passed())*meritOfAPass + merit%meritOfAPass
	}
	return merit
}

// Beats reports whether p takes the place of best, which may be nil.
func (p *CoursePlay) Beats(best *CoursePlay) bool {
	return p.Unranked == "" && (best == nil || p.merit() > best.merit())
}

// SaveCourse stores a course's play as far as it has got, in place of how it stood before.
func (s *Store) SaveCourse(p *CoursePlay) error {
	details, err := json.Marshal(p)
	if err != nil {
		return err
	}
	merit := sql.NullInt64{Int64: p.merit(), Valid: p.Unranked == ""}
	return s.executeOrWait("INSERT OR REPLACE INTO courses VALUES (?, ?, ?, ?, ?, ?, ?)",
		p.UID, p.At.UnixMicro(), p.Profile, p.Key, int(p.Rules), merit, string(details))
}

// CourseFilter chooses a profile's plays of courses. A field that is zero, but for the profile, chooses them all.
type CourseFilter struct {
	Profile  string
	Key      string
	From, To time.Time
	Limit    int
}

// CoursePlays returns them from the newest.
func (s *Store) CoursePlays(f CourseFilter) ([]*CoursePlay, error) {
	return s.coursePlays(`SELECT details FROM courses
		WHERE profile = ?1 AND (?2 = '' OR key = ?2) AND (?3 OR at >= ?4) AND (?5 OR at < ?6)
		ORDER BY at DESC LIMIT coalesce(nullif(?7, 0), -1)`,
		f.Profile, f.Key, f.From.IsZero(), f.From.UnixMicro(), f.To.IsZero(), f.To.UnixMicro(), f.Limit)
}

// CourseBests returns a profile's best of each course under some rules, by its key.
func (s *Store) CourseBests(profile string, rules judge.RuleSet) (map[string]*CoursePlay, error) {
	plays, err := s.coursePlays(`SELECT details FROM
		(SELECT details, max(merit) FROM courses WHERE profile = ? AND rules = ? AND merit NOT NULL GROUP BY key)`,
		profile, int(rules))
	bests := make(map[string]*CoursePlay, len(plays))
	for _, p := range plays {
		bests[p.Key] = p
	}
	return bests, err
}

// coursePlays leaves out any that is damaged.
func (s *Store) coursePlays(query string, args ...any) ([]*CoursePlay, error) {
	plays, err := listOf(s, scanJSON[*CoursePlay], query, args...)
	return slices.DeleteFunc(plays, func(p *CoursePlay) bool { return p == nil || len(p.Legs) == 0 }), err
}

// LoadLeg is Load for a song of a course.
func (s *Store) LoadLeg(leg *Leg) (*Play, error) { return s.load("WHERE uid = ?", leg.Play) }

// SongRecord is how a player has done on a song, on any of its charts.
type SongRecord struct{ Plays, Thousandths int }

// SongRecords returns a profile's, by the songs' IDs. Autoplay does not count.
func (s *Store) SongRecords(profile string) (map[string]SongRecord, error) {
	records := map[string]SongRecord{}
	err := s.each(func(row *sql.Rows) error {
		var id sql.NullString
		var record SongRecord
		err := row.Scan(&id, &record.Plays, &record.Thousandths)
		records[id.String] = record
		return err
	}, `SELECT details ->> '$.song.id', count(*), coalesce(max(details ->> '$.summary.thousandths'), 0) FROM plays
		WHERE profile = ? AND json_valid(details) AND NOT details ->> 'autoplay' GROUP BY 1`, profile)
	return records, err
}
