//go:build !windows

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const crashFolderVariable, endingVariable = "FOOTWORK_TEST_CRASH_IN", "FOOTWORK_TEST_ENDING"

func endAs(ending string) error {
	switch ending {
	case "a panic on the first goroutine":
		panic("tripped over the mat")
	case "a panic on another":
		go panic("tripped over the mat")
		time.Sleep(time.Minute)
	case "a kill":
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
		time.Sleep(time.Minute)
	}
	return nil
}

// runToEnding runs the test again in a child with no terminal, whose desktop is a script. It returns
// what the child and its watcher printed, and what they put on the desktop.
func runToEnding(t *testing.T, folder, ending string) (printed, alerted string) {
	desktop := t.TempDir()
	for _, program := range []string{"notify-send", "osascript"} {
		if err := os.WriteFile(filepath.Join(desktop, program), []byte("#!/bin/sh\necho \"$@\" >&3\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	alerts, alertsEnd, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer alerts.Close()
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), crashFolderVariable+"="+folder, endingVariable+"="+ending, "PATH="+desktop)
	child.ExtraFiles = []*os.File{alertsEnd}
	output, _ := child.CombinedOutput() // how it ended shows in the rest
	alertsEnd.Close()
	shown, err := io.ReadAll(alerts) // until the watcher, which inherits the pipe, has gone
	if err != nil {
		t.Fatal(err)
	}
	return string(output), string(shown)
}

func TestOnlyACrashLeavesALogAndSaysWhere(t *testing.T) {
	if folder := os.Getenv(crashFolderVariable); folder != "" {
		_ = logCrashes(folder, func() error { return endAs(os.Getenv(endingVariable)) })
		return
	}
	for _, ending := range []string{"a panic on the first goroutine", "a panic on another", "a kill", "quitting"} {
		folder := t.TempDir()
		printed, alerted := runToEnding(t, folder, ending)
		path := takeCrashLog(folder)
		if !strings.Contains(ending, "panic") {
			if path != "" || alerted != "" || strings.Contains(printed, "crashed") {
				t.Errorf("%s left the log %q, printed %q and showed %q", ending, path, printed, alerted)
			}
			continue
		}
		if log, err := os.ReadFile(path); err != nil || !strings.Contains(string(log), "tripped over the mat") {
			t.Errorf("after %s, the log holds %q, %v", ending, log, err)
		}
		if want := "The log is " + path + "\n"; !strings.HasSuffix(printed, want) || !strings.HasSuffix(alerted, want) {
			t.Errorf("%s printed %q and showed %q, want each to end with %q", ending, printed, alerted, want)
		}
		if again := takeCrashLog(folder); again != "" {
			t.Errorf("%s was announced at two starts", again)
		}
	}
}
