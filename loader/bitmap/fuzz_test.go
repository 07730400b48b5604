package bitmap

import (
	"bytes"
	"image"
	"testing"
)

func FuzzDecode(f *testing.F) {
	for _, e := range examples() {
		f.Add(e.file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		size, err := decodeConfig(bytes.NewReader(file))
		if err != nil || max(size.Width, size.Height) > 300 {
			return
		}
		picture, err := Decode(bytes.NewReader(file))
		if err != nil {
			return
		}
		letters(picture) // every pixel can be read
		if picture.Bounds() != image.Rect(0, 0, size.Width, size.Height) {
			t.Fatalf("it says %v, and has the bounds %v", size, picture.Bounds())
		}
	})
}
