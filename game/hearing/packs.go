package hearing

import (
	"context"
	"time"

	"footwork/library"
)

// focus is the song that may be played next. It is looked at afresh each time, as it may have been synced since.
type focus struct {
	song    *library.Entry
	finding finding
}

// survey is the way through the library's packs.
type survey struct {
	// version is that of the songs.
	version int
	// ahead has the songs that have not been passed yet.
	ahead []*library.Entry
}

// Bias returns how much later a song's notes belong, by what was heard of its pack.
func (e *Ears) Bias(song *library.Entry) time.Duration {
	isException := e.focus.song != nil && e.focus.song.Path == song.Path && e.focus.finding.isException
	if !needsHearing(song) || !e.biased[folderOf(song)] || isException {
		return 0
	}
	return -library.ITGOffset
}

// Recall takes what the index knows of a song's pack, at once and without listening. It is for a song that is
// played with no list before it.
func (e *Ears) Recall(song *library.Entry) {
	index, err := e.openIndex()
	if err != nil || !needsHearing(song) {
		return
	}
	e.focus.song = song
	e.take(song, (&inquiry{ctx: e.tasks.Context(), index: index}).about(song), true)
}

// Listen lets the work go on for one more frame, on the song in focus first, which may be nil. Only the song list
// asks, so the work never competes with a song.
func (e *Ears) Listen(focused *library.Entry, songs []*library.Entry, version int) {
	e.isWanted = true
	if focused != e.focus.song {
		e.focus = focus{song: focused}
	}
	if version != e.survey.version {
		e.survey = survey{version: version, ahead: songs}
	}
}

// Update starts and stops the background work. It is called on every frame.
func (e *Ears) Update() {
	switch {
	case !e.isWanted:
		e.focus.finding.isFinal = false
		e.work.Stop()
	case e.work.Busy():
	case e.focus.song != nil && needsHearing(e.focus.song) && !e.focus.finding.isFinal:
		e.inquire(e.focus.song, true)
	case e.survey.findUnheard(e.biased):
		e.inquire(e.survey.ahead[0], false)
	}
	e.isWanted = false
}

func (s *survey) findUnheard(heard map[packFolder]bool) bool {
	const mostAFrame = 200
	for range min(len(s.ahead), mostAFrame) {
		song := s.ahead[0]
		if _, isHeard := heard[folderOf(song)]; !isHeard && needsHearing(song) {
			return true
		}
		s.ahead = s.ahead[1:]
	}
	return false
}

// inquire listens to one song at the most, so that a new focus never waits long.
func (e *Ears) inquire(song *library.Entry, isFocus bool) {
	e.work.Go(e.tasks, func(ctx context.Context) func() {
		found := finding{packIsKnown: true, isFinal: true}
		if index, err := e.openIndex(); err == nil {
			found = (&inquiry{ctx: ctx, index: index, mayListen: true, packOnly: !isFocus}).about(song)
		}
		return func() { e.take(song, found, isFocus) }
	})
}

func (e *Ears) take(song *library.Entry, found finding, isFocus bool) {
	if found.packIsKnown {
		e.biased[folderOf(song)] = found.packIsBiased
	}
	if isFocus && song == e.focus.song {
		e.focus.finding = found
	}
}
