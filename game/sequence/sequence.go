// Package sequence says what is danced when one song follows another: in a queue, a playlist, endless play, a course
// or a workout. game/screen/between runs it.
package sequence

import (
	"context"
	"fmt"
	"time"

	"footwork/chart"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library"
)

// Sequence is songs that follow one another with no press.
type Sequence struct {
	// Title heads the card between songs, and Kind ("queue", "workout") names the whole in its menus.
	Title, Kind string
	// Next gives the song that follows those so far, or false at the end. It changes nothing, and gives the same
	// song for the same results, since it is asked twice: while the last song is still [UnderWay], so that the next
	// can be loaded, and again once that has ended. If the second answer is another song, the card waits for it.
	Next func(sofar []Result) (Song, bool)
	// Unbroken forbids skipping a song, restarting it and changing its rate.
	Unbroken bool
	// ForTwo makes it for two players, even if no second has joined.
	ForTwo bool
	// Autoplay and Unattended are given to each selection.
	Autoplay, Unattended bool
	// Prepare, if set, is background work that the first song waits for. Its error ends the sequence.
	Prepare func(context.Context) error
	// Adapt, if set, has the last word on each selection as it starts.
	Adapt func(selection *stage.Selection, sofar []Result)
	// Each, if set, is given the results so far whenever a song is added to them. Its plays have been stored.
	Each func(sofar []Result)
}

// Finale returns the screen that follows a sequence, or nil for none. whole is false if the player ended it.
type Finale func(results []Result, whole bool) ui.Opener

// Song is one turn of a sequence.
type Song struct {
	Entry *library.Entry
	// Charts has one chart, or one for each of two players. Each is found by its style and hash, among the song's own
	// and its made ones, or if it has been edited by its style and difficulty.
	Charts []library.ChartEntry
	// Make, if set, gives the charts in background work. Charts then only describes them on the card.
	Make func(context.Context, *chart.Song) ([]*chart.Chart, error)
	// Rate is 0 for the one that the player has chosen.
	Rate float64

	// Rest is how long the card shows before the song. A press cuts it short.
	Rest time.Duration
	// Place ("Song 2 of 4") and Line are shown on the card.
	Place, Line string
}

// Ending is what became of a song.
type Ending uint8

// The endings.
const (
	// UnderWay is a song that is near its end, with its scores so far.
	UnderWay Ending = iota
	// Danced is a song that was passed or failed.
	Danced
	Skipped
	// Unplayable is a song that could not be read. The player has been told why.
	Unplayable
)

// Result is how one turn went.
type Result struct {
	Song   Song
	Ending Ending
	// Players and Length are empty unless the song is under way or was danced.
	Players []Player
	// Length is how long the whole song lasts, in real time.
	Length time.Duration
	// Outcome is nil unless the song was danced. It has no music.
	Outcome *stage.Outcome
}

// Player is one player's part of a result.
type Player struct {
	Summary replay.Summary
	// Progress tells, while a song is under way, what share of the notes so far has been earned.
	Progress judge.Progress
	// Judge is nil on the floor.
	Judge *judge.Judge
}

// Of returns a sequence's Next for a list that does not change.
func Of(songs []Song) func([]Result) (Song, bool) {
	return func(sofar []Result) (Song, bool) {
		if len(sofar) >= len(songs) {
			return Song{}, false
		}
		song := songs[len(sofar)]
		song.Place = placeName(len(sofar), len(songs))
		return song, true
	}
}

// placeName gives "Song 2 of 4", or "Song 2" for a count of 0.
func placeName(index, count int) string {
	if count == 0 {
		return fmt.Sprintf("Song %d", index+1)
	}
	return fmt.Sprintf("Song %d of %d", index+1, count)
}

// Turn is how a play reports to the sequence that it is part of.
type Turn struct {
	// Kind is the sequence's, and Place the song's.
	Kind, Place string
	// Nearing is called once, when it is time to load the next song.
	Nearing func(*stage.Stage)
	// Done is given a play that has ended and been stored.
	Done func(*stage.Stage, stage.Outcome)
	// Skip is nil in a sequence that is unbroken.
	Skip func()
	// Leave ends the whole sequence.
	Leave func()
}
