package write

import (
	"fmt"
	"strconv"
	"strings"

	"footwork/chart"
)

// SSC returns a song with its charts as an .ssc, which StepMania 5 reads as Footwork does.
// The format has no place for a floor song's colours and cards, so those are left out.
func SSC(song *chart.Song) ([]byte, error) {
	var f tagFile
	f.tag("VERSION", "0.83")
	f.songText(song)
	f.tag("SAMPLESTART", seconds(song.SampleStart))
	if song.SampleLength != 0 {
		f.tag("SAMPLELENGTH", seconds(song.SampleLength))
	}
	if song.LastSecond != 0 {
		f.tag("LASTSECONDHINT", seconds(song.LastSecond))
	}
	if !song.Selectable {
		f.tag("SELECTABLE", "NO")
	}
	f.optional("DISPLAYBPM", shownBPM(song.ShownBPM))
	f.timing(song.Timing.Data())
	f.scenes(song.Scenes)
	f.sounds(song)
	f.attacks(song.Attacks)
	f.otherTags(song.OtherTags)
	for _, c := range song.Charts {
		f.sscChart(c)
	}
	return f.finish()
}

// SSCChart returns the tags of one chart, to follow the rest of an .ssc.
func SSCChart(c *chart.Chart) ([]byte, error) {
	var f tagFile
	f.sscChart(c)
	return f.finish()
}

// SMChart returns the tag of one chart, to follow the rest of an .sm. There a chart has the song's
// timing and music, and its description is also its credit.
func SMChart(c *chart.Chart) ([]byte, error) {
	var f tagFile
	fields := []string{c.Style.Name, Escape(c.Description), c.Difficulty.String(), strconv.Itoa(c.Meter), Escape(c.RadarValues)}
	f.heading(c)
	f.tag("NOTES", "\n     "+strings.Join(fields, ":\n     ")+":\n"+f.notes(c))
	return f.finish()
}

func (f *tagFile) songText(song *chart.Song) {
	f.tag("TITLE", Escape(song.Title))
	f.text("SUBTITLE", song.Subtitle)
	f.text("ARTIST", song.Artist)
	f.text("TITLETRANSLIT", song.TitleTranslit)
	f.text("SUBTITLETRANSLIT", song.SubtitleTranslit)
	f.text("ARTISTTRANSLIT", song.ArtistTranslit)
	f.text("GENRE", song.Genre)
	f.text("ORIGIN", song.Origin)
	f.text("CREDIT", song.Credit)
	f.text("BANNER", song.Banner)
	f.text("BACKGROUND", song.Background)
	f.text("PREVIEWVID", song.PreviewVideo)
	f.text("JACKET", song.Jacket)
	f.text("CDIMAGE", song.CDImage)
	f.text("DISCIMAGE", song.DiscImage)
	f.text("LYRICSPATH", song.Lyrics)
	f.text("CDTITLE", song.CDTitle)
	f.text("MUSIC", song.Music)
	f.text("PREVIEW", song.Preview)
}

func (f *tagFile) heading(c *chart.Chart) {
	fmt.Fprintf(&f.written, "\n//--------------- %s ----------------\n", c.Label())
}

func (f *tagFile) sscChart(c *chart.Chart) {
	f.heading(c)
	f.tag("NOTEDATA", "")
	f.text("CHARTNAME", c.Name)
	f.tag("STEPSTYPE", c.Style.Name)
	f.text("DESCRIPTION", c.Description)
	f.text("CHARTSTYLE", c.ChartStyle)
	f.tag("DIFFICULTY", c.Difficulty.String())
	f.tag("METER", strconv.Itoa(c.Meter))
	f.optional("RADARVALUES", escapeFields(c.RadarValues))
	f.text("CREDIT", c.Credit)
	f.text("MUSIC", c.Music)
	if c.OwnTiming {
		f.timing(c.Timing.Data())
	}
	f.optional("DISPLAYBPM", shownBPM(c.ShownBPM))
	f.attacks(c.Attacks)
	f.otherTags(c.OtherTags)
	f.tag("NOTES", "\n"+f.notes(c))
}

func shownBPM(shown chart.ShownBPM) string {
	switch {
	case shown.Random:
		return "*"
	case shown == chart.ShownBPM{}:
		return ""
	case shown.Low == shown.High:
		return number(shown.Low)
	}
	return number(shown.Low) + ":" + number(shown.High)
}

func (f *tagFile) scenes(scenes []chart.Scene) {
	var layers [chart.Foreground + 1][]string
	for _, s := range scenes {
		const oldSwitches = "0=0=1" // They ask for nothing, and leave it to the effect and the transition.
		parts := []string{
			number(s.Beat), s.File, number(s.Rate), oldSwitches, s.Effect, s.SecondFile, s.Transition, s.Colour1, s.Colour2,
		}
		layers[s.Layer] = append(layers[s.Layer], Escape(strings.Join(parts, "=")))
	}
	for layer, name := range []string{"BGCHANGES", "BGCHANGES2", "FGCHANGES"} {
		f.optional(name, strings.Join(layers[layer], ",\n"))
	}
}

func (f *tagFile) sounds(song *chart.Song) {
	var tracks, keysounds []string
	for _, track := range song.InstrumentTracks {
		tracks = append(tracks, strings.TrimPrefix(f.listed(track.Instrument, ",=")+"="+f.listed(track.File, ",="), "="))
	}
	for _, file := range song.Keysounds {
		if file == "" {
			f.refuse("a keysound with no file")
		}
		keysounds = append(keysounds, f.listed(file, ","))
	}
	f.optional("INSTRUMENTTRACK", strings.Join(tracks, ","))
	f.optional("KEYSOUNDS", strings.Join(keysounds, ","))
}

func (f *tagFile) attacks(attacks []chart.Attack) {
	written := make([]string, len(attacks))
	for i, a := range attacks {
		written[i] = "TIME=" + seconds(a.Start) + ":LEN=" + seconds(a.Length) + ":MODS=" + f.listed(a.Modifiers, "=")
	}
	f.optional("ATTACKS", strings.Join(written, ":\n"))
}

func (f *tagFile) otherTags(tags []chart.Tag) {
	for _, tag := range tags {
		f.tag(Escape(tag.Name), escapeFields(tag.Value))
	}
}
