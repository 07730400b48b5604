package skin

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"footwork/internal/safefile"
)

// A sheet is named as in StepMania: "Name 2x7 (doubleres).png".
var (
	gridHint = regexp.MustCompile(`(?i)(?:^|[ _-])(\d+)x(\d+)(?:$|[ _-])`)
	// otherHint also takes the " (1)" that a browser adds to a second download.
	otherHint = regexp.MustCompile(`(?i)\(?doubleres\)?|\((?:res \d+x\d+|mipmaps|stretch|32bpp|dither|\d+)\)`)
)

type sheetLayout struct {
	columns, rows int
	doubleRes     bool
}

// IsPicture reports whether a path is named as a PNG file.
func IsPicture(path string) bool { return strings.EqualFold(filepath.Ext(path), plainEnding) }

// splitHints returns the name that a sheet is chosen by, and its columns and rows, which are 0 if it does not say.
func splitHints(path string) (name string, columns, rows int) {
	stem := filepath.Base(path)
	if IsPicture(stem) {
		stem = stem[:len(stem)-len(plainEnding)]
	}
	name = otherHint.ReplaceAllString(stem, " ")
	if grids := gridHint.FindAllStringSubmatchIndex(name, -1); grids != nil {
		last := grids[len(grids)-1]
		columns, _ = strconv.Atoi(name[last[2]:last[3]]) // too many digits give a number that is refused later
		rows, _ = strconv.Atoi(name[last[4]:last[5]])
		name = name[:last[0]] + " " + name[last[1]:]
	}
	return cmp.Or(strings.Trim(strings.Join(strings.Fields(name), " "), " _-"), stem), columns, rows
}

func layoutOf(path string) (sheetLayout, error) {
	_, columns, rows := splitHints(path)
	if columns != 1 && columns != 2 || rows != 6 && rows != 7 {
		return sheetLayout{}, errors.New(
			`a sheet's name must give its columns and rows as 1x6, 2x6, 1x7 or 2x7, as "Name 2x7.png" does`)
	}
	return sheetLayout{columns, rows, strings.Contains(strings.ToLower(filepath.Base(path)), "doubleres")}, nil
}

// sheetsIn returns the pictures in a folder, and the name of each. Those that would share one keep their whole names.
func sheetsIn(folder string) (names, files []string, err error) {
	entries, err := visible(folder)
	count := map[string]int{}
	for _, file := range entries {
		if IsPicture(file) {
			name, _, _ := splitHints(file)
			count[strings.ToLower(name)]++
			names = append(names, name)
			files = append(files, file)
		}
	}
	for i, name := range names {
		if count[strings.ToLower(name)] > 1 {
			names[i] = strings.TrimSuffix(files[i], filepath.Ext(files[i]))
		}
	}
	return names, files, err
}

// SheetNames lists the sheets in a folder.
func SheetNames(folder string) ([]string, error) {
	names, _, err := sheetsIn(folder)
	return names, err
}

// OpenSheet reads the sheet in a folder that has a name, in any letter case and with or without its hints.
func OpenSheet(folder, name string) (*Sheet, error) {
	names, files, err := sheetsIn(folder)
	if err != nil {
		return nil, err
	}
	for i := range names {
		if strings.EqualFold(names[i], name) || strings.EqualFold(files[i], name) {
			return ReadSheet(filepath.Join(folder, files[i]))
		}
	}
	// A name that was chosen earlier still holds once a namesake has come or gone.
	wanted, _, _ := splitHints(name)
	for _, file := range files {
		if short, _, _ := splitHints(file); strings.EqualFold(short, wanted) {
			return ReadSheet(filepath.Join(folder, file))
		}
	}
	return nil, fmt.Errorf("no sheet of judgments is called %q in %s", name, folder)
}

// InstallSheet copies a sound sheet into a folder, and replaces nothing.
func InstallSheet(folder, path string) error {
	if _, err := ReadSheet(path); err != nil {
		return err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	err = safefile.Create(filepath.Join(folder, filepath.Base(path)), safefile.Bytes(content))
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s is already among your judgments", filepath.Base(path))
	}
	return err
}
