//go:build linux

// Bench measures Footwork against its speed targets, and prints a Markdown table.
//
// Run it from inside the repository, on a quiet machine that has Xvfb and PulseAudio. It starts
// servers of its own, keeps everything in a temporary folder, and leaves nothing behind. The commands
// row needs 5 GB there.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"
)

// row is a group of measurements that the -rows flag can choose.
type row struct {
	name     string
	measure  func(*lab) error
	targeted bool // A row with a target is measured by default.
}

func allRows() []row {
	return []row{
		{"sync", (*lab).measureSync, true},
		{"scan", (*lab).measureScans, true},
		{"read", (*lab).measureReading, true},
		{"peer", (*lab).measureBesidePeer, true},
		{"make", (*lab).measureMaking, true},
		{"edit", (*lab).measureEditing, true},
		{"progress", (*lab).measureProgress, true},
		{"frames", (*lab).measureFrames, true},
		{"launch", (*lab).measureLaunch, true},
		{"response", (*lab).measureResponse, true},
		{"memory", (*lab).measureMemory, true},
		{"commands", (*lab).measureCommands, false},
		{"screens", (*lab).measureScreens, false},
	}
}

func main() {
	var names, targeted []string
	for _, r := range allRows() {
		names = append(names, r.name)
		if r.targeted {
			targeted = append(targeted, r.name)
		}
	}
	var l lab
	chosen := flag.String("rows", strings.Join(targeted, ","), "what to measure, out of "+strings.Join(names, ","))
	flag.StringVar(&l.library, "library", "", "scan and list this `folder` of songs, and not 5,000 generated ones")
	flag.StringVar(&l.charts, "charts", "", "work out the feet of the charts in this `folder`, and not of generated ones")
	flag.StringVar(&l.rssp, "rssp", "",
		"the peer: a `program` that has rssp read the files after 'plain', or after 'tech' work out their feet too")
	flag.StringVar(&l.syncRig, "syncrig", "",
		"the `program` that measures judged offsets from outside; without it, that row is left out")
	flag.DurationVar(&l.playFor, "play", 20*time.Second, "how much of each song to play")
	flag.Parse()
	wanted := strings.Split(*chosen, ",")
	if flag.NArg() > 0 || slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) }) {
		flag.Usage()
		os.Exit(2)
	}
	if err := l.run(wanted); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// run carries on past a row that cannot be measured. A missed target is not an error.
func (l *lab) run(wanted []string) (failures error) {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	defer l.close()
	if err := l.open(ctx); err != nil {
		return err
	}
	fmt.Println("| What | Measured | Target | Met |\n|---|---|---|---|")
	for _, r := range allRows() {
		if !slices.Contains(wanted, r.name) || ctx.Err() != nil {
			continue
		}
		if err := r.measure(l); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", r.name, err))
		}
	}
	return errors.Join(failures, ctx.Err())
}

func report(what, measured, target string, met bool) {
	fmt.Printf("| %s | %s | %s | %s |\n", what, measured, target, map[bool]string{true: "yes", false: "**no**"}[met])
}

func reportTime(what string, took, target time.Duration) {
	report(what, ms(took), ms(target), took <= target)
}

// note reports a figure that has no target.
func note(what, measured string) { fmt.Printf("| %s | %s | | |\n", what, measured) }

func ms(d time.Duration) string {
	if d.Abs() < 100*time.Millisecond {
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprint(d.Milliseconds(), " ms")
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
