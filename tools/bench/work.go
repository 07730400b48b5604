//go:build linux

package main

import (
	"errors"
	"strings"
	"time"

	"footwork/tools/bench/specimen"
)

// measureMaking times the whole command, with its start.
func (l *lab) measureMaking() error {
	const length = 3 * time.Minute
	file, err := l.song("3 minutes", specimen.Song{Length: length})
	music := l.path("3 minutes.mp3")
	if err := errors.Join(err, specimen.WriteMusic(music, length)); err != nil {
		return err
	}
	costs, err := l.inTurn(repeats,
		[]string{l.footwork, "make", file, "--level", "8"},
		[]string{l.footwork, "make", music},
	)
	if err == nil {
		reportTime("`make` a chart from one of three minutes", costs[0].elapsed, 50*time.Millisecond)
		reportTime("`make` five charts from three minutes of music", costs[1].elapsed, 2*time.Second)
	}
	return err
}

func (l *lab) measureEditing() error {
	found, err := l.benchmarks("footwork/game", "^BenchmarkEdit$/^1_MB", "15x")
	for _, b := range found {
		what := "An edit to its frame, with new footing, in " + b.name
		if strings.HasSuffix(what, "every note") || strings.HasSuffix(what, "a save") { // these take the whole file
			note(what, ms(b.time("median-ns")))
		} else {
			reportTime(what, b.time("median-ns"), 4*time.Millisecond)
		}
	}
	return err
}

func (l *lab) measureProgress() error {
	for _, page := range []struct{ what, pkg, pattern string }{
		{"Open the progress page", "footwork/library/progress", "^BenchmarkOpening100kPlays$"},
		{"Ask the coach", "footwork/library/coach", "^BenchmarkAsking100kPlays$/^first$"},
	} {
		found, err := l.benchmarks(page.pkg, page.pattern, "20x")
		if err != nil {
			return err
		}
		reportTime(page.what+", with 100,000 plays and 50,000 songs", found[0].time("ns/op"), 100*time.Millisecond)
	}
	return nil
}
