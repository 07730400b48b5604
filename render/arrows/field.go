// Package arrows draws the playfields whose notes scroll in columns: dance, pump, beatmania and kb7.
package arrows

import (
	"math"
	"time"

	"footwork/chart"
	"footwork/chart/modifier"
	"footwork/input/control"
	"footwork/judge"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/scroll"
	"footwork/render/skin"
	"footwork/timing"
)

const (
	widestLane = scroll.UsualArrow
	padding    = 10
)

// Field draws one player's notes. It keeps only what its animations need, and does not allocate.
type Field struct {
	Look  scroll.Look
	Marks Marks

	skin     *skin.Skin
	judge    *judge.Judge
	chart    *chart.Chart
	columns  []column
	visible  []placed
	cues     []cue
	attacks  attacks
	playback modifier.Playback
	// outcomesSeen is how many of the judge's have set off their flashes.
	outcomesSeen int

	keys       bool    // played with the fingers, not on a pad
	span       float64 // of all the lanes, in arrows
	frame      scroll.Frame
	path       scroll.Path
	area       canvas.Rect
	arrow      float64 // its size
	prepared   preparation
	piecesLeft int
	text       [24]byte
}

type column struct {
	notes     []int32
	art       *skin.Art
	lane      int // from the left
	key       keyColour
	presses   int
	pressedAt time.Duration
	missedAt  time.Duration
	holding   bool
	flash     flash
}

// NewField prepares to draw the play that j follows.
func NewField(j *judge.Judge) *Field {
	c := j.Chart()
	f := &Field{judge: j, chart: c}
	f.columns = make([]column, len(c.Style.Columns))
	f.visible = make([]placed, 0, 512)
	f.outcomesSeen = len(j.Outcomes())
	_, f.playback.Fastest = chart.TempoRange(c.Timing)
	f.playback.Rate = j.Terms().Rate
	f.layOut()
	f.cues = cuesOf(c.Notes, j.Terms().From, f.playback.Rate)
	for i := range c.Notes {
		if n := &c.Notes[i]; n.Kind != chart.Keysound && n.Time >= j.Terms().From {
			f.columns[n.Column].notes = append(f.columns[n.Column].notes, int32(i))
		}
	}
	return f
}

// layOut gives each column its art and its lane.
func (f *Field) layOut() {
	style := f.chart.Style
	for i := range f.columns {
		f.columns[i].lane = i
	}
	gap := 0.0
	f.keys = !style.Game.OnFoot()
	if f.keys {
		gap = betweenSides
		f.layOutKeys()
	}
	f.wear()
	centres := make([]float64, len(f.columns))
	for i := range f.columns {
		centres[f.columns[i].lane] = f.columns[i].art.Lane
	}
	for lane, width := range centres {
		if lane > 0 && style.Columns[lane].Pad != style.Columns[lane-1].Pad {
			f.span += gap
		}
		centres[lane] = f.span + width/2
		f.span += width
	}
	for lane := range centres {
		centres[lane] -= f.span / 2
	}
	f.frame = scroll.Frame{Centres: centres, Sides: style.Pads(), Falling: f.keys}
}

// Width returns how wide the field is when it may take up to room.
func (f *Field) Width(room float64) float64 {
	return min(math.Round(widestLane*f.Look.Zoom()), math.Floor((room-2*padding)/f.span))*f.span + 2*padding
}

// DrawLanes begins the picture of the field at now, in an area of the field's Width. DrawNotes finishes it.
func (f *Field) DrawLanes(ui *render.UI, area canvas.Rect, now timing.SongTime, panels []control.PanelState) {
	f.aim(area, ui.W/2, now)
	f.wear()
	f.prepare(ui)
	f.visible = f.visible[:0]
	f.piecesLeft = mostPieces
	for i := range f.columns {
		f.visible = appendVisible(f.visible, &f.path.View, f.chart.Notes, f.columns[i].notes)
	}
	f.followJudge(ui, panels)

	f.drawLanes(ui)
	if !f.Look.NoReceptors {
		f.drawReceptors(ui, panels)
	}
}

// DrawNotes draws the notes over the lanes, and over whatever has been drawn since.
func (f *Field) DrawNotes(ui *render.UI) {
	f.drawNotes(ui)
	if !f.Look.NoFlashes {
		f.drawFlashes(ui)
	}
}

// Zoom returns how large the notes were last drawn, where 1 is the usual.
func (f *Field) Zoom() float64 { return f.arrow / widestLane }

// Blind reports whether a modifier is hiding the judgment and the combo.
func (f *Field) Blind() bool { return f.path.Blind }

// aim works out where everything lies at now.
func (f *Field) aim(area canvas.Rect, screenMiddle float64, now timing.SongTime) {
	f.area = area
	f.arrow = max(math.Round((area.W-2*padding)/f.span), 1)
	f.frame.Area = area
	f.frame.Arrow = f.arrow
	f.frame.Lower = f.Look.Lower * area.H
	f.frame.ScreenMiddle = screenMiddle
	levels := f.Look.Levels(f.playback)
	if f.attacks.timeline != nil {
		f.launchAttacks()
		f.attacks.timeline.Apply(&levels, now)
	}
	f.path.Aim(f.chart.Timing, &f.frame, &f.Look, &levels, now)
}

// Across returns the line on which a beat was drawn in the last frame.
func (f *Field) Across(beat timing.Beat) (canvas.Rect, bool) {
	y, shown := f.place(beat)
	return canvas.Rect{X: f.area.X, Y: y, W: f.area.W}, shown
}

// place returns where a beat was drawn in the last frame, in the leftmost lane.
func (f *Field) place(beat timing.Beat) (y float64, shown bool) {
	v := &f.path.View
	if v.Timing == nil {
		return 0, false
	}
	distance := v.Distance(beat, v.Timing.TimeAt(beat))
	y = f.path.Spot(0, distance).Y
	shown = v.Shows(distance, distance)
	return y, shown && v.Within(max(beat-v.Beat, v.Beat-beat), shown) && f.area.Y <= y && y <= f.area.Bottom()
}
