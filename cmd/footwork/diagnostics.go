package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"footwork/loader"
	"footwork/loader/diag"
)

// repeatsShown is how many problems of one kind in one file are described in full.
const repeatsShown = 3

// abridged is a diagnostic that stands for later ones of its kind too, which its More counts.
type abridged struct {
	loader.Diagnostic
	lines []int // of the first few of them
}

// abridge keeps the first few diagnostics of each kind.
func abridge(diagnostics []loader.Diagnostic, keep int) (shown []abridged) {
	const linesListed = 8
	kept := map[diag.Rule][]int{}
	for _, d := range diagnostics {
		indices := kept[d.Rule]
		if len(indices) < keep {
			kept[d.Rule], shown = append(indices, len(shown)), append(shown, abridged{Diagnostic: d})
			continue
		}
		last := &shown[indices[len(indices)-1]]
		last.More += 1 + d.More
		if len(last.lines) < linesListed && !slices.Contains(last.lines, d.Line) {
			last.lines = append(last.lines, d.Line)
		}
	}
	return shown
}

func printDiagnostics(w io.Writer, diagnostics []loader.Diagnostic) {
	for _, shown := range abridge(diagnostics, repeatsShown) {
		fmt.Fprintln(w, shown.Diagnostic)
		if shown.More > 0 {
			fmt.Fprintf(w, "%s: %s\n", shown.Location(), shown.others())
		}
	}
}

func (a abridged) others() string {
	others := fmt.Sprintf("and %d more like this", a.More)
	if len(a.lines) == 0 {
		return others
	}
	lines := make([]string, len(a.lines))
	for i, line := range a.lines {
		lines[i] = strconv.Itoa(line)
	}
	return fmt.Sprintf("%s, from %s %s", others, plural(len(lines), "line"), strings.Join(lines, ", "))
}

func plural(count int, noun string) string {
	if count == 1 {
		return noun
	}
	return noun + "s"
}

func counted(count int, noun string) string { return strconv.Itoa(count) + " " + plural(count, noun) }

type diagnosticJSON struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Severity string   `json:"severity"`
	Code     string   `json:"code"`
	Message  string   `json:"message"`
	Chart    string   `json:"chart,omitempty"`
	Measure  *int     `json:"measure,omitempty"`
	Beat     *float64 `json:"beat,omitempty"`
	Source   string   `json:"source,omitempty"`
	Fix      string   `json:"fix"`
	More     int      `json:"more,omitempty"`
}

func diagnosticsJSON(diagnostics []loader.Diagnostic) []diagnosticJSON {
	list := make([]diagnosticJSON, len(diagnostics))
	for i, d := range diagnostics {
		list[i] = diagnosticJSON{
			File: d.Path, Line: d.Line, Severity: d.Severity.String(), Code: d.Code,
			Message: d.Message, Source: d.Source, Fix: d.Fix, More: d.More,
		}
		if d.Chart != nil {
			list[i].Chart = d.Chart.Label()
		}
		if d.OnBeat {
			list[i].Measure, list[i].Beat = new(d.Measure()), new(float64(d.Beat))
		}
	}
	return list
}
