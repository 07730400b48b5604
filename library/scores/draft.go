package scores

import (
	"errors"
	"io/fs"

	"footwork/library/scores/internal/onefile"
)

// settle looks at the file afresh, and gives it all that is waiting. If it cannot, it makes a draft.
func (s *Store) settle() {
	if s.draft != nil {
		s.draft.Close()
	}
	s.draft = nil
	s.trouble = nil
	s.refused = false

	waiting := s.readWaiting()
	err := s.readOnce(func(onefile.Tx) error { return nil })
	missing := errors.Is(err, fs.ErrNotExist)
	if missing && s.readsOnly && waiting.empty() {
		s.trouble = explain(s.path, err)
		s.draft = blankDraft(s.path, waiting)
		return
	}
	// A file that is busy when first seen may be in a long migration, which upgrade waits for.
	migrating := !s.identified && errors.Is(err, onefile.ErrBusy)
	if missing || migrating || errors.Is(err, errOld) || isDamage(err) && hasLog(s.path) {
		err = s.upgrade()
		if err == nil {
			err = s.readOnce(func(onefile.Tx) error { return nil })
		}
	}
	if err == nil {
		_ = s.putAwaySideFiles() // If they must stay, they are still not used.
		err = s.adopt(waiting)
	}
	if err != nil {
		s.standIn(err, waiting)
	}
}

func hasLog(path string) bool {
	log, _ := onefile.ReadLog(path) // One that cannot be read cannot help.
	return len(log) > 0
}

// standIn makes a draft: of the file if that can be read, migrated if need be, and otherwise of nothing.
func (s *Store) standIn(cause error, waiting waiting) {
	if !isDamage(cause) && !errors.Is(cause, ErrNewer) {
		var err error
		s.draft, err = fileDraft(s.path, waiting)
		if isDamage(err) {
			cause = err
		}
	}
	s.trouble = explain(s.path, cause)
	if s.draft == nil {
		s.refused = true
		s.draft = blankDraft(s.path, waiting)
	}
}

func fileDraft(path string, waiting waiting) (*onefile.DB, error) {
	log, _, err := ownLog(path)
	if err != nil {
		return nil, err
	}
	draft := onefile.Draft(path, log)
	err = draft.Write(func(tx onefile.Tx) error {
		if _, err := versionOnDisk(tx); err != nil {
			return err
		}
		return waiting.addAfterMigrating(tx)
	})
	if err != nil {
		draft.Close()
		return nil, err
	}
	return draft, nil
}

func blankDraft(path string, waiting waiting) *onefile.DB {
	draft := onefile.Blank(path)
	_ = draft.Write(waiting.addAfterMigrating) // It is all in memory; a failure would show in every query.
	return draft
}
