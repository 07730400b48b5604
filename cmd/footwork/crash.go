package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"footwork/game"
	"footwork/loader/text"
)

// watcherFlag, with a log's path, makes the program the watcher of the game that started it.
const watcherFlag = "--watch-for-crash"

// The watcher is no command, so it leaves before the command line is read.
func init() {
	if len(os.Args) == 3 && os.Args[1] == watcherFlag {
		watchForCrash(os.Args[2])
		os.Exit(exitDone)
	}
}

// runGame opens the window, after prepare, if it is not nil, has read what the command line names.
func runGame(command *cobra.Command, prepare func(*game.Options) error) error {
	options := gameOptions(command)
	folder := filepath.Join(options.Folders.Data, "crashes")
	return logCrashes(folder, func() error {
		if prepare != nil {
			if err := prepare(&options); err != nil {
				return err
			}
		}
		options.CrashLog = takeCrashLog(folder)
		return game.Run(options)
	})
}

// logCrashes runs work so that a panic on any goroutine leaves a log, and the player is told where.
// Nothing runs in a process after such a panic, so the telling is left to a second one.
func logCrashes(folder string, work func() error) error {
	log, err := createCrashLog(folder)
	if err != nil {
		return work() // a folder that cannot be written must not keep anyone from playing
	}
	dismiss := startWatcher(log)
	err = work()
	// None of this is deferred, since it must not happen in a panic.
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_ = os.Remove(log) // it is empty
	dismiss()
	return err
}

// startWatcher may fail, which leaves only the notice at the next start.
func startWatcher(log string) (dismiss func()) {
	self, _ := os.Executable() // with no name, it fails to start
	watcher := exec.Command(self, watcherFlag, log)
	shareStderr(watcher)
	lifeline, err := watcher.StdinPipe()
	if err != nil || watcher.Start() != nil {
		return func() {}
	}
	return func() {
		_ = lifeline.Close()
		_ = watcher.Wait()
	}
}

func watchForCrash(log string) {
	signal.Ignore(syscall.SIGQUIT, syscall.SIGPIPE) // a terminal sends the first to both, and it crashes the game
	attachConsole()
	_, _ = io.Copy(io.Discard, os.Stdin) // it ends when the game does
	if written, err := os.Stat(log); err != nil || written.Size() == 0 {
		return
	}
	path := text.Printable(log)
	if fmt.Fprintln(os.Stderr, "footwork: crashed. The log is", path); !isTerminal(os.Stderr) {
		_ = os.Stderr.Close() // or whoever reads it would wait for the alert to be dismissed
		alert("Footwork has crashed. The log is " + path)
	}
}

func createCrashLog(folder string) (string, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(folder, "crash-*.log")
	if err != nil {
		return "", err
	}
	defer file.Close()
	return file.Name(), debug.SetCrashOutput(file, debug.CrashOptions{})
}

// takeCrashLog returns the log of a crash that the player has not been shown yet, or "".
func takeCrashLog(folder string) (unseen string) {
	entries, _ := os.ReadDir(folder) // no folder, no crashes
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		info, err := entry.Info()
		switch {
		case err != nil || filepath.Ext(path) != ".log":
		case info.Size() == 0 && time.Since(info.ModTime()) > 7*24*time.Hour:
			_ = os.Remove(path) // left by a run that was killed
		case info.Size() > 0:
			// An empty file beside it says that it has been seen, so that its own name stays.
			if seen, err := os.OpenFile(path+".seen", os.O_CREATE|os.O_EXCL, 0o644); err == nil {
				seen.Close()
				unseen = path
			}
		}
	}
	return unseen
}
