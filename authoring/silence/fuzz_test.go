package silence

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"footwork/loader/diag"
)

func FuzzList(f *testing.F) {
	f.Add("\ufeff# Ours\r\n[" + strings.ToUpper(diag.Codes[0]) + "], " + diag.Codes[1] + " // why\rno_such–code\n")
	f.Fuzz(func(t *testing.T, list string) {
		codes, problems := readFolder(fstest.MapFS{FileName: {Data: []byte(list)}}, ".", "pack")
		for _, d := range problems {
			if d.Code != badList.Code || strings.ContainsFunc(d.String()+d.Source, unicode.IsControl) {
				t.Errorf("it reports %q", d)
			}
		}
		again, err := Parse(strings.Join(codes, ","))
		if err != nil || slices.ContainsFunc(codes, func(code string) bool { return !slices.Contains(again, code) }) {
			t.Errorf("%q is read again as %q: %v", codes, again, err)
		}
	})
}
