package document

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"footwork/chart"
)

// afterAKill keeps a document's work, and returns what the next start would offer.
func afterAKill(t *testing.T, store Store, d *Document) Kept {
	t.Helper()
	must(t, store.Keep(d.Snapshot()))
	all := store.All()
	if len(all) != 1 {
		t.Fatalf("the store has %v", all)
	}
	return all[0]
}

func TestUnsavedWorkIsTakenUpAgain(t *testing.T) {
	store := Store{t.TempDir()}
	d := editing(t, "a.sm", "// mine\n"+plainSM+"#NOTES:dance-single::Easy:1::"+fourSteps)
	d.Choose(1)
	must(t, d.Do("Place", place(chart.Note{Beat: 5})))
	kept := afterAKill(t, store, d)
	if len(store.For(d.Source().Path)) != 1 || len(store.For(d.pathOf("b.sm"))) != 0 || kept.Title != "T" {
		t.Errorf("it is offered as %+v, or for the wrong song", kept)
	}
	expectText(t, "folder", folderOf(t, d), "a.sm")

	again, err := kept.Open()
	must(t, err)
	expectText(t, "notes", notesOf(again), notesOf(d))
	if again.State() != Changed || !undo(again) || again.State() != Clean || !redo(again) {
		t.Errorf("it is %v, and one undo should reach the file", again.State())
	}
	_, err = again.Save(store)
	must(t, err)
	if file := expectSaved(t, again, 3, 5); !strings.HasPrefix(file, "// mine\n") || len(store.All()) != 0 {
		t.Errorf("the file is %q, and the store has %v", file, store.All())
	}
}

func TestKeptWorkDoesNotReplaceALaterSave(t *testing.T) {
	store := Store{t.TempDir()}
	d := editing(t, "a.sm", plainSM)
	must(t, shift(d, time.Second))
	kept := afterAKill(t, store, d)
	must(t, os.WriteFile(d.Source().Path, []byte("// theirs\n"+plainSM), 0o644))
	again, err := kept.Open()
	must(t, err)
	again.Offer(Read(again.Source()))
	if _, err := again.Save(store); !errors.Is(err, ErrChanged) || again.State() != Conflict {
		t.Errorf("saving gave %v, and it is %v", err, again.State())
	}
}

func TestADamagedCountInKeptWorkTakesLittleMemory(t *testing.T) {
	d := editing(t, "a.sm", plainSM)
	must(t, shift(d, time.Second))
	kept := afterAKill(t, Store{t.TempDir()}, d)
	whole := contentOf(t, kept.file)
	const (
		oneFile  = "\x01\x04a.sm"
		millions = "\xfd\x20\x00\x00sm"
	)
	pieces := strings.Split(whole, oneFile)
	if len(pieces) < 3 {
		t.Fatalf("the counts of both maps should be in %q", whole)
	}
	for i := 1; i < len(pieces); i++ {
		damaged := strings.Join(pieces[:i], oneFile) + millions + strings.Join(pieces[i:], oneFile)
		must(t, os.WriteFile(kept.file, []byte(damaged), 0o644))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := kept.Open()
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; err == nil || taken > 50<<20 {
			t.Errorf("damage %d takes %d bytes, and gives %v", i, taken, err)
		}
	}
}

func TestASlowKeepDoesNotBringBackSavedWork(t *testing.T) {
	store := Store{t.TempDir()}
	d := editing(t, "a.sm", plainSM)
	must(t, shift(d, time.Second))
	slow := d.Snapshot()
	stale := Read(d.Source())
	_, err := d.Save(store)
	must(t, errors.Join(err, store.Keep(slow)))
	if d.Offer(stale) || len(store.All()) > 0 || d.State() != Clean {
		t.Errorf("it is %v, and the store has %v", d.State(), store.All())
	}
}

func TestNeitherSideOfAConflictIsLost(t *testing.T) {
	const theirs = "// theirs\n" + plainSM
	mine := strings.Replace(plainSM, "0.000", "-1.000", 1)
	store := Store{t.TempDir()}
	inConflict := func() *Document {
		d := editing(t, "a.sm", plainSM, "a.sm.bak", "")
		must(t, shift(d, time.Second))
		must(t, os.WriteFile(d.Source().Path, []byte(theirs), 0o644))
		if _, err := d.Save(store); !errors.Is(err, ErrChanged) || d.State() != Conflict {
			t.Fatalf("saving gave %v, and it is %v", err, d.State())
		}
		return d
	}
	d := inConflict()
	backup, err := d.TakeTheirs(store)
	must(t, err)
	expectText(t, "mine, set aside", contentOf(t, backup), mine)
	expectText(t, "file", expectSaved(t, d, 3), theirs)
	d.Undo()
	expectText(t, "file", expectSaved(t, d, 4), mine)

	d = inConflict()
	d.KeepMine()
	saved, err := d.Save(store)
	must(t, err)
	expectText(t, "file", contentOf(t, d.Source().Path), mine)
	for range mostBackups + 1 {
		must(t, shift(d, time.Second))
		_, err = d.Save(store)
		must(t, err)
	}
	expectText(t, "theirs, set aside", contentOf(t, saved.Files[0].Backup), theirs)
}

func TestBackupsDoNotPileUp(t *testing.T) {
	store := Store{t.TempDir()}
	d := editing(t, "a.ssc", splitSSC, "a.sm", plainSM)
	var saved Saved
	for range mostBackups + 3 {
		before := contentOf(t, d.Source().Path)
		must(t, shift(d, time.Second))
		var err error
		saved, err = d.Save(store)
		must(t, err)
		expectText(t, "backup", contentOf(t, saved.Files[0].Backup), before)
	}
	expectText(t, "folder", folderOf(t, d), "a.sm a.sm.bak a.ssc a.ssc.bak")
	expectText(t, "first backup", contentOf(t, d.pathOf("a.ssc.bak")), splitSSC)
	expectText(t, "twin", contentOf(t, d.pathOf("a.sm")), strings.Replace(plainSM, "0.000", "-23.000", 1))
	if stored, _ := os.ReadDir(filepath.Dir(saved.Files[0].Backup)); len(stored) > 2*mostBackups {
		t.Errorf("the store has %d backups", len(stored))
	}
}
