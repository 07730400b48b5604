//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	"footwork/tools/bench/specimen"
)

// measureCommands times the commands that open no window, on a small input and on huge ones.
func (l *lab) measureCommands() error {
	return errors.Join(
		l.timeCommands("", nil, "--help", "doctor"),
		l.measureChartCommands(), l.measureScoreCommands(), l.measureLibraryCommands())
}

func (l *lab) measureChartCommands() error {
	for _, song := range []struct {
		name string
		specimen.Song
	}{
		{"2 minutes", specimen.Song{Length: 2 * time.Minute, Music: 2 * time.Minute}},
		{"10 hours", specimen.Song{Length: 10 * time.Hour, Music: 2 * time.Hour}},
		{"100,000 segments", specimen.Song{Length: 10 * time.Hour, Segments: 100_000}},
	} {
		file, err := l.song(song.name, song.Song)
		if err == nil {
			err = l.timeCommands(song.name, []string{file}, "inspect", "inspect --json --notes", "check", "sync")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// measureScoreCommands has other processes write the scores, to keep this one small: see peak.
func (l *lab) measureScoreCommands() error {
	lists := []string{"scores", "scores --best", "scores song 49", "scores --csv", "scores --json"}
	replays := []string{"replay 1 --check", "replay 1 --export -"}
	for _, file := range []struct {
		name, plays, length string
		commands            []string
	}{
		{"20 plays of 2 minutes", "20", "2m", slices.Concat(lists, replays)},
		{"100,000 plays of 500 steps", "100000", "42s", slices.Concat(lists, replays)},
		{"a play of 10 hours", "1", "10h", replays},
	} {
		const writer = "footwork/tools/bench/writescores"
		_, err := l.output("go", "run", writer, "-plays", file.plays, "-length", file.length, l.path("home", "scores.db"))
		if err == nil {
			err = l.timeCommands(file.name, nil, file.commands...)
		}
		if err := errors.Join(err, os.RemoveAll(l.path("home"))); err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) measureLibraryCommands() error {
	for _, library := range []struct {
		name  string
		songs int
	}{{"50 songs", 50}, {"50,000 songs", 50_000}} {
		folder := l.path("commands library")
		err := specimen.WriteLibrary(folder, library.songs)
		if err == nil {
			syscall.Sync() // or the scan would race with the writing back
			err = l.timeCommand("First `scan`, "+library.name, 1, "scan", folder)
		}
		if err == nil {
			err = l.timeCommands(library.name+", unchanged", []string{folder}, "scan", "scan --json")
		}
		if err := errors.Join(err, os.RemoveAll(folder), os.RemoveAll(l.path("home"))); err != nil {
			return err
		}
	}
	return nil
}

// timeCommands times each of some command lines, with paths after it.
func (l *lab) timeCommands(input string, paths []string, lines ...string) error {
	for _, line := range lines {
		what := strings.TrimSuffix(fmt.Sprintf("`%s`, %s", line, input), ", ")
		if err := l.timeCommand(what, repeats, append(strings.Fields(line), paths...)...); err != nil {
			return err
		}
	}
	return nil
}

// timeCommand accepts the status with which a command says that it has found problems.
func (l *lab) timeCommand(what string, most int, args ...string) error {
	var times, processor []time.Duration
	var peak mebibytes
	status := ""
	for began := time.Now(); len(times) < most && time.Since(began) < 5*time.Second; {
		p := l.program(l.footwork, args...)
		took, err := p.timed()
		if err != nil && p.ProcessState.ExitCode() != 1 {
			return err
		} else if err != nil {
			status = ", exit status 1"
		}
		times = append(times, took)
		peak = max(peak, p.peak())
		processor = append(processor, p.processorTime())
	}
	note(what, fmt.Sprintf("%s (processor %s), %v%s", ms(median(times)), ms(median(processor)), peak, status))
	return nil
}
