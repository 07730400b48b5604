package simfile

import (
	"bytes"
	"cmp"
	"slices"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/timing"
)

// deleted marks a note that is to be taken out once its chart has been read.
const deleted = chart.Kind(255)

// meaning is what a symbol stands for.
type meaning struct {
	isNote bool
	kind   chart.Kind
	player uint8 // player is set for the letters of pump co-op charts.
}

var meanings = [256]meaning{
	'1': {true, chart.Tap, 0}, '2': {true, chart.Hold, 0}, '4': {true, chart.Roll, 0}, 'M': {true, chart.Mine, 0},
	'L': {true, chart.Lift, 0}, 'F': {true, chart.Fake, 0}, 'K': {true, chart.Keysound, 0},
	'X': {true, chart.Tap, 1}, 'Y': {true, chart.Tap, 2}, 'Z': {true, chart.Tap, 3},
	'x': {true, chart.Hold, 1}, 'y': {true, chart.Hold, 2}, 'z': {true, chart.Hold, 3},
}

const tailSymbol = '3'

// head is the start of a hold or roll whose tail is still to come.
type head struct {
	open   bool
	lost   bool // lost means that it was dropped, with a report that covers its tail too.
	symbol byte
	offset int32 // offset is where its head is in the file.
	index  int   // index is its place in the notes.
}

// placer turns one player's cells into notes.
type placer struct {
	*reader
	outline *outline
	chart   *chart.Chart
	file    []byte
	player  uint8

	notes    []chart.Note
	heads    [chart.MaxColumns]head
	latest   int // latest is the greatest place, by row and then column, that has a note.
	lastTail timing.Beat
	untidy   bool // untidy means that notes has deleted ones, or is out of order.
	extended bool // extended means that the chart's use of extended notes has been reported.
}

// readNotes sets d's notes and hash.
func (r *reader) readNotes(d *outline) {
	c := d.chart
	s := &r.scanner
	s.reset(d.notes, c.Style, &r.hasher)
	p := placer{reader: r, outline: d, chart: c, file: s.file}
	if c.Style.Sharing == chart.Routine {
		p.player = 1
	}
	var ending byte
	if r.keepsNotes() {
		c.Notes, ending = p.readPart(new(r.roomFor(d)))
		c.Notes = withoutSlack(c.Notes)
	} else {
		if len(d.notes.Raw()) > r.spareLength && !p.lendsParts() {
			longest := slices.MaxFunc(r.outlines, byLength)
			r.spare = r.roomFor(longest)
			r.spareLength = len(longest.notes.Raw())
		}
		c.Notes, ending = p.readPart(&r.spare)
		r.spare.ready = c.Notes[:0]
	}
	if ending == nextPlayer {
		var second []chart.Note
		p.player = 2
		second, ending = p.readPart(&room{ready: r.spaceFor(len(c.Notes), &r.second)})
		c.Notes = r.mergePlayers(d, c.Notes, second)
	}
	if rest := d.notes.Between(s.at, d.notes.End); ending != endOfNotes && !rest.Blank() {
		const problem = "the notes end at this %s, and the rest of them is ignored"
		r.log.Add(notesCut, diag.Spot{Offset: s.at - 1, Chart: c}, problem, []byte{ending})
	}
	d.include(c.Notes, p.lastTail)
	r.setHash(d)
}

func (r *reader) setHash(d *outline) {
	if len(d.timing.hashedBPMs) > 0 {
		d.chart.Hash = r.hasher.sum(d.timing.hashedBPMs)
	} else {
		d.chart.Hash = r.hasher.sum(r.songTags.timing.hashedBPMs)
	}
}

func byLength(a, b *outline) int { return len(a.notes.Raw()) - len(b.notes.Raw()) }

// readPart reads measures up to the end of the chart or of a player's part, and returns which it was.
func (p *placer) readPart(room *room) (notes []chart.Note, ending byte) {
	p.heads = [chart.MaxColumns]head{}
	p.notes = room.ready
	p.latest = -1
	p.untidy = false
	s := &p.scanner
	for measure := 0; ; {
		ending = s.next()
		if s.lines > maxMeasureRows {
			p.Refuse(maxMeasureRows, "rows in one measure")
		}
		if !p.Spend(&p.Measures, 1) || !p.Spend(&p.Notes, len(s.cells)) {
			return nil, endOfNotes
		}
		g := gridOf(measure, s.lines)
		if g.step == 0 {
			p.checkUneven(g, ending)
		}
		p.notes = room.extend(p.notes, len(s.cells))
		p.placeAll(s.cells, g)
		if ending != ',' {
			return p.finish(), ending
		}
		if s.counts() {
			measure++
		}
		p.lendPart(g)
	}
}

