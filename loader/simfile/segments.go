package simfile

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"time"

	"footwork/loader/diag"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/timing"
)

// listKind is one of the tags that list timing segments.
type listKind uint8

const (
	bpms listKind = iota
	stops
	delays
	warps
	fakes
	scrolls
	speeds
	signatures
	tickCounts
	combos
	labels
	listKinds
)

// listForm describes the entries of a list.
type listForm struct {
	tag, shape   string
	fewest, most int // These count an entry's parts, the beat included.
	inSM         bool
}

var listForms = [listKinds]listForm{
	bpms:       {"BPMS", "beat=bpm", 2, 2, true},
	stops:      {"STOPS", "beat=seconds", 2, 2, true},
	delays:     {"DELAYS", "beat=seconds", 2, 2, true},
	warps:      {"WARPS", "beat=beats", 2, 2, false},
	fakes:      {"FAKES", "beat=beats", 2, 2, false},
	scrolls:    {"SCROLLS", "beat=ratio", 2, math.MaxInt, false},
	speeds:     {"SPEEDS", "beat=ratio=length=unit", 3, math.MaxInt, false},
	signatures: {"TIMESIGNATURES", "beat=count=unit", 3, math.MaxInt, true},
	tickCounts: {"TICKCOUNTS", "beat=ticks", 2, 2, true},
	combos:     {"COMBOS", "beat=hit=miss", 2, math.MaxInt, false},
	labels:     {"LABELS", "beat=name", 2, 2, false},
}

func listNamed(tag string) (kind listKind, found bool) {
	for kind := range listKinds {
		if listForms[kind].tag == tag {
			return kind, true
		}
	}
	return 0, false
}

// entry is one item of a list, as written.
type entry struct {
	beat, value   float64
	second, third float64
	offset        int32
	label         int32 // label is an index in timingTags.names.
}

func (e *entry) spot() diag.Spot { return diag.Spot{Offset: int(e.offset)}.At(timing.Beat(e.beat)) }

// timingTags is what the timing tags of a song or chart say.
type timingTags struct {
	offset     float64
	lists      [listKinds][]entry // lists has the valid entries, in file order.
	names      []string
	hashedBPMs []byte
	unread     int // unread is at least as many entries as skimming passed over.
}

func (t *timingTags) size() (entries int) {
	for _, list := range t.lists {
		entries += len(list)
	}
	return entries + t.unread
}

// readTimingTag reads tag into s and returns true, if it is about timing.
func (r *reader) readTimingTag(s *section, tag msd.Tag) bool {
	if tag.Name == "FREEZES" && r.format == SM {
		tag.Name = "STOPS"
	}
	kind, isList := listNamed(tag.Name)
	switch {
	case !isList && tag.Name != "OFFSET" && tag.Name != "FREEZES":
		return false
	case s != &r.songTags && r.version < splitTimingVersion:
		r.ignoreTiming(tag, "a chart's #%s is ignored before #VERSION 0.70")
	case tag.Name == "FREEZES":
		r.ignoreTiming(tag, "#%s is ignored in an .ssc, where it is called #STOPS")
	case tag.Name == "OFFSET":
		s.timing.offset = draft.LoneNumber(r.log, valueOf(r.field(tag)), draft.BadTimingNumber)
		r.remember(s, tag, true)
	case r.format == SM && !listForms[kind].inSM && r.sma == nil:
		r.ignoreTiming(tag, "#%s is ignored in an .sm")
	default:
		replaces := r.format == SM && (kind == bpms || kind == stops)
		if replaces {
			s.timing.lists[kind] = nil
		}
		r.readList(&s.timing, kind, r.field(tag))
		r.remember(s, tag, replaces)
	}
	return true
}

func (r *reader) ignoreTiming(tag msd.Tag, message string) {
	if !tag.Value.Blank() {
		r.log.Add(ignoredTiming, spotOf(tag), message, tag.Name)
	}
}

