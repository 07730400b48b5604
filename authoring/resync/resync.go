// Package resync puts a song's notes on its music. It finds the shift, moves every file that holds the
// notes, and takes off the player's own correction, which the files then make needless.
package resync

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"time"

	"footwork/audio/analysis"
	"footwork/authoring"
	"footwork/authoring/document"
	"footwork/chart"
	"footwork/config"
	"footwork/library"
	"footwork/loader"
	"footwork/timing"
)

// Request says what to sync.
type Request struct {
	// Path is a chart file or a song's folder. An .ssf stands for its own chart alone.
	Path string
	// Shift is how much later the notes belong. If it is nil, they are measured against the music.
	Shift *time.Duration
	// Write changes the files, unless the shift cannot be measured.
	Write bool
	// Retime lets a write change a BPM that is found to be wrong. Without it, such a song is not written.
	Retime bool
	// Warn is told if an earlier save, which was killed part-way, had to be undone first.
	Warn func(error)
}

// Outcome is what a sync found and did.
type Outcome struct {
	Source loader.Source
	// Measured is nil if the shift was given.
	Measured *authoring.Sync
	// Shift allows for PackOffset, and goes with the BPM of any [Outcome.Retiming]. It means nothing unless [Outcome.Known].
	Shift      time.Duration
	PackOffset time.Duration
	Moved      []Moved

	song *chart.Song
	// onlyChart is set where an .ssf was named. Its song's other charts are other files.
	onlyChart *chart.Chart
	// isWritten means that the files now hold the shift, though it may have been too small to change them.
	isWritten bool
	remarks   []string
}

// Moved is a file whose notes were moved.
type Moved struct {
	document.Written
	Shift time.Duration
	// BPM is 0 unless that was changed too.
	BPM timing.BPM
}

// Retiming returns the one BPM that the song should have instead of its own, or 0.
func (o *Outcome) Retiming() timing.BPM {
	if o.Measured == nil {
		return 0
	}
	return o.Measured.Correction(0).BPM
}

// Refusal says why a write that was asked for cannot be made, or is nil.
func (o *Outcome) Refusal(request Request) error {
	switch {
	case !o.Known():
		return errors.New("the shift is not known, so nothing was written; give one with --shift")
	case o.needsRetiming(request):
		return errors.New("the BPM is wrong, so nothing was written; add --retime to correct it, or give a --shift")
	}
	return nil
}

func (o *Outcome) needsRetiming(request Request) bool { return o.Retiming() != 0 && !request.Retime }

// Known reports whether the shift was given or could be measured.
func (o *Outcome) Known() bool { return o.Measured == nil || o.Measured.Known }

// ParseShift reads seconds, or milliseconds that are marked as such, up to [document.MaxShift] either way.
func ParseShift(written string) (shift time.Duration, ok bool) {
	number, inMilliseconds := strings.CutSuffix(strings.ToLower(strings.TrimSpace(written)), "ms")
	seconds, err := config.Decimal(strings.TrimSuffix(number, "s"))
	if inMilliseconds {
		seconds /= 1000
	}
	if err != nil || math.Abs(seconds) > document.MaxShift.Seconds() {
		return 0, false
	}
	return time.Duration(timing.Seconds(seconds)), true
}

// mostAttempts bounds how often a given shift starts again from what another run has just written.
const mostAttempts = 50

// Run does all but [Outcome.SettleOwnOffset].
func Run(ctx context.Context, request Request) (*Outcome, error) {
	source, err := library.Locate(request.Path)
	if err != nil {
		return nil, err
	}
	if news := authoring.Recover(source.Path); news != nil {
		request.Warn(news)
	}
	packOffset := library.PackOffset(source)
	for attempt := 1; ; attempt++ {
		outcome := &Outcome{Source: source, PackOffset: packOffset}
		err := outcome.attempt(ctx, request)
		if err == nil {
			return outcome, nil
		}
		if request.Shift == nil || !errors.Is(err, document.ErrChanged) || attempt == mostAttempts {
			return nil, err
		}
	}
}

