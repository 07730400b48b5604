package game

import (
	"math/rand/v2"

	"footwork/game/screen/between"
	"footwork/game/screen/courses"
	"footwork/game/screen/play"
	"footwork/game/screen/results"
	"footwork/game/sequence"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/library/course"
	"footwork/library/scores"
)

// These are the routes of one song after another.

// sequence dances songs one after another.
func (g *game) sequence(songs sequence.Sequence, finale sequence.Finale) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		return between.New(place, between.Services{Stage: g.stageServices(), Scores: g.scores}, between.Exits{
			Play: func(selection stage.Selection, turn sequence.Turn) {
				exits := play.Exits{Turn: &turn}
				if songs.Unattended {
					exits.Closed = func(report play.Report) { g.songReports = append(g.songReports, report) }
				}
				place.Open(g.playWith(selection, func(*ui.Place) play.Exits { return exits }))
			},
			End: func(results []sequence.Result, whole bool) {
				if next := finale(results, whole); next != nil {
					place.Replace(next)
				} else {
					place.Close()
				}
			},
		}, songs)
	}
}

// eachByItself is for a queue, a playlist or endless play.
func (g *game) eachByItself(songs sequence.Sequence) ui.Opener {
	return g.sequence(songs, func(danced []sequence.Result, _ bool) ui.Opener {
		return g.tally(sequence.TallyOf(songs.Title, danced), nil)
	})
}

// tally returns nil if nothing was danced. again may be nil.
func (g *game) tally(tally sequence.Tally, again func() ui.Opener) ui.Opener {
	if tally.Empty() {
		return nil
	}
	return func(place *ui.Place) ui.Screen {
		var exits results.TallyExits
		if again != nil {
			exits.Again = func() { place.Replace(again()) }
			exits.Watch = func(played *scores.CoursePlay) { place.Replace(g.watchCourse(played)) }
		}
		return results.OfSequence(place, g.resultsServices(), exits, tally)
	}
}

func (g *game) course(choice course.Choice) ui.Opener {
	run := sequence.NewCourse(g.prefs, g.scores, choice, rand.Uint64())
	return g.sequence(run.Sequence(), func(danced []sequence.Result, _ bool) ui.Opener {
		return g.tally(run.Tally(danced), func() ui.Opener { return g.course(choice) })
	})
}

// firstCourse is one that the command line names.
func (g *game) firstCourse(choice course.Choice) ui.Opener {
	switch {
	case g.options.OnResult != nil:
		run := sequence.NewCourse(g.prefs, g.scores, choice, rand.Uint64())
		songs := run.Sequence()
		songs.Unattended = true
		return g.sequence(songs, func(danced []sequence.Result, whole bool) ui.Opener {
			g.deliverReport(play.CourseReport(run.Tally(danced), g.songReports, whole))
			return nil
		})
	case len(choice.Missing()) > 0 && !choice.Autoplay:
		return courses.Before(g.courseServices(), g.courseExits(), choice)
	case choice.Carries():
		return g.course(choice)
	default:
		return g.courseExits().Playlist(choice)
	}
}

func (g *game) watchCourse(played *scores.CoursePlay) ui.Opener {
	end := func(art ui.Art) ui.Opener {
		tally := sequence.Tally{Title: played.Title, Art: art, Plays: []*scores.CoursePlay{played}, IsCourse: true}
		return g.tally(tally, nil)
	}
	return play.CourseReplay{Play: played, Scores: g.scores, Find: g.library.Finder(), Watch: g.watchThen, End: end}.From(0)
}

func (g *game) courseServices() courses.Services {
	return courses.Services{Prefs: g.prefs, Library: g.library, Scores: g.scores, Queue: &g.queue}
}

func (g *game) courseExits() courses.Exits {
	return courses.Exits{
		Course:   g.course,
		Playlist: func(choice course.Choice) ui.Opener { return g.eachByItself(sequence.Playlist(choice, rand.Uint64())) },
		Queue:    func() ui.Opener { return g.eachByItself(g.queue.Sequence()) },
		Watch:    g.watchCourse,
	}
}

func (g *game) courseList(shelf courses.Shelf) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		return courses.NewList(place, g.courseServices(), g.courseExits(), shelf)
	}
}

func (g *game) queueMenu(place *ui.Place) ui.Screen {
	return courses.Queue(place, g.courseServices(), g.courseExits())
}
