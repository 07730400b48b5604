package simfile

import (
	"bytes"
	"math"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/timing"
)

func spotIn(span msd.Span) diag.Spot { return diag.Spot{Offset: span.TrimStart().Start} }

// field returns the part of a tag before any second colon, which is all that most tags use.
func (r *reader) field(tag msd.Tag) msd.Span {
	if bytes.IndexByte(tag.Value.Raw(), ':') < 0 { // which is much quicker than Cut, on a long list
		return tag.Value
	}
	first, rest, _ := tag.Value.Cut(':')
	if !rest.Blank() {
		r.log.Add(extraField, spotIn(rest), "#%s ends at its second colon, so %s is ignored", tag.Name, rest.Raw())
	}
	return first
}

func (r *reader) text(span msd.Span) string { return r.checked(span, span.Text()) }

func (r *reader) path(span msd.Span) string {
	path := span.Path()
	if bytes.IndexByte(span.Raw(), '\\') >= 0 && len(path) > len(span.Text()) {
		const problem = "StepMania drops the backslash in %s and will not find the file"
		r.log.Add(pathBackslash, spotIn(span), problem, span.Raw())
	}
	return r.checked(span, path)
}

// checked returns value, the text of span, within the limit on length.
func (r *reader) checked(span msd.Span, value string) string {
	if start := span.TrimStart(); value != "" && start.Raw()[0] == '#' && span.File()[span.Start-1] == ':' {
		r.log.Add(hashInValue, spotIn(span), "StepMania takes the # of %s for the start of a new tag", span.Raw())
	}
	return draft.Shortened(r.log, spotIn(span), value)
}

func valueOf(span msd.Span) draft.Value {
	return draft.Value{Bytes: span.Bytes(), Offset: spotIn(span).Offset}
}

func (r *reader) number(span msd.Span) float64 {
	return draft.LoneNumber(r.log, valueOf(span), draft.NotANumber)
}

// listedNumber reads one part of an entry in a list.
func (r *reader) listedNumber(part *msd.Span, unreadable *diag.Rule) float64 {
	if value, isPlain := plainNumber(part.Raw()); isPlain {
		return value
	}
	return draft.Number(r.log, valueOf(*part), unreadable)
}

func plainNumber(raw []byte) (value float64, isPlain bool) {
	value, length := msd.Number(raw)
	return value, length > 0 && isInRange(value) && (length == len(raw) || len(bytes.TrimSpace(raw[length:])) == 0)
}

func isInRange(value float64) bool {
	size := math.Abs(value)
	return size == 0 || size >= draft.MinNumber && size <= draft.MaxNumber
}

// shownBPM reads #DISPLAYBPM: one number, two, or a star.
func (r *reader) shownBPM(tag msd.Tag) chart.ShownBPM {
	first, rest, _ := tag.Value.Cut(':')
	second, _, _ := rest.Cut(':')
	if first.Blank() {
		return chart.ShownBPM{}
	}
	if string(first.Bytes()) == "*" {
		return chart.ShownBPM{Random: true}
	}
	if _, length := msd.Number(first.Bytes()); length == 0 {
		r.log.Add(draft.BadValue, spotOf(tag), "#DISPLAYBPM is not a number, low:high or *, so the real tempo is shown")
		return chart.ShownBPM{}
	}
	low := timing.BPM(r.number(first))
	high := low
	if !second.Blank() {
		high = timing.BPM(r.number(second))
	}
	return chart.ShownBPM{Low: min(low, high), High: max(low, high)}
}

// eachEntry calls each for every part of a comma-separated list that is not blank.
func (r *reader) eachEntry(list msd.Span, from *draft.Allowance, each func(entry msd.Span)) {
	for entry := range list.Split(',') {
		entry = entry.TrimStart()
		if entry.Start == entry.End {
			continue
		}
		if !r.Spend(from, 1) {
			return
		}
		each(entry)
	}
}
