package game

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"footwork/config"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

func (a *app) libraryMenu() screen {
	l := &a.library
	s := a.newMenu(icon.Folder, "Library", "Drop a folder or a pack's .zip on this window at any time", func() (items []item) {
		for _, offer := range a.offers() {
			items = append(items, item{icon: icon.Plus, label: "Add " + offer.Game + "'s songs", help: "They stay where they are, unchanged: " + offer.Folder, choose: func() { a.addSongs(offer.Folder) }})
		}
		items = append(items, item{icon: icon.Plus, label: "Add a folder or .zip", help: "Type its path. Songs are found at any depth, and their files are never changed.", choose: func() {
			a.push(newTextScreen(a, "Add a folder or .zip", "Type its path", "", longestPath, func(path string) {
				if path != "" {
					a.addSongs(a.options.Folders.Resolve(path))
				}
			}))
		}})
		for _, folder := range a.settings.SongFolders {
			items = append(items, item{icon: icon.Folder, label: lastTwo(folder), value: "remove", help: "Stop listing the songs in " + folder + ". Its files and your scores stay.", choose: func() {
				a.changeSettings(func(s *config.Settings) {
					s.SongFolders = slices.DeleteFunc(s.SongFolders, func(other string) bool { return other == folder })
				})
				l.stale = true
			}})
		}
		items = append(items, item{icon: icon.Restart, label: "Look for changes", value: a.scanStatus(), help: "The game also does this whenever you come back to its window. Its own songs folder is " + a.options.Folders.Songs() + ".", choose: func() { l.stale = true }})
		if len(l.problems) > 0 {
			items = append(items, item{icon: icon.Warning, label: "Problems", value: grouped(len(l.problems)), help: "The songs and folders that could not be read, and why.", choose: func() { a.push(a.problemsMenu()) }})
		}
		return items
	})
	s.aside = a.libraryFigures()
	return s
}

// libraryFigures returns what draws the library's size, which it counts again only when that changes.
func (a *app) libraryFigures() func(canvas.Rect) {
	var version, charts, packs int
	var length time.Duration
	return func(area canvas.Rect) {
		ui, l := &a.ui, &a.library
		if version != l.version {
			names := map[string]bool{}
			version, charts, length = l.version, 0, 0
			for _, song := range l.songs {
				names[song.Pack], charts, length = true, charts+len(song.Charts), length+song.Length
			}
			packs = len(names)
		}
		top, bottom := area.CutTop(116, render.Gap), area.CutTop(116, 0)
		ui.Tile(top.Column(0, 2, render.Gap), "Songs", grouped(len(l.songs)), ui.Cyan)
		ui.Tile(top.Column(1, 2, render.Gap), "Packs", grouped(packs), ui.Orange)
		ui.Tile(bottom.Column(0, 2, render.Gap), "Charts", grouped(charts), ui.Pink)
		ui.Tile(bottom.Column(1, 2, render.Gap), "Hours of music", fmt.Sprintf("%.1f", length.Hours()), ui.Violet)
	}
}

// lastTwo shortens a path to its name and its folder's.
func lastTwo(path string) string {
	return filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path))
}

const longestPath = 400

func (a *app) scanStatus() string {
	if l := &a.library; l.scan.busy && l.progress.Found > 0 {
		return grouped(l.progress.Done) + " of " + grouped(l.progress.Found)
	}
	return counted(len(a.library.songs), "song", "songs")
}

func (a *app) problemsMenu() screen {
	var items []item
	for _, problem := range a.library.problems {
		items = append(items, item{icon: icon.Warning, label: lastTwo(problem.Path), help: capitalised(problem.Message) + ". It is " + problem.Path})
	}
	return a.newMenu(icon.Warning, "Problems", "'footwork check PATH' gives each line, and how to mend it", func() []item { return items })
}
