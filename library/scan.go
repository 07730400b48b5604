package library

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"footwork/loader"
)

// ScanOptions adjusts a scan. The zero value is fine.
type ScanOptions struct {
	Workers  int            // Workers is the most songs to read at once; by default, [Readers].
	Progress func(Progress) // Progress is called on Scan's goroutine ten times a second, and at the end.
	// Feet works out the feet of each song that is read, which is quicker than leaving them to [Index.WorkOutFeet]
	// but holds up the list.
	Feet bool
}

// Progress says how far a scan has got.
type Progress struct {
	Done, Found int      // Found grows while folders are still being listed.
	Read        int      // Read is how many of Done the index did not already know.
	Songs       []*Entry // Songs are those since the last call that are new, or replace a cached one.
}

// Result is what is on disk, in order of path.
type Result struct {
	Songs    []*Entry
	Problems []Problem
	Renamed  []Rename // Renamed is given even by a scan that is stopped, since the next would not know.
	Unsaved  error    // Unsaved says why the index is not up to date, which only slows the next scan.
}

// Problem is a song or folder that is left out. Its strings may not be safe to print.
type Problem struct{ Path, Message string }

const (
	progressInterval = 100 * time.Millisecond
	savedTogether    = 1000
	queueLength      = 1 << 16 // songs that listing may run ahead of reading, so that the total is soon known
)

// scan is one run of Index.Scan.
type scan struct {
	index    *Index
	build    string
	withFeet bool
	found    atomic.Int64

	memory *semaphore.Weighted // memory counts the bytes of the files that are being read.

	// What the index had. These are not written once the workers start.
	records []*record // records is in order of path.
	known   map[string]*record

	// These belong to the goroutine that collects the outcomes.
	progress Progress
	result   Result
	seen     map[*record]bool // seen marks the known records that were found again.
	unsaved  []*record
}

// task is a song to look at.
type task struct {
	songFiles
	pack pack
}

// outcome is a song as it now is and as the index had it, or else a folder that is out of reach.
type outcome struct {
	now, before *record
	read        bool

	folder Problem
	ifHad  func(*record) bool // If ifHad is set, the folder is a problem only if the index has such a song in it.
}

// Scan lists the songs at any depth under roots, reading only those whose files have changed. Its
// only error is that of ctx, and what was read until then is kept for next time.
func (x *Index) Scan(ctx context.Context, roots []string, options ScanOptions) (Result, error) {
	roots = absolute(roots)
	s := &scan{index: x, build: buildVersion(), withFeet: options.Feet, memory: semaphore.NewWeighted(ReadAtOnce)}
	tasks := make(chan *task, queueLength)
	outcomes := make(chan outcome, savedTogether)
	var workers errgroup.Group
	workers.Go(func() error { return s.list(ctx, roots, tasks, outcomes) })

	s.records = x.recordsUnder(roots)
	s.known = make(map[string]*record, len(s.records))
	s.seen = make(map[*record]bool, len(s.records))
	for _, r := range s.records {
		s.known[r.Path] = r
	}
	for range min(cmp.Or(max(options.Workers, 0), Readers()), mostReaders) {
		workers.Go(func() error { return s.work(ctx, tasks, outcomes) })
	}
	go func() {
		_ = workers.Wait() // the only error is that of ctx
		close(outcomes)
	}()
	s.collect(outcomes, options.Progress)

	for _, r := range s.records {
		if ctx.Err() == nil && !s.seen[r] && !r.missing {
			r.missing = true
			s.unsaved = append(s.unsaved, r)
		}
	}
	s.save()
	if ctx.Err() != nil {
		return Result{Renamed: s.result.Renamed}, ctx.Err()
	}
	slices.SortFunc(s.result.Songs, func(a, b *Entry) int { return strings.Compare(a.Path, b.Path) })
	slices.SortFunc(s.result.Problems, func(a, b Problem) int { return strings.Compare(a.Path, b.Path) })
	s.result.Problems = slices.Compact(s.result.Problems)
	return s.result, nil
}

// list queues every song.
func (s *scan) list(ctx context.Context, roots []string, tasks chan<- *task, outcomes chan<- outcome) error {
	defer close(tasks)
	packs := map[string]pack{}
	w := walker{seen: map[string]bool{}, stopped: func() bool { return ctx.Err() != nil }}
	w.yield = func(song songFiles, err error) bool {
		if err != nil {
			outcomes <- outcome{folder: unreadable(err)}
			return true
		}
		folder := filepath.Dir(filepath.Dir(song.Path))
		p, ok := packs[folder]
		if !ok {
			p = readPack(song.Source)
			packs[folder] = p
		}
		s.found.Add(1)
		select {
		case tasks <- &task{song, p}:
			return true
		case <-ctx.Done():
			return false
		}
	}
	w.brokenLink = func(link string, err error) {
		outcomes <- outcome{folder: unreadable(loader.Failure(link, err)), ifHad: func(*record) bool { return true }}
	}
	for _, root := range roots {
		if info, err := os.Stat(root); err == nil && info.Mode().IsRegular() {
			const message = "this is a file, and not a folder; 'footwork add' takes a .zip or a chart"
			outcomes <- outcome{folder: Problem{root, message}}
			continue
		}
		clearAbandoned(root)
		w.walkDisk(root)
		// It may be a mount point, or have been emptied on purpose, so this is said only once.
		if entries, err := os.ReadDir(root); err == nil && len(entries) == 0 {
			const message = "this folder is now empty; if its drive is unplugged, its songs will come back with it"
			outcomes <- outcome{folder: Problem{root, message}, ifHad: func(r *record) bool { return !r.missing }}
		}
	}
	return ctx.Err()
}