func (r *reader) readList(t *timingTags, kind listKind, list msd.Span) {
	if list.Blank() {
		return
	}
	if kind == bpms {
		t.hashedBPMs = nil
	}
	expected := min(bytes.Count(list.Raw(), []byte("=")), r.Segments.Limit)
	t.lists[kind] = slices.Grow(t.lists[kind], expected)
	r.eachEntry(list, &r.Segments, func(span msd.Span) {
		e, ok := r.readEntry(t, kind, span)
		if !ok {
			return
		}
		if kind == bpms {
			t.hashedBPMs = appendHashedBPM(t.hashedBPMs, e.beat, e.value)
		}
		if fault, why := r.faultOf(kind, &e); fault != nil {
			r.log.Add(fault, e.spot(), "%s in #%s %s, so it is dropped", span.Raw(), listForms[kind].tag, why)
			return
		}
		t.lists[kind] = append(t.lists[kind], e)
	})
	t.lists[kind] = withoutSlack(t.lists[kind])
}

func (r *reader) readEntry(t *timingTags, kind listKind, span msd.Span) (e entry, ok bool) {
	if kind <= fakes && r.sma == nil {
		e, ok = plainEntry(span)
	}
	if !ok {
		e, ok = r.readAnyEntry(t, kind, span)
	}
	if kind == warps && r.sma == nil && r.version < splitTimingVersion && e.value > e.beat {
		e.value -= e.beat // it gave the beat on which the warp ends
	}
	return e, ok
}

// plainEntry reads number=number, which is nearly every entry, if there is nothing to report.
func plainEntry(span msd.Span) (e entry, ok bool) {
	raw := span.Raw()
	beat, length := msd.Number(raw)
	if length == 0 || length == len(raw) || raw[length] != '=' || !isInRange(beat) {
		return e, false
	}
	value, ok := plainNumber(raw[length+1:])
	return entry{beat: beat, value: value, offset: int32(span.Start)}, ok
}

func (r *reader) readAnyEntry(t *timingTags, kind listKind, span msd.Span) (e entry, ok bool) {
	var parts [4]msd.Span
	count := 0
	for part := range span.Split('=') {
		if part.Start < part.End {
			if count < len(parts) {
				parts[count] = part
			}
			count++
		}
	}
	if r.sma != nil {
		return r.readSMAEntry(kind, span, parts[:min(count, len(parts))], count)
	}
	form := &listForms[kind]
	misshapen := draft.BadEntry
	unreadable := draft.BadTimingNumber
	if kind > fakes { // these do not move notes
		misshapen = droppedEntry
		unreadable = draft.NotANumber
	}
	if count < form.fewest || count > form.most {
		hint := ""
		if _, length := msd.Number(span.Bytes()); count == 1 && length == len(span.Bytes()) {
			hint = "; a decimal comma cannot be told from the comma between entries"
		}
		const problem = "%s in #%s is not %s, so it is skipped%s"
		r.log.Add(misshapen, spotIn(span), problem, span.Raw(), form.tag, form.shape, hint)
		return e, false
	}
	number := func(i int) float64 { return r.listedNumber(&parts[i], unreadable) }
	e = entry{beat: number(0), offset: int32(span.Start)}
	if kind == labels {
		e.label = int32(len(t.names))
		t.names = append(t.names, r.text(parts[1]))
		return e, true
	}
	e.value = number(1)
	if count > 2 {
		e.second = number(2)
	} else if kind == combos {
		e.second = e.value
	}
	if count > 3 {
		e.third = number(3)
	}
	return e, true
}

// faultOf says why StepMania drops an entry, if it does.
func (r *reader) faultOf(kind listKind, e *entry) (fault *diag.Rule, why string) {
	isLength := kind <= fakes
	becomesWarp := r.format == SM && (kind == bpms || kind == stops)
	mustNotBeEarly := kind <= stops || kind == scrolls || kind == speeds || kind == signatures || kind == labels
	switch {
	case kind == bpms && e.value == 0:
		return droppedEntry, "is zero"
	case isLength && e.value == 0:
		return emptyEntry, "has no length"
	case becomesWarp:
	case isLength && e.value < 0, kind == speeds && e.second < 0:
		return droppedEntry, "is negative"
	case mustNotBeEarly && e.beat < 0:
		return droppedEntry, "comes before beat 0"
	case kind == signatures && (e.value < 1 || e.second < 1):
		return droppedEntry, "is not a time signature"
	}
	return nil, ""
}

