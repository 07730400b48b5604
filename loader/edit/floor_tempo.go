package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"footwork/chart"
	"footwork/loader/write"
	"footwork/timing"
)

// floorTempos is the #BPMii lines that define tempos, and the #BPMCii lines that change to them.
type floorTempos struct {
	versioned   bool
	first       int64 // This tempo applies until the first change.
	definitions map[int64]floorTag
	changes     []tempoChange
}

type tempoChange struct {
	floorTag
	id  int64
	row int // It counts from the start, with write.RowsPerMeasure to a measure.
}

func (f *Floor) tempos() floorTempos {
	t := floorTempos{definitions: map[int64]floorTag{}}
	shortIDs := false // with which #BPMC1 is a change to tempo 1, and not the definition of C1
	for tag := range f.tags() {
		t.versioned = t.versioned || tag.name == "VERSION"
		written, isTempo := strings.CutPrefix(tag.name, "BPM")
		isChange := strings.HasPrefix(written, "C") && (len(written) == 3 || len(written) == 2 && shortIDs)
		if isChange {
			written = written[1:]
		} else if written == "" {
			written = "01"
		}
		id, err := strconv.ParseInt(written, 36, 16)
		switch {
		case !isTempo || err != nil || len(written) > 2:
		case isChange:
			before, after, _ := strings.Cut(strings.Replace(string(tag.value.Raw()), ",", ".", 1), ".")
			measure, _ := strconv.Atoi(strings.TrimSpace(before))
			row, _ := strconv.Atoi(strings.TrimSpace(after))
			t.changes = append(t.changes, tempoChange{tag, id, measure*write.RowsPerMeasure + row})
		default:
			if len(t.definitions) == 0 {
				t.first = id
			}
			t.definitions[id] = tag
			shortIDs = shortIDs || len(written) == 1
		}
	}
	return t
}

// onlyAt reports whether a tempo is defined in this file and is used nowhere but at row.
func (t *floorTempos) onlyAt(id int64, row int) bool {
	_, defined := t.definitions[id]
	starts := id == t.first && !slices.ContainsFunc(t.changes, func(c tempoChange) bool { return c.row == 0 })
	usedElsewhere := slices.ContainsFunc(t.changes, func(c tempoChange) bool { return c.id == id && c.row != row })
	return defined && (!starts || row == 0) && !usedElsewhere
}

// SetTempo returns an SSF 1.0 file with a tempo change set, or removed if bpm is 0. info is its .ssi, or nil.
func (f *Floor) SetTempo(info *Floor, measures chart.Measures, beat timing.Beat, bpm timing.BPM) ([]byte, error) {
	t := f.tempos()
	row, onGrid := floorRowOf(measures, beat)
	if !onGrid {
		return nil, errors.New("a floor chart's tempo can change only on a 192nd of a measure")
	}
	here := slices.DeleteFunc(slices.Clone(t.changes), func(c tempoChange) bool { return c.row != row })
	if last := len(here) - 1; last >= 0 && t.onlyAt(here[last].id, row) {
		definition := t.definitions[here[last].id]
		if bpm != 0 && definition.value.End > 0 {
			f.replace(definition.value.Start, definition.value.End, numberLike(definition.value.Raw(), float64(bpm)))
			return f.stored(), nil
		}
		f.removeLine(definition)
	}
	for _, change := range here {
		f.removeLine(change.floorTag)
	}
	f.flush()
	if bpm == 0 {
		return f.stored(), nil
	}
	id, err := freeTempoID(t, info)
	if err != nil {
		return nil, err
	}
	f.addLine(fmt.Sprintf("#BPM%s: %s", id, numberLike(nil, float64(bpm))), isTempoOrVersion)
	f.addLine(fmt.Sprintf("#BPMC%s: %03d.%03d", id, row/write.RowsPerMeasure, row%write.RowsPerMeasure), isTempoOrVersion)
	return f.stored(), nil
}

// freeTempoID returns an ID that neither a chart nor its .ssi uses, and that cannot be taken for a change.
func freeTempoID(own floorTempos, info *Floor) (string, error) {
	taken := map[int64]bool{}
	all := []floorTempos{own}
	if info != nil {
		all = append(all, info.tempos())
	}
	for _, t := range all {
		for id := range t.definitions {
			taken[id] = true
		}
		for _, change := range t.changes {
			taken[change.id] = true
		}
	}
	for id, written := range write.TempoIDs {
		if !taken[int64(id)] {
			return written, nil
		}
	}
	return "", errors.New("it has as many tempos as a floor chart can hold")
}

// removeLine deletes a tag with its line end, or up to its comment.
func (f *Floor) removeLine(tag floorTag) {
	if comment := strings.Index(string(f.text[tag.start:tag.end]), "//"); comment >= 0 {
		f.replace(tag.start, tag.start+comment, "")
	} else {
		f.replace(tag.start, min(len(f.text), tag.end+len(f.lineEnd(tag.end))), "")
	}
}
