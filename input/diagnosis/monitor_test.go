package diagnosis

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"footwork/input/control"
	"footwork/internal/hostclock"
)

const ms = time.Millisecond

type recorder struct {
	Monitor
	buttons control.Buttons
	now     hostclock.Time
}

func (r *recorder) after(wait time.Duration, down ...control.Button) {
	r.now = r.now.Add(wait)
	r.Observe(r.now, control.SetOf(down...))
}

func (r *recorder) says(t *testing.T, debounce time.Duration, faulty bool, words string) Verdict {
	t.Helper()
	v := r.Verdict(r.now, Pad{Buttons: r.buttons, Debounce: debounce})
	if text := strings.Join(v.Findings, " "); v.Faulty != faulty || !strings.Contains(text, words) {
		t.Errorf("faulty %v: %q; want %v and %q", v.Faulty, text, faulty, words)
	}
	return v
}

func TestBouncesAreCountedAndADebounceIsOffered(t *testing.T) {
	var r recorder
	for _, gap := range []time.Duration{3 * ms, 27 * ms} {
		r.after(500*ms, control.Up)
		r.after(5 * ms)
		r.after(gap, control.Up)
		r.after(100 * ms)
	}
	if p := r.Panels[control.Up]; p.Presses != 2 || p.Bounces != 2 || p.LongestBounce != 27*ms {
		t.Errorf("%+v", p)
	}
	offered := r.says(t, 20*ms, true, "Up bounces for up to 27 ms").Debounce
	if v := r.says(t, offered, false, "already hides"); offered != 35*ms || v.Debounce != 0 {
		t.Errorf("offered %v, then %v", offered, v.Debounce)
	}
}

func TestAStuckPanelIsNamed(t *testing.T) {
	var r recorder
	r.after(time.Second, control.Down)
	r.after(9*time.Second, control.Down, control.Left)
	r.says(t, 0, false, "Step on each panel")
	r.now = r.now.Add(time.Second)
	r.says(t, 0, true, "Down stays down")
}

func TestAPadIsNotCalledWellUntilEveryPanelHasBeenHeardFrom(t *testing.T) {
	arrows := []control.Button{control.Left, control.Down, control.Up, control.Right}
	pump := []control.Button{control.DownLeft, control.UpLeft, control.Centre, control.UpRight, control.DownRight}
	for _, pad := range []struct{ panels, spare []control.Button }{
		{arrows, []control.Button{control.UpLeft, control.Start}},
		{pump, []control.Button{control.Start}},
	} {
		for _, dead := range pad.panels {
			r := recorder{buttons: control.SetOf(pad.panels...) | control.SetOf(pad.spare...)}
			for _, panel := range slices.Repeat(pad.panels, 5) {
				if panel != dead {
					r.after(time.Second, panel)
					r.after(101 * ms)
				}
			}
			if v := r.says(t, 0, false, "No step has come from "+dead.String()+"."); len(v.Findings) != 1 {
				t.Errorf("with %v dead: %q", dead, v.Findings)
			}
			r.after(time.Second, dead)
			r.says(t, 0, false, "working well")
		}
	}
}

func TestAJumpThatArrivesAsAnotherArrowIsNamed(t *testing.T) {
	var r recorder
	for range 2 {
		r.after(time.Second, control.Left)
		r.after(300*ms, control.Down)
		r.after(300*ms, control.Right)
		r.after(300 * ms)
	}
	r.says(t, 0, true, "Left + Right arrives as Down")
}

func TestTheReportRateShowsInTheGapsBetweenSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, interval := range []time.Duration{ms, 2 * ms, 4 * ms, 8 * ms, 10 * ms} {
		var r recorder
		for i := range 40 {
			sent := time.Duration(i)*150*ms + time.Duration(random.IntN(80))*ms
			polled := hostclock.Time(sent.Truncate(interval) + time.Duration(random.IntN(150))*time.Microsecond)
			r.after(polled.Sub(r.now), []control.Button{control.Left}[:i%2]...)
		}
		if got := r.ReportInterval(); got != interval {
			t.Errorf("%v, want %v", got, interval)
		}
		r.says(t, 0, false, "working well")
	}
}

func TestALayoutOnOneAxisRulesOutItsJump(t *testing.T) {
	var layout control.Layout
	layout[control.Left] = []control.Signal{{Control: control.HatX, Low: -1, High: -1}}
	layout[control.Right] = []control.Signal{{Control: control.HatX, Low: 1, High: 1}}
	layout[control.Up] = []control.Signal{control.Pressed(1)}
	layout[control.Down] = []control.Signal{control.Pressed(2)}
	if got := ImpossibleJumps(&layout); len(got) != 1 || got[0].Jump != OppositeJumps()[0] {
		t.Error(got)
	}
}
