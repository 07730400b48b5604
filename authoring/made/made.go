// Package made puts made charts on disk: in a file of their own, or with the song that they were made from.
package made

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"footwork/authoring/document"
	"footwork/authoring/internal/rewrite"
	"footwork/chart"
	"footwork/internal/safefile"
	"footwork/library"
	"footwork/loader"
	"footwork/loader/edit"
)

// Chart is a made chart with the song that it is for.
type Chart struct {
	*chart.Chart
	Song   *chart.Song
	Source loader.Source // The song's paths start from this file, which is a chart file or the music itself.

	// Harder charts of the same style and timing go wherever the first does. Only charts on panels can have any.
	Harder []*chart.Chart
}

// Outcome says where a chart is now.
type Outcome struct {
	Path    string
	Label   string // In a song, the chart may have had to become an Edit.
	Already bool   // It was there before, so nothing was written.
	Backup  string // It is empty for a new file.
	Remarks []string
}

// ErrExists refuses to write over a file.
var ErrExists = errors.New("it exists already")

// Ending returns that of the files which hold charts of a style.
func Ending(style *chart.Style) string {
	if style.Game == chart.Floor {
		return ".ssf"
	}
	return ".ssc"
}

// WriteTo writes the chart alone, with its timing and the way to its music. A file that is there
// and differs is replaced, with a backup, only if that is asked for.
func (c Chart) WriteTo(path string, replace bool) (Outcome, error) {
	outcome := Outcome{Path: path, Label: labelsOf(c.all())}
	if ending := Ending(c.Style); !strings.EqualFold(filepath.Ext(path), ending) {
		return outcome, loader.Failure(path, fmt.Errorf("a %s chart needs a name that ends in %s", c.Style.Name, ending))
	}
	moved, err := c.movedTo(filepath.Dir(path))
	if err != nil {
		return outcome, err
	}
	content, err := moved.content(c.Harder)
	if err != nil {
		return outcome, loader.Failure(path, err)
	}
	outcome.Already = rewrite.Holds(path, content)
	_, err = os.Lstat(path)
	switch {
	case outcome.Already:
	case errors.Is(err, fs.ErrNotExist):
		err = create(path, content)
	case err != nil:
		err = loader.Failure(path, err)
	case replace:
		outcome.Backup, err = overwrite(path, content)
	default:
		err = loader.Failure(path, ErrExists)
	}
	if err != nil {
		return outcome, err
	}
	outcome.Remarks, err = moved.bringMusic()
	if c.isHiddenBy(path) {
		const remark = "the song list now reads this file, and passes over %s; move it to another folder, or use --write"
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf(remark, filepath.Base(c.Source.Path)))
	}
	return outcome, err
}

func (c Chart) all() []*chart.Chart { return append([]*chart.Chart{c.Chart}, c.Harder...) }

func labelsOf(charts []*chart.Chart) string {
	labels := charts[0].Label()
	for _, c := range charts[1:] {
		labels += fmt.Sprintf(", %s %d", c.Difficulty, c.Meter)
	}
	return labels
}

func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return loader.Failure(path, err)
	}
	return safefile.Create(path, safefile.Bytes(content))
}

func overwrite(path string, content []byte) (backup string, err error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", loader.Failure(path, errors.New("it is not an ordinary file"))
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return "", loader.Failure(path, err)
	}
	backups, err := rewrite.Replace([]rewrite.Change{{Path: path, Old: old, New: content}})
	if err != nil {
		return "", err
	}
	return backups[0], nil
}

func (c Chart) isHiddenBy(path string) bool {
	if loader.FormatOf(c.Source.File) == nil {
		return false
	}
	played, _ := loader.PlayedInstead(c.Source)
	return safefile.Same(path, filepath.Join(filepath.Dir(c.Source.Path), played))
}

