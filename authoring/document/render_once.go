package document

import (
	"sync"
	"sync/atomic"
)

// lastRendering remembers one version's files. Keeping, checking and saving an edit all need them, and a save then
// finds them made in the background. Any goroutine may use it.
type lastRendering struct{ latest atomic.Pointer[rendering] }

type rendering struct {
	version *version
	files   func() (files, error)
}

// of returns files that must not be changed. A failure is not remembered, as its cause may be on the disk.
func (l *lastRendering) of(v *version) (files, error) {
	r := l.latest.Load()
	if r == nil || r.version != v {
		r = &rendering{v, sync.OnceValues(v.render)}
		l.latest.Store(r)
	}
	rendered, err := r.files()
	if err != nil {
		l.latest.CompareAndSwap(r, nil)
	}
	return rendered, err
}
