package edit

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"footwork/chart"
	"footwork/loader/write"
	"footwork/timing"
)

const slideIDs = 36

// floorCell is a note, or one point of a slide, in the file or on its way there.
type floorCell struct {
	row        int // It counts from the start, with write.RowsPerMeasure to a measure.
	text       string
	start, end int
	isDoomed   bool
}

// notesLine is a line between #NOTES and #ENDNOTES: a measure's number, or a row with its cells.
type notesLine struct {
	floorLine
	measure, row int
	isRow        bool
	cells        []*floorCell
	// cellsEnd is where another cell would go.
	cellsEnd int
}

// notesBlock is the notes of an SSF 1.0 file as they are written.
type notesBlock struct {
	lines []notesLine
	// end is where #ENDNOTES starts.
	end int
	// notes has the cells of each note, by what [keyOf] makes of them.
	notes map[string][][]*floorCell
	// slides has those of the slides with each ID.
	slides [slideIDs][][]*floorCell
}

func floorRowOf(measures chart.Measures, beat timing.Beat) (row int, onGrid bool) {
	measure, within, onGrid := write.FloorPlace(measures, beat)
	return measure*write.RowsPerMeasure + within, onGrid
}

var (
	numberedLine = regexp.MustCompile(`^\s*(\d{1,9})\s*(?:(:)((?:[^/]|/[^/])*)|$|//)`)
	cellText     = regexp.MustCompile(`[^\s,;]+`)
)

// readNotes returns nil unless the file has one whole block of notes.
func (f *Floor) readNotes() *notesBlock {
	block := &notesBlock{notes: map[string][][]*floorCell{}}
	var open [slideIDs][]*floorCell
	blocks := 0
	measure := -1
	for _, line := range f.splitLines() {
		tag, _ := floorTagAt(f.text, line.start, line.end)
		if tag.name == "NOTES" {
			blocks++
		} else if tag.name == "ENDNOTES" && blocks > 0 && block.end == 0 {
			block.end = line.start
		}
		parts := numberedLine.FindSubmatchIndex(f.text[line.start:line.end])
		if blocks == 0 || block.end > 0 || parts == nil {
			continue
		}
		number, _ := strconv.Atoi(string(f.text[line.start+parts[2] : line.start+parts[3]]))
		if parts[4] < 0 {
			measure = number
			block.lines = append(block.lines, notesLine{floorLine: line, measure: measure, row: measure * write.RowsPerMeasure})
		} else if measure >= 0 {
			row := notesLine{floorLine: line, measure: measure, row: measure*write.RowsPerMeasure + number, isRow: true}
			f.readCells(&row, line.start+parts[6], line.start+parts[7])
			block.lines = append(block.lines, row)
			for _, cell := range row.cells {
				block.take(cell, &open)
			}
		}
	}
	if blocks != 1 || block.end == 0 {
		return nil
	}
	return block
}

func (f *Floor) readCells(line *notesLine, start, end int) {
	line.cellsEnd = start
	for _, at := range cellText.FindAllIndex(f.text[start:end], -1) {
		cell := &floorCell{row: line.row, start: start + at[0], end: start + at[1]}
		cell.text = strings.ToUpper(string(f.text[cell.start:cell.end]))
		line.cells = append(line.cells, cell)
		line.cellsEnd = cell.end
	}
}

// take adds a cell to its note. The first character is its class, and a slide's second is its ID.
func (b *notesBlock) take(cell *floorCell, open *[slideIDs][]*floorCell) {
	cells := []*floorCell{cell}
	if class := cell.text[0]; class >= '4' {
		id, err := strconv.ParseUint(cell.text[1:min(2, len(cell.text))], slideIDs, 8)
		if err != nil {
			return
		}
		if class > '5' {
			open[id] = append(open[id], cell)
		} else {
			open[id] = cells
		}
		cells = open[id]
		if !strings.ContainsRune("7AB", rune(class)) {
			return
		}
		open[id] = nil
		b.slides[id] = append(b.slides[id], cells)
	}
	b.notes[keyOf(cells)] = append(b.notes[keyOf(cells)], cells)
}

// keyOf tells a note by how it starts and by its rows, which do not depend on how it is spelt.
func keyOf(cells []*floorCell) string {
	key := cells[0].text
	if len(cells) > 1 && len(key) > 2 {
		key = key[:1] + key[2:]
	} else if key[0] == '2' || key[0] == '3' {
		key = key[:1]
	}
	for _, cell := range cells {
		key += " " + strconv.Itoa(cell.row)
	}
	return key
}

