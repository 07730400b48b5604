package document

import (
	"errors"
	"slices"

	"footwork/authoring"
	"footwork/chart"
	"footwork/library"
	"footwork/loader"
	"footwork/loader/edit"
)

// Snapshot is a document at one moment, for work in the background. Any goroutine may use it.
type Snapshot struct {
	version *version
	chart   int
	source  loader.Source
	onDisk  files
	unsaved bool

	keeper    *keeper
	rendering *lastRendering
	// serial is greater in a later snapshot.
	serial int
}

// Snapshot costs next to nothing.
func (d *Document) Snapshot() Snapshot {
	d.snapshots++
	return Snapshot{d.now, d.ChartIndex(), d.source, d.onDisk, d.unsaved, &d.keeper, &d.rendering, d.snapshots}
}

// Song returns the song.
func (s Snapshot) Song() *chart.Song { return s.version.song }

// rendered returns the song's files with its edits, and the version that they hold. That is an .ssc if an .sm will not do.
func (s Snapshot) rendered() (*version, files, error) {
	v := s.version
	content, err := s.rendering.of(v)
	if !errors.Is(err, ErrNeedsSSC) {
		return v, content, err
	}
	v = v.draft()
	v.origin, err = v.origin.asSSC()
	if err != nil {
		return nil, nil, err
	}
	content, err = v.render()
	return v, content, err
}

// Entry describes the song as a scan would or, if its file is not there or does not load, as it would be saved.
func (s Snapshot) Entry() (*library.Entry, error) {
	if entry, err := library.EntryOf(s.source); err == nil {
		return entry, nil
	}
	v, content, err := s.rendered()
	if err != nil {
		return nil, err
	}
	return library.EntryOf(holding(v.source(), content))
}

// Findings checks the song as it would be saved. Each finding's Chart is nil or one of the snapshot's own.
func (s Snapshot) Findings() (findings []loader.Diagnostic, err error) {
	v, content, err := s.rendered()
	if err != nil {
		return nil, err
	}
	var checked []string
	var infos loader.InfoFiles
	for _, id := range v.ids {
		source := holding(v.source(), content)
		if id.floorFile != "" {
			source = infos.Of(beside(source, id.floorFile))
		}
		if slices.Contains(checked, source.File) {
			continue
		}
		checked = append(checked, source.File)
		song, found := authoring.Check(source)
		own := v.counterparts(song)
		for _, finding := range found {
			finding.Chart = own[finding.Chart]
			findings = append(findings, finding)
		}
	}
	return findings, nil
}

// counterparts returns the version's chart for each of those that one of its files loads as.
func (v *version) counterparts(loaded *chart.Song) map[*chart.Chart]*chart.Chart {
	own := map[*chart.Chart]*chart.Chart{}
	if loaded == nil {
		return own
	}
	left := slices.Clone(v.song.Charts)
	for _, c := range loaded.Charts {
		at := slices.IndexFunc(left, func(other *chart.Chart) bool {
			return other.Label() == c.Label() && edit.SameNotes(other, c)
		})
		if at >= 0 {
			own[c] = left[at]
			left = slices.Delete(left, at, at+1)
		}
	}
	return own
}
