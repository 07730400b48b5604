package scenery

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/loader"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/video"
)

// bannerDelay is how long a song is looked at before its video starts, so that scrolling starts no process.
const bannerDelay = 300 * time.Millisecond

// BannerClip is a song's video, as it is shown over its own still picture.
type BannerClip struct {
	Song loader.Source
	File string
	// Still is the picture's size in the file.
	Still   image.Point
	Framing canvas.Framing
}

// is leaves the pack out, which may be of a kind that cannot be compared.
func (c *BannerClip) is(other *BannerClip) bool {
	return c.Song.Path == other.Song.Path && c.File == other.File && c.Framing == other.Framing
}

// VideoBanner loops the video banner that is on show. The zero value is ready.
type VideoBanner struct {
	clip   BannerClip
	player *video.Player
	// image is nil until the first frame.
	image *ebiten.Image
	age   time.Duration
}

// Update plays a clip on, or starts it in place of another. The zero value is no clip.
func (b *VideoBanner) Update(clip BannerClip, elapsed time.Duration) {
	if clip.File == "" {
		b.Close()
		return
	}
	place := clip.Framing.Place(clip.Still)
	if !clip.is(&b.clip) {
		b.Close()
		b.clip = clip
		b.player = video.NewDecoder(clip.Song.Pack).Open(video.Clip{File: clip.File, Size: place.Size(), Loop: true})
	}
	b.age += elapsed
	if b.age < bannerDelay {
		return
	}
	pixels, _ := b.player.Frame(b.age - bannerDelay) // if it fails, the last picture stays
	if pixels == nil {
		return
	}
	if b.image == nil {
		b.image = newFrameImage(place.Size())
	}
	clip.Framing.RoundCorners(&image.RGBA{Pix: pixels, Stride: 4 * place.Dx(), Rect: place})
	b.image.WritePixels(pixels)
}

// Draw shows a clip's latest frame in r, if that is the one that is playing.
func (b *VideoBanner) Draw(ui *render.UI, clip BannerClip, r canvas.Rect) {
	if b.image == nil || !clip.is(&b.clip) {
		return
	}
	place := clip.Framing.Place(clip.Still)
	units := func(pixels int) float64 { return float64(pixels) / ui.Scale }
	area := canvas.Rect{X: r.X + units(place.Min.X), Y: r.Y + units(place.Min.Y), W: units(place.Dx()), H: units(place.Dy())}
	ui.Picture(b.image, area, canvas.White)
}

// Close ends the video's process, without waiting for it.
func (b *VideoBanner) Close() {
	if b.player != nil {
		b.player.Close()
	}
	if b.image != nil {
		b.image.Deallocate()
	}
	*b = VideoBanner{}
}
