package game

import (
	"fmt"
	"slices"
	"time"

	"footwork/game/practice"
	"footwork/game/session"
	"footwork/input"
	"footwork/input/control"
	"footwork/render"
	"footwork/render/icon"
	"footwork/timing"
)

// resultsScreen shows how a play went.
type resultsScreen struct {
	page
	stage     *stage
	sheets    []sheet
	standings []standing        // none after a replay
	weakest   *practice.Passage // of player 1's play
	actions   menu
	opened    time.Duration
}

func newResultsScreen(s *stage, standings []standing) *resultsScreen {
	r := &resultsScreen{page: s.page, stage: s, standings: standings, opened: s.ui.Now}
	for i := range s.session.Players {
		r.sheets = append(r.sheets, newSheet(&s.ui.Theme, s.session, i))
	}
	losses := practice.NewLosses(s.selection.Charts[0])
	switch p := s.session.Players[0].(type) {
	case *session.ArrowPlayer:
		losses.AddArrows(p.Judge)
	case *session.FloorPlayer:
		losses.AddFloor(p.Judge)
	}
	if passage, found := losses.Weakest(s.selection.Rate); found && len(r.sheets) == 1 && s.selection.Entry != nil {
		c, plot := s.selection.Charts[0], &r.sheets[0].plot
		r.weakest = &passage
		plot.WeakFrom, plot.WeakTo = c.Timing.ArrivalAt(passage.Loop.From), c.Timing.ArrivalAt(passage.Loop.To)
	}
	r.actions = menu{items: r.items, across: true}
	return r
}

func (r *resultsScreen) items() []item {
	var items []item
	if r.weakest != nil {
		items = append(items, item{icon: icon.Loop, label: "Practise at " + rateName(r.weakest.Rate), choose: r.practiseWeakest})
	}
	items = append(items, item{icon: icon.Tick, label: "Done", choose: r.pop})
	if len(r.standings) == 0 {
		return items
	}
	items = append(items, item{icon: icon.Restart, label: "Play again", choose: r.retry})
	for i := range r.standings {
		st, whose := &r.standings[i], ""
		if len(r.standings) > 1 {
			whose = fmt.Sprintf("P%d: ", i+1)
		}
		items = append(items, item{icon: icon.Play, label: whose + "Watch the replay", choose: func() {
			r.replace(r.newReplayScreen(Replay{Play: st.play, Chart: st.play.Chart, Rules: st.play.Recording.Rules}, r.stage.selection))
		}})
		if st.steady != 0 {
			items = append(items, item{icon: icon.Target, label: whose + "Correct the sync", choose: func() { r.correct(st) }})
		}
	}
	return items
}

// correct takes a steady offset to be the sound's, unless another player shares the speakers.
func (r *resultsScreen) correct(st *standing) {
	setup, devices := &st.play.Setup, r.hub.Devices()
	if i := slices.IndexFunc(devices, func(d *input.Device) bool { return d.Profile.Model == setup.Controller }); len(r.standings) > 1 && i >= 0 {
		r.changeProfile(devices[i], func(p *control.Profile) { p.Delay = clampDelay(setup.ControllerDelay + st.steady) })
	} else {
		r.setOutputDelay(setup.Output, setup.OutputDelay+st.steady)
	}
	r.inform("Corrected by " + render.Offset(st.steady) + ". Settings has the delay, if you want it back.")
	st.steady = 0
}

func (r *resultsScreen) leave() { r.stage.leave() }

func (r *resultsScreen) practiseWeakest() {
	selection := r.stage.selection
	selection.Rate, selection.From = r.weakest.Rate, -timing.Forever
	r.replace(r.newPracticeScreen(selection, Practice{Loop: r.weakest.Loop, Ladder: true}))
}

func (r *resultsScreen) retry() { r.replace(r.newPlayScreen(r.stage.selection)) }

func (r *resultsScreen) command(c input.Command) {
	switch {
	case c.Action == control.Retry && len(r.standings) > 0:
		r.retry()
	case c.Action == control.Practise && r.weakest != nil:
		r.practiseWeakest()
	case !r.actions.handle(c.Action):
		r.page.command(c)
	}
}
