package desktop

import (
	"errors"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"
)

func TestAFreedTextureGoesBackToTheSystem(t *testing.T) {
	const texture = 1280 * 720 * 4
	var malloc func(bytes uintptr) unsafe.Pointer
	var free func(unsafe.Pointer)
	purego.RegisterLibFunc(&malloc, purego.RTLD_DEFAULT, "malloc")
	purego.RegisterLibFunc(&free, purego.RTLD_DEFAULT, "free")
	ReturnFreedMemory()
	for round := range 3 {
		block := malloc(texture)
		inside := unsafe.Add(block, texture/2)
		page := unsafe.Add(inside, -(int(uintptr(inside)) % unix.Getpagesize()))
		free(block)
		if err := unix.Msync(unsafe.Slice((*byte)(page), 1), unix.MS_ASYNC); !errors.Is(err, unix.ENOMEM) {
			t.Errorf("texture %d is still mapped (%v)", round, err)
		}
	}
}
