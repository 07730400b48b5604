package feet

import (
	"maps"
	"slices"
	"testing"

	"footwork/chart"
)

// cheapest is a search that drops no state and keeps no table. It returns the least cost of the paths whose
// every stance is allowed.
func cheapest(p *pad, demands []demand, allowed func(row int, s Stance) bool) cost {
	costs := map[state]cost{{stance: Start()}: 0}
	for row, d := range demands {
		var prices prices
		prices.set(d.pricing)
		next := map[state]cost{}
		for before, spent := range costs {
			for _, way := range p.ways[d.notes|d.held] {
				s := step{pad: p, before: p.states.list[p.idOf(&before)], notes: d.notes, held: d.held}
				move := s.take(way)
				total := spent + cost(prices.of(&move)>>parentBits)
				if s.after.stance.columns()&d.mines != 0 {
					total += mineCost
				}
				if known, ok := next[s.after]; allowed(row, s.after.stance) && (!ok || total < known) {
					next[s.after] = total
				}
			}
		}
		costs = next
	}
	return slices.Min(slices.Collect(maps.Values(costs)))
}

func TestTheSearchNearlyAlwaysFindsTheCheapestPath(t *testing.T) {
	const charts, mostMissed = 100, 3
	s := newSolver()
	for _, style := range []string{"dance-single", "dance-double", "pump-single", "pump-double"} {
		missed := 0
		for seed := range uint64(charts) {
			c := random(seed, style, 40, 40)
			s.foot(c, 0, 1)
			p := s.padFor(c.Style)
			best := cheapest(p, s.demands, func(int, Stance) bool { return true })
			found := cheapest(p, s.demands, func(row int, stance Stance) bool { return stance == s.rows[row].Stance })
			if found != best {
				missed++
			}
		}
		if missed > mostMissed {
			t.Errorf("%s: it missed %d of %d", style, missed, charts)
		}
	}
}

func TestAFullTableStartsAfresh(t *testing.T) {
	c := random(1, "pump-double", 500, 20)
	s := newSolver()
	s.foot(c, 0, 1)
	want := slices.Clone(s.rows)

	s = newSolver()
	s.table = newMoveTable(0)
	nearlyFull := len(s.table.moves) - 200
	s.table.movesUsed = nearlyFull
	s.foot(c, 0, 1)
	if s.table.movesUsed >= nearlyFull || !slices.Equal(s.rows, want) {
		t.Errorf("it has %d moves, and the same rows: %v", s.table.movesUsed, slices.Equal(s.rows, want))
	}
}

func TestKnownPatternsAreThoseOfTheRows(t *testing.T) {
	const fromThreeRows = Tech | 1<<Jump | 1<<Candle
	s := newSolver() // one for all, so that most patterns are known
	for seed := range uint64(200) {
		c := random(seed, []string{"dance-single", "dance-double", "pump-single", "pump-double"}[seed%4], 300, 40)
		s.foot(c, 0, 1)
		p := s.padFor(c.Style)
		for i := 2; i < len(s.rows); i++ {
			row, d := &s.rows[i], s.demands[i]
			want := p.patternsOf(row, &s.rows[i-1], &s.rows[i-2]) &^ tooSlowAfter(d.gap())
			if got := row.Patterns & fromThreeRows; row.Notes() == d.notes && got != want {
				t.Fatalf("seed %d, row %d: got %b, want %b", seed, i, got, want)
			}
		}
	}
}

func TestLoneTapsMakeTheSameRowsAsOtherNotes(t *testing.T) {
	for seed := range uint64(100) {
		taps := random(seed, "dance-single", 300, 20)
		lifts := *taps
		lifts.Notes = slices.Clone(taps.Notes)
		for i := range lifts.Notes {
			if n := &lifts.Notes[i]; n.Kind == chart.Tap {
				n.Kind = chart.Lift
			}
		}
		if !slices.Equal(Of(taps, 1).Rows, Of(&lifts, 1).Rows) {
			t.Fatalf("they differ with seed %d", seed)
		}
	}
}

func TestSummariesAllocateNothingForEachRow(t *testing.T) {
	c := random(1, "dance-single", 5000, 100)
	s := newSolver()
	s.foot(c, 0, 1)
	if allocations := testing.AllocsPerRun(3, func() { s.foot(c, 0, 1) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkSummarize(b *testing.B) {
	const dayOf16ths = 24 * 60 * 150 * 4
	for name, c := range map[string]*chart.Chart{
		"single":      random(1, "dance-single", 5000, 200),
		"double":      random(1, "dance-double", 5000, 200),
		"pump-double": random(1, "pump-double", 5000, 200),
		"noise":       random(1, "pump-double", 100_000, 1),
		"24-hours":    stream(150, dayOf16ths, 1),
	} {
		b.Run(name, func(b *testing.B) {
			rows := len(Of(c, 1).Rows)
			b.ReportAllocs()
			for b.Loop() {
				Summarize(c, 1)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*rows), "ns/row")
		})
	}
}
