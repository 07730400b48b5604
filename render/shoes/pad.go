package shoes

import (
	"math"
	"strings"
	"time"

	"footwork/chart"
	"footwork/feet"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/skin"
	"footwork/timing"
)

// Lead is how far ahead of the player the shoes dance, in song time: about one step of a stream.
const Lead = 100 * time.Millisecond

// Parts of the card, in layout units.
const (
	border        = 12
	captionHeight = 26
)

// Sizes of sprites, in panels.
const (
	shoeSize  = 1.12
	torsoSize = 0.86
	gazeSize  = 0.84
	gazeZoom  = 3 // It is soft, so it is painted small.
	legWidth  = 0.2
)

// Pad draws the card on which the shoes dance. It does not allocate.
type Pad struct {
	// Choreography may be nil, which leaves the pad empty.
	Choreography *Choreography
	// Lead is how far ahead of the song the shoes are.
	Lead time.Duration
	// Calm leaves out the flashes and ripples, and steadies the body further.
	Calm bool

	style    *chart.Style
	floor    canvas.Rect
	from, to seconds
	names    [feet.PatternCount]string
	caption  canvas.Label

	// origin is where the middle of the first pad was last drawn, and panel the size of one.
	origin canvas.Point
	panel  float64

	prepared preparation
}

// preparation is what decides the sprites of a pad.
type preparation struct {
	panel   float64
	edition int
}

// NewPad returns a pad of a style, on which the steps from one time to another are danced.
func NewPad(style *chart.Style, from, to timing.SongTime) *Pad {
	p := &Pad{Lead: Lead, style: style, floor: floorOf(style), from: from.Seconds(), to: to.Seconds()}
	for _, pattern := range called {
		p.names[pattern] = strings.ToUpper(pattern.String())
	}
	return p
}

// Width returns how wide the card is when its panels have a size.
func (p *Pad) Width(panel float64) float64 { return p.floor.W*panel + 2*border }

// Height returns how high a card of a width is, when its panels may be no larger than a size.
func (p *Pad) Height(width, largestPanel float64) float64 {
	return min(math.Floor((width-2*border)/p.floor.W), largestPanel)*p.floor.H + border + captionHeight + 4
}

// Draw draws the dance as it is at now, on a card of the pad's Height.
func (p *Pad) Draw(ui *render.UI, card canvas.Rect, now timing.SongTime) {
	ui.Card(card, "")
	caption := card.CutBottom(captionHeight+4, 0)
	card.CutTop(border, 0)
	p.panel = max(card.H/p.floor.H, 1)
	p.origin = at(card.Middle().X-p.floor.Middle().X*p.panel, card.Middle().Y)
	p.prepare(ui)

	m := moment{now: now.Add(p.Lead).Seconds(), from: p.from, to: p.to, lead: p.Lead.Seconds()}
	p.drawPlates(ui)
	for column := range p.style.Columns {
		p.drawPanel(ui, column, m)
	}
	if p.Choreography == nil {
		return
	}
	p.drawCaption(ui, caption, m)
	steadiedOver := 0.3
	if p.Calm {
		steadiedOver = 0.6
	}
	for i := range p.Choreography.dancers {
		pose := p.Choreography.dancers[i].poseAt(m, steadiedOver)
		p.drawDancer(ui, &pose, m)
	}
}

func captionStyle(ui *render.UI) canvas.Style { return ui.Heading(17).Aligned(canvas.Centre) }

// prepare paints what is first needed in the middle of a song.
func (p *Pad) prepare(ui *render.UI) {
	wanted := preparation{p.panel, ui.Edition()}
	if p.prepared == wanted {
		return
	}
	p.prepared = wanted
	ui.Prepare(tileRim, p.panel)
	for _, shoe := range pair {
		ui.Prepare(&shoe.outline, shoeSize*p.panel)
	}
	for _, name := range p.names {
		ui.PrepareText(captionStyle(ui), name)
	}
}

func (p *Pad) onScreen(place canvas.Point) canvas.Point {
	return at(p.origin.X+place.X*p.panel, p.origin.Y+place.Y*p.panel)
}

// drawPlates draws the whole floor as bare squares, with a seam between two pads.
func (p *Pad) drawPlates(ui *render.UI) {
	for y := p.floor.Y + 0.5; y < p.floor.Bottom(); y++ {
		for x := p.floor.X + 0.5; x < p.floor.Right(); x++ {
			ui.Sprite(tile, p.onScreen(at(x, y)), p.panel, ui.Ground.Fade(0.55))
		}
	}
	if p.floor.W > padWidth {
		ui.Fill(p.onScreen(p.floor.Middle()).Around(1.5, p.floor.H*p.panel), ui.Quiet.Fade(0.5))
	}
}

func (p *Pad) drawPanel(ui *render.UI, column int, m moment) {
	panel := p.style.Columns[column]
	middle := p.onScreen(canvas.Point(feet.PointOf(panel)))
	light, lit := p.lightOf(ui, column, m)
	fill := ui.Line.Mix(light, 0.5*lit)
	ui.Sprite(tile, middle, p.panel, fill)
	if lit > 0 {
		ui.Sprite(tileRim, middle, p.panel, light.Fade(lit))
	}
	arrow := fill.Mix(ui.Quiet, 0.3).Mix(light, 0.5*lit)
	skin.Default().Outline(ui.Canvas, p.style.Game, panel, middle, 0.72*p.panel, arrow)
}

// lightOf returns the colour of a column's latest step, and how much of its light is left.
func (p *Pad) lightOf(ui *render.UI, column int, m moment) (colour canvas.Colour, lit float64) {
	if p.Choreography == nil {
		return colour, 0
	}
	presses := p.Choreography.presses[column]
	count := m.reached(len(presses), func(i int) seconds { return presses[i].at })
	if count == 0 {
		return colour, 0
	}
	latest := &presses[count-1]
	end := latest.until
	if end > latest.at {
		end += m.lead
	}
	colour = ui.Foot(latest.foot)
	if latest.byHand {
		colour = ui.Ink
	}
	if p.Calm {
		return colour, 0.4 * m.fading(end, 0.8)
	}
	return colour, m.fading(end, 0.28)
}

// drawCaption names the pattern that has just been danced.
func (p *Pad) drawCaption(ui *render.UI, area canvas.Rect, m moment) {
	// The label stays away for longer than the name, so that it does not flicker through a run of patterns.
	const nameLasts, labelReturns seconds = 0.6, 4
	calls := p.Choreography.calls
	labelShown := 1.0
	middle := area.Middle()
	count := m.reached(len(calls), func(i int) seconds { return calls[i].at })
	if count > 0 {
		latest := calls[count-1]
		if shown := 1.2 * m.fading(latest.at, nameLasts); shown > 0 {
			ui.Write(&p.caption, captionStyle(ui).In(ui.Yellow.Fade(shown)), middle.X, middle.Y, p.names[latest.pattern])
		}
		labelShown = 1 - canvas.Clamp(5*m.fading(latest.at, labelReturns))
	}
	if labelShown > 0 {
		label := ui.Label(15).In(ui.Quiet.Fade(labelShown)).Aligned(canvas.Centre)
		ui.Write(&p.caption, label, middle.X, middle.Y, "How it is danced")
	}
}
