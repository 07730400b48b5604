package scores

import (
	"database/sql"
	"slices"
	"time"

	"footwork/feet"
)

// Drill is one pass of a passage that was practised for its pattern.
type Drill struct {
	At      time.Time
	Pattern feet.Pattern
	// Hash is the chart's.
	Hash    string
	Percent float64
}

const drillsTable = `CREATE TABLE drills (
	profile TEXT, at INTEGER, pattern INTEGER, hash TEXT, percent REAL NOT NULL,
	PRIMARY KEY (profile, at, pattern, hash)) WITHOUT ROWID`

// KeepDrill stores a pass. It waits for the disk, and on a failure does as SetFavourite does.
func (s *Store) KeepDrill(profile string, d Drill) error {
	const statement = "INSERT OR REPLACE INTO drills VALUES (?, ?, ?, ?, ?)"
	return s.executeOrWait(statement, profile, d.At.UnixMicro(), d.Pattern, d.Hash, d.Percent)
}

// Drills returns a profile's latest few thousand passes, from the oldest.
func (s *Store) Drills(profile string) ([]Drill, error) {
	const most = 3000
	passes, err := listOf(s, func(row *sql.Rows, d *Drill) error {
		var at int64
		err := row.Scan(&at, &d.Pattern, &d.Hash, &d.Percent)
		d.At = time.UnixMicro(at)
		return err
	}, `SELECT at, pattern, hash, percent FROM drills WHERE profile = ? AND pattern BETWEEN 0 AND ?
		ORDER BY at DESC LIMIT ?`, profile, feet.PatternCount-1, most)
	slices.Reverse(passes)
	return passes, err
}
