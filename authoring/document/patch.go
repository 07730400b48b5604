package document

import (
	"cmp"
	"slices"

	"footwork/chart"
	"footwork/loader/edit"
	"footwork/timing"
)

// patch turns one version into another. It holds only what differs, so that a long history of a large song stays small.
type patch struct {
	origin  *origin
	details *chart.Song
	timing  *timingPatch
	ids     splice[chartID]
	charts  map[chartID]*chartPatch
}

// chartPatch changes a chart, or makes one from nothing.
type chartPatch struct {
	details *chart.Chart
	timing  *timingPatch // It applies only if the chart ends up with timing of its own.
	notes   splice[chart.Note]
	floor   splice[chart.FloorNote]
}

// timingPatch is a change for each part of a timing that differs.
type timingPatch []func(*timing.Data)

// splice replaces a stretch of a list.
type splice[T any] struct {
	start, end int
	with       []T
}

func (s splice[T]) isEmpty() bool { return s.start == s.end && len(s.with) == 0 }

// applied returns a new list. Clone, unlike Concat, does not clear the memory that it is about to fill.
func (s splice[T]) applied(list []T) []T {
	return slices.Replace(slices.Clone(list), s.start, s.end, s.with...)
}

// reversed returns what turns the outcome back into the list that s is applied to.
func (s splice[T]) reversed(list []T) splice[T] {
	return splice[T]{s.start, s.start + len(s.with), detached(list[s.start:s.end])}
}

// within returns the items that s has put in a list.
func (s splice[T]) within(list []T) []T { return list[s.start:][:len(s.with)] }

// detached copies a part of a list, which would keep all of that in memory even if it were empty.
func detached[T any](part []T) []T { return append([]T(nil), part...) }

func sameList[T any](a, b []T, same func(a, b *T) bool) bool {
	return len(a) == len(b) && commonStart(a, b, same) == len(a)
}

func commonStart[T any](a, b []T, same func(a, b *T) bool) (length int) {
	shorter := min(len(a), len(b))
	if shorter > 0 && &a[0] == &b[0] {
		return shorter
	}
	for length < shorter && same(&a[length], &b[length]) {
		length++
	}
	return length
}

func commonEnd[T any](a, b []T, same func(a, b *T) bool) (length int) {
	for length < min(len(a), len(b)) && same(&a[len(a)-1-length], &b[len(b)-1-length]) {
		length++
	}
	return length
}

func spliceBetween[T any](from, to []T, same func(a, b *T) bool) splice[T] {
	start := commonStart(from, to, same)
	return spliceWithin(from, to, start, commonEnd(from[start:], to[start:], same))
}

// notesBetween is spliceBetween with the comparison inlined, as a long chart has many notes.
func notesBetween(from, to []chart.Note) splice[chart.Note] {
	start := commonStart(from, to, edit.SameArrow)
	return spliceWithin(from, to, start, commonEnd(from[start:], to[start:], edit.SameArrow))
}

// spliceWithin is given how many items two lists share at the start and at the end.
func spliceWithin[T any](from, to []T, first, last int) splice[T] {
	return splice[T]{first, len(from) - last, detached(to[first : len(to)-last])}
}

func identical[T comparable](a, b *T) bool { return *a == *b }

var noChart = &chart.Chart{Timing: timing.Compile(timing.Data{})}

// patchBetween is given a patch that leads the arrows the other way, or nil. That spares it from going through them.
func patchBetween(from, to *version, opposite *patch) *patch {
	p := &patch{
		origin: to.origin,
		timing: timingPatchBetween(from.song.Timing.Data(), to.song.Timing.Data()),
		ids:    spliceBetween(from.ids, to.ids, identical),
		charts: map[chartID]*chartPatch{},
	}
	if details := songDetails(to.song); !sameDetails(details, songDetails(from.song)) {
		p.details = details
	}
	for i, id := range to.ids {
		before := cmp.Or(from.chart(id), noChart)
		after := to.song.Charts[i]
		var notes splice[chart.Note]
		if opposite == nil || before == noChart {
			notes = notesBetween(before.Notes, after.Notes)
		} else if change := opposite.charts[id]; change != nil {
			notes = change.notes.reversed(after.Notes)
		}
		if change := chartPatchBetween(before, after, notes); change != nil {
			p.charts[id] = change
		}
	}
	return p
}

func chartPatchBetween(from, to *chart.Chart, notes splice[chart.Note]) *chartPatch {
	if from == to {
		return nil
	}
	p := &chartPatch{notes: notes, floor: spliceBetween(from.Floor, to.Floor, edit.SameFloorNote)}
	if details := chartDetails(to); !sameDetails(details, chartDetails(from)) {
		p.details = details
	}
	if to.OwnTiming {
		p.timing = timingPatchBetween(from.Timing.Data(), to.Timing.Data())
	}
	if p.details == nil && p.timing == nil && p.notes.isEmpty() && p.floor.isEmpty() {
		return nil
	}
	return p
}

// timingPatchBetween returns nil if nothing differs.
func timingPatchBetween(from, to *timing.Data) *timingPatch {
	var p timingPatch
	if beatZero := to.BeatZero; beatZero != from.BeatZero {
		p = append(p, func(d *timing.Data) { d.BeatZero = beatZero })
	}
	for _, list := range lists {
		if change := list.changeBetween(from, to); change != nil {
			p = append(p, change)
		}
	}
	if p == nil {
		return nil
	}
	return &p
}

func (p *timingPatch) applied(m *timing.Map) *timing.Map {
	if p == nil {
		return m
	}
	data := *m.Data()
	for _, change := range *p {
		change(&data)
	}
	return timing.Compile(data)
}

func (p *patch) applied(from *version) *version {
	song := *cmp.Or(p.details, from.song)
	song.Timing = p.timing.applied(from.song.Timing)
	ids := p.ids.applied(from.ids)
	song.Charts = make([]*chart.Chart, len(ids))
	for i, id := range ids {
		c := cmp.Or(from.chart(id), noChart)
		if change := p.charts[id]; change != nil {
			c = change.applied(c, song.Timing)
		} else if !c.OwnTiming && p.timing != nil {
			c = timed(c, song.Timing)
		}
		song.Charts[i] = c
	}
	return &version{p.origin, &song, ids}
}

func (p *chartPatch) applied(from *chart.Chart, songTiming *timing.Map) *chart.Chart {
	c := *cmp.Or(p.details, from)
	c.Notes = p.notes.applied(from.Notes)
	c.Floor = p.floor.applied(from.Floor)
	times := songTiming
	if c.OwnTiming {
		times = p.timing.applied(from.Timing)
	}
	notes := c.Notes
	if times == from.Timing {
		c.Notes = p.notes.within(notes) // The others keep their times.
	}
	retime(&c, times)
	c.Notes = notes
	return &c
}
