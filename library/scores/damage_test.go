package scores

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"footwork/internal/safefile"
	"footwork/library/scores/internal/onefile"
	"footwork/library/scores/scorestest"
	"footwork/timing"
)

const pageSize = 4096

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func write(t testing.TB, path string, data []byte) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, data, 0o644))
}

func run(t testing.TB, s *Store, statement string) {
	t.Helper()
	check(t, s.executeOrWait(statement))
}

// fileWith returns a score file of three plays, on which a statement has been run.
func fileWith(t *testing.T, statement string) []byte {
	path := scorePath(t)
	s := open(t, path)
	for i := range 3 {
		save(t, s, attempt{}.on(stream(500, timing.BPM(100+i))))
	}
	run(t, s, statement)
	check(t, s.Close())
	return read(t, path)
}

func TestAFileThatCannotBeUsedIsUntouchedAndNothingIsLost(t *testing.T) {
	sound := fileWith(t, "SELECT 1")
	garbled := func(page int) []byte {
		return slices.Concat(sound[:page*pageSize], bytes.Repeat([]byte{0xa5}, pageSize), sound[(page+1)*pageSize:])
	}
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"newer":             {fileWith(t, "PRAGMA user_version = 99"), ErrNewer},
		"another program's": {fileWith(t, "PRAGMA application_id = 0"), ErrDamaged},
		"missing a table":   {fileWith(t, "DROP TABLE recordings"), ErrDamaged},
		"text":              {[]byte("<Stats></Stats>\n"), ErrDamaged},
		"emptied":           {nil, ErrDamaged},
		"one byte":          {sound[:1], ErrDamaged},
		"zeros":             {make([]byte, len(sound)), ErrDamaged},
		"cut short":         {sound[:len(sound)/2], ErrDamaged},
		"first page":        {garbled(0), ErrDamaged},
		"a later page":      {garbled(5), ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path := scorePath(t)
			write(t, path, c.file)
			for evening := range 2 {
				s, err := Open(path)
				if !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
					t.Fatalf("error = %v, want %v", err, c.want)
				}
				judgedAgain(t, s, save(t, s, attempt{songName: "meanwhile"}.on(stream(8, 120))).ID)
				if plays := history(t, s, Filter{}); len(plays) != evening+1 {
					t.Errorf("%d plays are listed, want %d", len(plays), evening+1)
				}
				check(t, s.Close())
			}
			if !bytes.Equal(read(t, path), c.file) {
				t.Error("the file was changed")
			}

			write(t, path, sound)
			for range 2 {
				s := open(t, path)
				plays := history(t, s, Filter{})
				if len(plays) != 5 || judgedAgain(t, s, plays[0].ID).Song.ID != "meanwhile" {
					t.Errorf("with the backup in place there are %d plays, want 5", len(plays))
				}
			}
		})
	}
}

func TestNoPlayIsLostAfterTheFileIsMeddledWithDuringAGame(t *testing.T) {
	backup := fileWith(t, "SELECT 1")
	oldBackup := read(t, "testdata/early-1.db")
	for name, c := range map[string]struct {
		meddle func(path string) error
		news   string
		kept   int
	}{
		"deleted":        {os.Remove, "had gone", 0},
		"folder deleted": {func(path string) error { return os.RemoveAll(filepath.Dir(path)) }, "had gone", 0},
		"emptied":        {func(path string) error { return os.Truncate(path, 0) }, "damaged", 0},
		"cut to a byte":  {func(path string) error { return os.Truncate(path, 1) }, "damaged", 0},
		"written over":   {func(path string) error { return os.WriteFile(path, backup, 0o644) }, "replaced", 3},
		"renamed over":   {func(path string) error { return safefile.WriteFile(path, backup) }, "replaced", 3},
		"an old backup":  {func(path string) error { return os.WriteFile(path, oldBackup, 0o644) }, "replaced", 2},
	} {
		for _, listsFirst := range []bool{false, true} {
			path := scorePath(t)
			s := open(t, path)
			news := newsOf(s)
			save(t, s, attempt{songName: "before"}.on(stream(8, 120)))
			check(t, c.meddle(path))
			if listsFirst && len(history(t, s, Filter{})) != c.kept {
				t.Errorf("%s: the list is not of the file that is there", name)
			}
			err := s.Save(attempt{songName: "after"}.on(stream(8, 120)))
			said := fmt.Sprint(*news, err)
			safe := err == nil || errors.Is(err, ErrSetAside)
			if !safe || !strings.Contains(said, c.news) {
				t.Errorf("%s: it said %q", name, said)
			}
			if c.news == "damaged" {
				write(t, path, backup)
				save(t, s, attempt{}.on(stream(8, 120)))
			}
			wantStored(t, backUp(t, path), []string{"after"})
		}
	}
}

