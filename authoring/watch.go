package authoring

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"footwork/loader"
)

// A save is taken to be over once its files have been quiet for settleTime. An editor is given longer
// to fill a file that it has removed or emptied.
const (
	settleTime = 5 * time.Millisecond
	refillTime = 250 * time.Millisecond
)

// Watcher is [Watch], or what stands in for it.
type Watcher func(ctx context.Context, files ...string) (<-chan struct{}, error)

// Watch signals each time that one of the files has been saved, whether in place, by renaming another
// over it, or by deleting and creating it. Saves that come before a signal is taken share it. A writer
// that pauses midway gives a signal at the pause and another at the end. The channel closes when ctx ends.
func Watch(ctx context.Context, files ...string) (<-chan struct{}, error) {
	watched := map[string]bool{}
	var folders []string
	for _, file := range files {
		names, err := realNames(file)
		if err != nil {
			return nil, loader.Failure(file, err)
		}
		for _, name := range names {
			watched[strings.ToLower(name)] = true
			folders = append(folders, filepath.Dir(name)) // A watch on the file would end when an editor replaced it.
		}
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("files cannot be watched: %w", err)
	}

	// On Windows, Add never returns if an event goes unread or the watcher closes meanwhile.
	w := &watcher{events, watched, make(chan struct{}, 1)}
	reading, stop := context.WithCancel(context.WithoutCancel(ctx))
	go w.run(reading)
	for _, folder := range folders {
		if err := events.Add(folder); err != nil {
			stop()
			return nil, loader.Failure(folder, err)
		}
	}
	context.AfterFunc(ctx, stop)
	return w.saves, nil
}

type watcher struct {
	events  *fsnotify.Watcher
	watched map[string]bool // The paths are in lower case, as some systems ignore case.
	saves   chan struct{}
}

// realNames gives a file's path as events will name it, and for a link also where that leads.
func realNames(file string) ([]string, error) {
	full, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	folder, err := filepath.EvalSymlinks(filepath.Dir(full))
	if err != nil {
		return nil, err
	}
	names := []string{filepath.Join(folder, filepath.Base(full))}
	if target, err := filepath.EvalSymlinks(full); err == nil {
		names = append(names, target)
	}
	return names, nil
}

func (w *watcher) run(ctx context.Context) {
	defer w.events.Close()
	defer close(w.saves)
	var settled <-chan time.Time
	var latest string // This file is looked at once it settles.
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if event.Op != fsnotify.Chmod && w.watched[strings.ToLower(event.Name)] {
				latest = event.Name
				settled = time.After(settleTime)
			}
		case <-w.events.Errors: // Events were lost, and a save may be among them.
			settled = time.After(settleTime)
		case <-settled:
			if info, err := os.Stat(latest); latest != "" && (err != nil || info.Size() == 0) {
				latest = ""
				settled = time.After(refillTime)
				continue
			}
			select {
			case w.saves <- struct{}{}:
			default:
			}
		}
	}
}
