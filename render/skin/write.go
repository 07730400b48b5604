package skin

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"footwork/render/canvas"
)

// writtenSide is about the size of an arrow on a 4K screen.
const writtenSide = 256

// Write makes a new folder for a skin in a player's folder of skins, and returns its path. It replaces nothing.
func (s *Skin) Write(skins, name string) (folder string, err error) {
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || strings.HasPrefix(name, ".") {
		return "", fmt.Errorf("%q cannot name a skin: a name has no slash, and no dot at its start", name)
	}
	names, err := Names(skins)
	if err != nil {
		return "", err
	}
	if taken, ok := named(names, name); ok {
		return "", fmt.Errorf("there is already a skin called %q: choose another name", taken)
	}
	folder = filepath.Join(skins, name)
	if err := os.MkdirAll(skins, 0o755); err != nil {
		return "", err
	}
	if err := os.Mkdir(folder, 0o755); err != nil {
		return "", err
	}
	if err := s.writeFiles(folder); err != nil {
		return "", errors.Join(err, os.RemoveAll(folder))
	}
	return folder, nil
}

func (s *Skin) writeFiles(folder string) error {
	for name, part := range s.own {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		err := errors.Join(writePNG(path+tintedEnding, part.Tinted), writePNG(path+plainEnding, part.Plain))
		if err != nil {
			return err
		}
	}
	colour := "beat"
	if s.ByFoot {
		colour = "foot"
	}
	const comment = `# Notes are tinted by their "beat", or by the "foot" that takes them.`
	settings := fmt.Sprintf("%s\ncolour = %q\n", comment, colour)
	return os.WriteFile(filepath.Join(folder, settingsFile), []byte(settings), 0o644)
}

// writePNG writes nothing for a layer that is nil.
func writePNG(path string, layer *canvas.Sprite) error {
	if layer == nil {
		return nil
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, layer.Image(writtenSide)); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
