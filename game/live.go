package game

import (
	"math"
	"slices"
	"time"

	"footwork/chart"
	"footwork/game/practice"
	"footwork/game/session"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// live is a stage that people dance on: what playing, practice and chart testing share.
type live struct {
	*stage
	seats   []seat
	twoPads bool
	pause   pause
	used    [control.SideCount]*input.Device // the last to step, by player
}

// seatPlayers applies the players' options and their pads' faults to the selection.
func (p *live) seatPlayers(seats []seat) (parts []session.Part) {
	style := seats[0].written.Style
	p.seats, p.twoPads = seats, len(seats) > 1 || len(style.Columns) > 0 && style.Pads() > 1 && style.Sharing != chart.Couple
	for i := range p.seats {
		s := &p.seats[i]
		s.takeOptions(p.settings.Profile(s.side))
		for _, d := range p.hub.Controllers() {
			p.allowForFaults(s, d, p.twoPads)
		}
		parts = append(parts, p.partFor(s))
	}
	return parts
}

func (p *live) onTwoPads() bool {
	part := &p.session.Plan.Parts[0]
	return p.twoPads || part.Chart.Style == chart.StyleStar && part.Floor.Device == control.FloorTwoPads
}

func (p *live) enter() { p.useKeys(shapeOf(p.selection.Charts[0].Style), p.onTwoPads()) }

// dance runs one frame. It returns true unless the song is paused, when presses work the menu.
func (p *live) dance(frame *input.Frame) (captured bool) {
	p.followFloorDevice(frame)
	if p.session.Update(frame); p.session.State == session.Paused {
		p.watchForReturn(frame)
		return false
	}
	p.watchForPause(frame)
	// Steps must not become menu commands, but keys that are no panel keep their jobs.
	for i := range frame.Events {
		e := &frame.Events[i]
		if player := p.playerOf(e); e.Down && player >= 0 {
			p.used[player], p.lastDanced = e.Device, e.Device
		} else if e.Down && e.Device.Kind == input.Keyboard && !e.Action.IsMove() {
			p.app.command(input.Command{Action: e.Action})
		}
	}
	return true
}

// playerOf returns whose dance an event is part of, or -1.
func (p *live) playerOf(e *input.Event) int {
	return slices.IndexFunc(p.session.Players, func(player session.Player) bool { return player.Uses(e) })
}

// followFloorDevice lets whatever the player picks up take over a floor chart, until a note is hit.
func (p *live) followFloorDevice(frame *input.Frame) {
	player, onFloor := p.session.Players[0].(*session.FloorPlayer)
	if !onFloor || p.selection.Autoplay || player.Stepped() || p.session.State != session.Playing {
		return
	}
	for i := range frame.Events {
		e := &frame.Events[i]
		steered := e.Stick && math.Abs(e.Tilt) > 0.5 && (e.Control == control.AxisX || e.Control == control.AxisRX && e.Device.Info.Gamepad)
		if e.Down && player.Uses(e) || steered {
			if device := p.floorDevice(e.Device); device != player.Judge.Terms().Device {
				p.session.UseFloorDevice(device)
				p.enter()
			}
			return
		}
	}
}

// settling reports whether a pause is so new that feet may still be dancing.
func (p *live) settling() bool {
	return p.lastUsed.Kind != input.Keyboard && p.ui.Now-p.pause.since < 300*time.Millisecond
}

func (p *live) stepRate(steps int) {
	p.session.SetRate(practice.Stepped(p.selection.Rate, steps))
	p.selection.Rate = p.session.Plan.Rate
	p.relabel()
}

func (p *live) rateItem() item {
	return item{icon: icon.Clock, label: "Rate", value: rateName(p.selection.Rate), help: "How fast the music plays. Timing windows stay the same.", adjust: p.stepRate}
}

func (p *live) drawCount(ui *render.UI) {
	const beat = session.CountIn / 3
	left := min(p.session.CountLeft(), session.CountIn-1)
	if left == 0 {
		return
	}
	share := float64(left%beat) / float64(beat)
	style := ui.Heading(150).In(ui.Ink.Fade(0.12 + 0.45*share)).Aligned(canvas.Centre)
	style.Grow = 0.2 * canvas.Clamp(share*4-3)
	ui.Text(style, ui.W/2, ui.H*0.36, "123"[left/beat:][:1])
}

// pauseControl returns what pauses on the device last used.
func (p *live) pauseControl() string {
	switch {
	case p.lastUsed.Kind == input.Keyboard:
		return keyName(p.settings.MenuKeys[control.Cancel])
	case p.lastUsed.Kind == input.Gamepad:
		return "Start"
	case p.lastUsed.Layout.Bound().Has(control.Start):
		return "Hold Start"
	case p.lastUsed.Layout.Bound().Has(control.Down):
		return "Stand on ↑ ↓"
	default:
		return "Stand on ↖ ↗"
	}
}
