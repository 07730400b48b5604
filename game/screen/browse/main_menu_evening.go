package browse

import (
	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/render/icon"
)

// eveningItems are what goes beyond one song.
func (m *mainMenu) eveningItems() []ui.Item {
	list := m.list
	return []ui.Item{
		{
			Icon: icon.Heart, Label: "Workout",
			Choose: m.place.CloseThen(func() { list.exits.Workout(list.coachedStyle()) }),
			Help:   "Say how long you have. The songs are chosen for you, and follow how you are doing.",
		},
		{
			Icon: icon.Gauge, Label: "Coach",
			Choose: m.place.CloseThen(func() { list.exits.Coach(list.coachedStyle()) }),
			Help:   "Your level, your strong and weak patterns, and what to dance next.",
		},
		{
			Icon: icon.Flag, Label: "Courses",
			Choose: m.place.CloseThen(func() { list.exits.Courses(false, list.styleInUse()) }),
			Help:   "Several songs on one life, for one score. Those that came with your packs are here too.",
		},
		{
			Icon: icon.Note, Label: "Playlists",
			Choose: m.place.CloseThen(func() { list.exits.Courses(true, list.styleInUse()) }),
			Help:   "The queues that you have saved.",
		},
		{
			Icon: icon.Skip, Label: "Queue", Value: words.NumberOr(len(list.queue.Songs), ""),
			Choose: m.place.CloseThen(list.exits.Queue),
			Help:   "Start the songs that you have put by, change their order, or save them as a playlist.",
		},
		{
			Icon: icon.Loop, Label: "Endless play", Choose: m.place.CloseThen(list.playEndlessly),
			Help: "Song after song from the list as it is now filtered, at the difficulty that you last chose.",
		},
		{
			Icon: icon.Graph, Label: "Progress", Choose: list.exits.Progress,
			Help: "Your level over time, passes, packs, patterns, days danced and sessions.",
		},
	}
}
