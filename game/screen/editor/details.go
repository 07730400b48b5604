package editor

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"footwork/authoring/document"
	"footwork/chart"
	"footwork/chart/passage"
	"footwork/game/ui"
	"footwork/render/icon"
	"footwork/timing"
)

const previewHelp = "The song list plays the selection, or else from the cursor."

func (s *Screen) openChartDetails() { s.openMenu("The chart's details", s.chartDetails) }

func (s *Screen) openSongDetails() { s.openMenu("The song's details", s.songDetails) }

func (s *Screen) changeChart(name string, change func(*chart.Chart)) {
	s.edit(name, func(e *document.Edit) error { return e.ChangeChart(change) })
}

func (s *Screen) changeSong(name string, change func(*chart.Song)) bool {
	return s.edit(name, func(e *document.Edit) error { return e.ChangeSong(change) })
}

func (s *Screen) textItem(label, text string, set func(string)) ui.Item {
	question := ui.Question{Title: label, Text: text, Longest: max(255, len(text))}
	return ui.Item{Icon: icon.Pencil, Label: label, Value: text, Choose: func() { s.place.Open(ui.AskText(question, set)) }}
}

func (s *Screen) numberItem(picture icon.Icon, label string, value, notch float64, set func(float64)) ui.Item {
	question := ui.Question{Title: label, Text: toThousandths(value)}
	return ui.Item{
		Icon: picture, Label: label, Value: question.Text,
		Adjust: func(step int) { set(value + float64(step)*notch) },
		Choose: func() { s.place.Open(ui.AskNumber(question, set)) },
	}
}

func (s *Screen) chartDetails() []ui.Item {
	c := s.document.Chart()
	text := func(label string, field func(*chart.Chart) *string) ui.Item {
		return s.textItem(label, *field(c), func(to string) {
			s.changeChart(label, func(c *chart.Chart) { *field(c) = to })
		})
	}
	meter := s.numberItem(icon.Gauge, "Meter", float64(c.Meter), 1, func(to float64) {
		s.changeChart("Meter", func(c *chart.Chart) { c.Meter = int(min(max(math.Round(to), 1), 999)) })
	})
	if estimate := s.pen.Meter(); estimate > 0 {
		meter.Help = fmt.Sprintf("It plays like %.1f.", estimate)
	}
	return []ui.Item{
		meter,
		{Icon: icon.Steps, Label: "Difficulty", Value: c.Difficulty.String(), Adjust: s.stepDifficulty},
		text("Description", func(c *chart.Chart) *string { return &c.Description }),
		text("Name", func(c *chart.Chart) *string { return &c.Name }),
		text("Credit", func(c *chart.Chart) *string { return &c.Credit }),
	}
}

// stepDifficulty passes over the slots that other charts have, and those that the style lacks.
func (s *Screen) stepDifficulty(step int) {
	open := s.document.Chart()
	var free []chart.Difficulty
	for slot := range chart.Edit + 1 {
		if slot == open.Difficulty || s.slotIsFree(open.Style, slot) {
			free = append(free, slot)
		}
	}
	s.changeChart("Difficulty", func(c *chart.Chart) { c.Difficulty = ui.Cycle(free, open.Difficulty, step) })
}

func (s *Screen) songDetails() []ui.Item {
	song := s.document.Song()
	text := func(label string, field func(*chart.Song) *string) ui.Item {
		return s.textItem(label, *field(song), func(to string) {
			s.changeSong(label, func(song *chart.Song) { *field(song) = to })
		})
	}
	return slices.Concat([]ui.Item{
		text("Title", func(song *chart.Song) *string { return &song.Title }),
		text("Subtitle", func(song *chart.Song) *string { return &song.Subtitle }),
		text("Artist", func(song *chart.Song) *string { return &song.Artist }),
		text("Genre", func(song *chart.Song) *string { return &song.Genre }),
		text("Credit", func(song *chart.Song) *string { return &song.Credit }),
	}, s.previewItems(), []ui.Item{
		text("Music", func(song *chart.Song) *string { return &song.Music }),
		text("Banner", func(song *chart.Song) *string { return &song.Banner }),
		text("Background", func(song *chart.Song) *string { return &song.Background }),
		text("Jacket", func(song *chart.Song) *string { return &song.Jacket }),
		text("Title in Latin", func(song *chart.Song) *string { return &song.TitleTranslit }),
		text("Artist in Latin", func(song *chart.Song) *string { return &song.ArtistTranslit }),
	})
}

func (s *Screen) previewItems() []ui.Item {
	song := s.document.Song()
	start := s.numberItem(icon.From, "Preview from", song.SampleStart.Seconds(), 0.1, func(to float64) {
		s.changeSong("Preview", func(song *chart.Song) { song.SampleStart = inMilliseconds(to) })
	})
	length := s.numberItem(icon.Clock, "Preview length", song.SampleLength.Seconds(), 0.5, func(to float64) {
		s.changeSong("Preview", func(song *chart.Song) { song.SampleLength = inMilliseconds(to).Sub(0) })
	})
	start.Help = "In seconds."
	length.Help = start.Help
	return []ui.Item{
		start, length,
		{Icon: icon.Position, Label: "Make this the preview", Help: previewHelp, Choose: s.previewHere},
		{Icon: icon.Speaker, Label: "Hear the preview", Help: "Selects it, and plays it.", Choose: s.hearPreview},
	}
}

// toThousandths writes no more decimals than it needs.
func toThousandths(n float64) string {
	return strconv.FormatFloat(math.Round(n*1000)/1000, 'f', -1, 64)
}

func inMilliseconds(seconds float64) timing.SongTime {
	return timing.Seconds(math.Round(max(seconds, 0)*1000) / 1000)
}

// usualPreview is how long one lasts that has no length.
const usualPreview = 12 * time.Second

func (s *Screen) previewHere() {
	times := s.document.Chart().Timing
	from := inMilliseconds(times.ArrivalAt(s.selected().From).Seconds())
	length := inMilliseconds(times.ArrivalAt(s.selected().To).Seconds()).Sub(from)
	changed := s.changeSong("Preview", func(song *chart.Song) {
		song.SampleStart = from
		song.SampleLength = cmp.Or(length, song.SampleLength, usualPreview)
	})
	if changed {
		const news = "The preview starts at %.2f s, and lasts %.1f s."
		s.say(fmt.Sprintf(news, from.Seconds(), s.document.Song().SampleLength.Seconds()))
	}
}

func (s *Screen) hearPreview() {
	song := s.document.Song()
	times := s.document.Chart().Timing
	end := song.SampleStart.Add(cmp.Or(song.SampleLength, usualPreview))
	s.closeMenus()
	s.choose(passage.Between(max(times.BeatAt(song.SampleStart), 0), max(times.BeatAt(end), 1)))
	s.listenToSelection()
}
