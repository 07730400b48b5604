package config

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// SpeedKind says what a scroll speed's number means.
type SpeedKind byte

// The kinds, by their usual letters.
const (
	MultipliedSpeed SpeedKind = 'X' // times the song's tempo
	ConstantSpeed   SpeedKind = 'C' // this tempo, whatever the song does
	MaxSpeed        SpeedKind = 'M' // this tempo at the song's fastest
)

// Speed is how fast notes scroll.
type Speed struct {
	Kind  SpeedKind
	Value float64
}

// Range returns the least and greatest value of a kind, and a convenient step.
func (k SpeedKind) Range() (low, high, step float64) {
	if k == MultipliedSpeed {
		return 0.25, 20, 0.25
	}
	return 50, 3000, 10
}

// As returns a speed of another kind that is about the same at 150 BPM.
func (s Speed) As(kind SpeedKind) Speed {
	const tempo = 150
	value := s.Value
	if s.Kind == MultipliedSpeed {
		value *= tempo
	}
	if kind == MultipliedSpeed {
		value /= tempo
	}
	low, high, step := kind.Range()
	return Speed{kind, min(max(math.Round(value/step)*step, low), high)}
}

func (s Speed) String() string { return string(s.Kind) + strconv.FormatFloat(s.Value, 'f', -1, 64) }

// MarshalText implements [encoding.TextMarshaler].
func (s Speed) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "M400", "c 400", "2.5x" or "x2,5".
func (s *Speed) UnmarshalText(text []byte) error {
	plain := strings.ReplaceAll(strings.ToUpper(string(text)), " ", "")
	for _, kind := range []SpeedKind{MultipliedSpeed, ConstantSpeed, MaxSpeed} {
		number := strings.Trim(plain, string(kind))
		value, err := Decimal(number)
		if low, high, _ := kind.Range(); err == nil && len(number) == len(plain)-1 && low <= value && value <= high {
			*s = Speed{kind, value}
			return nil
		}
	}
	return fmt.Errorf("%q is not a speed", text)
}
