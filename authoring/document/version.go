package document

import (
	"reflect"
	"slices"

	"footwork/chart"
	"footwork/loader/edit"
	"footwork/timing"
)

// version is the song at one moment. It never changes once made.
type version struct {
	// origin is the files that a save splices this version into.
	origin *origin
	song   *chart.Song
	// ids go with the song's charts.
	ids []chartID
}

// chartID follows a chart from version to version.
type chartID struct {
	// floorFile names the .ssf of a floor chart.
	floorFile string
	// number is an arrow chart's index in the origin. Those that were added since count on from there.
	number int
}

func (v *version) indexOf(id chartID) int { return slices.Index(v.ids, id) }

// chart returns nil if the version has no such chart.
func (v *version) chart(id chartID) *chart.Chart {
	if index := v.indexOf(id); index >= 0 {
		return v.song.Charts[index]
	}
	return nil
}

// draft returns a copy whose song and lists of charts may be changed, though not the charts themselves.
func (v *version) draft() *version {
	song := *v.song
	song.Charts = slices.Clone(song.Charts)
	return &version{v.origin, &song, slices.Clone(v.ids)}
}

// equals reports whether two versions would be saved alike. It looks first at what is quick to tell apart.
func (v *version) equals(other *version) bool {
	return v.origin == other.origin && slices.Equal(v.ids, other.ids) &&
		sameDetails(songDetails(v.song), songDetails(other.song)) && sameMap(v.song.Timing, other.song.Timing) &&
		slices.EqualFunc(v.song.Charts, other.song.Charts, sameButForNotes) &&
		slices.EqualFunc(v.song.Charts, other.song.Charts, sameNotes)
}

func sameButForNotes(a, b *chart.Chart) bool {
	return a == b || sameDetails(chartDetails(a), chartDetails(b)) && (!a.OwnTiming || sameMap(a.Timing, b.Timing))
}

func sameNotes(a, b *chart.Chart) bool {
	return a == b || sameList(a.Notes, b.Notes, edit.SameArrow) && sameList(a.Floor, b.Floor, edit.SameFloorNote)
}

func sameDetails[T chart.Song | chart.Chart](a, b *T) bool { return reflect.DeepEqual(a, b) }

func sameMap(a, b *timing.Map) bool { return a == b || timingPatchBetween(a.Data(), b.Data()) == nil }

// songDetails returns a song without its timing and charts.
func songDetails(song *chart.Song) *chart.Song {
	details := *song
	details.Timing = nil
	details.Charts = nil
	return &details
}

// chartDetails returns a chart without its notes, its timing, and what follows from those.
func chartDetails(c *chart.Chart) *chart.Chart {
	details := *c
	details.Notes = nil
	details.Floor = nil
	details.Timing = nil
	details.Hash = ""
	details.Backing = slices.Clone(c.Backing)
	for i := range details.Backing {
		details.Backing[i].Time = 0
	}
	return &details
}

// timed returns a copy of c, with notes of its own, that plays to a timing.
func timed(c *chart.Chart, m *timing.Map) *chart.Chart {
	copied := c.OnTiming(m)
	copied.Hash = ""
	return copied
}

// retime works out when c's notes fall. Its lists of notes must be its own.
func retime(c *chart.Chart, m *timing.Map) {
	c.Backing = slices.Clone(c.Backing)
	for i := range c.Floor {
		c.Floor[i].Points = slices.Clone(c.Floor[i].Points)
	}
	isOwn := c.OwnTiming
	c.SetTiming(timing.Data{}, m)
	c.OwnTiming = isOwn
	c.Hash = ""
}
