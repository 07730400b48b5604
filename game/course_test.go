package game

import (
	"os"
	"strings"
	"testing"
	"time"

	"footwork/input/control"
	"footwork/judge"
	"footwork/library/scores"
)

// startWithCourse has the songs One and Two, of eight steps each, and opens the menu of a course that names them.
func (h *harness) startWithCourse(text string) {
	for _, title := range []string{"One", "Two"} {
		h.write("game/Songs/Pack/"+title+"/song.sm", simfile(title, 2))
	}
	h.write("game/Courses/Group/test.crs", "#COURSE:Trial\n"+text)
	h.start(Options{SongFolders: []string{h.path("game/Songs")}})
	h.run(time.Second)
	h.fromTheList("Courses")
	h.run(200 * ms)
	h.press("Up", "Enter")
	h.run(200 * ms)
}

const bothSongs = "#SONG:Pack/One:Easy:;\n#SONG:Two:Easy:2x,mirror;"

func (h *harness) coursePlays(profile string) []*scores.CoursePlay {
	plays, err := h.scores.Store().CoursePlays(scores.CourseFilter{Profile: profile})
	h.must(err)
	return plays
}

func TestACourseCarriesOnAndHasItsOwnBestAndReplay(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startWithCourse(bothSongs)
		h.choose("Start")
		h.waitForScreen("play")
		h.dance(0, 2)
		first := h.storedPlays()[0]
		if sofar := h.coursePlays("Player 1"); len(sofar) != 1 || sofar[0].Unranked != scores.Unfinished {
			t.Fatalf("after one song, the store has %+v", sofar)
		}
		h.waitForScreen("play")
		second := arrowJudge(h.onStage("play"))
		carry := second.Terms().Carry
		if carry.Combo != 5 || carry.Life == judge.FirstLife || carry.Points.Possible != 2*carry.Points.Offered {
			t.Errorf("the second song starts from %+v", carry)
		}
		h.press("F5", "Minus", "Escape")
		labels := strings.Join(h.labels(), ",")
		if labels != "Resume,Speed,End the course" || second != arrowJudge(h.onStage("play")) {
			t.Errorf("the pause menu has %s", labels)
		}
		h.press("Escape")
		h.dance(0)
		h.run(3 * time.Second)
		h.wantScreen("tally")
		h.wantShown("Trial", "78.75%", "First score", "2 / 2")

		for _, listed := range h.storedPlays() {
			play, err := h.scores.Store().Load(listed.ID)
			h.must(err)
			again, err := play.Recording.Judge(play.Chart, play.Recording.Rules)
			if err != nil || !again.Summary.Equal(play.Summary) || play.Unranked != scores.InCourse {
				t.Errorf("%s is stored as %+v, and judged again as %+v", play.Song.Title, play, again.Summary)
			}
		}
		if best, _ := h.scores.Store().Best("Player 1", first.Key, first.Category()); best != nil {
			t.Error("a song of the course is its chart's best")
		}

		h.choose("Watch the replay")
		h.waitForScreen("replay")
		h.waitForScreen("tally")
		h.wantShown("78.75%", "Replay")

		h.startWithCourse(bothSongs)
		h.wantShown("Watch the best", "78.75")
		if plays := h.coursePlays("Player 1"); len(plays) != 1 || plays[0].Summary.MaxCombo != 13 {
			t.Errorf("after a restart, the store has %+v", plays)
		}
	})
}

func TestACourseEndsWithItsLivesOrItsTime(t *testing.T) {
	for terms, card := range map[string]string{"#LIVES:2;": "2 lives", "#GAINSECONDS:15;": "0:15 on the clock"} {
		inGame(t, func(t *testing.T, h *harness) {
			h.startWithCourse(terms + bothSongs)
			h.choose("Start")
			h.wantShown(card)
			h.waitForScreen("play")
			h.dance(0, 1, 2, 3, 4)
			h.run(3 * time.Second)
			h.wantScreen("tally")
			h.wantShown("Failed", "0 / 2")
		})
	}
}

func TestACourseThatRepeatsGoesBySongsSurvived(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startWithCourse("#REPEAT:YES;#SONG:Pack/*:Easy;#SONG:Pack/*:Easy;")
		h.choose("Start")
		for range 3 {
			h.waitForScreen("play")
			h.dance(0)
		}
		h.press("Escape")
		h.choose("End the course")
		h.run(3 * time.Second)
		h.wantShown("New best: 3 songs", "100.00%")
	})
}

func TestAMissingSongIsNamedBeforeTheCourseStarts(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startWithCourse("#SONG:Pack/Gone:Easy;#SONG:One:Hard;#SONG:Two:Easy;")
		h.wantShown("Pack/Gone is not in your library", "One has no dance-single Hard chart")
		h.choose("Start anyway")
		h.wantShown("Song 1 of 1")
	})
}

func TestACourseGoesOnWhileEitherPlayerIsAlive(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.startWithCourse("#LIVES:2;" + bothSongs)
		h.prefs.TwoPlayers = true
		h.press("Escape", "Enter")
		h.choose("Start")
		for range 2 {
			h.waitForScreen("play")
			h.dance(0)
		}
		h.run(3 * time.Second)
		h.wantScreen("tally")
		first, second := h.coursePlays("Player 1")[0], h.coursePlays("Player 2")[0]
		if first.Passed()+second.Passed() != 2 || first.Summary.Failed == second.Summary.Failed {
			t.Errorf("the plays are %+v and %+v", first, second)
		}
	})
}

func TestAQueueIsBuiltReorderedSavedAndDancedFromAPad(t *testing.T) {
	inGame(t, func(t *testing.T, h *harness) {
		h.knowMat(control.Left, control.Down, control.Up, control.Right)
		h.start(Options{})
		pad := h.plug(1)
		choose := func(label string) {
			for range 40 {
				if h.menu().Focused().Label != label {
					pad.tap(control.Down)
				}
			}
			pad.tap(control.Left, control.Right)
			h.run(300 * ms)
		}
		for range 3 {
			pad.tap(control.Up, control.Down)
			choose("Add to the queue")
			pad.tap(control.Down)
		}
		pad.tap(control.Up, control.Down)
		choose("Queue")
		pad.tap(control.Down)
		pad.tap(control.Right)
		choose("Midnight Overtake")
		choose("Remove")
		choose("Save as a playlist")
		pad.tap(control.Left, control.Right) // The grid's first key replaces the suggested name.
		h.typeText("be")
		h.press("Enter")
		h.run(300 * ms)
		saved, err := os.ReadDir(h.path("playlists"))
		if err != nil || len(saved) != 1 || saved[0].Name() != "Abe.crs" {
			t.Fatalf("the playlists are %v: %v", saved, err)
		}

		h.start(Options{})
		h.fromTheList("Playlists")
		h.run(300 * ms)
		h.wantShown("2 songs", "Mango Boulevard", "Hiccup Circuit")
		h.press("Enter")
		h.choose("Start")
		h.wantShown("Song 1 of 2", "Mango Boulevard")
	})
}
