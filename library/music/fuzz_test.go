package music

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
	"unicode/utf8"

	"footwork/autochart"
	"footwork/library"
	"footwork/loader"
)

func counted(order binary.AppendByteOrder, content string) string {
	return string(order.AppendUint32(nil, uint32(len(content)))) + content
}

func FuzzTags(f *testing.F) {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 1, 1))) // memory does not fail
	big := func(content string) string { return counted(binary.BigEndian, content) }
	little := func(content string) string { return counted(binary.LittleEndian, content) }
	picture := "\x00\x00\x00\x03" + big("image/png") + big("") + strings.Repeat("\x00", 16) + big(encoded.String())
	comments := little("") + "\x02\x00\x00\x00" + little("TITLE=../A: b") + little("ARTIST=Caf\xe9")
	f.Add("a.flac", "fLaC\x04"+big(comments)[1:]+"\x86"+big(picture)[1:])
	f.Add("a.flac", "fLaC\x86"+big(strings.Replace(picture, big(encoded.String()), "\x7f\x00\x00\x00", 1))[1:])
	f.Add(strings.Repeat("𝄞", 90)+".mp3", "")
	f.Add("a.mp3", "ID3\x03\x00\x00\x00\x00\x00\x40TIT2\x00\x00\x00\x05\x00\x00\x01\xff\xfeA\x00"+strings.Repeat("\x00", 60))
	f.Add("07 - A - B.mp3", "TAG"+strings.Repeat("\x00", 125))
	f.Add("a.m4a", "\x00\x00\x00\x0cftypM4A \x00\x00\x00\x1a\xa9nam\x00\x00\x00\x12data\x00\x00\x00\x01\x00\x00\x00\x00Hi")
	f.Fuzz(func(t *testing.T, name, file string) {
		if strings.Contains(name, "/") || !IsMusic(name) {
			return
		}
		folder := fstest.MapFS{name: {Data: []byte(file)}}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		tags := autochart.ReadTags(folder, name)
		coverOf(tags, loader.Source{Pack: folder, File: name})
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > 2*largestCover+1000*uint64(len(file)) {
			t.Errorf("%d bytes take %d MiB", len(file), taken>>20)
		}
		all := tags.Title + tags.Artist + tags.Genre
		if tags.Title == "" || strings.ContainsFunc(all, unicode.IsControl) || !utf8.ValidString(all) {
			t.Errorf("%q by %q, of %q, cannot be shown", tags.Title, tags.Artist, tags.Genre)
		}
		own := library.FolderName(tags.Title) + " [checksum]"
		if !filepath.IsLocal(own) || filepath.Base(own) != own || own[0] == '.' || len(own) > 255 {
			t.Errorf("%q cannot name a folder", own)
		}
	})
}
