package ui

import (
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"footwork/internal/safefile"
)

// Photo is a picture that is drawn out of sight, at the window's size, and saved as a PNG.
type Photo struct {
	Folder string
	// Name is any text, from which the file's is made.
	Name string
	Draw func(*Context)
}

// Photograph has a photo taken with the next picture. A notice says where it went, even if the screen has closed.
func (p *Place) Photograph(photo Photo) { p.stack.Photo = &photo }

// Save writes a new file, and returns its path. It belongs off the frame loop.
func (p Photo) Save(pixels *image.RGBA) (string, error) {
	if err := os.MkdirAll(p.Folder, 0o755); err != nil {
		return "", err
	}
	path := safefile.FreeName(filepath.Join(p.Folder, fileNameOf(p.Name)+".png"))
	return path, safefile.Create(path, func(out io.Writer) error { return png.Encode(out, pixels) })
}

// fileNameOf keeps what every system allows in a name, and no more of it than fits.
func fileNameOf(text string) string {
	const mostRunes = 56 // of up to four bytes each
	kept := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) && r != '-'
	})
	name := []rune(strings.Join(kept, " "))
	return strings.TrimSpace(string(name[:min(len(name), mostRunes)]))
}
