package songs

import (
	"context"
	"slices"
	"sync"

	"footwork/library/course"
	"footwork/library/scores"
	"footwork/library/starter"
)

// CourseReader returns background work that finds and reads the courses, or else the playlists. It also returns why
// each file that is left out cannot be read.
func (l *Library) CourseReader(playlists bool) func(context.Context) ([]*course.Course, []error) {
	songs := l.Songs()
	own := l.prefs.Folders.Playlists()
	roots := append(l.roots(), l.prefs.Folders.Songs())
	for _, install := range l.installed {
		roots = append(roots, install.Folder)
	}
	return func(ctx context.Context) (courses []*course.Course, problems []error) {
		paths := course.In(own)
		if !playlists {
			courses = starter.Courses()
			isPlaylist := func(path string) bool { return slices.Contains(paths, path) }
			paths = slices.DeleteFunc(course.Find(ctx, roots, songs), isPlaylist)
		}
		for _, path := range paths {
			if ctx.Err() != nil {
				break
			}
			if c, _, err := course.Load(path); err != nil {
				problems = append(problems, err)
			} else {
				courses = append(courses, c)
			}
		}
		return courses, problems
	}
}

// Records returns what reads a profile's history of each song on its first call, in background work.
func (s *Scores) Records(profile string) func() map[string]scores.SongRecord {
	return sync.OnceValue(func() map[string]scores.SongRecord {
		records, _ := s.Store().SongRecords(profile) // opening the store has said why it cannot be read
		return records
	})
}

// SaveCourse stores a course's play as it now stands, even if the game is closing.
func (s *Scores) SaveCourse(play scores.CoursePlay) {
	s.change("the course's songs are kept, but its result lasts", func(store *scores.Store) error {
		return store.SaveCourse(&play)
	})
}
