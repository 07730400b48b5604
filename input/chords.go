package input

import "footwork/input/control"

// chordActions returns what the scheme's chords with modifiers mean.
func (s *Scheme) chordActions() map[control.Chord]control.Action {
	actions := map[control.Chord]control.Action{}
	for action, chords := range s.Actions {
		for _, chord := range chords {
			if chord.Modifiers != 0 {
				actions[chord] = control.Action(action)
			}
		}
	}
	return actions
}

// ModifiersHeld leaves out any that the scheme plays a panel with, as it may a turntable with Shift.
func (h *Hub) ModifiersHeld() (held control.Modifiers) {
	keys := h.Keyboard().contacts
	for key := range keys {
		if contact := &keys[key]; contact.closed && contact.meaning.button == control.NoButton {
			held |= control.Key(key).Modifier()
		}
	}
	return held
}

// underModifiers returns what a key means with the modifiers that are held. A chord is its action and nothing else,
// so that Ctrl+Z is no step on a pump pad's Z.
func (h *Hub) underModifiers(plain meaning) meaning {
	plain.chord = control.Chord{Modifiers: h.ModifiersHeld() &^ plain.key.Modifier(), Key: plain.key}
	if action, isBound := h.chords[plain.chord]; isBound {
		return meaning{action: action, chord: plain.chord}
	}
	return plain
}
