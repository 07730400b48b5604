package library

import (
	"io/fs"
	"path"

	"footwork/internal/cores"
	"footwork/loader"
)

// ReadAtOnce is how many bytes of chart files may be in the reading at one time, unless it is one file.
// A chart takes up to fifteen times its size, so this is what bounds the memory of a scan.
const ReadAtOnce = 16 << 20

// Readers returns how many songs to read at one time. Past a dozen, it is the disk that sets the speed.
func Readers() int { return min(cores.Count(), mostReaders) }

const mostReaders = 12

// SizeOf returns how many bytes [loader.Read] takes in for a file. An .ssi counts its folder's charts.
func SizeOf(src loader.Source) (size int64) {
	files := []string{src.File}
	if format := loader.FormatOf(src.File); format != nil && format.Family == loader.FloorInfo {
		folder := path.Dir(src.File)
		entries, _ := fs.ReadDir(src.Pack, folder)
		files = convert(chartFiles(entries), func(name string) string { return path.Join(folder, name) })
	}
	for _, file := range files {
		if info, err := fs.Stat(src.Pack, file); err == nil {
			size += info.Size()
		}
	}
	return size
}
