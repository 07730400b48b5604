package devices

import (
	"fmt"
	"strconv"
	"time"

	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/input/diagnosis"
	"footwork/internal/hostclock"
	"footwork/render"
	"footwork/render/canvas"
)

// longPress is how the pad under test gives commands, since it cannot also navigate. They act on release,
// which a stuck panel never sends.
const longPress = 2 * time.Second

// padTestScreen shows one device's panels live, and what is wrong with them.
type padTestScreen struct {
	place    *ui.Place
	services Services
	device   *input.Device
	// pressedAt is 0 for an action that is not held.
	pressedAt [control.ActionCount]hostclock.Time
}

func padTest(services Services, d *input.Device) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		d.Monitor.Reset(place.Frame().Now)
		return &padTestScreen{place: place, services: services, device: d}
	}
}

func (s *padTestScreen) Name() string  { return "pad test" }
func (s *padTestScreen) Keys() ui.Keys { return ui.Keys{} }

func (s *padTestScreen) Update(frame *ui.Frame) bool {
	if closeIfGone(s.place, s.services, s.device) {
		return true
	}
	for i := range frame.Events {
		e := &frame.Events[i]
		if e.Device == s.device && e.Device.Kind != input.Keyboard {
			frame.Pass(s.longPressAction(e))
		} else if e.Down {
			frame.Pass(e.Action)
		}
	}
	return true
}

func (s *padTestScreen) longPressAction(e *input.Event) control.Action {
	since := s.pressedAt[e.Action]
	s.pressedAt[e.Action] = 0
	switch {
	case e.Down:
		s.pressedAt[e.Action] = e.At
	case since == 0 || e.At.Sub(since) < longPress:
	case e.Action == control.MoveLeft:
		return control.Cancel
	case e.Action == control.MoveRight:
		return control.Confirm
	}
	return control.NoAction
}

func (s *padTestScreen) Command(c input.Command) {
	if offered := s.device.Verdict(s.place.Frame().Now).Debounce; c.Action == control.Confirm && offered > 0 {
		s.services.Controls.Configure(s.device, func(p *control.Profile) { p.Debounce = offered })
	}
	s.place.CloseOnCancel(c)
}

func (s *padTestScreen) picture(now hostclock.Time) render.PadPicture {
	d := s.device
	picture := render.PadPicture{
		Known:  d.KnownButtons(),
		Down:   d.Closed(),
		Faulty: d.Monitor.Stuck(now),
		Counts: new([control.ButtonCount]int),
	}
	for button, panel := range d.Monitor.Panels {
		picture.Counts[button] = panel.Presses
		if panel.Bounces > 0 && panel.LongestBounce >= d.Profile.Debounce {
			picture.Faulty |= control.SetOf(control.Button(button))
		}
	}
	return picture
}

func (s *padTestScreen) Draw(dc *ui.Context) {
	verdict := s.device.Verdict(dc.Host)
	picture := s.picture(dc.Host)
	dc.Backdrop()
	area := dc.Page()
	dc.Title(&area, "Pad test", s.device.Info.Name+" · "+s.device.ReportRate())
	dc.Pad(dc.Card(area.CutLeft(area.W*0.44, render.Gap), ""), picture)
	drawVerdict(dc, area.CutTop(210, render.Gap), &verdict)
	s.drawTable(dc, area, &picture)

	x := dc.KeyboardExit("Back")
	confirm := dc.KeyName(control.Confirm)
	if s.device.Kind != input.Keyboard {
		x = dc.Hint(x, "Hold ← for 2 s", "Back").Right() + ui.HintGap
		confirm += " or hold →"
	}
	if verdict.Debounce > 0 {
		hint := dc.Hint(x, confirm, fmt.Sprintf("Use a debounce of %d ms", verdict.Debounce.Milliseconds()))
		dc.AddHotspot(ui.Hotspot{Area: hint, Action: control.Confirm})
	}
}

func drawVerdict(dc *ui.Context, area canvas.Rect, verdict *diagnosis.Verdict) {
	inside := dc.Card(area, "Verdict")
	if verdict.Faulty {
		dc.Tint(area, dc.Orange)
	}
	style := dc.Plain(18)
	for _, finding := range verdict.Findings {
		if inside.H > style.Size {
			inside.CutTop(dc.Paragraph(style, inside, finding), 8)
		}
	}
}

func (s *padTestScreen) drawTable(dc *ui.Context, area canvas.Rect, picture *render.PadPicture) {
	inside := dc.Card(area, "")
	rows := 1
	for range picture.Known.All {
		rows++
	}
	height := min(inside.H/float64(rows), 36)
	drawCells(dc, inside.CutTop(height, 0), dc.Label(16), "Panel", "Steps", "Bounces", "Longest", "Stuck")
	stuck := s.device.Monitor.Stuck(dc.Host)
	for button := range picture.Known.All {
		panel := &s.device.Monitor.Panels[button]
		longest := "−"
		if panel.Bounces > 0 {
			longest = fmt.Sprintf("%.0f ms", panel.LongestBounce.Seconds()*1000)
		}
		isStuck := "−"
		if stuck.Has(button) {
			isStuck = "yes"
		}
		style := dc.Figure(17)
		if picture.Faulty.Has(button) {
			style.Colour = dc.Orange
		}
		presses := strconv.Itoa(panel.Presses)
		bounces := strconv.Itoa(panel.Bounces)
		drawCells(dc, inside.CutTop(height, 0), style, button.String(), presses, bounces, longest, isStuck)
	}
}

func drawCells(dc *ui.Context, row canvas.Rect, style canvas.Style, cells ...string) {
	dc.Text(style, row.X, row.Middle().Y, cells[0])
	for i, cell := range cells[1:] {
		dc.Text(style.Aligned(canvas.Right), row.Column(i+1, len(cells), 0).Right(), row.Middle().Y, cell)
	}
}
