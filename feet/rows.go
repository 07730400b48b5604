package feet

import (
	"slices"

	"footwork/chart"
	"footwork/timing"
)

// demand is what a row asks of the feet.
type demand struct {
	pricing
	notes, held Columns // Two feet can cover these, so they may be fewer than the row has.
	mines       Columns // Fake mines count too, since authors use them to hint at a footswitch.
	firstParent int32   // The search notes here where the candidates of the row before start.
}

// playerOf returns whose note it is, as in Row.Player.
func playerOf(style *chart.Style, note *chart.Note) uint8 {
	switch style.Sharing {
	case chart.Couple:
		return 1 + uint8(2*int(note.Column)/len(style.Columns))
	case chart.Routine:
		return note.Player
	default:
		return 0
	}
}

func playersOf(c *chart.Chart) []uint8 {
	if c.Style.Sharing == chart.OnePlayer {
		return []uint8{0}
	}
	var players []uint8
	for i := range c.Notes {
		player := playerOf(c.Style, &c.Notes[i])
		if !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	slices.Sort(players)
	return players
}

// holds follows the holds and rolls that are down.
type holds struct {
	down Columns
	ends [chart.MaxColumns]timing.Beat
}

func (h *holds) add(note *chart.Note) {
	if note.Kind.Long() {
		h.down |= 1 << note.Column
		h.ends[note.Column] = note.EndBeat
	}
}

// at lets go of those that end before a beat. It returns the rest, and which of them go on past it.
func (h *holds) at(beat timing.Beat) (down, lasting Columns) {
	for rest := h.down; rest != 0; rest &= rest - 1 {
		column := rest.First()
		if h.ends[column] < beat {
			h.down &^= 1 << column
		} else if h.ends[column] > beat {
			lasting |= 1 << column
		}
	}
	return h.down, lasting
}

// reader gathers one player's notes into rows. Until the search has run, a row's notes are all the left foot's,
// and its OnMines has every mine.
type reader struct {
	rows    []Row
	demands []demand
}

func (r *reader) read(c *chart.Chart, p *pad, player uint8, rate float64) {
	room := max(len(c.Notes), usualRows)
	rows := emptied(r.rows, room)
	demands := emptied(r.demands, room)
	shared := c.Style.Sharing != chart.OnePlayer
	pace := paceAt(rate)
	var holds holds
	var mines, judgedMines Columns
	var afterHold bool
	for first, end := 0, 0; first < len(c.Notes); first = end {
		beat := c.Notes[first].Beat
		held, lasting := holds.at(beat)
		var notes Columns
		for ; end < len(c.Notes) && (end == first || c.Notes[end].Beat == beat); end++ {
			note := &c.Notes[end]
			column := Columns(1) << note.Column
			switch {
			case shared && playerOf(c.Style, note) != player:
			case note.Step():
				notes |= column
				holds.add(note)
			case note.Kind == chart.Mine && note.Judged:
				mines |= column
				judgedMines |= column
			case note.Kind == chart.Mine:
				mines |= column
			}
		}
		if notes == 0 {
			continue
		}
		i := len(rows)
		rows = rows[:i+1]
		demands = demands[:i+1]
		row := &rows[i]
		d := &demands[i]
		*row = Row{}
		*d = demand{}
		row.Beat = beat
		row.Time = c.Notes[first].Time
		row.First = int32(first)
		row.End = int32(end)
		row.Stepped[chart.LeftFoot] = notes
		row.Held = held &^ notes
		row.OnMines = judgedMines
		row.Player = player
		row.Patterns = Hand.when(!p.canCover(notes | lasting))

		d.notes, d.held = p.withinReach(notes, row.Held)
		d.mines = mines
		d.pricing = pricing{second, mines != 0, afterHold}
		if i > 0 {
			d.gap = gapOf(row.Time.Sub(rows[i-1].Time), pace)
		}
		afterHold = lasting&row.Held != 0
		mines = 0
		judgedMines = 0
	}
	r.rows = rows
	r.demands = demands
}

// withinReach returns the notes and holds that the feet take. If they cannot take all, they leave the holds,
// and then the inner notes, to the hands.
func (p *pad) withinReach(notes, held Columns) (Columns, Columns) {
	if p.canCover(notes | held) {
		return notes, held
	}
	if p.canCover(notes) {
		return notes, 0
	}
	return 1<<notes.First() | 1<<notes.last(), 0
}
