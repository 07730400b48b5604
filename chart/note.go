package chart

import (
	"cmp"

	"footwork/timing"
)

// Kind says what a note asks of the player.
type Kind uint8

// The kinds of note.
const (
	Tap      Kind = iota
	Hold          // press, then stay down
	Roll          // press, then keep pressing
	Mine          // stay off
	Lift          // release
	Fake          // drawn, never judged
	Keysound      // heard, never drawn or judged
)

var kindNames = [...]string{"tap", "hold", "roll", "mine", "lift", "fake", "keysound"}

func (k Kind) String() string { return kindNames[k] }

// Long reports whether notes of this kind have a tail.
func (k Kind) Long() bool { return k == Hold || k == Roll }

// Note is one arrow, mine or sound.
type Note struct {
	Beat, EndBeat timing.Beat // They are equal unless the kind is long.
	Time, EndTime timing.SongTime
	Column        uint8
	Kind          Kind
	Player        uint8  // It counts from 1 in routine and co-op charts, and is otherwise 0.
	Judged        bool   // Fakes, decoys, keysounds and notes in warps or fake ranges are not.
	Decoy         bool   // It is drawn as its kind but never judged, as a Pump cell can ask.
	Sound         uint16 // It counts from 1 in the song's Keysounds, and 0 is none.
}

// Pressed reports whether n asks for a foot to land on its panel.
func (n *Note) Pressed() bool { return n.Judged && n.Kind <= Roll }

// Step reports whether n is scored by its timing: a press or a lift.
func (n *Note) Step() bool { return n.Pressed() || n.Judged && n.Kind == Lift }

// BackingSound is a keysound that plays by itself and has no column, so that any number can share a beat.
type BackingSound struct {
	Beat  timing.Beat
	Time  timing.SongTime
	Sound uint16 // It counts from 1 in the song's Keysounds.
}

// CompareNotes gives the order of a chart's notes: by beat, and then by column.
func CompareNotes(a, b Note) int {
	return cmp.Or(cmp.Compare(a.Beat, b.Beat), cmp.Compare(a.Column, b.Column))
}
