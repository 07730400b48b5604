package loader

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // each of these registers a decoder
	"image/jpeg"
	"image/png"
	"io/fs"

	_ "golang.org/x/image/webp"

	_ "footwork/loader/bitmap"
)

const (
	maxImageSide   = 16384
	maxImagePixels = 40_000_000 // an 8K screen has 33 million
)

// ReadImage decodes a PNG, JPEG, GIF, BMP or WebP, whatever its name ends in. An animation gives its first
// frame. The error is a *FileError.
func ReadImage(fsys fs.FS, name string) (image.Image, error) {
	picture, err := decodeImage(fsys, name)
	if err != nil {
		return nil, Failure(name, err)
	}
	return picture, nil
}

func decodeImage(fsys fs.FS, name string) (image.Image, error) {
	content, err := ReadFile(fsys, name, maxFileSize)
	if err != nil {
		return nil, err
	}
	content = stillWebP(content)
	size, _, err := image.DecodeConfig(bytes.NewReader(content))
	switch {
	case err != nil:
		return nil, explainImage(err)
	case min(size.Width, size.Height) < 1:
		return nil, errors.New("the picture has no pixels")
	case max(size.Width, size.Height) > maxImageSide || size.Width*size.Height > maxImagePixels:
		return nil, fmt.Errorf("the picture is %d by %d pixels; the limits are %d a side and %d million in all",
			size.Width, size.Height, maxImageSide, maxImagePixels/1_000_000)
	}
	picture, format, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		return nil, explainImage(err)
	}
	if format == "webp" {
		stretchToFullRange(picture)
	}
	return picture, nil
}

func explainImage(err error) error {
	rare := errors.Is(err, errors.ErrUnsupported) ||
		errors.As(err, new(jpeg.UnsupportedError)) || errors.As(err, new(png.UnsupportedError))
	switch {
	case errors.Is(err, image.ErrFormat):
		return errors.New("it is not a PNG, JPEG, GIF, BMP or WebP picture")
	case rare:
		return fmt.Errorf("the picture is of a rare kind that Footwork cannot read (%w)", err)
	default:
		return fmt.Errorf("the picture is damaged (%w)", err)
	}
}
