package control

// Action is what a press means in a menu.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	MoveLeft
	MoveDown
	MoveUp
	MoveRight
	Confirm
	Cancel
	Options
	Retry
	Search
	Sort
	Favourite
	Practise
	Slower
	Faster
	LoopStart
	LoopEnd
	AssistTick
	Mark
	FullScreen
	Vitals
	ActionCount
)

func (a Action) String() string {
	return [ActionCount]string{
		"", "Left", "Down", "Up", "Right", "Confirm", "Back", "Options", "Retry", "Search", "Sort", "Favourite",
		"Practise", "Slower", "Faster", "Loop start", "Loop end", "Assist tick", "Mark", "Full screen", "Frame times",
	}[a]
}

// IsMove reports whether a is a direction, which repeats while it is held.
func (a Action) IsMove() bool { return MoveLeft <= a && a <= MoveRight }
