package feet

import (
	"iter"
	"math/bits"
)

// Pattern is something that players call by name when they see it in a chart.
type Pattern uint8

// The patterns. The six that players count, up to DoubleStep, agree with ITGmania's.
const (
	Crossover  Pattern = iota // A foot lands beyond the other.
	Footswitch                // The feet take turns on Up, Down or the centre.
	Sideswitch                // The feet take turns on a panel at the side.
	Jack                      // One foot quickly steps twice on one panel.
	Bracket                   // One foot takes two notes at once.
	DoubleStep                // One foot quickly steps on two panels in turn.
	Stream                    // The row is in a measure of 16 rows or more.
	Jump                      // Both feet step at once.
	Candle                    // A foot crosses the centre, from Up to Down or back, as the feet alternate.
	Spin                      // The body turns through facing backwards.
	Hand                      // More panels are down than two feet can cover, even with brackets.

	// PatternCount is how many patterns there are, so that `for p := range PatternCount` visits each.
	PatternCount
)

// Tech holds the six patterns that players count.
const Tech Patterns = 1<<(DoubleStep+1) - 1

var patternNames = [PatternCount]struct{ one, many, abbreviation string }{
	Crossover:  {"crossover", "crossovers", "XO"},
	Footswitch: {"footswitch", "footswitches", "FS"},
	Sideswitch: {"sideswitch", "sideswitches", "SS"},
	Jack:       {"jack", "jacks", "JA"},
	Bracket:    {"bracket", "brackets", "BR"},
	DoubleStep: {"double step", "double steps", "DS"},
	Stream:     {"stream", "streams", ""},
	Jump:       {"jump", "jumps", ""},
	Candle:     {"candle", "candles", ""},
	Spin:       {"spin", "spins", ""},
	Hand:       {"hand", "hands", ""},
}

// String returns the name of one, as in "double step".
func (p Pattern) String() string { return patternNames[p].one }

// Plural returns the name of several, as in "double steps".
func (p Pattern) Plural() string { return patternNames[p].many }

// Abbreviation returns what authors write in a description, as in "DS". Only those in Tech have one.
func (p Pattern) Abbreviation() string { return patternNames[p].abbreviation }

// when returns the set of p alone if found, and otherwise the empty one.
func (p Pattern) when(found bool) Patterns { return Patterns(bit(found)) << p }

// Patterns is a set of patterns.
type Patterns uint16

// Has reports whether p is in the set.
func (s Patterns) Has(p Pattern) bool { return s&(1<<p) != 0 }

// With returns the set with p in it.
func (s Patterns) With(p Pattern) Patterns { return s | 1<<p }

// All yields the set's patterns in order.
func (s Patterns) All() iter.Seq[Pattern] {
	return func(yield func(Pattern) bool) {
		for rest := uint16(s); rest != 0; rest &= rest - 1 {
			if !yield(Pattern(bits.TrailingZeros16(rest))) {
				return
			}
		}
	}
}

// Counts says how many rows have each pattern. A row on which both feet bracket counts as two brackets.
type Counts [PatternCount]int
