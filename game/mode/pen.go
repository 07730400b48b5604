package mode

import (
	"footwork/chart"
	"footwork/chart/passage"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/render/canvas"
	"footwork/render/skin"
	"footwork/render/staff"
	"footwork/timing"
)

// Groups of the editor's shortcuts that a pen adds to.
const (
	NotesGroup     = "Notes"
	SelectionGroup = "Selection"
)

// Pen draws and writes one game's notes in the editor. A new one is made for each chart that is opened.
type Pen interface {
	// Update is called in each frame, after any edit and before it is drawn.
	Update()
	// Shortcuts returns the commands that only this game has.
	Shortcuts() []ui.Shortcut
	// Width returns how wide the lanes are when they may take up to room.
	Width(room float64) float64
	// LaneAt returns the column, or the floor's lane, that is nearest to an x.
	LaneAt(board *Board, x float64) int
	// Across returns the part of the sheet's area that some columns or lanes take.
	Across(board *Board, lanes passage.Lanes) canvas.Rect
	// Draw draws the receptors and the notes over the grid, and adds the hotspots that write notes.
	Draw(dc *ui.Context, board *Board)
	// DrawDancer shows how the chart is danced at the top of a column, and takes that room.
	DrawDancer(dc *ui.Context, column *canvas.Rect, board *Board)
	// Tags names what is worth naming between two beats.
	Tags(dc *ui.Context, from, to timing.Beat) []Tag
	// Figures returns the counts that are shown beside the dancer.
	Figures(*chart.Stats) []Figure
	// Meter returns the estimated one, or 0.
	Meter() float64
}

// Desk is what a pen needs of the editor.
type Desk interface {
	Chart() *chart.Chart
	// Cursor is on the snap's grid while the music plays too.
	Cursor() timing.Beat
	// Playing reports whether it does.
	Playing() bool
	Snap() passage.Snap
	// Selected is the selection, or else the row at the cursor.
	Selected() passage.Selection
	Modifiers() control.Modifiers
	// Write makes an edit, whose name is what Undo says of it. It reports whether it could.
	Write(name string, change passage.Change) bool
	// Reshape is Write for an edit of the selected notes. If there are none, it says so instead.
	Reshape(name string, how Reshaping)
	// Extend is Write for the end of a gesture, which one Undo takes back with its beginning.
	Extend(name string, change passage.Change) bool
	// Say tells the author something in passing.
	Say(text string)
	Tasks() *task.Scope
}

// Reshaping works out an edit of some of a chart's notes.
type Reshaping func(*chart.Chart, passage.Selection) passage.Change

// Board is where the lanes lie in one picture.
type Board struct {
	staff.Staff
	Area canvas.Rect
	// Pointer is where the mouse is.
	Pointer     canvas.Point
	Skin        *skin.Skin
	ColourBlind bool
}

// Tag is a word beside the notes.
type Tag struct {
	Beat   timing.Beat
	Text   string
	Colour canvas.Colour
	// Click may be nil.
	Click func()
}

// isDrawnOut reports whether a key or a button that was down for some beats leaves a long note.
func isDrawnOut(desk Desk, length timing.Beat) bool {
	if desk.Playing() {
		return length > 1-passage.Hair // any press lasts for some of a beat
	}
	return length > passage.Hair
}

// drawChoice draws one cell of a palette, with its name at the bottom.
func drawChoice(dc *ui.Context, cell canvas.Rect, name string, chosen bool, choose func()) {
	style := dc.Label(12).Aligned(canvas.Centre).Within(cell.W)
	dc.Round(cell, 8, dc.Glass())
	if chosen {
		dc.Outline(cell, 8, 2, dc.Cyan)
		style = style.In(dc.Ink)
	}
	dc.Text(dc.Fitted(style, name), cell.Middle().X, cell.Bottom()-12, name)
	dc.OnClick(cell, choose)
}
