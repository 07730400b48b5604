package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestANewFileReplacesNoneAndAFailureLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a.zip")
	overtaken := func(io.Writer) error { return os.WriteFile(path, []byte("first"), 0o644) }
	for _, content := range []Content{overtaken, Bytes([]byte("late"))} {
		if err := Create(path, content); !errors.Is(err, fs.ErrExist) {
			t.Errorf("a name that is taken gives %v", err)
		}
	}
	free := FreeName(path)
	if err := Create(free, func(io.Writer) error { return io.ErrShortWrite }); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("a failure gives %v", err)
	}
	if err := Create(free, Bytes([]byte("second"))); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"a.zip": "first", "a (2).zip": "second"} {
		if got, err := os.ReadFile(filepath.Join(folder, name)); string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 2 {
		t.Errorf("the folder has %v", entries)
	}
}
