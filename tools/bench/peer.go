//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"footwork/tools/bench/specimen"
)

// cost is what a command takes.
type cost struct{ elapsed, processor time.Duration }

// inTurn runs each command in an empty home, round after round, so that all meet the same machine. It returns medians.
func (l *lab) inTurn(rounds int, commands ...[]string) ([]cost, error) {
	elapsed := make([][]time.Duration, len(commands))
	processor := make([][]time.Duration, len(commands))
	for range rounds {
		for i, command := range commands {
			if err := os.RemoveAll(l.path("home")); err != nil {
				return nil, err
			}
			p := l.program(command[0], command[1:]...)
			p.mayFindFault = slices.Contains(command, "scan")
			took, err := p.timed()
			if err != nil {
				return nil, err
			}
			elapsed[i] = append(elapsed[i], took)
			processor[i] = append(processor[i], p.processorTime())
		}
	}
	costs := make([]cost, len(commands))
	for i := range costs {
		costs[i] = cost{median(elapsed[i]), median(processor[i])}
	}
	return costs, nil
}

func (l *lab) measureBesidePeer() error {
	if l.rssp == "" {
		note("Beside rssp", "not measured: needs `-rssp`")
		return nil
	}
	for _, measure := range []func() error{l.compareScans, l.compareFooting, l.compareInspection} {
		if err := measure(); err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) peer(mode string, files ...string) []string {
	return slices.Concat([]string{l.rssp, mode}, files)
}

func reportShare(what string, ours, theirs time.Duration, target float64) {
	share := float64(ours) / float64(theirs)
	measured := fmt.Sprintf("%s, %.2f of rssp's %s", ms(ours), share, ms(theirs))
	report(what, measured, fmt.Sprintf("%g of rssp's", target), share <= target)
}

func (l *lab) compareScans() error {
	library, err := l.songLibrary()
	if err != nil {
		return err
	}
	files, _, err := chartFiles(library)
	if err != nil {
		return err
	}
	costs, err := l.inTurn(11, []string{l.footwork, "scan", library}, l.peer("plain", files...))
	if err == nil {
		what := fmt.Sprintf("Processor time of a first scan of %d chart files", len(files))
		reportShare(what, costs[0].processor, costs[1].processor, 0.5)
	}
	return err
}

func (l *lab) compareFooting() error {
	library := l.path("charts")
	files, err := l.gatherCharts(library)
	if err != nil {
		return err
	}
	scan := []string{"env", "GOMAXPROCS=1", l.footwork, "scan", library}
	costs, err := l.inTurn(31, append(scan, "--feet"), scan, l.peer("tech", files...), l.peer("plain", files...))
	if err == nil {
		what := fmt.Sprintf("What footing adds on one core, for %d chart files", len(files))
		reportShare(what, costs[0].processor-costs[1].processor, costs[2].processor-costs[3].processor, 0.5)
	}
	return err
}

// gatherCharts gives each .sm and .ssc file a song folder of its own, so that a scan reads just what the peer does.
func (l *lab) gatherCharts(library string) (files []string, err error) {
	if l.charts == "" {
		l.charts = l.path("generated charts")
		if err := specimen.WriteLibrary(l.charts, 250); err != nil {
			return nil, err
		}
	}
	found, _, err := chartFiles(l.charts)
	if err != nil {
		return nil, err
	}
	for i, file := range found {
		if ending := filepath.Ext(file); ending != ".sm" && ending != ".ssc" {
			continue
		}
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		copied, err := l.write(text, filepath.Base(library), fmt.Sprint(i), filepath.Base(file))
		if err != nil {
			return nil, err
		}
		files = append(files, copied)
	}
	return files, nil
}

func (l *lab) compareInspection() error {
	file, err := l.write(specimen.Taps(12_500, 25_000, 50_000, 100_000, 200_000), "songs", "taps", "taps.sm")
	if err != nil {
		return err
	}
	inspect := []string{l.footwork, "inspect", "--no-feet", file}
	costs, err := l.inTurn(41, inspect, []string{l.footwork, "--version"}, l.peer("plain", file), l.peer("plain"))
	if err == nil {
		const what = "`inspect --no-feet` of 387,500 taps in 2.4 MB, less each program's start"
		reportShare(what, costs[0].elapsed-costs[1].elapsed, costs[2].elapsed-costs[3].elapsed, 1)
	}
	return err
}
