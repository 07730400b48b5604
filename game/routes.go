package game

import (
	"context"
	"path/filepath"

	"footwork/authoring/document"
	"footwork/chart"
	"footwork/chart/loops"
	"footwork/game/looper"
	"footwork/game/screen/browse"
	"footwork/game/screen/coaching"
	"footwork/game/screen/courses"
	"footwork/game/screen/devices"
	"footwork/game/screen/editor"
	"footwork/game/screen/editor/begin"
	"footwork/game/screen/play"
	"footwork/game/screen/practice"
	"footwork/game/screen/progress"
	"footwork/game/screen/results"
	"footwork/game/screen/settings"
	"footwork/game/screen/welcome"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/library/scores"
)

// The routes files are the only ones that know which screen leads to which.

func (g *game) stageServices() stage.Services {
	return stage.Services{Prefs: g.prefs, Controls: g.controls, Sound: g.sound, Skins: g.skins, Ears: g.ears}
}

func (g *game) deviceServices() devices.Services {
	return devices.Services{Prefs: g.prefs, Controls: g.controls, Sound: g.sound}
}

func (g *game) openFirstScreen() {
	options := &g.options
	switch {
	case options.Welcome && !g.prefs.Settings().Welcomed:
		g.stack.Open(g.question)
	case options.Course != nil:
		g.stack.Open(g.firstCourse(*options.Course))
	case options.NewSong != nil:
		g.stack.Open(g.newSong)
	case options.Song == nil:
		g.stack.Open(g.songList)
		g.offerUnsavedWork()
	case options.Purpose == Practise:
		g.stack.Open(g.practise(*options.Song, options.Loop))
	case options.Purpose == Test || options.Purpose == Edit:
		// Finishing goes back to the author's terminal, where the marks are.
		start := editor.Start{Loop: options.Loop, Paused: options.Purpose == Edit}
		g.stack.Open(g.test(*options.Song, start, func(*ui.Place) { g.quit() }))
	case options.OnResult != nil:
		g.stack.Open(g.playForAProgram(*options.Song))
	default:
		g.stack.Open(g.play(*options.Song))
	}
	if options.Watch != nil {
		g.findAndWatch(g.tasks, *options.Watch, g.stack.Open)
	}
}

func (g *game) welcomeServices() welcome.Services {
	return welcome.Services{Stage: g.stageServices(), Library: g.library}
}

func (g *game) question(place *ui.Place) ui.Screen {
	return welcome.Ask(place, g.welcomeServices(), func() { place.Replace(g.lesson) })
}

func (g *game) lesson(place *ui.Place) ui.Screen {
	return welcome.Teach(place, g.welcomeServices(), g.play)
}

func (g *game) listServices() browse.Services {
	return browse.Services{
		Stage: g.stageServices(), Library: g.library, Scores: g.scores, Imports: g.imports, Queue: &g.queue,
	}
}

func (g *game) songList(place *ui.Place) ui.Screen {
	opens := func(screen ui.Opener) func() { return func() { place.Open(screen) } }
	g.imports.Look()
	return browse.New(place, g.listServices(), browse.Exits{
		Play:     func(s stage.Selection) { place.Open(g.play(s)) },
		Practise: func(s stage.Selection) { place.Open(g.practise(s, looper.Start{})) },
		Test:     func(s stage.Selection) { place.Open(g.test(s, editor.Start{}, (*ui.Place).Close)) },
		Edit:     func(s stage.Selection) { place.Open(g.test(s, editor.Start{Paused: true}, (*ui.Place).Close)) },
		Sync: func(request stage.SyncRequest) {
			request.Selection = g.asHeard(request.Selection)
			g.syncOver(place)(request)
		},
		Options:  func(side control.Side, picked songs.Picked) { place.Open(g.playerOptions(side, picked)) },
		History:  func(subtitle string, filter scores.Filter) { place.Open(g.history(subtitle, filter)) },
		Sequence: func(songs sequence.Sequence) { place.Open(g.eachByItself(songs)) },
		Courses: func(playlists bool, style *chart.Style) {
			place.Open(g.courseList(courses.Shelf{Playlists: playlists, Style: style}))
		},
		Coach:       func(style *chart.Style) { place.Open(g.coach(style)) },
		Workout:     func(style *chart.Style) { place.Open(g.workout(style)) },
		Progress:    opens(g.progress(place.Uncover)),
		Import:      opens(browse.ImportMenu(g.listServices())),
		Queue:       opens(g.queueMenu),
		Controllers: opens(devices.List(g.deviceServices())),
		Keyboard:    opens(devices.Keyboard(g.deviceServices())),
		Sides:       opens(devices.Sides(g.deviceServices())),
		Lesson: func() {
			place.Uncover() // The lesson ends at the songs, and not at the menu.
			place.Open(g.lesson)
		},
		Calibrate: opens(devices.Calibration(g.deviceServices())),
		Settings:  opens(g.settings),
		Quit:      g.quit,
	})
}