// timingData converts the lists, or returns an empty Data if there are none.
func (r *reader) timingData(t *timingTags) timing.Data {
	for kind := range t.lists {
		r.sortList(listKind(kind), t.lists[kind])
	}
	pause := func(e *entry) time.Duration { return draft.Duration(e.value) }
	rangeEnd := func(e *entry) timing.Beat { return draft.BeatOfRow(draft.RowOf(e.beat) + draft.RowOf(e.value)) }
	if r.format == SM {
		r.convertNegatives(t)
	} else if tempos := t.lists[bpms]; len(tempos) > 0 && draft.RowOf(tempos[0].beat) > 0 {
		r.log.Add(lateBPM, tempos[0].spot(), "the first BPM starts after beat 0, so it is used from the start")
		t.lists[bpms] = slices.Insert(tempos, 0, entry{value: tempos[0].value})
	}
	return timing.Data{
		BeatZero: timing.Seconds(-t.offset),
		Tempos:   segments(t.lists[bpms], func(e *entry) timing.BPM { return timing.BPM(e.value) }),
		Stops:    segments(t.lists[stops], pause),
		Delays:   segments(t.lists[delays], pause),
		Warps:    segments(t.lists[warps], rangeEnd),
		Fakes:    segments(t.lists[fakes], rangeEnd),
		Scrolls:  segments(t.lists[scrolls], func(e *entry) float64 { return e.value }),
		Speeds: segments(t.lists[speeds], func(e *entry) timing.Speed {
			return timing.Speed{Ratio: e.value, Length: e.second, InSeconds: int(e.third) != 0}
		}),
		Signatures: segments(t.lists[signatures], func(e *entry) timing.Signature {
			return timing.Signature{Count: int(e.value), Unit: int(e.second)}
		}),
		Ticks: segments(t.lists[tickCounts], func(e *entry) int { return min(max(int(e.value), 0), draft.RowsPerBeat) }),
		Combos: segments(t.lists[combos], func(e *entry) timing.Combo {
			return timing.Combo{Hit: int(e.value), Miss: int(e.second)}
		}),
		Labels: segments(t.lists[labels], func(e *entry) string { return t.names[e.label] }),
	}
}

// sortList puts entries in the order in which they apply, and reports those that share a row.
func (r *reader) sortList(kind listKind, list []entry) {
	order := func(a, b entry) int { return cmp.Compare(draft.RowOf(a.beat), draft.RowOf(b.beat)) }
	if r.format == SM && kind <= stops {
		order = func(a, b entry) int { return cmp.Compare(a.beat, b.beat) }
	}
	if !slices.IsSortedFunc(list, order) {
		slices.SortFunc(list, func(a, b entry) int { return cmp.Or(order(a, b), cmp.Compare(a.offset, b.offset)) })
	}
	for i := 1; i < len(list); i++ {
		a, b := &list[i-1], &list[i]
		differs := a.value != b.value || a.second != b.second || kind == stops || kind == delays || kind == labels
		if draft.RowOf(a.beat) == draft.RowOf(b.beat) && differs && min(a.value, b.value) >= 0 {
			const problem = "this entry of #%s replaces another on the same row"
			r.log.Add(draft.ReplacedEntry, b.spot(), problem, listForms[kind].tag)
		}
	}
}

func segments[V comparable](list []entry, value func(*entry) V) []timing.Segment[V] {
	converted := make([]timing.Segment[V], len(list))
	for i := range list {
		converted[i] = timing.Segment[V]{Beat: draft.BeatOfRow(draft.RowOf(list[i].beat)), Value: value(&list[i])}
	}
	return converted
}
