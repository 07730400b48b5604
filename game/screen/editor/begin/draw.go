package begin

import (
	"fmt"
	"math"
	"strings"
	"time"

	"footwork/authoring/retime"
	"footwork/chart"
	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/timing"
)

func (s *screen) drawAside(dc *ui.Context, area canvas.Rect) {
	if s.listening {
		return
	}
	say := func(heading, text string) {
		dc.Text(dc.Strong(17).In(dc.Quiet), area.X, area.CutTop(24, 0).Middle().Y, heading)
		area.CutTop(dc.Paragraph(dc.Plain(17), area, text), 14)
	}
	s.drawBeats(dc, area.CutTop(min(130, area.H/3), 14))
	say("What was heard", s.verdict())
	if s.beside {
		say("The chart goes beside the music, in", s.folder())
	} else {
		say("The chart and a copy of the music go in", s.folder())
	}
}

func (s *screen) verdict() string {
	switch {
	case s.unheard != nil:
		return words.Sentence(s.unheard) + " Tap the tempo in the editor, with Shift+B."
	case len(s.heard.Tempos) == 0:
		return "No beat. Type a tempo here, or tap it in the editor, with Shift+B."
	}
	var rivals []string
	for _, rival := range s.heard.Tempos[1:] {
		rivals = append(rivals, fmt.Sprintf("%.0f", rival.Tempos[0].Value))
	}
	found := retime.TempoName(&s.heard.Tempos[0])
	switch {
	case len(rivals) == 0:
		return found + "."
	case s.heard.Sure:
		return found + ". Less likely: " + strings.Join(rivals, ", ") + "."
	default:
		return found + ", though it could be " + strings.Join(rivals, " or ") + "."
	}
}

// drawBeats lays the beats over a few seconds from the middle of the music, where a wrong tempo has had time to show.
func (s *screen) drawBeats(dc *ui.Context, area canvas.Rect) {
	const shown, step = 4 * time.Second, 2.0
	dc.Round(area, render.Radius, dc.Panel)
	area = area.Inset(12, 10)
	var from time.Duration
	if s.heard.Sound != nil {
		from = max(s.heard.Sound.Length()-shown, 0) / 2
	}
	timeAt := func(x float64) time.Duration { return from + time.Duration(x/area.W*float64(shown)) }
	for x := 0.0; x < area.W; x += step {
		amplitude := s.peaks.Between(timeAt(x), timeAt(x+step))
		middle := canvas.Point{X: area.X + x + step/2, Y: area.Middle().Y}
		dc.Fill(middle.Around(step, amplitude.Highest*area.H), dc.Violet.Fade(0.5))
		dc.Fill(middle.Around(step, amplitude.Mean*area.H), dc.Violet)
	}
	first := timing.Beat(math.Ceil(float64(s.grid.BeatAt(timing.SongTime(from)))))
	for beat := first; beat < s.grid.BeatAt(timing.SongTime(from+shown)); beat++ {
		x := area.X + area.W*float64(s.grid.TimeAt(beat).Sub(0)-from)/float64(shown)
		colour := dc.Cyan.Fade(0.45)
		if int(beat)%chart.BeatsPerMeasure == 0 {
			colour = dc.Cyan
		}
		dc.Fill(canvas.Rect{X: x - 1, Y: area.Y, W: 2, H: area.H}, colour)
	}
}
