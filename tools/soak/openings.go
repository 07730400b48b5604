//go:build linux

package main

import (
	"image"
	"syscall"
	"time"

	"footwork/internal/desk"
)

// These screens come only as the game starts.
const (
	firstQuestion = "welcome"
	newSong       = "new song"
	unsavedWork   = "unsaved work"
	noReplay      = "no replay"
)

var openings = []string{firstQuestion, noReplay, newSong, unsavedWork}

// goThroughOpenings takes three short runs and the start of the long one.
func (s *soak) goThroughOpenings(program string) {
	s.desk.FirstLaunch = true
	s.launch(func() (*desk.Game, error) { return s.desk.Start(program) })
	if s.game == nil {
		return
	}
	s.follow("+Right", "+Enter") // The errands expect a veteran's options.
	s.quit()

	s.launch(func() (*desk.Game, error) { return s.desk.Start(program, "replay", s.writeUnfitReplay()) })
	s.await("the replay to be refused", func() bool { return s.game.Latest.Screen == noReplay })
	s.wander()
	s.quit()

	s.launch(func() (*desk.Game, error) { return s.desk.Start(program, "edit", s.writeMusic()) })
	s.await("the music to be heard", func() bool { return s.game.Latest.Item != "Listening…" })
	s.mash(arrowKeys, 12)
	s.choose("Start with a draft")
	s.await("the editor", func() bool { return s.game.Latest.Screen == "editor" })
	s.follow("+Ctrl+A", "+Delete")
	s.quit()

	s.launch(func() (*desk.Game, error) { return s.desk.Start(program) })
	s.mash(arrowKeys, 12)
	s.follow("Carry on with ")
	s.wander()
}

func (s *soak) launch(start func() (*desk.Game, error)) {
	if !s.going() {
		return
	}
	game, err := start()
	if err != nil {
		s.stop(err)
		return
	}
	s.game = game
	s.record.last = reading{}
	s.record.rests = nil
	s.game.OnVitals = s.hear
	s.check(s.game.Await("the first frame", func(v desk.Vitals) bool { return v.Frames > 0 }))
	if !s.going() {
		return
	}
	s.window, err = s.desk.Window()
	s.check(err)
	s.look()
	if s.pads == nil {
		s.resize(image.Pt(1280, 720))
	}
	s.check(s.window.Focus(true))
}

func (s *soak) hear(v desk.Vitals) {
	s.heardAt = time.Now()
	s.record.add(reading{v, s.game.Usage()}, s.heardAt)
}

// quit is what the end of a desktop's session does.
func (s *soak) quit() {
	if s.going() {
		s.game.Stop(syscall.SIGTERM)
	}
}
