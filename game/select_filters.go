package game

import (
	"footwork/chart"
	"footwork/input"
	"footwork/render/canvas"
	"footwork/render/icon"
	"footwork/timing"
)

func (s *selectScreen) filtered() bool {
	q := &s.query
	return q.Style != nil || q.MinMeter+q.MaxMeter > 0 || q.MinBPM+q.MaxBPM > 0
}

func (s *selectScreen) filtersMenu() screen {
	q := &s.query
	limit := func(picture icon.Icon, label, help string, value, notch, most int, set func(int)) item {
		return item{icon: picture, label: label, help: help, value: numberOr(value, "Any"), adjust: func(step int) {
			set((value + step*notch + most + notch) % (most + notch))
			s.filtersChanged()
		}}
	}
	const meterHelp, tempoHelp = "A song is listed if one of its charts fits the style and the meters.", "Of the highest tempo that a song shows."
	menu := s.newMenu(icon.Filter, "Filters", "They last until you quit", func() []item {
		style := "Any"
		if q.Style != nil {
			style = styleName(q.Style)
		}
		return []item{
			{icon: icon.Pad, label: "Style", value: style, help: meterHelp, adjust: func(step int) {
				if q.Style = cycle(append([]*chart.Style{nil}, chart.Styles()...), q.Style, step); q.Style != nil {
					s.style = q.Style
				}
				s.filtersChanged()
			}},
			limit(icon.Steps, "Lowest meter", meterHelp, q.MinMeter, 1, 30, func(n int) { q.MinMeter = n }),
			limit(icon.Steps, "Highest meter", meterHelp, q.MaxMeter, 1, 30, func(n int) { q.MaxMeter = n }),
			limit(icon.Metronome, "Lowest BPM", tempoHelp, int(q.MinBPM), 10, 400, func(n int) { q.MinBPM = timing.BPM(n) }),
			limit(icon.Metronome, "Highest BPM", tempoHelp, int(q.MaxBPM), 10, 400, func(n int) { q.MaxBPM = timing.BPM(n) }),
			{icon: icon.Cross, label: "Clear the filters", help: "List every song.", choose: func() {
				q.Style, q.MinMeter, q.MaxMeter, q.MinBPM, q.MaxBPM, s.viewStale = nil, 0, 0, 0, 0, true
			}},
		}
	})
	menu.aside = func(r canvas.Rect) {
		view := &s.wheel.view
		inside := s.ui.Card(r, "Listed")
		s.ui.Text(s.ui.Strong(34).Within(inside.W), inside.X, inside.CutTop(44, 6).Middle().Y, grouped(view.Count)+" of "+counted(len(s.library.songs), "song", "songs"))
		s.ui.Bar(inside.CutTop(10, 18), float64(view.Count)/float64(len(s.library.songs)), s.ui.Cyan)
		for _, group := range view.Groups[:min(len(view.Groups), int(inside.H/30))] {
			s.ui.Pair(inside.CutTop(30, 0), s.ui.Label(17), group.Name, grouped(len(group.Songs)))
		}
	}
	return filtersScreen{menu, s}
}

// filtersScreen keeps the list beneath it up to date, to show what the filters leave.
type filtersScreen struct {
	*menuScreen
	list *selectScreen
}

func (s filtersScreen) update(*input.Frame) bool {
	s.list.refreshView()
	return false
}
