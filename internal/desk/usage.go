//go:build linux

package desk

import (
	"fmt"
	"os"
)

// Usage is what a process holds of the system's.
type Usage struct {
	// ResidentBytes counts what Go's heap does not, such as textures and SQLite's pages. It leaves out mapped files,
	// since the system's taking those back would hide growth.
	ResidentBytes int
	OpenFiles     int
}

// Usage is zero once the game has exited. Of a hosted game, it is the host's.
func (g *Game) Usage() Usage {
	folder := fmt.Sprint("/proc/", g.process.Pid)
	files, _ := os.ReadDir(folder + "/fd")
	figures, _ := os.ReadFile(folder + "/statm")
	var allPages, residentPages, filePages int
	_, _ = fmt.Sscan(string(figures), &allPages, &residentPages, &filePages)
	return Usage{ResidentBytes: (residentPages - filePages) * os.Getpagesize(), OpenFiles: len(files)}
}
