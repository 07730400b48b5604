package main

import (
	"bufio"
	"fmt"
	"math"

	"footwork/chart"
	"footwork/timing"
)

type songJSON struct {
	File             string `json:"file"`
	Title            string `json:"title"`
	Subtitle         string `json:"subtitle"`
	Artist           string `json:"artist"`
	TitleTranslit    string `json:"title_translit,omitempty"`
	SubtitleTranslit string `json:"subtitle_translit,omitempty"`
	ArtistTranslit   string `json:"artist_translit,omitempty"`
	Genre            string `json:"genre,omitempty"`
	Credit           string `json:"credit,omitempty"`
	Origin           string `json:"origin,omitempty"`

	Music            string      `json:"music,omitempty"`
	Preview          string      `json:"preview,omitempty"`
	Lyrics           string      `json:"lyrics,omitempty"`
	Banner           string      `json:"banner,omitempty"`
	Background       string      `json:"background,omitempty"`
	CDTitle          string      `json:"cd_title,omitempty"`
	Jacket           string      `json:"jacket,omitempty"`
	CDImage          string      `json:"cd_image,omitempty"`
	DiscImage        string      `json:"disc_image,omitempty"`
	PreviewVideo     string      `json:"preview_video,omitempty"`
	TitleCard        string      `json:"title_card,omitempty"`
	ArtistCard       string      `json:"artist_card,omitempty"`
	Keysounds        []string    `json:"keysounds,omitempty"`
	InstrumentTracks []trackJSON `json:"instrument_tracks,omitempty"`

	SampleStart   float64          `json:"sample_start"`
	SampleLength  float64          `json:"sample_length"`
	LastSecond    float64          `json:"last_second,omitempty"`
	KeysoundsOnly bool             `json:"keysounds_only,omitempty"`
	Selectable    bool             `json:"selectable"`
	DisplayBPM    shownBPMJSON     `json:"display_bpm,omitzero"`
	Colours       coloursJSON      `json:"colours,omitzero"`
	Scenes        []sceneJSON      `json:"scenes,omitempty"`
	Attacks       []attackJSON     `json:"attacks,omitempty"`
	OtherTags     []tagJSON        `json:"other_tags,omitempty"`
	Timing        timingJSON       `json:"timing"`
	Diagnostics   []diagnosticJSON `json:"diagnostics"`
}

type chartJSON struct {
	Type        string           `json:"type"`
	Difficulty  string           `json:"difficulty"`
	Meter       int              `json:"meter"`
	Name        string           `json:"name,omitempty"`
	Description string           `json:"description,omitempty"`
	Credit      string           `json:"credit,omitempty"`
	ChartStyle  string           `json:"chart_style,omitempty"`
	RadarValues string           `json:"radar_values,omitempty"`
	Music       string           `json:"music,omitempty"`
	DisplayBPM  shownBPMJSON     `json:"display_bpm,omitzero"`
	Attacks     []attackJSON     `json:"attacks,omitempty"`
	NoteAttacks []noteAttackJSON `json:"note_attacks,omitempty"`
	OtherTags   []tagJSON        `json:"other_tags,omitempty"`
	Timing      *timingJSON      `json:"timing,omitempty"`

	Hash           string     `json:"hash"`
	Steps          int        `json:"steps"`
	Jumps          int        `json:"jumps"`
	Hands          int        `json:"hands"`
	Holds          int        `json:"holds"`
	Rolls          int        `json:"rolls"`
	Mines          int        `json:"mines"`
	Lifts          int        `json:"lifts"`
	Fakes          int        `json:"fakes"`
	Length         float64    `json:"length"`
	MinBPM         timing.BPM `json:"min_bpm"`
	MaxBPM         timing.BPM `json:"max_bpm"`
	PeakDensity    float64    `json:"peak_density"`
	Density        []float64  `json:"density"`
	Breakdown      string     `json:"breakdown"`
	StreamMeasures int        `json:"stream_measures"`
	Probes         []probe    `json:"probes,omitempty"`

	*feetJSON
	*floorJSON
}

type shownBPMJSON struct {
	Low    timing.BPM `json:"low,omitempty"`
	High   timing.BPM `json:"high,omitempty"`
	Random bool       `json:"random,omitempty"`
}

type trackJSON struct {
	Instrument string `json:"instrument,omitempty"`
	File       string `json:"file"`
}

type tagJSON struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type sceneJSON struct {
	Layer      string      `json:"layer"`
	Beat       timing.Beat `json:"beat"`
	File       string      `json:"file"`
	SecondFile string      `json:"second_file,omitempty"`
	Rate       float64     `json:"rate"`
	Effect     string      `json:"effect,omitempty"`
	Transition string      `json:"transition,omitempty"`
	Colour1    string      `json:"colour1,omitempty"`
	Colour2    string      `json:"colour2,omitempty"`
}

type attackJSON struct {
	Time      float64 `json:"time"`
	Length    float64 `json:"length"`
	Modifiers string  `json:"modifiers"`
}

type noteAttackJSON struct {
	Beat      timing.Beat `json:"beat"`
	Column    uint8       `json:"column"`
	Length    float64     `json:"length"`
	Modifiers string      `json:"modifiers"`
}

