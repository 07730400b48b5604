package scores

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"footwork/chart"
	"footwork/library/scores/internal/onefile"
)

// Save stores p, and sets its ID and what follows from its Chart. When it returns nil, the play
// is on the disk. An error for which errors.Is(err, ErrSetAside) also means that the play is safe,
// but not yet in the score file. Saving a play twice stores it once.
//
// It waits for the disk, so call it off the frame loop.
func (s *Store) Save(p *Play) error {
	if p.Chart == nil && !p.NoRecording {
		return errors.New("a recording cannot be saved without its chart")
	}
	if p.uid == "" {
		p.uid = rand.Text()
	}
	if p.At.IsZero() {
		p.At = time.Now()
	}
	p.Profile = cmp.Or(p.Profile, DefaultProfile)
	p.describe()
	e, err := p.entry()
	if err != nil {
		return err
	}

	s.checking.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.draft == nil {
		var id int64
		err = s.change(func(tx onefile.Tx) (err error) {
			id, err = insert(tx, p, e)
			return err
		})
		if err == nil {
			p.ID = id
			s.keepReserve()
			return nil
		}
	}
	return s.saveByWayOfFolder(p, e)
}

// saveByWayOfFolder makes a play safe first, and only then finds out what is wrong with the file.
func (s *Store) saveByWayOfFolder(p *Play, e entry) error {
	s.unsaved = append(s.unsaved, unsaved{new(*p), e})
	asideErr := s.retryUnsaved()
	s.settle()
	// The play is safe or not whatever its ID is, so a failure here is not Save's.
	_ = s.readOnce(func(tx onefile.Tx) error { return tx.QueryRow(idOfUID, p.uid).Scan(&p.ID) })
	switch {
	case s.draft == nil:
		s.keepReserve()
		return nil
	case asideErr != nil:
		return fmt.Errorf("%w; make room on the disk, or let Footwork write there, before you quit", asideErr)
	case s.refused && s.told[s.trouble.Error()]:
		return nil
	default:
		return fmt.Errorf("%w; %w", s.trouble, ErrSetAside)
	}
}

// executeOrWait is changeOrWait for one statement.
func (s *Store) executeOrWait(statement string, args ...any) error {
	return s.changeOrWait(func(tx onefile.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// changeOrWait is for changes other than plays. One that the file does not take waits in memory.
func (s *Store) changeOrWait(work func(onefile.Tx) error) error {
	s.checking.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.draft == nil && s.change(work) == nil {
		return nil
	}
	s.unsavedChanges = append(s.unsavedChanges, work)
	s.settle()
	return s.trouble
}

const (
	idOfUID     = "SELECT id FROM plays WHERE uid = ?"
	insertChart = "INSERT OR IGNORE INTO charts VALUES (?, ?)"
)

func insert(tx onefile.Tx, p *Play, e entry) (id int64, err error) {
	if err := tx.QueryRow(idOfUID, p.uid).Scan(&id); !errors.Is(err, sql.ErrNoRows) {
		return id, err
	}
	err = tx.QueryRow(`INSERT INTO plays (uid, at, profile, key, search, details)
		VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
		p.uid, p.At.UnixMicro(), p.Profile, p.Key[:], p.Song.searchable(), string(e.Details)).Scan(&id)
	all := statements{tx, err}
	if e.Recording != nil {
		all.execute("INSERT INTO recordings VALUES (?, ?)", id, e.Recording)
	}
	if e.Chart != nil {
		all.execute(insertChart, p.Key[:], e.Chart)
	}
	if p.madeInTheGame() && e.Chart != nil { // a play that was set aside or brought in brings its chart along
		all.execute(insertMade, p.Song.ID, p.Key[:], p.Style, p.Difficulty, p.Meter)
	}
	all.execute("INSERT OR IGNORE INTO profiles VALUES (?)", p.Profile)
	all.index(p, id)
	return id, all.err
}

// statements stops at the first that fails.
type statements struct {
	tx  onefile.Tx
	err error
}

func (s *statements) execute(statement string, args ...any) {
	if s.err == nil {
		_, s.err = s.tx.Exec(statement, args...)
	}
}

// index brings the tables that sum plays up into line with one.
func (s *statements) index(p *Play, id int64) {
	if p.Song.ID != "" && !p.Autoplay {
		// A date that has yet to come was a wrong clock's, and gives way.
		s.execute(`INSERT INTO last_played VALUES (?, ?, ?)
			ON CONFLICT DO UPDATE SET at = excluded.at WHERE at < excluded.at OR at > ?`,
			p.Profile, p.Song.ID, p.At.UnixMicro(), time.Now().UnixMicro())
	}
	if s.err == nil {
		s.err = errors.Join(keepBrief(s.tx, p, id), offerAsBest(s.tx, p, id))
	}
}

func offerAsBest(tx onefile.Tx, p *Play, id int64) error {
	if p.Unranked != "" || p.Key == (chart.Key{}) {
		return nil
	}
	category := p.Category()
	_, err := tx.Exec(`INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET merit = excluded.merit, play = excluded.play WHERE excluded.merit > merit`,
		p.Key[:], p.Profile, category.Rules, category.Device, category.Half, p.merit(), id)
	return err
}
