package session

import (
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/timing"
)

// Held reports whether a panel is down.
type Held func(control.Side, control.Button) bool

// Player is an [ArrowPlayer] or a [FloorPlayer].
type Player interface {
	// Uses reports whether an event is part of the dance, and so no menu command.
	Uses(e *input.Event) bool
	// Stepped reports whether any note has been hit.
	Stepped() bool
	// Summary returns the result so far.
	Summary() replay.Summary
	// Offsets returns how early or late the hits so far were.
	Offsets() judge.Spread

	// see takes an event that happened at a song time, or during a pause.
	see(e *input.Event, at timing.SongTime, paused bool)
	// match brings the judge into line with the player's feet, at a time when no note is near.
	match(at timing.SongTime, held Held)
	// horizon is that of the devices that the player is on, so that no other's delay holds the judge back.
	horizon(frame *input.Frame) (ordered, complete hostclock.Time)
	changeRate(at timing.SongTime, rate float64)
	follow(now timing.SongTime)
	feed(ordered, complete timing.SongTime)
	done() bool
	failed() bool
}

func newPlayer(part *Part, plan *Plan) Player {
	if len(part.Chart.Style.Columns) == 0 {
		return newFloorPlayer(part, plan)
	}
	return newArrowPlayer(part, plan)
}
