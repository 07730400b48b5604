// Package songs is the one owner of the library's state, and of the scores and practice records.
package songs

import (
	"context"
	"path/filepath"
	"slices"
	"sync"

	"footwork/config"
	"footwork/game/prefs"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/library"
	"footwork/library/browse"
	"footwork/library/music"
	"footwork/library/starter"
)

// Library is every song that the game knows, kept up to date in the background.
type Library struct {
	// OpenIndex returns the one index, which it opens on its first call. Only background work calls it.
	OpenIndex func() (*library.Index, error)
	// index is nil unless it has been opened. Only Close may look.
	index *library.Index

	prefs   *prefs.Prefs
	scores  *Scores
	notices *ui.Notices
	tasks   *task.Scope
	// extraFolders are searched as well as those in the settings.
	extraFolders []string

	// starter is nil until the library has been opened.
	starter []*library.Entry
	list    songList
	version int

	problems []library.Problem
	// installed is other games' folders.
	installed []library.Install

	scan     task.Serial
	progress library.Progress
	// scannedFolders are those of the settings at the start of the latest scan.
	scannedFolders []string
	scanIsDue      bool
	scanned        bool

	// arrival is the path of what is new, until the list goes to it.
	arrival string

	music musicWork
	feet  feetWork
	// footedCatalog makes that of the songs and their feet on its first call.
	footedCatalog func() *browse.Catalog
}

// songList is replaced and never changed, so that other goroutines can read it.
type songList struct {
	// songs has the starter songs first.
	songs []*library.Entry
	// catalog makes that of the songs on its first call.
	catalog func() *browse.Catalog
	// catalogIsMade means that calling it costs nothing.
	catalogIsMade bool
}

func newSongList(builtIn, found []*library.Entry) songList {
	songs := slices.Concat(builtIn, found)
	return songList{songs: songs, catalog: sync.OnceValue(func() *browse.Catalog { return browse.New(songs) })}
}

// NewLibrary returns a library that reads nothing until it is opened.
func NewLibrary(settings *prefs.Prefs, scores *Scores, notices *ui.Notices, tasks *task.Scope, extraFolders []string) *Library {
	path := settings.Folders.Index()
	l := &Library{prefs: settings, scores: scores, notices: notices, tasks: tasks, extraFolders: extraFolders}
	l.OpenIndex = sync.OnceValues(func() (*library.Index, error) {
		index, err := library.OpenIndex(path)
		l.index = index
		return index, err
	})
	return l
}

// Open lists the starter songs at once, then what the index remembers, and then what is on disk. A second call does nothing.
func (l *Library) Open() {
	if l.starter != nil {
		return
	}
	l.starter = starter.Songs()
	l.show(newSongList(l.starter, nil))
	l.scanIsDue = true
	builtIn := l.starter
	roots := l.roots()
	l.scan.Go(l.tasks, func(context.Context) func() {
		index, err := l.OpenIndex()
		if err != nil {
			return func() { l.notices.Complain(err) }
		}
		cached := newSongList(builtIn, index.Cached(roots))
		cached.catalog()
		cached.catalogIsMade = true
		return func() { l.show(cached) }
	})
	l.tasks.Go(func(context.Context) func() {
		installed := library.Installed()
		return func() { l.installed = installed }
	})
}

// Close is called once the background work has ended.
func (l *Library) Close() {
	if l.index != nil {
		_ = l.index.Close() // it is only a cache
	}
}

func (l *Library) show(list songList) {
	l.list = list
	l.version++
	l.footCatalog()
}

func (l *Library) footCatalog() {
	catalog := l.list.catalog
	known := l.feet.known
	l.footedCatalog = sync.OnceValue(func() *browse.Catalog { return catalog().WithFeet(known.Of) })
}

func (l *Library) roots() []string {
	return append(l.prefs.Folders.SongRoots(l.prefs.Settings().SongFolders), l.extraFolders...)
}

// Songs returns every song, with the starter songs first. The list is never changed.
func (l *Library) Songs() []*library.Entry { return l.list.songs }

// Starter returns the songs that are built in.
func (l *Library) Starter() []*library.Entry { return l.starter }

// Version changes whenever the songs do.
func (l *Library) Version() int { return l.version }

// Catalog returns that of the songs, without their feet, if it costs nothing to, and otherwise nil.
func (l *Library) Catalog() *browse.Catalog {
	if !l.list.catalogIsMade {
		return nil
	}
	return l.list.catalog()
}

// Viewer returns what answers a query about the present songs, on any goroutine. Only a query that needs their
// feet waits for the catalog to take in the latest.
func (l *Library) Viewer() func(browse.Query) browse.View {
	plain := l.list.catalog
	footed := l.footedCatalog
	return func(query browse.Query) browse.View {
		if query.UsesFeet() {
			return footed().View(query)
		}
		return plain().View(query)
	}
}

// OnlyStarterSongs reports whether a scan has ended and found no others.
func (l *Library) OnlyStarterSongs() bool { return l.scanned && len(l.list.songs) == len(l.starter) }

// Problems returns the music that could not be added, and what the last scan could not read.
func (l *Library) Problems() []library.Problem { return slices.Concat(l.music.problems, l.problems) }

// Installed returns the other games' folders.
func (l *Library) Installed() []library.Install { return l.installed }

// Offers returns the other games' folders that are not in use yet.
func (l *Library) Offers() []library.Install {
	inUse := func(offer library.Install) bool {
		isOffered := func(folder string) bool { return l.prefs.Folders.Resolve(folder) == offer.Folder }
		return slices.ContainsFunc(l.prefs.Settings().SongFolders, isOffered)
	}
	return slices.DeleteFunc(slices.Clone(l.installed), inUse)
}

// Add lists the songs of a folder, unpacks an archive, or makes songs of music.
func (l *Library) Add(path string) {
	l.Open()
	underWay := "Adding " + filepath.Base(path) + "…"
	l.notices.Inform(underWay)
	ownFolder := l.prefs.Folders.Songs()
	l.tasks.Go(func(ctx context.Context) func() {
		var folder string
		var unpacked bool
		found, err := music.Find(ctx, path)
		if err == nil && !found.IsOnlyMusic() {
			folder, unpacked, err = library.Import(ctx, path, ownFolder)
		}
		return func() {
			l.notices.Drop(underWay)
			l.AddMusic(found.Files)
			switch {
			case err != nil:
				l.notices.Complain(err)
			case found.IsOnlyMusic():
				return
			case unpacked:
				l.notices.Inform("Unpacked into " + folder + ".")
			default:
				l.prefs.Change(func(s *config.Settings) { s.AddSongFolder(folder) })
				l.notices.Inform("Added " + folder + " to your song folders.")
			}
			if err == nil {
				l.arrival = folder + string(filepath.Separator)
			}
			l.Rescan()
		}
	})
}

// TakeArrival returns the path of what has just been added, once, and otherwise "". That is a song made of the
// player's music, or a folder, which ends in a separator.
func (l *Library) TakeArrival() (path string) {
	path = l.arrival
	l.arrival = ""
	return path
}

// Remove stops listing a folder of the settings.
func (l *Library) Remove(folder string) {
	l.prefs.Change(func(s *config.Settings) {
		s.SongFolders = slices.DeleteFunc(s.SongFolders, func(other string) bool { return other == folder })
	})
}