// checkUneven reports a measure with no rows, or with rows that had to be rounded.
func (p *placer) checkUneven(g grid, ending byte) {
	s := &p.scanner
	start := msd.SpanOf(s.file, s.start, s.at).TrimStart().Start
	at := p.spot(int32(start), g.measure*rowsPerMeasure)
	rounded := func(c cell) bool { return int(c.line)*rowsPerMeasure%g.lines != 0 }
	switch {
	case g.lines == 0 && ending == ',' && s.counts():
		p.log.Add(emptyMeasure, at, "this measure has no rows, but still lasts four beats")
	case g.lines == 0 && ending == ',':
		p.log.Add(emptyMeasure, at, "nothing comes before this comma, so it adds no measure")
	case slices.ContainsFunc(s.cells, rounded):
		p.log.Add(offGrid, at, "this measure has %d rows, so its notes are moved to the nearest 1/48 of a beat", g.lines)
	}
}

func (p *placer) spot(offset int32, row int) diag.Spot {
	return diag.Spot{Offset: int(offset), Chart: p.chart}.At(draft.BeatOfRow(float64(row)))
}

// placeAll adds the notes of one measure.
func (p *placer) placeAll(cells []cell, g grid) {
	for len(cells) > 0 {
		if g.step > 0 {
			cells = cells[p.placePlain(cells, g):]
		}
		if len(cells) > 0 {
			p.place(&cells[0], g.rowOf(cells[0].line))
			cells = cells[1:]
		}
	}
}

// placePlain is a quicker place for a run of cells that nothing is odd about, in a measure whose
// rows are whole. It returns how many cells it took.
func (p *placer) placePlain(cells []cell, g grid) (taken int) {
	first := g.measure * rowsPerMeasure
	count := len(p.notes)
	lastTail := p.lastTail
	notes := p.notes[:cap(p.notes)]
	cells = cells[:min(len(cells), len(notes)-count)]
	if len(cells) == 0 || (first+int(cells[0].line)*g.step)*chart.MaxColumns+int(cells[0].column) <= p.latest {
		return 0
	}
	for ; taken < len(cells); taken++ {
		c := &cells[taken]
		m := &meanings[c.symbol]
		h := &p.heads[c.column%chart.MaxColumns]
		row := first + int(c.line)*g.step
		beat := draft.BeatOfRow(float64(row))
		if h.open {
			if c.symbol != tailSymbol {
				break
			}
			notes[h.index].EndBeat = beat
			h.open = false
			lastTail = beat
			continue
		}
		if !m.isNote || m.player != 0 || c.sound != 0 {
			break
		}
		n := &notes[count] // a literal would be built on the stack and copied, which stalls
		n.Beat = beat
		n.EndBeat = beat
		n.Column = c.column
		n.Kind = m.kind
		n.Player = p.player
		n.Decoy = c.decoy
		n.Sound = 0
		p.latest = row*chart.MaxColumns + int(c.column)
		if m.kind.Long() {
			h.open = true
			h.lost = false
			h.index = count
			h.offset = c.offset
			h.symbol = c.symbol
		}
		count++
	}
	p.notes = notes[:count]
	p.lastTail = max(p.lastTail, lastTail)
	return taken
}

// place adds the note of any cell.
func (p *placer) place(c *cell, row int) {
	m := &meanings[c.symbol]
	if (!m.isNote || m.player != 0 || c.sound != 0) && !p.placeUnusual(c, row) {
		return
	}
	index := len(p.notes)
	if place := row*chart.MaxColumns + int(c.column); place > p.latest {
		p.latest = place
		p.notes = append(p.notes, chart.Note{})
	} else {
		index = p.crowd(c, row)
	}
	h := &p.heads[c.column]
	if h.open && m.kind != chart.Keysound {
		p.abandon(h, c)
	}
	n := &p.notes[index]
	beat := draft.BeatOfRow(float64(row))
	n.Beat = beat
	n.EndBeat = beat
	n.Column = c.column
	n.Kind = m.kind
	n.Player = max(p.player, m.player)
	n.Decoy = c.decoy
	n.Sound = c.sound
	if m.kind.Long() {
		*h = head{open: true, index: index, offset: c.offset, symbol: c.symbol}
	}
}

// placeUnusual deals with all but ordinary notes, and reports whether c is a note to be placed.
func (p *placer) placeUnusual(c *cell, row int) bool {
	m := meanings[c.symbol]
	at := p.spot(c.offset, row)
	switch h := &p.heads[c.column]; {
	case c.symbol == tailSymbol && h.open && p.notes[h.index].Beat < at.Beat:
		p.notes[h.index].EndBeat = at.Beat
		h.open = false
		p.lastTail = max(p.lastTail, at.Beat)
	case c.symbol == tailSymbol && h.lost:
		h.lost = false
	case c.symbol == tailSymbol:
		p.log.Add(strayTail, at, "the 3 in column %d ends no hold or roll, so it is dropped", c.column+1)
	case c.remark != noRemark:
		p.report(c, at)
	case !m.isNote, m.player != 0 && p.chart.Style.Game != chart.Pump:
		p.log.Add(unknownSymbol, at, "%s in column %d is not a note, so it counts as 0", []byte{c.symbol}, c.column+1)
	default:
		if m.player != 0 {
			p.reportExtended(at, "StepMania drops the co-op notes X, Y and Z")
		}
		if int(c.sound) > len(p.song.Keysounds) {
			p.log.Add(badKeysound, at, "#KEYSOUNDS has no entry %d, so the note is silent", c.sound-1)
			c.sound = 0
		}
		return true
	}
	return false
}

