package loader

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func FuzzWebP(f *testing.F) {
	names, _ := filepath.Glob("testdata/pictures/*.webp") // the pattern is sound
	for _, name := range names {
		file, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		size, _, err := image.DecodeConfig(bytes.NewReader(stillWebP(file)))
		if err != nil || max(size.Width, size.Height) > 300 {
			return
		}
		picture, err := ReadImage(fstest.MapFS{"a.webp": {Data: file}}, "a.webp")
		if err != nil {
			return
		}
		if picture.Bounds().Size() != image.Pt(size.Width, size.Height) {
			t.Fatalf("it passes the limits as %d×%d, and has the bounds %v", size.Width, size.Height, picture.Bounds())
		}
		picture.At(size.Width-1, size.Height-1) // its last pixel is there
	})
}
