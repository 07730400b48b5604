//go:build !windows

package main

import (
	"os"
	"os/exec"
	"runtime"
)

func attachConsole() {}

func showFailure(message string) { _, _ = os.Stderr.WriteString(message + "\n") }

// alert puts a message on the desktop, if there is one.
func alert(message string) {
	command := exec.Command("notify-send", "--urgency=critical", "--app-name=Footwork", "--icon=footwork", "Footwork", message)
	if runtime.GOOS == "darwin" {
		command = exec.Command("osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) as critical", "-e", "end run", message)
	}
	_ = command.Run()
}

func shareStderr(child *exec.Cmd) { child.Stderr = os.Stderr }