func TestAListThatIsBeingReadHoldsUpNoSave(t *testing.T) {
	path := scorePath(t)
	game := open(t, path)
	save(t, game, attempt{}.on(stream(8, 120)))
	const plays = 20 * batchSize
	check(t, scorestest.Multiply(path, plays, 10))
	listed := map[int64]int{}
	check(t, open(t, path).Batches(Filter{}, func(batch []*Play) error {
		save(t, game, attempt{}.on(stream(8, 120)))
		for _, p := range batch {
			listed[p.ID]++
		}
		return nil
	}))
	if len(listed) != plays || slices.Max(slices.Collect(maps.Values(listed))) != 1 {
		t.Errorf("%d plays were listed, or one twice", len(listed))
	}
}

func TestAFileThatANewerGameTakesOverIsLeftToIt(t *testing.T) {
	path := scorePath(t)
	s := open(t, path)
	run(t, open(t, path), "PRAGMA user_version = 99")
	if err := s.Save(attempt{}.on(stream(8, 120))); !errors.Is(err, ErrNewer) || !errors.Is(err, ErrSetAside) {
		t.Errorf("error = %v", err)
	}
}

func TestALargeDamagedFileIsFoundOutBeforeTheFirstWrite(t *testing.T) {
	file := fileWith(t, "INSERT INTO recordings VALUES (99, zeroblob(17 << 20))")
	path := scorePath(t)
	clear(file[len(file)/2:][:2*pageSize])
	write(t, path, file)
	s := open(t, path)
	if err := s.Save(attempt{}.on(stream(8, 120))); !errors.Is(err, ErrDamaged) || !errors.Is(err, ErrSetAside) {
		t.Errorf("error = %v", err)
	}
	check(t, s.Close())
	if !bytes.Equal(read(t, path), file) {
		t.Error("the file was changed")
	}
}

func TestOneDamagedPlayHidesNoOther(t *testing.T) {
	path := scorePath(t)
	write(t, path, fileWith(t, "UPDATE plays SET details = 'x' WHERE id = 1;"+
		"UPDATE recordings SET recording = substr(recording, 1, 99) WHERE play = 2"))
	s := open(t, path)
	if plays, err := s.History(Filter{}); len(plays) != 2 || !errors.Is(err, ErrDamaged) {
		t.Errorf("%d plays, %v", len(plays), err)
	}
	if _, err := s.Load(2); !errors.Is(err, ErrDamaged) {
		t.Errorf("error = %v", err)
	}
	judgedAgain(t, s, 3)
}

// refuseWrites stands for a full disk, until the function that it returns is called.
func refuseWrites(t *testing.T, s *Store) (allow func()) {
	run(t, s, "CREATE TRIGGER full BEFORE INSERT ON plays BEGIN SELECT raise(ABORT, 'the disk is full'); END")
	return func() {
		file := onefile.Open(s.path)
		defer file.Close()
		check(t, file.Write(func(tx onefile.Tx) error {
			_, err := tx.Exec("DROP TRIGGER full")
			return err
		}))
	}
}

func TestAFileThatTakesNoPlaysLosesNothing(t *testing.T) {
	path := scorePath(t)
	s := open(t, path)
	save(t, s, attempt{songName: "before"}.on(stream(8, 120)))
	allow := refuseWrites(t, s)
	if err := s.Save(attempt{songName: "set aside"}.on(stream(8, 120))); !errors.Is(err, ErrSetAside) {
		t.Errorf("error = %v", err)
	}

	allow()
	save(t, s, attempt{songName: "with room again"}.on(stream(8, 120)))
	if len(history(t, s, Filter{})) != 3 {
		t.Error("the play that was set aside has not been added")
	}

	// Now nothing can be written beside the file either, until the player has made room.
	allow = refuseWrites(t, s)
	check(t, os.RemoveAll(s.asideFolder()))
	write(t, s.asideFolder(), nil)
	if err := s.Save(attempt{songName: "in memory"}.on(stream(8, 120))); err == nil || errors.Is(err, ErrSetAside) {
		t.Errorf("error = %v", err)
	}
	allow()
	check(t, s.Close())
	wantStored(t, backUp(t, path), []string{"before", "set aside", "with room again", "in memory"})
}
