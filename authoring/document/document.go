// Package document is a song that is being edited in memory, while other programs may save it too.
//
// Each edit makes a new version of the song, which shares what did not change and never changes itself. Files are
// spliced, verified and written only by [Document.Save]. A document belongs to one goroutine, needs no window and
// starts nothing; what takes long is done on a [Snapshot] or by [Read], which any goroutine may use.
package document

import (
	"fmt"
	"slices"

	"footwork/chart"
	"footwork/loader"
)

// State is how the song on show stands to the one on disk.
type State uint8

// The states.
const (
	// Clean means that the song on show is the one on disk.
	Clean State = iota
	// Changed means that there are edits to save.
	Changed
	// Conflict means that there are edits, and that another program has saved the song since they began.
	Conflict
	// Broken means that what is on disk cannot be used, so that the last good version is on show.
	Broken
)

func (s State) String() string { return [...]string{"clean", "changed", "in conflict", "broken"}[s] }

// Document is a song that is open, and the one of its charts that edits apply to.
type Document struct {
	now     *version
	current chartID
	history history
	unsaved bool

	// saved is the version that the files in onDisk hold. It is nil if they hold none that this document has had.
	saved  *version
	onDisk files
	source loader.Source
	// tolerated counts the errors of the last good version, by code.
	tolerated map[string]int
	// untaken is what another program has saved, until it is shown or overruled.
	untaken *Reading
	// fault says why untaken could not be used, even with no edits in its way.
	fault string
	// overrules means that the next save replaces another program's, by choice.
	overrules bool
	// created names the files that this document has made, and so may take away again.
	created []string

	keeper    keeper
	rendering lastRendering
	snapshots int
}

// Open reads a song in any format, with any floor charts that lie beside it and have its music. Its first chart is current.
func Open(source loader.Source) (*Document, error) { return open(Read(source)) }

// OpenAlone is Open without the floor charts beside an arrow song, for a command that names one file. It refuses a song
// whose own files cannot be changed.
func OpenAlone(source loader.Source) (*Document, error) {
	if format := loader.FormatOf(source.File); format == nil || !format.Editable {
		const problem = "only an %s file can be changed, so this one is left as it is"
		return nil, loader.Failure(source.Path, fmt.Errorf(problem, loader.EditableEndings))
	}
	reading := readFromDisk(source, false)
	if reading.err == nil && reading.version.origin.locked != nil {
		return nil, reading.version.origin.locked
	}
	return open(reading)
}

func open(reading *Reading) (*Document, error) {
	if reading.err != nil {
		return nil, reading.err
	}
	d := &Document{current: reading.version.ids[0]}
	d.take(reading)
	return d, nil
}

// Source returns the song's file.
func (d *Document) Source() loader.Source { return d.source }

// Song returns the song on show. It is a new value after each change, and must not be changed.
func (d *Document) Song() *chart.Song { return d.now.song }

// Chart returns the current chart. It is a new value only after a change that reaches it, and then has no Hash.
func (d *Document) Chart() *chart.Chart { return d.now.song.Charts[d.ChartIndex()] }

// ChartIndex returns the current chart's place among the song's.
func (d *Document) ChartIndex() int { return d.now.indexOf(d.current) }

// Choose makes another of the song's charts current. That is not an edit.
func (d *Document) Choose(index int) {
	d.current = d.now.ids[index]
	d.history.latest = nil
}

// ChooseLike chooses the chart that c is in another reading of the song, and reports whether there is one.
func (d *Document) ChooseLike(song *chart.Song, c *chart.Chart) bool {
	index := sameChart(d.Song(), song, slices.Index(song.Charts, c))
	if index >= 0 {
		d.Choose(index)
	}
	return index >= 0
}

// Unsaved reports whether closing the document would lose edits.
func (d *Document) Unsaved() bool { return d.unsaved }

// State returns the document's state.
func (d *Document) State() State {
	switch {
	case d.untaken == nil && d.unsaved:
		return Changed
	case d.untaken == nil:
		return Clean
	case d.unsaved:
		return Conflict
	default:
		return Broken
	}
}

// Problem says why the version on disk is not on show, or returns "" if nothing is amiss.
func (d *Document) Problem() string {
	switch d.State() {
	case Conflict:
		return "Another program has saved the song, and your edits here are not saved. Keep yours, or take that one."
	case Broken:
		return d.fault
	default:
		return ""
	}
}

// show puts a version on show with one of its charts, or else with its first.
func (d *Document) show(v *version, current chartID) {
	d.now = v
	d.current = current
	if v.indexOf(current) < 0 {
		d.current = v.ids[0]
	}
	d.unsaved = d.saved == nil || !v.equals(d.saved)
}

// sameChart finds in a new reading of a song the chart that had a place in an earlier one: the one of its style in
// its slot, or else, if none has come or gone, the one in its place. It returns -1 if there is neither.
func sameChart(song, before *chart.Song, place int) int {
	c := before.Charts[place]
	fits := func(other *chart.Chart) bool { return other.Style == c.Style && other.Difficulty == c.Difficulty }
	if place < len(song.Charts) && fits(song.Charts[place]) {
		return place
	}
	if index := slices.IndexFunc(song.Charts, fits); index >= 0 {
		return index
	}
	if len(song.Charts) == len(before.Charts) && song.Charts[place].Style == c.Style {
		return place
	}
	return -1
}
