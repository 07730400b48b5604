// Package game is the window, its frame loop, the stack of screens and the routes between them.
package game

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"footwork/authoring"
	"footwork/authoring/start"
	"footwork/config"
	"footwork/game/controls"
	"footwork/game/desktop/awake"
	"footwork/game/hearing"
	"footwork/game/looper"
	"footwork/game/prefs"
	"footwork/game/screen/play"
	"footwork/game/sequence"
	"footwork/game/skins"
	"footwork/game/songs"
	"footwork/game/sound"
	"footwork/game/stage"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input"
	"footwork/internal/hostclock"
	"footwork/library/course"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/skin"
)

// Options says how the game starts.
type Options struct {
	Folders config.Folders
	// SongFolders are searched as well as those in the settings.
	SongFolders []string
	// Music has files to make songs of, as if they were dropped on the window.
	Music []string
	// Welcome lets a new home be asked whether its player has played before.
	Welcome bool

	// Song, if set, is gone straight into, for a purpose.
	Song    *stage.Selection
	Purpose Purpose
	// Loop is how practice or testing begins.
	Loop looper.Start
	// Course, if set, is gone straight into.
	Course *course.Choice
	// NewSong, if set, is music to start a song from, in the editor.
	NewSong *start.Music
	// OnResult, if set, is given the report of the song's play, and the game then exits.
	OnResult func(*Report) error
	// Watch, if set, goes straight into a replay.
	Watch *stage.Replay

	// CrashLog, if set, is where an earlier run left its last words.
	CrashLog string
	// Stop, if set, quits the game when it ends, as a signal makes it.
	Stop context.Context
	// Warn is told of each problem that the player is shown.
	Warn func(error)
	// Print is given lines for the terminal, such as a chart test's marks.
	Print func(string)
}

// Purpose is what a song is opened for.
type Purpose uint8

// The purposes.
const (
	Play Purpose = iota
	Practise
	Test
	// Edit is Test, but paused.
	Edit
)

// system is what the game needs of the computer, so that tests can stand in for it.
type system struct {
	soundDrivers sound.Drivers
	// preciseInput allows the system's own readers of devices.
	preciseInput bool
	watchFiles   authoring.Watcher
	awake        *awake.Keeper
	// setFullScreen and setVSync are the window's.
	setFullScreen func(bool)
	setVSync      func(bool)
}

// game owns the services and the screens. It needs no window.
type game struct {
	options Options
	system  system

	runner   *task.Runner
	tasks    *task.Scope
	notices  *ui.Notices
	prefs    *prefs.Prefs
	sound    *sound.Output
	controls *controls.Controls
	skins    *skins.Shelf
	library  *songs.Library
	scores   *songs.Scores
	imports  *songs.Imports
	ears     *hearing.Ears

	queue sequence.Queue
	// songReports are those of a course that a program is waiting for.
	songReports []play.Report

	stack     *ui.Stack
	frame     ui.Frame
	context   ui.Context
	navigator input.Navigator
	pointer   ui.Pointer
	// stackChanges and settingsVersion are those that the loop has followed.
	stackChanges    int
	settingsVersion int

	started  hostclock.Time
	throttle throttle
	vitals   vitals
	// ended is set once the game is to close, and failure if that is for an error.
	ended   bool
	failure error
}

func newGame(options Options, system system) *game {
	g := &game{options: options, system: system, started: hostclock.Now()}
	g.notices = &ui.Notices{Warn: options.Warn, Print: options.Print}
	g.runner = task.NewRunner(g.reportFromBackground)
	g.tasks = g.runner.Scope()
	g.loadPrefs()
	g.skins = skins.New(g.prefs, g.notices, g.tasks)
	g.scores = songs.NewScores(g.prefs, g.notices, g.runner)
	g.library = songs.NewLibrary(g.prefs, g.scores, g.notices, g.tasks, options.SongFolders)
	g.imports = songs.NewImports(g.scores, g.library)
	g.ears = hearing.New(g.library.OpenIndex, g.tasks)
	if options.Song == nil {
		g.library.Open() // while the window opens
	} else {
		g.ears.Recall(options.Song.Entry)
	}
	g.library.AddMusic(options.Music)
	g.sound = sound.Open(g.prefs, system.soundDrivers)
	g.controls = controls.Open(g.prefs, g.notices, system.preciseInput)
	g.controls.Hub.OnReport = g.routeReport
	g.prepareDrawing()
	shared := ui.Shared{Runner: g.runner, Notices: g.notices, Frame: &g.frame, Canvas: g.context.Canvas}
	g.stack = ui.NewStack(shared, g.songList)
	g.applySettings()

	if err := g.vitals.openLog(); err != nil {
		g.notices.Complain(err)
	}
	if options.CrashLog != "" {
		g.notices.Complain(fmt.Errorf("the game crashed the last time that it ran; the log is %s", options.CrashLog))
	}
	if options.Stop != nil {
		context.AfterFunc(options.Stop, func() { g.tasks.Post(g.quitUnasked) })
	}
	return g
}

