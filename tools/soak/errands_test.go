//go:build linux

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A screen is a struct that embeds a page or another screen, or a plain menu with a title.
func TestEveryScreenInTheSourceHasAnErrand(t *testing.T) {
	structs := regexp.MustCompile(`(?m)^type (\w+) struct ?\{\s*\*?(?:page|stage|live|menuScreen|capture)\s`)
	menus := regexp.MustCompile(`(?m)(\.menuScreen(?:, \S+)* = )?\w+\.newMenu\([^",]+, "([^"]+)"`)
	const needsAForgedPlay = "“This replay cannot be shown”"
	covered := []string{"stage", "live", "menu", "capture", "“Filters”", needsAForgedPlay} // the first five are only parts of screens
	for _, place := range placesOf(slices.Concat(new(soak).keyboardErrands(), new(soak).padErrands())) {
		screen, _, _ := strings.Cut(place, ": ")
		covered = append(covered, screen)
	}
	files, _ := filepath.Glob("../../game/*.go")
	var screens []string
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return strings.HasSuffix(file, "_test.go") }) {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range structs.FindAllStringSubmatch(string(source), -1) {
			screens = append(screens, screenName(match[1]))
		}
		for _, match := range menus.FindAllStringSubmatch(string(source), -1) {
			if isPlain := match[1] == ""; isPlain {
				screens = append(screens, "“"+match[2]+"”")
			}
		}
	}
	for _, screen := range screens {
		if !slices.Contains(covered, screen) {
			t.Errorf("no errand goes to %s", screen)
		}
	}
	for _, screen := range covered {
		if !slices.Contains(screens, screen) {
			t.Errorf("%s is not in the game's source", screen)
		}
	}
}
