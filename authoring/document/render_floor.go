package document

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"footwork/audio/decode"
	"footwork/chart"
	"footwork/loader"
	"footwork/loader/edit"
	"footwork/loader/write"
	"footwork/timing"
)

// encoderDelay returns how much later the song's music sounds than it does for an .ssf, whose MP3 is trimmed.
func (v *version) encoderDelay() time.Duration {
	music, err := loader.NewFinder(v.origin.source).Resolve(v.song.Music)
	if err != nil || v.song.Gapless {
		return 0
	}
	delay, _ := decode.EncoderDelay(v.origin.source.Pack, music) // Music that cannot be played has none.
	return delay
}

// floorRendering is the floor files of a version, on their way.
type floorRendering struct {
	*version
	files files
	// texts are the song's tags that have been edited.
	texts map[string]string
	delay time.Duration
}

func (v *version) renderFloor(rendered files) error {
	o := v.origin
	if len(o.floorSongs) == 0 && v.ids[len(v.ids)-1].floorFile == "" {
		return nil
	}
	r := floorRendering{version: v, files: rendered, texts: map[string]string{}, delay: v.encoderDelay()}
	before := edit.FloorTags(o.base.song)
	for name, text := range edit.FloorTags(v.song) {
		if *text != *before[name] {
			r.texts[name] = *text
		}
	}
	var added []string
	for _, id := range v.ids {
		if id.floorFile != "" && o.base.indexOf(id) < 0 {
			added = append(added, id.floorFile)
		}
	}
	songs := o.floorSongs
	if len(songs) == 0 {
		songs = []floorSong{{song: o.base.song}}
	}
	for _, song := range songs {
		if err := r.renderSong(song, added); err != nil {
			return err
		}
		added = nil
	}
	return nil
}

func (r floorRendering) failure(name string, err error) error {
	return loader.Failure(beside(r.origin.source, name).Path, err)
}

func (r floorRendering) renderSong(song floorSong, added []string) (err error) {
	var kept, removed []string
	for _, name := range song.charts {
		if r.chart(chartID{floorFile: name}) != nil {
			kept = append(kept, name)
		} else {
			removed = append(removed, name)
			r.files[name] = nil
		}
	}
	var info *edit.Floor
	if song.info != "" && len(kept)+len(added) == 0 {
		r.files[song.info] = nil
	} else if song.info != "" {
		info, err = r.renderInfo(song, added, removed)
		if err != nil {
			return r.failure(song.info, err)
		}
	}
	for _, name := range slices.Concat(kept, added) {
		if err := r.startChart(name, song, info != nil, len(added) > 0); err != nil {
			return r.failure(name, err)
		}
	}
	for _, name := range slices.Concat(kept, added) {
		if err := r.finishChart(name, info); err != nil {
			return r.failure(name, err)
		}
	}
	return nil
}

// renderInfo moves the offset in an .ssi with the song's, so that charts which inherit it need none of their own.
func (r floorRendering) renderInfo(song floorSong, added, removed []string) (*edit.Floor, error) {
	info, err := edit.OpenFloor(r.files[song.info])
	if err != nil {
		return nil, err
	}
	inherits := func(name string) bool {
		file, err := edit.OpenFloor(r.origin.files[name])
		if err != nil {
			return false
		}
		_, given := file.Offset()
		return !given
	}
	moved := r.song.Timing.Data().BeatZero.Sub(r.origin.base.song.Timing.Data().BeatZero)
	offset, given := info.Offset()
	if moved != 0 && (given || slices.ContainsFunc(song.charts, inherits)) {
		info.SetOffset(offset.Add(moved))
	}
	info.SetTexts(r.texts, false)
	r.files[song.info] = info.List(added, removed)
	return info, nil
}

// wanted returns a chart as its file should load.
func (r floorRendering) wanted(name string) *chart.Chart {
	c := *r.chart(chartID{floorFile: name})
	c.Timing = timing.Compile(*write.FloorTiming(c.Timing)).Shifted(-r.delay)
	return &c
}

// startChart writes a new chart's file, or gives one that exists the song's tags. Those say which files are read together.
func (r floorRendering) startChart(name string, song floorSong, hasInfo, hasNewcomers bool) (err error) {
	want := r.wanted(name)
	if r.files[name] == nil {
		details := *song.song
		for name, text := range r.texts {
			*edit.FloorTags(&details)[name] = text
		}
		r.files[name], err = write.SSF(&details, want)
		return err
	}
	if len(r.texts) == 0 && !hasNewcomers {
		return nil
	}
	file, err := edit.OpenFloor(r.files[name])
	if err != nil {
		return err
	}
	texts := maps.Clone(r.texts)
	if want.Music != "" {
		delete(texts, "WAVE")
	}
	if hasNewcomers && !file.Gives("TITLE") { // It goes by its folder's name, which the newcomers have as their title.
		texts["TITLE"] = cmp.Or(texts["TITLE"], song.song.Title)
	}
	r.files[name] = file.SetTexts(texts, hasInfo)
	return nil
}

// finishChart splices a chart's file until it loads as wanted.
func (r floorRendering) finishChart(name string, info *edit.Floor) error {
	want := r.wanted(name)
	for round := 0; ; round++ {
		song, err := r.load(r.files, name)
		if err != nil {
			return err
		}
		got := song.Charts[0]
		if r.loadsAs(song, *want, round > 0) {
			return nil
		}
		if round == mostSplices {
			return errMisread("the " + want.Label() + " chart")
		}
		file, err := edit.OpenFloor(r.files[name])
		if err != nil {
			return err
		}
		r.files[name], err = file.Splice(info, got, want)
		if err != nil {
			return err
		}
	}
}

// loadsAs reports whether a song, read from one chart's file, has that chart as wanted.
func (r floorRendering) loadsAs(song *chart.Song, want chart.Chart, isSpliced bool) bool {
	got := song.Charts[0]
	for name, text := range r.texts {
		if *edit.FloorTags(song)[name] != text && (name != "WAVE" || want.Music == "") {
			return false
		}
	}
	want.Music = got.Music // Whether that counts as the chart's own depends on which file is read first.
	if isSpliced {
		want.Credit = cmp.Or(want.Credit, got.Credit) // With none of its own, it has that of the .ssi.
	}
	return edit.SameChart(got, &want) && edit.SameFloorTiming(got.Timing.Data(), want.Timing.Data())
}
