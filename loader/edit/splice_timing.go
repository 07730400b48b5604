package edit

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/loader/simfile"
	"footwork/loader/write"
	"footwork/timing"
)

// songMove is how far the song's offset moves, and from what timing.
type songMove struct {
	by  time.Duration
	was *timing.Data
}

func (f *Simfile) spliceSongTiming(was, want *timing.Data) songMove {
	move := songMove{want.BeatZero.Sub(was.BeatZero), was}
	if move.by != 0 {
		f.moveHeader(-move.by.Seconds())
	}
	f.spliceLists(f.header, was, want)
	return move
}

func (f *Simfile) moveOffsets(s *section, by time.Duration) {
	for _, tag := range s.named("OFFSET") {
		if by != 0 {
			f.addToNumber(tag, -by.Seconds())
		}
	}
}

func (f *Simfile) spliceChartTiming(s *section, was, want *chart.Chart, song songMove) {
	before := was.Timing.Data()
	after := want.Timing.Data()
	if !was.OwnTiming && !want.OwnTiming {
		f.moveOffsets(s, song.by) // An idle copy of the song's offset is kept up to date.
		return
	}
	if was.OwnTiming && want.OwnTiming {
		by := after.BeatZero.Sub(before.BeatZero)
		f.moveOffsets(s, by)
		if by != song.by && len(s.named("OFFSET")) == 0 { // It can no longer inherit the song's.
			f.addTag(s.placeFor("OFFSET"), "OFFSET", number(-after.BeatZero.Seconds()))
		}
		f.spliceLists(s, before, after)
		return
	}
	for _, tag := range s.timingTags() {
		f.removeTag(tag)
	}
	if want.OwnTiming {
		f.addChartTiming(s, song.was, after)
	}
}

// addChartTiming copies the song's tempos as they are written, if they are the same, so that the chart keeps its hash.
func (f *Simfile) addChartTiming(s *section, song, own *timing.Data) {
	f.addTag(s.last, "OFFSET", number(-own.BeatZero.Seconds()))
	songTempos := f.header.named("BPMS")
	for _, tag := range write.TimingLists(own, ","+f.lineEnd(s.last.Start)) {
		if tag.Name == "BPMS" && slices.Equal(song.Tempos, own.Tempos) && len(songTempos) == 1 && hasFirstTempo(songTempos) {
			tag.Value = string(field(songTempos[0]).Raw())
		}
		if tag.Value != "" {
			f.addTag(s.last, tag.Name, tag.Value)
		}
	}
}

func hasFirstTempo(tags []msd.Tag) bool {
	return slices.ContainsFunc(tags, func(tag msd.Tag) bool {
		return slices.ContainsFunc(entries(tag), func(e entry) bool {
			bpm, _ := msd.Number(e.value.Bytes())
			return e.valid && e.beat == 0 && bpm != 0
		})
	})
}

// spliceLists has the writer say what each timing's entries would be, and sets those that differ.
func (f *Simfile) spliceLists(s *section, was, want *timing.Data) {
	const separator = "\x00"
	before := write.TimingLists(was, separator)
	after := write.TimingLists(want, separator)
	if slices.Equal(before, after) {
		return
	}
	for i, list := range after {
		tags := f.listIn(s, list.Name)
		wanted := byBeat(strings.Split(list.Value, separator))
		changes := changesBetween(byBeat(strings.Split(before[i].Value, separator)), wanted)
		// Where the first tempo is only implied, a new one could take its place, or a chart lose its timing with its last stop.
		if list.Name == "BPMS" && (len(changes) > 0 || s != f.header) && !hasFirstTempo(tags) {
			changes[0] = wanted[0]
		}
		if list.Name == "WARPS" && f.format == simfile.SM {
			continue // Those come from negative tempos and stops.
		}
		if list.Name == "WARPS" && len(changes) > 0 && versionIn(f.text[:s.last.Start]) < SplitTimingVersion {
			giveEnds(changes)
		}
		f.setEntries(s, list.Name, tags, changes)
	}
}

// changesBetween returns the entries that are new or different, and an empty one for each that has gone.
func changesBetween[K, V comparable](old, wanted map[K]V) map[K]V {
	changes := map[K]V{}
	for _, either := range []map[K]V{old, wanted} {
		for key := range either {
			if old[key] != wanted[key] {
				changes[key] = wanted[key]
			}
		}
	}
	return changes
}

