package scores

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"footwork/internal/safefile"
	"footwork/library/scores/internal/onefile"
)

// ErrSetAside is part of the error of a Save that could not use the score file but lost nothing.
var ErrSetAside = errors.New("the play has been set aside, and will be added when the file can be written")

// reserveSize is disk space that is held back, and given up when a play will not fit otherwise.
const reserveSize = 1 << 20

// unsaved is a play that the score file did not take.
type unsaved struct {
	play  *Play
	entry entry
}

func (s *Store) asideFolder() string { return s.path + ".waiting" }

func (s *Store) reserve() string { return filepath.Join(s.asideFolder(), "reserve") }

// keepReserve fills the reserve with noise, which no file system can compress away. Without one
// the store still works, so errors are ignored.
func (s *Store) keepReserve() {
	if file, err := os.Stat(s.reserve()); err == nil && file.Size() == reserveSize {
		return
	}
	noise := make([]byte, reserveSize)
	rand.Read(noise)
	if os.MkdirAll(s.asideFolder(), 0o755) == nil {
		_ = os.WriteFile(s.reserve(), noise, 0o644)
	}
}

func (s *Store) writeAside(u unsaved) error {
	file, err := u.entry.file()
	if err != nil {
		return err
	}
	write := func() error {
		if err := os.MkdirAll(s.asideFolder(), 0o755); err != nil {
			return err
		}
		return safefile.WriteFile(filepath.Join(s.asideFolder(), u.play.uid+ReplayExtension), file)
	}
	err = write()
	if err != nil && os.Remove(s.reserve()) == nil {
		return write()
	}
	return err
}

// retryUnsaved sets aside, as replay files, the plays that are only in memory.
func (s *Store) retryUnsaved() (err error) {
	s.unsaved = slices.DeleteFunc(s.unsaved, func(u unsaved) bool {
		failure := s.writeAside(u)
		if failure != nil {
			err = fmt.Errorf("a play could not be saved: %w", failure)
		}
		return failure == nil
	})
	return err
}

// waiting is all that the score file has yet to take.
type waiting struct {
	// plays are from the oldest.
	plays []unsaved
	// files hold those of the plays that have been set aside.
	files   []string
	changes []func(onefile.Tx) error
}

func (w waiting) empty() bool { return len(w.plays) == 0 && len(w.changes) == 0 }

// readWaiting leaves a file that cannot be read for another time.
func (s *Store) readWaiting() waiting {
	w := waiting{changes: s.unsavedChanges}
	files, _ := os.ReadDir(s.asideFolder()) // There may be no such folder.
	for _, file := range files {
		path := filepath.Join(s.asideFolder(), file.Name())
		if filepath.Ext(path) != ReplayExtension {
			continue
		}
		var e entry
		p, err := readReplayFile(path)
		if err == nil {
			e, err = p.entry()
		}
		if err == nil {
			w.plays = append(w.plays, unsaved{p, e})
			w.files = append(w.files, path)
		} else if !errors.Is(err, os.ErrNotExist) { // Another process may just have added it.
			s.tellOnce(fmt.Errorf("a play that was set aside stays there: %w", err))
		}
	}
	w.plays = append(w.plays, s.unsaved...)
	slices.SortStableFunc(w.plays, func(a, b unsaved) int { return a.play.At.Compare(b.play.At) })
	return w
}

func (w waiting) add(tx onefile.Tx) error {
	for _, u := range w.plays {
		if _, err := insert(tx, u.play, u.entry); err != nil {
			return err
		}
	}
	for _, change := range w.changes {
		if err := change(tx); err != nil {
			return err
		}
	}
	return nil
}

func (w waiting) addAfterMigrating(tx onefile.Tx) error {
	if err := migrate(tx); err != nil {
		return err
	}
	return w.add(tx)
}

// adopt gives the score file what is waiting. A replay file is removed only when the score file has its play.
func (s *Store) adopt(w waiting) error {
	if w.empty() {
		return nil
	}
	if err := s.change(w.add); err != nil {
		return err
	}
	s.unsaved = nil
	s.unsavedChanges = nil
	for _, path := range w.files {
		_ = os.Remove(path) // If it stays, its play is recognised next time.
	}
	return nil
}
