//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"footwork/config"
	"footwork/internal/desk"
)

// stuckAfter is how long the frames may stop. The game writes its vitals every second.
const stuckAfter = 15 * time.Second

// soak is the player and the saboteur. After the first fault, all that it does is skipped.
type soak struct {
	ctx     context.Context
	stop    context.CancelCauseFunc
	desk    *desk.Desk
	game    *desk.Game
	window  desk.Window
	random  *rand.Rand
	actions io.Writer
	record  *record

	pads    *pads // nil when the game runs in its own window
	size    image.Point
	heardAt time.Time // from the game
}

func (s *soak) going() bool { return s.ctx.Err() == nil }

func (s *soak) check(err error) {
	if err != nil {
		s.stop(err)
	}
}

func (s *soak) note(what ...string) {
	v := &s.game.Latest
	now := time.Now().Format("15:04:05.000")
	fmt.Fprintf(s.actions, "%s %s [%s: %s] %s\n", now, v.Screen, v.Title, v.Item, strings.Join(what, " "))
}

// await follows the game until done.
func (s *soak) await(what string, done func() bool) {
	s.check(desk.Await(what, func() (bool, error) {
		s.check(s.game.Poll())
		if time.Since(s.heardAt) > stuckAfter {
			s.stop(fmt.Errorf("no frame for %v on %s", stuckAfter, placeOf(s.game.Latest)))
		}
		return !s.going() || done(), nil
	}))
}

func (s *soak) wait(length time.Duration) {
	end := time.Now().Add(length)
	s.await("time to pass", func() bool { return time.Now().After(end) })
}

// look returns where the game is after all the input so far.
func (s *soak) look() desk.Vitals {
	if !s.going() {
		return s.game.Latest
	}
	err := s.window.Settle(func(answered func() bool) error {
		s.await("the window to answer", answered)
		return nil
	})
	s.check(errors.Join(s.game.Poll(), err))
	return s.game.Latest
}

// mayChoose keeps random input from quitting, which would hide growth, from adding folders from
// outside its home, and from rebinding the keys by which the soak finds its way.
func mayChoose(v desk.Vitals) bool {
	switch placeOf(v) {
	case mainMenu:
		return v.Item != "Quit"
	case "library":
		return !strings.HasSuffix(v.Item, "'s songs")
	case "import":
		return !strings.HasSuffix(v.Item, "'s scores")
	case "folders":
		return v.Item == "Type a path"
	case "keys":
		return v.Item == "Reset these keys"
	default:
		return true
	}
}

// mayRoam is stricter, for a click or two feet at once, which may both move and choose. With no key
// for / . or ~ either, a typed path stays in the game's home.
func mayRoam(v desk.Vitals) bool {
	return !slices.Contains([]string{mainMenu, "library", "import", "folders", "keys", pathEntry}, placeOf(v))
}

func (s *soak) allows(key string) bool {
	switch key {
	case "Enter", "Space":
		return mayChoose(s.look())
	case "Slash":
		return placeOf(s.look()) != pathEntry
	default:
		return true
	}
}

func (s *soak) press(keys ...string) {
	for _, key := range keys {
		s.hold(key, 10*time.Millisecond)
	}
}

func (s *soak) hold(key string, length time.Duration) {
	if s.allows(key) {
		s.holdAnyway(key, length)
	}
}

var modifierKeys = strings.NewReplacer("Ctrl+", "ControlLeft+", "Shift+", "ShiftLeft+")

func (s *soak) holdAnyway(key string, length time.Duration) {
	if !s.going() {
		return
	}
	s.note(key)
	chord := strings.Split(modifierKeys.Replace(key), "+")
	for _, key := range chord {
		s.check(s.desk.SetKey(key, true))
	}
	s.wait(length)
	for _, key := range slices.Backward(chord) {
		s.check(s.desk.SetKey(key, false))
	}
	s.wait(40*time.Millisecond + s.keyboardDebounce())
}

// keyboardDebounce is what random input has set. Two presses that are closer would count as one.
func (s *soak) keyboardDebounce() time.Duration {
	devices, err := config.LoadDevices(config.Folders{Config: s.desk.Home()}.Devices())
	s.check(err)
	keyboard, _ := devices.Controllers.Find("keyboard", "")
	return keyboard.Debounce
}

func (s *soak) click() {
	at := image.Pt(s.random.IntN(s.size.X), s.random.IntN(s.size.Y))
	button := pick(s, []byte{1, 1, 1, 1, 3, 4, 5})
	if mayRoam(s.look()) && s.going() {
		s.note("button", fmt.Sprint(button, at))
		s.check(s.desk.Click(at, button))
	}
}

func (s *soak) at(place string) bool { return placeOf(s.look()) == place }

func pick[T any](s *soak, choices []T) T { return choices[s.random.IntN(len(choices))] }
