// Package dancefloor draws floor charts: sixteen lanes in perspective.
package dancefloor

import (
	"strconv"
	"strings"
	"time"

	"footwork/chart"
	"footwork/input/control"
	"footwork/judge/floor"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/scroll"
	"footwork/timing"
)

// Field draws one play of a floor chart. It keeps only what its animations need, and does not allocate.
type Field struct {
	Look scroll.Look

	judge  *floor.Judge
	chart  *chart.Chart
	zones  []control.Zone
	labels []string
	// reach is, for each note, the latest end of it or any before it.
	reach []timing.SongTime

	perspective
	view    scroll.View
	results []floor.Result
	effects effects
	// edition is the atlas's when the letters were painted.
	edition int
	text    [24]byte

	piecesLeft int
}

// NewField prepares to draw the play that j follows. There is a label for each of its device's zones.
func NewField(j *floor.Judge, labels []string) *Field {
	c := j.Chart()
	f := &Field{judge: j, chart: c, zones: j.Terms().Device.Zones(), labels: labels}
	f.reach = make([]timing.SongTime, len(c.Floor))
	latest := -timing.Forever
	for i := range c.Floor {
		_, end := c.Floor[i].End()
		latest = max(latest, end)
		f.reach[i] = latest
	}
	f.effects.seen = len(j.Outcomes())
	return f
}

// Width returns how wide the floor is at its line, in an area.
func (f *Field) Width(area canvas.Rect) float64 { return perspectiveIn(area, f.Look.Size, 0).width }

// DrawLanes begins the picture of the floor at now. DrawNotes finishes it.
func (f *Field) DrawLanes(ui *render.UI, area canvas.Rect, now timing.SongTime) {
	if f.edition != ui.Edition() {
		f.edition = ui.Edition()
		ui.PrepareText(motionStyle(ui), "JUMPDOWN↑↓ ")
		ui.PrepareText(footStyle(ui), "LR←→"+strings.Join(f.labels, ""))
		ui.PrepareText(ui.Figure(13), "0123456789")
	}
	f.perspective = perspectiveIn(area, f.Look.Size, f.Look.Lower)
	look := f.Look
	look.Speed.Arrows *= inSight / look.ArrowsInSight(area) // One speed gives the same time to read in both games.
	f.view = scroll.At(f.chart.Timing, &look, now, behind, ahead)
	f.results = f.judge.Results()
	f.followJudge(ui)

	f.drawFloor(ui)
	f.drawMisses(ui)
	f.drawContacts(ui)
}

// DrawNotes draws the notes over the lanes, and over whatever has been drawn since.
func (f *Field) DrawNotes(ui *render.UI) {
	f.drawNotes(ui)
	if !f.Look.NoFlashes {
		f.drawBursts(ui)
	}
	if !f.Look.NoReceptors {
		f.drawZones(ui)
	}
}

// Across returns the line on which a beat was drawn in the last frame.
func (f *Field) Across(beat timing.Beat) (canvas.Rect, bool) {
	distance := f.view.Distance(beat, f.chart.Timing.TimeAt(beat))
	left, right := f.at(0, distance), f.at(chart.FloorLanes, distance)
	return canvas.Rect{X: left.X, Y: left.Y, W: right.X - left.X}, f.view.Shows(distance, distance)
}

func (f *Field) drawFloor(ui *render.UI) {
	whole := across(0, chart.FloorLanes, 0)
	near := whole.moved(-2 * behind)
	fading := whole.moved(ahead * 0.75)
	far := whole.moved(ahead)
	bare := 1 - f.Look.Cover
	ground := ui.Ground.Mix(ui.Panel, 0.7).Fade(1 - bare*bare) // Its notes are thin, and need more cover than arrows.
	f.patch(ui, near, fading, ground, ground)
	f.patch(ui, fading, far, ground, canvas.Colour{})
	for _, lane := range [...]uint8{2, 6, 8, 12} {
		stripe := across(lane, 2, near.distance)
		f.patch(ui, stripe, stripe.moved(ahead-near.distance), ui.Violet.Fade(0.05).Light(), canvas.Colour{})
	}
	for lane := 2.0; lane < chart.FloorLanes; lane += 2 {
		ui.Stroke(f.at(lane, near.distance), f.at(lane, ahead*0.9), 1, ui.Line.Fade(0.6))
	}
	for _, zone := range f.zones[min(1, len(f.zones)):] { // where one zone gives way to the next
		lane := f.zoneEdge(zone).left
		ui.Stroke(f.at(lane, near.distance), f.at(lane, ahead*0.9), 1.5, ui.Line)
	}
	for beat, distance := range f.view.Beats {
		colour := ui.Line.Fade(0.55)
		if measure := f.chart.MeasureAt(beat); f.chart.MeasureStart(measure) == beat {
			colour = ui.Quiet.Fade(0.55)
			at := f.at(0, distance)
			number := strconv.AppendInt(f.text[:0], int64(measure), 10)
			ui.Text(ui.Figure(13).In(colour).Aligned(canvas.Right), at.X-14, at.Y, string(number))
		}
		f.rule(ui, whole.moved(distance), 1, colour.Fade(f.arrival(distance)))
	}
	pulse := f.view.Pulse()
	f.drawRail(ui, chart.LeftFoot, near.distance, pulse)
	f.drawRail(ui, chart.RightFoot, near.distance, pulse)
	glow := ui.Violet.Fade(0.14 + 0.16*pulse).Light()
	f.patch(ui, whole, whole.moved(0.6), glow, canvas.Colour{})
	f.patch(ui, whole.moved(-0.2), whole, canvas.Colour{}, glow)
	f.rule(ui, whole, 5, ui.Ink)
}

