package config

import (
	"testing"

	"footwork/input/control"
)

func TestAReleasedFileKeepsKeysThatNewActionsWant(t *testing.T) {
	const released = "version = 1\n[keys.menu]\nfavourite = 'F3 F4'\npractise = 'Q'\nassist_tick = 'F6'\n"
	s, problems := LoadSettings(fileWith(t, released))
	for action, want := range map[control.Action]string{
		control.Favourite: "F3 F4", control.Practise: "Q", control.AssistTick: "F6",
		control.Style: "Shift+F4", control.Queue: "Shift+Q", control.Join: "F6", control.Drill: "Tab",
	} {
		if got := s.MenuKeys[action].String(); got != want || len(problems) > 0 {
			t.Errorf("%v has %s, want %s; %v", action, got, want, problems)
		}
	}
}
