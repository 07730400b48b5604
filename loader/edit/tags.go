package edit

import (
	"bytes"
	"slices"

	"footwork/loader/msd"
)

// listTags are the tags that list timing segments.
var listTags = []string{
	"BPMS", "STOPS", "DELAYS", "WARPS", "FAKES", "SCROLLS", "SPEEDS",
	"TIMESIGNATURES", "TICKCOUNTS", "COMBOS", "LABELS",
}

// section is the tags of the song, or of one .ssc chart from its #NOTEDATA to its #NOTES.
type section struct {
	tags []msd.Tag
	// New tags go before this one. For the song it is the start of the first chart, as a chart
	// inherits only an #OFFSET that comes before it.
	last msd.Tag
}

func (s *section) named(names ...string) (tags []msd.Tag) {
	for _, tag := range s.tags {
		if slices.Contains(names, tag.Name) {
			tags = append(tags, tag)
		}
	}
	return tags
}

func (s *section) timingTags() []msd.Tag { return s.named(append([]string{"OFFSET"}, listTags...)...) }

// placeFor returns the tag before which a new one belongs, in the order that editors write them.
func (s *section) placeFor(name string) msd.Tag {
	for _, tag := range s.named(listTags[slices.Index(listTags, name)+1:]...) {
		if tag.Start < s.last.Start {
			return tag
		}
	}
	return s.last
}

func isNotes(tag msd.Tag) bool { return tag.Name == "NOTES" || tag.Name == "NOTES2" }

// divide gives each tag of a file that has a chart to its section.
func divide(text []byte, splitTiming bool) (song *section, charts []*section) {
	song = &section{}
	current := song
	for tag := range msd.Tags(text) {
		opens := splitTiming && tag.Name == "NOTEDATA" && current == song
		if song.last.Name == "" && (opens || !splitTiming && isNotes(tag)) {
			song.last = tag
			song.last.Start = min(tag.Start, lineAfter(text, song.tags))
		}
		if opens {
			current = &section{}
		}
		current.tags = append(current.tags, tag)
		if current != song && isNotes(tag) {
			current.last = tag
			charts = append(charts, current)
			current = song
		}
	}
	return song, charts
}

// lineAfter returns where the line after some tags starts, which is above the heading of a chart that follows them.
func lineAfter(text []byte, tags []msd.Tag) int {
	if len(tags) == 0 || !tags[len(tags)-1].Closed {
		return len(text)
	}
	end := msd.LineEnd(text, tags[len(tags)-1].Value.End)
	if bytes.HasPrefix(text[end:], []byte("\r\n")) {
		end++
	}
	return end + 1
}

// content returns s from the first to the last byte that is neither blank nor in a comment.
func content(s msd.Span) msd.Span {
	trimmed := s.TrimStart()
	file := s.File()[:s.End]
	end := trimmed.Start
	if end == s.End {
		return s.Between(s.Start, s.Start)
	}
	for at := end; at < len(file); {
		next := msd.Skip(file, at)
		if !msd.IsBlank(file[at]) && !msd.IsComment(file, at) {
			end = next
		}
		at = next
	}
	return s.Between(trimmed.Start, end)
}

// field returns the part of a tag that the loader reads.
func field(tag msd.Tag) msd.Span {
	first, _, _ := tag.Value.Cut(':')
	return content(first)
}

// loneNumber returns the number that a tag holds and where it is. What is not a number counts as 0.
func loneNumber(tag msd.Tag) (float64, msd.Span) {
	written := field(tag)
	pointed := bytes.Replace(written.Raw(), []byte(","), []byte("."), 1)
	if value, length := msd.Number(pointed); length == len(pointed) {
		return value, written
	}
	value, length := msd.Number(written.Raw())
	if length > 0 {
		written.End = written.Start + length
	}
	return value, written
}

// addToNumber changes the number that a tag holds.
func (d *document) addToNumber(tag msd.Tag, change float64) {
	value, written := loneNumber(tag)
	if written.Start == written.End {
		d.fill(tag, number(change))
	} else {
		d.replace(written.Start, written.End, numberLike(written.Raw(), value+change))
	}
}

// fill gives a value to a tag that has none, and perhaps no colon.
func (d *document) fill(tag msd.Tag, value string) {
	name := content(msd.SpanOf(d.text, tag.Start, tag.Value.Start))
	if d.text[name.End-1] != ':' {
		value = ":" + value
	}
	d.insert(name.End, value)
}

// addTag writes a tag on a line before another.
func (d *document) addTag(before msd.Tag, name, value string) {
	d.insert(before.Start, "#"+name+":"+value+";"+d.lineEnd(before.Start))
}

// removeTag deletes a tag, and its line if it has that to itself. Comments inside it stay.
func (d *document) removeTag(tag msd.Tag) {
	end := content(msd.SpanOf(d.text, tag.Start, tag.Value.End)).End
	if tag.Closed {
		end = tag.Value.End + 1
	}
	ownsLine := tag.Start == 0 || msd.IsLineEnd(d.text[tag.Start-1])
	if lineEnd := d.lineEnd(end); ownsLine && bytes.HasPrefix(d.text[end:], []byte(lineEnd)) {
		end += len(lineEnd)
	}
	d.remove(tag.Start, end)
}

// remove deletes a stretch of a simfile, but for its comments.
func (d *document) remove(start, end int) { d.replace(start, end, d.comments(start, end)) }

// comments returns those in a stretch of a simfile, each with a line end.
func (d *document) comments(start, end int) string {
	var comments []byte
	for at := start; at < end; {
		next := msd.Skip(d.text, at)
		if msd.IsComment(d.text, at) {
			comments = append(append(comments, d.text[at:next]...), d.lineEnd(next)...)
		}
		at = next
	}
	return string(comments)
}

// setValue replaces what a span says, and keeps the blanks and comments around and within that.
func (d *document) setValue(s msd.Span, value string) {
	written := content(s)
	d.replace(written.Start, written.End, d.comments(written.Start, written.End)+value)
}
