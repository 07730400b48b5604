package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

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
