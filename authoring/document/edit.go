package document

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/timing"
)

// unknownArtist is what a song that names none loads with.
const unknownArtist = "Unknown artist"

// Edit is a step under way. Its commands apply to the current chart, and each sees what the earlier ones did.
type Edit struct {
	v       *version
	current chartID
	// touchesNotes means that some chart's arrows may differ in more than their times.
	touchesNotes bool
}

// Song returns the song as edited so far, for reading.
func (e *Edit) Song() *chart.Song { return e.v.song }

// Chart returns the current chart as edited so far, for reading.
func (e *Edit) Chart() *chart.Chart { return e.v.chart(e.current) }

// Choose makes another of the song's charts current.
func (e *Edit) Choose(index int) { e.current = e.v.ids[index] }

func (e *Edit) setChart(c *chart.Chart) { e.v.song.Charts[e.v.indexOf(e.current)] = c }

// songTexts returns the song's texts that can be edited.
func songTexts(s *chart.Song) []*string {
	return []*string{
		&s.Title, &s.Subtitle, &s.Artist, &s.TitleTranslit, &s.SubtitleTranslit, &s.ArtistTranslit, &s.Genre, &s.Credit,
		&s.Origin, &s.Music, &s.Preview, &s.Lyrics, &s.Banner, &s.Background, &s.CDTitle, &s.Jacket, &s.CDImage,
		&s.DiscImage, &s.PreviewVideo, &s.TitleCard, &s.ArtistCard,
	}
}

func chartTexts(c *chart.Chart) []*string {
	return []*string{&c.Name, &c.Description, &c.Credit, &c.ChartStyle, &c.Music}
}

// ChangeSong lets a function change a copy of the song. Of that it takes the texts, the paths, the preview's start and
// length, ShownBPM and Selectable.
func (e *Edit) ChangeSong(change func(*chart.Song)) error {
	song := *e.Song()
	wanted := song
	change(&wanted)
	if err := takeTexts(songTexts(&song), songTexts(&wanted)); err != nil {
		return err
	}
	if song.Title == "" {
		return errors.New("a song needs a title")
	}
	song.Artist = cmp.Or(song.Artist, unknownArtist)
	movesPreview := wanted.SampleStart != song.SampleStart || wanted.SampleLength != song.SampleLength
	times := []timing.SongTime{wanted.SampleStart, timing.SongTime(wanted.SampleLength)}
	if movesPreview && (slices.Min(times) < 0 || slices.Max(times).Sub(0) > MaxShift) {
		return errors.New("the preview must lie within the music")
	}
	song.SampleStart = wanted.SampleStart
	song.SampleLength = wanted.SampleLength
	song.Selectable = wanted.Selectable
	if err := takeShownBPM(&song.ShownBPM, wanted.ShownBPM); err != nil {
		return err
	}
	*e.v.song = song
	return nil
}

// ChangeChart lets a function change a copy of the chart. Of that it takes the difficulty, the meter, the texts, the
// music and ShownBPM.
func (e *Edit) ChangeChart(change func(*chart.Chart)) error {
	before := e.Chart()
	c := *before
	wanted := c
	change(&wanted)
	if err := takeChartDetails(&c, &wanted); err != nil {
		return err
	}
	if c.Difficulty != before.Difficulty && isTaken(e.Song(), &c) {
		return fmt.Errorf("the song has a %s %s chart already", c.Style.Name, c.Difficulty)
	}
	e.v.origin.joinCredit(&c, before)
	e.setChart(&c)
	return nil
}

func takeChartDetails(c, wanted *chart.Chart) error {
	if wanted.Difficulty > chart.Edit {
		return errors.New("there is no such difficulty")
	}
	c.Difficulty = wanted.Difficulty
	if wanted.Meter != c.Meter {
		if err := within(1, maxValue, wanted.Meter); err != nil {
			return fmt.Errorf("the meter %w", err)
		}
	}
	c.Meter = wanted.Meter
	if err := takeShownBPM(&c.ShownBPM, wanted.ShownBPM); err != nil {
		return err
	}
	return takeTexts(chartTexts(c), chartTexts(wanted))
}

