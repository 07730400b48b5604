// Package editor is where charts are tested and edited: danced in a loop, reloaded as other programs save them,
// and changed in place.
//
// The song is either being danced, as in practice, or paused. While it is paused the keys edit, unless a menu is
// open, and the music may play for listening.
package editor

import (
	"cmp"
	"math"
	"time"

	"footwork/authoring"
	"footwork/authoring/document"
	"footwork/authoring/retime"
	"footwork/chart"
	"footwork/chart/passage"
	"footwork/game/looper"
	"footwork/game/mode"
	"footwork/game/stage"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/icon"
	"footwork/timing"
)

// Services is what the editor needs of the game.
type Services struct {
	Stage stage.Services
	Watch authoring.Watcher
	Store document.Store
	// Exports is the folder that zips go in.
	Exports string
}

// Exits is where the editor can lead.
type Exits struct {
	Sync func(stage.SyncRequest)
	// Finished closes the screen, or the game.
	Finished func()
	// FileAdded is told that the song's folder has a new chart file.
	FileAdded func()
}

// Start says how the editor opens.
type Start struct {
	Loop looper.Start
	// Paused opens it for editing, where otherwise the chart is danced.
	Paused bool
	// Document, if set, is edited in place of the selection's file.
	Document *document.Document
}

// Screen tests and edits one song. It stores no score and no pass.
type Screen struct {
	place    *ui.Place
	services stage.Services
	exits    Exits
	// exports is the folder that zips go in.
	exports  string
	looper   *looper.Looper
	document *document.Document
	keeper   keeper

	// chartIndex is that of the chart which pen is for.
	chartIndex  int
	pen         mode.Pen
	shortcuts   *ui.Shortcuts
	view        view
	snap        passage.Snap
	selection   selection
	danced      dancedLoop
	clip        passage.Clip
	overview    overview
	performance performance
	// takeover, if set, has the keys and the pads.
	takeover takeover
	menus    menus
	remark   remark
	// looperStale means that there have been edits since the looper last took the chart, which is too slow for each.
	looperStale bool
	// editedAt is when the keys or the mouse last changed the song.
	editedAt time.Duration

	watch   watch
	reading task.Serial
	// stale means that the files may have changed since they were last read.
	stale      bool
	reloadedAt time.Duration
	// jumps makes play go to the first change of each save.
	jumps bool

	// markLines has what is printed for each of the looper's marks, which names the chart that it was made in.
	markLines map[timing.Beat]string

	linting task.Serial
	// lintDue means that findings may not be those of the song on show.
	lintDue  bool
	findings findings
	picked   picked
	status   status

	timingMode document.TimingMode
	music      *music
	// pins are the beats that have been put on their sounds.
	pins []retime.Pin
	// drag is nil unless a beat is held.
	drag *beatDrag

	// These keep the lines of the status cards, so that frames do not break them again.
	wrappedNews, wrappedGeneral render.Wrapped
}

// New opens a selection's chart, or says why it cannot.
func New(place *ui.Place, services Services, exits Exits, selection stage.Selection, start Start) ui.Screen {
	opened := start.Document
	if opened == nil {
		var err error
		opened, err = document.Open(selection.Entry.Source())
		if err != nil {
			leave := ui.Item{Icon: icon.Warning, Label: "Go back", Help: words.Sentence(err), Choose: exits.Finished}
			return ui.NewMenuScreen(place, ui.Heading{Name: "unopened", Title: "The song cannot be opened"}, ui.Fixed(leave))
		}
		opened.ChooseLike(selection.Song, selection.Chart())
	}
	selection.Rate = cmp.Or(selection.Rate, 1)
	selection.Song = opened.Song()
	selection.Charts = []*chart.Chart{opened.Chart()}
	s := &Screen{
		place:    place,
		services: services.Stage,
		exits:    exits,
		looper:   looper.New(place, services.Stage, selection, start.Loop),
		document: opened,
		keeper:   keeper{store: services.Store},
		view:     newView(opened.Chart()),
		snap:     8,
		watch:    watch{start: services.Watch},
		lintDue:  true,

		markLines: map[timing.Beat]string{},
		exports:   services.Exports,
	}
	s.begin(start)
	return s
}

func (s *Screen) begin(start Start) {
	s.looper.OwnPause = true
	s.looper.Menu.Items = s.items
	s.looper.Dance.LeaveColumns(stage.Columns{Left: true, Right: true})
	from := timing.Beat(math.Round(float64(s.looper.Begin())))
	if start.Paused {
		s.looper.Stop()
		// Beat 0 may come before the music, where there is no waveform and nothing should be written.
		firstHeard := timing.Beat(math.Ceil(float64(s.document.Chart().Timing.BeatAt(0))))
		s.looper.MoveCursor(max(from, firstHeard))
	}
	s.overview.musicLength = s.looper.Dance.MusicLength()
	s.readMusic()
	s.takeChart()
	s.watchFiles()
	if start.Document == nil {
		s.offerKeptWork()
	} else if s.document.State() == document.Conflict {
		s.askAboutConflict()
	}
	s.follow(s.place.Frame())
}

