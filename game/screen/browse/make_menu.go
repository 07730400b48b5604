package browse

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"footwork/chart"
	"footwork/compose"
	"footwork/game/songs"
	"footwork/game/task"
	"footwork/game/ui"
	"footwork/input/control"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/icon"
)

// mostRungs is more levels than any song has.
const mostRungs = 30

// makeMenu has a player choose the level and style of a new chart, and shows what they would get.
type makeMenu struct {
	list  *Screen
	place *ui.Place
	side  control.Side
	song  *songs.Details

	request compose.Request
	making  task.Serial
	// draft answers the request, or an earlier one while that is being made. It is nil until the first is.
	draft   *songs.Draft
	density render.Density
	// accepted means that the chart is to be kept as soon as it has been made.
	accepted bool
}

func (s *Screen) makeMenu(side control.Side) ui.Opener {
	return func(place *ui.Place) ui.Screen {
		m := &makeMenu{list: s, place: place, side: side, song: s.details, request: s.likelyRequest(side)}
		heading := ui.Heading{Name: "make", Icon: icon.Sparkle, Title: "Make one", Subtitle: place.Title(s.details.Song)}
		menu := s.newMenuOverMusic(place, heading, m.items)
		menu.Aside = m.drawDraft
		menu.OnFrame = m.update
		return menu
	}
}

// likelyRequest is for what the list is being asked for. Otherwise the way here has led past the song's hardest chart,
// which says nothing of the player, so it is for their last level or one well below the easiest.
func (s *Screen) likelyRequest(side control.Side) compose.Request {
	easiest, _ := s.chartsOfStyle()
	request := compose.Request{Style: s.pickedChart(side).Style, Level: s.details.Charts[easiest].Meter / 2}
	request.Level = cmp.Or(s.picks.madeLevel[side], request.Level)
	if lack := s.wheel.lack(s.wheel.row); lack != nil {
		request.Style = cmp.Or(lack.Style, request.Style)
		request.Level = min(max(s.picks.wishes[side].level(), lack.Lowest), lack.Highest)
	}
	if !compose.CanMake(request.Style) {
		request.Style = chart.DanceSingle
	}
	request.Level = max(request.Level, 1)
	return request
}

// level goes by the difficulty where the meter is only that of the nearest chart that some song had.
func (w wish) level() int {
	level := w.meter
	for level > 1 && compose.SlotFor(level) > w.difficulty {
		level = min(level-1, mostRungs)
	}
	return level
}

func (m *makeMenu) update(frame *ui.Frame) bool {
	if m.isMade() {
		m.density.Towards(&m.draft.Chart.Density, frame.Elapsed)
	}
	isCurrent := m.draft != nil && m.draft.Request == m.request
	switch {
	case m.making.Busy():
	case !isCurrent:
		m.makeDraft()
	case m.accepted && m.isMade():
		m.keep()
	default:
		m.accepted = false
	}
	return false
}

func (m *makeMenu) isMade() bool { return m.draft != nil && m.draft.Err == nil }

func (m *makeMenu) makeDraft() {
	asked := m.request
	song := m.song.Song
	m.making.Go(m.place.Tasks, func(context.Context) func() {
		draft := songs.MakeDraft(song, asked)
		return func() {
			m.draft = draft
			if m.request == asked {
				m.request = draft.Request // the level may have been out of reach
			}
		}
	})
}

func (m *makeMenu) keep() {
	m.place.Close()
	m.list.keepMade(m.side, m.song.Entry, m.draft.Chart.Chart)
}

func (m *makeMenu) items() []ui.Item {
	accept := func() { m.accepted = true }
	items := []ui.Item{
		{
			Icon: icon.Gauge, Label: "Level", Value: strconv.Itoa(m.request.Level), Adjust: m.changeLevel, Choose: accept,
			Help: "It keeps the steps that an author would keep at this level.",
		},
		{
			Icon: icon.Pad, Label: "Style", Value: switchName(m.request.Style), Adjust: m.changeStyle, Choose: accept,
			Help: "The same rhythm, on other panels or on the floor.",
		},
		{
			Icon: icon.Sparkle, Label: "Make it", Choose: accept,
			Help: "It is kept with your scores, and the song's files are not touched.",
		},
	}
	for i := range m.song.Charts {
		if c := &m.song.Charts[i]; c.Stored && c.Progress[0].Plays+c.Progress[1].Plays == 0 {
			items = append(items, m.discardItem(c.Chart))
		}
	}
	return items
}

func (m *makeMenu) discardItem(made *chart.Chart) ui.Item {
	return ui.Item{
		Icon: icon.Cross, Label: "Discard " + ui.ChartName(made), Help: "A made chart can go until it has been played.",
		Choose: m.place.CloseThen(func() { m.list.scores.DiscardMade(m.song.Entry, made) }),
	}
}

func (m *makeMenu) changeLevel(step int) {
	m.request.Level = max(m.request.Level+step, 1)
	if m.draft != nil {
		m.request.Level = min(m.request.Level, max(m.draft.TopLevel, 1))
	}
}

func (m *makeMenu) changeStyle(step int) {
	isOther := func(style *chart.Style) bool { return !compose.CanMake(style) || slices.Contains(usualStyles, style) }
	choices := slices.Concat(usualStyles, slices.DeleteFunc(chart.Styles(), isOther))
	m.request.Style = ui.Cycle(choices, m.request.Style, step)
}

func (m *makeMenu) drawDraft(dc *ui.Context, area canvas.Rect) {
	switch {
	case m.draft == nil:
		return
	case m.draft.Err != nil:
		dc.Paragraph(dc.Plain(20), dc.Card(area, "No chart can be made"), words.Sentence(m.draft.Err)+" Try another song.")
		return
	}
	c := &m.draft.Chart
	colour := dc.Difficulty(c.Difficulty)
	inside := dc.Card(area, "")
	top := inside.CutTop(92, 10)
	meter := dc.Heading(92).In(colour).Aligned(canvas.Centre)
	meter.Grow = 0.06 * dc.Pulse
	dc.Shadowed(meter, top.CutLeft(120, 12).Middle().X, top.Middle().Y, strconv.Itoa(c.Meter))
	name := switchName(c.Style) + " " + c.Difficulty.String() + ", made"
	dc.Text(dc.Fitted(dc.Heading(30).Within(top.W), name), top.X, top.Y+22, name)
	origin := "From " + ui.ChartName(m.draft.Source) + " · levels 1 to " + strconv.Itoa(m.draft.TopLevel)
	dc.Text(dc.Fitted(dc.Label(16).Within(top.W), origin), top.X, top.Y+52, origin)
	drawLadder(dc, top.CutBottom(16, 0), c.Meter, m.draft.TopLevel)
	drawSteps(dc, inside, c, &m.density, 1)
}

// drawLadder has a rung for each level that can be made, and lights those up to one.
func drawLadder(dc *ui.Context, area canvas.Rect, level, top int) {
	rungs := min(top, mostRungs)
	for i := range rungs {
		colour := dc.Ink.Fade(0.12)
		if i < level {
			colour = dc.Difficulty(compose.SlotFor(i + 1))
		}
		dc.Slab(area.Column(i, rungs, 4), colour)
	}
}
