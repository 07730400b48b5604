package game

import (
	"slices"
	"strings"

	"footwork/chart"
	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/dancefloor"
)

// floorCard shows a device's controls before its first floor chart.
type floorCard struct {
	page
	shown control.FloorDevice
	next  func() screen
}

func (a *app) knowsFloorControls() bool {
	return slices.Contains(a.settings.FloorCardsSeen, config.Choice(a.floorDevice(a.lastUsed).String()))
}

// update lets a press from another kind of device turn the card to that one, without starting.
func (c *floorCard) update(*input.Frame) bool {
	device := c.floorDevice(c.lastUsed)
	changed := device != c.shown
	c.shown = device
	return changed
}

func (c *floorCard) command(command input.Command) {
	if command.Action == control.Confirm {
		if !c.knowsFloorControls() {
			c.changeSettings(func(s *config.Settings) { s.FloorCardsSeen = append(s.FloorCardsSeen, config.Choice(c.shown.String())) })
		}
		c.replace(c.next())
	}
	c.page.command(command)
}

// controls says how to step, slide, jump and crouch.
func (c *floorCard) controls() [4]string {
	b := &c.settings.Floor.Bindings
	switch c.shown {
	case control.FloorKeyboard:
		return [...]string{
			"Press a key under the bar as it reaches the line: " + strings.Join(c.zoneLabels(c.shown), "  "),
			"Keep a key down under the ribbon. At a bar with arrows, press a key where they point.",
			"Press " + strings.ReplaceAll(b.UpKeys.String(), " ", " or ") + ".", "Press " + strings.ReplaceAll(b.DownKeys.String(), " ", " or ") + ".",
		}
	case control.FloorGamepad:
		return [...]string{
			"Each stick steers a foot. Plant it under the bar with that side's shoulder button or trigger.",
			"Keep the foot planted, and steer it along the ribbon. At a bar with arrows, flick it that way.",
			"Press " + b.UpButtons[0].String() + ", on the face buttons or the d-pad.", "Press " + b.DownButtons[0].String() + ", on the face buttons or the d-pad.",
		}
	default:
		return [...]string{
			"Each column of panels is part of the floor. Step on one that lies under the bar, with either foot.",
			"Keep a foot down under the ribbon. At a bar with arrows, step where they point.",
			"Leave the pad with both feet.", "Land so that two panels are down.",
		}
	}
}

func (c *floorCard) draw(ui *render.UI) {
	ui.Backdrop(0)
	area := ui.Page()
	ui.Prompt(&area, "Floor controls: "+c.shown.String(), "Orange is for the left foot and cyan for the right. There is no life bar.")
	area = area.Middle().Around(min(area.W, 980), area.H)
	colours := [...]canvas.Colour{ui.Orange, ui.Cyan, ui.Green, ui.Pink}
	for i, text := range c.controls() {
		inside := ui.Card(area.CutTop(104, 10), "").Inset(0, -4)
		dancefloor.Sample(ui, inside.CutLeft(190, 28), [...]chart.FloorKind{chart.FloorStep, chart.FloorSlide, chart.FloorUp, chart.FloorDown}[i])
		name := inside.CutLeft(110, render.Gap)
		ui.Text(ui.Heading(32).In(colours[i]), name.X, name.Middle().Y, [...]string{"Step", "Slide", "Jump", "Down"}[i])
		ui.Centred(ui.Plain(21), inside, text)
	}
	c.drawHints(hint{control.Confirm, "Dance"}, hint{control.Cancel, "Cancel"})
}
