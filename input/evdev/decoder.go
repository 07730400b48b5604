//go:build linux

package evdev

import (
	"time"

	"golang.org/x/sys/unix"

	"footwork/input/control"
	"footwork/input/device"
	"footwork/internal/hostclock"
)

// event is struct input_event, whose times are as wide as a C long whatever the size of time_t.
type event struct {
	seconds, microseconds uint
	kind                  uint16
	code                  code
	value                 int32
}

func (e *event) time() hostclock.Time {
	return hostclock.Time(time.Duration(e.seconds)*time.Second + time.Duration(e.microseconds)*time.Microsecond)
}

// decoder gathers one controller's events into reports.
type decoder struct {
	numbering *numbering
	queue     *device.Queue
	id        device.ID

	state, reported control.State
	// The time of the latest report never goes back.
	at hostclock.Time
	// A report is torn when its start was dropped.
	torn bool
	// The state is stale when events were dropped, and must be read afresh.
	stale   bool
	changes []device.Change
}

// decode still delivers the whole reports that follow a drop, because their times are true.
func (d *decoder) decode(events []event) {
	for i := range events {
		switch e := &events[i]; {
		case e.kind == unix.EV_SYN && e.code == synDropped:
			d.torn = true
			d.stale = true
			d.state = d.reported
		case e.kind == unix.EV_SYN && e.code == synReport:
			d.torn = false
			d.report(e.time())
		case d.torn:
		case e.kind == unix.EV_KEY && e.code < codeCount:
			d.set(d.numbering.buttons[e.code], min(e.value, 1)) // 2 is auto-repeat
		case e.kind == unix.EV_ABS && e.code < axisCount:
			d.set(d.numbering.axes[e.code], e.value)
		}
	}
}

func (d *decoder) set(c control.Control, value int32) {
	if c != 0 {
		d.state[c] = value
	}
}

// report sends whatever differs from the last report.
func (d *decoder) report(at hostclock.Time) {
	d.at = max(d.at, at)
	d.changes = device.AppendChanges(d.changes[:0], &d.reported, &d.state)
	d.reported = d.state
	d.queue.Report(d.at, d.id, d.changes...)
}

// disconnect lets go of the buttons and the hat. Other axes stay, as only a layout knows their rest.
func (d *decoder) disconnect(at hostclock.Time) {
	d.state = d.reported
	clear(d.state[:control.AxisX])
	d.state[control.HatX], d.state[control.HatY] = 0, 0
	d.report(at)
	d.queue.Disconnect(d.at, d.id)
}
