package library

import (
	"archive/zip"
	"errors"
	"fmt"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"footwork/loader"
	"footwork/loader/text"
)

// Limits on an archive, which docs/reference/library.md states.
const (
	maxMembers   = 200_000
	maxDepth     = 32
	maxUnpacked  = 64 << 30
	maxRatio     = 100 // of unpacked to packed size, once past alwaysUnpack
	alwaysUnpack = 256 << 20
)

// singlesPack is the pack of songs that come on their own.
const singlesPack = "Singles"

// member is a file of an archive with its slash-separated path, which is safe to create.
type member struct {
	*zip.File
	path string
}

// membersOf returns the ordinary files of an archive of size bytes, or why none of it should be trusted.
func membersOf(archive *zip.Reader, size int64) (members []member, err error) {
	if len(archive.File) > maxMembers {
		return nil, fmt.Errorf("it has more than %d files, which is the limit", maxMembers)
	}
	var total uint64
	names := namesOf(archive.File)
	for i, file := range archive.File {
		parts, err := partsOf(names[i])
		if err != nil {
			return nil, fmt.Errorf("the path %q in it %w", text.Excerpt([]byte(names[i])), err)
		}
		isFile := len(parts) > 0 && file.Mode().IsRegular() && !strings.HasSuffix(names[i], "/")
		if !isFile || slices.ContainsFunc(parts, isClutter) {
			continue
		}
		const encrypted = 1
		total += min(file.UncompressedSize64, maxUnpacked+1)
		switch {
		case file.Flags&encrypted != 0:
			return nil, errors.New("it has a password; unpack it with another program and add the folder")
		case total > maxUnpacked:
			return nil, fmt.Errorf("it unpacks to more than %d GiB, which is the limit", maxUnpacked>>30)
		case total > max(alwaysUnpack, maxRatio*uint64(size)):
			return nil, fmt.Errorf("it unpacks to more than %d times its size, which is the limit", maxRatio)
		}
		members = append(members, member{file, path.Join(convert(parts, safeName)...)})
	}
	return members, nil
}

var startsAtRoot = regexp.MustCompile(`^([A-Za-z]:)?/`)

// partsOf splits a name in an archive into folders and a file.
func partsOf(name string) ([]string, error) {
	parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
	switch {
	case startsAtRoot.MatchString(name) && len(parts) > 0, slices.Contains(parts, ".."):
		return nil, errors.New("leads outside the songs folder")
	case len(parts) > maxDepth:
		return nil, fmt.Errorf("is more than %d folders deep, which is the limit", maxDepth)
	}
	return parts, nil
}

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// safeName changes a name as little as it must, since charts refer to their files by name.
func safeName(name string) string {
	forbidden := `/\`
	if runtime.GOOS == "windows" {
		forbidden = `/\<>:"|?*`
		name = strings.TrimRight(name, ". ")
	}
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == text.HalfCharacter || strings.ContainsRune(forbidden, r) {
			return '_'
		}
		return r
	}, name)
	if strings.Trim(name, ". ") == "" || deviceName.MatchString(name) || isClutter(name) {
		return "_" + name
	}
	return name
}

// layOut finds the folder of an archive that holds its songs, and where in a songs folder it belongs.
func layOut(members []member, archiveName string) (top, target string, err error) {
	var folders []string // These have charts.
	hasPackFile := false
	for _, m := range members {
		if _, isChart := loader.Preference(m.path); isChart {
			folders = append(folders, path.Dir(m.path))
		}
		hasPackFile = hasPackFile || strings.EqualFold(m.path, "Pack.ini")
	}
	if len(folders) == 0 {
		return "", "", whyNoSongs(members)
	}
	nameOf := func(folder string) string {
		if folder == "." || strings.EqualFold(folder, "Songs") {
			return safeName(text.Name(strings.TrimSuffix(archiveName, path.Ext(archiveName)), text.Western))
		}
		return path.Base(folder)
	}
	top = commonFolder(folders)
	if !slices.Contains(folders, top) { // several songs
		return top, nameOf(top), nil
	}
	if parent := path.Dir(top); parent != "." || hasPackFile && top != "." { // a pack of one
		return parent, nameOf(parent), nil
	}
	return top, path.Join(singlesPack, nameOf(top)), nil
}

func commonFolder(folders []string) string {
	common := folders[0]
	for _, folder := range folders {
		for common != "." && !strings.HasPrefix(folder+"/", common+"/") {
			common = path.Dir(common)
		}
	}
	return common
}

func whyNoSongs(members []member) error {
	for _, m := range members {
		switch ending := strings.ToLower(path.Ext(m.path)); ending {
		case ".zip", ".smzip", ".rar", ".7z":
			return errors.New("it holds no songs, only other archives; take those out first")
		case ".osu", ".bmson":
			return fmt.Errorf("it holds no songs that Footwork reads: its charts are %s files", ending)
		}
	}
	return errors.New("it holds no songs: there is no " + loader.Endings + " file in it")
}
