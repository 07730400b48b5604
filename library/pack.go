package library

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"time"

	"footwork/loader"
	"footwork/loader/text"
)

// itgOffset is the bias with which packs for the In The Groove cabinet were synced.
const itgOffset = -9 * time.Millisecond

// pack is what the songs of one folder share.
type pack struct {
	title, banner string
	offset        time.Duration
}

// PackOffset returns what the Pack.ini of a song's pack adds to its #OFFSET. At -9 ms, for an ITG
// pack, every note falls 9 ms later.
func PackOffset(src loader.Source) time.Duration { return readPack(src).offset }

// PackBanner returns the path, in its source's Pack, of the banner of a song's pack, or "".
func PackBanner(src loader.Source) string { return loader.FindPackBanner(src, readPack(src).banner) }

func readPack(src loader.Source) pack {
	folder := filepath.Dir(src.Path)
	if path.Dir(src.File) != "." {
		folder = filepath.Dir(folder)
	}
	p := pack{title: text.Decode([]byte(filepath.Base(folder)))}
	entries, _ := fs.ReadDir(src.Pack, ".") // a pack that cannot be listed has no settings
	for _, entry := range entries {
		if !strings.EqualFold(entry.Name(), "Pack.ini") {
			continue
		}
		keys := readINI(src.Pack, entry.Name(), "Group")
		if keys["version"] == "" { // ITGmania ignores such a file
			continue
		}
		p.title = text.Shorten(cmp.Or(keys["displaytitle"], p.title), 255)
		p.banner = keys["banner"]
		if strings.EqualFold(keys["syncoffset"], "ITG") {
			p.offset = itgOffset
		}
	}
	return p
}

// readINI returns the values in one section of a file, by their keys in lower case. A file that
// cannot be read has none.
func readINI(fsys fs.FS, name, section string) map[string]string {
	const longest = 1 << 20
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, longest))
	content, _ = text.WithoutBOM(content)

	keys, inside := map[string]string{}, false
	for line := range strings.FieldsFuncSeq(string(content), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if heading, ok := strings.CutPrefix(strings.TrimSpace(line), "["); ok {
			heading, _, _ = strings.Cut(heading, "]")
			inside = strings.EqualFold(strings.TrimSpace(heading), section)
		} else if key, value, ok := strings.Cut(line, "="); ok && inside {
			keys[strings.ToLower(strings.TrimSpace(key))] = strings.TrimSpace(text.Decode([]byte(value)))
		}
	}
	return keys
}
