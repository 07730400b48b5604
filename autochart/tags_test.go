package autochart

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFileWithNoTagsGoesByItsName(t *testing.T) {
	for name, want := range map[string][2]string{
		"tune.ogg":                  {"tune", ""},
		"07 - The Band - Dawn.flac": {"Dawn", "The Band"},
		"03 Dawn.mp3":               {"Dawn", ""},
		"12. Dawn.mp3":              {"Dawn", ""},
		"99 Steps.mp3":              {"99 Steps", ""},
		" .mp3":                     {"Untitled", ""},
		"a\x7f\u009bb.mp3":          {"a b", ""},
		"1999.wav":                  {"1999", ""},
	} {
		if tags := ReadTags(fstest.MapFS{name: {}}, name); [2]string{tags.Title, tags.Artist} != want {
			t.Errorf("%s gives %+v", name, tags)
		}
	}
}

func TestAFLACKeepsItsTitleWhateverItsPicture(t *testing.T) {
	const comments = "fLaC\x01\x00\x00\x01-\x04\x00\x00\x16\x00\x00\x00\x00\x01\x00\x00\x00\x0a\x00\x00\x00TITLE=Dawn"
	start := comments + "\x86\x00\x00\x23\x00\x00\x00\x03" + strings.Repeat("\x00", 24)
	for picture, want := range map[string]string{"\x00\x00\x00\x03PNG": "PNG", "\xff\x00\x00\x03PNG": "", "\x00": ""} {
		tags := ReadTags(fstest.MapFS{"a.flac": {Data: []byte(start + picture)}}, "a.flac")
		if tags.Title != "Dawn" || string(tags.Cover) != want {
			t.Errorf("%q gives %+v", picture, tags)
		}
	}
}
