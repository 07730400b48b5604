//go:build !linux

package desktop

// ReturnFreedMemory is needed only with glibc.
func ReturnFreedMemory() {}