func cellsOf(n *chart.FloorNote, id int, measures chart.Measures) (cells []*floorCell, err error) {
	for _, cell := range write.FloorCells(n, id) {
		row, onGrid := floorRowOf(measures, cell.Beat)
		if !onGrid {
			return nil, fmt.Errorf("the note on beat %.6g is not on a 192nd of its measure", cell.Beat)
		}
		cells = append(cells, &floorCell{row: row, text: cell.Text})
	}
	return cells, nil
}

// spliceNotes takes out and puts in only the cells of the notes that differ.
func (f *Floor) spliceNotes(was, want *chart.Chart) error {
	block := f.readNotes()
	if block == nil {
		return errNeedsRewriting
	}
	for _, n := range lacking(was.Floor, want.Floor) {
		cells, err := cellsOf(n, 0, was.Measures)
		if err != nil || !block.doom(keyOf(cells)) {
			return errNeedsRewriting
		}
	}
	var added []*floorCell
	for _, n := range lacking(want.Floor, was.Floor) {
		cells, err := block.place(n, want.Measures)
		if err != nil {
			return err
		}
		added = append(added, cells...)
	}
	slices.SortStableFunc(added, func(a, b *floorCell) int { return cmp.Compare(a.row, b.row) })
	f.mergeCells(block, added)
	f.flush()
	return nil
}

func (b *notesBlock) doom(key string) (found bool) {
	if len(b.notes[key]) == 0 {
		return false
	}
	for _, cell := range b.notes[key][0] {
		cell.isDoomed = true
	}
	b.notes[key] = b.notes[key][1:]
	return true
}

// place returns the cells of a new note. A slide takes an ID that no other has while it lasts.
func (b *notesBlock) place(n *chart.FloorNote, measures chart.Measures) ([]*floorCell, error) {
	for id := range slideIDs {
		cells, err := cellsOf(n, id, measures)
		if err != nil || n.Kind != chart.FloorSlide {
			return cells, err
		}
		overlaps := func(other []*floorCell) bool {
			return !other[0].isDoomed && other[0].row <= cells[len(cells)-1].row && cells[0].row <= other[len(other)-1].row
		}
		if !slices.ContainsFunc(b.slides[id], overlaps) {
			b.slides[id] = append(b.slides[id], cells)
			return cells, nil
		}
	}
	return nil, errNeedsRewriting
}

// mergeCells puts sorted cells among the block's lines, and takes out the doomed ones.
func (f *Floor) mergeCells(block *notesBlock, added []*floorCell) {
	measure := -1
	takeRow := func(row int) (texts []string) {
		for ; len(added) > 0 && added[0].row == row; added = added[1:] {
			texts = append(texts, added[0].text)
		}
		return texts
	}
	insertBefore := func(limit, at int) {
		for len(added) > 0 && added[0].row < limit {
			row := added[0].row
			if row/write.RowsPerMeasure != measure {
				measure = row / write.RowsPerMeasure
				f.insert(at, fmt.Sprintf("%03d%s", measure, f.lineEnd(at)))
			}
			f.insert(at, fmt.Sprintf("%03d:%s%s", row%write.RowsPerMeasure, strings.Join(takeRow(row), " "), f.lineEnd(at)))
		}
	}
	for _, line := range block.lines {
		insertBefore(min(line.row, (line.measure+1)*write.RowsPerMeasure), line.start)
		measure = line.measure
		if line.isRow && line.row/write.RowsPerMeasure == measure {
			f.changeRow(line, takeRow(line.row))
		} else {
			f.changeRow(line, nil)
		}
	}
	insertBefore(math.MaxInt, block.end)
}

func (f *Floor) changeRow(line notesLine, added []string) {
	var texts []string
	for _, cell := range line.cells {
		if !cell.isDoomed {
			texts = append(texts, string(f.text[cell.start:cell.end]))
		}
	}
	if len(texts) == len(line.cells) && len(added) == 0 {
		return
	}
	start := line.cellsEnd
	if len(line.cells) > 0 {
		start = line.cells[0].start
	}
	texts = append(texts, added...)
	if len(texts) > 0 {
		f.replace(start, line.cellsEnd, strings.Join(texts, " "))
	} else {
		f.removeLine(floorTag{start: line.start, end: line.end})
	}
}
