package game

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/config"
	"footwork/library"
	"footwork/loader"
)

// takeDrops adds the folders and archives that were dropped on the window.
func (a *app) takeDrops() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	// Paths from different folders come under those folders, which were not dropped and open as no real file.
	_ = fs.WalkDir(dropped, ".", func(name string, entry fs.DirEntry, _ error) error { // it returns only SkipDir
		file, err := dropped.Open(name)
		if err != nil {
			a.complain(err)
			return nil
		}
		defer file.Close()
		onDisk, wasDropped := file.(ebiten.AbsPather)
		if !wasDropped {
			return nil
		}
		if a.addSongs(onDisk.AbsPath()); entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
}

func (a *app) addSongs(path string) {
	a.openLibrary()
	underWay := "Adding " + filepath.Base(path) + "…"
	a.inform(underWay)
	folders := a.options.Folders
	a.background(func() func() {
		folder, unpacked, err := Import(a.tasks.ctx, path, folders)
		return func() {
			switch a.notices.drop(underWay); {
			case err != nil:
				a.complain(err)
			case unpacked:
				a.inform("Unpacked into " + folder + ".")
			default:
				a.changeSettings(func(s *config.Settings) { s.AddSongFolder(folder) })
				a.inform("Added " + folder + " to your song folders.")
			}
			a.library.stale = true
		}
	})
}

// Import makes ready the songs at a path, and returns their folder. A .zip is unpacked into the
// game's own songs folder; any other folder has yet to be added to the settings.
func Import(ctx context.Context, path string, folders config.Folders) (folder string, unpacked bool, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return "", false, err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", false, loader.Failure(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	switch _, isChart := loader.Preference(path); {
	case err != nil || info.IsDir():
		return path, false, err
	case isChart:
		return filepath.Dir(path), false, nil
	case strings.EqualFold(filepath.Ext(path), ".zip") || strings.EqualFold(filepath.Ext(path), ".smzip"):
		folder, err = library.Unpack(ctx, file, info.Size(), filepath.Base(path), folders.Songs())
		return folder, true, err
	default:
		return "", false, errors.New(filepath.Base(path) + " is not a folder, a chart or a .zip")
	}
}