func (g *game) loadPrefs() {
	const mostReported = 10
	folders := g.options.Folders
	hasOnlyScores := exists(folders.Scores()) && !exists(folders.Settings())
	loaded, problems := prefs.Load(folders, g.runner)
	for _, problem := range problems[:min(len(problems), mostReported)] {
		g.notices.Complain(problem)
	}
	g.prefs = loaded
	if hasOnlyScores {
		g.prefs.Change(func(s *config.Settings) { s.Welcomed = true }) // Someone has played here before.
	}
	g.prefs.FollowOtherProcesses(g.tasks, g.system.watchFiles)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (g *game) prepareDrawing() {
	g.context = ui.Context{
		UI:       &render.UI{Canvas: canvas.New()},
		Skin:     skin.Default(),
		MenuKeys: &g.prefs.Settings().MenuKeys,
		Pictures: ui.NewPictures(g.tasks),
	}
	g.context.UseSystemFonts(filepath.Join(g.options.Folders.Cache, "fonts"))
}

// reportFromBackground gives the terminal a panic's stack too, which is what a report of the fault needs.
func (g *game) reportFromBackground(err error) {
	g.notices.Complain(err)
	if fault, isPanic := errors.AsType[*task.Panic](err); isPanic {
		for line := range strings.Lines(fault.Stack) {
			g.options.Warn(errors.New(strings.TrimSpace(line)))
		}
	}
}

func (g *game) applySettings() {
	g.settingsVersion = g.prefs.Version()
	g.context.Theme = *g.prefs.Theme()
	g.sound.ApplySettings()
	g.ears.SetEven(g.prefs.Settings().EvenLoudness)
	g.skins.Follow()
	g.system.setVSync(g.prefs.Settings().VSync)
}

// toggleFullScreen goes by the window and not the setting, since the desktop has its own ways into full screen.
func (g *game) toggleFullScreen() {
	full := !g.frame.FullScreen
	g.system.setFullScreen(full)
	g.prefs.Change(func(s *config.Settings) { s.FullScreen = full })
}

func (g *game) quit() { g.ended = true }

// fail quits, and has the program say why. The first reason is kept.
func (g *game) fail(err error) {
	g.quit()
	if g.failure == nil {
		g.failure = err
	}
}

// askToQuit quits, unless that would lose work, which its screen asks about instead.
func (g *game) askToQuit() {
	for screen := range g.stack.All {
		if keeper, ok := screen.(ui.Keeper); ok && keeper.AskBeforeQuitting() {
			return
		}
	}
	g.quit()
}

// quitUnasked quits when there may be nobody to ask about unsaved work.
func (g *game) quitUnasked() {
	for screen := range g.stack.All {
		if keeper, ok := screen.(ui.Keeper); ok {
			if err := keeper.SetWorkAside(); err != nil {
				g.fail(err)
			}
		}
	}
	g.quit()
}

// close leaves every screen, and waits for what is on its way to the disk.
func (g *game) close() {
	g.stack.Clear()
	g.system.awake.Close()
	g.controls.Sources.Close()
	g.sound.Engine.Close()
	g.context.Pictures.Close()
	g.runner.Close()
	g.library.Close()
	if err := g.scores.Close(); err != nil {
		g.options.Warn(err)
	}
}

// uiTime starts late, so that zero, the time of all that has yet to happen, is long ago.
func (g *game) uiTime(now hostclock.Time) time.Duration { return now.Sub(g.started) + time.Hour }
