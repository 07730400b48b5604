package analysis

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"math"

	"golang.org/x/sync/errgroup"

	"footwork/audio/decode"
	"footwork/internal/cores"
)

// Opener opens a piece of music. It is called once for each processor that listens.
type Opener func() (*decode.Stream, error)

// File opens a file as a song plays it. In a gapless song, an MP3 loses its encoder's delay.
func File(fsys fs.FS, name string, gapless bool) Opener {
	if gapless {
		return func() (*decode.Stream, error) { return decode.OpenGapless(fsys, name) }
	}
	return func() (*decode.Stream, error) { return decode.Open(fsys, name) }
}

// plan says what is to be heard.
type plan struct {
	excerpts []int
	// seconds is how much of each excerpt is heard, from its start.
	seconds    float64
	processors int
}

func inFull(excerpts []int) plan { return plan{excerpts, excerptLength, min(cores.Count(), 4)} }

// spread keeps no more than some of the excerpts, evenly spread.
func spread(excerpts []int, most int) []int {
	kept := make([]int, min(len(excerpts), most))
	for i := range kept {
		kept[i] = excerpts[(2*i+1)*len(excerpts)/(2*len(kept))]
	}
	return kept
}

// Music is decoded in excerpts, each by itself, so the result is the same on any number of processors.
// The margin on each side lets filters settle and windows reach past the ends.
const (
	excerptLength = 8.0
	excerptMargin = 0.1
)

// Nothing is heard after this many seconds, whatever length a file claims.
const furthest = 4 * 60 * 60

func excerptsIn(length float64) int { return int(math.Ceil(min(length, furthest) / excerptLength)) }

func allExcerpts(length float64) []int {
	all := make([]int, excerptsIn(length))
	for i := range all {
		all[i] = i
	}
	return all
}

func lengthOf(open Opener) (float64, error) {
	stream, err := open()
	if err != nil {
		return 0, err
	}
	defer stream.Close()
	frames, err := stream.Length()
	return float64(frames) / float64(stream.SampleRate()), err
}

// excerpt is a stretch of decoded music with its margins. There is silence before and after the music.
type excerpt struct {
	index  int
	rate   float64
	frames []decode.Frame
	// first is the place of frames[0] in the music.
	first int64
}

// frameAt returns the index of the frame that sounds some seconds into the excerpt.
func (e *excerpt) frameAt(time float64) int {
	return int(int64(math.Round((float64(e.index)*excerptLength+time)*e.rate)) - e.first)
}

func (e *excerpt) read(stream *decode.Stream, index int) error {
	e.index = index
	e.first = int64(math.Round((float64(index)*excerptLength - excerptMargin) * e.rate))
	clear(e.frames)
	if err := stream.SeekFrame(max(e.first, 0)); err != nil {
		return err
	}
	_, err := stream.Read(e.frames[max(-e.first, 0):])
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// hear decodes excerpts, sharing them among the processors. Each of those makes its own listener.
func (p plan) hear(ctx context.Context, open Opener, newListener func() func(*excerpt)) error {
	count := min(p.processors, len(p.excerpts))
	group, ctx := errgroup.WithContext(ctx)
	for i := range count {
		share := p
		share.excerpts = p.excerpts[i*len(p.excerpts)/count : (i+1)*len(p.excerpts)/count]
		group.Go(func() error { return share.hearInTurn(ctx, open, newListener()) })
	}
	return group.Wait()
}

func (p plan) hearInTurn(ctx context.Context, open Opener, listen func(*excerpt)) error {
	stream, err := open()
	if err != nil {
		return err
	}
	defer stream.Close()
	rate := float64(stream.SampleRate())
	e := &excerpt{rate: rate, frames: make([]decode.Frame, int((p.seconds+2*excerptMargin)*rate)+2)}
	for _, index := range p.excerpts {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := e.read(stream, index); err != nil {
			return err
		}
		listen(e)
	}
	return nil
}
