package songs

import (
	"context"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"slices"

	"footwork/authoring"
	"footwork/internal/cores"
	"footwork/internal/words"
	"footwork/library"
	"footwork/library/offsets"
	"footwork/loader"
)

// Rescan has the folders looked at again, if the library is open.
func (l *Library) Rescan() { l.scanIsDue = true }

// Progress returns how far a scan has got, or the zero value between scans.
func (l *Library) Progress() library.Progress { return l.progress }

// Update starts and stops the background work. It is called on every frame.
func (l *Library) Update(isDancing bool) {
	l.updateMusic(isDancing)
	l.updateScan()
	l.updateFeet()
}

// updateScan starts a scan if one is due, as it is after a change of the song folders.
func (l *Library) updateScan() {
	folders := l.prefs.Settings().SongFolders
	if l.starter == nil || l.scan.Busy() || !l.scanIsDue && slices.Equal(folders, l.scannedFolders) {
		return
	}
	l.scanIsDue = false
	l.scannedFolders = slices.Clone(folders)
	roots := l.roots()
	// A core is left for the frame loop and the sound.
	options := library.ScanOptions{Workers: max(cores.Count()-1, 1), Progress: l.progressReporter()}
	l.scan.Go(l.tasks, func(ctx context.Context) func() {
		index, err := l.OpenIndex()
		if err != nil {
			return nil // opening the library has said why
		}
		result, err := index.Scan(ctx, roots, options)
		l.followRenames(result.Renamed)
		return func() {
			l.progress = library.Progress{}
			if err == nil {
				l.finishScan(result)
			}
		}
	})
}

func (l *Library) found() []*library.Entry { return l.list.songs[len(l.starter):] }

// progressReporter merges the songs that a scan reads into those that were known, on the scan's goroutine.
func (l *Library) progressReporter() func(library.Progress) {
	starter := l.starter
	merged := slices.Clone(l.found())
	places := make(map[string]int, len(merged))
	for i, entry := range merged {
		places[entry.Path] = i
	}
	return func(progress library.Progress) {
		for _, entry := range progress.Songs {
			if i, known := places[entry.Path]; known {
				merged[i] = entry
			} else {
				merged = append(merged, entry)
			}
		}
		var list songList
		if len(progress.Songs) > 0 {
			list = newSongList(starter, merged)
		}
		l.tasks.Post(func() {
			l.progress = progress
			if list.songs != nil {
				l.show(list)
			}
		})
	}
}

func (l *Library) finishScan(result library.Result) {
	if !slices.Equal(result.Songs, l.found()) {
		l.show(newSongList(l.starter, result.Songs))
	}
	isNews := l.prefs.TellProblems(digestOf(result.Problems))
	if isNews && len(result.Problems) > len(l.problems) {
		howMany := words.Counted(len(result.Problems), "song or folder", "songs or folders")
		l.notices.Alert(howMany + " could not be read. Menu, Library lists why.")
	}
	l.problems = result.Problems
	l.scanned = true
	l.mendAfterScan(result.Songs)
}

// digestOf is "" for no problems.
func digestOf(problems []library.Problem) string {
	if len(problems) == 0 {
		return ""
	}
	digest := fnv.New64a()
	for _, problem := range problems {
		fmt.Fprintln(digest, problem.Path)
	}
	return hex.EncodeToString(digest.Sum(nil))
}

// mendAfterScan has offsets follow renamed packs, and puts back any floor song whose save was killed half-way.
func (l *Library) mendAfterScan(songs []*library.Entry) {
	path := l.prefs.Folders.Offsets()
	l.tasks.Go(func(context.Context) func() {
		_ = offsets.FollowInFile(path, songs...) // each song's pack is followed again as it is played
		var problems []error
		for _, song := range songs {
			if format := loader.FormatOf(song.Path); format == nil || !format.IsFloor() {
				continue
			}
			if err := authoring.Recover(song.Path); err != nil {
				problems = append(problems, err)
			}
		}
		return func() {
			for _, err := range problems {
				l.notices.Complain(err)
			}
		}
	})
}
