// Package simfile reads StepMania's .sm, .ssc and .sma files.
//
// Every chart in circulation was synced by ear against StepMania 5.1, so notes fall where that
// engine puts them, quirks included. Whatever is dropped or changed on the way is logged.
package simfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/loader/draft"
	"footwork/loader/msd"
)

// Format is one of the dialects.
type Format uint8

// The formats.
const (
	SM Format = iota
	SSC
	SMA // an .sm with more timing, which each chart may have for itself
)

// Versions of .ssc in which meanings changed.
const (
	splitTimingVersion = 0.70
	chartNameVersion   = 0.74
	currentVersion     = 0.83
)

type reader struct {
	draft.Limits
	*workspace
	skim    bool // skim passes over all that a song list has no use for.
	loan    Loan
	format  Format    // SM for an .sma
	sma     *smaState // sma is nil for any other format.
	version float64
	log     *diag.Log

	folderHas func(path string) bool

	song         *chart.Song
	songTags     section
	open         *outline // open is the .ssc chart whose #NOTES is still to come.
	outlines     []*outline
	looksLikeSSC bool // looksLikeSSC means that an .sm has #NOTEDATA.
}

// workspace is memory that one chart after another can use.
type workspace struct {
	scanner measureScanner
	hasher  hasher
	tally   *tally
	spare   room // spare takes one chart's notes after another, when they are not kept.
	// spareLength is the bytes of notes that spare was made for.
	spareLength int

	// These are for a routine's notes, when they are not kept.
	second, merged []chart.Note
	// unused has the outlines of a file that was skimmed.
	unused []*outline
}

// section is the tags of the song or of one .ssc chart.
type section struct {
	tags   tagSet
	timing timingTags
}

// usualTags is how many tags the editor writes for a chart with its own timing.
const usualTags = 21

// tagSet holds the latest of each tag that has a meaning, and so is always short.
type tagSet []msd.Tag

func (s tagSet) index(name string) int {
	for i := range s {
		if s[i].Name == name {
			return i
		}
	}
	return -1
}

// named returns a tag, or the zero Tag.
func (s tagSet) named(name string) msd.Tag {
	if i := s.index(name); i >= 0 {
		return s[i]
	}
	return msd.Tag{}
}

// Folder is where a file is.
type Folder struct {
	Name string            // Name is what a song with no title is called.
	Has  func(string) bool // Has, which may be nil, reports whether a path in a tag leads anywhere.
}

// Read is ReadIn for a folder of which only the name is known.
func Read(file []byte, format Format, folder string, log *diag.Log) (*chart.Song, *Layout, error) {
	return ReadIn(Folder{Name: folder}, file, format, log, Loan{})
}

// ReadIn loads file, which is UTF-8 with no byte order mark.
func ReadIn(folder Folder, file []byte, format Format, log *diag.Log, loan Loan) (*chart.Song, *Layout, error) {
	r := newReader(format, log, &workspace{})
	r.folderHas = folder.Has
	r.loan = loan
	if !r.read(file, folder.Name) {
		return nil, nil, r.whyNoSong(file)
	}
	return r.song, r.layout(), nil
}

func newReader(format Format, log *diag.Log, w *workspace) *reader {
	var sma *smaState
	if format == SMA {
		format = SM
		sma = &smaState{}
	}
	return &reader{
		sma:       sma,
		Limits:    draft.NewLimits(),
		workspace: w,
		format:    format,
		version:   currentVersion,
		log:       log,
		song:      &chart.Song{Selectable: true},
	}
}

func (r *reader) keepsNotes() bool { return !r.skim && r.loan.To == nil }

// read reports whether the file has a song.
func (r *reader) read(file []byte, folder string) bool {
	r.readTags(file)
	if r.Err() == nil {
		r.finishCharts()
	}
	if r.Err() != nil || len(r.song.Charts) == 0 {
		return false
	}
	draft.NameSong(r.log, spotOf(r.songTags.tags.named("TITLE")), r.song, folder)
	return true
}

