// Package chart is the model that every file format loads into: songs, charts, notes and styles.
package chart

import (
	"fmt"
	"iter"
	"slices"

	"footwork/timing"
)

// BeatsPerMeasure holds for arrow charts whatever their time signature.
const BeatsPerMeasure = 4

// Difficulty is a chart's slot in its song.
type Difficulty uint8

// The slots, easiest first. A song may have any number of Edit charts.
const (
	Beginner Difficulty = iota
	Easy
	Medium
	Hard
	Challenge
	Edit
)

var difficultyNames = [...]string{"Beginner", "Easy", "Medium", "Hard", "Challenge", "Edit"}

func (d Difficulty) String() string { return difficultyNames[d] }

// Chart is one set of steps for a song.
type Chart struct {
	Style       *Style
	Difficulty  Difficulty
	Meter       int
	Name        string
	Description string
	Credit      string
	ChartStyle  string // This is the author's word, such as "Pad" or "Keyboard".
	RadarValues string // It is kept as written.
	Music       string // It is a path as written. If it is empty, the song's applies.
	ShownBPM    ShownBPM
	Attacks     []Attack // If there are none, the song's apply.
	NoteAttacks []NoteAttack
	OtherTags   []Tag
	Hash        string // It covers notes and BPMs only. For arrows it is GrooveStats' version 3.

	Timing    *timing.Map // It is the song's unless OwnTiming, and never nil.
	OwnTiming bool
	Notes     []Note      // They are in order of beat, then column.
	Floor     []FloorNote // A floor chart has these instead of Notes, in order of beat.
	Measures  Measures
	Backing   []BackingSound // They are in order of beat.
}

// Label names c in messages, as in "dance-single Hard 9".
func (c *Chart) Label() string { return fmt.Sprintf("%s %s %d", c.Style.Name, c.Difficulty, c.Meter) }

// Rows yields the notes of each beat that has any, in order.
func (c *Chart) Rows() iter.Seq[[]Note] {
	return func(yield func([]Note) bool) {
		for notes := c.Notes; len(notes) > 0; {
			size := 1
			for size < len(notes) && notes[size].Beat == notes[0].Beat {
				size++
			}
			if !yield(notes[:size]) {
				return
			}
			notes = notes[size:]
		}
	}
}

// SetTiming gives c its own timing or, if that has no segments, the song's, and times its notes.
func (c *Chart) SetTiming(own timing.Data, song *timing.Map) {
	c.Timing = song
	c.OwnTiming = !own.Empty()
	if c.OwnTiming {
		c.Timing = timing.Compile(own)
	}
	c.TimeNotes()
}

// TimeNotes works out when each note falls on c's timing, and whether it is judged.
func (c *Chart) TimeNotes() {
	cursor, tails := c.Timing.Cursor(), c.Timing.Cursor()
	allJudged := len(c.Timing.Data().Warps)+len(c.Timing.Data().Fakes) == 0
	for i := range c.Notes {
		n := &c.Notes[i]
		if cursor.Near(n.Beat) {
			n.Time = cursor.TimeNear(n.Beat)
		} else {
			n.Time = cursor.TimeAt(n.Beat)
		}
		n.EndTime = n.Time
		n.Judged = n.Kind < Fake && !n.Decoy && (allJudged || c.Timing.Judged(n.Beat))
		if n.Kind.Long() {
			n.EndTime = tails.TimeAt(n.EndBeat)
		}
	}
	for i := range c.Backing {
		c.Backing[i].Time = c.Timing.TimeAt(c.Backing[i].Beat)
	}
	for i := range c.Floor {
		n := &c.Floor[i]
		n.Time = cursor.TimeAt(n.Beat)
		for p := range n.Points {
			n.Points[p].Time = tails.TimeAt(n.Points[p].Beat)
		}
	}
}

// OnTiming returns a copy of c, with notes of its own, that plays to another timing.
func (c *Chart) OnTiming(m *timing.Map) *Chart {
	copied := *c
	copied.Notes = slices.Clone(c.Notes)
	copied.Backing = slices.Clone(c.Backing)
	copied.Floor = slices.Clone(c.Floor)
	for i := range copied.Floor {
		copied.Floor[i].Points = slices.Clone(c.Floor[i].Points)
	}
	copied.SetTiming(timing.Data{}, m)
	copied.OwnTiming = c.OwnTiming
	return &copied
}

// HasSteps reports whether c has anything to hit, without which it gives no score.
func (c *Chart) HasSteps() bool {
	return len(c.Floor) > 0 || slices.ContainsFunc(c.Notes, func(n Note) bool { return n.Step() })
}

// Extent returns when the first drawn note starts and the last ends, or false if none is drawn.
// It takes time in proportion to the chart.
func (c *Chart) Extent() (first, last timing.SongTime, ok bool) {
	first, last = timing.Forever, -timing.Forever
	for i := range c.Notes {
		if n := &c.Notes[i]; n.Kind != Keysound {
			first, last = min(first, n.Time), max(last, n.EndTime)
		}
	}
	for i := range c.Floor {
		_, end := c.Floor[i].End()
		first, last = min(first, c.Floor[i].Time), max(last, end)
	}
	if first > last {
		return 0, 0, false
	}
	return first, last, true
}
