package autochart

import (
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