func takeShownBPM(shown *chart.ShownBPM, wanted chart.ShownBPM) error {
	switch {
	case wanted == *shown:
	case wanted.Random:
		*shown = chart.ShownBPM{Random: true}
	case wanted == chart.ShownBPM{} || wanted.Low >= leastValue && max(wanted.Low, wanted.High) <= maxValue:
		*shown = chart.ShownBPM{Low: wanted.Low, High: max(wanted.Low, wanted.High)}
	default:
		return errors.New("the BPM to show must be above 0, and no more than a million")
	}
	return nil
}

func takeTexts(texts, wanted []*string) error {
	for i, text := range texts {
		if *wanted[i] == *text {
			continue
		}
		*text = *wanted[i]
		if err := tidyText(text); err != nil {
			return fmt.Errorf("a text %w", err)
		}
	}
	return nil
}

// tidyText makes a text one line, with no space around it.
func tidyText(text *string) error {
	printable := func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}
	*text = strings.TrimSpace(strings.Map(printable, *text))
	if utf8.RuneCountInString(*text) > draft.MaxTextLength {
		return fmt.Errorf("can have %d characters at most", draft.MaxTextLength)
	}
	return nil
}

// isTaken reports whether one of the song's charts has the slot that c wants.
func isTaken(song *chart.Song, c *chart.Chart) bool {
	return c.Difficulty != chart.Edit && slices.ContainsFunc(song.Charts, func(other *chart.Chart) bool {
		return other.Style == c.Style && other.Difficulty == c.Difficulty
	})
}

// AddChart adds a copy of a chart, which may be one of the song's or have only a style, and makes it current. It becomes
// an Edit if its slot is taken, and follows the song's timing unless OwnTiming. A floor chart gets an .ssf of its own.
func (e *Edit) AddChart(model *chart.Chart) error {
	if err := checkWritable(model, nil); err != nil {
		return err
	}
	wanted := *model
	wanted.Meter = max(wanted.Meter, 1)
	c := &chart.Chart{Style: model.Style, Timing: e.Song().Timing}
	if c.Style.Game == chart.Floor {
		c.Measures = model.Measures
	} else {
		c.Attacks = model.Attacks
	}
	if model.OwnTiming {
		c.OwnTiming = true
		c.Timing = model.Timing
	}
	if err := takeChartDetails(c, &wanted); err != nil {
		return err
	}
	if isTaken(e.Song(), c) {
		c.Difficulty = chart.Edit
	}
	e.v.origin.joinCredit(c, noChart)
	id, err := e.v.idFor(c)
	if err != nil {
		return err
	}
	place := len(e.v.ids)
	for id.floorFile == "" && place > 0 && e.v.ids[place-1].floorFile != "" {
		place-- // Floor charts come last, as they do when the song is read.
	}
	e.v.ids = slices.Insert(e.v.ids, place, id)
	e.v.song.Charts = slices.Insert(e.v.song.Charts, place, c)
	e.current = id
	if c.Style.Game == chart.Floor {
		return e.ReplaceFloor(0, 0, model.Floor)
	}
	return e.ReplaceNotes(0, 0, model.Notes)
}

// DeleteChart deletes the current chart, and makes its neighbour current.
func (e *Edit) DeleteChart() error {
	if len(e.v.ids) == 1 {
		return errors.New("a song's only chart cannot be deleted")
	}
	place := e.v.indexOf(e.current)
	e.v.ids = slices.Delete(e.v.ids, place, place+1)
	e.v.song.Charts = slices.Delete(e.v.song.Charts, place, place+1)
	e.Choose(max(place-1, 0))
	return nil
}
