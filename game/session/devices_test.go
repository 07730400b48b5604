package session

import (
	"testing"

	"footwork/chart"
	"footwork/input"
	"footwork/input/control"
	"footwork/judge"
	"footwork/timing"
)

const slowPad = 400 * ms

func TestAnotherControllersDelayHoldsBackNoJudgment(t *testing.T) {
	notes := []chart.Note{tapAt(0, 3), tapAt(1, 4), tapAt(2, 5)}
	for name, sides := range map[string][]control.Side{"idle": {0}, "the other player's": {0, 1}} {
		r := newRig(planOf("dance-single", notes, sides...), 0)
		r.hub.Controllers()[control.RightSide].Profile.Delay = slowPad
		r.stepAt(3, control.LeftSide, control.Left)
		if r.frame(10 * ms); r.judge(0).Results()[0].Judgment != judge.FantasticPlus {
			t.Errorf("%s: a step is not judged in its own frame", name)
		}
		if len(sides) > 1 {
			r.stepAt(3+slowPad.Seconds(), control.RightSide, control.Left)
		}
		if r.runTo(4.21); r.judge(0).Results()[1].Judgment != judge.Miss {
			t.Errorf("%s: a miss is not given as its window closes", name)
		}
		if len(sides) > 1 {
			r.stepAt(4+slowPad.Seconds(), control.RightSide, control.Down)
			if r.runTo(9); r.judge(1).Score().Counts[judge.FantasticPlus] != 2 {
				t.Errorf("the slow pad got %+v", r.judge(1).Results())
			}
		}
	}
}

func TestTheFirstStepOnASlowPadIsWaitedFor(t *testing.T) {
	for name, before := range map[string]func(*rig){
		"nothing":                func(*rig) {},
		"a press in the lead-in": func(r *rig) { r.stepAt(1, control.LeftSide, control.Up) },
		"a pause": func(r *rig) {
			r.stepAt(3, control.LeftSide, control.Left)
			r.runTo(4)
			r.Pause()
			r.Resume()
		},
		"an unplugged pad": func(r *rig) {
			r.stepAt(3, control.LeftSide, control.Left)
			r.hub.Queue.Disconnect(r.hostTime(timing.Seconds(3)), r.pads[control.LeftSide])
		},
	} {
		r := newRig(planOf("dance-single", []chart.Note{tapAt(0, 3), tapAt(1, 6)}, 0), 0)
		r.hub.Controllers()[control.RightSide].Profile.Delay = slowPad
		r.hub.SetScheme(&input.Scheme{}) // both pads play the one side
		before(r)
		r.stepAt(6+slowPad.Seconds(), control.RightSide, control.Down)
		if r.runTo(9); r.judge(0).Results()[1].Judgment != judge.FantasticPlus {
			t.Errorf("after %s: %+v", name, r.judge(0).Results()[1])
		}
	}
}
