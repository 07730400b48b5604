package desktop

import "github.com/ebitengine/purego"

// These are from glibc's malloc.h.
const (
	trimThreshold = -1
	mmapThreshold = -3
)

// ReturnFreedMemory has the C library give large blocks back to the system as the graphics driver frees them. Left to
// itself, glibc takes each one that is freed as a reason to keep more, so an evening's pictures would add up.
func ReturnFreedMemory() {
	// What a driver takes and frees within a frame is less than these, and is still reused.
	const largeBlock, mostUnused = 256 << 10, 4 << 20
	mallopt, err := purego.Dlsym(purego.RTLD_DEFAULT, "mallopt")
	if err != nil {
		return // it is not glibc
	}
	var set func(parameter, bytes int32)
	purego.RegisterFunc(&set, mallopt)
	set(mmapThreshold, largeBlock)
	set(trimThreshold, mostUnused)
}
