// Package layering checks which of the module's folders import which. It reads the source itself,
// so that every system's files count.
package layering

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	control   = "input/control"
	cores     = "internal/cores"
	hostClock = "internal/hostclock"
	safeFile  = "internal/safefile"
	words     = "internal/words"
)

type layer struct {
	folder  string
	imports []string // of ours, besides its own subpackages
	pure    bool
}

// layers returns the folders from the bottom up. A package belongs to the first that holds it.
// Whatever may use chart may also use timing, whose types a chart is made of.
func layers() []layer {
	game := []string{"timing", "chart", "loader", "judge", "audio", "input", "config", "library", "authoring", "assets", "render"}
	game = append(game, "feet", "compose", "autochart", "video", "soundtrack", "checkup", cores, hostClock, safeFile, words)
	return []layer{
		{folder: cores},
		{folder: hostClock},
		{folder: safeFile},
		{folder: "internal/console"},
		{folder: "internal/crashlog"},
		{folder: "internal/signals"},
		{folder: words, pure: true},
		{folder: control, pure: true},
		{folder: "timing", pure: true},
		{folder: "chart", imports: []string{"timing"}, pure: true},
		{folder: "feet", imports: []string{"chart", "timing"}, pure: true},
		{folder: "compose", imports: []string{"feet", "chart", "timing", "audio/analysis/rhythm"}, pure: true},
		{folder: "loader", imports: []string{"chart", "timing"}, pure: true},
		{folder: "video", imports: []string{"loader"}},
		{folder: "judge/technique", imports: []string{"judge", "feet", "chart", words}, pure: true},
		{folder: "judge", imports: []string{"chart", "timing", control}, pure: true},
		{folder: "audio/analysis/rhythm", imports: []string{"timing"}, pure: true},
		{folder: "audio/analysis", imports: []string{"audio/decode", "timing", cores}},
		{folder: "audio", imports: []string{hostClock}},
		{folder: "autochart", imports: []string{"loader/text", "compose", "audio", "chart", "timing"}},
		{folder: "soundtrack", imports: []string{"loader", "chart", "timing", "audio", cores}},
		{folder: "input", imports: []string{hostClock}},
		{folder: "checkup", imports: []string{"audio", "input", "config", hostClock}},
		{folder: "config", imports: []string{control, safeFile}},
		{folder: "library/offsets", imports: []string{"library", "config", "loader", safeFile}},
		{folder: "library/starter", imports: []string{"library", "assets"}},
		{folder: "library", imports: []string{
			"loader", "chart", "timing", "feet", "compose", "autochart", "judge", cores, safeFile, words,
		}},
		{folder: "choose", imports: []string{"chart", "timing", "loader", "audio", "config"}},
		{folder: "authoring/resync", imports: []string{"authoring", "audio/analysis", "library", "loader", "chart", "timing", "config"}},
		{folder: "authoring/made", imports: []string{"authoring", "library", "loader", "chart", "timing", "audio/decode", safeFile}},
		{folder: "authoring/checktree", imports: []string{"authoring", "library", "loader", "chart"}},
		{folder: "authoring/export", imports: []string{"authoring", "library", "loader", "chart", safeFile}},
		{folder: "authoring/start", imports: []string{
			"authoring", "autochart", "compose", "audio", "library", "loader", "chart", "timing",
		}},
		{folder: "authoring/retime", imports: []string{"authoring/document", "audio/analysis", "chart", "timing", "config"}},
		{folder: "authoring/document", imports: []string{
			"authoring", "library", "loader", "chart", "timing", "audio/decode", safeFile, words,
		}},
		// The linter asks judge/floor whether two feet can play a chart.
		{folder: "authoring", imports: []string{
			"loader", "feet", "video", "soundtrack", "chart", "timing", "audio", control, "judge/floor", safeFile, words,
		}},
		{folder: "assets"},
		{folder: "render/skin", imports: []string{"render", "chart", "timing", "judge", safeFile}},
		{folder: "render", imports: []string{"chart", "timing", "feet", "judge", control, "assets", cores}},
		{folder: "game", imports: game},
		{folder: "cmd", imports: append(slices.Clone(game),
			"game", "choose", "internal/console", "internal/crashlog", "internal/signals",
		)},
	}
}

func within(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}

// eachFile visits the game's own source: no tests, and nothing that only tests and tools use.
func eachFile(t *testing.T, visit func(name string, l layer, file *ast.File)) {
	module := os.DirFS("../..")
	seen := map[string]bool{}
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := name != "." && strings.HasPrefix(name, ".")
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || isHidden || within(name, "tools", "e2e", "packaging")):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		i := slices.IndexFunc(layers(), func(l layer) bool { return within(name, l.folder) })
		if i < 0 {
			if !within(name, "internal") { // which no layer may import until it is listed
				t.Errorf("%s is in no layer", name)
			}
			return nil
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err == nil {
			seen[layers()[i].folder] = true
			visit(name, layers()[i], file)
		}
		return err
	})
	if err != nil || len(seen) != len(layers()) {
		t.Fatalf("read %v: %v", seen, err)
	}
}

func importsOf(file *ast.File) (paths []string) {
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
		paths = append(paths, imported)
	}
	return paths
}

func TestImportsRunOneWay(t *testing.T) {
	eachFile(t, func(name string, l layer, file *ast.File) {
		for _, imported := range importsOf(file) {
			if ours, ok := strings.CutPrefix(imported, "footwork/"); ok && !within(ours, l.folder) && !within(ours, l.imports...) {
				t.Errorf("%s imports %s, but %s may import only %v", name, ours, l.folder, l.imports)
			}
		}
	})
}

func TestTheCoreHasNoWindowClockOrDevice(t *testing.T) {
	pureLibraries := []string{"golang.org/x/text", "golang.org/x/image", "github.com/wlynxg/chardet"}
	clocks := strings.Fields("Now Since Until Sleep After AfterFunc Tick NewTicker NewTimer")
	eachFile(t, func(name string, l layer, file *ast.File) {
		if !l.pure {
			return
		}
		for _, imported := range importsOf(file) {
			host, _, _ := strings.Cut(imported, "/")
			if within(imported, "os", "net", "syscall", "C") || strings.Contains(host, ".") && !within(imported, pureLibraries...) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		for node := range ast.Preorder(file) {
			if use, ok := node.(*ast.SelectorExpr); ok && slices.Contains(clocks, use.Sel.Name) {
				if pkg, ok := use.X.(*ast.Ident); ok && pkg.Name == "time" {
					t.Errorf("%s uses time.%s", name, use.Sel.Name)
				}
			}
		}
	})
}

// A job that counted the threads for itself would take the spare ones, and the sound would crackle.
func TestJobsAskCoresHowManyWorkersToStart(t *testing.T) {
	eachFile(t, func(name string, l layer, file *ast.File) {
		for node := range ast.Preorder(file) {
			if call, isCall := node.(*ast.CallExpr); isCall && l.folder != cores {
				if called := typeName(call.Fun); called == "runtime.GOMAXPROCS" || called == "runtime.NumCPU" {
					t.Errorf("%s calls %s, and not cores.Count", name, called)
				}
			}
		}
	})
}
