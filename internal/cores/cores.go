// Package cores shares the processor between work that can wait and work that cannot.
package cores

import "runtime"

// spare is enough for sound, input and the frame loop while a second job overlaps the first.
const spare = 4

var atStart = runtime.GOMAXPROCS(0)

// Count returns how many goroutines one job may keep busy. It leaves out the spare threads.
func Count() int { return min(runtime.GOMAXPROCS(0), atStart) }

// KeepSpareThreads lets more goroutines run at once than there are cores. Go has no priorities: while all its threads
// are busy, the mixer waits its turn for longer than the sound's buffer lasts. With a thread to spare it waits only
// for the system, which favours one that has slept.
func KeepSpareThreads() { runtime.GOMAXPROCS(atStart + spare) }
