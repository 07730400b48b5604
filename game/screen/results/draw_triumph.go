package results

import (
	"math"
	"strconv"
	"strings"

	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/judge"
	"footwork/judge/floor"
	"footwork/judge/replay"
	"footwork/render"
	"footwork/render/canvas"
)

// triumph draws what one player earned, as far as the ceremony has come.
type triumph struct {
	*ui.Context
	ceremony
	player  *stage.PlayerOutcome
	summary *replay.Summary
	// grades are those that the score climbs through, from the highest.
	grades []judge.GradeStep
	paused bool
	// news says how the play stands among the player's others.
	news       string
	isGoodNews bool
}

func (s *Screen) triumphOf(dc *ui.Context, shown ceremony, index int) triumph {
	player := &s.outcome.Players[index]
	news, isGoodNews := againstBest(player)
	return triumph{dc, shown, player, &player.Sheet.Summary, s.grades[index], s.storedPlay(player).Paused, news, isGoodNews}
}

func (t triumph) draw(l *triumphLayout) {
	t.drawGrade(l.grade)
	t.drawScore(l.score)
	t.drawLine(l.detail, t.Strong(sizeFor(l.detail)).In(t.Cyan), t.player.Sheet.Detail, t.landed(gradeAt))
	t.drawRibbon(l.ribbon)
	t.drawNews(l.news)
	if isFirstPass(*t.player) {
		text := "Your first pass at level " + strconv.Itoa(t.player.Chart.Meter)
		t.drawLine(l.firstPass, t.Strong(sizeFor(l.firstPass)).In(t.Yellow), text, t.landed(firstPassAt))
	}
}

func sizeFor(line canvas.Rect) float64 { return math.Round(line.H * 0.76) }

// drawLight draws what lies behind the grade: a glow for any, and rays and confetti as they are earned.
// The confetti keeps off some other words.
func (t triumph) drawLight(l *triumphLayout, words canvas.Rect) {
	centre := l.grade.Middle()
	reach := l.reach
	earned := glory(*t.player)
	colour := t.colour()
	if colour == t.Yellow {
		colour = t.Orange // a faint yellow on blue looks grey
	}
	shown := render.EaseOut(t.between(gradeAt, ceremonyEnd))
	flash := t.landed(gradeAt) * (1 - shown)
	t.Spot(centre.Around(reach*1.3, reach*1.1), colour.Fade(shown*(0.22+0.16*earned)+0.6*flash).Light())
	turn := 0.0
	if !t.Calm {
		// The rays slow to a stop as the confetti ends, so that the screen can rest.
		turn = 0.9 * render.EaseOut(t.between(gradeAt, restAt))
	}
	t.Rays(centre, reach*shown, turn, colour.Fade(0.3*math.Sqrt(earned)).Light())
	if !t.Calm {
		t.Confetti(centre, reach*0.55, int(240*max(earned-0.25, 0)), t.age-gradeAt, words, l.smallWords())
	}
}

func (t triumph) colour() canvas.Colour {
	if t.summary.Floor {
		return t.Violet.Mix(t.Yellow, float64(t.summary.Stars-2))
	}
	return t.GradeColour(t.summary.Grade)
}

// soFar is the summary with the score that the count has reached.
func (t triumph) soFar() replay.Summary {
	counted := *t.summary
	counted.Thousandths = int(float64(counted.Thousandths) * render.EaseOut(t.counted()))
	return counted
}

func (t triumph) drawGrade(box canvas.Rect) {
	stars := strings.Count(string(t.summary.Grade), "★")
	landed := t.landed(gradeAt)
	switch {
	case t.summary.Floor:
		t.Stars(box, floor.MaxStars, float64(t.summary.Stars)*t.between(countFrom, gradeAt+landing))
	case landed == 0:
		grade := t.gradeSoFar()
		t.Letters(box, string(grade), t.GradeColour(grade).Mix(t.Glow, 0.45), -0.3)
	case stars > 0:
		t.Stars(box, stars, float64(stars)*t.between(gradeAt, ribbonAt+landing))
	default:
		t.Letters(box, t.summary.Mark(), t.colour().Mix(t.Ink, 1-landed), 0.6*(1-render.Overshoot(landed)))
	}
}

// gradeSoFar is the best letter that the count has reached, or "".
func (t triumph) gradeSoFar() judge.Grade {
	reached := judge.Share(t.soFar().Thousandths * 10)
	for _, step := range t.grades {
		if reached >= step.AtLeast && !strings.Contains(string(step.Grade), "★") {
			return step.Grade
		}
	}
	return ""
}

func (t triumph) drawScore(box canvas.Rect) {
	style := t.Heading(math.Floor(box.H * 1.1)).Aligned(canvas.Centre).Within(box.W)
	style.Tabular = t.counted() < 1
	style = t.Fitted(style, t.summary.Percent()+"%")
	style.Grow = 0.08 * math.Sin(math.Pi*t.landed(gradeAt)) * (1 - t.landed(gradeAt))
	style.MaxWidth = 0
	t.Shadowed(style, box.Middle().X, box.Middle().Y, t.soFar().Percent()+"%")
}

// ribbon returns "" for a plain pass.
func (t triumph) ribbon() (string, canvas.Colour) {
	if t.summary.Failed {
		return "Failed", t.Red
	}
	return t.summary.ComboName(), t.Lamp(t.summary.Lamp())
}

func (t triumph) drawRibbon(box canvas.Rect) {
	text, colour := t.ribbon()
	if text == "" {
		return
	}
	size := math.Floor(box.H * 0.62)
	landed := t.landed(ribbonAt)
	box = box.Middle().Around(min(t.Width(t.Heading(size), text)+2*box.H, box.W-box.H/2), box.H)
	box.X -= 90 * (1 - render.Overshoot(landed))
	t.Ribbon(box, text, size, colour.Fade(2*landed))
}

func (t triumph) drawNews(box canvas.Rect) {
	size := sizeFor(box)
	text := t.news
	style := t.Heading(size).In(t.Green)
	if !t.isGoodNews {
		style = t.Strong(math.Floor(size * 0.7)).In(t.Soft)
	}
	if t.paused {
		text += " · Paused"
	}
	t.drawLine(box, style, text, t.landed(bestAt))
}

// drawLine draws centred words that spring into place.
func (t triumph) drawLine(box canvas.Rect, style canvas.Style, text string, landed float64) {
	style = t.Fitted(style.In(style.Colour.Fade(2*landed)).Aligned(canvas.Centre).Within(box.W), text)
	style.Grow = 0.4 * (1 - render.Overshoot(landed))
	t.Shadowed(style, box.Middle().X, box.Middle().Y, text)
}
