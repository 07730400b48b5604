package game

import (
	"context"
	"fmt"
	"sync"
)

// tasks runs slow work off the frame loop, and brings its results back onto it.
type tasks struct {
	ctx     context.Context // ends when the game closes
	cancel  context.CancelFunc
	running sync.WaitGroup

	mutex   sync.Mutex
	posted  []func()
	unsaved []error // of writes, not yet reported

	written chan struct{} // closed when the writes so far are on the disk
}

// post has the frame loop call f. Any goroutine may.
func (t *tasks) post(f func()) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.posted = append(t.posted, f)
}

// deliver reports whether there was anything to call.
func (t *tasks) deliver() bool {
	t.mutex.Lock()
	posted := t.posted
	t.posted = nil
	t.mutex.Unlock()
	for _, f := range posted {
		f()
	}
	return len(posted) > 0
}

// background calls work on another goroutine, and then what it returns on the frame loop. work
// must not touch the app.
func (a *app) background(work func() (then func())) {
	a.tasks.running.Go(func() { a.tasks.post(work()) })
}

// write saves a change off the frame loop, after those made before it.
func (a *app) write(save func() error) {
	earlier, written := a.tasks.written, make(chan struct{})
	a.tasks.written = written
	a.background(func() func() {
		if earlier != nil {
			<-earlier
		}
		defer close(written)
		if err := save(); err != nil {
			a.tasks.mutex.Lock()
			defer a.tasks.mutex.Unlock()
			a.tasks.unsaved = append(a.tasks.unsaved, err)
		}
		return a.reportUnsaved
	})
}

// reportUnsaved is also called as the game closes, when nothing more is delivered.
func (a *app) reportUnsaved() {
	a.tasks.mutex.Lock()
	unsaved := a.tasks.unsaved
	a.tasks.unsaved = nil
	a.tasks.mutex.Unlock()
	for _, err := range unsaved {
		a.complain(fmt.Errorf("the change lasts only until you quit: %w", err))
	}
}

// serial is background work of which only one piece runs at a time, so that a burst of changes
// costs two runs and not one each.
type serial struct{ busy bool }

func (s *serial) run(a *app, work func() (then func())) {
	s.busy = true
	a.background(func() func() {
		then := work()
		return func() {
			s.busy = false
			then()
		}
	})
}
