package browse_test

import (
	"slices"
	"strings"
	"testing"

	"footwork/library/browse"
)

func FuzzSearch(f *testing.F) {
	f.Add("level 9 to 11 with footswitches and no br")
	f.Add(`~10.5+ 140-160bpm "mix 2" -jacks doubles lv>=3 plays like a 12 without any fs or ss`)
	catalog := technicalShelf().catalog()
	everything := catalog.View(browse.Query{}).Count
	f.Fuzz(func(t *testing.T, typed string) {
		view := catalog.View(browse.Query{Text: typed})
		if view.Count > everything || slices.Contains(view.Understood, "") {
			t.Errorf("it finds %d songs, and is understood as %q", view.Count, view.Understood)
		}
		shouted := strings.Map(func(r rune) rune {
			if 'a' <= r && r <= 'z' {
				return r - 'a' + 'A'
			}
			return r
		}, typed)
		if count := catalog.View(browse.Query{Text: " " + shouted}).Count; count != view.Count {
			t.Errorf("it finds %d songs, but %d in capitals", view.Count, count)
		}
	})
}
