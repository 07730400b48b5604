package feet

import (
	"maps"
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"

	"footwork/chart"
	"footwork/timing"
)

// feetOf spells the foot of each note, with a dash for none.
func feetOf(c *chart.Chart) string {
	f := Of(c, 1)
	letters := []byte(strings.Repeat("-", len(c.Notes)))
	for i := range letters {
		if foot, ok := f.FootOf(i); ok {
			letters[i] = "LR"[foot]
		}
	}
	return string(letters)
}

func TestFeetAndPatterns(t *testing.T) {
	type counts = map[Pattern]int
	for _, test := range []struct {
		name  string
		chart *chart.Chart
		feet  string
		want  counts
	}{
		{"alternating", single(140, "L D U R L R"), "LRLRLR", counts{}},
		{"a crossover", single(140, "R L D R D L R"), "RLRLRLR", counts{Crossover: 1}},
		{"a footswitch", single(180, "R L D D R L"), "RLRLRL", counts{Footswitch: 1}},
		{"a slow repeat is no switch", single(40, "R L D D L R"), "RLRRLR", counts{}},
		{"a jack", single(120, "R L L R"), "RLLR", counts{Jack: 1}},
		{"a mine asks for a switch", single(120, "R L D M100 R"), "RLR-LR", counts{Footswitch: 1}},
		{"a sideswitch", single(180, "L R L L U R"), "LRLRLR", counts{Sideswitch: 1, Crossover: 1}},
		{"a candle", single(140, "L U L D L"), "LRLRL", counts{Candle: 1}},
		{"jumps", single(100, "1001 0000 1001"), "LRLR", counts{Jump: 2}},
		{"a bracket", single(160, "L R 1100 R L"), "LRLLRL", counts{Bracket: 1}},
		{"beside a hold", single(140, "4000 R U R"), "LRRR", counts{DoubleStep: 2}},
		{"four panels are two brackets", single(100, "1111"), "LRLR", counts{Jump: 1, Bracket: 2}},
		{"a lift has a foot and a fake none", written("dance-single", 100, "L000 0F00 0001"), "L-R", counts{}},
		{"far corners need a hand", written("dance-double", 100, "10010001"), "LLR", counts{Jump: 1, Hand: 1}},
		{"a hold's end frees a foot", written("dance-double", 100, "20000002 0 00010000"), "LRL", counts{Jump: 1}},
		{"a longer hold", written("dance-double", 100, "30000003 0 00010000"), "LRL", counts{Jump: 1, Hand: 1}},
		{"three-panel", written("dance-threepanel", 140, "100 001 010 001"), "LRLR", counts{}},
		{"solo", written("dance-solo", 140, "100000 000010 010000 000001"), "LRLR", counts{}},
		{"pump's centre", written("pump-single", 180, "10000 00100 00100 00001"), "LRLR", counts{Footswitch: 1}},
		{"three on pump are a bracket", written("pump-single", 100, "10101"), "LLR", counts{Jump: 1, Bracket: 1}},
		{"five on pump are a hand", written("pump-single", 100, "11111"), "LLLRR", counts{Jump: 1, Hand: 1}},
		{"each of a couple has two feet", written("dance-couple", 100, "10011001"), "LRLR", counts{Jump: 2}},
	} {
		got := counts{}
		for pattern, count := range Of(test.chart, 1).Counts {
			if count > 0 {
				got[Pattern(pattern)] = count
			}
		}
		if feet := feetOf(test.chart); feet != test.feet || !maps.Equal(got, test.want) {
			t.Errorf("%s: %s with %v, want %s with %v", test.name, feet, got, test.feet, test.want)
		}
	}
}

func TestGoingRoundThePadSpins(t *testing.T) {
	c := single(210, strings.Repeat("L U R D ", 4))
	if f := Of(c, 1); f.Counts[Spin] < 3 || f.Counts[DoubleStep] > 0 {
		t.Errorf("%s has %v", feetOf(c), f.Counts)
	}
}

func TestAStreamIsAFullMeasure(t *testing.T) {
	if got := Of(stream(140, 16+15, 1), 1).Counts[Stream]; got != 16 {
		t.Errorf("%d rows are stream", got)
	}
}

func TestTheRateChangesWhatIsQuick(t *testing.T) {
	c := single(75, "R L L R")
	if slow, fast := Of(c, 1).Counts[Jack], Of(c, 1.5).Counts[Jack]; slow != 0 || fast != 1 {
		t.Errorf("%d jacks as written and %d when faster", slow, fast)
	}
}

func TestAmbiguousRuns(t *testing.T) {
	for rows, want := range map[string]bool{
		"1001 U L":           true,
		"1001 U D U R":       true,
		"1001 L U R":         false,
		"1001 U D":           false,
		"1001 U U R":         false,
		"1001 0 0 0 U L":     false,
		"1001 U 0 0 0 0 0 L": false,
	} {
		if got := Of(single(140, rows), 1).Rows[1].Ambiguous; got != want {
			t.Errorf("%s: %v", rows, got)
		}
	}
}

