package mode

import (
	"fmt"
	"math"
	"strings"

	"footwork/chart"
	"footwork/chart/passage"
	"footwork/compose"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/render/arrows"
	"footwork/render/canvas"
	"footwork/render/shoes"
	"footwork/timing"
)

// writtenKinds are those that the author chooses from. A tap that is drawn out becomes a hold.
var writtenKinds = []chart.Kind{chart.Tap, chart.Roll, chart.Mine, chart.Lift, chart.Fake}

// arrowPen writes notes in columns.
type arrowPen struct {
	desk    Desk
	style   *chart.Style
	sheet   *arrows.Sheet
	pad     *shoes.Pad
	footing editedFooting

	kind chart.Kind
	// player is whose notes are written in a routine, and otherwise 0.
	player uint8
	// refills counts them, and so seeds the next.
	refills uint64
	// strokes has the one that is under way in each column.
	strokes [chart.MaxColumns]stroke
}

// stroke is a key or the mouse button, from going down on a beat until it comes up on that or another.
type stroke struct {
	active, byMouse bool
	from, to        timing.Beat
	// name is that of the edit which it began with.
	name string
}

func (arrowMode) NewPen(desk Desk) Pen {
	style := desk.Chart().Style
	p := &arrowPen{desk: desk, style: style, sheet: arrows.NewSheet(style)}
	if style.Game.OnFoot() {
		p.pad = shoes.NewPad(style, -timing.Forever, timing.Forever)
	}
	if style.Sharing == chart.Routine {
		p.player = 1
	}
	return p
}

func (p *arrowPen) Update() {
	for i := range p.strokes {
		if s := &p.strokes[i]; s.active && !s.byMouse {
			s.to = p.desk.Cursor()
		}
	}
	if p.pad == nil {
		return
	}
	p.footing.follow(p.desk)
	p.pad.Choreography = p.footing.choreography
	p.pad.Lead = stillLead
	if p.desk.Playing() {
		p.pad.Lead = shoes.Lead
	}
}

func (p *arrowPen) Shortcuts() []ui.Shortcut {
	keys := strings.Fields("1 2 3 4 5 6 7 8 9 0 Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6")[:len(p.style.Columns)]
	digits := "1–" + keys[min(len(keys), 10)-1]
	release := func(lane int) { p.lift(p.sheet.ColumnOf(lane)) }
	reshape := func(name, keys string, how Reshaping) ui.Shortcut {
		return ui.Shortcut{Group: SelectionGroup, Name: name, Keys: keys, Do: func() { p.desk.Reshape(name, how) }}
	}
	turn := func(turn chart.Turn) Reshaping {
		return func(c *chart.Chart, s passage.Selection) passage.Change { return passage.Turn(c, s, turn) }
	}
	list := []ui.Shortcut{
		{
			Group: NotesGroup, Name: "Place or remove a note", Keys: strings.Join(keys, " "), Cap: digits, Hint: "Note",
			Each: func(lane int) { p.press(p.sheet.ColumnOf(lane), p.desk.Cursor(), p.kind) }, Release: release,
		},
		{Group: NotesGroup, Name: "Hold (a roll with Shift)", Cap: digits + " and ↓"},
		{
			Group: NotesGroup, Name: "Mine", Keys: "Shift+" + strings.Join(keys, " Shift+"), Cap: "Shift+" + digits,
			Each: func(lane int) { p.press(p.sheet.ColumnOf(lane), p.desk.Cursor(), chart.Mine) }, Release: release,
		},
		{Group: NotesGroup, Name: "Note, or hold", Cap: "Click, drag"},
		{
			Group: NotesGroup, Name: "Kind of note", Keys: "Q", Help: "What the digits and the mouse place.",
			Do: func() { p.kind = ui.Cycle(writtenKinds, p.kind, 1) }, Value: func() string { return p.kind.String() },
		},
		reshape("Change the kinds", "Backquote", passage.Convert),
		reshape("Mirror", "G", turn(chart.Mirror)),
	}
	if p.pad != nil {
		list = append(list,
			reshape("Swap up and down", "U", passage.FlipAlong),
			reshape("Turn left", "Ctrl+Left", turn(chart.TurnLeft)),
			reshape("Turn right", "Ctrl+Right", turn(chart.TurnRight)),
		)
	}
	if compose.CanMake(p.style) {
		const help = "Keeps the rhythm, and chooses arrows that join the feet on either side."
		list = append(list, ui.Shortcut{Group: SelectionGroup, Name: "Refill", Keys: "Shift+G", Help: help, Do: p.refill})
	}
	if p.player > 0 {
		list = append(list, ui.Shortcut{Group: NotesGroup, Name: "The other player's notes", Keys: "Slash", Do: p.swapPlayer})
	}
	return list
}

