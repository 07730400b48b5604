// Package devices is the screens that test, set up, bind and calibrate the keyboard, pads and gamepads.
package devices

import (
	"footwork/game/controls"
	"footwork/game/prefs"
	"footwork/game/sound"
	"footwork/game/ui"
	"footwork/input"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// Services is what these screens need of the game.
type Services struct {
	Prefs    *prefs.Prefs
	Controls *controls.Controls
	Sound    *sound.Output
}

// listMenu lists the controllers.
type listMenu struct {
	place    *ui.Place
	services Services
	screen   *ui.MenuScreen
}

// List opens the list of pads and gamepads.
func List(services Services) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		m := &listMenu{place: place, services: services}
		heading := ui.Heading{Name: "devices", Icon: icon.Pad, Title: "Pads and gamepads", Subtitle: "Plug one in at any time"}
		m.screen = ui.NewMenuScreen(place, heading, m.items)
		m.screen.Aside = m.drawFocused
		return m.screen
	}
}

// listed returns every device but the keyboard, ignored and unreadable ones too.
func (m *listMenu) listed() []*input.Device { return m.services.Controls.Hub.Devices()[1:] }

func (m *listMenu) opens(screen ui.Opener) func() { return func() { m.place.Open(screen) } }

func (m *listMenu) items() (items []ui.Item) {
	hub := m.services.Controls.Hub
	for _, d := range m.listed() {
		help := "Test it, set it up, rebind it or ignore it."
		if d.Info.Problem != nil {
			help = words.Sentence(d.Info.Problem)
		}
		open := m.opens(menuOf(m.services, d))
		items = append(items, ui.Item{Icon: iconOf(d), Label: d.Info.Name, Value: d.Role(), Help: help, Choose: open})
	}
	if len(hub.Controllers()) > 1 {
		items = append(items, ui.Item{
			Icon: icon.Players, Label: "Choose sides", Choose: m.opens(Sides(m.services)),
			Help: "Say which pad is on the left, for doubles and two players.",
		})
	}
	if len(hub.Controllers()) > 0 {
		items = append(items, ui.Item{
			Icon: icon.Steps, Label: "Floor controls", Choose: m.opens(floorControls(m.services.Prefs)),
			Help: "Choose how pads and gamepads play floor charts.",
		})
	}
	help := "For a pad that acts as a keyboard: test it, and set its debounce and delay."
	if len(items) == 0 {
		help = "No pad or gamepad is connected; one appears here when you plug it in. " +
			"Choose this if your pad acts as a keyboard."
	}
	open := m.opens(menuOf(m.services, hub.Keyboard()))
	return append(items, ui.Item{Icon: icon.Keyboard, Label: "Keyboard", Help: help, Choose: open})
}

func (m *listMenu) drawFocused(dc *ui.Context, area canvas.Rect) {
	shown := dc.Device
	if listed := m.listed(); m.screen.Menu.Index < len(listed) {
		shown = listed[m.screen.Menu.Index]
	}
	drawPanelsDown(dc, area, shown)
}

func drawPanelsDown(dc *ui.Context, area canvas.Rect, d *input.Device) {
	dc.Pad(dc.Card(area, d.Info.Name+", live"), render.PadPicture{Known: d.KnownButtons(), Down: d.Closed()})
}

func iconOf(d *input.Device) icon.Icon {
	switch d.Kind {
	case input.Keyboard:
		return icon.Keyboard
	case input.Gamepad:
		return icon.Gamepad
	default:
		return icon.Pad
	}
}
