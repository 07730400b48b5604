package ui

import (
	"slices"
	"time"

	"footwork/chart"
	"footwork/game/task"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/render"
	"footwork/render/canvas"
)

// Opener makes a screen once it has a place.
type Opener func(*Place) Screen

// Shared is what the stack gives every screen a part in.
type Shared struct {
	Runner  *task.Runner
	Notices *Notices
	// Frame is filled in afresh for each frame.
	Frame *Frame
	// Canvas says which titles its fonts can draw.
	Canvas *canvas.Canvas
}

// Stack is the open screens.
type Stack struct {
	shared Shared
	home   Opener
	places []*Place

	// ChangedAt is when the top screen appeared, and so began to fade in.
	ChangedAt time.Duration
	// Changes counts the times that another screen has come to the top.
	Changes int
	// Photo is the one that is yet to be taken, or nil.
	Photo *Photo
}

// NewStack returns an empty stack. Whenever its last screen closes, home opens.
func NewStack(shared Shared, home Opener) *Stack { return &Stack{shared: shared, home: home} }

// Top returns the screen on show, or nil before the first.
func (s *Stack) Top() Screen {
	if len(s.places) == 0 {
		return nil
	}
	return s.places[len(s.places)-1].screen
}

// All yields the screens from the top down.
func (s *Stack) All(yield func(Screen) bool) {
	for _, place := range slices.Backward(s.places) {
		if !yield(place.screen) {
			return
		}
	}
}

// Art returns that of the topmost screen that is [Illustrated].
func (s *Stack) Art() Art {
	for screen := range s.All {
		if illustrated, ok := screen.(Illustrated); ok {
			return illustrated.Art()
		}
	}
	return Art{}
}

// Pulse follows the beat of the topmost screen whose music is heard.
func (s *Stack) Pulse(at hostclock.Time) (pulse float64, heard bool) {
	for screen := range s.All {
		musical, ok := screen.(Musical)
		if !ok {
			continue
		}
		if beat, tempo := musical.Beat(at); tempo != 0 {
			return render.Pulse(render.Unhurried(beat, tempo)), true
		}
	}
	return 0, false
}

// Open puts a screen over the one on show.
func (s *Stack) Open(open Opener) {
	if covered, ok := s.Top().(Coverer); ok {
		covered.Cover()
	}
	s.add(open)
}

// Clear closes every screen, as the game ends.
func (s *Stack) Clear() { s.closeFrom(0) }

func (s *Stack) add(open Opener) {
	place := &Place{Tasks: s.shared.Runner.Scope(), Notices: s.shared.Notices, stack: s}
	place.screen = open(place)
	s.places = append(s.places, place)
	s.noteChange()
}

func (s *Stack) noteChange() {
	s.ChangedAt = s.shared.Frame.Time
	s.Changes++
}

func (s *Stack) closeFrom(index int) {
	for len(s.places) > index {
		last := len(s.places) - 1
		place := s.places[last]
		s.places = slices.Delete(s.places, last, last+1)
		if closer, ok := place.screen.(Closer); ok {
			closer.Close()
		}
		place.Tasks.Cancel()
	}
}

// Place is a screen's hold on the stack, and what every screen is given. Once the screen has closed, moving
// from its place does nothing.
type Place struct {
	// Tasks is cancelled when the screen closes.
	Tasks   *task.Scope
	Notices *Notices

	stack  *Stack
	screen Screen
}

// Frame returns the frame that is being run.
func (p *Place) Frame() *Frame { return p.stack.shared.Frame }

// Now returns the time of that frame.
func (p *Place) Now() time.Duration { return p.stack.shared.Frame.Time }

// Title returns a song's title, or its transliteration if no font can draw it.
func (p *Place) Title(song *chart.Song) string {
	return p.stack.shared.Canvas.Legible(song.Title, song.TitleTranslit)
}

// OnTop reports whether the screen is the one on show.
func (p *Place) OnTop() bool { return p.index() >= 0 && p.index() == len(p.stack.places)-1 }

// Open puts another screen on top.
func (p *Place) Open(next Opener) {
	if p.index() >= 0 {
		p.stack.Open(next)
	}
}

// Replace closes the screen, and opens another in its stead.
func (p *Place) Replace(next Opener) {
	if index := p.index(); index >= 0 {
		p.stack.closeFrom(index)
		p.stack.add(next)
	}
}

// Close closes the screen and any that are over it.
func (p *Place) Close() {
	switch index := p.index(); {
	case index == 0:
		p.Replace(p.stack.home)
	case index > 0:
		p.stack.closeFrom(index)
		p.stack.noteChange()
	}
}

// CloseThen returns what closes the screen and then acts, for a menu's item.
func (p *Place) CloseThen(act func()) func() {
	return func() {
		p.Close()
		act()
	}
}

// CloseOnCancel is what most screens do with a command that is not theirs.
func (p *Place) CloseOnCancel(c input.Command) {
	if c.Action == control.Cancel {
		p.Close()
	}
}

// Uncover closes the screens that are over this one.
func (p *Place) Uncover() {
	if index := p.index(); index >= 0 && !p.OnTop() {
		p.stack.places[index+1].Close()
	}
}

// FadeIn shows the screen as if it had just opened.
func (p *Place) FadeIn() { p.stack.ChangedAt = p.Now() }

func (p *Place) index() int { return slices.Index(p.stack.places, p) }
