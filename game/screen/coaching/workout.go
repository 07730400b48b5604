package coaching

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"footwork/config"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/library/coach"
	"footwork/library/coach/workout"
	"footwork/render/icon"
)

const suggestedMinutes = 20

// Runner dances a sequence.
type Runner func(sequence.Sequence, sequence.Finale)

// workoutMenu has a player choose a workout, and shows its outline.
type workoutMenu struct {
	place    *ui.Place
	services Services
	run      Runner
	skill    songs.Advice[coach.Skill]
	menu     ui.Menu

	request workout.Request
	// aimIsChosen means that the aim is the player's, and no longer follows the coach's suggestion.
	aimIsChosen bool
	planning    task.Serial
	// plan answers the request, or an earlier one while that is being planned. It is nil until the first is.
	plan    *workout.Plan
	outline []workout.Turn
	// accepted means that the workout is to start as soon as it has been planned.
	accepted bool
}

// Workout returns the screen on which one press starts a suggested workout.
func Workout(place *ui.Place, services Services, run Runner) ui.Screen {
	m := &workoutMenu{place: place, services: services, run: run}
	m.request = workout.Request{Length: suggestedMinutes * time.Minute, Aim: workout.Stamina, Seed: rand.Uint64()}
	m.menu.Items = m.items
	return m
}

func (m *workoutMenu) Name() string    { return "workout" }
func (m *workoutMenu) Keys() ui.Keys   { return ui.Keys{} }
func (m *workoutMenu) Focus() ui.Focus { return ui.Focus{Title: "Workout", Menu: &m.menu} }

func (m *workoutMenu) Command(c input.Command) {
	if !m.menu.Handle(c.Action) {
		m.place.CloseOnCancel(c)
	}
}

func (m *workoutMenu) Update(frame *ui.Frame) bool {
	m.menu.Update(frame)
	m.services.Library.WorkOutFeet()
	m.skill.Refresh(m.place.Tasks, m.services.asker(), func(skill *coach.Skill) *coach.Skill { return skill })
	skill := m.skill.Latest
	if skill != nil && !m.aimIsChosen {
		m.request.Aim = workout.Suggested(skill, time.Now())
	}
	switch {
	case skill == nil || m.planning.Busy():
	case m.plan == nil || m.plan.Request != m.request || m.plan.Skill != skill:
		m.makePlan(skill)
	case m.accepted && len(m.outline) > 0:
		r := newRun(m.services, m.plan)
		m.run(r.sequence(), r.finale)
	default:
		m.accepted = false
	}
	return false
}

func (m *workoutMenu) makePlan(skill *coach.Skill) {
	request := m.request
	all := m.services.Library.Songs()
	m.planning.Go(m.place.Tasks, func(context.Context) func() {
		plan := workout.New(skill, all, request)
		outline := plan.Outline()
		return func() {
			m.plan = plan
			m.outline = outline
		}
	})
}

func (m *workoutMenu) items() []ui.Item {
	minutes := int(m.request.Length.Minutes())
	return []ui.Item{
		{
			Icon: icon.Play, Label: "Start", Choose: func() { m.accepted = true },
			Help: "It follows how you are doing, rests you between songs, and needs no hands. A fail does not stop it.",
		},
		{
			Icon: icon.Clock, Label: "Minutes", Value: strconv.Itoa(minutes),
			Help: "From the warm-up to the cool-down, with the rests between songs.",
			Adjust: func(step int) {
				m.request.Length = time.Duration(ui.Cycle([]int{5, 10, 15, 20, 30, 45, 60, 90}, minutes, step)) * time.Minute
			},
		},
		{
			Icon: icon.Target, Label: "Aim", Value: m.request.Aim.String(),
			Help: "Warm up, stamina, accuracy, pushing your level, or any one pattern.",
			Adjust: func(step int) {
				m.aimIsChosen = true
				m.request.Aim = ui.Cycle(workout.Aims(), m.request.Aim, step)
			},
		},
		m.weightItem(),
	}
}

func (m *workoutMenu) weightItem() ui.Item {
	const lightest, poundsPerKilogram = 15, 2.2046
	prefs := m.services.Stage.Prefs
	weight := prefs.Profile(control.LeftSide).Weight
	item := ui.Item{
		Icon: icon.Player, Label: "Weight", Value: "Not given",
		Help: fmt.Sprintf("It is used only to estimate calories. Without it, they are for %d kg.", workout.UsualWeight),
	}
	if weight > 0 {
		item.Value = fmt.Sprintf("%d kg · %.0f lb", weight, float64(weight)*poundsPerKilogram)
	}
	item.Adjust = func(step int) {
		next := min(weight+step, config.GreatestWeight)
		if weight == 0 {
			next = workout.UsualWeight
		} else if next < lightest {
			next = 0
		}
		prefs.Change(func(s *config.Settings) { s.Profile(control.LeftSide).Weight = next })
	}
	return item
}
