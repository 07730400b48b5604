package simfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/timing"
)

// outline is a chart as the file describes it.
type outline struct {
	section
	chart                    *chart.Chart
	start                    int // start is the offset of its first tag.
	style, difficulty, meter msd.Span
	notes                    msd.Span
	firstBeat, lastBeat      timing.Beat // These are of its notes and tails, if it hasNotes.
	hasNotes                 bool
	counts                   Counts // counts is set only when skimming.
	dropped                  bool
}

func (w *workspace) newOutline(c *chart.Chart, first msd.Tag) (d *outline) {
	if last := len(w.unused) - 1; last >= 0 {
		d, w.unused = w.unused[last], w.unused[:last]
		*d = outline{}
	} else {
		d = &outline{}
	}
	d.chart = c
	d.start = first.Start
	return d
}

// include extends d's beats over its next notes.
func (d *outline) include(notes []chart.Note, lastTail timing.Beat) {
	if len(notes) == 0 {
		return
	}
	if !d.hasNotes {
		d.hasNotes = true
		d.firstBeat = notes[0].Beat
	}
	d.lastBeat = max(lastTail, notes[len(notes)-1].Beat)
}

// spot is the place of one of d's fields, or of d if it lacks that field.
func (d *outline) spot(field msd.Span) diag.Spot {
	if field.Blank() {
		return diag.Spot{Offset: cmp.Or(field.Start, d.start), Chart: d.chart}
	}
	return diag.Spot{Offset: field.TrimStart().Start, Chart: d.chart}
}

func (r *reader) readSMChart(tag msd.Tag) {
	r.Spend(&r.Charts, 1)
	var fields [5]msd.Span
	rest := tag.Value
	for i := range fields {
		var found bool
		fields[i], rest, found = rest.Cut(':')
		if found {
			continue
		}
		if r.looksLikeSSC {
			const problem = "this chart is written as in an .ssc, so it is left out; rename the file to end in .ssc"
			r.log.Add(brokenChart, spotOf(tag), problem)
		} else {
			const problem = "#NOTES ends after %d of its 6 fields, so the chart is left out; " +
				"look for a missing colon or a stray semicolon"
			r.log.Add(brokenChart, spotOf(tag), problem, i+1)
		}
		return
	}
	description := r.text(fields[1])
	c := &chart.Chart{Description: description, Credit: description}
	if !r.skim {
		c.RadarValues = fields[4].Text()
	}
	d := r.newOutline(c, tag)
	d.section = r.takeSMASection()
	d.style = fields[0]
	d.difficulty = fields[2]
	d.meter = fields[3]
	d.notes = rest.TrimStart()
	r.outlines = append(r.outlines, d)
}

func (r *reader) openSSCChart(tag msd.Tag) {
	if r.open != nil {
		const problem = "the chart before this #NOTEDATA has no #NOTES, so its tags carry over to this one"
		r.log.Add(misplacedTag, spotOf(tag), problem)
		return
	}
	r.Spend(&r.Charts, 1)
	r.open = r.newOutline(&chart.Chart{}, tag)
	r.open.timing.offset = r.songTags.timing.offset
}

func (r *reader) closeSSCChart(tag msd.Tag) {
	if r.open == nil {
		r.Spend(&r.Charts, 1)
		hint := ""
		if bytes.Count(tag.Value.Raw(), []byte(":")) >= 5 {
			hint = "; it is written as in an .sm, so rename the file to end in .sm"
		}
		r.log.Add(brokenChart, spotOf(tag), "#NOTES has no #NOTEDATA before it, so the chart is left out%s", hint)
		return
	}
	r.open.notes = tag.Value
	r.outlines = append(r.outlines, r.open)
	r.open = nil
}

func (r *reader) readChartTag(d *outline, tag msd.Tag) {
	if r.readTimingTag(&d.section, tag) {
		return
	}
	c := d.chart
	overrides := true
	switch tag.Name {
	case "VERSION":
		r.readVersion(tag)
	case "STEPSTYPE":
		d.style = r.field(tag)
	case "DIFFICULTY":
		d.difficulty = r.field(tag)
	case "METER":
		d.meter = r.field(tag)
	case "CHARTNAME":
		c.Name = r.text(r.field(tag))
	case "DESCRIPTION":
		if r.version < chartNameVersion {
			c.Name = r.text(r.field(tag))
		} else {
			c.Description = r.text(r.field(tag))
		}
	case "CHARTSTYLE":
		c.ChartStyle = r.text(r.field(tag))
	case "CREDIT":
		c.Credit = r.text(r.field(tag))
	case "RADARVALUES":
		c.RadarValues = tag.Value.Text()
	case "MUSIC":
		c.Music = r.path(r.field(tag))
	case "DISPLAYBPM":
		c.ShownBPM = r.shownBPM(tag)
	case "ATTACKS":
		c.Attacks = r.appendAttacks(c.Attacks, tag)
		overrides = false
	default:
		if (textField(r.song, tag.Name) != nil || pathField(r.song, tag.Name) != nil) && !tag.Value.Blank() {
			r.log.Add(misplacedTag, spotOf(tag), "#%s belongs to the song, so it has no effect inside a chart", tag.Name)
		}
		c.OtherTags = appendOther(c.OtherTags, tag)
		return
	}
	r.remember(&d.section, tag, overrides)
}

