package skin

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"footwork/chart"
	"footwork/render/canvas"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, folder, name string, content []byte) {
	t.Helper()
	path := filepath.Join(folder, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, content, 0o644))
}

func encoded(picture image.Image) []byte {
	var content bytes.Buffer
	_ = png.Encode(&content, picture) // memory does not fail
	return content.Bytes()
}

// patch is a clear picture with a white rectangle in it.
func patch(width, height int, white image.Rectangle) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, white, image.NewUniform(color.White), image.Point{}, draw.Src)
	return encoded(picture)
}

// claiming is a PNG's header alone, so that only a reader that checks first can tell its size.
func claiming(width, height uint32) []byte {
	header := patch(1, 1, image.Rectangle{})[:33]
	binary.BigEndian.PutUint32(header[16:], width)
	binary.BigEndian.PutUint32(header[20:], height)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	return header
}

// seen is a part as it is drawn in orange.
func seen(part Part, p canvas.Point, pixel float64) (c canvas.Colour) {
	for _, layer := range part.Layers(new([2]Layer), In(canvas.Hex(0xFF8020))) {
		own := layer.Sprite.Paint(p, pixel)
		c = canvas.Colour{R: own.R * layer.Tint.R, G: own.G * layer.Tint.G, B: own.B * layer.Tint.B, A: own.A}.Over(c)
	}
	return c
}

// difference is the mean, from 0 to 1, of the greatest difference in any channel, at a size in pixels.
func difference(a, b Part, side int) (mean float64) {
	pixel := 2 / float64(side)
	for i := range side * side {
		p := at((float64(i%side)+0.5)*pixel-1, (float64(i/side)+0.5)*pixel-1)
		one, other := seen(a, p, pixel), seen(b, p, pixel)
		apart := func(x, y float32) float64 { return math.Abs(float64(x - y)) }
		mean += max(apart(one.R, other.R), apart(one.G, other.G), apart(one.B, other.B), apart(one.A, other.A))
	}
	return mean / float64(side*side)
}

func everyPart(s *Skin) parts {
	all := parts{}
	for name, part := range s.sharedParts() {
		all[name] = *part
	}
	for i := range panels {
		for name, part := range s.art[i].parts() {
			all[panels[i].folder+"/"+name] = *part
		}
	}
	return all
}

func TestBuiltInSkinsAreWholeAndTellTheirNotesApart(t *testing.T) {
	const clearly = 0.06
	for index, name := range BuiltInNames() {
		all := everyPart(BuiltIn(name))
		for path, part := range all {
			if difference(part, Part{}, 24) < 0.02 {
				t.Errorf("%s has next to nothing for %s", name, path)
			}
		}
		for _, p := range panels {
			tap := all[p.folder+"/tap"]
			for _, kind := range []string{"hold", "roll", "mine", p.folder + "/lift", p.folder + "/fake"} {
				if apart := difference(tap, all[kind], 24); apart < clearly {
					t.Errorf("in %s, %s is only %.3f from the tap of %s", name, kind, apart, p.folder)
				}
			}
		}
		for _, earlier := range BuiltInNames()[:index] {
			if apart := difference(all["up/tap"], BuiltIn(earlier).art[0].Tap, 24); apart < 2*clearly {
				t.Errorf("%s is only %.3f from %s", name, apart, earlier)
			}
		}
	}
}

func TestAWrittenSkinLoadsBackLookingTheSame(t *testing.T) {
	skins := t.TempDir()
	for _, name := range BuiltInNames() {
		original := BuiltIn(name)
		_, err := original.Write(skins, "My "+name)
		must(t, err)
		loaded, err := Open(skins, "MY "+name)
		must(t, err)
		if loaded.ByFoot != original.ByFoot {
			t.Errorf("%s: coloured by foot is %v", name, loaded.ByFoot)
		}
		copies := everyPart(loaded)
		for path, part := range original.own {
			if apart := difference(part, copies[path], 92); apart > 0.015 || part == copies[path] {
				t.Errorf("%s: %s is %.3f from the original", name, path, apart)
			}
		}
	}
}

func TestWritingReplacesNothingAndStaysInItsFolder(t *testing.T) {
	home := t.TempDir()
	skins := filepath.Join(home, "skins")
	put(t, skins, "Mine/mine.png", []byte("my work"))
	put(t, skins, "notes", []byte("a file"))
	for _, name := range []string{"Mine", "mine", "FLAT", "notes", "", ".", "..", "../out", "a/b", `a\b`, ".hidden", home} {
		if _, err := Default().Write(skins, name); err == nil {
			t.Errorf("wrote %q", name)
		}
	}
	left, _ := filepath.Glob(filepath.Join(home, "*", "*"))
	kept, _ := os.ReadFile(filepath.Join(skins, "Mine", "mine.png"))
	if len(left) != 2 || string(kept) != "my work" {
		t.Errorf("left %v, with %q", left, kept)
	}
}

