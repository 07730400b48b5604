package course

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"footwork/chart"
	"footwork/library"
	"footwork/loader"
	"footwork/loader/diag"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/loader/text"
)

// Limits, which docs/reference/courses.md states.
const (
	MostEntries = 1000
	largestFile = 1 << 20
	mostLives   = 999
	longestTime = 24 * time.Hour
	longestName = 200
)

var (
	unclosedTag = &diag.Rule{Code: "unclosed-tag", Severity: diag.Info, Fix: "end the tag with a semicolon"}
	strayMods   = &diag.Rule{Code: "misplaced-tag", Severity: diag.Warning, Fix: "put #MODS before the song that it is for"}
)

// IsFile reports whether a name is that of a course.
func IsFile(name string) bool { return strings.EqualFold(filepath.Ext(name), Ending) }

// Load reads the course at a path. Its error is a [loader.FileError].
func Load(path string) (*Course, []diag.Diagnostic, error) {
	source, err := library.SourceOf(path)
	if err != nil {
		return nil, nil, err
	}
	stored, err := loader.ReadFile(source.Pack, source.File, largestFile)
	if err != nil {
		return nil, nil, loader.Failure(path, err)
	}
	return Parse(path, stored)
}

// Parse is Load for a file that has been read.
func Parse(path string, stored []byte) (*Course, []diag.Diagnostic, error) {
	if len(stored) > largestFile {
		return nil, nil, loader.Failure(path, fmt.Errorf("a course may be at most %d MiB", largestFile>>20))
	}
	file, err := text.Read(stored, text.Western)
	if err != nil {
		return nil, nil, loader.Failure(path, err)
	}
	r := reader{course: &Course{Path: path, text: file.Text}, log: diag.NewLog(path, file.Text)}
	for tag := range msd.Tags(file.Text) {
		r.readTag(tag)
		if len(r.course.Entries) > MostEntries {
			return nil, nil, loader.Failure(path, fmt.Errorf("a course may have at most %d songs", MostEntries))
		}
	}
	if len(r.attacks) > 0 {
		r.log.Add(strayMods, r.attacksAt, "no song follows these #MODS, so they do nothing")
	}
	if len(r.course.Entries) == 0 {
		return nil, nil, loader.Failure(path, errors.New("it has no #SONG or #SONGSELECT, so it is not a course"))
	}
	name := text.Name(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), text.Western)
	r.course.Title = cmp.Or(r.course.Title, text.Printable(name))
	return r.course, r.log.Diagnostics(), nil
}

type reader struct {
	course *Course
	log    *diag.Log
	// at is the tag that is being read.
	at diag.Spot

	// attacks wait for the next song, and gain holds for every later one.
	attacks   []chart.Attack
	attacksAt diag.Spot
	gain      time.Duration
}

func (r *reader) readTag(tag msd.Tag) {
	r.at = diag.Spot{Offset: tag.Start}
	value := tag.Value
	if !tag.Closed {
		r.log.Add(unclosedTag, r.at, "#%s has no closing semicolon", text.Excerpt([]byte(tag.Name)))
		if tag.Name != "MODS" && tag.Name != "SONGSELECT" {
			value = value.TrimStart().Before("\r\n")
		}
	}
	c := r.course
	switch tag.Name {
	case "COURSE":
		c.Title = nameIn(value)
	case "COURSETRANSLIT":
		c.TitleTranslit = nameIn(value)
	case "SCRIPTER":
		c.Author = nameIn(value)
	case "DESCRIPTION":
		c.Description = nameIn(value)
	case "REPEAT":
		c.Repeats = strings.Contains(strings.ToLower(value.Text()), "yes")
	case "LIVES":
		c.Lives = int(r.number(value.Text(), mostLives))
	case "GAINSECONDS":
		r.gain = r.seconds(value.Text())
	case "METER":
		r.readMeter(value)
	case "STYLE":
		r.readStyles(value)
	case "MODS":
		r.readAttacks(value)
	case "SONG":
		r.add(r.readSong(value))
	case "SONGSELECT":
		r.add(r.readSongSelect(value))
	}
}

func nameIn(value msd.Span) string { return text.Shorten(text.Printable(value.Text()), longestName) }

func (r *reader) newEntry() Entry {
	return Entry{Attacks: r.attacks, GainTime: r.gain, GainLives: -1, offset: r.at.Offset}
}

func (r *reader) add(entry Entry) {
	r.course.Entries = append(r.course.Entries, entry)
	r.attacks = nil
}

// number is never below 0 or above most.
func (r *reader) number(written string, most float64) float64 {
	written = strings.TrimSpace(written)
	value, length := msd.Number([]byte(written))
	if length < len(written) {
		r.log.Add(draft.BadValue, r.at, "%s is not a plain number, and is taken as %s", []byte(written), diag.Decimal(value))
	}
	return min(max(value, 0), most)
}

func (r *reader) seconds(written string) time.Duration {
	return draft.Duration(r.number(written, longestTime.Seconds()))
}

func (r *reader) readMeter(value msd.Span) {
	const mostMeter = 999
	name, meter, isNamed := value.Cut(':')
	if !isNamed || meter.Blank() {
		r.course.Meters[Regular] = int(r.number(name.Text(), mostMeter))
	} else if level, ok := LevelNamed(name.Text()); ok {
		r.course.Meters[level] = int(r.number(meter.Text(), mostMeter))
	} else if !strings.EqualFold(name.Text(), "edit") {
		r.log.Add(draft.BadValue, r.at, "%s is no difficulty of a course, so its meter is left out", name.Bytes())
	}
}

// readStyles takes "double" for that style of each game, and "versus" for single.
func (r *reader) readStyles(value msd.Span) {
	for part := range value.Split(',') {
		name := strings.Replace(strings.ToLower(part.Text()), "versus", "single", 1)
		known := name == ""
		for _, style := range chart.Styles() {
			fits := style.Name == name || strings.HasSuffix(style.Name, "-"+name)
			known = known || fits
			if fits && style.Game != chart.Floor && !slices.Contains(r.course.Styles, style) {
				r.course.Styles = append(r.course.Styles, style)
			}
		}
		if !known {
			r.log.Add(draft.BadValue, r.at, "%s is not a style", part.Bytes())
		}
	}
}

// The format's own description puts a colon where real files have an equals sign.
var attackKey = regexp.MustCompile(`(?i)\b(TIME|LEN|END|MODS)\s*[=:]`)

// readAttacks goes by the keys alone, since real files leave out and double the colons between them.
func (r *reader) readAttacks(value msd.Span) {
	written := value.Bytes()
	keys := attackKey.FindAllSubmatchIndex(written, -1)
	var times draft.AttackTimes
	for i, key := range keys {
		field := written[key[1]:]
		if i+1 < len(keys) {
			field = written[key[1]:keys[i+1][0]]
		}
		field, _, _ = bytes.Cut(field, []byte(":"))
		said := strings.Trim(string(field), ", \t\r\n")
		name := strings.ToUpper(string(written[key[2]:key[3]]))
		if name == "MODS" {
			r.attacks = append(r.attacks, times.Attack(said))
			r.attacksAt = r.at
		} else {
			times.Set(name, r.seconds(said))
		}
	}
}
