// Package mode is where the two games, arrows and the floor, are told apart. Everything above it asks a
// [Mode], a [Player] or a [View], and never which game it is.
package mode

import (
	"time"

	"footwork/chart"
	"footwork/config"
	"footwork/game/drill"
	"footwork/game/session"
	"footwork/input/control"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library/scores"
	"footwork/render"
	"footwork/timing"
)

// Of returns the game that charts of a style are played in.
func Of(style *chart.Style) Mode {
	if style.Game == chart.Floor {
		return floorMode{}
	}
	return arrowMode{}
}

// Mode is one of the games.
type Mode interface {
	// NewPlayer is what a [session.Part] makes its player with. What it returns is a [Player].
	NewPlayer(*session.Part, *session.Plan) session.Player
	// Shape returns the set of keys that a style is played with.
	Shape(*chart.Style) config.Shape
	// ByDevice reports whether each kind of device plays it in its own way, and not under a choice of rules.
	ByDevice() bool
	// HasSlot reports whether its files can hold a chart of a difficulty.
	HasSlot(chart.Difficulty) bool
	// EditsAsPlayed reports whether the editor's lanes are those that a player sees, so that steps can be recorded onto them.
	EditsAsPlayed() bool
	// Category returns which of a chart's bests a player competes for.
	Category(*chart.Style, Entrant) scores.Category
	// Figures returns the counts that the song list shows of a chart.
	Figures(*chart.Stats) []Figure
	// Replay fills in a plan's one part so that it shows a stored play.
	Replay(*session.Plan, *replay.Playback)
	// NewPen returns what draws and writes the notes of a desk's chart.
	NewPen(Desk) Pen
	// AddLosses counts where a play lost its points.
	AddLosses(*drill.Losses, replay.Result)
}

// Entrant is what decides a player's category, in either game.
type Entrant struct {
	Side   control.Side
	Rules  judge.RuleSet
	Device control.FloorDevice
}

// Figure is one count of a chart.
type Figure struct {
	Name  string
	Count int
}

// Player is one player of a session.
type Player interface {
	session.Player
	Log
	// Result returns the play so far, with its judge.
	Result() replay.Result
	// Record puts the play so far into a stored play, whose chart was changed by mods.
	Record(play *scores.Play, mods chart.Mods)
	// Report describes the play so far for other programs.
	Report() Report
	// Sheet returns the results, ready to draw.
	Sheet(*render.Theme) Sheet
	NewView(ViewSetup) View
}

// PlayerOf returns a player of a session whose parts got their players from a [Mode].
func PlayerOf(s *session.Session, index int) Player { return s.Players[index].(Player) }

// Log is what either judge has decided, in the order that it did.
type Log interface {
	LogLength() int
	LogEntry(index int) LogEntry
}

// LogEntry is one decision.
type LogEntry struct {
	At   timing.SongTime
	Kind LogKind
	// Offset is how late a TimedHit was.
	Offset time.Duration
}

// LogKind is what a decision means to those who do not know the game.
type LogKind uint8

// The kinds.
const (
	Other LogKind = iota
	TimedHit
	Missed
	MineHit
)

// LatestHit returns the offset of the step that was made so many steps ago.
func LatestHit(log Log, ago int) (offset time.Duration, found bool) {
	const mostLookedAt = 64
	for i := log.LogLength() - 1; i >= max(0, log.LogLength()-mostLookedAt); i-- {
		entry := log.LogEntry(i)
		if entry.Kind != TimedHit {
			continue
		}
		if ago == 0 {
			return entry.Offset, true
		}
		ago--
	}
	return 0, false
}
