package ssf

import (
	"time"

	"footwork/loader/draft"
	"footwork/timing"
)

// Limits, which docs/reference/formats.md states.
const (
	maxTextLength   = 1000 // characters
	maxNumber       = 1e9
	minTempo        = 1e-3
	shortestMeasure = 1e-3 // beats
	freeBeats       = 16   // of a slide for each of its points; every beat is a tick to plan and judge
	maxDays         = 30
	maxSongTime     = timing.SongTime(maxDays * 24 * time.Hour)
)

type allowances struct {
	draft.Budget
	tags, listed, files, notes, bars, beats, held, heldLong, segments draft.Allowance
}

func newAllowances() allowances {
	return allowances{
		tags:     draft.Allowance{What: "tags", Limit: 100_000},
		listed:   draft.Allowance{What: "charts", Limit: 1000},
		files:    draft.Allowance{What: "charts", Limit: 1000},
		notes:    draft.Allowance{What: "notes", Limit: 2_000_000},
		bars:     draft.Allowance{What: "measures", Limit: 1_000_000},
		beats:    draft.Allowance{What: "beats", Limit: 4_000_000},
		held:     draft.Allowance{What: "beats of slides", Limit: 4_000_000},
		heldLong: draft.Allowance{What: "beats of slides beyond 16 for each point", Limit: 100_000},
		segments: draft.Allowance{What: "timing segments", Limit: 2_000_000},
	}
}
