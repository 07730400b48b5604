package browse

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"footwork/library"
	catalog "footwork/library/browse"
)

// noGroup is the open group when all are closed.
const noGroup = -1

// wheel is the rows of the song list: each group's heading, and the songs of the one that is open.
// Nothing in it costs more for a longer list, except finding a song again after a change.
type wheel struct {
	view catalog.View
	open int
	row  int
}

func (w *wheel) openSongs() []*library.Entry {
	if w.open == noGroup || w.open >= len(w.view.Groups) {
		return nil
	}
	return w.view.Groups[w.open].Songs
}

func (w *wheel) rows() int { return len(w.view.Groups) + len(w.openSongs()) }

// at returns a row's group, and its song unless it is the heading.
func (w *wheel) at(row int) (group int, song *library.Entry) {
	switch songs := w.openSongs(); {
	case row <= w.open || songs == nil:
		return row, nil
	case row <= w.open+len(songs):
		return w.open, songs[row-w.open-1]
	default:
		return row - len(songs), nil
	}
}

// song returns the one in focus, or nil on a heading.
func (w *wheel) song() *library.Entry {
	_, song := w.at(w.row)
	return song
}

// level returns that of a row's group.
func (w *wheel) level(row int) catalog.Level {
	if group, _ := w.at(row); group < len(w.view.Groups) {
		return w.view.Groups[group].Level
	}
	return catalog.Level{}
}

// lack returns what can be made for the song in a row, if it is listed only for that.
func (w *wheel) lack(row int) *catalog.Lack {
	if group, _ := w.at(row); group < len(w.view.Groups) {
		return w.view.Groups[group].Lack
	}
	return nil
}

// goToRow stops at either end of the list.
func (w *wheel) goToRow(row int) { w.row = max(min(row, w.rows()-1), 0) }

func (w *wheel) move(by int) {
	if rows := w.rows(); rows > 0 {
		w.row = ((w.row+by)%rows + rows) % rows
	}
}

// toggle opens or closes the group in focus.
func (w *wheel) toggle() {
	group, _ := w.at(w.row)
	w.row = group
	if group == w.open {
		w.open = noGroup
	} else {
		w.open = group
	}
}

func (w *wheel) focusSong(group, song int) {
	w.open = group
	w.row = group + 1 + song
}

// showFromTop changes the view, and goes to its first song.
func (w *wheel) showFromTop(view catalog.View) {
	w.view = view
	w.focusSong(0, 0)
}

// show changes the view, keeping the focus on the same song or heading if it is still there.
// A song that is in several groups is found at a level.
func (w *wheel) show(view catalog.View, level catalog.Level) {
	before := *w
	w.showFromTop(view)
	switch group, song := before.at(before.row); {
	case song != nil:
		w.goToSong(song.Path, level, before.lack(before.row) != nil)
	case group < len(before.view.Groups):
		w.goToHeading(before.view.Groups[group].Name, before.openName())
	}
}

func (w *wheel) openName() string {
	if w.openSongs() == nil {
		return ""
	}
	return w.view.Groups[w.open].Name
}

// goToSong prefers the group of a level to the song's first. It follows a song among those that are only offered with
// a made chart if it is asked to, or if there are no others. A folder stands for its first song.
func (w *wheel) goToSong(path string, level catalog.Level, evenOffered bool) (found bool) {
	isSought := func(e *library.Entry) bool { return e.Path == path }
	if isFolder(path) {
		isSought = func(e *library.Entry) bool { return strings.HasPrefix(e.Path, path) }
	}
	for index, group := range w.view.Groups {
		if found && group.Level != level || group.Lack != nil && index > 0 && !evenOffered {
			continue
		}
		if song := slices.IndexFunc(group.Songs, isSought); song >= 0 {
			w.focusSong(index, song)
			found = true
		}
	}
	return found
}

func isFolder(path string) bool { return strings.HasSuffix(path, string(filepath.Separator)) }

func (w *wheel) goToHeading(name, openName string) {
	named := func(name string) int {
		return slices.IndexFunc(w.view.Groups, func(g catalog.Group) bool { return g.Name == name })
	}
	group := named(name)
	if group == noGroup {
		return
	}
	w.open = named(openName)
	w.row = group
	if w.open < group {
		w.row += len(w.openSongs())
	}
}

func (w *wheel) pickAtRandom() {
	total := 0
	for _, group := range w.view.Groups {
		if group.Lack == nil || total == 0 { // the offers come last
			total += len(group.Songs)
		}
	}
	if total == 0 {
		return
	}
	index := rand.IntN(total)
	for group := range w.view.Groups {
		songs := len(w.view.Groups[group].Songs)
		if index < songs {
			w.focusSong(group, index)
			return
		}
		index -= songs
	}
}