// AddToSong puts the chart at the end of the song's .sm or .ssc or, if it is for the floor, in an .ssf beside it.
// The song of a music file is the .ssc of its name.
func (c Chart) AddToSong() (Outcome, error) {
	if c.Style.Game == chart.Floor {
		return c.addBeside()
	}
	format := loader.FormatOf(c.Source.File)
	if format == nil {
		return c.addBesideMusic()
	}
	if !format.Editable {
		const problem = "only an .sm or .ssc can take another chart, and this is %s; --out writes it to a file of its own"
		return Outcome{}, loader.Failure(c.Source.Path, fmt.Errorf(problem, format.Name))
	}
	song, err := document.OpenAlone(c.Source)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Path: c.Source.Path}
	charts := c.all()
	for i := range charts {
		charts[i], err = add(song, charts[i])
		if err != nil {
			return outcome, loader.Failure(c.Source.Path, err)
		}
	}
	outcome.Already = !song.Unsaved()
	outcome.Label = labelsOf(charts)
	if played, found := loader.PlayedInstead(c.Source); found {
		outcome.Remarks = append(outcome.Remarks, "the game plays "+played+" instead of this file")
	}
	saved, err := song.SaveWith(nil)
	if len(saved) > 0 {
		outcome.Backup = saved[0].Backup
	}
	return outcome, err
}

// add returns a chart as the song has it, which it may have done already. The chart becomes an Edit if its slot is taken
// or its meter would be out of order, so that no other chart changes.
func add(song *document.Document, c *chart.Chart) (*chart.Chart, error) {
	added := *c
	for _, other := range song.Song().Charts {
		if other.Style != c.Style {
			continue
		}
		if edit.SameNotes(other, c) && edit.SameTiming(other.Timing.Data(), c.Timing.Data()) {
			return other, nil
		}
		if !fitsBeside(c, other) {
			added.Difficulty = chart.Edit
		}
	}
	err := song.Do("Add a chart", func(e *document.Edit) error { return e.AddChart(&added) })
	return song.Chart(), err
}

// fitsBeside reports whether two charts of one style have different slots, in the order of their meters.
func fitsBeside(c, other *chart.Chart) bool {
	isEasier := c.Difficulty < other.Difficulty && c.Meter <= other.Meter
	isHarder := c.Difficulty > other.Difficulty && c.Meter >= other.Meter
	return other.Difficulty == chart.Edit || isEasier || isHarder
}

func (c Chart) stem() string { return strings.TrimSuffix(c.Source.Path, filepath.Ext(c.Source.Path)) }

// addBesideMusic starts the music's .ssc, or adds to it. If someone has changed its timing, the charts keep their own.
func (c Chart) addBesideMusic() (Outcome, error) {
	path := c.stem() + ".ssc"
	outcome, err := c.WriteTo(path, false)
	if !errors.Is(err, ErrExists) {
		return outcome, err
	}
	music := c.Song.Music
	c.Source, err = library.Locate(path)
	if err != nil {
		return outcome, err
	}
	c.Song, _, err = loader.Load(c.Source)
	if err != nil {
		return outcome, err
	}
	charts := c.all()
	for i, made := range charts {
		charts[i] = new(*made)
		charts[i].OwnTiming = !edit.SameTiming(made.Timing.Data(), c.Song.Timing.Data())
		if c.Song.Music != music {
			charts[i].Music = music
		}
	}
	c.Chart = charts[0]
	c.Harder = charts[1:]
	return c.AddToSong()
}

// addBeside writes a floor chart under the first free name, unless any .ssf in the folder has its notes.
func (c Chart) addBeside() (Outcome, error) {
	if path, found := c.findBeside(); found {
		return Outcome{Path: path, Label: c.Label(), Already: true}, nil
	}
	stem := fmt.Sprintf("%s-floor-%d", c.stem(), c.Meter)
	outcome, err := c.WriteTo(stem+".ssf", false)
	for number := 2; errors.Is(err, ErrExists); number++ {
		outcome, err = c.WriteTo(fmt.Sprintf("%s-%d.ssf", stem, number), false)
	}
	return outcome, err
}

func (c Chart) findBeside() (path string, found bool) {
	folder := filepath.Dir(c.Source.Path)
	entries, _ := os.ReadDir(folder) // Writing will say what is wrong with the folder.
	for _, entry := range entries {
		if loader.FormatOf(entry.Name()) != loader.FormatOf(".ssf") {
			continue
		}
		src, err := library.Locate(filepath.Join(folder, entry.Name()))
		if err != nil {
			continue
		}
		if song, _, err := loader.Load(src); err == nil && c.hasNotesOf(*song.Charts[0]) {
			return src.Path, true
		}
	}
	return "", false
}

// hasNotesOf leaves timing out, since the other chart may have been synced since it was written.
func (c Chart) hasNotesOf(other chart.Chart) bool {
	other.Timing = c.Timing
	return other.Key() == c.Key()
}
