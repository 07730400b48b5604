package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

const settingsVersion = 1

// LoadSettings reads config.toml. Whatever cannot be read keeps its default and gets a problem
// that says what is allowed. A missing file is no problem.
func LoadSettings(path string) (Settings, []error) {
	text, err := readText(path)
	if err != nil {
		if missing(err) {
			return newHome(), nil
		}
		return Defaults(), []error{err}
	}
	s := Defaults()
	problems, err := parse(path, text, &s)
	s.MenuKeys.shiftTakenDefaults()
	if err != nil {
		problems = append(problems, fmt.Errorf("%w; until that is mended, changes made in the game are not saved", err))
	}
	return s, problems
}

// newHome returns the settings where there is no file. A file that lacks the key is older than the welcome.
func newHome() Settings {
	s := Defaults()
	s.Welcomed = false
	return s
}

// CreateSettings writes the commented defaults, unless the file exists.
func CreateSettings(path string) error {
	if _, err := readText(path); !missing(err) {
		return nil //nolint:nilerr // LoadSettings reports why a file that exists cannot be read
	}
	defaults := newHome()
	return SaveSettings(path, &defaults, &defaults)
}

// LoadSongFolders reads only songs.folders, and reports whether the file has a list that can be used.
func LoadSongFolders(path string) (folders []string, usable bool) {
	text, err := readText(path)
	if err != nil {
		return nil, false
	}
	s := Defaults()
	s.SongFolders = nil
	_, _ = parse(path, text, &s) // The game reported the file's problems when it started.
	return s.SongFolders, s.SongFolders != nil
}

// parse returns problems with single values, and an error if the file must not be written to.
func parse(path, text string, s *Settings) (problems []error, err error) {
	var top map[string]toml.Primitive
	meta, err := toml.Decode(text, &top)
	if err != nil {
		return nil, syntaxError(path, err, s)
	}
	problems = addProfiles(path, &meta, s)
	fields := fieldsOf(s)
	lines := strings.SplitAfter(text, "\n")
	version := settingsVersion
	var walk func(prefix string, table map[string]toml.Primitive)
	walk = func(prefix string, table map[string]toml.Primitive) {
		for key, raw := range table {
			name := prefix + strings.ToLower(key)
			var inner map[string]toml.Primitive
			if i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.name(), name) }); i >= 0 {
				if f := &fields[i]; !f.read(&meta, raw) {
					problem := fmt.Errorf("%s must be %s; using %s", f.name(), f.allowed, f.value())
					problems = append(problems, fmt.Errorf("%s: %w", place(path, lines, f), problem))
				}
				continue
			}
			switch {
			case name == "version" && meta.PrimitiveDecode(raw, &version) == nil:
			case meta.PrimitiveDecode(raw, &inner) == nil && inner != nil:
				walk(name+".", inner)
			default:
				problems = append(problems, fmt.Errorf("%s: %q is not a setting, and does nothing", path, name))
			}
		}
	}
	walk("", top)
	for _, name := range s.Playing {
		s.AddProfile(name)
	}
	slices.SortFunc(problems, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return problems, checkVersion(path, version, settingsVersion)
}

// addProfiles makes a profile for each section that there is for one, so that its keys are known.
func addProfiles(path string, meta *toml.MetaData, s *Settings) (problems []error) {
	for _, key := range meta.Keys() {
		switch {
		case len(key) < 2 || !strings.EqualFold(key[0], "profiles"):
		case ValidName(key[1]) && len(s.Profiles) < MaxProfiles:
			s.AddProfile(key[1])
		case len(key) == 2:
			const leftOut = "%s: profile %q is left out: a name has %s, and there may be %d"
			problems = append(problems, fmt.Errorf(leftOut, path, key[1], NameRule, MaxProfiles))
		}
	}
	return problems
}

// syntaxError adds what is allowed, since most such errors are a value without its quotes.
func syntaxError(path string, err error, s *Settings) error {
	parseError, _ := errors.AsType[toml.ParseError](err)
	for _, f := range fieldsOf(s) {
		if strings.EqualFold(f.name(), strings.ReplaceAll(parseError.LastKey, `"`, "")) {
			return fmt.Errorf("%w; it must be %s", located(path, err), f.allowed)
		}
	}
	return located(path, err)
}

func place(path string, lines []string, f *field) string {
	if at, found := locate(lines, f); found {
		return fmt.Sprintf("%s:%d", path, at+1)
	}
	return path
}