func byBeat(written []string) map[timing.Beat]string {
	entries := make(map[timing.Beat]string, len(written))
	for _, text := range written {
		if beat, length := msd.Number([]byte(text)); length > 0 {
			entries[draft.OnGrid(beat)] = text
		}
	}
	return entries
}

func valueOf(entry string) (value string, number float64) {
	_, value, _ = strings.Cut(entry, "=")
	number, _ = msd.Number([]byte(value))
	return value, number
}

// giveEnds turns warps' lengths into the beats that they end on, as an old .ssc has them.
func giveEnds(warps map[timing.Beat]string) {
	for beat, text := range warps {
		if _, length := valueOf(text); text != "" {
			warps[beat] = number(write.Thousandths(beat)) + "=" + number(write.Thousandths(beat+timing.Beat(length)))
		}
	}
}

// item is an entry of a list that is being rewritten, with the comma, blanks and comments before it.
type item struct {
	beat      timing.Beat
	gap, text string
}

// setEntries gives the tags of a list an entry for each change, or none where that is empty, in the manner of the others.
func (f *Simfile) setEntries(s *section, name string, tags []msd.Tag, changes map[timing.Beat]string) {
	if len(changes) == 0 {
		return
	}
	var added []item
	for beat, text := range changes {
		if text != "" {
			added = append(added, item{beat: beat, text: text})
		}
	}
	slices.SortFunc(added, func(a, b item) int { return cmp.Compare(a.beat, b.beat) })
	if len(tags) == 0 && len(added) > 0 {
		f.addTag(s.placeFor(name), name, join(added, ","))
	}
	for i, tag := range tags {
		if i < len(tags)-1 {
			f.rewriteList(tag, changes, nil)
		} else {
			f.rewriteList(tag, changes, added)
		}
	}
}

// rewriteList takes out a tag's entries on the beats that change, and puts in others.
func (f *Simfile) rewriteList(tag msd.Tag, changes map[timing.Beat]string, added []item) {
	list := entries(tag)
	if len(list) == 0 {
		if len(added) > 0 {
			f.fill(tag, join(added, ","))
		}
		return
	}
	separator := ","
	if len(list) > 1 && strings.TrimSpace(string(f.text[list[0].End:list[1].Start])) == "," {
		separator = string(f.text[list[0].End:list[1].Start])
	}
	var items []item
	comments := "" // Those of an entry that goes pass to the next.
	for i, e := range list {
		for e.valid && len(added) > 0 && added[0].beat < e.beat {
			items = append(items, added[0])
			added = added[1:]
		}
		gapStart := list[max(i-1, 0)].End
		kept := item{text: string(e.Raw())}
		if _, isChanged := changes[e.beat]; isChanged && e.valid {
			kept.text = ""
			if len(added) > 0 && added[0].beat == e.beat {
				kept.text = f.revalued(tag.Name, e, added[0].text)
				added = added[1:]
			}
		}
		switch {
		case kept.text == "":
			comments += f.comments(min(gapStart, e.Start), e.End)
			continue
		case i > 0 && len(items) == 0:
			comments += f.comments(gapStart, e.Start)
		case i > 0:
			kept.gap = string(f.text[gapStart:e.Start])
		}
		kept.text = comments + kept.text
		comments = ""
		items = append(items, kept)
	}
	f.replace(list[0].Start, list[len(list)-1].End, join(append(items, added...), separator)+comments)
}

// revalued returns an entry of a list with the value of another. A number keeps its places.
func (f *Simfile) revalued(list string, e entry, other string) string {
	value, number := valueOf(other)
	if slices.Contains([]string{"BPMS", "STOPS", "FREEZES", "DELAYS", "WARPS", "FAKES", "SCROLLS"}, list) {
		value = numberLike(e.value.Raw(), number)
	}
	return string(f.text[e.Start:e.value.Start]) + value
}

func join(items []item, separator string) string {
	var text strings.Builder
	for i, it := range items {
		if i > 0 {
			text.WriteString(cmp.Or(it.gap, separator))
		}
		text.WriteString(it.text)
	}
	return text.String()
}