func (p *placer) report(c *cell, at diag.Spot) {
	width := len(p.chart.Style.Columns)
	switch c.remark {
	case shortRow:
		p.log.Add(rowWidth, at, "this row has fewer than %d columns, so it is padded with zeros", width)
	case longRow:
		p.log.Add(rowWidth, at, "this row has more than %d columns, so it is cut", width)
	case longRowWithNotes:
		p.log.Add(lostColumns, at, "this row has notes beyond its %d columns, and they are dropped", width)
	case badSoundIndex:
		p.log.Add(badKeysound, at, "this keysound number cannot be read, so the note is silent")
	case pumpCell:
		p.reportExtended(at, "StepMania garbles rows with cells such as {1|h|0|0}")
	case attackGroup:
		p.reportExtended(at, "StepMania garbles rows with {attacks}")
		group := msd.SpanOf(p.file, at.Offset+1, p.scanner.groupEnd(at.Offset)-1).Bytes()
		modifiers, seconds, _ := bytes.Cut(group, []byte(":"))
		length, _ := msd.Number(bytes.TrimSpace(seconds))
		p.chart.NoteAttacks = append(p.chart.NoteAttacks, chart.NoteAttack{
			Beat: at.Beat, Column: c.column, Length: draft.Duration(max(0, length)),
			Modifiers: msd.SpanOf(modifiers, 0, len(modifiers)).Text(),
		})
	}
}

// reportExtended says once for each chart that it is written for another engine.
func (p *placer) reportExtended(at diag.Spot, message string) {
	if !p.extended {
		p.extended = true
		p.log.Add(extendedNotes, at, "%s", message)
	}
}

// crowd finds an index for a note whose line rounds to the same row as an earlier line. In one
// column, the later note wins.
func (p *placer) crowd(c *cell, row int) int {
	at := p.spot(c.offset, row)
	for i := len(p.notes) - 1; i >= 0 && p.notes[i].Beat == at.Beat; i-- {
		if p.notes[i].Column == c.column {
			const problem = "this note replaces another that rounds to the same row of column %d"
			p.log.Add(draft.Collision, at, problem, c.column+1)
			if h := &p.heads[c.column]; h.index == i {
				h.open = false
			}
			return i
		}
	}
	p.notes = append(p.notes, chart.Note{})
	p.untidy = true
	return len(p.notes) - 1
}

// abandon deals with a head that met the note next, or the end of the chart if that is nil, before any tail.
func (p *placer) abandon(h *head, next *cell) {
	n := &p.notes[h.index]
	at := diag.Spot{Offset: int(h.offset), Chart: p.chart}.At(n.Beat)
	h.open = false
	switch {
	case meanings[h.symbol].player != 0:
		p.log.Add(unclosedCoop, at, "the co-op hold in column %d never ends, so it becomes a tap", n.Column+1)
		n.Kind = chart.Tap
		return
	case next == nil:
		p.log.Add(unclosedHold, at, "the %s in column %d never ends, so it is dropped", n.Kind, n.Column+1)
	case next.symbol == 'M':
		const problem = "the %s in column %d has a mine under the held foot, so the %[1]s is dropped"
		p.log.Add(mineInHold, at, problem, n.Kind, n.Column+1)
	default:
		const problem = "the %s in column %d meets a %s before it ends, so it is dropped"
		p.log.Add(unclosedHold, at, problem, n.Kind, n.Column+1, meanings[next.symbol].kind)
	}
	n.Kind = deleted
	h.lost = next != nil
	p.untidy = true
}

func (p *placer) finish() []chart.Note {
	for column := range p.heads {
		if h := &p.heads[column]; h.open {
			p.abandon(h, nil)
		}
	}
	if p.untidy {
		return tidy(p.notes)
	}
	return p.notes
}

// tidy takes out deleted notes and puts the rest in order.
func tidy(notes []chart.Note) []chart.Note {
	notes = slices.DeleteFunc(notes, func(n chart.Note) bool { return n.Kind == deleted })
	if !slices.IsSortedFunc(notes, byPlace) {
		slices.SortFunc(notes, byPlace)
	}
	return notes
}

func byPlace(a, b chart.Note) int {
	return cmp.Or(cmp.Compare(a.Beat, b.Beat), cmp.Compare(a.Column, b.Column))
}
