package document

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"footwork/chart"
	"footwork/internal/words"
	"footwork/loader"
	"footwork/loader/diag"
	"footwork/loader/edit"
	"footwork/loader/write"
)

// Reading is a song as it was found on disk at one moment.
type Reading struct {
	files       files
	version     *version // It is nil if there is an error.
	diagnostics []loader.Diagnostic
	err         error
}

// Read loads a song's files as they are now, for [Document.Offer]. Any goroutine may call it.
func Read(source loader.Source) *Reading { return readFromDisk(source, true) }

var errBuiltIn = errors.New("the built-in songs cannot be changed; drop some music on the song list, and edit that")

func readFromDisk(source loader.Source, withFloor bool) *Reading {
	r := read(source, withFloor)
	if r.err != nil {
		return r
	}
	if _, err := os.Stat(r.version.origin.source.Path); err != nil {
		r.version.origin.locked = errBuiltIn
	}
	return r
}

// read takes the bytes first and loads from those, so that a song and its files agree whatever is saved meanwhile.
func read(source loader.Source, withFloor bool) *Reading {
	names := namesBeside(source)
	if listed, err := loader.NewFinder(source).Resolve(nameOf(source)); err == nil && loader.FormatOf(listed) != nil {
		source = beside(source, path.Base(listed)) // The folder may spell it in another letter case.
	}
	songs := loader.SongsIn(source.Pack, path.Dir(source.File), names)
	own := filesOf(nameOf(source), songs)
	r := &Reading{files: files{}}
	frozen := holding(source, r.files)
	r.readFiles(source, own)
	song, diagnostics, err := loader.LoadSong(frozen)
	r.diagnostics = diagnostics
	if err != nil {
		r.err = err
		return r
	}
	o := &origin{source: source, files: r.files}
	r.version = &version{origin: o, song: song}
	o.base = r.version
	if loader.FormatOf(source.File).IsFloor() {
		o.locked = r.addFloor(frozen, own, song)
		return r
	}
	o.arrows = own[0]
	if loader.FormatOf(o.arrows) == loader.FormatOf(".ssc") {
		o.sscVersion = sync.OnceValue(func() float64 { return edit.Version(o.files[o.arrows]) })
	}
	for i := range song.Charts {
		r.version.ids = append(r.version.ids, chartID{number: i})
	}
	for _, names := range songs {
		if withFloor && loader.FormatOf(names[0]).IsFloor() {
			r.addCompanion(source, names)
		}
	}
	return r
}

// filesOf returns the files of the song that a file belongs to, with that one first.
func filesOf(own string, songs [][]string) []string {
	for _, names := range songs {
		if at := slices.Index(names, own); at >= 0 {
			return slices.Concat([]string{own}, names[:at], names[at+1:])
		}
	}
	return []string{own}
}

// readFiles leaves it to the loader to say what is wrong with a file that cannot be read.
func (r *Reading) readFiles(source loader.Source, names []string) {
	for _, name := range names {
		if content, err := loader.ReadStored(beside(source, name)); err == nil {
			r.files[name] = content
		}
	}
}

// addFloor gives IDs to the charts of a floor song, which was read from these files.
func (r *Reading) addFloor(frozen loader.Source, names []string, song *chart.Song) error {
	floor := floorSong{song: song}
	for _, name := range names {
		if loader.FormatOf(name).Family == loader.FloorInfo {
			floor.info = name
		} else if _, _, err := loader.Load(beside(frozen, name)); err == nil {
			floor.charts = append(floor.charts, name)
		}
	}
	for i := range song.Charts {
		id := chartID{number: i}
		if len(floor.charts) == len(song.Charts) {
			id = chartID{floorFile: floor.charts[i]}
		}
		r.version.ids = append(r.version.ids, id)
	}
	if len(floor.charts) != len(song.Charts) {
		const problem = `some of the song's files do not load together; "footwork check" shows why`
		return loader.Failure(frozen.Path, errors.New(problem))
	}
	r.version.origin.floorSongs = append(r.version.origin.floorSongs, floor)
	return nil
}

// addCompanion adds the charts of a floor song that lies beside an arrow song, if it has the same music.
func (r *Reading) addCompanion(source loader.Source, names []string) {
	floor := read(beside(source, names[0]), false)
	v := r.version
	if floor.err != nil || floor.version.origin.locked != nil || !strings.EqualFold(floor.version.song.Music, v.song.Music) {
		return
	}
	maps.Copy(r.files, floor.files)
	v.origin.floorSongs = append(v.origin.floorSongs, floor.version.origin.floorSongs...)
	v.ids = append(v.ids, floor.version.ids...)
	for _, c := range floor.version.song.Charts {
		own := c.Timing.Shifted(v.encoderDelay())
		follows := edit.SameFloorTiming(write.FloorTiming(v.song.Timing), own.Data())
		if follows {
			own = v.song.Timing
		}
		joined := timed(c, own)
		joined.OwnTiming = !follows
		joined.Hash = c.Hash
		v.song.Charts = append(v.song.Charts, joined)
	}
}

// errorCounts counts, by their codes, the diagnostics that mean a save is broken or half-written.
func (r *Reading) errorCounts() map[string]int {
	counts := map[string]int{}
	for _, d := range r.diagnostics {
		if d.Severity == diag.Error || d.Code == "cut-short" {
			counts[d.Code]++
		}
	}
	return counts
}

// fault says why a reading cannot take the place of one with some errors of its own, or returns "".
func (r *Reading) fault(tolerated map[string]int) string {
	counts := r.errorCounts()
	hasGrown := func(d loader.Diagnostic) bool { return counts[d.Code] > tolerated[d.Code] }
	worse := slices.IndexFunc(r.diagnostics, hasGrown)
	switch {
	case worse >= 0:
		return describe(&r.diagnostics[worse])
	case r.err != nil:
		return words.Sentence(r.err)
	default:
		return ""
	}
}

func describe(d *loader.Diagnostic) string {
	text := fmt.Sprintf("%s:%d: %s", filepath.Base(d.Path), d.Line, d.Describe())
	if d.Source != "" {
		text += ": " + d.Source
	}
	return text
}
