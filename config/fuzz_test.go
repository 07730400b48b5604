package config

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

// checkRewrite holds a file that the game rewrites to two promises: what can be read outlasts a save,
// and what cannot is named and left alone.
func checkRewrite[File any](
	t *testing.T, text string, load func(string) (File, error), update func(string, func(*File)) error,
) {
	path := fileWith(t, text)
	before, unreadable := load(path)
	err := update(path, func(*File) {})
	if unreadable != nil {
		if err == nil || !strings.Contains(err.Error(), path) || contents(t, path) != text {
			t.Fatalf("after %q, a save gives %v and %q", unreadable, err, contents(t, path))
		}
		return
	}
	after, unreadable := load(path)
	if err != nil || unreadable != nil || fmt.Sprint(after) != fmt.Sprint(before) {
		t.Fatalf("%v is saved as %v (%v, %v) in\n%s", before, after, err, unreadable, contents(t, path))
	}
}

func FuzzOffsets(f *testing.F) {
	f.Add("\ufeffversion = 1 # old\r\n[songs_ms]\r\n# why\r\n\"A #1/0f\" = 12.5\r\n[packs_ms]\r\n'B' = -9\r\n")
	f.Add("version = 2\npacks_ms = {A = 0}\n[[known_pack]] # it\nfolder = '''/a%20b'''\nname = 'A'\nsongs = 2\nsample = [ # x\n'0f']\n")
	f.Fuzz(func(t *testing.T, text string) { checkRewrite(t, text, LoadOffsets, UpdateOffsets) })
}

func FuzzBookmarks(f *testing.F) {
	f.Add("version = 1\nproblems_told = \"\"\"a\n#b\"\"\"\n[profiles.\"p 1\"] # me\nsong = 'a%20b'\nmeter = 9\n" +
		"[profiles.\"p 1\".filters]\nmeters = [3, 0]\nwith = ['jack']\n")
	withoutVersion := func(path string) (Bookmarks, error) {
		stored, err := LoadBookmarks(path)
		stored.Version = 0
		return stored, err
	}
	f.Fuzz(func(t *testing.T, text string) { checkRewrite(t, text, withoutVersion, UpdateBookmarks) })
}

// A save changes the one setting, or is refused with the file untouched.
func FuzzSettings(f *testing.F) {
	f.Add("[Audio]\r\nVolume = 70 # mine\r\n[keys.menu]\nundo = 'ctrl + z, Alt+U'\n[profiles.\"Zoë\"]\nspeed = 'x2,5'\n")
	f.Add("audio.volume = 1\nsongs = {folders = [ # two\n'a', \"b\"]}\n")
	f.Fuzz(func(t *testing.T, text string) {
		path := fileWith(t, text)
		before, _ := LoadSettings(path)
		want := before.Clone()
		want.Volume = (before.Volume + 1) % 100
		if err := SaveSettings(path, &before, &want); err != nil {
			if contents(t, path) != text {
				t.Fatalf("after %q the file is %q", err, contents(t, path))
			}
			return
		}
		if got, _ := LoadSettings(path); !maps.Equal(valuesOf(&got), valuesOf(&want)) {
			t.Fatalf("%q is saved as %q", text, contents(t, path))
		}
	})
}
