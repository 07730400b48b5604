package scenery

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/chart"
	"footwork/game/scenery/plan"
	"footwork/loader"
	"footwork/loader/lyrics"
	"footwork/render"
	"footwork/render/canvas"
	"footwork/timing"
	"footwork/video/videotest"
)

// theatre shows a song at one beat a second, with no window.
type theatre struct {
	*Scenery
	t        testing.TB
	window   image.Point
	clock    time.Duration
	messages []string
}

func write(t testing.TB, dir, name string, content []byte) {
	if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func plain(c color.Color) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 48, 24))
	file := new(bytes.Buffer)
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	_ = png.Encode(file, picture)
	return file.Bytes()
}

func newTheatre(t testing.TB, dir, tags string) *theatre {
	for name, content := range map[string][]byte{
		"a.png":     plain(color.White),
		"b.png":     plain(color.Black),
		"clear.png": plain(color.RGBA{A: 99}),
		"junk.png":  []byte("junk"),
		"s.sm":      []byte("#BPMS:0=60;" + tags + "#NOTES:dance-single::Easy:1::1000\n;"),
	} {
		write(t, dir, name, content)
	}
	src := loader.Source{Pack: os.DirFS(dir), File: "s.sm"}
	song, _, err := loader.Load(src)
	if err != nil {
		t.Fatal(err)
	}
	th := &theatre{t: t, window: image.Pt(64, 36)}
	notify := func(message string) { th.messages = append(th.messages, message) }
	th.Scenery = New(src, song, loader.FindMedia(src, song, nil), notify)
	t.Cleanup(func() {
		th.Close()
		th.videos.decoder.Wait()
	})
	return th
}

func at(seconds float64) Frame { return Frame{Now: timing.Seconds(seconds), Rate: 1} }

// settle runs frames until nothing is being waited for.
func (th *theatre) settle(f Frame) {
	for start, quiet := time.Now(), 0; quiet < 2; {
		th.clock += time.Second
		th.Update(th.window, th.clock, f)
		quiet++
		starting := slices.ContainsFunc(th.videos.playing, func(s playingVideo) bool { return s.image == nil })
		if th.plan == nil || th.pictures.busy || starting {
			quiet = 0
			time.Sleep(time.Millisecond)
		}
		if time.Since(start) > 30*time.Second {
			th.t.Fatal("the scenery never settled")
		}
	}
}

func (th *theatre) describe(sheets []sheet) string {
	var parts []string
	for _, s := range sheets {
		name := map[bool]string{true: "ambient", false: "plain"}[s.ambient]
		for key, found := range th.pictures.cache {
			if found.image == s.image {
				name = path.Base(key.file)
			}
		}
		if s.image != nil && name == "plain" {
			name = "video"
		}
		if opacity := float64(s.tint.A) * (1 - s.progress); opacity < 1 && !s.ambient {
			name += fmt.Sprintf(" %.2f", opacity)
		}
		parts = append(parts, name)
	}
	return strings.Join(parts, ", ")
}

func (th *theatre) expect(f Frame, want string) {
	th.t.Helper()
	th.settle(f)
	if th.describe(th.composeBack(f)) != want {
		th.t.Errorf("%+v shows %q, want %q", f, th.describe(th.composeBack(f)), want)
	}
}

func TestOnlyWhatCanBeSeenIsDrawnInWhateverOrderTimeGoes(t *testing.T) {
	const lower = "#BGCHANGES:4=a.png=1=1,10=b.png=1=1,20=-random-=1=1,30=clear.png;"
	const upper = "#BGCHANGES2:40=clear.png,50=a.png,60=flash;"
	th := newTheatre(t, t.TempDir(), lower+upper)
	shown := map[Frame]string{
		at(-5): "ambient", at(4.25): "ambient, a.png 0.25", at(9): "a.png", at(10.25): "b.png, a.png 0.75", at(11): "b.png",
		{Now: timing.Seconds(11), Rate: 2}: "b.png, a.png 0.50", at(20.5): "ambient, b.png 0.50", at(30): "clear.png",
		at(40): "clear.png, clear.png", at(50): "a.png", at(60): "clear.png, plain 0.30", at(61): "clear.png",
		{Now: timing.Seconds(62), Calm: true}: "clear.png", {Now: timing.Seconds(9), Dim: 1}: "plain",
	}
	for range 5 {
		for f, want := range shown {
			th.expect(f, want)
		}
	}
}

