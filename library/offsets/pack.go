package offsets

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"footwork/config"
	"footwork/internal/safefile"
	"footwork/library"
)

// sampleSize is how many of a pack's songs are remembered. Most of them must still be there.
const sampleSize = 9

// folder is a path as offsets.toml spells it.
type folder string

func folderAt(path string) folder {
	return folder((&url.URL{Path: filepath.ToSlash(path)}).EscapedPath())
}

// folderOf returns the folder of a song's pack. A song named on the command line may have a relative path.
func folderOf(song *library.Entry) folder {
	path, _ := filepath.Abs(song.Path) // Without a working folder, such a song could not have been read.
	return folderAt(filepath.Dir(filepath.Dir(path)))
}

// isNameless reports whether a pack's name is only what a short relative path made of it.
func isNameless(name string) bool { return name == "." || name == ".." }

// namesOf returns what a song's pack is called, and any other name that its offsets may be under.
func namesOf(song *library.Entry) (name, formerName string) {
	if isNameless(song.Pack) {
		return strings.ToValidUTF8(folderOf(song).name(), "?"), song.Pack
	}
	return song.Pack, song.FormerPack
}

func (f folder) path() string {
	path, _ := url.PathUnescape(string(f)) // A path that was spoilt by hand leads nowhere.
	return filepath.FromSlash(path)
}

func (f folder) name() string { return filepath.Base(f.path()) }

// is also sees through links, and a change of letter case where the system ignores that.
func (f folder) is(other folder) bool { return safefile.Same(f.path(), other.path()) }

// siblings returns the other folders beside this one.
func (f folder) siblings() (folders []folder) {
	parent := filepath.Dir(f.path())
	for _, name := range foldersIn(parent) {
		if sibling := folderAt(filepath.Join(parent, name)); sibling != f {
			folders = append(folders, sibling)
		}
	}
	return folders
}

func foldersIn(path string) (names []string) {
	entries, _ := os.ReadDir(path) // A folder that cannot be listed holds no songs.
	for _, entry := range entries {
		if !entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}

// contents are the hashed names of a pack's song folders, in order. Editing a chart does not change them.
type contents []string

func (f folder) contents() (hashes contents) {
	for _, name := range foldersIn(f.path()) {
		hashes = append(hashes, fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(name))))
	}
	slices.Sort(hashes)
	return hashes
}

func (c contents) sample() []string { return slices.Clone(c[:min(len(c), sampleSize)]) }

// resemble allows for songs that have come and gone, but not for a collection that has swallowed the pack.
func (c contents) resemble(known *config.KnownPack) bool {
	shared := 0
	for _, hash := range known.Sample {
		if _, found := slices.BinarySearch(c, hash); found {
			shared++
		}
	}
	return 2*shared > len(known.Sample) && len(c) <= 2*known.Songs+1
}

// pack is a folder of songs as it is now.
type pack struct {
	folder folder
	name   string
	// formerName is what an earlier Footwork called it.
	formerName string
	contents   contents
	// songs are those of its songs that are being followed, which may not be all.
	songs []*library.Entry
}

func packsOf(songs []*library.Entry) (packs []pack) {
	places := map[string]int{}
	for _, song := range songs {
		parent := filepath.Dir(filepath.Dir(song.Path))
		place, seen := places[parent]
		if !seen {
			at := folderOf(song)
			p := pack{folder: at, contents: at.contents()}
			p.name, p.formerName = namesOf(song)
			place = len(packs)
			places[parent] = place
			packs = append(packs, p)
		}
		packs[place].songs = append(packs[place].songs, song)
	}
	isBuiltIn := func(p pack) bool { return len(p.contents) == 0 }
	return slices.DeleteFunc(packs, isBuiltIn)
}
