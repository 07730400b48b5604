package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"footwork/checkup"
	"footwork/config"
	"footwork/input"
	"footwork/input/control"
	"footwork/internal/hostclock"
	"footwork/internal/signals"
	"footwork/loader/text"
)

func newPadsCommand() *cobra.Command {
	var seconds float64
	var list, apply bool
	command := &cobra.Command{
		Use:   "pads",
		Short: "List pads and gamepads, watch their panels, and test them",
		Long: "Prints each change of a panel until Ctrl+C, then counts and a verdict for each pad. " +
			"Exits 1 if one is faulty.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			test := newPadTest(command)
			sources := input.OpenSources(&test.hub.Queue, true)
			defer sources.Close()
			if sources.Controllers.Polled() {
				fmt.Fprintf(test.out, "No pad can be read without a window, because %v.\n", sources.Controllers.Why)
				fmt.Fprintln(test.out, "Use the game's own test: Menu, Pads and gamepads.")
				return nil
			}
			test.update()
			if len(test.seen) == 0 {
				fmt.Fprintln(test.out, "No pad or gamepad is connected.")
				list = list || seconds == 0 && !isTerminal(os.Stdout)
			}
			if !list {
				test.follow(command.Context(), time.Duration(seconds*float64(time.Second)))
			}
			return test.conclude(command.Context(), list, apply)
		},
	}
	command.Flags().Float64Var(&seconds, "seconds", 0, "stop after this long")
	command.Flags().BoolVar(&list, "list", false, "only list what is connected")
	command.Flags().BoolVar(&apply, "apply", false, "save the debounce that the verdict suggests, without asking")
	return command
}

type padTest struct {
	out         io.Writer
	answers     *bufio.Reader
	devicesFile string
	hub         *input.Hub
	began       hostclock.Time
	seen        []*input.Device
	last        map[*input.Device]control.State
}

func newPadTest(command *cobra.Command) *padTest {
	t := &padTest{
		out: command.OutOrStdout(), answers: bufio.NewReader(command.InOrStdin()),
		devicesFile: config.FindFolders().Devices(),
		began:       hostclock.Now(), last: map[*input.Device]control.State{},
	}
	devices, err := config.LoadDevices(t.devicesFile)
	if err != nil {
		warner(command)(err)
	}
	t.hub = input.NewHub(devices.Controllers)
	t.hub.OnReport = t.printReport
	return t
}

func (t *padTest) update() {
	frame := t.hub.Update(hostclock.Now())
	for _, d := range frame.Arrived {
		t.seen = append(t.seen, d)
		t.last[d] = d.State
		printLine(t.out, checkup.DescribeController(d))
	}
	for _, d := range frame.Left {
		fmt.Fprintln(t.out, text.Printable(d.Info.Name), "was unplugged")
	}
}

// printReport shows the panels that are down, or the raw controls of a pad that is not set up.
func (t *padTest) printReport(d *input.Device, at hostclock.Time) {
	before := t.last[d]
	t.last[d] = d.State
	var changes []string
	for c, value := range d.State {
		if value != before[c] {
			changes = append(changes, fmt.Sprintf("%v = %d", control.Control(c), value))
		}
	}
	if d.NeedsSetup() || d.Layout.Down(&before) != d.Closed() {
		seconds := at.Sub(t.began).Seconds()
		name := text.Printable(d.Info.Name)
		fmt.Fprintf(t.out, "%10.4f  %s  [%v]  %s\n", seconds, name, d.Closed(), strings.Join(changes, ", "))
	}
}

func (t *padTest) follow(ctx context.Context, limit time.Duration) {
	fmt.Fprintln(t.out, "Step on each panel a few times, and try both opposite jumps. Ctrl+C gives the verdict.")
	for ctx.Err() == nil && (limit <= 0 || hostclock.Now().Sub(t.began) < limit) {
		time.Sleep(10 * time.Millisecond)
		t.update()
	}
}

func (t *padTest) conclude(ctx context.Context, listOnly, apply bool) (result error) {
	for _, d := range t.seen {
		switch {
		case d.Profile.Ignored:
		case d.Info.Problem != nil:
			result = errReported
		case d.NeedsSetup():
			fmt.Fprintf(t.out, "\nTo set up %s, start footwork and step on it.\n", text.Printable(d.Info.Name))
		case !listOnly:
			verdict := d.Verdict(hostclock.Now())
			t.printCounts(d)
			fmt.Fprintln(t.out, strings.Join(verdict.Findings, "\n"))
			if verdict.Faulty {
				result = errReported
			}
			if err := t.offerDebounce(ctx, d, verdict.Debounce, apply); err != nil {
				return err
			}
		}
	}
	return result
}

func (t *padTest) printCounts(d *input.Device) {
	fmt.Fprintf(t.out, "\n%s: %s\n", text.Printable(d.Info.Name), d.ReportRate())
	table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Panel\tSteps\tBounces\tLongest\tStuck")
	stuck := d.Monitor.Stuck(hostclock.Now())
	for button := range d.Layout.Bound().All {
		p := d.Monitor.Panels[button]
		longest := p.LongestBounce.Round(time.Millisecond)
		fmt.Fprintf(table, "%v\t%d\t%d\t%v\t%v\n", button, p.Presses, p.Bounces, longest, stuck.Has(button))
	}
	table.Flush()
}

func (t *padTest) offerDebounce(ctx context.Context, d *input.Device, debounce time.Duration, apply bool) error {
	if debounce == 0 {
		return nil
	}
	if !apply && isTerminal(os.Stdin) && !signals.NobodyIsThere(ctx) {
		fmt.Fprintf(t.out, "Use a debounce of %v for this pad? [y/N] ", debounce)
		answer, _ := t.answers.ReadString('\n') // No answer means no.
		apply = strings.HasPrefix(strings.ToLower(strings.TrimSpace(answer)), "y")
	}
	if !apply {
		fmt.Fprintln(t.out, "Nothing was changed. With --apply, the debounce is saved.")
		return nil
	}
	profile := d.Profile
	profile.Debounce = debounce
	err := config.UpdateDevices(t.devicesFile, func(stored *config.Devices) { stored.Controllers.Put(profile) })
	if err != nil {
		return err
	}
	fmt.Fprintf(t.out, "Saved a debounce of %v.\n", debounce)
	return nil
}
