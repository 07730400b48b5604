package imported

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func FuzzProfileFolder(f *testing.F) {
	f.Add(stats(song("Songs/A/B/", hard, score("0,96", ""), score("2", ""))), "---Mine\r\nA/B\n/Songs\\Caf\xe9/C./\n")
	f.Add("\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x00\xb3\x09\x2e\x49\x2c\x29\xd6\xb7\x03\x00", "\xff\xfeA\x00/\x00B\x00")
	f.Fuzz(func(t *testing.T, stats, favourites string) {
		folder := folderWith(t, "Stats.xml", stats, "favorites.txt", favourites)
		var shown []string
		p, err := Read(folder)
		if err != nil {
			shown = append(shown, err.Error())
		} else {
			shown = append(shown, p.Name, p.WhySkipped)
			for _, play := range p.Plays {
				shown = append(shown, play.Song.Title, play.Song.Pack, play.Style, play.Setup.Options)
			}
			if !slices.IsSorted(p.Favourites) || (p.Skipped > 0) != (p.WhySkipped != "") {
				t.Errorf("it is read as %+v", p)
			}
		}
		if all := strings.Join(shown, " "); strings.ContainsFunc(all, unicode.IsControl) || !utf8.ValidString(all) {
			t.Errorf("%q cannot be shown", shown)
		}
	})
}
