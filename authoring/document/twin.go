package document

import (
	"fmt"
	"path"
	"strings"

	"footwork/loader"
)

// Twin opens the same song in the other format: the .sm that editors write beside an .ssc for older
// games, or the reverse. It returns nil if there is none, or with an error if that cannot be edited.
func (d *Document) Twin() (*Document, error) {
	name := d.twinName()
	if name == "" {
		return nil, nil
	}
	twin, err := OpenAlone(beside(d.source, name))
	if err != nil {
		return nil, fmt.Errorf("%s is left as it is: %w", name, err)
	}
	return twin, nil
}

// movedTwin is [Document.Twin], moved as far as the unsaved edits move the song. It is nil if they do not.
func (d *Document) movedTwin() (*Document, error) {
	if d.saved == nil || d.saved.origin.arrows != d.now.origin.arrows {
		return nil, nil
	}
	moved := d.Song().Timing.Data().BeatZero.Sub(d.saved.song.Timing.Data().BeatZero)
	if moved == 0 {
		return nil, nil
	}
	twin, err := d.Twin()
	if twin == nil {
		return nil, err
	}
	err = twin.Do("Shift", func(e *Edit) error { return e.Shift(moved) })
	if err == nil {
		_, err = twin.rendering.of(twin.now)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is left as it is: %w", nameOf(twin.source), err)
	}
	return twin, nil
}

// twinName takes the file of the same name. Failing that, the files that games would choose in each
// format are a pair.
func (d *Document) twinName() string {
	own := nameOf(d.source)
	otherEnding := map[string]string{".sm": ".ssc", ".ssc": ".sm"}[strings.ToLower(path.Ext(own))]
	if otherEnding == "" {
		return ""
	}
	byFormat := map[*loader.Format][]string{}
	for _, name := range namesBeside(d.source) {
		if strings.EqualFold(name, withEnding(own, otherEnding)) {
			return name
		}
		format := loader.FormatOf(name)
		byFormat[format] = append(byFormat[format], name)
	}
	folder := path.Dir(d.source.File)
	ours := loader.SongsIn(d.source.Pack, folder, byFormat[loader.FormatOf(own)])
	others := loader.SongsIn(d.source.Pack, folder, byFormat[loader.FormatOf(otherEnding)])
	if len(ours) > 0 && ours[0][0] == own && len(others) > 0 && d.hasSameMusicAs(others[0][0]) {
		return others[0][0]
	}
	return ""
}

// hasSameMusicAs tells a twin from another song that happens to lie in the same folder.
func (d *Document) hasSameMusicAs(name string) bool {
	other, _, err := loader.LoadSong(beside(d.source, name))
	if err != nil {
		return false
	}
	return strings.EqualFold(other.Music, d.Song().Music) && (other.Music != "" || other.Title == d.Song().Title)
}
