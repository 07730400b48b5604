package library

import (
	"encoding/binary"
	"hash/fnv"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"footwork/loader"
)

// stamp changes whenever a song's files do, as far as can be told without reading them.
type stamp uint64

// unsure is a stamp that matches nothing, itself included.
const unsure stamp = 0

// buildVersion goes into every stamp, since another release may read the same file differently.
func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return ""
}

// stampOf also returns the size of the song's files, and a source that knows what was found of the first.
func stampOf(song songFiles, build string) (_ stamp, size int64, src loader.Source) {
	src = song.Source
	facts := append(make([]byte, 0, 256), build...)
	sure := true
	for i, name := range song.names {
		info, err := os.Stat(filepath.Join(filepath.Dir(song.Path), name))
		if err != nil {
			sure = false
			continue
		}
		if i == 0 {
			src.Pack = packWithFile{src.Pack, src.File, info}
		}
		size += info.Size()
		facts = binary.AppendVarint(append(facts, name...), info.Size())
		for _, at := range [...]time.Time{info.ModTime(), changeTime(info)} {
			sure = sure && !isThisTick(at)
			facts = binary.AppendVarint(facts, at.UnixNano())
		}
	}
	if !sure {
		return unsure, size, src
	}
	hash := fnv.New64a()
	hash.Write(facts)
	return stamp(hash.Sum64()), size, src
}

// isThisTick reports whether a file saved now could get the same time as one saved at at.
func isThisTick(at time.Time) bool {
	tick := 20 * time.Millisecond
	if at.Nanosecond() == 0 {
		tick = 2 * time.Second // FAT
	}
	return time.Since(at).Abs() < tick
}
