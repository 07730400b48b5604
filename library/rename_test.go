package library_test

import (
	"strings"
	"testing"
)

func TestAScanTellsASongWithNewNamesFromAnotherInItsPlace(t *testing.T) {
	const song = "#TITLE:One;#ARTIST:A;#BPMS:0=120;#NOTES:dance-single::Hard:9::1000\n0100\n0010\n0001;"
	for name, c := range map[string]struct {
		changes   []string
		isRenamed bool
	}{
		"the steps":                {[]string{"1000", "1100"}, false},
		"the title":                {[]string{"One", "Another"}, true},
		"the title and the steps":  {[]string{"One", "Another", "1000", "1100"}, true},
		"the artist and the tempo": {[]string{":A;", ":Somebody;", "120", "133"}, true},
		"everything":               {[]string{"One", "Another", "1000", "1100", "120", "133"}, false},
	} {
		root, index := twoSongs(t)
		write(t, root, "P/One/a.sm", song)
		before := scan(t, index, root).Songs[0]
		write(t, root, "P/One/a.sm", strings.NewReplacer(c.changes...).Replace(song))
		after := scan(t, index, root)
		if len(after.Renamed) > 0 != c.isRenamed {
			t.Errorf("after a change of %s, the renames are %v", name, after.Renamed)
		}
		for _, r := range after.Renamed {
			if r.FormerID != before.ID() || r.Song != after.Songs[0] {
				t.Errorf("after a change of %s, %s became %+v", name, r.FormerID, r.Song)
			}
		}
		if again := scan(t, index, root).Renamed; len(again) > 0 {
			t.Errorf("the next scan has %v", again)
		}
	}
}
