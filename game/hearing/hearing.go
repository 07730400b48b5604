// Package hearing listens to the library's music in the background, for how loud each song is and how each
// pack is synced. What it finds is kept in the index.
package hearing

import (
	"sync/atomic"

	"footwork/game/task"
	"footwork/library"
)

// Ears is the one owner of what has been heard.
type Ears struct {
	openIndex func() (*library.Index, error)
	tasks     *task.Scope
	even      atomic.Bool

	// biased says of each pack that has been heard whether its songs are 9 ms early.
	biased map[packFolder]bool
	focus  focus
	survey survey

	work task.Serial
	// isWanted means that a screen has asked for the work since the last frame.
	isWanted bool
}

// New returns ears that do nothing until they are asked.
func New(openIndex func() (*library.Index, error), tasks *task.Scope) *Ears {
	return &Ears{openIndex: openIndex, tasks: tasks, biased: map[packFolder]bool{}}
}
