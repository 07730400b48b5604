package document

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"footwork/chart"
)

// An edit to any file that opens is saved so that it loads as it is shown, or is refused with the file untouched.
func FuzzOpenEditSave(f *testing.F) {
	names := []string{"a.sm", "a.ssc", "a.ssf"}
	for i, file := range []string{"// Caf\xe9\r\n" + plainSM, "\ufeff#VERSION:0.83;" + splitSSC, floorChart("#WAVEOFFSET 1\n")} {
		for edit := range uint8(4) {
			f.Add(uint8(i), edit, file, "A: b")
		}
	}
	f.Fuzz(func(t *testing.T, format, edit uint8, file, title string) {
		d, err := Open(onDisk(t, t.TempDir(), names[int(format)%len(names)], file))
		if err != nil {
			return
		}
		d.Choose(len(d.Song().Charts) - 1)
		edits := []func(*Edit) error{
			place(chart.Note{Beat: 2.5}),
			func(e *Edit) error { return e.Shift(time.Second) },
			func(e *Edit) error { return e.ChangeTiming(SongTiming, tempo(1, 90)) },
			func(e *Edit) error { return e.ChangeSong(func(s *chart.Song) { s.Title = title }) },
		}
		if d.Do("Edit", edits[int(edit)%len(edits)]) != nil {
			return
		}
		if _, err := d.SaveWith(nil); err != nil {
			expectText(t, "after "+err.Error(), contentOf(t, d.source.Path), file)
			return
		}
		again, err := Open(d.source)
		must(t, err)
		if again.Song().Title != d.Song().Title || !slices.EqualFunc(again.Song().Charts, d.Song().Charts, playsAlike) {
			t.Errorf("%q does not load as it was shown", contentOf(t, d.source.Path))
		}
	})
}

// Damaged work is refused or opens, and the song's file is left as it is.
func FuzzKeptWork(f *testing.F) {
	d, err := Open(onDisk(f, f.TempDir(), "a.sm", plainSM))
	must(f, errors.Join(err, d.Do("Place", place(chart.Note{Beat: 5}))))
	whole, err := d.Snapshot().encode()
	must(f, err)
	// The file names a folder that is new at each run, so the damage is what varies.
	f.Add(uint16(0), uint8(0), []byte(nil))
	f.Add(uint16(150), uint8(1), []byte("#"))
	f.Fuzz(func(t *testing.T, fromEnd uint16, removed uint8, inserted []byte) {
		at := len(whole) - int(fromEnd)%len(whole)
		store := Store{t.TempDir()}
		must(t, os.Mkdir(store.unsavedFolder(), 0o755))
		damaged := slices.Concat(whole[:at], inserted, whole[min(at+int(removed), len(whole)):])
		must(t, os.WriteFile(filepath.Join(store.unsavedFolder(), "a"+keptEnding), damaged, 0o644))
		for _, kept := range store.For(d.source.Path) {
			if again, err := kept.Open(); err == nil && again.Chart() == nil {
				t.Error("it opens with no chart")
			}
		}
		expectText(t, "the song", contentOf(t, d.source.Path), plainSM)
	})
}
