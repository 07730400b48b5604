package scores

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"

	"footwork/library/scores/internal/onefile"
)

// checkedAtOnce is the size of the largest file that is read through before anything is listed from it.
const checkedAtOnce = 16 << 20

var errOld = errors.New("it is from an older Footwork")

// Store is a score file. Goroutines may share one, and processes may share the file. It follows
// whatever file is at its path, so that can be deleted, restored or mended while the store is open.
type Store struct {
	path string
	// checking is a large file's being read through in the background.
	checking     sync.WaitGroup
	stopChecking context.CancelFunc

	// mutex guards the rest.
	mutex sync.Mutex
	file  *onefile.DB
	// identified says that the file is of the current version, and checked that it has been read through.
	identified, checked bool
	// newest is how a file that has been replaced is told from one that has only been added to.
	newest witness

	// draft stands in for a file that cannot be written. It has the plays that are waiting too.
	draft *onefile.DB
	// trouble is why there is a draft.
	trouble error
	// refused says that the file cannot even be read, so that the draft has only the waiting plays.
	refused bool
	// readsOnly keeps a missing file from being made with nothing to put in it.
	readsOnly bool
	// unsaved are plays that are nowhere on the disk.
	unsaved []unsaved
	// unsavedChanges are other changes that the file has yet to take.
	unsavedChanges []func(onefile.Tx) error

	news     []error
	told     map[string]bool
	listener func(error)
}

// Open opens the score file at path. It makes one if there is none, and migrates an older one.
//
// It always returns a store that works. If there is an error too, show it: the file cannot be
// used and has been left as it is. The store then knows only the plays made since that began.
// They are kept in a folder beside the file, and added to it as soon as it can be used.
func Open(path string) (*Store, error) {
	s, err := openStore(path, false)
	if s.draft == nil && !s.checked {
		ctx, cancel := context.WithCancel(context.Background())
		s.stopChecking = cancel
		newest := s.newest
		s.checking.Go(func() { s.checkAhead(ctx, newest) })
	}
	return s, err
}

// OpenToRead is Open, but it makes a file or checks a large one only if there are plays to add.
func OpenToRead(path string) (*Store, error) { return openStore(path, true) }

func openStore(path string, readsOnly bool) (*Store, error) {
	s := &Store{
		path:         path,
		file:         onefile.Open(path),
		readsOnly:    readsOnly,
		stopChecking: func() {},
		told:         map[string]bool{},
	}
	s.settle()
	if s.refused {
		s.told[s.trouble.Error()] = true
		return s, s.trouble
	}
	return s, nil
}

// checkAhead spares the first save the check. If it fails, that save finds out why.
func (s *Store) checkAhead(ctx context.Context, newest witness) {
	file := onefile.Open(s.path)
	defer file.Close()
	if file.Read(func(tx onefile.Tx) error { return checkPages(ctx, tx) }) == nil {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.checked = s.checked || s.newest == newest
	}
}

// vetted returns work, but for a file that is of this version and, before a change, known to be sound.
func (s *Store) vetted(writing bool, work func(onefile.Tx) error) func(onefile.Tx) error {
	return func(tx onefile.Tx) error {
		small := tx.Size <= checkedAtOnce
		if tx.Fresh || !s.identified {
			s.checked = s.checked && !small
			if err := s.recognise(tx); err != nil {
				s.identified = false
				s.checked = false
				return err
			}
			s.identified = true
		}
		if !s.checked && (small || writing) {
			if err := checkPages(context.Background(), tx); err != nil {
				return err
			}
			s.checked = true
		}
		return work(tx)
	}
}

func (s *Store) recognise(tx onefile.Tx) error {
	version, err := versionOnDisk(tx)
	if err != nil {
		return err
	}
	if version < currentVersion() {
		return errOld
	}
	if !s.newest.isIn(tx) {
		s.checked = false
		const news = "the score file %s has been replaced by one that lacks the latest play; new plays go into that one"
		s.tell(fmt.Errorf(news, s.path))
	}
	s.newest, err = newestPlay(tx)
	return err
}

// change makes one change to the file itself.
func (s *Store) change(work func(onefile.Tx) error) error {
	var newest witness
	err := s.file.Write(s.vetted(true, func(tx onefile.Tx) (err error) {
		if err := work(tx); err != nil {
			return err
		}
		newest, err = newestPlay(tx)
		return err
	}))
	if err == nil {
		s.newest = newest
	}
	return err
}

// read runs work on the file or what stands in for it. It may run it twice.
func (s *Store) read(work func(onefile.Tx) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.readOnce(work) == nil {
		return nil
	}
	s.settle()
	if s.refused {
		s.tellOnce(s.trouble)
	}
	return explain(s.path, s.readOnce(work))
}

func (s *Store) readOnce(work func(onefile.Tx) error) error {
	if s.draft != nil {
		return s.draft.Read(work)
	}
	return s.file.Read(s.vetted(false, work))
}

// Close makes a last attempt at whatever could not be written, and reports if a play is lost.
func (s *Store) Close() error {
	s.stopChecking()
	s.checking.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.unsaved) > 0 || len(s.unsavedChanges) > 0 {
		s.settle()
	}
	err := s.retryUnsaved()
	if len(s.unsavedChanges) > 0 && !s.refused {
		err = errors.Join(err, fmt.Errorf("changes to favourites, made charts, courses and workouts are lost: %w", s.trouble))
	}
	s.unsavedChanges = nil
	s.file.Close()
	if s.draft != nil {
		s.draft.Close()
		s.draft = nil
	}
	return err
}

// witness is a play that every later state of the same file has. Its zero value is in any file.
type witness struct {
	id  int64
	uid string
}

func newestPlay(tx onefile.Tx) (w witness, err error) {
	err = tx.QueryRow("SELECT id, uid FROM plays ORDER BY id DESC LIMIT 1").Scan(&w.id, &w.uid)
	if errors.Is(err, sql.ErrNoRows) {
		return witness{}, nil
	}
	return w, err
}

func (w witness) isIn(tx onefile.Tx) bool {
	var uid string
	_ = tx.QueryRow("SELECT uid FROM plays WHERE id = ?", w.id).Scan(&uid) // With no such play, it stays empty.
	return uid == w.uid
}
