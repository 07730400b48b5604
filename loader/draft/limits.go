// Package draft holds what the readers of several formats need while they build a song: limits,
// StepMania's grid and its rules for numbers, names and difficulties, and a Reader for the formats
// that are older than .sm.
package draft

import (
	"fmt"
	"time"

	"footwork/timing"
)

// Limits, which docs/reference/formats.md states.
const (
	MaxTextLength = 1000 // characters
	MaxNumber     = 1e15 // gimmick charts do use 1e10
	MinNumber     = 1e-9 // anything nearer to zero is zero
	MaxMeter      = 1e9
	MaxDays       = 30
	MaxSongTime   = timing.SongTime(MaxDays * 24 * time.Hour)
)

// Allowance is how many of something a song may have, and how many it has used.
type Allowance struct {
	What        string
	Limit, Used int
}

// Left returns how many more there may be.
func (a *Allowance) Left() int { return a.Limit - a.Used }

// Budget remembers the first limit that a song passes.
type Budget struct{ err error }

// Spend uses up some of an allowance, and reports whether reading may go on.
func (b *Budget) Spend(a *Allowance, count int) bool {
	a.Used += count
	if a.Used > a.Limit {
		b.Refuse(a.Limit, a.What)
	}
	return b.err == nil
}

// Refuse records that a limit was passed.
func (b *Budget) Refuse(limit int, what string) {
	if b.err == nil {
		b.err = fmt.Errorf("it has more than %d %s, which is the limit", limit, what)
	}
}

// Err returns the limit that the song has passed, if any. No more can then be read.
func (b *Budget) Err() error { return b.err }

// Limits is the budget of a song whose charts have columns.
type Limits struct {
	Budget
	Tags, Charts, Notes, Measures, Segments, Entries Allowance
}

// NewLimits returns a budget with nothing spent.
func NewLimits() Limits {
	return Limits{
		Tags:     Allowance{What: "tags", Limit: 100_000},
		Charts:   Allowance{What: "charts", Limit: 1000},
		Notes:    Allowance{What: "notes", Limit: 5_000_000},
		Measures: Allowance{What: "measures", Limit: 1_000_000},
		Segments: Allowance{What: "timing segments", Limit: 2_000_000},
		Entries:  Allowance{What: "scenes, attack fields and keysounds", Limit: 200_000},
	}
}
