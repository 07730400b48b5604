package document

import (
	"errors"
	"slices"
)

// Offer shows what was read from the disk, unless that would lose edits or it is broken. It reports whether the song
// on show has changed, in which case there is nothing left to undo.
func (d *Document) Offer(reading *Reading) (taken bool) {
	// The document's own save needs no loading, and nor does a file that is back as it was, or a reading from before a save.
	if reading.files.equals(d.onDisk) || d.knowsTheDisk(reading) {
		d.untaken = nil
		return false
	}
	d.untaken = reading
	return d.catchUp()
}

// knowsTheDisk reports whether the document's files are as it left them, and a reading has found no others.
func (d *Document) knowsTheDisk(reading *Reading) bool {
	for _, name := range slices.Concat(d.onDisk.names(), reading.files.names()) {
		if !isOnDisk(beside(d.source, name).Path, d.onDisk[name]) {
			return false
		}
	}
	return true
}

// catchUp takes what is on disk, if there is something to take and nothing stands in its way.
func (d *Document) catchUp() (taken bool) {
	reading := d.untaken
	if reading == nil || d.unsaved {
		return false
	}
	d.fault = reading.fault(d.tolerated)
	if d.fault != "" {
		return false
	}
	index := sameChart(reading.version.song, d.Song(), d.ChartIndex())
	if index < 0 {
		d.fault = "The file no longer has the " + d.Chart().Label() + " chart."
		return false
	}
	d.current = reading.version.ids[index]
	d.history = history{}
	d.take(reading)
	return true
}

// take shows a reading that has no error.
func (d *Document) take(reading *Reading) {
	d.acknowledge(reading)
	d.tolerated = reading.errorCounts()
	d.show(reading.version, d.current)
}

// acknowledge takes note of what is on disk, so that a save may replace it.
func (d *Document) acknowledge(reading *Reading) {
	d.untaken = nil
	d.onDisk = reading.files
	d.saved = reading.version
	if reading.version != nil {
		d.source = reading.version.origin.source
	}
}

// KeepMine ends a conflict by going on with the edits. The next save replaces the other program's, and keeps a backup of it.
func (d *Document) KeepMine() {
	if d.State() == Conflict {
		d.acknowledge(d.untaken)
		d.overrules = true
		d.show(d.now, d.current)
	}
}

// TakeTheirs ends a conflict by showing what is on disk, as a step that can be undone. The song as it was edited goes
// among the store's backups, and the path of that is returned.
func (d *Document) TakeTheirs(store Store) (mine string, err error) {
	if d.State() != Conflict {
		return "", nil
	}
	if fault := d.untaken.fault(d.tolerated); fault != "" {
		return "", errors.New("the other program's save cannot be loaded: " + fault)
	}
	mine, err = store.setAside(d.Snapshot())
	if err == nil {
		d.goToUntaken()
	}
	return mine, err
}

func (d *Document) goToUntaken() {
	reading := d.untaken
	d.acknowledge(reading)
	d.tolerated = reading.errorCounts()
	d.goTo("Load the other program's save", reading.version)
}

// Discard goes back to the song as it is on disk, as a step that can be undone. If that is broken, it goes back to the last
// version that was good. A song that was never saved stays as it is.
func (d *Document) Discard() {
	if d.untaken != nil && d.untaken.fault(d.tolerated) == "" {
		d.goToUntaken()
	} else if d.saved != nil {
		d.goTo("Discard the edits", d.saved)
		d.catchUp()
	}
}

// goTo shows any version, as one step.
func (d *Document) goTo(name string, v *version) {
	index := max(0, sameChart(v.song, d.Song(), d.ChartIndex()))
	d.record(d.begin(name), v, v.ids[index])
	d.history.latest = nil
}
