package edit

import (
	"slices"

	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/timing"
)

// entry is one beat=value of a list.
type entry struct {
	msd.Span
	beat  timing.Beat // It has been snapped.
	value msd.Span
	valid bool
}

func entries(tag msd.Tag) (list []entry) {
	for written := range field(tag).Split(',') {
		if written.Blank() {
			continue
		}
		e := entry{Span: content(written)}
		isEmpty := func(part msd.Span) bool { return part.Start == part.End }
		parts := slices.DeleteFunc(slices.Collect(e.Split('=')), isEmpty)
		e.valid = len(parts) >= 2
		if e.valid {
			beat, _ := msd.Number(parts[0].Bytes())
			e.beat = draft.OnGrid(beat)
			e.value = content(e.Between(parts[1].Start, e.End))
		}
		list = append(list, e)
	}
	return list
}