func (r *reader) readTags(file []byte) {
	var previous msd.Tag
	for tag := range msd.Tags(file) {
		if !r.Spend(&r.Tags, 1) {
			return
		}
		if !r.skim {
			r.checkGap(previous, tag.Start)
			r.readTag(tag)
			previous = tag
		} else if !r.passesOver(&tag) {
			r.readTag(tag)
		}
	}
	r.checkGap(previous, len(file))
	if r.open != nil {
		r.log.Add(brokenChart, diag.Spot{Offset: r.open.start}, "this chart has no #NOTES, so it is left out")
	}
}

func (r *reader) readTag(tag msd.Tag) {
	isNotes := isNotesTag(tag)
	switch {
	case tag.Closed:
	case isNotes && tag.Value.End == len(tag.Value.File()):
		const problem = "the file ends inside a chart, so it may have been cut short"
		r.log.Add(cutShort, diag.Spot{Offset: tag.Value.End - 1}, problem)
	default:
		r.log.Add(unclosedTag, spotOf(tag), "#%s has no closing semicolon", tag.Name)
	}
	switch {
	case isNotes && r.format == SM:
		r.readSMChart(tag)
	case isNotes:
		r.closeSSCChart(tag)
	case tag.Name == "NOTEDATA" && r.format == SSC:
		r.openSSCChart(tag)
	case tag.Name == "NOTEDATA":
		r.looksLikeSSC = true
	case r.sma != nil && r.readSMATag(tag):
	case r.open != nil:
		r.readChartTag(r.open, tag)
	default:
		r.readSongTag(tag)
	}
}

func isNotesTag(tag msd.Tag) bool { return tag.Name == "NOTES" || tag.Name == "NOTES2" }

func spotOf(tag msd.Tag) diag.Spot { return diag.Spot{Offset: tag.Start} }

// checkGap reports text between the end of a tag and the offset where the next one starts.
func (r *reader) checkGap(before msd.Tag, next int) {
	if !before.Closed {
		return
	}
	gap := before.Value.Between(before.Value.End, next)
	for gap.Start < gap.End && strings.IndexByte(";\x00\x1a", gap.File()[gap.Start]) >= 0 { // old editors pad files
		gap.Start++
		gap = gap.TrimStart()
	}
	if gap.Start == gap.End {
		return
	}
	kind := strayText
	if isNotesTag(before) && bytes.Contains(gap.Raw(), []byte("000")) {
		kind = strayNotes
	}
	r.log.Add(kind, diag.Spot{Offset: gap.Start}, "the text after the semicolon that ends #%s is ignored", before.Name)
}

// remember notes where a tag is, and reports one that overrides an earlier one of its name.
func (r *reader) remember(s *section, tag msd.Tag, overrides bool) {
	if r.skim {
		return
	}
	i := s.tags.index(tag.Name)
	if i < 0 {
		s.tags = append(slices.Grow(s.tags, max(1, usualTags-len(s.tags))), tag)
		return
	}
	if earlier := s.tags[i]; overrides && !earlier.Value.Blank() && !bytes.Equal(earlier.Value.Bytes(), tag.Value.Bytes()) {
		const problem = "#%s replaces an earlier one that says %s"
		r.log.Add(draft.RepeatedTag, spotOf(tag), problem, tag.Name, earlier.Value.Raw())
	}
	s.tags[i] = tag
}

func (r *reader) whyNoSong(file []byte) error {
	switch {
	case r.Err() != nil:
		return r.Err()
	case len(bytes.TrimSpace(file)) == 0:
		return errors.New("the file is empty")
	case bytes.IndexByte(file, 0) >= 0 && r.Charts.Used == 0:
		return errors.New("it is not text, or is UTF-16 with no byte order mark; a simfile is best saved as UTF-8")
	case r.Tags.Used == 0:
		return errors.New("it has no tags such as #TITLE or #NOTES, so it is not a simfile")
	case r.Charts.Used == 0:
		return errors.New("it has no #NOTES tag, so it holds no chart")
	}
	reasons := r.log.Diagnostics()
	i := slices.IndexFunc(reasons, func(d diag.Diagnostic) bool {
		return slices.Contains([]diag.Rule{*brokenChart, *unknownType, *draft.OtherGame, *draft.EndlessChart}, d.Rule)
	})
	return errors.New("none of its charts can be played: " + reasons[i].Message)
}
