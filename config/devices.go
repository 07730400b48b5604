package config

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"footwork/input/control"
	"footwork/internal/safefile"
)

const (
	devicesVersion = 1
	devicesHeading = "What Footwork's pad set-up and calibration have learnt. " +
		"The game rewrites this file, and keeps comments."
)

// Limits of the values in devices.toml.
const (
	MaxDelay    = time.Second
	MaxDebounce = 200 * time.Millisecond
)

// Devices is what set-up and calibration have learnt.
type Devices struct {
	// OutputDelays are in real time, and go by the sound device's name.
	OutputDelays map[string]time.Duration
	Controllers  control.Profiles
}

type devicesFile struct {
	Version     int               `toml:"version"`
	Outputs     []outputEntry     `toml:"output"`
	Controllers []controllerEntry `toml:"controller"`
}

type outputEntry struct {
	Name    string  `toml:"name"`
	DelayMs float64 `toml:"delay_ms"`
}

type controllerEntry struct {
	Model      string                      `toml:"model"`
	Unit       string                      `toml:"unit,omitempty"`
	Ignored    bool                        `toml:"ignored,omitempty"`
	Side       string                      `toml:"side,omitempty"`
	Gamepad    bool                        `toml:"gamepad,omitempty"`
	DebounceMs float64                     `toml:"debounce_ms"`
	DelayMs    float64                     `toml:"delay_ms"`
	SkipJumps  bool                        `toml:"skip_jumps,omitempty"`
	Layout     map[string][]control.Signal `toml:"layout,omitempty"`
	Faults     []faultEntry                `toml:"fault,omitempty"`
}

type faultEntry struct {
	Jump      [2]control.Button `toml:"jump"`
	ArrivesAs []control.Button  `toml:"arrives_as,omitempty"`
}

// LoadDevices reads devices.toml. A missing file is an empty one; so is one with an error.
func LoadDevices(path string) (Devices, error) {
	empty := Devices{OutputDelays: map[string]time.Duration{}}
	var file devicesFile
	if err := readStored(path, &file, &file.Version, devicesVersion); err != nil {
		return empty, err
	}
	devices, err := file.devices()
	if err != nil {
		return empty, located(path, err)
	}
	return devices, nil
}

// UpdateDevices applies change to the file as it is on disk now, so that a second copy of the
// game loses nothing. A file that cannot be read is left alone.
func UpdateDevices(path string, change func(*Devices)) error {
	unlock, err := safefile.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	devices, err := LoadDevices(path)
	if err != nil {
		return err
	}
	change(&devices)
	file := devicesFile{Version: devicesVersion}
	for name, delay := range devices.OutputDelays {
		file.Outputs = append(file.Outputs, outputEntry{name, toMs(delay)})
	}
	slices.SortFunc(file.Outputs, func(a, b outputEntry) int { return strings.Compare(a.Name, b.Name) })
	for _, profile := range devices.Controllers {
		file.Controllers = append(file.Controllers, entryFor(&profile))
	}
	return writeStored(path, devicesHeading, file)
}

// toMs does not round, so that a save leaves a typed value as it is.
func toMs(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func fromMs(key string, ms float64, low, high time.Duration) (time.Duration, error) {
	if !(toMs(low) <= ms && ms <= toMs(high)) {
		return 0, fmt.Errorf("%s must be from %v to %v, not %v", key, toMs(low), toMs(high), ms)
	}
	return time.Duration(math.Round(ms * float64(time.Millisecond))), nil
}

func (f *devicesFile) devices() (Devices, error) {
	devices := Devices{OutputDelays: map[string]time.Duration{}}
	for _, output := range f.Outputs {
		delay, err := fromMs("output.delay_ms", output.DelayMs, -MaxDelay, MaxDelay)
		if err != nil {
			return devices, err
		}
		devices.OutputDelays[output.Name] = delay
	}
	for _, entry := range f.Controllers {
		profile, err := entry.profile()
		if err != nil {
			return devices, err
		}
		devices.Controllers.Put(profile)
	}
	return devices, nil
}

func (e *controllerEntry) profile() (p control.Profile, err error) {
	p = control.Profile{
		Model:     e.Model,
		Unit:      e.Unit,
		Ignored:   e.Ignored,
		Gamepad:   e.Gamepad,
		SkipJumps: e.SkipJumps,
		HasSide:   e.Side != "",
	}
	if strings.EqualFold(e.Side, control.RightSide.String()) {
		p.Side = control.RightSide
	} else if p.HasSide && !strings.EqualFold(e.Side, control.LeftSide.String()) {
		return p, fmt.Errorf(`controller.side must be "left" or "right", not %q`, e.Side)
	}
	for name, signals := range e.Layout {
		var button control.Button
		if err := button.UnmarshalText([]byte(name)); err != nil {
			return p, fmt.Errorf("controller.layout: %w", err)
		}
		p.Layout[button] = signals
	}
	for _, fault := range e.Faults {
		p.Faults = append(p.Faults, control.JumpFault{
			Jump:      control.SetOf(fault.Jump[:]...),
			ArrivesAs: control.SetOf(fault.ArrivesAs...),
		})
	}
	p.Debounce, err = fromMs("controller.debounce_ms", e.DebounceMs, 0, MaxDebounce)
	if err != nil {
		return p, err
	}
	p.Delay, err = fromMs("controller.delay_ms", e.DelayMs, -MaxDelay, MaxDelay)
	return p, err
}

func entryFor(p *control.Profile) controllerEntry {
	e := controllerEntry{
		Model: p.Model, Unit: p.Unit, Ignored: p.Ignored, Gamepad: p.Gamepad, SkipJumps: p.SkipJumps,
		DebounceMs: toMs(p.Debounce), DelayMs: toMs(p.Delay), Layout: map[string][]control.Signal{},
	}
	if p.HasSide {
		e.Side = p.Side.String()
	}
	for button := range p.Layout.Bound().All {
		e.Layout[fileName(button)] = p.Layout[button]
	}
	for _, fault := range p.Faults {
		first, second := fault.Jump.Pair()
		e.Faults = append(e.Faults, faultEntry{[2]control.Button{first, second}, slices.Collect(fault.ArrivesAs.All)})
	}
	return e
}

// LimitDelay keeps a delay or an offset within what can be stored.
func LimitDelay(delay time.Duration) time.Duration { return min(max(delay, -MaxDelay), MaxDelay) }
