package songs

import (
	"context"

	"footwork/game/task"
	"footwork/internal/cores"
	"footwork/library"
)

// coresPerWorker leaves most of the machine to the frames, the preview and the garbage collector.
const coresPerWorker = 4

// feetWork is how the library's songs are danced, and the background work that finds that out.
type feetWork struct {
	known library.Feet
	// version changes whenever known does.
	version int
	// progress is the zero value unless songs are being worked out, or were until the work was stopped.
	progress library.FeetProgress

	work task.Serial
	// isWanted means that a screen has asked for the work since the last frame.
	isWanted bool
	// hasReadIndex means that the stored songs have been asked for.
	hasReadIndex bool
	// finishedFor is the version of the songs that were last worked out to the end.
	finishedFor int
}

// Feet returns the songs that have been worked out.
func (l *Library) Feet() library.Feet { return l.feet.known }

// FeetVersion changes whenever they do.
func (l *Library) FeetVersion() int { return l.feet.version }

// FeetProgress returns how far the working out has got, or the zero value if there is none to do.
func (l *Library) FeetProgress() library.FeetProgress { return l.feet.progress }

// WorkOutFeet lets the work go on for one more frame. Only the song list and its menus ask, so the work
// never competes with a song, whichever way that was reached.
func (l *Library) WorkOutFeet() { l.feet.isWanted = true }

// updateFeet works only on the songs of a finished scan, which are known to be on disk as they are listed.
func (l *Library) updateFeet() {
	f := &l.feet
	mayWork := f.isWanted && l.scanned && !l.scan.Busy()
	switch {
	case f.work.Busy():
		if !mayWork {
			f.work.Stop()
		}
	case f.isWanted && !f.hasReadIndex:
		l.readStoredFeet()
	case mayWork && f.finishedFor != l.version:
		l.startFeet()
	}
	f.isWanted = false
}

func (l *Library) readStoredFeet() {
	l.feet.hasReadIndex = true
	l.feet.work.Go(l.tasks, func(context.Context) func() {
		index, err := l.OpenIndex()
		if err != nil {
			return nil // opening the library has said why
		}
		stored := index.StoredFeet()
		return func() { l.showFeet(library.FeetProgress{Feet: stored}) }
	})
}

func (l *Library) startFeet() {
	l.feet.finishedFor = l.version // so that work which fails in any way is not tried again at once
	songs := l.Songs()
	known := l.feet.known
	options := library.FeetOptions{
		Workers:  max(cores.Count()/coresPerWorker, 1),
		Progress: func(progress library.FeetProgress) { l.tasks.Post(func() { l.showFeet(progress) }) },
	}
	l.feet.work.Go(l.tasks, func(ctx context.Context) func() {
		index, err := l.OpenIndex()
		if err != nil {
			return nil // opening the library has said why
		}
		// A song that has changed stays unsettled until the next scan, and an index that cannot be saved only costs time.
		index.WorkOutFeet(ctx, songs, known, options)
		if ctx.Err() != nil {
			return func() { l.feet.finishedFor = 0 }
		}
		return func() { l.feet.progress = library.FeetProgress{} }
	})
}

func (l *Library) showFeet(progress library.FeetProgress) {
	l.feet.known = progress.Feet
	l.feet.progress = progress
	l.feet.version++
	l.footCatalog()
}