func (g *game) progress(toSongs func()) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		return progress.New(place, progress.Services{Prefs: g.prefs, Library: g.library, Scores: g.scores}, progress.Exits{
			History: func(subtitle string, filter scores.Filter) { place.Open(g.history(subtitle, filter)) },
			Import:  func() { place.Open(browse.ImportMenu(g.listServices())) },
			Dance:   toSongs,
		})
	}
}

func (g *game) settings(place *ui.Place) ui.Screen {
	return settings.Menu(place, g.stageServices(), g.toggleFullScreen)
}

func (g *game) playerOptions(side control.Side, picked songs.Picked) ui.Opener {
	return func(place *ui.Place) ui.Screen { return settings.Options(place, g.stageServices(), side, picked) }
}

func (g *game) syncOver(beneath *ui.Place) func(stage.SyncRequest) {
	return func(request stage.SyncRequest) {
		beneath.Open(func(place *ui.Place) ui.Screen { return settings.Sync(place, g.prefs, request) })
	}
}

// asHeard gives a selection the bias that was heard in its pack. A chart that is being tested is left as it is written.
func (g *game) asHeard(selection stage.Selection) stage.Selection {
	if selection.Entry != nil {
		selection.HeardBias = g.ears.Bias(selection.Entry)
	}
	return selection
}

// scored opens a screen that scores a selection, after whatever must come before it.
func (g *game) scored(selection stage.Selection, start play.Starter) ui.Opener {
	return play.IfScorable(selection, play.Prepare(g.stageServices(), g.asHeard(selection), start))
}

func (g *game) play(selection stage.Selection) ui.Opener {
	return g.playWith(selection, func(place *ui.Place) play.Exits {
		return play.Exits{
			Done: func(outcome stage.Outcome) { place.Replace(g.results(outcome)) },
			Practise: func(s stage.Selection, loop loops.Loop) {
				place.Replace(g.practise(s, looper.Start{Loop: loop}))
			},
			Leave: place.Close,
		}
	})
}

// playForAProgram quits at the end of the song, with the report that the program is waiting for.
func (g *game) playForAProgram(selection stage.Selection) ui.Opener {
	selection.Unattended = true
	return g.playWith(selection, func(*ui.Place) play.Exits {
		return play.Exits{
			Done: func(outcome stage.Outcome) {
				outcome.Music.Close()
				g.quit()
			},
			Leave:  g.quit,
			Began:  g.vitals.resetHistogram,
			Closed: g.deliverReport,
		}
	})
}

func (g *game) playWith(selection stage.Selection, exits func(*ui.Place) play.Exits) ui.Opener {
	services := play.Services{Stage: g.stageServices(), Scores: g.scores}
	return g.scored(selection, func(place *ui.Place, loaded stage.Selection) ui.Screen {
		return play.New(place, services, exits(place), loaded)
	})
}

func (g *game) coachingServices(style *chart.Style) coaching.Services {
	return coaching.Services{Stage: g.stageServices(), Scores: g.scores, Library: g.library, Style: style}
}

func (g *game) coach(style *chart.Style) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		return coaching.Coach(place, g.coachingServices(style), coaching.Exits{
			Play:     func(s stage.Selection) { place.Open(g.play(s)) },
			Practise: func(s stage.Selection, start looper.Start) { place.Open(g.practise(s, start)) },
			Workout:  func() { place.Open(g.workout(style)) },
		})
	}
}