func unreadable(folder error) Problem {
	p := ProblemOf(folder)
	return Problem{p.Path, "this folder cannot be read, so its songs are left out: " + p.Message}
}

// work keeps one scanner, so that song after song is read in the same memory.
func (s *scan) work(ctx context.Context, tasks <-chan *task, outcomes chan<- outcome) error {
	var scanner loader.Scanner
	for t := range tasks {
		o, err := s.examine(ctx, &scanner, t)
		if err != nil {
			return err
		}
		outcomes <- o
	}
	return nil
}

func (s *scan) examine(ctx context.Context, scanner *loader.Scanner, t *task) (outcome, error) {
	was := s.known[t.Path]
	o := outcome{before: was, now: was}
	current, size, src := stampOf(t.songFiles, s.build) // before reading, so that an edit meanwhile shows next time
	switch {
	case was == nil || was.stamp != current || current == unsure:
		share := min(size, ReadAtOnce)
		if err := s.memory.Acquire(ctx, share); err != nil {
			return outcome{}, err
		}
		defer s.memory.Release(share)
		o.now = s.readRecord(ctx, scanner, src, current)
		o.read = true
	case was.missing || !was.isIn(t.pack):
		o.now = &record{Entry: was.Entry, problem: was.problem}
	default:
		return o, ctx.Err()
	}
	o.now.setPack(t.pack)
	return o, nil
}

func (s *scan) readRecord(ctx context.Context, scanner *loader.Scanner, src loader.Source, current stamp) *record {
	var scanned loader.Scanned
	var charts SongFeet
	var err error
	if s.withFeet {
		scanned, charts, err = scanWithFeet(ctx, scanner, src)
	} else {
		scanned, err = scanner.Scan(src, nil)
	}
	if err == nil {
		entry := newEntry(src, scanned)
		entry.stamp = current
		entry.feetAsRead = charts
		return &record{Entry: entry}
	}
	if _, fromSystem := errors.AsType[syscall.Errno](err); fromSystem {
		current = unsure // a lock or a read error can pass without the file changing
	}
	return &record{Entry: Entry{Path: src.Path, stamp: current}, problem: ProblemOf(err).Message}
}

// ProblemOf takes the path out of an error about a file.
func ProblemOf(err error) Problem {
	if failure, ok := errors.AsType[*loader.FileError](err); ok {
		return Problem{failure.Path, failure.Err.Error()}
	}
	return Problem{Message: err.Error()}
}

func (s *scan) collect(outcomes <-chan outcome, progress func(Progress)) {
	report := func() {
		s.progress.Found = int(s.found.Load())
		if progress != nil {
			progress(s.progress)
		}
		s.progress.Songs = nil
	}
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	for {
		select {
		case o, more := <-outcomes:
			if !more {
				report()
				return
			}
			s.add(o)
		case <-ticker.C:
			report()
		}
	}
}

func (s *scan) add(o outcome) {
	if o.now == nil {
		if o.ifHad == nil || slices.ContainsFunc(s.knownIn(o.folder.Path), o.ifHad) {
			s.result.Problems = append(s.result.Problems, o.folder)
		}
		return
	}
	s.seen[o.before] = true
	s.progress.Done++
	if o.read {
		s.progress.Read++
	}
	r := o.now
	changed := o.now != o.before
	if r.problem != "" {
		s.result.Problems = append(s.result.Problems, Problem{r.Path, r.problem})
	} else {
		s.result.Songs = append(s.result.Songs, &r.Entry)
		if changed {
			s.progress.Songs = append(s.progress.Songs, &r.Entry)
		}
	}
	if changed {
		s.noteRename(o)
		s.unsaved = append(s.unsaved, r)
		if len(s.unsaved) == savedTogether {
			s.save()
		}
	}
}

func (s *scan) knownIn(folder string) []*record {
	prefix := inside(folder)
	start := sort.Search(len(s.records), func(i int) bool { return s.records[i].Path >= prefix })
	rest := s.records[start:]
	return rest[:sort.Search(len(rest), func(i int) bool { return !strings.HasPrefix(rest[i].Path, prefix) })]
}

// save gives up after one failure, rather than wait for a locked index again and again.
func (s *scan) save() {
	if len(s.unsaved) > 0 && s.result.Unsaved == nil {
		if err := s.index.save(s.unsaved, time.Now()); err != nil {
			s.result.Unsaved = s.index.whyUnsaved(err)
		}
	}
	s.unsaved = s.unsaved[:0]
}
