//go:build linux

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jezek/xgb"

	"footwork/tools/bench/specimen"
)

const (
	patience = 15 * time.Minute // No one program may take longer.
	repeats  = 5                // The median of this many timings is reported.
)

// lab is a temporary folder, the programs built in it, and the servers that they use.
type lab struct {
	library, charts string
	rssp, syncRig   string
	playFor         time.Duration

	ctx      context.Context
	folder   string
	footwork string
	env      []string
	undo     []func()

	x     *xgb.Conn // It is nil until a row needs a window.
	empty *session  // It is nil until the empty window has been run.
}

func (l *lab) open(ctx context.Context) (err error) {
	l.folder, err = os.MkdirTemp("", "footwork-bench")
	if err != nil {
		return err
	}
	l.undo = append(l.undo, func() { _ = os.RemoveAll(l.folder) })
	l.ctx = ctx
	l.footwork = l.path("footwork")
	l.env = []string{"FOOTWORK_HOME=" + l.path("home"), "TMPDIR=" + l.folder}
	_, err = l.output("go", "build", "-o", l.folder, "footwork/cmd/footwork", "footwork/tools/bench/emptywindow")
	return err
}

func (l *lab) close() {
	for _, undo := range slices.Backward(l.undo) {
		undo()
	}
}

func (l *lab) path(names ...string) string { return filepath.Join(l.folder, filepath.Join(names...)) }

// song writes a song the first time that it is asked for, and returns its chart file.
func (l *lab) song(name string, s specimen.Song) (string, error) {
	if found, _ := filepath.Glob(l.path("songs", name, "*.sm")); len(found) > 0 {
		return found[0], nil
	}
	return s.Write(l.path("songs", name))
}

// write puts a file in the lab, and returns its path.
func (l *lab) write(content []byte, names ...string) (string, error) {
	path := l.path(names...)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, content, 0o644)
}

// program is a command that ends, with its children, when the lab does.
type program struct {
	*exec.Cmd
	stop   context.CancelFunc
	stderr bytes.Buffer
	// mayFindFault accepts exit status 1, with which a command reports a song that it cannot read.
	mayFindFault bool
}

func (l *lab) program(name string, args ...string) *program {
	ctx, stop := context.WithCancel(l.ctx)
	p := &program{Cmd: exec.CommandContext(ctx, name, args...), stop: stop}
	p.Env = append(os.Environ(), l.env...)
	p.Stderr = &p.stderr
	p.WaitDelay = 5 * time.Second
	p.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	p.Cancel = func() error { return syscall.Kill(-p.Process.Pid, syscall.SIGINT) }
	return p
}

// end stops a program that has been started, and waits for it.
func (p *program) end() {
	p.stop()
	_ = p.Wait() // which says only that it was stopped
}

// finish waits for a program that has been started.
func (p *program) finish() error {
	defer time.AfterFunc(patience, p.stop).Stop()
	defer p.stop()
	return p.explain(p.Wait())
}

// explain adds the last words of a program that has ended to an error.
func (p *program) explain(err error) error {
	if err == nil || p.mayFindFault && p.ProcessState.ExitCode() == 1 {
		return nil
	}
	said := p.stderr.Bytes()
	return fmt.Errorf("%s: %w\n%s", filepath.Base(p.Path), err, said[max(len(said)-2000, 0):])
}

func (p *program) timed() (time.Duration, error) {
	began := time.Now()
	err := p.Start()
	if err == nil {
		err = p.finish()
	}
	return time.Since(began), err
}

func (p *program) processorTime() time.Duration {
	return p.ProcessState.UserTime() + p.ProcessState.SystemTime()
}

type mebibytes int64

func (m mebibytes) String() string { return fmt.Sprint(int64(m), " MiB") }

// peak is the most that a program that has ended had resident. Linux starts the count from this
// process's own, which is why inputs are written a little at a time.
func (p *program) peak() mebibytes {
	return mebibytes(p.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10)
}

func (l *lab) output(name string, args ...string) (string, error) {
	var out strings.Builder
	p := l.program(name, args...)
	p.Stdout = &out
	if _, err := p.timed(); err != nil {
		return "", fmt.Errorf("%w%s", err, &out)
	}
	return out.String(), nil
}

// benchmark is one line of what `go test -bench` prints.
type benchmark struct {
	name    string // It is what follows the first slash.
	metrics map[string]float64
}

func (b benchmark) time(unit string) time.Duration { return time.Duration(b.metrics[unit]) }

func (l *lab) benchmarks(pkg, pattern, length string) ([]benchmark, error) {
	printed, err := l.output("go", "test", pkg, "-run", "^$", "-bench", pattern, "-benchtime", length)
	found := parseBenchmarks(printed)
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("no benchmark of %s matches %s\n%s", pkg, pattern, printed)
	}
	return found, err
}

func parseBenchmarks(printed string) (found []benchmark) {
	for line := range strings.Lines(printed) {
		fields := strings.Fields(line)
		if len(fields) < 4 || !strings.HasPrefix(line, "Benchmark") {
			continue
		}
		_, name, _ := strings.Cut(fields[0], "/")
		if before, isCut := strings.CutSuffix(strings.TrimRight(name, "0123456789"), "-"); isCut {
			name = before // less the count of cores
		}
		b := benchmark{strings.ReplaceAll(name, "_", " "), map[string]float64{}}
		for i := 2; i+1 < len(fields); i += 2 {
			b.metrics[fields[i+1]], _ = strconv.ParseFloat(fields[i], 64)
		}
		found = append(found, b)
	}
	return found
}
