package task

import "context"

// Scope is the work of one owner, such as a screen. Once it is cancelled, nothing more of it is delivered.
type Scope struct {
	runner *Runner
	ctx    context.Context
	cancel context.CancelFunc
}

// Scope returns a new scope, which lasts until it is cancelled or the runner closes.
func (r *Runner) Scope() *Scope {
	s := &Scope{runner: r}
	s.ctx, s.cancel = context.WithCancel(r.ctx)
	return s
}

// Context ends with the scope.
func (s *Scope) Context() context.Context { return s.ctx }

// Cancel ends the scope.
func (s *Scope) Cancel() { s.cancel() }

// Go starts work.
func (s *Scope) Go(work Work) { s.start(s.ctx, work, s.Post) }

// Post has the frame loop call then. Any goroutine may call it.
func (s *Scope) Post(then func()) {
	s.runner.post(func() {
		if s.ctx.Err() == nil {
			then()
		}
	})
}

// start gives finish what the work hands back, or else what does nothing, even if the work panics.
func (s *Scope) start(ctx context.Context, work Work, finish func(then func())) {
	s.runner.running.Go(func() {
		then := func() {}
		defer func() { finish(then) }()
		defer s.runner.recoverPanic()
		if result := work(ctx); result != nil {
			then = result
		}
	})
}

// Serial is work of which one piece runs at a time, so that a burst of changes costs two runs and not one each.
type Serial struct {
	// stop is nil unless a piece is yet to be delivered.
	stop context.CancelFunc
}

// Busy reports whether a piece is yet to be delivered.
func (s *Serial) Busy() bool { return s.stop != nil }

// Go starts a piece, whose context lasts until it has been delivered. The caller has checked that none is running.
func (s *Serial) Go(scope *Scope, work Work) {
	ctx, stop := context.WithCancel(scope.ctx)
	s.stop = stop
	scope.start(ctx, work, func(then func()) {
		scope.Post(func() {
			s.stop = nil
			then()
			stop()
		})
	})
}

// Stop cancels the context of any piece that is running. What that hands back is still delivered.
func (s *Serial) Stop() {
	if s.Busy() {
		s.stop()
	}
}
