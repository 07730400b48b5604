package document

import (
	"errors"
	"io/fs"
	"os"
	"slices"

	"footwork/authoring/internal/rewrite"
	"footwork/loader"
)

// ErrChanged refuses to save over what another program has saved. The document is then in [Conflict].
var ErrChanged = rewrite.ErrChanged

// Written is a file that a save has made, changed or removed, and the copy of what it held before, if anything.
type Written struct{ Path, Backup string }

// Saved is what a save has done.
type Saved struct {
	Files []Written
	// Remarks are for the user, such as that the .sm beside an .ssc could not be moved with it.
	Remarks []string
}

// Save splices the edits into the song's files, checks that they read back as the song, and writes all of them or none.
// A change to the song's offset moves its twin as far. A file's first backup lies beside it, and later ones in the store.
func (d *Document) Save(store Store) (saved Saved, err error) {
	twin, err := d.movedTwin()
	if err != nil {
		saved.Remarks = append(saved.Remarks, err.Error())
	}
	saved.Files, err = d.SaveWith(twin)
	if errors.Is(err, ErrChanged) {
		d.Offer(Read(d.source))
	}
	if err != nil {
		return Saved{}, err
	}
	for i := range saved.Files {
		saved.Files[i].Backup = store.takeIn(saved.Files[i], d.overrules)
	}
	d.overrules = false
	_ = store.Keep(d.Snapshot()) // Work that is still kept after all is the same as the files.
	return saved, nil
}

// SaveWith is Save for a command: any twin has been edited already, and every backup lies beside its file.
func (d *Document) SaveWith(twin *Document) ([]Written, error) {
	if !d.unsaved && (twin == nil || !twin.unsaved) {
		return nil, nil
	}
	documents := []*Document{d}
	if twin != nil {
		documents = append(documents, twin)
	}
	var changes []rewrite.Change
	renderings := make([]files, len(documents))
	for i, doc := range documents {
		rendered, err := doc.rendering.of(doc.now)
		if err != nil {
			return nil, err
		}
		renderings[i] = rendered
		changes = append(changes, doc.changesTo(rendered)...)
	}
	if d.untaken != nil {
		return nil, loader.Failure(d.source.Path, ErrChanged)
	}
	written, err := writeAll(changes, d.source.Path)
	if err != nil {
		return nil, err
	}
	for i, doc := range documents {
		doc.wrote(renderings[i])
	}
	return written, nil
}

// changesTo returns what makes the disk hold some files and, of those that the document has made, no others.
func (d *Document) changesTo(rendered files) (changes []rewrite.Change) {
	names := slices.Concat(rendered.names(), d.created)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		changes = append(changes, rewrite.Change{Path: beside(d.source, name).Path, Old: d.onDisk[name], New: rendered[name]})
	}
	return changes
}

func (d *Document) wrote(rendered files) {
	onDisk := files{}
	for name, content := range rendered {
		if content == nil {
			continue
		}
		onDisk[name] = content
		if d.onDisk[name] == nil {
			d.created = append(d.created, name)
		}
	}
	d.onDisk = onDisk
	d.saved = d.now
	d.source = d.now.source()
	d.unsaved = false
	d.history.latest = nil
}

// isOnDisk reports whether a file has some content or, if that is nil, is not there.
func isOnDisk(path string, content []byte) bool {
	if content != nil {
		return rewrite.Holds(path, content)
	}
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// writeAll makes new files first and removes old ones last, so that a kill in between leaves a file too many at worst.
func writeAll(changes []rewrite.Change, like string) (written []Written, err error) {
	var creations, replacements, removals []rewrite.Change
	for _, change := range changes {
		switch {
		case change.Old == nil && change.New == nil:
		case !isOnDisk(change.Path, change.Old):
			return nil, loader.Failure(change.Path, ErrChanged)
		case change.Old == nil:
			creations = append(creations, change)
		case change.New == nil:
			removals = append(removals, change)
		default:
			replacements = append(replacements, change)
		}
	}
	for _, change := range creations {
		if err := rewrite.Create(change.Path, change.New, like); err != nil {
			return nil, withdraw(written, err)
		}
		written = append(written, Written{Path: change.Path})
	}
	replaced, err := replace(replacements)
	if err != nil {
		return nil, withdraw(written, err)
	}
	written = append(replaced, written...)
	for _, change := range removals {
		backup, err := rewrite.Remove(change.Path, change.Old)
		if err != nil {
			return nil, err
		}
		written = append(written, Written{change.Path, backup})
	}
	return written, nil
}

func replace(changes []rewrite.Change) (written []Written, err error) {
	for _, change := range changes {
		if !sameContent(change.Old, change.New) {
			written = append(written, Written{Path: change.Path})
		}
	}
	if len(written) == 0 {
		return nil, nil
	}
	backups, err := rewrite.Replace(changes)
	for i, backup := range backups {
		written[i].Backup = backup
	}
	return written, err
}

// withdraw removes the files that a save made before it failed.
func withdraw(created []Written, cause error) error {
	for _, file := range created {
		os.Remove(file.Path)
	}
	return cause
}

// MovesEveryChart reports whether the unsaved edits change the offsets of all the song's charts.
func (d *Document) MovesEveryChart() (moves bool) {
	if d.saved == nil {
		return false
	}
	for i, c := range d.Song().Charts {
		was := d.saved.chart(d.now.ids[i])
		if was != nil && was.Timing.Data().BeatZero == c.Timing.Data().BeatZero {
			return false
		}
		moves = moves || was != nil
	}
	return moves
}