func TestAFootRestsOnAMineOnlyWhenItMust(t *testing.T) {
	if row := Of(single(140, "1001 M100"), 1).Rows[1]; row.OnMines != 0 {
		t.Errorf("the left foot stays: %+v", row)
	}
	c := single(140, "1001 M10M")
	if row := Of(c, 1).Rows[1]; row.OnMines.Count() != 1 {
		t.Errorf("one step leaves two mines: %+v", row)
	}
	for i := range c.Notes {
		c.Notes[i].Judged = c.Notes[i].Kind != chart.Mine
	}
	if row := Of(c, 1).Rows[1]; row.OnMines != 0 {
		t.Errorf("fake mines hurt: %+v", row)
	}
}

func TestWhatIsNotCovered(t *testing.T) {
	for _, name := range []string{"stylestar", "bm-single7", "kb7-single"} {
		c := &chart.Chart{Style: chart.StyleNamed(name)}
		_, summarized := Summarize(c, 1)
		_, footed := Of(c, 1).FootOf(0)
		if Covers(c.Style) || Of(c, 1) != nil || summarized || footed {
			t.Errorf("%s is covered", name)
		}
	}
}

func TestEveryStepHasAFootThatIsOnIt(t *testing.T) {
	for seed, style := range coveredStyles {
		c := random(uint64(seed), style, 2000, 15)
		f := Of(c, 1.25)
		if summary, _ := Summarize(c, 1.25); summary != f.Summary {
			t.Errorf("%s: the summary is %v, and the footing's %v", style, summary, f.Summary)
		}
		steps := 0
		for _, row := range f.Rows {
			steps += row.Notes().Count()
			checkRow(t, c, f, &row)
		}
		for i := range c.Notes {
			if _, ok := f.FootOf(i); ok != c.Notes[i].Step() {
				t.Fatalf("%s: %+v has a foot: %v", style, c.Notes[i], ok)
			} else if ok {
				steps--
			}
		}
		if steps != 0 {
			t.Errorf("%s: the rows have %d steps too many", style, steps)
		}
	}
}

func checkRow(t *testing.T, c *chart.Chart, f *Footing, row *Row) {
	t.Helper()
	if row.Stance[0].Columns()&row.Stance[1].Columns() != 0 || f.Rows[f.RowsUntil(row.Time)-1].Time != row.Time {
		t.Fatalf("%s: %+v", c.Style.Name, row)
	}
	for i := int(row.First); i < int(row.End); i++ {
		note := &c.Notes[i]
		foot, ok := f.FootOf(i)
		if !ok || playerOf(c.Style, note) != row.Player {
			continue
		}
		isUnder := row.Stance[foot].Columns().Has(note.Column) || row.Patterns.Has(Hand)
		if note.Beat != row.Beat || !row.Stepped[foot].Has(note.Column) || !isUnder {
			t.Fatalf("%s: the %v foot takes %+v in %+v", c.Style.Name, foot, note, row)
		}
	}
}

func TestAFootingDependsOnNothingElse(t *testing.T) {
	c := random(1, "pump-double", 500, 20)
	want := Of(c, 1)
	var group sync.WaitGroup
	for seed := range uint64(3) {
		group.Go(func() {
			Of(random(seed, "pump-double", 10_000, 2), 1)
			if !reflect.DeepEqual(Of(c, 1), want) {
				t.Error("it changed")
			}
		})
	}
	group.Wait()
}

func TestHostileChartsTakeLittleForEachRow(t *testing.T) {
	const rows, mostCandidates = 3000, 100
	for name, c := range map[string]*chart.Chart{
		"no notes":      single(100, ""),
		"only mines":    single(100, "MMMM MMMM"),
		"every panel":   written("pump-double", 200, strings.Repeat("1111111111 ", rows)),
		"quads":         single(200, strings.Repeat("1111 ", rows)),
		"mines all day": written("pump-double", 200, strings.Repeat("MM1MMMMMMM MMMM11MMMM MMMMMM11MM ", rows/3)),
		"one instant":   single(1e30, strings.Repeat("L L 1100 U ", rows/4)),
		"years apart":   single(1e-4, strings.Repeat("L L 1100 U ", rows/4)),
		"endless holds": endlessHolds(rows),
		"noise":         random(1, "pump-double", rows, 1),
	} {
		for _, rate := range []float64{1, 0, -1, 1e-320, 1e300, math.Inf(1), math.NaN()} {
			if meter := Of(c, rate).Meter; !(meter >= lowestMeter && meter <= highestMeter) {
				t.Errorf("%s at %v has meter %v", name, rate, meter)
			}
		}
		s := newSolver()
		s.foot(c, 0, 1)
		if len(s.candidates) > mostCandidates*rows {
			t.Errorf("%s keeps %d candidates a row", name, len(s.candidates)/rows)
		}
	}
}

func endlessHolds(rows int) *chart.Chart {
	c := random(2, "dance-double", rows, 10)
	for i := range c.Notes {
		c.Notes[i].Kind = chart.Hold
		c.Notes[i].EndBeat = timing.Beat(math.Inf(1))
	}
	return c
}

func TestNames(t *testing.T) {
	var names []string
	for pattern := range Tech.All() {
		names = append(names, pattern.Abbreviation())
	}
	if got := strings.Join(names, " "); got != "XO FS SS JA BR DS" {
		t.Error(got)
	}
	for pattern := range PatternCount {
		if pattern.String() == "" || !strings.HasPrefix(pattern.Plural(), pattern.String()) {
			t.Errorf("%q and %q", pattern, pattern.Plural())
		}
	}
}
