package game

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"footwork/audio/output"
	"footwork/config"
	"footwork/game/session"
	"footwork/input"
	"footwork/input/control"
	"footwork/input/device"
	"footwork/internal/hostclock"
	"footwork/judge"
	"footwork/library"
	"footwork/loader"
	"footwork/timing"
)

const ms = time.Millisecond

// harness runs the game with no window, in time that jumps over every wait.
type harness struct {
	*app
	t         *testing.T
	home      string
	warnings  []string
	printed   []string
	feed      atomic.Pointer[output.Feed]
	unplugged atomic.Bool // the sound device
}

func inGame(t *testing.T, test func(h *harness)) {
	synctest.Test(t, func(t *testing.T) {
		h := &harness{t: t, home: t.TempDir()}
		defer h.stop()
		test(h)
	})
}

func (h *harness) start(options Options) {
	h.stop()
	options.Folders = config.Folders{Config: h.home, Data: h.home, Cache: h.home}
	options.Warn = func(err error) { h.warnings = append(h.warnings, err.Error()) }
	options.Print = func(line string) { h.printed = append(h.printed, line) }
	h.app = newApp(options, func(time.Duration) []output.Driver { return []output.Driver{{Name: "test card", Run: h.runCard}} })
	h.sources = input.OpenSources(&h.hub.Queue, false)
	h.applySettings()
	h.run(300 * ms)
}

// runCard is a perfect sound card that can be pulled out.
func (h *harness) runCard(ctx context.Context, feed output.Feed) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() {
		for ; ctx.Err() == nil; time.Sleep(20 * ms) {
			if h.unplugged.Load() {
				stop(errors.New("the sound device was removed"))
			}
		}
	}()
	if h.unplugged.Load() {
		return errors.New("no device")
	}
	h.feed.Store(&feed)
	return output.Silent().Run(ctx, feed)
}

func (h *harness) stop() {
	if h.app != nil {
		h.leaveScreens()
		h.close()
		h.app = nil
		time.Sleep(time.Second)
	}
}

func (h *harness) must(err error) {
	if h.t.Helper(); err != nil {
		h.t.Fatal(err)
	}
}

func (h *harness) write(name, text string) string {
	path := filepath.Join(h.home, name)
	h.must(os.MkdirAll(filepath.Dir(path), 0o755))
	h.must(os.WriteFile(path, []byte(text), 0o644))
	return path
}

// simfile has a step on each beat of some measures, at 120 BPM, from one second in.
func simfile(title string, measures int) string {
	return "#TITLE:" + title + ";\n#OFFSET:-1;\n#BPMS:0=120;\n#NOTES:dance-single::Easy:3::\n" +
		strings.TrimSuffix(strings.Repeat("1000\n0100\n0010\n0001\n,\n", measures), ",\n") + ";\n"
}

func (h *harness) selection(path string) *Selection {
	source, err := library.Locate(path)
	h.must(err)
	s := &Selection{Rate: 1, From: -timing.Forever}
	s.Song, _, err = loader.LoadSong(source)
	h.must(err)
	s.Entry, err = library.EntryOf(source)
	h.must(err)
	s.Charts = s.Song.Charts[:1]
	return s
}

func (h *harness) frame(length time.Duration) {
	time.Sleep(length)
	synctest.Wait()
	h.step(hostclock.Now())
}

func (h *harness) run(length time.Duration) {
	for end := time.Now().Add(length); time.Now().Before(end); {
		h.frame(20 * ms)
	}
}

func (h *harness) key(name string, down bool) {
	key, err := control.KeyNamed(name)
	h.must(err)
	h.hub.Queue.Key(hostclock.Now(), key, down)
}

func (h *harness) press(names ...string) {
	for _, name := range names {
		h.key(name, true)
		h.key(name, false)
		h.run(100 * ms)
	}
}

// choose walks to an item of the menu on show, and then presses keys.
func (h *harness) choose(label string, keys ...string) {
	h.t.Helper()
	var m *menu
	move := "Down"
	switch s := h.top().(type) {
	case *practiceScreen:
		m = s.openMenu()
	case *playScreen:
		m = &s.pause.menu
	case *resultsScreen:
		m, move = &s.actions, "Right"
	default:
		m = s.(interface{ self() *menu }).self()
	}
	for range len(m.items()) {
		if _, focused := m.current(); strings.HasPrefix(focused.label, label) {
			if len(keys) == 0 {
				keys = []string{"Enter"}
			}
			h.press(keys...)
			return
		}
		h.press(move)
	}
	h.t.Fatalf("%T has no item %q", h.top(), label)
}

func (m *menu) self() *menu          { return m }
func (s *optionsScreen) self() *menu { return &s.menu }
func (s *replayScreen) self() *menu  { return &s.menu }

func onScreen[S screen](h *harness) S {
	h.t.Helper()
	s, ok := h.top().(S)
	if !ok {
		h.t.Fatalf("the screen is %T, want %v; warnings: %q", h.top(), reflect.TypeFor[S](), h.warnings)
	}
	return s
}

func (h *harness) wantNotice(words string) {
	h.t.Helper()
	if !slices.ContainsFunc(h.notices.list, func(n notice) bool { return strings.Contains(n.text, words) }) {
		h.t.Errorf("no notice says %q: %+v", words, h.notices.list)
	}
}

// mat is a pad whose buttons are numbered as the panels that they are.
type mat struct {
	h  *harness
	id device.ID
}

func (h *harness) knowMat(buttons ...control.Button) {
	profile := control.Profile{Model: "0000:0000 Mat"}
	for _, b := range append(config.Dance.Panels(), buttons...) {
		profile.Layout[b] = []control.Signal{control.Pressed(control.Control(b))}
	}
	h.must(config.UpdateDevices(filepath.Join(h.home, "devices.toml"), func(d *config.Devices) { d.Controllers.Put(profile) }))
}

func (h *harness) plug(port int) mat {
	m := mat{h, h.hub.Queue.Connect(hostclock.Now(), device.Info{Name: "Mat", Port: fmt.Sprint(port)})}
	h.run(40 * ms)
	return m
}

func (m mat) stand(on ...control.Button) {
	var changes []device.Change
	for b := control.UpLeft; b < control.ButtonCount; b++ {
		changes = append(changes, device.Change{Control: control.Control(b), Value: map[bool]int32{true: 1}[slices.Contains(on, b)]})
	}
	m.h.hub.Queue.Report(hostclock.Now(), m.id, changes...)
}

func (m mat) tap(on ...control.Button) {
	m.stand(on...)
	m.h.run(120 * ms)
	m.stand()
	m.h.run(400 * ms)
}

// dance steps on the keyboard through the session under way, late by an amount, leaving out some beats.
func (h *harness) dance(s *stage, late time.Duration, skip ...timing.Beat) {
	play := s.session
	j := play.Players[0].(*session.ArrowPlayer).Judge
	for _, e := range judge.Autoplay(j.Chart(), j.Terms()) {
		wait := func() time.Duration {
			return time.Duration(float64(e.At-s.transport.TimeAt(hostclock.Now()))/play.Plan.Rate) + late
		}
		for wait() > 20*ms && play.State == session.Playing {
			h.frame(20 * ms)
		}
		if time.Sleep(wait()); !slices.Contains(skip, j.Chart().Timing.BeatAt(e.At)) {
			h.key([]string{"Left", "Down", "Up", "Right"}[e.Column], e.Down)
		}
	}
	for play.State == session.Playing {
		h.frame(20 * ms)
	}
	h.run(100 * ms)
}
