package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"footwork/authoring"
	"footwork/authoring/document"
	"footwork/chart"
	"footwork/library"
	"footwork/loader"
)

// watch is the notice of saves.
type watch struct {
	start authoring.Watcher
	saves <-chan struct{}
	// stop is nil until the first files are watched.
	stop context.CancelFunc
}

// saved reports whether there has been a save since the last call.
func (w *watch) saved() bool {
	select {
	case _, open := <-w.saves:
		if !open {
			w.saves = nil
		}
		return open
	default:
		return false
	}
}

// watchFiles follows the song's chart files and its music, in place of any that were followed before.
func (s *Screen) watchFiles() {
	files, onDisk := s.filesToWatch()
	ctx, stop := context.WithCancel(s.place.Tasks.Context())
	saves, err := s.watch.start(ctx, files...)
	if err != nil && onDisk {
		s.place.Notices.Complain(fmt.Errorf("saves will not be noticed: %w", err))
	}
	s.stale = s.stale || s.watch.saved()
	if s.watch.stop != nil {
		s.watch.stop()
	}
	s.watch.saves = saves
	s.watch.stop = stop
}

// filesToWatch includes music that is named but is not there yet. A song that is built in is not on disk.
func (s *Screen) filesToWatch() (files []string, onDisk bool) {
	source := s.document.Source()
	folder := filepath.Dir(source.Path)
	named := cmp.Or(s.document.Chart().Music, s.document.Song().Music, filepath.Base(source.Path))
	files = []string{source.Path, filepath.Join(folder, named)}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if _, isChart := loader.Preference(entry.Name()); isChart {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	found := s.looper.Dance.Media.Music
	fromFolder, err := filepath.Rel(filepath.FromSlash(path.Dir(source.File)), filepath.FromSlash(found))
	if err == nil && found != "" {
		files = append(files, filepath.Join(folder, fromFolder))
	}
	return files, len(entries) > 0
}

// followFiles reads the song again after a save. Whether that version is shown is decided when it arrives.
func (s *Screen) followFiles() {
	s.stale = s.watch.saved() || s.stale
	if !s.stale || s.reading.Busy() {
		return
	}
	s.stale = false
	source := s.document.Source()
	s.reading.Go(s.place.Tasks, func(context.Context) func() {
		reading := document.Read(source)
		return func() { s.receive(reading) }
	})
}

func (s *Screen) receive(reading *document.Reading) {
	before := s.looper.Chart()
	wasInConflict := s.document.State() == document.Conflict
	taken := s.document.Offer(reading)
	if s.document.State() == document.Conflict && !wasInConflict && s.editing() && s.takeover == nil {
		s.askAboutConflict()
	}
	if problem := s.document.Problem(); problem != "" {
		s.place.Notices.Warn(errors.New(problem))
		return
	}
	s.showDocument()
	s.takeMedia()
	s.looper.Dance.ReloadMedia()
	s.lintDue = true
	if !taken {
		return
	}
	s.reloadedAt = s.place.Now()
	if beat, changed := authoring.FirstChange(before, s.looper.Chart()); changed && s.jumps {
		s.readyLooper()
		s.looper.JumpBefore(beat)
	}
}

// showDocument puts the document's song on the stage, keeping the position, the loop and the rate.
func (s *Screen) showDocument() {
	shown := &s.looper.Dance.Selection
	song, c := s.document.Song(), s.document.Chart()
	newFile := s.document.Source().Path != shown.Entry.Path && !s.document.Unsaved() && s.adoptFile()
	if newFile {
		s.watchFiles()
	}
	if song != shown.Song || c != shown.Chart() {
		s.takeSong(song, c)
	}
	s.followOwnOffset()
}

func (s *Screen) takeSong(song *chart.Song, c *chart.Chart) {
	shown := &s.looper.Dance.Selection
	isAnotherChart := s.document.ChartIndex() != s.chartIndex || c.Style != shown.Chart().Style
	if isAnotherChart {
		s.shortcuts.ReleaseAll()
		s.takeChart()
	}
	s.lintDue = true
	s.looperStale = true
	// Looking for the music again is too slow for each note that is placed.
	hasSameMusic := song.Music == shown.Song.Music && c.Music == shown.Chart().Music
	if hasSameMusic && slices.Equal(song.Keysounds, shown.Song.Keysounds) {
		shown.Song = song
		shown.Charts = []*chart.Chart{c}
	} else {
		s.takeMedia()
	}
	s.looper.Retick()
	if !s.editing() || isAnotherChart {
		s.readyLooper()
	} else {
		s.editedAt = s.place.Now()
	}
}

// takeMedia looks for the song's files again.
func (s *Screen) takeMedia() {
	if !s.looper.Dance.TakeSong(s.document.Song(), s.document.Chart()) {
		return
	}
	s.stopListening()
	s.overview.musicLength = s.looper.Dance.MusicLength()
	s.overview.of = nil
	s.readMusic()
	s.looperStale = true
	s.readyLooper()
	s.watchFiles()
}

// adoptFile follows the document to another file of the same song, and reports whether it could.
func (s *Screen) adoptFile() bool {
	entry, err := library.EntryOf(s.document.Source())
	if err != nil {
		s.place.Notices.Complain(err)
		return false
	}
	s.looper.Dance.Selection.Entry = entry
	s.exits.FileAdded()
	return true
}
