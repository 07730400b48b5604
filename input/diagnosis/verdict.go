package diagnosis

import (
	"fmt"
	"strings"
	"time"

	"footwork/input/control"
	"footwork/internal/hostclock"
)

// enoughPresses is how many steps a clean verdict needs.
const enoughPresses = 12

// Verdict is a pad's health in plain words.
type Verdict struct {
	// Findings are a sentence or two each, worst first. There is always one.
	Findings []string
	Faulty   bool
	// Debounce would hide the bounces seen. It is 0 if the present one does.
	Debounce time.Duration
}

// Pad is what is known of one before its test.
type Pad struct {
	Buttons  control.Buttons
	Debounce time.Duration
	Faults   []control.JumpFault
}

// Verdict judges what m has seen of a pad.
func (m *Monitor) Verdict(now hostclock.Time, pad Pad) Verdict {
	var v Verdict
	fault := func(finding string) { v.Findings, v.Faulty = append(v.Findings, finding), true }
	for button := range m.Stuck(now).All {
		const remedy = "If nobody is on it, its sensor is stuck: lay the mat flat, or check under the panel."
		fault(button.String() + " stays down. " + remedy)
	}
	for _, known := range pad.Faults {
		fault("This pad cannot report a jump: " + known.String() + ".")
	}
	if m.Swaps >= 2 && len(pad.Faults) == 0 {
		fault("It looks as if " + m.Swap.String() + ". Run the set-up, which tries both jumps.")
	}
	presses, bounces, worst := m.totals()
	longest := m.Panels[worst].LongestBounce
	silent := m.silentPanels(pad.Buttons)
	switch {
	case bounces > 0 && longest >= pad.Debounce:
		const notch = 5 * time.Millisecond
		v.Debounce = longest.Truncate(notch) + 2*notch
		trouble := fmt.Sprintf("%v bounces for up to %v, which counts as extra steps.", worst, milliseconds(longest))
		fault(fmt.Sprintf("%s A debounce of %v hides that, and delays no step.", trouble, milliseconds(v.Debounce)))
	case bounces > 0:
		v.Findings = append(v.Findings, fmt.Sprintf("%v bounces for up to %v, which the debounce of %v already hides.",
			worst, milliseconds(longest), milliseconds(pad.Debounce)))
	case presses < enoughPresses:
		v.Findings = append(v.Findings, "Step on each panel a few times, and try both opposite jumps.")
	case !v.Faulty && len(silent) == 0:
		clean := fmt.Sprintf("No bounces or stuck panels in %d steps. This pad is working well.", presses)
		v.Findings = append(v.Findings, clean)
	}
	if presses >= enoughPresses && len(silent) > 0 {
		const remedy = "If you have stepped there, check the sensor and its wire, or set the pad up again."
		v.Findings = append(v.Findings, "No step has come from "+strings.Join(silent, " or ")+". "+remedy)
	}
	if interval := m.ReportInterval(); interval >= 8*time.Millisecond {
		slow := fmt.Sprintf("It reports every %v, so a step can be timed up to that late.", milliseconds(interval))
		v.Findings = append(v.Findings, slow)
	}
	return v
}

// silentPanels names those that have not been heard from, which may be dead. Only the arrows count on a pad that has
// them, since many report corners that they lack.
func (m *Monitor) silentPanels(known control.Buttons) (names []string) {
	if arrows := known & (OppositeJumps()[0] | OppositeJumps()[1]); arrows != 0 {
		known = arrows
	}
	for button := range known.All {
		if button.IsPanel() && m.Panels[button].Presses == 0 {
			names = append(names, button.String())
		}
	}
	return names
}

func (m *Monitor) totals() (presses, bounces int, worst control.Button) {
	for button, p := range m.Panels {
		presses += p.Presses
		bounces += p.Bounces
		if p.Bounces > 0 && p.LongestBounce >= m.Panels[worst].LongestBounce {
			worst = control.Button(button)
		}
	}
	return presses, bounces, worst
}

type milliseconds time.Duration

func (d milliseconds) String() string {
	return fmt.Sprintf("%d ms", time.Duration(d).Round(time.Millisecond).Milliseconds())
}
