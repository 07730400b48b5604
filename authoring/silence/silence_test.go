package silence

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"footwork/loader"
	"footwork/loader/diag"
)

func song(pack fstest.MapFS, folder string) loader.Source {
	return loader.Source{Pack: pack, File: folder + "/a.sm", Path: filepath.Join("Pack", folder, "a.sm")}
}

func TestAListIsReadAsPeopleSaveIt(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("spin\r\ndouble-step\r\n")
	for _, name := range []string{FileName, "Footwork-Ignore.TXT", FileName + ".txt"} {
		for _, list := range []string{
			"spin\ndouble-step", "\ufeffspin\r\ndouble-step\r\n", "# Ours\rspin\rdouble-step # as meant\r", wide,
			"  SPIN ,\tDouble_Step;\u00a0\n\n", "[spin] “double–step”",
			"spin // caf\xe9\ndouble-step", "- spin\n- double-step\n",
		} {
			codes, problems := new(Lists).For(song(fstest.MapFS{name: {Data: []byte(list)}}, "One"))
			if !slices.Equal(codes, Codes{"spin", "double-step"}) || len(problems) > 0 {
				t.Errorf("%s with %q gives %v, %v", name, list, codes, problems)
			}
		}
	}
}

func TestASongAddsToItsPacksListWhoseMistakesAreReportedOnce(t *testing.T) {
	pack := fstest.MapFS{
		FileName:          {Data: []byte("spin\r\nslots-order too-close\r\n")},
		"One/" + FileName: {Data: []byte("no-title")},
		"Two/a.sm":        {},
	}
	var lists Lists
	codes, problems := lists.For(song(pack, "One"))
	want := filepath.Join("Pack", FileName) + `:2: no finding has the code "slots-order"; did you mean "slot-order"?`
	reported := len(problems) == 1 && problems[0].String() == want
	if !reported || !slices.Equal(codes, Codes{"no-title", "spin", "too-close"}) {
		t.Errorf("the first song has %v, %v", codes, problems)
	}
	codes, problems = lists.For(song(pack, "Two"))
	if !slices.Equal(codes, Codes{"spin", "too-close"}) || len(problems) > 0 {
		t.Errorf("the second song has %v, %v", codes, problems)
	}
}

func TestAListThatCannotBeReadIsReported(t *testing.T) {
	for _, file := range []*fstest.MapFile{{Mode: fs.ModeDir}, {Data: []byte(strings.Repeat("spin\n", largestFile))}} {
		codes, problems := new(Lists).For(song(fstest.MapFS{FileName: file}, "One"))
		if len(codes) > 0 || len(problems) != 1 || !strings.Contains(problems[0].Message, "silences nothing") {
			t.Errorf("got %v, %v", codes, problems)
		}
	}
}

func TestSilencedFindingsAreCountedWithTheirRepeats(t *testing.T) {
	spin := diag.Rule{Code: "spin"}
	other := diag.Rule{Code: "no-title"}
	kept, silenced := Codes{"spin"}.Apply([]diag.Diagnostic{{Rule: spin}, {Rule: other}, {Rule: spin, More: 3}})
	if len(kept) != 1 || kept[0].Rule != other || silenced != 5 {
		t.Errorf("kept %v and silenced %d", kept, silenced)
	}
}

func TestEveryCodeCanBeSilencedAndIsDocumented(t *testing.T) {
	module := os.DirFS("../..")
	declaration := regexp.MustCompile(`(?:Code: +|\brule\()"([a-z0-9-]+)"`)
	var declared []string
	for _, folder := range []string{"loader", "authoring", "library/course"} {
		err := fs.WalkDir(module, folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(module, name)
			for _, match := range declaration.FindAllSubmatch(source, -1) {
				declared = append(declared, string(match[1]))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(declared)
	declared = slices.Compact(declared)
	if !slices.Equal(declared, diag.Codes) {
		t.Errorf("diag.Codes should be %v", declared)
	}
	manual, _ := fs.ReadFile(module, "docs/reference/checks.md")
	for _, code := range declared {
		if !strings.Contains(string(manual), "`"+code+"`") {
			t.Errorf("docs/reference/checks.md lacks %s", code)
		}
	}
}