func TestWhatCannotBeShownLeavesTheStillAndIsSaidOnce(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	for _, name := range []string{"v.avi", "w.avi", "x.lua", "s.lrc"} {
		write(t, dir, name, []byte("words"))
	}
	th := newTheatre(t, dir, "#BACKGROUND:a.png;#LYRICSPATH:s.lrc;#BGCHANGES:10=v.avi,20=w.avi,30=x.lua,40=junk.png;")
	for second := range 20 {
		th.expect(at(float64(second%10*5)), "a.png")
	}
	slices.Sort(th.messages)
	if want := []string{
		"The background “x.lua” is scripted for StepMania, which Footwork cannot show.",
		"This song has a video. Install ffmpeg to see it.",
		"“junk.png” cannot be shown: it is not a PNG, JPEG, GIF, BMP or WebP picture.",
		"“s.lrc” cannot be shown: no line starts with a time such as [01:23.45].",
	}; !slices.Equal(th.messages, want) {
		t.Errorf("messages = %q", th.messages)
	}
	newTheatre(t, dir, "#BACKGROUND:junk.png;").expect(at(0), "ambient")
}

func TestAVideoIsReadyForItsCueAndStopsAfterIt(t *testing.T) {
	dir := t.TempDir()
	videotest.Write(t, filepath.Join(dir, "v.avi"), 30)
	th := newTheatre(t, dir, "#BACKGROUND:a.png;#BGCHANGES:10=v.avi,20=b.png;")
	th.expect(at(9), "a.png")
	if th.describe(th.composeBack(at(10))) != "video" {
		t.Error("the video was not made ready")
	}
	for f, want := range map[Frame]string{at(21): "b.png", {Now: timing.Seconds(15), Calm: true}: "a.png"} {
		th.expect(at(15), "video")
		th.expect(f, want)
		th.videos.decoder.Wait()
	}
}

func TestAForegroundNeverHidesTheNotes(t *testing.T) {
	th := newTheatre(t, t.TempDir(), "#FGCHANGES:1=a.png,2=b.png=1=1;")
	for f, want := range map[Frame]string{
		at(0):                                "",
		at(1):                                "a.png 0.50",
		at(2):                                "b.png 0.25, a.png 0.25",
		at(7):                                "",
		{Now: timing.Seconds(3), Calm: true}: "",
	} {
		th.settle(f)
		if th.describe(th.composeFront(f)) != want {
			t.Errorf("%+v shows %q, want %q", f, th.describe(th.composeFront(f)), want)
		}
	}
}

func TestTheCacheIsBounded(t *testing.T) {
	dir := t.TempDir()
	changes := "#BGCHANGES:"
	for i := range 100 {
		write(t, dir, fmt.Sprint(i, ".png"), plain(color.White))
		changes += fmt.Sprintf("%d=%[1]d.png,", i)
	}
	th := newTheatre(t, dir, changes+";")
	for i := range 100 {
		th.expect(at(float64(i)), fmt.Sprint(i, ".png"))
		if len(th.pictures.cache) > mostPictures {
			t.Fatalf("%d pictures are kept", len(th.pictures.cache))
		}
	}
}

