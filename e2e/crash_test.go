//go:build linux

package e2e

import (
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"footwork/internal/desk"
)

func TestACrashSaysWhereItsLogIsAtOnceAndAtTheNextStart(t *testing.T) {
	p := newPlayer(t)
	p.start()
	p.awaitScreen("selectScreen")
	p.game.Stop(syscall.SIGQUIT) // which ends it as a panic on another goroutine does
	var told []string
	p.must(desk.Await("word of the crash", func() (bool, error) {
		told = regexp.MustCompile(`crashed\. The log is (.+)\n`).FindStringSubmatch(p.game.Stderr())
		return told != nil, nil
	}))
	if log, err := os.ReadFile(told[1]); err != nil || !strings.Contains(string(log), "footwork/game.Run") {
		t.Errorf("the log holds %q, %v", log, err)
	}
	p.start()
	if p.awaitScreen("selectScreen"); !strings.Contains(p.game.Stderr(), told[1]) {
		t.Errorf("the next start said %q", p.game.Stderr())
	}
}
