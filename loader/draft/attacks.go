package draft

import (
	"time"

	"footwork/chart"
	"footwork/timing"
)

// AttackTimes follows the TIME, LEN and END of a list of attacks. A start or a length holds until another is given.
type AttackTimes struct {
	start, length, end time.Duration
	hasEnd             bool
}

// Set takes the value of TIME, LEN or END.
func (t *AttackTimes) Set(key string, value time.Duration) {
	switch key {
	case "TIME":
		t.start = value
	case "LEN":
		t.length = value
		t.hasEnd = false
	case "END":
		t.end = value
		t.hasEnd = true
	}
}

// Attack returns the one that a MODS completes.
func (t *AttackTimes) Attack(modifiers string) chart.Attack {
	if t.hasEnd {
		t.Set("LEN", t.end-t.start)
	}
	return chart.Attack{Start: timing.SongTime(t.start), Length: max(t.length, 0), Modifiers: modifiers}
}