func (p *arrowPen) swapPlayer() {
	p.player = 3 - p.player
	p.desk.Say(fmt.Sprintf("Notes are now player %d's.", p.player))
}

// noteAt returns what a press places. A roll begins as a tap.
func (p *arrowPen) noteAt(column int, beat timing.Beat, kind chart.Kind) chart.Note {
	if kind.Long() {
		kind = chart.Tap
	}
	return chart.Note{Beat: beat, EndBeat: beat, Column: uint8(column), Kind: kind, Player: p.player}
}

func (p *arrowPen) press(column int, beat timing.Beat, kind chart.Kind) {
	note := p.noteAt(column, beat, kind)
	change, placed := passage.Toggle(p.desk.Chart(), note)
	name := "Remove a note"
	if placed {
		name = "Place a note"
	}
	p.strokes[column] = stroke{active: p.desk.Write(name, change), from: beat, to: beat, name: name}
}

// longNote returns the one that a column's stroke would leave if it ended now, and whether it would.
func (p *arrowPen) longNote(column int) (chart.Note, bool) {
	s := &p.strokes[column]
	note := p.noteAt(column, min(s.from, s.to), chart.Tap)
	note.EndBeat = max(s.from, s.to)
	note.Kind = chart.Hold
	if p.kind == chart.Roll || p.desk.Modifiers()&control.Shift != 0 {
		note.Kind = chart.Roll
	}
	return note, s.active && isDrawnOut(p.desk, note.EndBeat-note.Beat)
}

func (p *arrowPen) lift(column int) {
	if s := &p.strokes[column]; !s.byMouse {
		s.to = p.desk.Cursor()
	}
	if note, isLong := p.longNote(column); isLong {
		p.desk.Extend(p.strokes[column].name, passage.Place(note))
	}
	p.strokes[column] = stroke{}
}

func (p *arrowPen) LaneAt(board *Board, x float64) (nearest int) {
	distance := func(column int) float64 { return math.Abs(p.sheet.Lane(board.Area, column).Middle().X - x) }
	for column := range p.style.Columns {
		if distance(column) < distance(nearest) {
			nearest = column
		}
	}
	return nearest
}

// aimedAt returns where a click would land: on the head of a note that is under it, or else on the grid.
func (p *arrowPen) aimedAt(board *Board, at canvas.Point) (column int, beat timing.Beat) {
	const reach = 18
	column = p.LaneAt(board, at.X)
	distance := func(beat timing.Beat) float64 { return math.Abs(board.Y(beat) - at.Y) }
	beat = p.desk.Snap().Nearest(board.BeatAt(at.Y))
	notes := p.desk.Chart().Notes
	first := passage.IndexAt(notes, board.BeatAt(at.Y-reach))
	for _, n := range notes[first:passage.IndexAt(notes, board.BeatAt(at.Y+reach))] {
		if int(n.Column) == column && distance(n.Beat) <= distance(beat)+reach/2 {
			beat = n.Beat
		}
	}
	return column, beat
}

func (p *arrowPen) acceptMouse(dc *ui.Context, board *Board) {
	var column int
	dc.AddHotspot(ui.Hotspot{
		Area: board.Area,
		Click: func(at canvas.Point) {
			var beat timing.Beat
			column, beat = p.aimedAt(board, at)
			p.press(column, beat, p.kind)
			p.strokes[column].byMouse = true
		},
		Drag: func(at canvas.Point) {
			const slip = 20
			s := &p.strokes[column]
			s.to = s.from
			if math.Abs(at.Y-board.Y(s.from)) > slip {
				s.to = p.desk.Snap().Nearest(board.BeatAt(at.Y))
			}
		},
		Drop: func() { p.lift(column) },
	})
}
