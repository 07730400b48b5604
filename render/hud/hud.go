// Package hud draws all that is shown of one player during a song, but for their notes. It serves both games, and
// allocates nothing once its letters have been painted.
package hud

import (
	"slices"
	"strconv"
	"time"

	"footwork/chart"
	"footwork/judge"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/render/scroll"
	"footwork/timing"
)

// HUD is one player's display. Its owner keeps the exported fields up to date.
type HUD struct {
	Options  Options
	Look     *scroll.Look
	Billing  Billing
	Standing Standing
	Song     Song
	Moment   Moment

	latest judgment
	steps  errorBar
	// combo is the one last drawn, since comboAt.
	combo   int
	comboAt time.Duration
	// life follows the standing's smoothly.
	life float64
	// guessing fades, so that a verdict on the edge does not flicker.
	guessing float64
	// titleAt is when the title card was last drawn. The columns slide in after it.
	titleAt time.Duration

	// labels has one for each line of the columns and the header, in the order drawn, and written counts them.
	labels  [40]canvas.Label
	written int

	// painted holds for one edition of the atlas.
	painted []painted
	edition int

	text [48]byte
}

// Options is a player's choice of what is shown, and where.
type Options struct {
	Hide Hidden
	// Shift moves the field right, from -1 to 1 of the room that there is.
	Shift float64
	// Lower moves the judgment, combo and counters down by a share of the field's height.
	Lower float64
	// Behind puts them behind the notes.
	Behind bool

	ErrorBar, MeasureCounter, CountDown, Tempo bool
	// Rival is nil without a pacemaker.
	Rival *Rival
}

// Hidden is the parts that are left out.
type Hidden struct{ Score, Life, Judgment, Combo, Counts, Title, Progress bool }

// Rival is what a pacemaker races.
type Rival struct {
	Name string
	Pace judge.Pace
}

// Billing names what is being played.
type Billing struct {
	Title, Artist string
	// ArtistTranslit stands in for an artist whose name no font can draw.
	ArtistTranslit string
	HasJacket      bool
	// Subtitle names the chart and how it is played, in Colour.
	Subtitle string
	Colour   canvas.Colour
	Player   string
	// Practice means that an empty life bar ends nothing.
	Practice bool
}

// Standing is how a play is going.
type Standing struct {
	Points, EX judge.Progress
	HasEX      bool
	// Decimals is how many the score has.
	Decimals int
	// MostStars is 0 in a game without stars.
	Stars, MostStars int

	HasLife bool
	Life    judge.Life
	Gauge   Gauge
	Failed  bool

	Combo       int
	ComboColour canvas.Colour
	Counts      []Count
	Offsets     judge.Spread
	// Reach is the offset at either end of the error bar.
	Reach time.Duration
}

// Count is how often a judgment has been given.
type Count struct {
	Name   string
	Colour canvas.Colour
	Times  int
}

// Song is the music, and where it has got to.
type Song struct {
	Timing  *timing.Map
	Streams chart.Breakdown
	End     timing.SongTime
	Rate    float64

	now  timing.SongTime
	beat timing.Beat
	// tempo is as it is heard, at the rate.
	tempo timing.BPM
}

// MoveTo sets the time that is drawn.
func (s *Song) MoveTo(now timing.SongTime) {
	s.now = now
	s.beat = s.Timing.BeatAt(now)
	s.tempo = s.Timing.TempoAt(s.beat) * timing.BPM(s.Rate)
}

func (s *Song) played() float64 { return canvas.Clamp(float64(s.now) / float64(max(s.End, 1))) }

// painted is a size of lettering whose digits are in the atlas.
type painted struct {
	font canvas.Font
	size float64
}

// figures returns a style for numbers that change. At the first use of a size it paints the digits, and the marks
// that go with them, so that no later frame has to.
func (h *HUD) figures(ui *render.UI, style canvas.Style, marks string) canvas.Style {
	style.Tabular = true
	if h.isFirstUse(ui, style) {
		ui.PrepareText(style, "0123456789")
		ui.PrepareText(style, marks)
	}
	return style
}

func (h *HUD) isFirstUse(ui *render.UI, style canvas.Style) bool {
	if h.edition != ui.Edition() {
		h.edition = ui.Edition()
		h.painted = h.painted[:0]
	}
	key := painted{style.Font, style.Size}
	if slices.Contains(h.painted, key) {
		return false
	}
	h.painted = append(h.painted, key)
	return true
}

// write draws a line that seldom changes from one frame to the next.
func (h *HUD) write(ui *render.UI, style canvas.Style, x, y float64, text string) float64 {
	label := &h.labels[h.written%len(h.labels)]
	h.written++
	return ui.Write(label, style, x, y, text)
}

func (h *HUD) number(n int) []byte { return strconv.AppendInt(h.text[:0], int64(n), 10) }

// appendPercent cuts a share off at so many decimals, as scores are.
func appendPercent(text []byte, share judge.Share, decimals int) []byte {
	const onePercent = 1_0000
	text = append(strconv.AppendInt(text, int64(share/onePercent), 10), '.')
	for place := judge.Share(onePercent / 10); decimals > 0; place /= 10 {
		text = append(text, '0'+byte(share/place%10))
		decimals--
	}
	return text
}

func (h *HUD) appendScore(text []byte, progress judge.Progress) []byte {
	tally := progress.Tally
	if h.Options.CountDown {
		tally = progress.AtBest()
	}
	return appendPercent(text, tally.Share(), h.Standing.Decimals)
}

// pulse follows the song's beat, unless the player wants calm.
func (h *HUD) pulse() float64 {
	if h.Look.Calm {
		return 0
	}
	return render.Pulse(render.Unhurried(h.Song.beat, h.Song.tempo))
}
