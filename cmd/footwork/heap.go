package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"

	"github.com/spf13/cobra"
)

// spareTheCollector is for the commands that do much work and open no window. The game sets its own pace.
func spareTheCollector(command *cobra.Command, _ []string) {
	busy := []string{"scan", "inspect", "check", "make", "export", "import", "scores", "coach", "progress"}
	if slices.Contains(busy, command.Name()) {
		collectSeldom()
	}
}

// collectSeldom lets a small heap grow by some megabytes between collections. Left to itself, Go collects each time
// that the heap doubles, which for a command that starts with next to nothing is a tenth of its work.
func collectSeldom() {
	const room, leastHeap, usualPercent = 24 << 20, 4 << 20, 100
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := int(100 * room / max(live[0].Value.Uint64(), leastHeap))
	debug.SetGCPercent(max(percent, usualPercent))
	if percent > usualPercent {
		runtime.AddCleanup(new(*int), func(again func()) { again() }, collectSeldom) // after the next collection
	}
}
