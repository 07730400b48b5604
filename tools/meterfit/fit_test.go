package main

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"footwork/feet"
	"footwork/timing"
)

func TestTheFitFindsTheScaleThatRatedTheCharts(t *testing.T) {
	truth := feet.Scale{
		Base: 4, PerStrain: 0.5, PerVariety: 0.1, PerDoubleSteps: 0.2, PerExtraPad: 0.3,
		StaminaFrom: staminaFrom, PerStamina: 0.4, EasyBelow: easyBelow, PerEase: 1,
	}
	r := rand.New(rand.NewPCG(1, 2))
	rated := func(lowestDensity, densities, tech float64) (samples []sample) {
		for i := range 30 {
			density := lowestDensity + densities*r.Float64()
			traits := feet.Traits{Strain: 1.1 * density, Density: density, ExtraPads: tech * float64(i%2)}
			traits.Variety = tech * r.Float64()
			traits.DoubleSteps = tech * r.Float64()
			samples = append(samples, sample{traits, truth.Meter(traits), timing.BPM(i / 2)})
		}
		return samples
	}
	unseen, err := crossValidate(rated(6, 10, 1), rated(2, 3, 1), rated(20, 10, 0))
	if err != nil || len(unseen) != 30 || slices.Max(unseen) > 1e-6 {
		t.Errorf("%v, %v", unseen, err)
	}

	middle := rated(6, 10, 1)
	easy := rated(2, 3, 1)
	stamina := rated(20, 10, 0)
	scale, err := fit(middle, easy, stamina)
	if err != nil || slices.Max(missesOf(scale, slices.Concat(middle, easy, stamina))) > 1e-6 {
		t.Errorf("%+v, %v", scale, err)
	}
}

func TestTooFewChartsAreRefused(t *testing.T) {
	if err := run([]string{t.TempDir()}, io.Discard); err == nil || !strings.Contains(err.Error(), "too few") {
		t.Error(err)
	}
}
