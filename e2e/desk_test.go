//go:build linux

// Package e2e drives the real binary in a real window, on an X server of its own.
package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"

	"footwork/game"
	"footwork/internal/desk"
)

// Each program is built once, by the first test that needs it.
var gameProgram, guestProgram, padHostProgram func() (string, error)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "footwork-e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	program := func(name, pkg string, flags ...string) func() (string, error) {
		path := filepath.Join(folder, name)
		return sync.OnceValues(func() (string, error) { return path, desk.Build(path, pkg, flags...) })
	}
	gameProgram = program("footwork", "footwork/cmd/footwork")
	guestProgram = program("guest", "footwork/cmd/footwork", "-tags", desk.GuestTag)
	padHostProgram = program("padhost", "footwork/e2e/padhost")
	m.Run()
}

// player sits at a desk for one run of the game, and fails the test at any error.
type player struct {
	*testing.T
	desk *desk.Desk
	game *desk.Game
}

func newPlayer(t *testing.T, alsoNeeds ...string) *player {
	for _, program := range append(alsoNeeds, "Xvfb") {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("this test runs the game in a window, and needs %s installed", program)
		}
	}
	p := &player{T: t}
	var err error
	p.desk, err = desk.Open(t.TempDir(), 1280, 720)
	p.must(err)
	t.Cleanup(p.desk.Close)
	return p
}

func (p *player) must(err error) {
	if p.Helper(); err != nil && p.game != nil {
		p.Fatalf("%v\n%+v\n%s", err, p.game.Latest, p.game.Stderr())
	} else if err != nil {
		p.Fatal(err)
	}
}

func (p *player) write(name, text string) string {
	p.must(p.desk.Write(name, []byte(text)))
	return p.desk.Path(name)
}

// start runs the game with a keyboard, and startHosted with the controllers of padhost.
func (p *player) start(args ...string) { p.follow(p.desk.Start(p.built(gameProgram), args...)) }

func (p *player) startHosted(args ...string) {
	p.follow(p.desk.StartHosted(p.built(padHostProgram), p.built(guestProgram), args...))
}

func (p *player) built(program func() (string, error)) string {
	path, err := program()
	p.must(err)
	return path
}

func (p *player) follow(game *desk.Game, err error) {
	p.must(err)
	p.game = game
	p.Cleanup(func() { game.Stop(syscall.SIGKILL) })
}

func (p *player) resultFile() string { return p.desk.Path("result.json") }

// result waits for the game to exit, and meanwhile repeats any moves that it is given.
func (p *player) result(moves ...func()) (report game.Report) {
	p.Helper()
	p.must(desk.Await("the game to exit", func() (bool, error) {
		for _, move := range moves {
			move()
		}
		if err := p.game.Poll(); !errors.Is(err, desk.ErrQuit) {
			return false, err
		}
		return true, nil
	}))
	text, err := os.ReadFile(p.resultFile())
	p.must(err)
	p.must(json.Unmarshal(text, &report))
	return report
}

func (p *player) awaitScreen(name string) {
	p.Helper()
	p.must(p.game.Await(name, func(v desk.Vitals) bool { return v.Screen == "*game."+name }))
}

// awaitPicture waits for several colours to show on a line through the middle of the screen.
func (p *player) awaitPicture() {
	p.Helper()
	p.must(desk.Await("a picture", func() (bool, error) {
		colours := map[color.RGBA]bool{}
		for step := range 40 {
			colour, err := p.desk.Pixel(image.Pt(320+16*step, 180+9*step))
			if err != nil {
				return false, err
			}
			colours[colour] = true
		}
		return len(colours) >= 5, p.game.Poll()
	}))
}

func (p *player) setKey(name string, down bool) { p.must(p.desk.SetKey(name, down)) }

// press holds a key, and then rests for long enough that the next press takes another note.
func (p *player) press(name string, length time.Duration) {
	p.setKey(name, true)
	time.Sleep(length)
	p.setKey(name, false)
	time.Sleep(350 * time.Millisecond)
}

func (p *player) window() desk.Window {
	window, err := p.desk.Window()
	p.must(err)
	return window
}

// settle waits until the game has acted on all the input so far.
func (p *player) settle() {
	p.must(p.window().Settle(func(answered func() bool) error {
		return desk.Await("the window to answer", func() (bool, error) { return answered(), p.game.Poll() })
	}))
}

// tell gives padhost a command, unless the song is over and it has gone.
func (p *player) tell(format string, args ...any) {
	if _, err := fmt.Fprintf(p.game.Stdin, format+"\n", args...); !errors.Is(err, syscall.EPIPE) && !errors.Is(err, os.ErrClosed) {
		p.must(err)
	}
}
