package rewrite

import (
	"os"
	"path/filepath"
	"testing"
)

// A journal may come with a downloaded song. With no backup beside it, it changes no chart.
func FuzzJournal(f *testing.F) {
	f.Add([]byte(`[{"Name":"YS5zbQ==","Backup":"Li4vYS5zbQ==","Old":[1],"New":[2]},{"Name":"Li4=","Backup":""}]`))
	f.Fuzz(func(t *testing.T, journal []byte) {
		folder := t.TempDir()
		change := changeTo(t, folder, "a.sm")
		if err := os.WriteFile(filepath.Join(folder, journalName), journal, 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := Recover(folder); err != nil && os.RemoveAll(filepath.Join(folder, journalName)) != nil {
			t.Fatal(err)
		}
		expectUntouched(t, folder, change)
	})
}
