package game

import (
	"fmt"
	"strconv"
	"time"

	"footwork/input"
	"footwork/input/control"
	"footwork/input/diagnosis"
	"footwork/internal/hostclock"
	"footwork/render"
	"footwork/render/canvas"
)

// The pad under test cannot also navigate, so it gives commands by a long press. They act on
// release, which a stuck panel never sends.
const longPress = 2 * time.Second

// padTestScreen shows one device's panels live, and what is wrong with them.
type padTestScreen struct {
	page
	device    *input.Device
	pressedAt [control.ActionCount]hostclock.Time
}

func newPadTestScreen(a *app, d *input.Device) *padTestScreen {
	d.Monitor.Reset(a.frameStart)
	return &padTestScreen{page: page{a}, device: d}
}

func (s *padTestScreen) verdict() diagnosis.Verdict {
	return s.device.Monitor.Verdict(s.frameStart, s.device.Profile.Debounce, s.device.Faults())
}

func (s *padTestScreen) update(frame *input.Frame) bool {
	if !s.connected(s.device) {
		s.pop()
		return true
	}
	for _, e := range frame.Events {
		wasLong := !e.Down && s.pressedAt[e.Action] != 0 && e.At.Sub(s.pressedAt[e.Action]) >= longPress
		if s.pressedAt[e.Action] = 0; e.Down {
			s.pressedAt[e.Action] = e.At
		}
		action := control.NoAction
		switch underTest := e.Device == s.device && e.Device.Kind != input.Keyboard; {
		case underTest && wasLong && e.Action == control.MoveLeft:
			action = control.Cancel
		case underTest && wasLong && e.Action == control.MoveRight:
			action = control.Confirm
		case !underTest && e.Down:
			action = e.Action
		}
		if s.app.command(input.Command{Action: action}); s.top() != screen(s) {
			break
		}
	}
	return true
}

func (s *padTestScreen) command(c input.Command) {
	if offered := s.verdict().Debounce; c.Action == control.Confirm && offered > 0 {
		s.changeProfile(s.device, func(p *control.Profile) { p.Debounce = offered })
	}
	s.page.command(c)
}

func (s *padTestScreen) draw(ui *render.UI) {
	d, verdict := s.device, s.verdict()
	ui.Backdrop(0)
	area := ui.Page()
	ui.Title(&area, "Pad test", d.Info.Name+" · "+DescribeReportRate(d))
	picture := render.PadPicture{Known: knownButtons(d), Down: d.Closed(), Faulty: d.Monitor.Stuck(s.frameStart), Counts: new([control.ButtonCount]int)}
	for button, panel := range d.Monitor.Panels {
		if picture.Counts[button] = panel.Presses; panel.Bounces > 0 && panel.LongestBounce >= d.Profile.Debounce {
			picture.Faulty |= control.SetOf(control.Button(button))
		}
	}
	ui.Pad(ui.Card(area.CutLeft(area.W*0.44, render.Gap), ""), picture)
	s.drawVerdict(ui, area.CutTop(210, render.Gap), &verdict)
	s.drawTable(ui, area, &picture)

	x := s.drawKeyboardExit("Back").Right() + 24
	apply := fmt.Sprintf("Use a debounce of %d ms", verdict.Debounce.Milliseconds())
	if d.Kind != input.Keyboard {
		x = ui.Hint(x, "Hold ← for 2 s", "Back").Right() + 24
	}
	if verdict.Debounce > 0 {
		key := keyName(s.settings.MenuKeys[control.Confirm])
		if d.Kind != input.Keyboard {
			key += " or hold →"
		}
		s.pointer.add(hotspot{area: ui.Hint(x, key, apply), click: func(canvas.Point) { s.command(input.Command{Action: control.Confirm}) }})
	}
}

// DescribeReportRate says how often a device reports, as far as its steps so far show.
func DescribeReportRate(d *input.Device) string {
	switch interval := d.Monitor.ReportInterval(); {
	case d.Info.Path == input.PolledPath:
		return "read once a frame"
	case interval == 0:
		return "report rate: needs more steps"
	case interval == time.Millisecond:
		return "1000 reports a second, or more"
	default:
		return fmt.Sprintf("%d reports a second", time.Second/interval)
	}
}

func (s *padTestScreen) drawVerdict(ui *render.UI, area canvas.Rect, verdict *diagnosis.Verdict) {
	inside, style := ui.Card(area, "Verdict"), ui.Plain(18)
	if verdict.Faulty {
		ui.Outline(area, render.Radius, 2, ui.Orange)
	}
	for _, finding := range verdict.Findings {
		if inside.H > style.Size {
			inside.CutTop(ui.Paragraph(style, inside, finding), 8)
		}
	}
}

func (s *padTestScreen) drawTable(ui *render.UI, area canvas.Rect, picture *render.PadPicture) {
	inside := ui.Card(area, "")
	rows := 1
	for range picture.Known.All {
		rows++
	}
	step := min(inside.H/float64(rows), 36)
	drawRow := func(style canvas.Style, cells ...string) {
		row := inside.CutTop(step, 0)
		ui.Text(style, row.X, row.Middle().Y, cells[0])
		for i, cell := range cells[1:] {
			ui.Text(style.Aligned(canvas.Right), row.Column(i+1, len(cells), 0).Right(), row.Middle().Y, cell)
		}
	}
	drawRow(ui.Label(16), "Panel", "Steps", "Bounces", "Longest", "Stuck")
	stuck := s.device.Monitor.Stuck(s.frameStart)
	for button := range picture.Known.All {
		panel, style := &s.device.Monitor.Panels[button], ui.Figure(17)
		longest, isStuck := "−", "−"
		if panel.Bounces > 0 {
			longest = fmt.Sprintf("%.0f ms", panel.LongestBounce.Seconds()*1000)
		}
		if stuck.Has(button) {
			isStuck = "yes"
		}
		if picture.Faulty.Has(button) {
			style.Colour = ui.Orange
		}
		drawRow(style, button.String(), strconv.Itoa(panel.Presses), strconv.Itoa(panel.Bounces), longest, isStuck)
	}
}
