package simfile

import (
	"bytes"
	"slices"

	"footwork/chart"
)

// room is memory for a chart's notes. Fresh memory costs as much to touch as the notes do to read, so for a long chart
// another goroutine touches it first, and hands it over a part at a time.
type room struct {
	ready []chart.Note
	more  chan []chart.Note // more has ever longer starts of the same memory, and is nil once there are no more.
}

// roomFor counts the symbols of d's notes, which is much quicker than growing their list.
func (r *reader) roomFor(d *outline) room {
	const cached, notesInAPart, notesInAPage = 16 << 10, 8 << 10, 100
	count := 0
	for part := range slices.Chunk(d.notes.Raw(), cached) {
		for _, symbol := range []byte("124MLF") {
			count += bytes.Count(part, []byte{symbol})
		}
	}
	all := make([]chart.Note, min(count, r.Notes.Left()))
	if len(all) <= notesInAPart {
		return room{ready: all[:0]}
	}
	more := make(chan []chart.Note, len(all)/notesInAPart)
	go func() {
		defer close(more)
		for start := notesInAPart; start < len(all); start += notesInAPart {
			end := min(start+notesInAPart, len(all))
			for i := start; i < end; i += notesInAPage {
				all[i].Beat = 0
			}
			more <- all[:0:end]
		}
	}()
	return room{all[:0:notesInAPart], more}
}

// spaceFor returns no notes, with space for some. If they are not kept, that is in spare.
func (r *reader) spaceFor(count int, spare *[]chart.Note) []chart.Note {
	if r.keepsNotes() {
		return make([]chart.Note, 0, count)
	}
	*spare = slices.Grow((*spare)[:0], count)
	return *spare
}

// extend returns notes, which are at the start of the room, with space for count more if the room has that much.
func (r *room) extend(notes []chart.Note, count int) []chart.Note {
	for r.more != nil && cap(notes)-len(notes) < count {
		if longer, ok := <-r.more; ok {
			notes = longer[:len(notes)]
		} else {
			r.more = nil
		}
	}
	return notes
}