// finishCharts reads the notes, now that all the song's tags are known.
func (r *reader) finishCharts() {
	song := &r.songTags.timing
	if r.sma != nil {
		r.keepSongTiming()
	}
	r.song.Timing = timing.Compile(r.timingData(song))
	usesSongTiming := false
	for _, d := range r.outlines {
		d.dropped = !r.readStyle(d)
		if d.dropped {
			continue
		}
		r.readSlot(d)
		if r.sma != nil {
			r.inheritTiming(d)
		}
		own := r.ownTiming(d)
		if len(d.timing.lists[bpms]) == 0 { // the song's segments cost time again for each chart
			r.Spend(&r.Segments, max(song.size(), bytes.Count(song.hashedBPMs, []byte("="))))
		}
		if r.skim && r.loan.To == nil {
			r.countNotes(d, own)
		} else {
			r.timeNotes(d, own)
		}
		if r.Err() != nil {
			return
		}
		usesSongTiming = usesSongTiming || !d.chart.OwnTiming
		if !r.keepsNotes() {
			d.chart.Notes = nil
		}
	}
	if usesSongTiming && len(song.lists[bpms]) == 0 {
		r.log.Add(noBPM, spotOf(r.songTags.tags.named("BPMS")), "the song has no usable BPM, so it plays at 60")
	}
	r.settleSlots()
}

func (r *reader) timeNotes(d *outline, own timing.Data) {
	d.chart.SetTiming(own, r.song.Timing)
	r.readNotes(d)
	if r.Err() != nil {
		return
	}
	d.chart.TimeNotes()
	d.dropped = r.isEndless(d)
	if r.skim {
		d.counts = count(d.chart.Notes, d.chart.Timing)
	}
	if r.loan.To != nil && !d.dropped {
		r.loan.To(d.chart)
	}
}

// Types that StepMania has and Footwork does not play.
var otherGames = []string{"lights", "para", "ez2", "ds3ddx", "maniax", "techno", "pnm", "kickbox", "smx"}

func (r *reader) readStyle(d *outline) bool {
	name := strings.ToLower(d.style.Text())
	if style := chart.StyleNamed(name); style != chart.StyleStar { // which has no columns
		d.chart.Style = style
	}
	at := diag.Spot{Offset: d.spot(d.style).Offset}
	game, _, _ := strings.Cut(name, "-")
	switch {
	case d.chart.Style != nil:
		r.checkSpaces(d, d.style)
	case name == "":
		r.log.Add(unknownType, at, "this chart has no type, so it is left out")
	case slices.Contains(otherGames, game):
		r.log.Add(draft.OtherGame, at, "%s charts are for another game, so this one is left out", d.style.Bytes())
	default:
		r.log.Add(unknownType, at, "%s is not a known chart type, so the chart is left out", d.style.Bytes())
	}
	return d.chart.Style != nil
}

func (r *reader) checkSpaces(d *outline, name msd.Span) {
	if r.format == SSC && len(name.Bytes()) < len(name.Raw()) {
		r.log.Add(spacedName, d.spot(name), "StepMania does not recognise %s with spaces around it", name.Bytes())
	}
}

// ownTiming returns the chart's timing, which is empty if the song's applies. It is all or nothing.
func (r *reader) ownTiming(d *outline) timing.Data {
	if d.timing.size() == 0 {
		if tag := d.tags.named("OFFSET"); tag.Name != "" && d.timing.offset != r.songTags.timing.offset {
			const problem = "this #OFFSET is ignored, as the chart has no other timing of its own"
			r.log.Add(ignoredTiming, d.spot(tag.Value), problem)
		}
		return timing.Data{}
	}
	if len(d.timing.lists[bpms]) == 0 {
		first := slices.IndexFunc(d.timing.lists[:], func(list []entry) bool { return len(list) > 0 })
		at := diag.Spot{Offset: int(d.timing.lists[first][0].offset), Chart: d.chart}
		const problem = "#%s gives the chart its own timing, but it has no #BPMS, so it plays at 60 BPM"
		r.log.Add(noBPM, at, problem, listForms[first].tag)
	}
	return r.timingData(&d.timing)
}

func (r *reader) isEndless(d *outline) bool {
	c := d.chart
	if !d.hasNotes || max(-c.Timing.TimeAt(d.firstBeat), c.Timing.TimeAt(d.lastBeat)) <= draft.MaxSongTime {
		return false
	}
	const problem = "notes fall more than %d days from the start of the music, so the chart is left out"
	r.log.Add(draft.EndlessChart, diag.Spot{Offset: d.start, Chart: c}, problem, draft.MaxDays)
	return true
}
