package autochart

import (
	"bytes"
	"cmp"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/dhowden/tag"

	"footwork/chart"
	"footwork/loader/text"
)

// Tags is what a music file says of itself.
type Tags struct {
	Title, Artist, Genre string
	// Cover is a picture file's content, or nil.
	Cover []byte
}

// trackNumber matches the start of "07 - Title" and "07. Title", but not of "99 Luftballons".
var trackNumber = regexp.MustCompile(`^(0\d[ _]+|\d{1,3} *[.-] +)(- +)?`)

// ReadTags goes by the file's name, as in "07 - Artist - Title", where it has no title.
func ReadTags(fsys fs.FS, name string) Tags {
	tags := storedTags(fsys, name)
	if tags.Title != "" {
		return tags
	}
	stem := text.Name(strings.TrimSuffix(path.Base(name), path.Ext(name)), text.Western)
	tags.Title = cmp.Or(oneLine(trackNumber.ReplaceAllString(stem, "")), oneLine(stem), "Untitled")
	if artist, title, found := strings.Cut(tags.Title, " - "); found {
		tags.Title = title
		tags.Artist = cmp.Or(tags.Artist, artist)
	}
	return tags
}

// storedTags has none for a file whose tags are missing or damaged, since its music may well play.
func storedTags(fsys fs.FS, name string) (tags Tags) {
	file, err := fsys.Open(name)
	if err != nil {
		return tags
	}
	defer file.Close()
	defer func() { _ = recover() }() // Some damaged tags make their reader panic.
	source := file.(io.ReadSeeker)
	comments, cover := splitFLAC(file.(io.ReaderAt))
	if comments != nil {
		source = bytes.NewReader(comments)
		tags.Cover = cover
	}
	stored, err := tag.ReadFrom(source)
	if err != nil {
		return tags
	}
	tags.Title = oneLine(stored.Title())
	tags.Artist = oneLine(cmp.Or(stored.Artist(), stored.AlbumArtist()))
	tags.Genre = oneLine(stored.Genre())
	if picture := stored.Picture(); picture != nil {
		tags.Cover = picture.Data
	}
	return tags
}

func oneLine(stored string) string {
	const longest = 200
	isGap := func(r rune) bool { return r == ' ' || unicode.IsControl(r) }
	return text.Shorten(strings.Join(strings.FieldsFunc(text.Name(stored, text.Western), isGap), " "), longest)
}

// Label gives a song the names.
func (t Tags) Label(song *chart.Song) {
	song.Title = t.Title
	song.Artist = t.Artist
	song.Genre = t.Genre
}
