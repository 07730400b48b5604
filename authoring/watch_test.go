package authoring

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"footwork/chart"
	"footwork/loader"
	"footwork/timing"
)

// savers are the ways in which editors write a file.
var savers = map[string]func(path string, content []byte) error{
	"in place": func(path string, content []byte) error { return os.WriteFile(path, content, 0o644) },
	"by rename": func(path string, content []byte) error {
		return errors.Join(os.WriteFile(path+"~", content, 0o644), os.Rename(path+"~", path))
	},
	"by delete and create": func(path string, content []byte) error {
		return errors.Join(os.Remove(path), os.WriteFile(path, content, 0o644))
	},
}

func awaitSignal(t testing.TB, saves <-chan struct{}) {
	t.Helper()
	select {
	case <-saves:
	case <-time.After(10 * time.Second):
		t.Fatal("no signal came")
	}
}

func TestWatchSeesEveryWayOfSaving(t *testing.T) {
	for name, save := range savers {
		path := onDisk(t, t.TempDir(), "a.sm", "old").Path
		saves, err := Watch(t.Context(), path)
		must(t, err)
		for range 3 {
			must(t, save(path, []byte(name)))
			awaitSignal(t, saves)
		}
	}
}

func TestWatchFollowsLinks(t *testing.T) {
	path := onDisk(t, t.TempDir(), "a.sm", "old").Path
	link := filepath.Join(t.TempDir(), "b.sm")
	if os.Symlink(path, link) != nil {
		t.Skip("links cannot be made here")
	}
	saves, err := Watch(t.Context(), link)
	must(t, err)
	must(t, savers["by rename"](path, []byte("new")))
	awaitSignal(t, saves)
}

func TestWatchIgnoresOtherFilesAndEnds(t *testing.T) {
	path := onDisk(t, t.TempDir(), "a.sm", "old").Path
	ctx, cancel := context.WithTimeout(t.Context(), 10*settleTime)
	defer cancel()
	saves, err := Watch(ctx, path)
	must(t, err)
	must(t, os.WriteFile(path+".bak", []byte("other"), 0o644))
	for range saves {
		t.Error("another file gave a signal")
	}
	if _, err := Watch(t.Context(), filepath.Join(path+" gone", "a.sm")); err == nil {
		t.Error("a missing folder is being watched")
	}
}

func BenchmarkSaveToSignal(b *testing.B) {
	path := onDisk(b, b.TempDir(), "a.sm", "old").Path
	saves, err := Watch(b.Context(), path)
	must(b, err)
	for b.Loop() {
		must(b, savers["by rename"](path, []byte(plainSM)))
		awaitSignal(b, saves)
	}
}

func TestFirstChange(t *testing.T) {
	floor := strings.Replace(floorChart(""), "000:004\n", "000:004\n048:4004\n096:7004\n", 1)
	for _, c := range []struct {
		name, file, old, new string
		want                 timing.Beat // or -1 for none
	}{
		{"a.sm", plainSM, "#TITLE:T", "#TITLE:U", -1},
		{"a.sm", plainSM, "0010", "0011", 2},
		{"a.sm", plainSM, "0100", "0000", 1},
		{"a.sm", plainSM, "0001\n", "0001\n,1000\n", 4},
		{"a.sm", plainSM, "0=60", "0=60,1.5=90", 2},
		{"a.sm", plainSM, "0.000", "0.001", 0},
		{"a.ssf", floor, `"T"`, `"U"`, -1},
		{"a.ssf", floor, "096:7004", "096:7044", 5},
		{"a.ssf", floor, "#NOTES", "#BPM02: 90\n#BPMC02: 001.072\n#NOTES", 5},
	} {
		read := func(file string) *chart.Chart {
			song, _, err := loader.Load(onDisk(t, t.TempDir(), c.name, file))
			must(t, err)
			return song.Charts[0]
		}
		before := read(c.file)
		after := read(strings.Replace(c.file, c.old, c.new, 1))
		for range 2 {
			if beat, changed := FirstChange(before, after); changed != (c.want >= 0) || changed && beat != c.want {
				t.Errorf("%q gave beat %v, %v; want %v", c.new, beat, changed, c.want)
			}
			before, after = after, before
		}
	}
}

func TestAWatchBeginsAndEndsInABusyFolder(t *testing.T) {
	folder, err := os.MkdirTemp("", "busy") //nolint:usetesting // Wine cannot remove a TempDir, which fails the test.
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(folder)
	busy, rest := context.WithCancel(t.Context())
	var writer sync.WaitGroup
	defer writer.Wait()
	defer rest()
	writer.Go(func() {
		for busy.Err() == nil {
			_ = os.WriteFile(filepath.Join(folder, "other"), []byte("x"), 0o644) // it only makes events
		}
	})

	ended := make(chan struct{})
	go func() {
		defer close(ended)
		files := slices.Repeat([]string{filepath.Join(folder, "a.sm")}, 30)
		ctx, stop := context.WithCancel(t.Context())
		stop()
		saves, err := Watch(ctx, files...)
		if err != nil {
			t.Error(err)
			return
		}
		for range saves {
		}
	}()
	awaitSignal(t, ended)
}
