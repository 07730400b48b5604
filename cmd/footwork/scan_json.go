package main

import (
	"bufio"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"footwork/library"
	"footwork/timing"
)

type listedSongJSON struct {
	Path             string            `json:"path"`
	ID               string            `json:"id"`
	Title            string            `json:"title"`
	Subtitle         string            `json:"subtitle"`
	Artist           string            `json:"artist"`
	TitleTranslit    string            `json:"title_translit,omitempty"`
	SubtitleTranslit string            `json:"subtitle_translit,omitempty"`
	ArtistTranslit   string            `json:"artist_translit,omitempty"`
	Credit           string            `json:"credit,omitempty"`
	Pack             string            `json:"pack"`
	PackOffset       float64           `json:"pack_offset"`
	Selectable       bool              `json:"selectable"`
	Length           float64           `json:"length"`
	DisplayBPM       [2]timing.BPM     `json:"display_bpm"`
	Charts           []listedChartJSON `json:"charts"`
}

type listedChartJSON struct {
	Type       string  `json:"type"`
	Difficulty string  `json:"difficulty"`
	Meter      int     `json:"meter"`
	Steps      int     `json:"steps"`
	Length     float64 `json:"length"`
	Hash       string  `json:"hash"`
	Credit     string  `json:"credit,omitempty"`
}

type scanProblemJSON struct {
	Path    string `json:"path"`
	Message string `json:"message"`
}

func writeScanJSON(out *bufio.Writer, result library.Result) error {
	fmt.Fprint(out, `{"songs":[`)
	if err := writeLines(&jsonList{out: out}, result.Songs, newListedSongJSON); err != nil {
		return err
	}
	fmt.Fprint(out, `],"problems":[`)
	err := writeLines(&jsonList{out: out}, result.Problems, func(p library.Problem) scanProblemJSON { return scanProblemJSON(p) })
	fmt.Fprint(out, "]}\n")
	return err
}

// jsonList is a list whose bracket has been written.
type jsonList struct {
	out     *bufio.Writer // whose Flush reports any error
	started bool
}

// writeLines adds items to a JSON list, one to a line. It encodes on every core, as this is a
// quarter of the work when no song has changed.
func writeLines[From, To any](list *jsonList, items []From, convert func(From) To) error {
	cores := runtime.GOMAXPROCS(0)
	for batch := range slices.Chunk(items, 1024) {
		lines, failures := make([][]byte, len(batch)), make([]error, len(batch))
		var encoders sync.WaitGroup
		for first := range cores {
			encoders.Go(func() {
				for i := first; i < len(batch); i += cores {
					lines[i], failures[i] = terminalJSON(convert(batch[i]))
				}
			})
		}
		encoders.Wait()
		if err := errors.Join(failures...); err != nil {
			return err
		}
		for _, line := range lines {
			if list.started {
				_ = list.out.WriteByte(',')
			}
			_ = list.out.WriteByte('\n')
			_, _ = list.out.Write(line)
			list.started = true
		}
	}
	return nil
}

func newListedSongJSON(e *library.Entry) *listedSongJSON {
	return &listedSongJSON{
		Path: e.Path, ID: e.ID(), Title: e.Title, Subtitle: e.Subtitle, Artist: e.Artist,
		TitleTranslit: e.TitleTranslit, SubtitleTranslit: e.SubtitleTranslit, ArtistTranslit: e.ArtistTranslit,
		Credit: e.Credit, Pack: e.Pack, PackOffset: e.PackOffset.Seconds(), Selectable: e.Selectable,
		Length: timing.SongTime(e.Length).Seconds(), DisplayBPM: [2]timing.BPM{e.LowBPM, e.HighBPM},
		Charts: convertEach(e.Charts, func(c library.ChartEntry) listedChartJSON {
			return listedChartJSON{c.Style.Name, c.Difficulty.String(), c.Meter, c.Steps, timing.SongTime(c.Length).Seconds(), c.Hash, c.Credit}
		}),
	}
}
