package songs

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"footwork/chart"
	"footwork/chart/loops"
	"footwork/game/drill"
	"footwork/game/mode"
	"footwork/game/prefs"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/library"
	"footwork/library/coach"
	"footwork/library/scores"
)

// Scores is the stored plays, favourites and practice records.
type Scores struct {
	// Store returns the score file, which it opens on its first call. Only background work calls it.
	Store func() *scores.Store

	prefs   *prefs.Prefs
	notices *ui.Notices
	runner  *task.Runner
	tasks   *task.Scope
	// version counts the changes to the score file, but for favourites.
	version int

	coachMemory coach.Memory
}

// NewScores opens the score file in the background, so that any migration or damage is dealt with before a song ends.
func NewScores(settings *prefs.Prefs, notices *ui.Notices, runner *task.Runner) *Scores {
	s := &Scores{prefs: settings, notices: notices, runner: runner, tasks: runner.Scope()}
	path := settings.Folders.Scores()
	s.Store = sync.OnceValue(func() *scores.Store {
		store, err := scores.Open(path)
		if err != nil {
			runner.Report(err)
		}
		store.OnNews(runner.Report)
		return store
	})
	s.tasks.Go(func(context.Context) func() {
		s.Store()
		return nil
	})
	return s
}

// Close is called once the background work has ended.
func (s *Scores) Close() error { return s.Store().Close() }

// Saved is a play that has been stored, beside the player's others.
type Saved struct {
	Play *scores.Play
	// Best is the best before this play, or nil.
	Best *scores.Play
	// FirstPass means that it is the player's first pass at its level.
	FirstPass bool
	// Lag is what recent songs were all off by.
	Lag scores.Lag
	// Lost means that the play is nowhere on the disk.
	Lost bool
}

// Save stores plays, and only then calls then, so that no result is ever shown and then lost. The plays are
// stored even if the game is closing.
func (s *Scores) Save(plays []*scores.Play, then func([]Saved)) {
	s.tasks.Go(func(context.Context) func() {
		var saved []Saved
		for _, play := range plays {
			saved = append(saved, s.save(play))
		}
		return func() {
			s.version++
			then(saved)
		}
	})
}

func (s *Scores) save(play *scores.Play) Saved {
	store := s.Store()
	best, _ := store.Best(play.Profile, play.Chart.Key(), play.Category()) // a failure to read will show in Save
	err := store.Save(play)
	if err != nil {
		s.runner.Report(err)
	}
	firstPass, _ := store.IsFirstPass(play, best) // a file that cannot be read has just been reported
	return Saved{
		FirstPass: firstPass,
		Play:      play,
		Best:      best,
		Lag:       store.SteadyLag(play.Profile, play.Setup),
		Lost:      err != nil && !errors.Is(err, scores.ErrSetAside),
	}
}

// change is made after all earlier ones, even if the game is closing. If it fails, the player is told that something
// "lasts" or "is remembered" only until they quit.
func (s *Scores) change(whatLasts string, change func(*scores.Store) error) {
	s.runner.Write(func() error {
		defer s.tasks.Post(func() { s.version++ })
		if err := change(s.Store()); err != nil {
			return fmt.Errorf("%s only until you quit: %w", whatLasts, err)
		}
		return nil
	})
}

// SetFavourite marks a song for a profile, or takes the mark off.
func (s *Scores) SetFavourite(profile string, song *library.Entry, on bool) {
	id := song.ID()
	s.runner.Write(func() error {
		if err := s.Store().SetFavourite(profile, id, on); err != nil {
			return fmt.Errorf("the favourite lasts only until you quit: %w", err)
		}
		return nil
	})
}

// ReadBook returns a chart's saved loops. If they cannot be read, it says so and returns none.
func (s *Scores) ReadBook(c *chart.Chart) drill.Book {
	book, err := drill.ReadBook(s.bookPath(c))
	if err != nil {
		s.notices.Complain(err)
	}
	return book
}

// SavePass adds a pass to a chart's saved loops, with the rate of the next.
func (s *Scores) SavePass(c *chart.Chart, profile string, loop loops.Loop, pass drill.Pass, next float64) {
	path := s.bookPath(c)
	s.runner.Write(func() error {
		if err := drill.SavePass(path, profile, loop, pass, next); err != nil {
			return fmt.Errorf("the pass is not saved: %w", err)
		}
		return nil
	})
}

func (s *Scores) bookPath(c *chart.Chart) string {
	return drill.BookPath(s.prefs.Folders.Practice(), c.Key())
}

// Weakest judges a profile's plays of a chart again, in background work. Those that cannot be read add nothing.
func (s *Scores) Weakest(ctx context.Context, profile string, c *chart.Chart) (drill.Passage, bool) {
	losses := drill.NewLosses(c)
	plays, _ := s.Store().History(scores.Filter{Profile: profile, Key: c.Key()})
	for _, listed := range plays {
		if ctx.Err() != nil {
			break
		}
		play, err := s.Store().Load(listed.ID)
		if err != nil || play.Autoplay || play.NoRecording {
			continue
		}
		if result, err := play.Recording.Judge(c, play.Recording.Rules); err == nil {
			mode.Of(c.Style).AddLosses(losses, result)
		}
	}
	return losses.Weakest(1)
}
