package config

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// Folders is where the game keeps its files.
type Folders struct{ Config, Data, Cache string }

// FindFolders returns the system's usual places, or FOOTWORK_HOME for everything. It creates nothing.
func FindFolders() Folders {
	if home := os.Getenv("FOOTWORK_HOME"); home != "" {
		return Folders{home, home, home}
	}
	const name = "footwork"
	return Folders{
		Config: filepath.Join(xdg.ConfigHome, name),
		Data:   filepath.Join(xdg.DataHome, name),
		Cache:  filepath.Join(xdg.CacheHome, name),
	}
}

// Settings returns the path of config.toml.
func (f Folders) Settings() string { return filepath.Join(f.Config, "config.toml") }

// Devices returns the path of devices.toml.
func (f Folders) Devices() string { return filepath.Join(f.Config, "devices.toml") }

// Offsets returns the path of offsets.toml.
func (f Folders) Offsets() string { return filepath.Join(f.Data, "offsets.toml") }

// Bookmarks returns the path of bookmarks.toml.
func (f Folders) Bookmarks() string { return filepath.Join(f.Data, "bookmarks.toml") }

// Practice returns the folder of saved loops.
func (f Folders) Practice() string { return filepath.Join(f.Data, "practice") }

// Songs returns the folder that is always searched for songs.
func (f Folders) Songs() string { return filepath.Join(f.Data, "songs") }

// Skins returns the folder that holds the player's note skins, each in a folder of its own.
func (f Folders) Skins() string { return filepath.Join(f.Data, "skins") }

// Judgments returns the folder of the player's sheets of judgment pictures.
func (f Folders) Judgments() string { return filepath.Join(f.Data, "judgments") }

// Index returns the path of the song index, which can be deleted at any time.
func (f Folders) Index() string { return filepath.Join(f.Cache, "index.db") }

// Scores returns the path of the file of scores and replays.
func (f Folders) Scores() string { return filepath.Join(f.Data, "scores.db") }

// Playlists returns the folder of those that are saved in the game.
func (f Folders) Playlists() string { return filepath.Join(f.Data, "playlists") }

// Exports returns the folder that the editor puts zips in.
func (f Folders) Exports() string { return f.amongTheUsers(xdg.UserDirs.Documents, "exports") }

// Pictures returns the folder that pictures of results are saved in.
func (f Folders) Pictures() string { return f.amongTheUsers(xdg.UserDirs.Pictures, "pictures") }

// amongTheUsers returns a folder within one of the user's own, unless one home has everything.
func (f Folders) amongTheUsers(folder, nameInHome string) string {
	if f.Data == f.Cache {
		return filepath.Join(f.Data, nameInHome)
	}
	return filepath.Join(folder, "Footwork")
}

// SongRoots returns the folders to search: those that the settings name, then Songs once it exists.
func (f Folders) SongRoots(named []string) (roots []string) {
	for _, path := range named {
		if strings.TrimSpace(path) != "" {
			roots = append(roots, f.Resolve(path))
		}
	}
	if _, err := os.Lstat(f.Songs()); err == nil {
		roots = append(roots, f.Songs())
	}
	return roots
}

// Resolve expands a path from the settings: ~ is the user's home, and a relative path starts at
// the settings' own folder.
func (f Folders) Resolve(path string) string {
	path = filepath.FromSlash(strings.TrimSpace(path))
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(xdg.Home, rest)
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(f.Config, path)
}
