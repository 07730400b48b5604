package game

import (
	"context"
	"encoding/binary"
	"math"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/audio"
	"footwork/audio/output"
)

// ear is a sound card that keeps the left channel of what it plays.
type ear struct {
	output.Feed
	h *harness

	mutex sync.Mutex
	heard []float32
}

// listen moves the game to a card that the test can hear. A song under way must be restarted.
func (h *harness) listen() *ear {
	e := &ear{h: h}
	h.audio.Close()
	h.audio = audio.Start([]output.Driver{{Name: "test card", Run: func(ctx context.Context, feed output.Feed) error {
		e.Feed = feed
		return output.Silent().Run(ctx, e)
	}}})
	time.Sleep(200 * ms)
	return e
}

func (e *ear) Fill(dst []output.Frame) {
	e.Feed.Fill(dst)
	e.mutex.Lock()
	defer e.mutex.Unlock()
	for _, frame := range dst {
		e.heard = append(e.heard, frame[0])
	}
}

// pitch runs the game for a second, and returns the hertz of the one note heard in it, or 0.
func (e *ear) pitch() (hertz int) {
	e.h.run(time.Second)
	e.mutex.Lock()
	defer e.mutex.Unlock()
	last := e.heard[len(e.heard)-output.FrameRate:]
	for i := 1; i < len(last); i++ {
		if last[i-1] < 0 && last[i] >= 0 {
			hertz++
		}
	}
	return (hertz + 5) / 10 * 10
}

// toneFile returns a WAV file of ten seconds of one pitch.
func toneFile(hertz float64) string {
	const sampleRate, length = 8000, 80_000
	data, _ := binary.Append([]byte("RIFF\xff\xff\xff\x7fWAVEfmt "), binary.LittleEndian, []uint32{16, 1<<16 | 1, sampleRate, 2 * sampleRate, 16<<16 | 2})
	data = binary.LittleEndian.AppendUint32(append(data, "data"...), 2*length)
	for i := range length {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(12000*math.Sin(2*math.Pi*hertz*float64(i)/sampleRate))))
	}
	return string(data)
}

func TestTheSongListPlaysAPreviewFileAndTheSongItsMusic(t *testing.T) {
	for tag, want := range map[string]int{"#PREVIEW:taste.wav;": 600, "#PREVIEW:missing.wav;": 300, "": 300} {
		inGame(t, func(h *harness) {
			h.write("songs/A Pack/One/music.wav", toneFile(300))
			h.write("songs/A Pack/One/taste.wav", toneFile(600))
			h.write("songs/A Pack/One/one.ssc", "#TITLE:One;#MUSIC:music.wav;#SAMPLESTART:1;#SAMPLELENGTH:6;#BPMS:0=60;"+tag+
				"#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:0000\n,0000\n,1000\n;")
			h.start(Options{})
			ear := h.listen()
			h.press("Up", "Up", "Enter", "Down")
			if h.run(time.Second); ear.pitch() != want {
				h.t.Errorf("with %q the list plays %d Hz, want %d", tag, ear.pitch(), want)
			}
			h.press("Enter")
			if h.run(time.Second); ear.pitch() != 300 {
				h.t.Errorf("with %q the song plays %d Hz", tag, ear.pitch())
			}
		})
	}
}

func TestASaveUnderTestReadsTheKeysoundsAgain(t *testing.T) {
	chart := func(sounds string) string {
		return "#BPMS:0=60;#KEYSOUNDS:" + sounds + ";#NOTES:dance-single::Easy:1::\n1[0]000\n,0000\n,0000\n,1000\n;"
	}
	inGame(t, func(h *harness) {
		h.write("Pack/One/keys/low.wav", toneFile(300))
		h.write("Pack/One/keys/high.wav", toneFile(600))
		_, save := h.testing(chart("keys/low.wav"))
		ear := h.listen()
		h.press("F5")
		want := func(after string, hertz int) {
			if h.run(200 * ms); ear.pitch() != hertz {
				h.t.Errorf("after %s, %d Hz is heard, want %d", after, ear.pitch(), hertz)
			}
		}
		h.run(3 * time.Second)
		want("the start", 300)
		save(chart("keys/high.wav,keys/low.wav"))
		want("a change of the list", 600)
		h.write("Pack/One/keys/high.wav", toneFile(900))
		save(chart("keys/high.wav,keys/low.wav"))
		want("a change of the sound's file", 900)
	})
}

func TestASaveUnderTestReadsTheBackgroundsAgain(t *testing.T) {
	inGame(t, func(h *harness) {
		// A picture that is damaged shows that it has been read, by its notice.
		chart := func(picture string) string {
			h.write("Pack/One/"+picture, "not a picture")
			return "#BGCHANGES:0=" + picture + "=1=0=0=1;" + simfile("One", 12)
		}
		window := ebiten.NewImage(320, 180)
		wantRead := func(picture string) {
			for range 5 {
				h.frame(20 * ms)
				h.Draw(window)
			}
			h.wantNotice(picture + "” cannot be shown")
		}
		_, save := h.testing(chart("first.png"))
		wantRead("first.png")
		save(chart("second.png"))
		wantRead("second.png")
	})
}