func (o *Outcome) attempt(ctx context.Context, request Request) error {
	song, err := o.open(request)
	if err != nil {
		return err
	}
	if request.Shift != nil {
		o.Shift = *request.Shift
	} else if err := o.measure(ctx); err != nil {
		return err
	}
	if song == nil || !o.Known() || o.needsRetiming(request) {
		return nil
	}
	if err := o.move(song); err != nil {
		return loader.Failure(o.Source.Path, err)
	}
	if !request.Write {
		return nil
	}
	return o.save(ctx, song, request)
}

// open reads the song. It returns no document if the song is only to be measured, which any format can be.
// A document is opened before measuring, so that a save in the meantime is noticed.
func (o *Outcome) open(request Request) (song *document.Document, err error) {
	if request.Write || request.Shift != nil {
		song, err = document.OpenAlone(o.Source)
	} else {
		o.song, _, err = loader.LoadSong(o.Source)
	}
	if err != nil {
		return nil, err
	}
	if song != nil {
		o.song = song.Song()
	}
	named := loader.FormatOf(request.Path)
	if named != nil && named.Family == loader.FloorChart {
		o.onlyChart = o.song.Charts[0]
	}
	return song, nil
}

func (o *Outcome) measure(ctx context.Context) error {
	measured, err := authoring.MeasureSync(ctx, o.Source, o.song, o.onlyChart)
	o.Measured = &measured
	o.Shift = measured.Correction(o.PackOffset).Shift
	return err
}

func (o *Outcome) move(song *document.Document) error {
	correction := analysis.Retiming{BPM: o.Retiming(), Shift: o.Shift}
	if o.onlyChart == nil {
		return correct(song, correction)
	}
	return song.Do("Sync", func(e *document.Edit) error {
		return e.ChangeTiming(document.ChartTiming, func(t *timing.Data) {
			t.BeatZero = t.BeatZero.Add(correction.Shift)
			if correction.BPM != 0 {
				document.Put(&t.Tempos, 0, correction.BPM)
			}
		})
	})
}

func correct(song *document.Document, correction analysis.Retiming) error {
	return song.Do("Sync", func(e *document.Edit) error {
		if correction.BPM != 0 {
			if err := e.Retime(correction.BPM); err != nil {
				return err
			}
		}
		return e.Shift(correction.Shift)
	})
}

func (o *Outcome) save(ctx context.Context, song *document.Document, request Request) error {
	twin, forTwin, err := o.moveTwin(ctx, song, request)
	if errors.Is(err, document.ErrChanged) {
		return err
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		o.remarks = append(o.remarks, err.Error())
	}
	saved, err := song.SaveWith(twin)
	o.isWritten = err == nil
	for _, file := range saved {
		moved := Moved{file, o.Shift, o.Retiming()}
		if twin != nil && file.Path == twin.Source().Path {
			moved = Moved{file, forTwin.Shift, forTwin.BPM}
		}
		o.Moved = append(o.Moved, moved)
	}
	return err
}

// moveTwin gives the same shift to the .sm beside an .ssc, or the reverse. If the shift was measured and
// the two are out of step, that would be wrong for the twin, so it is measured too.
func (o *Outcome) moveTwin(
	ctx context.Context, song *document.Document, request Request,
) (twin *document.Document, correction analysis.Retiming, err error) {
	twin, err = song.Twin()
	if twin == nil {
		return nil, correction, err
	}
	correction = analysis.Retiming{BPM: o.Retiming(), Shift: o.Shift}
	if o.Measured != nil && !inStep(o.song, twin.Song()) {
		measured, err := authoring.MeasureSync(ctx, twin.Source(), twin.Song(), nil)
		correction = measured.Correction(o.PackOffset)
		if err != nil || !measured.Known || correction.BPM != 0 && !request.Retime {
			const problem = "%s is left as it is: it has other timing or other music, and cannot be measured"
			return nil, correction, fmt.Errorf(problem, filepath.Base(twin.Source().Path))
		}
	}
	if err := correct(twin, correction); err != nil {
		return nil, correction, err
	}
	return twin, correction, nil
}

func inStep(a, b *chart.Song) bool {
	return a.Music == b.Music && a.Timing.Data().BeatZero == b.Timing.Data().BeatZero &&
		a.Timing.TempoAt(0) == b.Timing.TempoAt(0)
}
