// Package finish is the screen that checks a song or its pack, and exports it.
package finish

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"footwork/authoring/export"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/internal/safefile"
	"footwork/render/icon"
)

// Song is the one that is to be finished.
type Song struct {
	// Path is that of its chart file.
	Path, Title string
	// Exports is the folder that zips go in.
	Exports string
}

type phase uint8

const (
	checking phase = iota
	checked
	// asking is for a zip whose name is taken.
	asking
	writing
)

const closeLabel = "Back to the editor"

type screen struct {
	*ui.MenuScreen
	place *ui.Place
	song  Song

	wholePack bool
	phase     phase
	// check is cancelled when another begins.
	check    context.CancelFunc
	contents *export.Contents
	report   export.Report
	failure  error
	// firstProblem is the index of the first that is shown.
	firstProblem int
	// written is the path of the zip, once there is one.
	written string
}

// New checks the song as it is on disk.
func New(song Song) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		s := &screen{place: place, song: song, check: func() {}}
		heading := ui.Heading{Name: "export", Title: "Check and export", Subtitle: song.Title}
		s.MenuScreen = ui.NewMenuScreen(place, heading, s.items)
		s.Aside = s.drawAside
		s.startCheck()
		return s
	}
}

func (s *screen) startCheck() {
	s.check()
	ctx, cancel := context.WithCancel(s.place.Tasks.Context())
	s.check = cancel
	s.phase = checking
	s.written = ""
	s.firstProblem = 0
	s.place.Tasks.Go(s.checkOf(ctx, s.folder()))
}

func (s *screen) folder() string {
	file, _ := filepath.Abs(s.song.Path) // Without a working folder, the song could not have been opened.
	if s.wholePack {
		return filepath.Dir(filepath.Dir(file))
	}
	return filepath.Dir(file)
}

func (s *screen) checkOf(ctx context.Context, folder string) task.Work {
	return func(context.Context) func() {
		var report export.Report
		contents, err := export.List(ctx, folder)
		if err == nil {
			report = contents.Check(ctx)
		}
		return func() {
			if ctx.Err() == nil {
				s.phase = checked
				s.contents = contents
				s.report = report
				s.failure = err
			}
		}
	}
}

func (s *screen) items() []ui.Item {
	switch s.phase {
	case writing:
		return []ui.Item{{Icon: icon.Save, Label: "Writing the zip…", Help: "Going back stops it, and leaves nothing."}}
	case asking:
		return s.questionItems()
	}
	items := []ui.Item{s.scopeItem()}
	if s.phase == checked && s.failure == nil {
		if len(s.report.Problems) > 1 {
			items = append(items, s.problemsItem())
		}
		items = append(items, s.exportItem())
	}
	back := ui.Item{Icon: icon.Pencil, Label: closeLabel, Help: "The song is as you left it.", Choose: s.place.Close}
	return append(items, back)
}

func (s *screen) scopeItem() ui.Item {
	item := ui.Item{Icon: icon.Note, Label: "Check", Value: "This song", Help: "The folder " + s.folder()}
	item.Adjust = func(int) {
		s.wholePack = !s.wholePack
		s.startCheck()
	}
	if s.wholePack {
		item.Icon = icon.Folder
		item.Value = "Its whole pack"
	}
	return item
}

func (s *screen) problemsItem() ui.Item {
	count := len(s.report.Problems)
	return ui.Item{
		Icon: icon.Warning, Label: "Findings", Value: fmt.Sprintf("%d of %d", s.firstProblem+1, count),
		Help:   "Errors come first. Left and right go through them.",
		Adjust: func(step int) { s.firstProblem = (s.firstProblem + step + count) % count },
	}
}

func (s *screen) target() string { return filepath.Join(s.song.Exports, s.contents.FileName()) }

func (s *screen) exportItem() ui.Item {
	item := ui.Item{Icon: icon.Save, Label: "Export a zip", Help: "For Footwork and StepMania. It goes in " + s.song.Exports}
	item.Choose = func() { s.write(s.target(), false) }
	if s.report.Errors > 0 {
		item.Label = "Export in spite of the errors"
	}
	return item
}

func (s *screen) questionItems() []ui.Item {
	taken := s.target() + " is there already. "
	return []ui.Item{
		{Icon: icon.Plus, Label: "Keep both", Help: taken + "The new one gets a number.", Choose: func() {
			s.write(safefile.FreeName(s.target()), false)
		}},
		{Icon: icon.Swap, Label: "Replace it", Help: taken + "It will be lost.", Choose: func() { s.write(s.target(), true) }},
		{Icon: icon.Cross, Label: "Do not export", Help: taken, Choose: func() { s.moveTo(checked) }},
	}
}

func (s *screen) moveTo(next phase) {
	s.phase = next
	s.Menu.Index = 0
	s.Menu.FocusOn(closeLabel)
}

func (s *screen) write(to string, replace bool) {
	contents := s.contents
	s.phase = writing
	s.place.Tasks.Go(func(ctx context.Context) func() {
		err := os.MkdirAll(filepath.Dir(to), 0o755)
		if err == nil {
			err = contents.Write(ctx, to, replace)
		}
		return func() {
			if errors.Is(err, fs.ErrExist) {
				s.moveTo(asking)
				return
			}
			s.moveTo(checked)
			if err != nil {
				s.place.Notices.Complain(err)
				return
			}
			s.written = to
			s.place.Notices.Print("Exported " + to)
		}
	})
}
