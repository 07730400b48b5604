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

// A screen's name is what its Name method returns, or the Name in its menu's heading.
func TestEveryScreenInTheSourceHasAnErrand(t *testing.T) {
	covered := slices.Clone(openings)
	for _, place := range placesOf(slices.Concat(new(soak).keyboardErrands(), new(soak).padErrands())) {
		screen, _, _ := strings.Cut(place, ": ")
		covered = append(covered, screen)
	}
	screens := screensInTheSource(t)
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

func screensInTheSource(t *testing.T) (screens []string) {
	names := regexp.MustCompile(`(?:Name\(\) string +\{ return |Heading\{\s*Name: )"([^"]+)"`)
	inScreens, _ := filepath.Glob("../../game/screen/*/*.go")
	inTheEditor, _ := filepath.Glob("../../game/screen/editor/*/*.go")
	inUI, _ := filepath.Glob("../../game/ui/*.go")
	for _, file := range slices.Concat(inScreens, inTheEditor, inUI) {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range names.FindAllStringSubmatch(string(source), -1) {
			screens = append(screens, match[1])
		}
	}
	return screens
}
