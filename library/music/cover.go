package music

import (
	"bytes"
	"image"
	_ "image/jpeg" // These are the formats of covers.
	_ "image/png"
	"io/fs"
	"path"
	"regexp"

	"footwork/autochart"
	"footwork/loader"
)

const largestCover = 32 << 20

// coverName matches the pictures that music players take for an album's.
var coverName = regexp.MustCompile(`(?i)^(cover|folder|front|album)\.(jpe?g|png)$`)

// cover is the zero value for none.
type cover struct {
	name    string
	content []byte
}

// coverOf prefers the picture in the tags to that of the music's folder.
func coverOf(tags autochart.Tags, music loader.Source) cover {
	found := asCover(tags.Cover)
	folder := path.Dir(music.File)
	entries, _ := fs.ReadDir(music.Pack, folder) // the song does without
	for _, entry := range entries {
		if found.content == nil && coverName.MatchString(entry.Name()) {
			content, _ := loader.ReadFile(music.Pack, path.Join(folder, entry.Name()), largestCover)
			found = asCover(content)
		}
	}
	return found
}

func asCover(content []byte) cover {
	_, format, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil || len(content) > largestCover {
		return cover{}
	}
	return cover{"cover." + format, content}
}
