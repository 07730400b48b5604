//go:build linux

// Soak plays the real game at random for a long time, while its songs, sound server, window and
// pads are interfered with. It needs Xvfb and PulseAudio, and is described in docs/contributing/testing.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"

	"footwork/internal/desk"
)

// leg is one run of the game.
type leg struct {
	name     string
	withPads bool
	length   time.Duration
	seed     uint64
}

func main() {
	minutes := flag.Float64("minutes", 30, "how long to play with the keyboard and mouse, or 0")
	padMinutes := flag.Float64("pad-minutes", 5, "how long to play after that with virtual pads, or 0")
	seed := flag.Uint64("seed", 1, "of the random input")
	flag.Parse()
	if *minutes < 0 || *padMinutes < 0 || *minutes+*padMinutes == 0 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := errors.Join(
		leg{"keyboard and mouse", false, time.Duration(*minutes * float64(time.Minute)), *seed}.run(ctx),
		leg{"pads", true, time.Duration(*padMinutes * float64(time.Minute)), *seed}.run(ctx))
	release()
	if err != nil {
		fmt.Fprintln(os.Stderr, "FAIL:", err)
		os.Exit(1)
	}
	fmt.Println("PASS")
}

func (l leg) run(ctx context.Context) error {
	if l.length == 0 || ctx.Err() != nil {
		return context.Cause(ctx)
	}
	folder, err := os.MkdirTemp("", "footwork-soak")
	if err != nil {
		return err
	}
	fmt.Printf("Soaking with %s for %v with seed %d, in %s\n", l.name, l.length, l.seed, folder)
	if err := l.runIn(ctx, folder); err != nil {
		return fmt.Errorf("with %s: %w\nactions.txt, vitals.jsonl, stderr.txt and the game's home are in %s", l.name, err, folder)
	}
	return os.RemoveAll(folder)
}

func (l leg) runIn(ctx context.Context, folder string) error {
	d, err := desk.Open(folder, screenWidth, screenHeight)
	if err != nil {
		return err
	}
	defer d.Close()
	actions, err := os.Create(d.Path("actions.txt"))
	if err != nil {
		return err
	}
	defer actions.Close()
	s := &soak{desk: d, random: rand.New(rand.NewPCG(l.seed, 0)), actions: actions}
	s.ctx, s.stop = context.WithCancelCause(ctx)
	defer s.stop(nil)
	errands := s.keyboardErrands()
	wanted := append(placesOf(errands), openings...)
	if l.withPads {
		s.pads = new(pads)
		errands = s.padErrands()
		wanted = placesOf(errands)
	}
	s.record = newRecord(wanted, l.length)
	s.writeSongs()
	open, err := l.build(s)
	if err := errors.Join(err, d.StartSound()); err != nil {
		return err
	}
	open()
	if s.game == nil {
		return context.Cause(s.ctx)
	}
	began := time.Now()
	s.play(errands, l.length)
	fault := context.Cause(s.ctx)
	ending := syscall.SIGKILL
	if fault != nil {
		ending = syscall.SIGQUIT
	}
	s.game.Stop(ending)
	s.record.print(os.Stdout)
	fmt.Printf("It took %v.\n\n", time.Since(began).Round(time.Second))
	return errors.Join(fault, s.record.verdict())
}

// build makes the programs, and returns what opens the game.
func (l leg) build(s *soak) (open func(), err error) {
	const source = "footwork/cmd/footwork"
	game, host := s.desk.Path("footwork"), s.desk.Path("padhost")
	if !l.withPads {
		return func() { s.goThroughOpenings(game) }, desk.Build(game, source)
	}
	hosted := func() (*desk.Game, error) { return s.desk.StartHosted(host, game) }
	err = errors.Join(desk.Build(game, source, "-tags", desk.GuestTag), desk.Build(host, "footwork/e2e/padhost"))
	return func() { s.launch(hosted) }, err
}
