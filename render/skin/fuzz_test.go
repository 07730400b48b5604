package skin

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"footwork/chart"
	"footwork/judge"
	"footwork/render/canvas"
)

// sealed mends a PNG's checksums, so that damage reaches its pixels.
func sealed(picture []byte) []byte {
	const signature, frame = 8, 12
	picture = slices.Clone(picture)
	for chunk := picture[min(signature, len(picture)):]; len(chunk) >= frame; {
		end := int64(binary.BigEndian.Uint32(chunk)) + frame
		if end > int64(len(chunk)) {
			break
		}
		binary.BigEndian.PutUint32(chunk[end-4:], crc32.ChecksumIEEE(chunk[4:end-4]))
		chunk = chunk[end:]
	}
	return picture
}

func checkColours(t *testing.T, s *canvas.Sprite) {
	for _, pixel := range []float64{0.01, 0.5} {
		c := s.Paint(at(0.1, -0.2), pixel)
		if !(0 <= min(c.R, c.G, c.B, c.A) && max(c.R, c.G, c.B, c.A) < 1.001) {
			t.Errorf("it paints %+v", c)
		}
	}
}

func FuzzSkin(f *testing.F) {
	f.Add("# Mine\r\ncolour = 'Foot'\r\n", patch(8, 8, image.Rect(2, 2, 6, 6)))
	f.Add("", encoded(image.NewGray16(image.Rect(0, 0, 3, 3))))
	f.Fuzz(func(t *testing.T, settings string, picture []byte) {
		folder := t.TempDir()
		put(t, folder, "skin.toml", []byte(settings))
		put(t, folder, "up/tap.png", sealed(picture))
		s, err := read(folder)
		if err == nil {
			checkColours(t, s.own["up/tap"].Plain)
		} else if !strings.Contains(err.Error(), "skin.toml: ") && !strings.Contains(err.Error(), "tap.png: ") {
			t.Errorf("%q names no file", err)
		}
	})
}

func FuzzSheet(f *testing.F) {
	f.Add("Love 2x7 (doubleres)", patch(8, 14, image.Rect(1, 1, 7, 9)))
	f.Add("a_1x6 (res 1x6) (1)", encoded(image.NewGray(image.Rect(0, 0, 1, 6))))
	f.Fuzz(func(t *testing.T, name string, picture []byte) {
		if len(name) > 100 || strings.ContainsFunc(name, isUnsafeInAName) || strings.HasPrefix(name+".png", ".") {
			return
		}
		folder := t.TempDir()
		put(t, folder, name+".png", sealed(picture))
		names, err := SheetNames(folder)
		must(t, err)
		sheet, err := OpenSheet(folder, names[0])
		if err != nil {
			if !strings.HasPrefix(err.Error(), filepath.Join(folder, name)) {
				t.Errorf("%q names no file", err)
			}
			return
		}
		for judgment := judge.FantasticPlus; judgment <= judge.Miss; judgment++ {
			word := sheet.Word(judge.ITGRules.For(chart.Dance), judgment, true)
			checkColours(t, word.sprite)
			if fits := word.place.W <= widestWord+1e-6 && word.place.H <= tallestWord+1e-6; !fits {
				t.Errorf("a word takes %+v", word.place)
			}
		}
	})
}

func isUnsafeInAName(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`<>:"|?*/\`, r) }
