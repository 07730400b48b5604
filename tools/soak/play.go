//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	arrowKeys = "Left Down Up Right"
	danceKeys = arrowKeys + " A S D F J K L"
	// No key here types a full stop or a tilde.
	stayingKeys = danceKeys + " " + arrowKeys + " Down Down Tab F2 F3 F12 Slash T M Minus Equal BracketLeft BracketRight 1 0"
	anyKeys     = stayingKeys + " Enter Enter Enter Enter Enter Space Escape Backspace F5 P PageUp PageDown Home End"
	editorKeys  = "1 2 3 4 1 2 3 4 Shift+Down Shift+Down Ctrl+A Ctrl+X Ctrl+C Ctrl+V Ctrl+Z Ctrl+Y Ctrl+S Ctrl+R Ctrl+B " +
		"Ctrl+T Ctrl+N Ctrl+L Ctrl+PageDown Ctrl+Left Ctrl+Minus Ctrl+0 Shift+B Shift+G Delete Comma F1 F7 F8 N O Q R G H Y"
)

// play goes round the errands in a random order, and always finishes the first round. Between them
// it plays songs in peace, for about a fifth of the time.
func (s *soak) play(errands []errand, length time.Duration) {
	began := time.Now()
	for round := 0; s.going() && time.Since(began) < length; round++ {
		for _, i := range s.random.Perm(len(errands)) {
			if round > 0 && time.Since(began) >= length {
				return
			}
			if s.record.steady < time.Since(began)/5 {
				s.danceInPeace()
				s.wander()
			}
			s.run(errands[i])
		}
	}
}

// run tries an errand again if it has never worked, since random input may have set something in its way.
func (s *soak) run(e errand) {
	for try := 0; s.going() && (try == 0 || try < 4 && s.record.visits[e.place] == 0); try++ {
		s.note("errand:", e.place)
		e.goThere()
		s.wander()
	}
}

// wander is random input, with mishaps, that ends back at the song list. It begins with keys that
// seldom leave a screen.
func (s *soak) wander() {
	const staying = 6
	s.mash(stayingKeys, staying)
	for range 10 + s.random.IntN(30) {
		place := placeOf(s.game.Latest)
		switch chance := s.random.IntN(100); {
		case chance < 10:
			s.mishap()
			continue
		case s.game.Latest.Screen == "editor" && chance >= 40:
			s.press(pick(s, strings.Fields(editorKeys)))
		case chance < 13:
			s.hold(pick(s, strings.Fields(danceKeys)), time.Duration(s.random.IntN(900))*time.Millisecond)
		case s.pads != nil && chance < 85:
			s.stamp()
		case s.pads == nil && chance < 25:
			s.click()
		default:
			s.press(pick(s, strings.Fields(anyKeys)))
		}
		s.record.inputs[place]++
	}
	s.goToTheList()
	s.checkFolders()
}

func (s *soak) mash(keys string, presses int) {
	for range presses {
		s.record.inputs[placeOf(s.game.Latest)]++
		s.press(pick(s, strings.Fields(keys)))
	}
}

func (s *soak) goToTheList() {
	for tries := 0; s.going() && !s.at(songList); tries++ {
		if tries == 60 {
			s.stop(fmt.Errorf("there is no way back to the song list from %s", placeOf(s.game.Latest)))
		}
		switch v := s.game.Latest; {
		case v.Title == "Paused":
			s.choose("Back to the songs", "End and see the results", "Stop watching", "Finish", "Skip the lesson", "End the ")
		case v.Item == "Save and finish":
			s.press("Enter")
			if s.at("editor: Editing") { // the file may be gone
				s.choose("Finish without saving")
			}
		default:
			s.press("Escape")
		}
	}
}

// fromTheList opens the menu, and follows the steps.
func (s *soak) fromTheList(steps ...string) {
	for tries := 0; tries < 4 && !s.at(mainMenu); tries++ {
		s.press("Escape") // which first closes or clears a search
	}
	s.follow(steps...)
}

// follow chooses menu items, or presses the key after a +, for as long as the items are there.
func (s *soak) follow(steps ...string) {
	for _, step := range steps {
		if key, isKey := strings.CutPrefix(step, "+"); isKey {
			s.press(key)
		} else if !s.choose(step) {
			return
		}
		s.wait(300 * time.Millisecond) // for what is read in the background
	}
	s.look()
}

func (s *soak) choose(items ...string) bool {
	found := s.moveTo(items...)
	if found {
		s.press("Enter")
	}
	return found
}

// moveTo looks for any of some items in the open menu.
func (s *soak) moveTo(items ...string) bool {
	const longestMenu = 30
	previous := "Up"
	if s.at("results") {
		previous = "Left"
	}
	for tries := 0; tries < longestMenu && s.game.Latest.Item != ""; tries++ {
		if slices.ContainsFunc(items, s.hasFocus) {
			return true
		}
		s.press(previous)
		s.look()
	}
	return false
}

// hasFocus takes a label that ends in a space for the start of one.
func (s *soak) hasFocus(label string) bool {
	focused := s.game.Latest.Item
	return focused == label || strings.HasSuffix(label, " ") && strings.HasPrefix(focused, label)
}

// findSong leaves a song in focus, whatever random input has done to the list.
func (s *soak) findSong(title string) {
	s.fromTheList("Filters", "Clear the filters", "+Escape", "+Escape", "+Slash")
	s.press(strings.Split(title, "")...)
	s.follow("+Enter")
}

// startSong gets past the floor's controls and the loading of keysounds.
func (s *soak) startSong() {
	for tries := 0; tries < 3 && !s.at("play"); tries++ {
		s.follow("+Enter")
	}
}

// dance steps until the game leaves a place, by the clock so as to leave the seed's course alone.
func (s *soak) dance(place string, longest time.Duration) {
	keys := strings.Fields(danceKeys)
	for end := time.Now().Add(longest); s.going() && time.Now().Before(end) && placeOf(s.game.Latest) == place; {
		tenth := int(time.Now().UnixMilli() / 100)
		if s.pads != nil && tenth%2 == 0 {
			s.tap(gamepad, gamepadFaces+tenth/2%4)
		} else {
			s.hold(keys[tenth%len(keys)], 30*time.Millisecond)
		}
	}
}

// danceInPeace plays a song with nothing going wrong, which is when an underrun counts.
func (s *soak) danceInPeace() {
	s.findSong(pick(s, []string{"SOAK", "MANGO", "HICCUP", "COMET", "MIDNIGHT"}))
	for range s.random.IntN(3) {
		s.press("Right")
	}
	s.startSong()
	s.note("steady play begins")
	s.record.peaceFrom = time.Now()
	s.dance("play", 45*time.Second)
	s.record.peaceFrom = time.Time{}
	s.note("steady play ends")
}
