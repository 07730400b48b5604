package write

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"footwork/chart"
	"footwork/timing"
)

// TimingLists returns the tags that list sorted segments in an .ssc, in their usual order, with a
// separator between entries. Those that have no entry are empty.
func TimingLists(d *timing.Data, separator string) []chart.Tag {
	tempo := func(s timing.Segment[timing.BPM]) string { return number(s.Value) }
	pause := func(s timing.Segment[time.Duration]) string { return seconds(s.Value) }
	length := func(s timing.Segment[timing.Beat]) string { return number(Thousandths(s.Value - s.Beat)) }
	ratio := func(s timing.Segment[float64]) string { return number(s.Value) }
	ticks := func(s timing.Segment[int]) string { return strconv.Itoa(s.Value) }
	return []chart.Tag{
		list("BPMS", d.Tempos, separator, tempo),
		list("STOPS", d.Stops, separator, pause),
		list("DELAYS", d.Delays, separator, pause),
		list("WARPS", d.Warps, separator, length),
		list("TIMESIGNATURES", d.Signatures, separator, signature),
		list("TICKCOUNTS", d.Ticks, separator, ticks),
		list("COMBOS", d.Combos, separator, combo),
		list("SPEEDS", d.Speeds, separator, speed),
		list("SCROLLS", d.Scrolls, separator, ratio),
		list("FAKES", d.Fakes, separator, length),
		list("LABELS", d.Labels, separator, label),
	}
}

func list[V comparable](
	name string, segments []timing.Segment[V], separator string, value func(timing.Segment[V]) string,
) chart.Tag {
	entries := make([]string, len(segments))
	for i, s := range segments {
		entries[i] = number(Thousandths(s.Beat)) + "=" + value(s)
	}
	return chart.Tag{Name: name, Value: strings.Join(entries, separator)}
}

func signature(s timing.Segment[timing.Signature]) string {
	return fmt.Sprintf("%d=%d", s.Value.Count, s.Value.Unit)
}

func combo(s timing.Segment[timing.Combo]) string {
	return fmt.Sprintf("%d=%d", s.Value.Hit, s.Value.Miss)
}

func speed(s timing.Segment[timing.Speed]) string {
	unit := "=0"
	if s.Value.InSeconds {
		unit = "=1"
	}
	return number(s.Value.Ratio) + "=" + number(s.Value.Length) + unit
}

func label(s timing.Segment[string]) string {
	if s.Value == "" {
		return " " // With nothing there, the entry would be skipped.
	}
	return Escape(s.Value)
}

func (f *tagFile) timing(d *timing.Data) {
	for _, s := range d.Labels {
		f.listed(s.Value, ",=")
	}
	f.tag("OFFSET", seconds(-d.BeatZero))
	for _, tag := range TimingLists(d, ",\n") {
		f.optional(tag.Name, tag.Value)
	}
}
