package scenery

import (
	"image"
	"io/fs"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/game/scenery/plan"
	"footwork/video"
)

// videoPixels is the size at which videos are decoded, in the window's shape.
const videoPixels = 640 * 360

// videos keeps a player for each video that was asked for in the latest frame.
type videos struct {
	decoder    *video.Decoder
	failed     func(name string, err error)
	unreadable map[string]bool
	size       image.Point
	playing    []playingVideo
}

type playingVideo struct {
	art    *plan.Art
	player *video.Player
	size   image.Point
	// image is nil until the first frame.
	image  *ebiten.Image
	wanted bool
}

func newVideos(pack fs.FS, failed func(string, error)) *videos {
	return &videos{decoder: video.NewDecoder(pack), failed: failed, unreadable: map[string]bool{}}
}

// begin starts a frame. A small change of shape is ignored, or dragging the window's edge would
// start a process in every frame.
func (v *videos) begin(window image.Point) {
	if size := shrunk(window, videoPixels); max(size.X-v.size.X, v.size.X-size.X, size.Y-v.size.Y, v.size.Y-size.Y) > 8 {
		v.size = size
	}
}

func (v *videos) find(art *plan.Art) *playingVideo {
	for i := range v.playing {
		if v.playing[i].art == art {
			return &v.playing[i]
		}
	}
	return nil
}

// play brings a video's image up to a position.
func (v *videos) play(art *plan.Art, position time.Duration) {
	s := v.find(art)
	if v.unreadable[art.File] || s != nil && s.size != v.size {
		return
	}
	if s == nil {
		v.playing = append(v.playing, playingVideo{
			art:    art,
			size:   v.size,
			player: v.decoder.Open(video.Clip{File: art.File, Size: v.size, Loop: art.Loop}),
		})
		s = &v.playing[len(v.playing)-1]
	}
	pixels, err := s.player.Frame(position)
	s.wanted = err == nil
	if err != nil {
		v.unreadable[art.File] = true
		v.failed(art.File, err)
	} else if pixels != nil {
		if s.image == nil {
			s.image = newFrameImage(s.size)
		}
		s.image.WritePixels(pixels)
	}
}

func newFrameImage(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// image returns a video's latest frame, or nil.
func (v *videos) image(art *plan.Art) *ebiten.Image {
	if s := v.find(art); s != nil {
		return s.image
	}
	return nil
}

// sweep closes the videos that have not been played since it was last called.
func (v *videos) sweep() {
	v.playing = slices.DeleteFunc(v.playing, func(s playingVideo) bool {
		if !s.wanted {
			s.player.Close()
			if s.image != nil {
				s.image.Deallocate()
			}
		}
		return !s.wanted
	})
	for i := range v.playing {
		v.playing[i].wanted = false
	}
}

// close relies on each frame ending in a sweep, after which nothing is wanted.
func (v *videos) close() { v.sweep() }

// starting reports whether a video is being played but has yet to give a frame.
func (v *videos) starting(art *plan.Art) bool { return v.find(art) != nil && v.image(art) == nil }
