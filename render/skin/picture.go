package skin

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"math"
	"os"

	"footwork/render/canvas"
)

// largestFile is the limit for any one picture, in bytes.
const largestFile = 16 << 20

// readPNG asks allow about the picture's size before it decodes it.
func readPNG(path string, allow func(size image.Point) error) (decoded image.Image, err error) {
	defer func() { err = about(path, err) }()
	file, err := openSmall(path, largestFile)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	header, err := png.DecodeConfig(file)
	if err != nil {
		return nil, errors.New("it is not a PNG picture; save it as one")
	}
	if err := allow(image.Pt(header.Width, header.Height)); err != nil {
		return nil, fmt.Errorf("it is %d×%d pixels, but %w", header.Width, header.Height, err)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	decoded, err = png.Decode(bufio.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return decoded, nil
}

// openSmall looks before it opens, since opening a pipe would wait for ever.
func openSmall(path string, mostBytes int64) (*os.File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > mostBytes && mostBytes < 1<<20:
		return nil, fmt.Errorf("it is larger than the limit of %d KiB", mostBytes>>10)
	case info.Size() > mostBytes:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", mostBytes>>20)
	}
	return os.Open(path)
}

// about puts a path before an error, once.
func about(path string, err error) error {
	if err == nil {
		return nil
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// trimmed copies an area of a picture, less its clear margins.
func trimmed(source image.Image, area image.Rectangle) *image.RGBA {
	whole := image.NewRGBA(area)
	draw.Draw(whole, area, source, area.Min, draw.Src)
	var used image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if whole.RGBAAt(x, y).A > 0 {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	kept := image.NewRGBA(used)
	draw.Draw(kept, used, whole, used.Min, draw.Src)
	return kept
}

// spriteOf shows a frame of a picture. It averages what lies under each pixel, so it is smooth at any size.
func spriteOf(picture *image.RGBA, frame image.Rectangle) *canvas.Sprite {
	width, height := float64(frame.Dx()), float64(frame.Dy())
	return sprite(func(p canvas.Point, pixel float64) canvas.Colour {
		side := max(pixel*width/2, 1)
		left := float64(frame.Min.X) + (p.X+1)*width/2 - side/2
		top := float64(frame.Min.Y) + (p.Y+1)*height/2 - side/2
		return average(picture, left, top, side)
	})
}

// average is the colour of a square, of which what lies outside the picture is clear.
func average(picture *image.RGBA, left, top, side float64) (sum canvas.Colour) {
	first := image.Pt(int(math.Floor(left)), int(math.Floor(top)))
	last := image.Pt(int(math.Ceil(left+side)), int(math.Ceil(top+side)))
	touched := image.Rectangle{Min: first, Max: last}.Intersect(picture.Rect)
	share := func(texel int, from float64) float32 {
		return float32((canvas.Clamp(from+side-float64(texel)) - canvas.Clamp(from-float64(texel))) / side)
	}
	for y := touched.Min.Y; y < touched.Max.Y; y++ {
		rowShare := share(y, top) / 255
		for x := touched.Min.X; x < touched.Max.X; x++ {
			texel := picture.Pix[picture.PixOffset(x, y):][:4]
			weight := rowShare * share(x, left)
			sum.R += weight * float32(texel[0])
			sum.G += weight * float32(texel[1])
			sum.B += weight * float32(texel[2])
			sum.A += weight * float32(texel[3])
		}
	}
	return sum
}