// writeJSON streams the song, since there can be millions of notes.
func (in *inspection) writeJSON(out *bufio.Writer) error {
	if err := writeOpenObject(out, in.songJSON()); err != nil {
		return err
	}
	fmt.Fprint(out, `,"charts":[`)
	for i, c := range in.song.Charts {
		if i > 0 {
			fmt.Fprint(out, ",")
		}
		fmt.Fprint(out, "\n")
		found := in.findings[c]
		if err := writeOpenObject(out, in.chartJSON(c, found)); err != nil {
			return err
		}
		if in.withNotes {
			writeNotesJSON(out, c, found.footing)
		}
		fmt.Fprint(out, "}")
	}
	_, err := out.WriteString("]}\n")
	return err
}

// writeOpenObject writes an object without its closing brace, so that more keys can follow.
func writeOpenObject[V songJSON | chartJSON](out *bufio.Writer, object V) error {
	encoded, err := terminalJSON(object)
	if err == nil {
		_, err = out.Write(encoded[:len(encoded)-1])
	}
	return err
}

func (in *inspection) songJSON() songJSON {
	s := in.song
	return songJSON{
		File: in.source.Path, Title: s.Title, Subtitle: s.Subtitle, Artist: s.Artist,
		TitleTranslit: s.TitleTranslit, SubtitleTranslit: s.SubtitleTranslit, ArtistTranslit: s.ArtistTranslit,
		Genre: s.Genre, Credit: s.Credit, Origin: s.Origin,
		Music: s.Music, Preview: s.Preview, Lyrics: s.Lyrics, Banner: s.Banner, Background: s.Background,
		CDTitle: s.CDTitle, Jacket: s.Jacket, CDImage: s.CDImage, DiscImage: s.DiscImage, PreviewVideo: s.PreviewVideo,
		TitleCard: s.TitleCard, ArtistCard: s.ArtistCard, Colours: newColoursJSON(s.Colours),
		Keysounds:        s.Keysounds,
		InstrumentTracks: convertEach(s.InstrumentTracks, newTrackJSON),

		SampleStart: s.SampleStart.Seconds(), SampleLength: s.SampleLength.Seconds(),
		LastSecond: s.LastSecond.Seconds(), Selectable: s.Selectable, KeysoundsOnly: s.KeysoundsOnly,
		DisplayBPM: shownBPMJSON(s.ShownBPM), Scenes: convertEach(s.Scenes, newSceneJSON),
		Attacks: convertEach(s.Attacks, newAttackJSON), OtherTags: convertEach(s.OtherTags, newTagJSON),
		Timing: newTimingJSON(s.Timing.Data()), Diagnostics: convertEach(in.diagnostics, newDiagnosticJSON),
	}
}

func (in *inspection) chartJSON(c *chart.Chart, found *findings) chartJSON {
	stats := found.census.Stats(c)
	rounded := func(density float64) float64 { return math.Round(density*1000) / 1000 }
	described := chartJSON{
		Type: c.Style.Name, Difficulty: c.Difficulty.String(), Meter: c.Meter,
		Name: c.Name, Description: c.Description, Credit: c.Credit, ChartStyle: c.ChartStyle,
		RadarValues: c.RadarValues, Music: c.Music, DisplayBPM: shownBPMJSON(c.ShownBPM),
		Attacks: convertEach(c.Attacks, newAttackJSON), OtherTags: convertEach(c.OtherTags, newTagJSON),
		NoteAttacks: convertEach(c.NoteAttacks, func(a chart.NoteAttack) noteAttackJSON {
			return noteAttackJSON{a.Beat, a.Column, a.Length.Seconds(), a.Modifiers}
		}),
		Hash: c.Hash, Steps: stats.Steps, Jumps: stats.Jumps, Hands: stats.Hands, Holds: stats.Holds,
		Rolls: stats.Rolls, Mines: stats.Mines, Lifts: stats.Lifts, Fakes: stats.Fakes,
		Length: stats.Length.Seconds(), MinBPM: stats.MinBPM, MaxBPM: stats.MaxBPM,
		PeakDensity: rounded(stats.PeakDensity), Density: convertEach(stats.Density, rounded),
		Breakdown: stats.Breakdown.String(), StreamMeasures: stats.Breakdown.StreamMeasures(),
		Probes: in.probes(c),
	}
	if found.footing != nil {
		described.feetJSON = newFeetJSON(found.footing.Meter, found.footing.Counts)
	}
	if c.Style.Game == chart.Floor {
		described.floorJSON = newFloorJSON(c, &stats)
	}
	if c.OwnTiming {
		described.Timing = new(newTimingJSON(c.Timing.Data()))
	}
	return described
}

func newTrackJSON(track chart.InstrumentTrack) trackJSON { return trackJSON(track) }

func newSceneJSON(s chart.Scene) sceneJSON {
	return sceneJSON{
		Layer: s.Layer.String(), Beat: s.Beat, File: s.File, SecondFile: s.SecondFile, Rate: s.Rate,
		Effect: s.Effect, Transition: s.Transition, Colour1: s.Colour1, Colour2: s.Colour2,
	}
}

func newTagJSON(tag chart.Tag) tagJSON { return tagJSON(tag) }

func newAttackJSON(a chart.Attack) attackJSON {
	return attackJSON{a.Start.Seconds(), a.Length.Seconds(), a.Modifiers}
}
