package loader_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"footwork/chart"
	"footwork/loader"
)

func TestScanAgreesWithLoadSong(t *testing.T) {
	pack, _ := floorFolder()
	plain := string(shape{64, 10, "dance-single", 4, 32, "\r\n", true}.text())
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, content := range map[string]string{
		"plain.sm": plain, "marked.SM": "\ufeff" + plain, "wide.sm": wide, "misnamed.ssc": plain, "empty.sm": "",
		"long-scene.sm": "#BGCHANGES:1=" + strings.Repeat("a", 500_000) + ";" + plain, // too long to skim
	} {
		pack["Other/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	var scanner loader.Scanner
	for file := range pack {
		src := loader.Source{Pack: pack, File: file, Path: file}
		want, _, wantErr := loader.LoadSong(src)
		scanned, err := scanner.Scan(src, nil)
		got := scanned.Song
		counts := scanned.Counts
		if fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Fatalf("%s: %v, want %v", file, err, wantErr)
		}
		if err != nil {
			continue
		}
		if got.Title != want.Title || len(got.Charts) != len(want.Charts) {
			t.Fatalf("%s: %+v, want %+v", file, got, want)
		}
		for i, c := range want.Charts {
			stats := c.Stats()
			if got.Charts[i].Hash != c.Hash || counts[i].Steps != stats.Steps || counts[i].Length != stats.Length {
				t.Errorf("%s: %+v, want %+v", file, counts[i], stats)
			}
		}
	}
}

// BenchmarkScan is BenchmarkLoad's mixed chart, as the index reads it.
func BenchmarkScan(b *testing.B) {
	folder := b.TempDir()
	text := shape{200_000, 0, "dance-single", 4, 32, "\r\n", true}.text()
	if err := os.WriteFile(filepath.Join(folder, "long.sm"), text, 0o600); err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	var scanner loader.Scanner
	for b.Loop() {
		scanned, err := scanner.Scan(loader.Source{Pack: os.DirFS(folder), File: "long.sm"}, nil)
		if err != nil || scanned.Counts[0].Steps != 200_000 {
			b.Fatal(scanned.Counts, err)
		}
	}
}

func TestASurveyLendsEachChartAsLoadKeepsIt(t *testing.T) {
	for name, file := range map[string]string{
		"song.sm": "#BPMS:0=120;#STOPS:1=1;#NOTES:dance-single::Easy:1::2000\n0M00\n3010\n0001;" +
			"#NOTES:dance-double::Hard:9::10000001\n01000000\n,\n00100000\n00004000;#NOTES:dance-single::Hard:5::0100;",
		"song.dwi": "#BPM:120;#SINGLE:BASIC:2:2468;",
	} {
		src := loader.Source{Pack: fstest.MapFS{name: {Data: []byte(file)}}, File: name}
		loaded, wanted, err := loader.Load(src)
		if err != nil {
			t.Fatal(err)
		}
		lent := map[*chart.Chart][]chart.Note{}
		keep := func(c *chart.Chart) { lent[c] = slices.Clone(c.Notes) }
		surveyed, diagnostics, err := loader.Survey(src, loader.Loan{To: keep})
		if err != nil || len(surveyed.Charts) != len(loaded.Charts) || fmt.Sprint(diagnostics) != fmt.Sprint(wanted) {
			t.Fatalf("%s: %v, %v", name, err, diagnostics)
		}
		for i, c := range surveyed.Charts {
			if want := loaded.Charts[i]; !slices.Equal(lent[c], want.Notes) || c.Hash != want.Hash {
				t.Errorf("%s: %s was lent %v, want %v", name, c.Label(), lent[c], want.Notes)
			}
		}
	}
}
