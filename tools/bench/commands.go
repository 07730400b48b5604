//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
		l.measureChartCommands(), l.measureMusicCommands(), l.measureScoreCommands(),
		l.withLibrary(2, l.measurePackCommands), l.withLibrary(50, l.measurePackCommands),
		l.withLibrary(50, l.measureLibraryCommands), l.withLibrary(50_000, l.measureLibraryCommands),
	)
}

func (l *lab) measureChartCommands() error {
	for _, song := range []struct {
		name string
		specimen.Song
	}{
		{"2 minutes", specimen.Song{Length: 2 * time.Minute, Music: 2 * time.Minute}},
		{"20 minutes", specimen.Song{Length: 20 * time.Minute, Music: 20 * time.Minute}},
		{"10 hours", specimen.Song{Length: 10 * time.Hour, Music: 2 * time.Hour}},
		{"100,000 segments", specimen.Song{Length: 10 * time.Hour, Segments: 100_000}},
	} {
		file, err := l.song(song.name, song.Song)
		if err == nil {
			err = l.timeCommands(song.name, []string{file}, "inspect", "inspect --json --notes", "check", "sync",
				"make --level 8", "make --style double", "make --style floor")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) measureMusicCommands() (err error) {
	for _, length := range []time.Duration{2 * time.Minute, 20 * time.Minute} {
		input := fmt.Sprint(length.Minutes(), " minutes of music")
		music := l.path(input + ".mp3")
		err = errors.Join(err,
			specimen.WriteMusic(music, length),
			l.timeCommands(input, []string{music}, "make"),
			l.timeCommand("`add`, "+input, 1, "add", music),
		)
	}
	return errors.Join(err, os.RemoveAll(l.path("home")))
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

// withLibrary gives measure a generated library, and an empty home.
func (l *lab) withLibrary(songs int, measure func(input, folder string, songs int) error) error {
	folder := l.path("commands library")
	err := errors.Join(os.RemoveAll(l.path("home")), specimen.WriteLibrary(folder, songs))
	if err == nil {
		syscall.Sync() // or the commands would race with the writing back
		err = measure(fmt.Sprint(songs, " songs"), folder, songs)
	}
	return errors.Join(err, os.RemoveAll(folder), os.RemoveAll(l.path("home")))
}

// measureLibraryCommands does what a player who moves in from another game does, in order.
func (l *lab) measureLibraryCommands(input, folder string, songs int) error {
	stats, statsErr := l.write(specimen.Stats(songs), "profile", "Stats.xml")
	course, courseErr := l.write(specimen.Course(min(songs/10, 1000)), "everything.crs")
	if err := errors.Join(statsErr, courseErr); err != nil {
		return err
	}
	withPlays := fmt.Sprintf("%s and %d plays", input, 2*songs)
	return errors.Join(
		l.timeCommand("`add`, "+input, 1, "add", folder),
		l.timeCommand("First `scan`, "+input, 1, "scan"),
		l.timeCommand("First `scan --feet`, "+input, 1, "scan", "--feet"),
		l.timeCommands(input+", unchanged", nil, "scan", "scan --json", "scan --feet"),
		l.timeCommand("First `import`, "+withPlays, 1, "import", stats),
		l.timeCommands(withPlays+", again", []string{stats}, "import"),
		l.timeCommands(withPlays, nil, "coach", "progress", "progress --json"),
		l.timeCommands("a course among "+input, []string{course}, "inspect", "check"),
	)
}

func (l *lab) measurePackCommands(input, folder string, _ int) error {
	pack := filepath.Join(folder, "Pack 000")
	archive := filepath.Join(folder, "pack.zip")
	input = "a pack of " + input
	return errors.Join(
		l.timeCommands(input, []string{pack}, "check", "sync"),
		l.timeCommand("`export`, "+input, 1, "export", pack, "--anyway", "--out", archive),
		l.timeCommand("`add`, the .zip of "+input, 1, "add", archive),
	)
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
