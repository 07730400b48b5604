package main

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"footwork/feet"
	"footwork/timing"
)

const (
	lowestMiddleMeter = 7
	staminaFrom       = 19  // This strain is about a 14, where the rated charts end.
	easyBelow         = 5.3 // This density is about a 7, where they begin.
)

// sample is a chart that someone has rated.
type sample struct {
	feet.Traits
	meter float64
	tempo timing.BPM // Charts of one song share their highest tempo, even in files of their own under other titles.
}

// fit does the middle of the scale by least squares, and then how much each end bends away from that.
func fit(middle, easy, stamina []sample) (feet.Scale, error) {
	terms := func(c sample) []float64 { return []float64{1, c.Strain, c.Variety, c.DoubleSteps, c.ExtraPads} }
	weights, err := leastSquares(middle, func(c sample) ([]float64, float64) { return terms(c), c.meter })
	if err != nil {
		return feet.Scale{}, fmt.Errorf("charts rated from %d up: %w", lowestMiddleMeter, err)
	}
	shortfall := func(c sample) float64 { return c.meter - floats.Dot(weights, terms(c)) }
	perStamina, err := leastSquares(stamina, func(c sample) ([]float64, float64) {
		return []float64{max(0, c.Strain-staminaFrom)}, shortfall(c)
	})
	if err != nil {
		return feet.Scale{}, fmt.Errorf("streams: %w", err)
	}
	perEase, err := leastSquares(easy, func(c sample) ([]float64, float64) {
		return []float64{max(0, easyBelow-c.Density)}, -shortfall(c)
	})
	if err != nil {
		return feet.Scale{}, fmt.Errorf("charts rated below %d: %w", lowestMiddleMeter, err)
	}
	return feet.Scale{
		Base: weights[0], PerStrain: weights[1], PerVariety: weights[2],
		PerDoubleSteps: weights[3], PerExtraPad: weights[4],
		StaminaFrom: staminaFrom, PerStamina: perStamina[0],
		EasyBelow: easyBelow, PerEase: perEase[0],
	}, nil
}

// leastSquares returns the weights by which each sample's terms come nearest to its target.
func leastSquares(samples []sample, equation func(sample) (terms []float64, target float64)) ([]float64, error) {
	const fewestSamples = 10
	if len(samples) < fewestSamples {
		return nil, errors.New("there are too few")
	}
	var allTerms, targets []float64
	for _, s := range samples {
		terms, target := equation(s)
		allTerms = append(allTerms, terms...)
		targets = append(targets, target)
	}
	var weights mat.VecDense
	matrix := mat.NewDense(len(samples), len(allTerms)/len(samples), allTerms)
	err := weights.SolveVec(matrix, mat.NewVecDense(len(samples), targets))
	return weights.RawVector().Data, err
}

// crossValidate estimates the charts of each tempo by a fit to all the others, so no song is on both sides.
func crossValidate(middle, easy, stamina []sample) (all misses, err error) {
	byTempo := map[timing.BPM][]sample{}
	for _, s := range middle {
		byTempo[s.tempo] = append(byTempo[s.tempo], s)
	}
	for tempo, unseen := range byTempo {
		others := slices.DeleteFunc(slices.Clone(middle), func(s sample) bool { return s.tempo == tempo })
		scale, err := fit(others, easy, stamina)
		if err != nil {
			return nil, err
		}
		all = append(all, missesOf(scale, unseen)...)
	}
	return all, nil
}

// misses holds how far each of some estimates is from its rating.
type misses []float64

func missesOf(scale feet.Scale, samples []sample) (m misses) {
	for _, s := range samples {
		m = append(m, math.Abs(scale.Meter(s.Traits)-s.meter))
	}
	return m
}

func (m misses) String() string {
	var total, near float64
	for _, miss := range m {
		total += miss
		if miss <= 1 {
			near++
		}
	}
	count := float64(len(m))
	return fmt.Sprintf("%d charts are %.3f out on average, and %.1f%% within 1", len(m), total/count, 100*near/count)
}