// drawRail lights one side of the floor in its foot's colour, from a distance to the far end.
func (f *Field) drawRail(ui *render.UI, foot chart.Foot, from, pulse float64) {
	const washLanes = 1.6
	colour := ui.Foot(foot)
	lane := chart.FloorLanes * float64(foot)
	inside := lane - washLanes*foot.Side()
	near, far := f.at(lane, from), f.at(lane, ahead)
	wash := colour.Fade(0.12 + 0.14*pulse).Light()
	ui.Quad([4]canvas.Point{far, f.at(inside, ahead), near, f.at(inside, from)}, [4]canvas.Colour{2: wash})
	ui.Stroke(near, far, 11, wash)
	ui.Stroke(near, far, 3, colour.Mix(ui.Ink, 0.15+0.4*pulse))
}

// arrival fades things in at the far end.
func (f *Field) arrival(distance float64) float64 { return canvas.Clamp(0.5 + inSight - distance) }

// zoneEdge trims a zone to the middle of any lane that it shares with a neighbour.
func (f *Field) zoneEdge(zone control.Zone) edge {
	e := across(zone.Lane, zone.Width, 0)
	for _, other := range f.zones {
		if other.Lane < zone.Lane && other.Lane+other.Width > zone.Lane {
			e.left += 0.5
		}
		if other.Lane > zone.Lane && other.Lane < zone.Lane+zone.Width {
			e.right -= 0.5
		}
	}
	return e
}

func (f *Field) drawZones(ui *render.UI) {
	for i, zone := range f.zones {
		e := f.zoneEdge(zone)
		width := max(48, (e.right-e.left-1.6)*f.width/chart.FloorLanes)
		f.drawKey(ui, f.at(e.middle(), -0.32).Around(width, 38), i, 19)
	}
}

// DrawKeys shows a keyboard's zones in two rows, one for each hand, with those that are down lit.
func (f *Field) DrawKeys(ui *render.UI, area canvas.Rect) {
	const gap = 3
	perRow := len(f.zones) / 2
	side := area.Column(0, perRow, gap).W
	for i := range f.zones {
		row := area.Middle().Around(area.W, side)
		row.Y += (float64(i/perRow) - 0.5) * (side + gap)
		f.drawKey(ui, row.Column(i%perRow, perRow, gap), i, 13)
	}
}

func (f *Field) drawKey(ui *render.UI, key canvas.Rect, zone int, textSize float64) {
	fill := ui.Line
	ink := ui.Quiet
	for _, contact := range f.judge.Contacts() {
		if contact.Down && contact.Zone == f.zones[zone] {
			fill = ui.Ink
			ink = ui.Ground
		}
	}
	ui.Round(key, min(8, key.H/4), fill)
	style := ui.Strong(textSize).In(ink).Aligned(canvas.Centre).Within(key.W)
	ui.Text(style, key.Middle().X, key.Middle().Y, f.labels[zone])
}

func (f *Field) drawContacts(ui *render.UI) {
	for _, contact := range f.judge.Contacts() {
		e := across(contact.Lane, contact.Width, 0)
		colour := ui.Ink
		if f.judge.Terms().Device == control.FloorGamepad {
			colour = ui.Player(int(contact.ID))
			foot := e.moved(-0.2 - 0.24*float64(contact.ID))
			if contact.Down {
				f.tile(ui, foot, 0.18, colour, ui.Ink)
			} else {
				f.tile(ui, foot, 0.18, colour.Fade(0.22), colour)
			}
			at := f.at(foot.middle(), foot.distance)
			ui.Text(footStyle(ui), at.X, at.Y, chart.Foot(contact.ID%2).Initial())
		}
		if contact.Down {
			fresh := canvas.Clamp(1 - float64(f.view.Now.Sub(contact.Since))/float64(150*time.Millisecond))
			light := colour.Fade(0.16 + 0.2*fresh).Light()
			f.patch(ui, e, e.moved(2.4), light, canvas.Colour{})
			f.patch(ui, e.moved(-0.4), e, canvas.Colour{}, light)
		}
	}
}
