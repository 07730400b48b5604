package skin

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"footwork/render/canvas"
)

// Limits of a skin's pictures, in pixels.
const (
	largestSide = 512
	mostPixels  = 64 * largestSide * largestSide
)

// largestSettings is small because a key with very many parts takes TOML's reader quadratic time and memory.
const largestSettings = 4 << 10

// The names of a skin's files.
const (
	plainEnding  = ".png"
	tintedEnding = "-tint.png"
	settingsFile = "skin.toml"
)

// Names lists the built-in skins, and then the folders in a player's folder of skins.
func Names(skins string) ([]string, error) {
	names := BuiltInNames()
	entries, err := visible(skins)
	for _, name := range entries {
		if isFolder(filepath.Join(skins, name)) && BuiltIn(name) == nil {
			names = append(names, name)
		}
	}
	return names, err
}

// Open returns the skin with a name in any letter case: the player's own, or else a built-in one.
func Open(skins, name string) (*Skin, error) {
	entries, err := visible(skins)
	if own, ok := named(entries, name); ok && isFolder(filepath.Join(skins, own)) {
		return read(filepath.Join(skins, own))
	}
	if found := BuiltIn(name); found != nil {
		return found, nil
	}
	if err != nil {
		return nil, err
	}
	return nil, fmt.Errorf("no skin is called %q, built in or in %s", name, skins)
}

// visible lists a folder, which need not exist, without its hidden files and in the order of a dictionary.
func visible(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return names, about(folder, err)
}

// named finds a name in any letter case.
func named(names []string, wanted string) (string, bool) {
	index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) })
	if index < 0 {
		return "", false
	}
	return names[index], true
}

// isFolder follows links.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// reader gathers the parts of one skin.
type reader struct {
	parts  parts
	pixels int
}

func read(folder string) (*Skin, error) {
	entries, err := visible(folder)
	if err != nil {
		return nil, err
	}
	r := reader{parts: parts{}}
	if err := r.readParts(folder, "", new(Skin).sharedParts()); err != nil {
		return nil, err
	}
	for _, p := range panels {
		if inner, ok := named(entries, p.folder); ok {
			if err := r.readParts(filepath.Join(folder, inner), p.folder+"/", new(Art).parts()); err != nil {
				return nil, err
			}
		}
	}
	settings, hasSettings := named(entries, settingsFile)
	if !hasSettings && len(r.parts) == 0 {
		return nil, about(folder, errors.New("it has none of a skin's pictures, such as up/tap.png; "+
			"`footwork skin write` makes a skin to start from"))
	}
	byFoot := false
	if hasSettings {
		byFoot, err = readSettings(filepath.Join(folder, settings))
		if err != nil {
			return nil, about(filepath.Join(folder, settings), err)
		}
	}
	return newSkin(r.parts, Default().own, byFoot), nil
}

func (r *reader) readParts(folder, prefix string, wanted map[string]*Part) error {
	entries, err := visible(folder)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		var part Part
		part.Tinted, err = r.readLayer(folder, entries, name+tintedEnding)
		if err != nil {
			return err
		}
		part.Plain, err = r.readLayer(folder, entries, name+plainEnding)
		if err != nil {
			return err
		}
		if part != (Part{}) {
			r.parts[prefix+name] = part
		}
	}
	return nil
}

// readLayer returns nil for a file that is not there.
func (r *reader) readLayer(folder string, entries []string, name string) (*canvas.Sprite, error) {
	file, ok := named(entries, name)
	if !ok {
		return nil, nil
	}
	picture, err := readPNG(filepath.Join(folder, file), r.allow)
	if err != nil {
		return nil, err
	}
	return spriteOf(trimmed(picture, picture.Bounds()), picture.Bounds()), nil
}

func (r *reader) allow(size image.Point) error {
	r.pixels += size.X * size.Y
	switch {
	case max(size.X, size.Y) > largestSide:
		return fmt.Errorf("a skin's pictures may be at most %d×%[1]d", largestSide)
	case size.X != size.Y:
		return errors.New("a skin's pictures must be square")
	case r.pixels > mostPixels:
		const message = "a whole skin may have only as many pixels as %d pictures of %d×%[2]d"
		return fmt.Errorf(message, mostPixels/largestSide/largestSide, largestSide)
	}
	return nil
}

func readSettings(path string) (byFoot bool, err error) {
	file, err := openSmall(path, largestSettings)
	if err != nil {
		return false, err
	}
	defer file.Close()
	settings := struct{ Colour string }{Colour: "beat"}
	found, err := toml.NewDecoder(file).Decode(&settings)
	if err != nil {
		return false, err
	}
	if unknown := found.Undecoded(); len(unknown) > 0 {
		return false, fmt.Errorf("%q is not a setting; the only one is colour", unknown[0].String())
	}
	colour, ok := named([]string{"beat", "foot"}, strings.TrimSpace(settings.Colour))
	if !ok {
		return false, fmt.Errorf(`colour is "beat" or "foot", not %q`, settings.Colour)
	}
	return colour == "foot", nil
}
