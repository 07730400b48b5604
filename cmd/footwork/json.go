package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"
)

// terminalJSON encodes value on one line. It also escapes the control characters that JSON allows
// as they are, since a terminal would obey them.
func terminalJSON[V any](value V) ([]byte, error) {
	encoded, err := json.Marshal(value)
	var escaped []byte
	copied := 0
	for at, r := range string(encoded) {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			escaped, copied = fmt.Appendf(escaped, `%s\u%04x`, encoded[copied:at], r), at+utf8.RuneLen(r)
		}
	}
	if escaped == nil {
		return encoded, err
	}
	return append(escaped, encoded[copied:]...), err
}

// jsonList is a list whose bracket has been written.
type jsonList struct {
	out     *bufio.Writer // whose Flush reports any error
	started bool
}

// writeLines adds items to a JSON list, one to a line. It encodes on every core, since that is much
// of the work of a long listing.
func writeLines[From, To any](list *jsonList, items []From, convert func(From) To) error {
	cores := runtime.GOMAXPROCS(0)
	for batch := range slices.Chunk(items, 1024) {
		lines, failures := make([][]byte, len(batch)), make([]error, len(batch))
		var encoders sync.WaitGroup
		for first := range cores {
			encoders.Go(func() {
				for i := first; i < len(batch); i += cores {
					lines[i], failures[i] = terminalJSON(convert(batch[i]))
				}
			})
		}
		encoders.Wait()
		if err := errors.Join(failures...); err != nil {
			return err
		}
		for _, line := range lines {
			if list.started {
				_ = list.out.WriteByte(',')
			}
			_ = list.out.WriteByte('\n')
			_, _ = list.out.Write(line)
			list.started = true
		}
	}
	return nil
}
