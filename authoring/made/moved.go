package made

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"footwork/audio/decode"
	"footwork/authoring/internal/rewrite"
	"footwork/chart"
	"footwork/internal/safefile"
	"footwork/loader"
	"footwork/loader/text"
	"footwork/loader/write"
)

// moved is a chart and its song as a file in another folder must describe them.
type moved struct {
	song  *chart.Song
	chart *chart.Chart

	// Music that the folder cannot reach is to be copied into it.
	music     []byte
	musicPath string
}

// movedTo keeps the song's text, and the files that can be reached from folder. Scenes and attacks were
// written for the other charts, and stay behind.
func (c Chart) movedTo(folder string) (m moved, err error) {
	media := loader.FindMedia(c.Source, c.Song, c.Chart)
	from := func(file string) string { return c.pathFrom(folder, file) }
	s := c.Song
	m.song = &chart.Song{
		Title: s.Title, Subtitle: s.Subtitle, Artist: s.Artist, Genre: s.Genre, Credit: s.Credit, Origin: s.Origin,
		TitleTranslit: s.TitleTranslit, SubtitleTranslit: s.SubtitleTranslit, ArtistTranslit: s.ArtistTranslit,
		Music: from(media.Music), Preview: from(media.Preview), Lyrics: from(media.Lyrics), Banner: from(media.Banner),
		Background: from(media.Background), CDTitle: from(media.CDTitle), Jacket: from(media.Jacket),
		SampleStart: s.SampleStart, SampleLength: s.SampleLength, ShownBPM: s.ShownBPM, Selectable: true,
	}
	m.chart = new(*c.Chart)
	m.chart.Music = ""
	if media.Music == "" {
		m.song.Music = cmp.Or(c.Music, s.Music)
		return m, nil
	}
	if c.Style.Game == chart.Floor && !s.Gapless {
		// In an .ssf, an MP3 has its encoder's delay trimmed. Music that cannot be played has none.
		delay, _ := decode.EncoderDelay(c.Source.Pack, media.Music)
		m.chart.Timing = c.Timing.Shifted(-delay)
	}
	if m.song.Music == "" {
		err = m.planCopy(c.onDisk(media.Music), folder)
	}
	return m, err
}

// onDisk returns the path of a file of the song's pack.
func (c Chart) onDisk(file string) string {
	fromFolder, _ := filepath.Rel(path.Dir(c.Source.File), file) // Both start from the pack.
	return filepath.Join(filepath.Dir(c.Source.Path), fromFolder)
}

// pathFrom returns how a chart in folder names a file of the song's pack, or "" if it cannot: a chart's
// paths reach no further than the folder above its own.
func (c Chart) pathFrom(folder, file string) string {
	start, startErr := filepath.Abs(folder)
	end, endErr := filepath.Abs(c.onDisk(file))
	way, err := filepath.Rel(start, end)
	way = filepath.ToSlash(way)
	if file == "" || errors.Join(startErr, endErr, err) != nil || strings.HasPrefix(way, "../../") {
		return ""
	}
	return text.Name(way, text.Western)
}

// planCopy finds a name in folder that is free, or that has this music already.
func (m *moved) planCopy(music, folder string) error {
	content, err := os.ReadFile(music)
	if err != nil {
		return loader.Failure(music, err)
	}
	ending := filepath.Ext(music)
	stem := text.Name(strings.TrimSuffix(filepath.Base(music), ending), text.Western)
	m.song.Music = stem + ending
	for number := 2; ; number++ {
		copied := filepath.Join(folder, m.song.Music)
		_, err := os.Lstat(copied)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			m.music = content
			m.musicPath = copied
			return nil
		case err != nil:
			return loader.Failure(copied, err)
		case rewrite.Holds(copied, content):
			return nil
		}
		m.song.Music = fmt.Sprintf("%s-%d%s", stem, number, ending)
	}
}

func (m *moved) content(harder []*chart.Chart) ([]byte, error) {
	if len(harder) == 0 {
		return write.File(m.song, m.chart)
	}
	m.song.Timing = m.chart.Timing
	m.song.Charts = append([]*chart.Chart{m.chart}, harder...)
	return write.SSC(m.song)
}

func (m *moved) bringMusic() (remarks []string, err error) {
	if m.musicPath == "" {
		return nil, nil
	}
	if err := safefile.WriteFile(m.musicPath, m.music); err != nil {
		return nil, err
	}
	return []string{"a chart finds music only in its own pack, so that was copied to " + m.musicPath}, nil
}
