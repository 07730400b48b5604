package library

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// Names in any encoding are refused, or become paths that stay in the songs folder.
func FuzzNamesInAnArchive(f *testing.F) {
	f.Add("Pack/\x83\x5c\x83\x93\x83\x4f/a.sm", "Caf\x82\\b.ogg", []byte(nil))
	f.Add("a/../b", "C:/con. ", []byte("up\x08\x00\x01\x00\x00\x00\x00../"))
	f.Fuzz(func(t *testing.T, first, second string, extra []byte) {
		files := []*zip.File{{FileHeader: zip.FileHeader{Name: first, Extra: extra}}, {FileHeader: zip.FileHeader{Name: second}}}
		members, _ := membersOf(&zip.Reader{File: files}, 1) // a refusal has none
		for _, m := range members {
			isPlain := utf8.ValidString(m.path) && !strings.Contains(m.path, `\`) && !strings.ContainsFunc(m.path, unicode.IsControl)
			if !isPlain || !fs.ValidPath(m.path) || m.path == "." {
				t.Errorf("%q is unpacked to %q", m.Name, m.path)
			}
		}
	})
}