func (g *game) workout(style *chart.Style) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		run := func(songs sequence.Sequence, finale sequence.Finale) { place.Replace(g.sequence(songs, finale)) }
		return coaching.Workout(place, g.coachingServices(style), run)
	}
}

func (g *game) practise(selection stage.Selection, start looper.Start) ui.Opener {
	services := practice.Services{Stage: g.stageServices(), Scores: g.scores}
	return g.scored(selection, func(place *ui.Place, loaded stage.Selection) ui.Screen {
		return practice.New(place, services, practice.Exits{Sync: g.syncOver(place)}, loaded, start)
	})
}

func (g *game) editorStore() document.Store {
	return document.Store{Folder: filepath.Join(g.options.Folders.Data, "editor")}
}

func (g *game) offerUnsavedWork() {
	all := g.editorStore().All()
	if len(all) == 0 {
		return
	}
	g.stack.Open(func(place *ui.Place) ui.Screen {
		return editor.OfferUnsavedWork(place, all, func(s stage.Selection, start editor.Start) {
			place.Replace(g.test(s, start, (*ui.Place).Close))
		})
	})
}

func (g *game) test(selection stage.Selection, start editor.Start, finished func(*ui.Place)) ui.Opener {
	services := editor.Services{Stage: g.stageServices(), Watch: g.system.watchFiles, Store: g.editorStore()}
	services.Exports = g.options.Folders.Exports()
	return play.Prepare(services.Stage, selection, func(place *ui.Place, loaded stage.Selection) ui.Screen {
		exits := editor.Exits{
			Sync:      g.syncOver(place),
			Finished:  func() { finished(place) },
			FileAdded: g.library.Rescan,
		}
		return editor.New(place, services, exits, loaded, start)
	})
}

func (g *game) newSong(place *ui.Place) ui.Screen {
	edit := func(selection stage.Selection) {
		place.Replace(g.test(selection, editor.Start{Paused: true}, func(*ui.Place) { g.quit() }))
	}
	return begin.New(place, g.options.NewSong, begin.Exits{Edit: edit, Leave: g.quit})
}

func (g *game) resultsServices() results.Services {
	return results.Services{Prefs: g.prefs, Controls: g.controls, Sound: g.sound}
}

func (g *game) results(outcome stage.Outcome) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		return results.New(place, g.resultsServices(), results.Exits{
			Again:    func(s stage.Selection) { place.Replace(g.play(s)) },
			Practise: func(s stage.Selection, start looper.Start) { place.Replace(g.practise(s, start)) },
			Watch:    func(s stage.Selection, replay stage.Replay) { place.Replace(g.watch(s, replay)) },
		}, outcome)
	}
}

func (g *game) history(subtitle string, filter scores.Filter) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		openIfStillHere := func(screen ui.Opener) {
			if place.OnTop() {
				place.Open(screen)
			}
		}
		watch := func(replay stage.Replay) { g.findAndWatch(place.Tasks, replay, openIfStillHere) }
		return results.History(place, g.scores, watch, subtitle, filter)
	}
}

// findAndWatch looks for a replay's song, wherever that has moved to, and then gives open the screen that shows it.
func (g *game) findAndWatch(tasks *task.Scope, replay stage.Replay, open func(ui.Opener)) {
	find := g.library.Finder()
	tasks.Go(func(context.Context) func() {
		found := find(replay.Play)
		selection := stage.Selection{Entry: found.Entry, Song: found.Song, Charts: []*chart.Chart{found.Chart}}
		return func() { open(g.watch(selection, replay)) }
	})
}

func (g *game) watch(selection stage.Selection, replay stage.Replay) ui.Opener {
	return g.watchThen(selection, replay, func(place *ui.Place, outcome stage.Outcome) { place.Replace(g.results(outcome)) })
}

func (g *game) watchThen(selection stage.Selection, replay stage.Replay, then func(*ui.Place, stage.Outcome)) ui.Opener {
	return play.WithKeysounds(g.asHeard(selection), func(place *ui.Place, loaded stage.Selection) ui.Screen {
		done := func(outcome stage.Outcome) { then(place, outcome) }
		return play.Watch(place, g.stageServices(), done, loaded, replay)
	})
}
