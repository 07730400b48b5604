package config

import (
	"slices"

	"footwork/input/control"
)

// shiftTakenDefaults adds Shift to a default key that the player has given to an earlier action, which would win it.
// An older file may have done so before the later action existed.
func (keys *MenuKeys) shiftTakenDefaults() {
	defaults := menuKeyDefaults()
	for action := range control.ActionCount {
		for i, chord := range keys[action] {
			if slices.Contains(defaults[action], chord) && keys.isTakenBefore(action, chord) {
				keys[action][i].Modifiers |= control.Shift
			}
		}
	}
}

func (keys *MenuKeys) isTakenBefore(action control.Action, chord control.Chord) bool {
	for earlier := range action {
		if earlier.SharesAScreenWith(action) && slices.Contains(keys[earlier], chord) {
			return true
		}
	}
	return false
}