func TestOneArrowIsTurnedForTheOthersAndTheRestIsTheDefaults(t *testing.T) {
	skins := t.TempDir()
	put(t, skins, "dots/Down/TAP.PNG", patch(20, 20, image.Rect(7, 14, 13, 20)))
	put(t, skins, "dots/right/tap-tint.png", patch(8, 8, image.Rect(0, 0, 8, 8)))
	put(t, skins, "dots/down/._tap.png", []byte("left by macOS"))
	s, err := Open(skins, "dots")
	must(t, err)
	for _, place := range []chart.Panel{{Y: 1}, {Y: -1}, {X: -1}, {X: -1, Pad: 1}, {X: 1, Y: -1}} {
		tap := s.Art(chart.Dance, place).Tap
		reach := 0.7 / math.Hypot(float64(place.X), float64(place.Y))
		tip := at(float64(place.X)*reach, float64(place.Y)*reach)
		if tap.Tinted != nil || seen(tap, tip, 0.02).B < 0.99 || seen(tap, at(-tip.X, -tip.Y), 0.02).A != 0 {
			t.Errorf("the arrow at %v is not the white dot, turned", place)
		}
	}
	own, usual := everyPart(s), everyPart(Default())
	if own["right/tap"].Plain != nil || own["right/tap"].Tinted == nil {
		t.Error("an arrow with a picture of its own has more than that")
	}
	for _, path := range []string{"mine", "hold", "left/receptor", "pump-up-left/tap", "key/tap"} {
		if difference(own[path], usual[path], 24) != 0 {
			t.Errorf("%s is not the default's", path)
		}
	}
}

func TestABadSkinIsRefusedWithItsFileAndCause(t *testing.T) {
	whole := patch(64, 64, image.Rect(9, 9, 40, 40))
	for _, bad := range []struct {
		file    string
		content []byte
		want    string
	}{
		{"mine.png", nil, "mine.png: it is not a PNG"},
		{"up/tap.png", []byte("\xff\xd8\xff\xe0 a JPEG"), "tap.png: it is not a PNG"},
		{"hold.png", whole[:len(whole)-30], "hold.png: it is damaged"},
		{"roll-tint.png", claiming(30000, 30000), "30000×30000 pixels, but a skin's pictures may be at most 512×512"},
		{"mine.png", claiming(64, 128), "must be square"},
		{"mine.png", make([]byte, largestFile+1), "limit of 16 MiB"},
		{"mine.png/inside", nil, "mine.png: it is not a file"},
		{"nested/up/tap.png", whole, "none of a skin's pictures"},
		{"skin.toml", []byte(`colour = "red"`), `skin.toml: colour is "beat" or "foot", not "red"`},
		{"skin.toml", []byte(`color = "foot"`), `"color" is not a setting`},
		{"skin.toml", []byte("\ncolour = foot"), "line 2"},
		{"skin.toml", []byte(strings.Repeat("a.", 50_000) + "a = 1"), "limit of 4 KiB"},
	} {
		skins := t.TempDir()
		put(t, skins, "bad/"+bad.file, bad.content)
		if _, err := Open(skins, "bad"); err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("%s: %v, want %q", bad.file, err, bad.want)
		}
	}
}

func TestASkinOfTooManyPixelsIsRefused(t *testing.T) {
	r := reader{pixels: mostPixels - largestSide*largestSide}
	must(t, r.allow(image.Pt(largestSide, largestSide)))
	if err := r.allow(image.Pt(1, 1)); err == nil || !strings.Contains(err.Error(), "64 pictures of 512×512") {
		t.Error(err)
	}
}

func TestOnlyFoldersOfSkinsAreListedAndOpened(t *testing.T) {
	home := t.TempDir()
	skins := filepath.Join(home, "skins")
	for name := range strings.FieldsSeq("Zed/mine.png able/mine.png Flat/mine.png .git/mine.png a.png ../out/mine.png") {
		put(t, skins, name, patch(2, 2, image.Rect(0, 0, 1, 1)))
	}
	names, err := Names(skins)
	if want := append(BuiltInNames(), "able", "Zed"); err != nil || !slices.Equal(names, want) {
		t.Errorf("%v, %v", names, err)
	}
	if own, err := Open(skins, "flat"); err != nil || own == BuiltIn("flat") {
		t.Errorf("a player's folder did not take the built-in skin's place: %v", err)
	}
	if _, err := Open(skins, "../out"); err == nil || !strings.Contains(err.Error(), "no skin is called") {
		t.Error(err)
	}
}