func TestPicturesAreFramed(t *testing.T) {
	full, _ := png.Decode(bytes.NewReader(plain(color.White)))
	for place, want := range map[plan.Place]image.Rectangle{
		plan.Covering:  image.Rect(0, 0, 320, 240),
		plan.Centred:   image.Rect(148, 114, 172, 126),
		plan.UpperLeft: image.Rect(0, 0, 24, 12),
	} {
		framed := pictureKey{place: place}.frame(full, image.Pt(320, 240))
		painted := image.Rectangle{}
		for i := range 320 * 240 {
			if x, y := i%320, i/320; framed.RGBAAt(x, y).A > 0 {
				painted = painted.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if painted != want {
			t.Errorf("place %d paints %v, want %v", place, painted, want)
		}
	}
}

func TestAWipeGoesFromAllToNothing(t *testing.T) {
	for _, leaving := range []plan.Transition{
		{Wipe: canvas.Point{X: 1}},
		{Wipe: canvas.Point{Y: -1}},
		{Wipe: canvas.Point{X: 1}, Inward: true},
	} {
		before := 1.01
		for step := range 11 {
			places, opacities := (&sheet{leaving: leaving, progress: float64(step) / 10}).wipe()
			left := 0.0
			for i := range len(places) - 1 {
				left += math.Abs(places[i+1]-places[i]) * (opacities[i] + opacities[i+1]) / 2
			}
			if left >= before || step == 0 && left < 0.999 || step == 10 && left > 0.001 {
				t.Errorf("%+v leaves %.3f at step %d, after %.3f", leaving, left, step, before)
			}
			before = left
		}
	}
}

func TestLyricsStayInTheirArea(t *testing.T) {
	ui := &render.UI{Canvas: canvas.New(), Theme: render.NewTheme(false)}
	ui.Begin(ebiten.NewImage(1280, 720))
	for _, row := range []string{"la", strings.Repeat("many words ", 18), strings.Repeat("歌", 200)} {
		for _, area := range []canvas.Rect{{W: 120, H: 30}, {W: 300, H: 200}, {W: 900, H: 60}} {
			var c captions
			c.wrap(ui, &lyrics.Line{Rows: []string{row, row}}, area)
			height := float64(len(c.rows)) * c.style.Size * canvas.LineHeight
			if height == 0 || height > area.H || c.width+2*captionPadding > area.W {
				t.Errorf("%q takes %.0f by %.0f of %v", row, c.width, height, area)
			}
		}
	}
}

func TestASongWithNoFiles(t *testing.T) {
	song := &chart.Song{Timing: timing.Compile(timing.Data{}), Scenes: []chart.Scene{{File: "a.png"}}}
	th := &theatre{t: t, Scenery: New(loader.Source{}, song, loader.Media{}, func(message string) { t.Error(message) })}
	th.expect(at(1), "ambient")
	th.Close()
}

func crossfades(t testing.TB, count int) (frame func()) {
	var changes strings.Builder
	for i := range count {
		fmt.Fprintf(&changes, "%d=%c.png=1=1,", i, 'a'+i%2)
	}
	th := newTheatre(t, t.TempDir(), "#BGCHANGES:"+changes.String()+";")
	f := at(float64(count)/2 + 0.5)
	th.expect(f, "a.png, b.png 0.50")
	return func() {
		th.Update(th.window, th.clock, f)
		th.composeBack(f)
		th.composeFront(f)
	}
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	if allocations := testing.AllocsPerRun(100, crossfades(t, 20)); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, count := range []int{20, 50_000} {
		b.Run(fmt.Sprint(count, " changes"), func(b *testing.B) {
			frame := crossfades(b, count)
			for b.Loop() {
				frame()
			}
		})
	}
}

// A stage swaps its old scenery for new once that is ready, so this is what keeps a reload from showing black.
func TestSceneryIsReadyOnlyOnceItsPictureIsWhole(t *testing.T) {
	th := newTheatre(t, t.TempDir(), "#BGCHANGES:0=a.png;")
	f := at(5)
	for start := time.Now(); !th.Ready(f); time.Sleep(time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			t.Fatal("it was never ready")
		}
		th.clock += 10 * time.Millisecond
		th.Update(th.window, th.clock, f)
	}
	if shown := th.describe(th.composeBack(f)); shown != "a.png" {
		t.Errorf("it is ready while it shows %q", shown)
	}
}
