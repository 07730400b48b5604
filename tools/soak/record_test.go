//go:build linux

package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"footwork/internal/desk"
)

// night is thirty songs, with a return to the list after each.
func night(spoil func(song int, v *reading)) *record {
	r := newRecord([]string{"play", songList}, 5*time.Minute)
	at := time.Unix(1, 0)
	for song := range 30 {
		for second := range 10 {
			v := reading{Vitals: desk.Vitals{Screen: "play", Playing: true, Sound: true, Goroutines: 20, HeapBytes: 10 * mebibyte}}
			v.Underruns = r.last.Underruns
			at = at.Add(time.Second)
			switch second {
			case 1:
				r.peaceFrom = at
			case 9:
				r.peaceFrom = time.Time{}
				v.Screen = songList
				v.Playing = false
			}
			spoil(song, &v)
			r.add(v, at)
		}
	}
	return r
}

func TestVerdicts(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(song int, v *reading)
		want  string
	}{
		"caches that fill":   {func(song int, v *reading) { v.HeapBytes += min(song, 9) * 4 * mebibyte }, "<nil>"},
		"passing peaks":      {func(song int, v *reading) { v.HeapBytes += song % 2 * song * 9 * mebibyte }, "<nil>"},
		"a leak of memory":   {func(song int, v *reading) { v.HeapBytes += song * mebibyte }, "grew by 10 MiB of live heap"},
		"a leak of textures": {func(song int, v *reading) { v.ResidentBytes += song * 3 * mebibyte }, "30 MiB resident"},
		"a leak of files":    {func(song int, v *reading) { v.OpenFiles += song }, "grew by 10 open files"},
		"a goroutine leak":   {func(song int, v *reading) { v.Goroutines += song }, "grew by 10 goroutines"},
		"constant crackles":  {func(_ int, v *reading) { v.Underruns++ }, "underruns in steady play: 180"},
		"nothing is played":  {func(_ int, v *reading) { v.Playing = false }, "too few to show underruns"},
		"lost in a song":     {func(_ int, v *reading) { v.Screen = "play" }, "too few to show growth"},
		"a screen is missed": {func(_ int, v *reading) { v.Title = "Paused" }, "play was never reached"},
	} {
		if got := fmt.Sprint(night(c.spoil).verdict()); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
