package offsets

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"footwork/config"
	"footwork/library"
)

// Follow brings the offsets up to date with the packs of some songs, and reports whether that changed
// anything. It notes how each pack that has offsets looks, and moves the offsets of one that has been
// renamed or retitled since. It lists the packs' folders, unless there are no offsets.
func Follow(stored *config.Offsets, songs ...*library.Entry) (changed bool) {
	if len(stored.Songs)+len(stored.Packs) == 0 {
		return false
	}
	before := stored.Clone()
	packs := packsOf(songs)
	for i := range stored.Known {
		find(&stored.Known[i], packs)
	}
	named := namesInUse(stored)
	stored.Known = slices.DeleteFunc(stored.Known, func(known config.KnownPack) bool { return !named[known.Name] })
	for _, p := range packs {
		if knownAt(stored, p.folder) != nil {
			continue
		}
		if named[p.name] && !isFormerName(stored, p.name, packs) {
			stored.Known = append(stored.Known, meet(p, p.name, packs))
		} else if p.formerName != "" && named[p.formerName] {
			stored.Known = append(stored.Known, meet(p, p.formerName, packs))
		}
	}
	claimOrphans(stored, packs)
	retitle(stored, packs)
	return !reflect.DeepEqual(before, *stored)
}

// FollowInFile is [Follow] for offsets.toml, which it writes only if there is news.
func FollowInFile(path string, songs ...*library.Entry) error {
	return updateIfNews(path, func(stored *config.Offsets) bool { return Follow(stored, songs...) })
}

func updateIfNews(path string, change func(*config.Offsets) (changed bool)) error {
	stored, err := config.LoadOffsets(path)
	if err != nil || !change(&stored) {
		return err
	}
	return config.UpdateOffsets(path, func(stored *config.Offsets) { change(stored) })
}

func knownAt(stored *config.Offsets, at folder) *config.KnownPack {
	for i := range stored.Known {
		if folder(stored.Known[i].Folder) == at {
			return &stored.Known[i]
		}
	}
	return nil
}

// namesInUse returns the names of the packs that have an offset, or a song with one.
func namesInUse(stored *config.Offsets) map[string]bool {
	names := map[string]bool{}
	for name, offset := range stored.Packs {
		names[name] = names[name] || offset != 0
	}
	for key, offset := range stored.Songs {
		name, _ := splitSongKey(key)
		names[name] = names[name] || offset != 0
	}
	return names
}

func splitSongKey(key string) (packName, rest string) {
	slash := max(strings.LastIndex(key, "/"), 0)
	return key[:slash], key[slash:]
}

// isFormerName reports whether the offsets under a name belong to a pack that is now called otherwise.
func isFormerName(stored *config.Offsets, name string, packs []pack) bool {
	return slices.ContainsFunc(packs, func(p pack) bool {
		known := knownAt(stored, p.folder)
		return known != nil && known.Name == name && p.name != name
	})
}

// meet describes a pack that was not known, with the copies of it that are already there.
func meet(p pack, name string, packs []pack) config.KnownPack {
	known := config.KnownPack{Folder: string(p.folder), Name: name, Songs: len(p.contents), Sample: p.contents.sample()}
	for _, sibling := range p.folder.siblings() {
		if sibling.contents().resemble(&known) && !sibling.is(p.folder) {
			known.Copies = append(known.Copies, string(sibling))
		}
	}
	find(&known, packs)
	return known
}

// find looks among packs for one that is known. One with the same songs is the pack itself if its old
// folder no longer holds them, and otherwise a copy.
func find(known *config.KnownPack, packs []pack) {
	for _, p := range packs {
		last := folder(known.Folder)
		if p.folder == last || !p.contents.resemble(known) || slices.Contains(known.Copies, string(p.folder)) {
			continue
		}
		// Without the folder above it, the pack may only be on a drive that is unplugged.
		_, unreachable := os.Stat(filepath.Dir(last.path()))
		switch {
		case last.is(p.folder):
			known.Folder = string(p.folder)
		case last.contents().resemble(known):
			known.Copies = append(known.Copies, string(p.folder))
		case unreachable == nil || p.name == known.Name:
			known.Folder = string(p.folder)
		}
	}
	for _, p := range packs {
		if p.folder == folder(known.Folder) {
			known.Songs = len(p.contents)
			known.Sample = p.contents.sample()
		}
	}
}

// retitle files the offsets of each known pack under its present name, unless another's are there.
func retitle(stored *config.Offsets, packs []pack) {
	for _, p := range packs {
		known := knownAt(stored, p.folder)
		if known == nil || known.Name == p.name || namesInUse(stored)[p.name] {
			continue
		}
		oldName := known.Name
		known.Name = p.name
		shared := slices.ContainsFunc(stored.Known, func(other config.KnownPack) bool { return other.Name == oldName })
		refile := func(offsets map[string]time.Duration, from, to string) {
			offsets[to] = offsets[from]
			if !shared && !isNameless(oldName) { // Songs of any pack may be under such a name.
				delete(offsets, from)
			}
		}
		if _, isSet := stored.Packs[oldName]; isSet {
			refile(stored.Packs, oldName, p.name)
		}
		for key := range stored.Songs {
			if name, rest := splitSongKey(key); name == oldName {
				refile(stored.Songs, key, p.name+rest)
			}
		}
	}
}
