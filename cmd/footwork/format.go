package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"footwork/loader/text"
	"footwork/render"
	"footwork/timing"
)

// bufferedOutput is standard output for a long listing. Its Flush reports any error of an earlier write.
func bufferedOutput(command *cobra.Command) *bufio.Writer {
	return bufio.NewWriterSize(command.OutOrStdout(), 64<<10)
}

// writeReport writes what a command has found: as one line of JSON, or else as text.
func writeReport[R any](command *cobra.Command, asJSON bool, report R, writeText func(io.Writer, R)) error {
	out := bufferedOutput(command)
	if asJSON {
		return cmp.Or(writeJSONLine(out, report), out.Flush())
	}
	writeText(out, report)
	return out.Flush()
}

// printLine writes a line that holds users' text, which a terminal must not obey.
func printLine(out io.Writer, line string) { fmt.Fprintln(out, text.Printable(line)) }

// warner returns a function that reports a problem which does not stop the command.
func warner(command *cobra.Command) func(error) {
	return func(problem error) { printLine(command.ErrOrStderr(), problem.Error()) }
}

// joined puts the parts that are not empty on one line that is safe to print.
func joined(separator string, parts ...string) string {
	isEmpty := func(part string) bool { return part == "" }
	return text.Printable(strings.Join(slices.DeleteFunc(parts, isEmpty), separator))
}

func plural(count int, noun string) string {
	if count == 1 {
		return noun
	}
	return noun + "s"
}

// counted gives "12408 songs". Unlike words.Counted it groups no digits, since commas part the counts of a
// line and scripts read them.
func counted(count int, noun string) string { return strconv.Itoa(count) + " " + plural(count, noun) }

// someOf is counted, or "" for none.
func someOf(count int, noun string) string {
	if count == 0 {
		return ""
	}
	return counted(count, noun)
}

// minutesAndSeconds rounds a length up, so that only an empty chart lasts 0:00.
func minutesAndSeconds(length timing.SongTime) string {
	return render.Clock(time.Duration(math.Ceil(length.Seconds())) * time.Second)
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
