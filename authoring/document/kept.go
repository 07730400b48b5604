package document

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"footwork/internal/safefile"
	"footwork/library"
	"footwork/loader"
)

const (
	keptEnding  = ".kept"
	keptVersion = 1
)

// Kept is unsaved work that a document has left in a store.
type Kept struct {
	// Version is that of the file's format.
	Version int
	// Path is the song's file.
	Path, Title string
	Time        time.Time
	// Related names the song's chart files and its music.
	Related []string

	file string
}

// keptFiles follows a Kept in its file.
type keptFiles struct {
	// Files are the song's with the edits in them. One that is empty was deleted.
	Files  files
	Opened string
	// Chart is the index of the current one.
	Chart int
	// Seen says what was on disk, so that a save since then is noticed.
	Seen map[string][sha256.Size]byte
}

// keeper is a document's file in a store. Each has its own, so that none replaces work which has not been taken up yet.
type keeper struct {
	sync.Mutex
	file string
	// serial is that of the latest snapshot to be kept.
	serial int
}

func sums(content files) map[string][sha256.Size]byte {
	sums := map[string][sha256.Size]byte{}
	for name, file := range content {
		sums[name] = sha256.Sum256(file)
	}
	return sums
}

func (s Store) unsavedFolder() string { return filepath.Join(s.Folder, "unsaved") }

// Keep stores a snapshot's unsaved work, or clears it away if there is none. It is for the background, and does nothing
// if a later snapshot got there first.
func (s Store) Keep(snapshot Snapshot) (err error) {
	if s.Folder == "" {
		return nil
	}
	var encoded []byte
	if snapshot.unsaved {
		encoded, err = snapshot.encode()
		if err != nil {
			return err
		}
	}
	k := snapshot.keeper
	k.Lock()
	defer k.Unlock()
	if snapshot.serial < k.serial {
		return nil
	}
	k.serial = snapshot.serial
	if k.file == "" {
		k.file = filepath.Join(s.unsavedFolder(), rand.Text()+keptEnding)
	}
	if !snapshot.unsaved {
		return safefile.RemoveAll(k.file)
	}
	if err := os.MkdirAll(s.unsavedFolder(), 0o755); err != nil {
		return err
	}
	return safefile.WriteFile(k.file, encoded)
}

func (s Snapshot) encode() ([]byte, error) {
	v, content, err := s.rendered()
	if err != nil {
		return nil, err
	}
	kept := Kept{Version: keptVersion, Path: absolute(s.source.Path), Title: v.song.Title, Time: time.Now()}
	kept.Related = slices.Concat(content.names(), s.onDisk.names(), []string{v.song.Music})
	var encoded bytes.Buffer
	encoder := gob.NewEncoder(&encoded)
	err = errors.Join(encoder.Encode(kept), encoder.Encode(keptFiles{content, nameOf(v.source()), s.chart, sums(s.onDisk)}))
	return encoded.Bytes(), err
}

// Forget clears away a document's unsaved work, as it is closed without saving.
func (s Store) Forget(d *Document) error {
	snapshot := d.Snapshot()
	snapshot.unsaved = false
	return s.Keep(snapshot)
}

// All returns the unsaved work, newest first.
func (s Store) All() (all []Kept) {
	if s.Folder == "" {
		return nil
	}
	entries, _ := os.ReadDir(s.unsavedFolder()) // There is none until some work is kept.
	for _, entry := range entries {
		kept := Kept{file: filepath.Join(s.unsavedFolder(), entry.Name())}
		if filepath.Ext(kept.file) == keptEnding && kept.decode(nil) == nil {
			all = append(all, kept)
		}
	}
	slices.SortFunc(all, func(a, b Kept) int { return b.Time.Compare(a.Time) })
	return all
}

// For returns the unsaved work on the song of a chart or music file, newest first.
func (s Store) For(path string) []Kept {
	return slices.DeleteFunc(s.All(), func(kept Kept) bool {
		isBeside := safefile.Same(filepath.Dir(path), filepath.Dir(kept.Path))
		return !isBeside || !slices.Contains(kept.Related, filepath.Base(path))
	})
}

// decode reads the work's description, and its files too unless those are nil.
func (k *Kept) decode(content *keptFiles) error {
	file, err := os.Open(k.file)
	if err != nil {
		return err
	}
	defer file.Close()
	decoder := gob.NewDecoder(file)
	if err := decoder.Decode(k); err != nil || content == nil {
		return err
	}
	if k.Version > keptVersion {
		return errors.New("it is from a newer Footwork")
	}
	return decoder.Decode(content)
}

// Open returns the work as a document, in which one Undo goes back to the song on disk. If another program has saved the
// song since, it is in [Conflict] instead.
func (k Kept) Open() (*Document, error) {
	// Given no map, gob makes one as large as the file says, which is gigabytes if that count is damaged.
	content := keptFiles{Files: files{}, Seen: map[string][sha256.Size]byte{}}
	if err := k.decode(&content); err != nil {
		return nil, fmt.Errorf("the unsaved work on %s cannot be read: %w", k.Title, err)
	}
	source, err := locate(k.Path)
	if err != nil {
		return nil, err
	}
	mine := read(holding(beside(source, content.Opened), content.Files), true)
	if mine.err != nil {
		return nil, mine.err
	}
	mine.version.origin.source.Pack = source.Pack
	d := &Document{source: source, tolerated: mine.errorCounts(), created: slices.Collect(maps.Keys(content.Files))}
	d.keeper.file = k.file
	d.show(mine.version, chartID{})
	onDisk := Read(source)
	switch {
	case onDisk.files.equals(mine.files):
		d.take(onDisk)
	case !maps.Equal(sums(onDisk.files), content.Seen):
		d.untaken = onDisk
	case onDisk.err != nil:
		d.acknowledge(onDisk)
	default:
		d.take(onDisk)
		d.goTo("Take up unsaved work", mine.version)
	}
	d.Choose(min(max(content.Chart, 0), len(d.now.ids)-1))
	return d, nil
}

// locate returns the source of a file that need not exist, in a folder that does.
func locate(path string) (loader.Source, error) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return loader.Source{}, loader.Failure(path, errors.New("its folder has gone; put that back to take up the work"))
	}
	return library.SourceOf(path)
}

// Drop gives the work up.
func (k Kept) Drop() error { return safefile.RemoveAll(k.file) }
