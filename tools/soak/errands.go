//go:build linux

package main

import (
	"errors"
	"os"
	"slices"
	"time"
)

const (
	songList  = "browse"
	mainMenu  = "main menu"
	pathEntry = "text: Add a folder or .zip"
)

// errand is a way from the song list to a place, which is named as placeOf names it.
type errand struct {
	place   string
	goThere func()
}

func placesOf(errands []errand) (places []string) {
	for _, e := range errands {
		places = append(places, e.place)
	}
	return places
}

// byMenu, bySong and then make up ways. Their steps are those of follow.
func (s *soak) byMenu(steps ...string) func() { return func() { s.fromTheList(steps...) } }

func (s *soak) bySong(title string, steps ...string) func() {
	return func() {
		s.writeErrandSongs()
		s.findSong(title)
		s.follow(steps...)
	}
}

func (s *soak) then(way func(), steps ...string) func() {
	return func() {
		way()
		s.follow(steps...)
	}
}

func (s *soak) keyboardErrands() []errand {
	testing := s.bySong(briefSong, "+Escape", "+Escape", "Test this chart")
	editing := s.then(testing, "+Escape", "Edit the timing")
	replay := s.then(s.toResults, "Watch the replay")
	return []errand{
		{songList, func() {}},
		{mainMenu, s.byMenu()},
		{"filters", s.byMenu("Filters")},
		{"settings", s.byMenu("Settings")},
		{"library", s.byMenu("Library")},
		{"problems", s.byMenu("Library", "Problems")},
		{"folders", s.byMenu("Library", "Add a folder or .zip")},
		{pathEntry, s.byMenu("Library", "Add a folder or .zip", "Type a path")},
		{"import", s.byMenu("Library", "Import scores")},
		{"progress", s.byMenu("Progress")},
		{"progress choices", s.byMenu("Progress", "+Left", "+Left", "+Enter")},
		{"plays", s.byMenu("Plays and replays")},
		{"history", s.byMenu("Plays and replays", "Every song")},
		{"devices", s.byMenu("Pads and gamepads")},
		{"device", s.byMenu("Pads and gamepads", "Keyboard")},
		{"pad test", s.byMenu("Pads and gamepads", "Keyboard", "Test")},
		{"keys", s.byMenu("Keyboard")},
		{"keys: Waiting", s.rebindAKey},
		{"lesson", s.byMenu("Lesson")},
		{"lesson: Paused", s.byMenu("Lesson", "+Escape")},
		{"lesson over", s.byMenu("Lesson", "+Escape", "Skip the lesson")},
		{"calibration", s.byMenu("Calibrate")},
		{"calibrated", s.calibrate},
		{"join", s.toJoining},
		{"guest", s.toGuest},
		{"make", s.then(s.bySong(keysoundsSong, slices.Repeat([]string{"+Right"}, 20)...), "+Enter")},
		{"options", s.bySong(briefSong, "+Tab")},
		{"text: New profile", s.bySong(briefSong, "+Tab", "Profile")},
		{"text: Effects", s.bySong(briefSong, "+Tab", "+Up", "+Left", "+Left", "+Down", "Effect")},
		{"sync", s.bySong(briefSong, "+Escape", "+Escape", "Sync")},
		{"coach", s.byMenu("Coach")},
		{"workout", s.byMenu("Workout")},
		{"workout over", s.toWorkoutSummary},
		{"between", s.byMenu("Endless play")},
		{"courses", s.byMenu("Courses")},
		{"course", s.then(s.toCourses, "+Enter")},
		{"queue", s.byMenu("Queue")},
		{"queued song", s.then(s.toQueue, "+Down", "+Enter")},
		{"tally", s.toTally},
		{"no steps", s.bySong(emptySong, "+Enter")},
		{"floor card", s.bySong(floorSong, "+Enter")},
		{"loading", s.toLoading},
		{"play", s.bySong(briefSong, "+Enter")},
		{"play", s.byMenu("Players", "+Escape", "+F5", "+Enter")},
		{"play: Paused", s.bySong(briefSong, "+Enter", "+Escape")},
		{"results", s.toResults},
		{"replay", replay},
		{"replay: Paused", s.then(replay, "+Escape")},
		{"practice", s.bySong(briefSong, "+P")},
		{"practice: Paused", s.bySong(briefSong, "+P", "+Escape")},
		{"summary", s.toSummary},
		{"editor", testing},
		{"editor: Paused", s.then(testing, "+Escape")},
		{"editor: Editing", editing},
		{"text: BPM", s.then(editing, "Segments", "BPM")},
		{"unopened", s.toAVanishedSong},
		{"export", s.then(testing, "+Escape", "Check and export")},
	}
}

// toJoining has any second player leave first.
func (s *soak) toJoining() {
	s.bySong(briefSong, "+F6")()
	if placeOf(s.look()) == "guest" {
		s.follow("Leave", "+F6")
	}
}

// toGuest answers the question of a first visit, if that is asked.
func (s *soak) toGuest() {
	s.then(s.toJoining, "+Enter")()
	if placeOf(s.look()) == "join" {
		s.follow("+Enter")
	}
	s.follow("+F6")
}

// toAVanishedSong removes the file once the list has read it, while its keysounds load.
func (s *soak) toAVanishedSong() {
	s.bySong(keysoundsSong, "+Escape", "+Escape")()
	if !s.moveTo("Test this chart") {
		return
	}
	s.check(s.desk.SetKey("Enter", true))
	end := time.Now().Add(time.Second)
	s.await("the keysounds to load", func() bool { return s.game.Latest.Screen == "loading" || time.Now().After(end) })
	s.check(errors.Join(os.Remove(s.desk.Path(errandFolder+"keysounds/song.ssc")), s.desk.SetKey("Enter", false)))
	s.wait(time.Second)
}

// toLoading does not wait to look, since the keysounds are soon read.
func (s *soak) toLoading() {
	s.bySong(keysoundsSong)()
	s.press("Enter")
}

func (s *soak) toResults() {
	s.bySong(briefSong)()
	s.startSong()
	s.dance("play", 40*time.Second)
	s.wait(2200 * time.Millisecond) // The results take no keys while feet may still be dancing.
	s.look()
}

func (s *soak) toSummary() {
	s.bySong(briefSong, "+P", "+Escape", "Loop the whole chart", "Restart the loop")()
	s.dance("practice", 12*time.Second)
	s.follow("+Escape", "Finish")
}

func (s *soak) toWorkoutSummary() {
	s.fromTheList("Workout", "Start")
	s.wait(6 * time.Second) // The first song follows its card by itself.
	s.dance("play", 4*time.Minute)
	s.follow("+Escape", "End the workout")
}

// calibrate steps so wildly that both tests soon give up.
func (s *soak) calibrate() {
	s.fromTheList("Calibrate")
	for end := time.Now().Add(time.Minute); s.going() && time.Now().Before(end) && placeOf(s.game.Latest) == "calibration"; {
		s.press("Left", "Right")
	}
}

// rebindAKey changes a panel's keys and then resets them, which random input could not be trusted to.
func (s *soak) rebindAKey() {
	s.fromTheList("Keyboard", "+Right", "+Down")
	if s.at("keys") {
		s.holdAnyway("Enter", 0)
		s.look()
		s.record.inputs[placeOf(s.game.Latest)]++
		s.follow("+"+pick(s, []string{"A", "D", "K", "F5", "Escape", "1"}), "Reset these keys")
	}
}
