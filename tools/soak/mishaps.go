//go:build linux

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"footwork/config"
)

const screenWidth, screenHeight = 1600, 900

func (s *soak) mishap() {
	if !s.going() {
		return
	}
	song := s.random.IntN(songCount)
	type mishap struct {
		name   string
		happen func()
	}
	mishaps := []mishap{
		{"song written", func() { s.writeSong(song) }},
		{"song written", func() { s.writeSong(song) }},
		{"songs edited", func() { s.eachFile("*/*.s[ms]*", s.edit) }},
		{"song half-written", func() { s.eachFile(fmt.Sprint(song, "/*"), s.cutShort) }},
		{"song deleted", func() { s.check(os.RemoveAll(s.desk.Path(songFolder(song)))) }},
		{"sound restarted", s.restartSound},
	}
	if s.pads != nil { // a hosted game is told nothing of the window
		mishaps = append(mishaps, slices.Repeat([]mishap{{"pad plugged or unplugged", s.replug}}, len(mishaps))...)
	} else {
		mishaps = append(mishaps, mishap{"window resized", s.resizeAtRandom}, mishap{"focus lost", s.loseFocus})
		mishaps = append(mishaps, mishap{"music dropped", func() { s.check(s.window.Drop(s.writeMusic())) }})
	}
	m := pick(s, mishaps)
	s.note(m.name)
	s.record.mishaps[m.name]++
	m.happen()
}

// eachFile rewrites the pack's files that match a pattern, in place, as a plain editor does.
func (s *soak) eachFile(pattern string, change func([]byte) []byte) {
	paths, err := filepath.Glob(s.desk.Path(packFolder + pattern))
	s.check(err)
	for _, path := range paths {
		if content, err := os.ReadFile(path); err == nil { // the game's own temporary files come and go
			s.check(os.WriteFile(path, change(content), 0o644))
		}
	}
}

func (s *soak) edit(chart []byte) []byte {
	return []byte(strings.NewReplacer("1000\n", "0001\n", "0001\n", "1000\n", "7A63", "7A23", "7A23", "7A63").Replace(string(chart)))
}

func (s *soak) cutShort(content []byte) []byte { return content[:s.random.IntN(len(content)+1)] }

func (s *soak) restartSound() {
	s.desk.KillSound()
	s.await("the game to miss its sound", func() bool { return !s.game.Latest.Sound })
	for range s.random.IntN(6) {
		s.press(pick(s, strings.Fields(anyKeys)))
	}
	s.check(s.desk.StartSound())
	s.await("the game's sound to come back", func() bool { return s.game.Latest.Sound })
}

func (s *soak) resizeAtRandom() {
	s.resize(image.Pt(480+s.random.IntN(screenWidth-479), 360+s.random.IntN(screenHeight-359)))
}

func (s *soak) resize(size image.Point) {
	s.size = size
	s.check(s.window.Resize(size))
}

// loseFocus looks away with a key down, and lets it go elsewhere.
func (s *soak) loseFocus() {
	key := pick(s, strings.Fields(arrowKeys))
	s.check(s.desk.SetKey(key, true))
	s.check(s.window.Focus(false))
	s.check(s.desk.SetKey(key, false))
	s.wait(time.Duration(s.random.IntN(1500)) * time.Millisecond)
	s.check(s.window.Focus(true))
	s.look()
}

// checkFolders shows that mayChoose and mayRoam have done their job.
func (s *soak) checkFolders() {
	folders := config.Folders{Config: s.desk.Home()}
	settings, _ := config.LoadSettings(folders.Settings())
	for _, folder := range settings.SongFolders {
		if inside, err := filepath.Rel(s.desk.Folder, folders.Resolve(folder)); err != nil || !filepath.IsLocal(inside) {
			s.stop(fmt.Errorf("the soak added %s, which is not its own", folder))
		}
	}
}