// takeChart readies what depends on which of the song's charts is open.
func (s *Screen) takeChart() {
	s.pen = mode.Of(s.document.Chart().Style).NewPen(desk{s})
	s.shortcuts = ui.NewShortcuts(s.commands())
	s.selection = selection{}
	s.findings = findings{}
	s.picked = picked{}
	s.chartIndex = s.document.ChartIndex()
	s.timingMode = document.ModeFor(s.document.Chart())
}

// Name implements [ui.Screen].
func (s *Screen) Name() string { return "editor" }

// Keys implements [ui.Screen].
func (s *Screen) Keys() ui.Keys {
	if _, typing := s.takeover.(*prompt); typing {
		return ui.Keys{Typing: true}
	}
	if s.editing() && s.takeover == nil {
		return ui.Keys{Screen: control.InEditor} // Shift is then no turntable.
	}
	return s.looper.Dance.Keys(control.InEditor)
}

// Stage implements [stage.Holder].
func (s *Screen) Stage() *stage.Stage { return s.looper.Dance.Stage }

// Heard returns how far the music has got, while it plays for listening or for a take and not for a dance.
func (s *Screen) Heard() (now timing.SongTime, playing bool) {
	return s.looper.Heard(), s.looper.Listening()
}

// Activity implements [ui.Mover].
func (s *Screen) Activity() ui.Activity {
	switch {
	case s.looper.Listening():
		return ui.Looping
	case s.editing() && (s.takeover != nil || s.place.Now()-s.remark.at < remarkLength):
		return ui.Animated
	default:
		return s.looper.Dance.Activity(ui.Looping)
	}
}

// Yield implements [ui.Yielder].
func (s *Screen) Yield() bool {
	if !s.looper.Dance.Paused() && s.looper.Yield() {
		s.openMainMenu(true)
	}
	return s.looper.Dance.Paused()
}

// Cover implements [ui.Coverer].
func (s *Screen) Cover() {
	s.shortcuts.ReleaseAll()
	s.stopListening()
}

// Close prints the marks.
func (s *Screen) Close() {
	s.looper.Close()
	for _, beat := range s.looper.Marks {
		s.place.Notices.Print(s.markLines[beat])
	}
}

// editing reports whether the keys edit.
func (s *Screen) editing() bool { return s.looper.Dance.Paused() && s.menus.top() == nil }

// Update implements [ui.Screen].
func (s *Screen) Update(frame *ui.Frame) (captured bool) {
	s.markFromPads(frame)
	s.followFiles()
	wasPaused := s.looper.Dance.Paused()
	captured = s.looper.Update(frame)
	switch {
	case !s.looper.Dance.Paused():
	case !wasPaused:
		s.openMainMenu(true)
	case s.editing():
		s.takeInput(frame)
		captured = true
	}
	s.follow(frame)
	return captured
}

// follow brings all that is shown into line with the document, in the frame of an edit.
func (s *Screen) follow(frame *ui.Frame) {
	if s.looper.Dance.Paused() {
		s.followOpenSelection()
		s.dropDancedLoop()
		s.pen.Update()
		s.followCursor(frame)
		s.followPerformance()
		s.menus.update(frame)
	} else {
		s.menus = menus{}
		s.view.settled = false
	}
	// Work on the whole song would slow the frame of an edit, and the slowest waits for a run of them to end.
	const lull = 150 * time.Millisecond
	if frame.Time > s.editedAt || s.overview.of == nil {
		s.overview.follow(s.place.Tasks, s.document.Chart())
	}
	if frame.Time > s.editedAt+lull {
		s.keepWork()
		s.lint()
	}
	s.updateStatus()
}

// Command implements [ui.Screen]. Editing takes its keys in Update, so this is for dancing and for menus.
func (s *Screen) Command(c input.Command) {
	switch {
	case c.Action == control.Mark:
		s.mark(s.looper.Here())
	case c.Action == control.Undo:
		s.undo()
	case c.Action == control.Redo:
		s.redo()
	case c.Action == control.Save:
		s.save()
	case !c.Action.IsMove() && c.Action != control.Confirm && c.Action != control.Cancel:
		s.loopCommand(c.Action)
	case s.looper.Dance.Paused():
		s.menuCommand(c)
	case c.Action == control.Confirm && c.Kind == input.Keyboard:
		s.looper.Stop()
	case !c.Action.IsMove():
		s.looper.Stop()
		s.openMainMenu(true)
	}
	s.follow(s.place.Frame())
}

func (s *Screen) openSync(request stage.SyncRequest) {
	request.ShiftChart = s.shift
	s.exits.Sync(request)
}
