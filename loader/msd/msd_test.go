package msd_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"footwork/loader/msd"
)

func TestTagsAreSpansOfTheFile(t *testing.T) {
	file := []byte("x #a:1:2;// #b:3;\n#Cd: 4 // ;\r #E\\;;#F")
	var got []string
	for tag := range msd.Tags(file) {
		got = append(got, fmt.Sprintf("%s@%d %q %t", tag.Name, tag.Start, file[tag.Value.Start:tag.Value.End], tag.Closed))
	}
	want := []string{`A@2 "1:2" true`, `CD@18 " 4 // ;\r " false`, `E;@31 "" true`, `F@36 "" false`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// tagsByteByByte returns where each tag starts and ends.
func tagsByteByByte(file []byte) (bounds []int) {
	isOpen := false
	for at := 0; at < len(file); at = msd.Skip(file, at) {
		before := bytes.TrimRight(file[:at], " \t")
		startsLine := len(before) == 0 || msd.IsLineEnd(before[len(before)-1])
		if isOpen && (file[at] == ';' || file[at] == '#' && startsLine) {
			bounds = append(bounds, at)
			isOpen = false
		}
		if !isOpen && file[at] == '#' {
			bounds = append(bounds, at)
			isOpen = true
		}
	}
	if isOpen {
		bounds = append(bounds, len(file))
	}
	return bounds
}

func TestTagsEndWhereReadingEveryByteEndsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	pieces := []string{"#", "#A:", ";", "/", "//", `\`, "\n", "\r", " ", "x", strings.Repeat("0", 600)}
	for range 20_000 {
		var file []byte
		for range random.IntN(16) {
			file = append(file, pieces[random.IntN(len(pieces))]...)
		}
		var got []int
		for tag := range msd.Tags(file) {
			got = append(got, tag.Start, tag.Value.End)
		}
		if want := tagsByteByByte(file); !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", file, got, want)
		}
	}
}

func TestNumberTakesTheLongestPrefix(t *testing.T) {
	for written, want := range map[string]string{
		"": "0 0", "-": "0 0", ".": "0 0", "nan": "0 0", "5.": "5 2", "-.5x": "-0.5 3", "1e": "1 1", "1E+2e": "100 4",
		"93..191": "93 3", "0x10": "0 1", "1e999": "+Inf 5", "12345678901234567890": "1.2345678901234567e+19 20",
	} {
		if value, length := msd.Number([]byte(written)); fmt.Sprint(value, length) != want {
			t.Errorf("Number(%q) = %v %v, want %s", written, value, length, want)
		}
	}
}

func TestNumberRoundsAsTheStandardLibraryDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20_000 {
		written := strconv.FormatFloat(random.NormFloat64()*1000, 'f', random.IntN(18), 64)
		want, _ := strconv.ParseFloat(written, 64)
		if got, length := msd.Number([]byte(written)); got != want || length != len(written) {
			t.Fatalf("Number(%s) = %v, %d", written, got, length)
		}
	}
}

func TestLineEndFindsEitherKindAtAnyDistance(t *testing.T) {
	for length := range 40 {
		for _, end := range []string{"", "\n", "\r", "\r\n and another line\n"} {
			file := "\n" + "a\tcomment, é\x00\x0e\x8a\x8d, with odd\x0b bytes in it"[:length] + end
			if got := msd.LineEnd([]byte(file), 1); got != 1+length {
				t.Errorf("%q: %d", file, got)
			}
		}
	}
}

func TestANameIsTheSameHoweverItIsWritten(t *testing.T) {
	for _, name := range []string{"BPMS", "bpms", "BPMs", " BPMS ", `BP\MS`, "BPMS// a: comment\n"} {
		tags := slices.Collect(msd.Tags([]byte("#" + name + ":0=1:2;")))
		if len(tags) != 1 || tags[0].Name != "BPMS" || tags[0].Value.Text() != "0=1:2" {
			t.Errorf("%q gives %+v", name, tags)
		}
	}
}
