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
	beforeMine  bool    // One of the next few rows has mines.
	twist       int8    // The search notes here that of the row's stance.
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

// pending is what earlier notes leave for the next row.
type pending struct {
	holds
	mines, judgedMines Columns
	afterHold          bool
}

func (r *reader) read(c *chart.Chart, p *pad, player uint8, rate float64) {
	room := max(len(c.Notes), usualRows)
	r.rows = emptied(r.rows, room)
	r.demands = emptied(r.demands, room)
	shared := c.Style.Sharing != chart.OnePlayer
	var left pending
	for next := 0; next < len(c.Notes); {
		next = r.addRow(c, p, player, next, &left)
		if !shared && left.down|left.mines == 0 && !left.afterHold {
			next = r.addLoneTaps(c.Notes, next)
		}
	}
	r.setGaps(paceAt(rate))
}

// add begins the row of notes[first:end].
func (r *reader) add(notes []chart.Note, first, end int, steps Columns) (*Row, *demand) {
	i := len(r.rows)
	r.rows = r.rows[:i+1]
	r.demands = r.demands[:i+1]
	row, d := &r.rows[i], &r.demands[i]
	*row = Row{Beat: notes[first].Beat, Time: notes[first].Time, First: int32(first), End: int32(end)}
	row.Stepped[chart.LeftFoot] = steps
	*d = demand{notes: steps}
	return row, d
}

// addLoneTaps is a quicker addRow for the commonest rows, when nothing is pending. It returns where it stopped.
func (r *reader) addLoneTaps(notes []chart.Note, next int) int {
	for ; next+1 < len(notes); next++ {
		note := &notes[next]
		if note.Kind != chart.Tap || !note.Judged || note.Beat == notes[next+1].Beat {
			break
		}
		r.add(notes, next, next+1, 1<<(note.Column%chart.MaxColumns))
	}
	return next
}

// addRow takes the notes on one beat, and returns where they end. They make a row if the player has a step among them.
func (r *reader) addRow(c *chart.Chart, p *pad, player uint8, first int, left *pending) (end int) {
	shared := c.Style.Sharing != chart.OnePlayer
	beat := c.Notes[first].Beat
	held, lasting := left.at(beat)
	var notes Columns
	for end = first; end < len(c.Notes) && (end == first || c.Notes[end].Beat == beat); end++ {
		note := &c.Notes[end]
		column := Columns(1) << note.Column
		switch {
		case shared && playerOf(c.Style, note) != player:
		case note.Step():
			notes |= column
			left.add(note)
		case note.Kind == chart.Mine && note.Judged:
			left.mines |= column
			left.judgedMines |= column
		case note.Kind == chart.Mine:
			left.mines |= column
		}
	}
	if notes == 0 {
		return end
	}
	if left.mines != 0 {
		for i := max(0, len(r.demands)-rowsBeforeMine); i < len(r.demands); i++ {
			r.demands[i].beforeMine = true
		}
	}
	row, d := r.add(c.Notes, first, end, notes)
	row.Held = held &^ notes
	row.OnMines = left.judgedMines
	row.Player = player
	row.Patterns = Hand.when(!p.canCover(notes | lasting))
	d.notes, d.held = p.withinReach(notes, row.Held)
	d.mines = left.mines
	d.pricing = mined.when(left.mines != 0) | afterHold.when(left.afterHold)
	left.afterHold = lasting&row.Held != 0
	left.mines = 0
	left.judgedMines = 0
	return end
}

func (r *reader) setGaps(at pace) {
	rows, demands := r.rows, r.demands[:len(r.rows)]
	for i := range rows {
		gap := second
		if i > 0 {
			gap = gapOf(rows[i].Time.Sub(rows[i-1].Time), at)
		}
		demands[i].pricing += pricing(gap) * gapUnit
	}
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
