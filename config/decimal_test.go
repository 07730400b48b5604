package config

import "testing"

func TestDecimalReadsWhatPeopleType(t *testing.T) {
	for text, want := range map[string]float64{"1.5": 1.5, "1,5": 1.5, "-0,012": -0.012, "−0.012": -0.012, "+3": 3} {
		if got, err := Decimal(" " + text + " "); got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "NaN", "inf", "1,000.5", "1,2,3", "fast"} {
		if got, err := Decimal(text); err == nil {
			t.Errorf("%q is taken for %v", text, got)
		}
	}
}
