package safefile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// FreeName returns path if nothing is there, and otherwise the first that is free of "name (2).zip" and so on.
func FreeName(path string) string {
	ending := filepath.Ext(path)
	free := path
	for number := 2; ; number++ {
		if _, err := os.Lstat(free); err != nil {
			return free
		}
		free = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(path, ending), number, ending)
	}
}

// Same reports whether two paths lead to one file or folder, through any links and in whatever letter case.
func Same(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
