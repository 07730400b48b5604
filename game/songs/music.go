package songs

import (
	"context"
	"errors"

	"footwork/game/task"
	"footwork/internal/cores"
	"footwork/internal/words"
	"footwork/library"
	"footwork/library/music"
)

// coresToSpare is how many a machine needs for music to be listened to while a song is danced.
const coresToSpare = 8

// musicWork makes songs of the player's own music, one file at a time.
type musicWork struct {
	waiting []string
	// made and failed are those of the files that have been tried since none was waiting.
	made   []music.Added
	failed []error
	// problems are the failures of the whole run of the game.
	problems []library.Problem

	work task.Serial
}

// AddMusic has songs made of music files.
func (l *Library) AddMusic(files []string) { l.music.waiting = append(l.music.waiting, files...) }

// MusicProgress counts the music files that have been tried, and all that were given. Both are 0 while none waits.
func (l *Library) MusicProgress() (done, total int) {
	done = len(l.music.made) + len(l.music.failed)
	total = done + len(l.music.waiting)
	if l.music.work.Busy() {
		total++
	}
	return done, total
}

func (l *Library) updateMusic(isDancing bool) {
	m := &l.music
	mayWork := !isDancing || cores.Count() >= coresToSpare
	switch {
	case m.work.Busy() && !mayWork:
		m.work.Stop()
	case !m.work.Busy() && mayWork && len(m.waiting) > 0:
		l.addNextMusic()
	}
}

func (l *Library) addNextMusic() {
	file := l.music.waiting[0]
	l.music.waiting = l.music.waiting[1:]
	ownFolder := l.prefs.Folders.Songs()
	l.music.work.Go(l.tasks, func(ctx context.Context) func() {
		added, err := music.Add(ctx, file, ownFolder)
		return func() { l.tookMusic(file, added, err) }
	})
}

func (l *Library) tookMusic(file string, added music.Added, err error) {
	m := &l.music
	switch {
	case errors.Is(err, context.Canceled):
		m.waiting = append([]string{file}, m.waiting...)
	case err != nil:
		m.failed = append(m.failed, err)
		m.problems = append(m.problems, library.ProblemOf(err))
	default:
		if len(m.made) == 0 {
			l.arrival = added.Path
		}
		m.made = append(m.made, added)
		l.Rescan()
	}
	if len(m.waiting) == 0 {
		l.reportMusic()
		m.made = nil
		m.failed = nil
	}
}

func (l *Library) reportMusic() {
	m := &l.music
	switch len(m.made) {
	case 0:
	case 1:
		l.notices.Inform("“" + m.made[0].Title + "” is ready to dance.")
	default:
		l.notices.Inform(words.Grouped(len(m.made)) + " songs are ready to dance, in “" + music.Pack + "”.")
	}
	switch len(m.failed) {
	case 0:
	case 1:
		l.notices.Complain(m.failed[0])
	default:
		l.notices.Alert(words.Grouped(len(m.failed)) + " music files were left out. Menu, Library lists why.")
	}
}
