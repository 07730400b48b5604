package coach

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"footwork/feet"
)

// The terms are the patterns.
const termCount = feet.PatternCount

type vector [termCount]float64

func (v *vector) dot(w *vector) (sum float64) {
	for i := range v {
		sum += v[i] * w[i]
	}
	return sum
}

func (v *vector) add(w *vector, times float64) {
	for i := range v {
		v[i] += times * w[i]
	}
}

// observation is how far off some arrows were, and what they had in them.
type observation struct {
	terms  vector
	excess float64
	// weight is one over the variance that luck alone gives the excess.
	weight float64
}

// centred takes their mean from each of some observations, in place.
func centred(observations []observation) []observation {
	var sum observation
	for i := range observations {
		o := &observations[i]
		sum.terms.add(&o.terms, o.weight)
		sum.excess += o.weight * o.excess
		sum.weight += o.weight
	}
	for i := range observations {
		observations[i].terms.add(&sum.terms, -1/sum.weight)
		observations[i].excess -= sum.excess / sum.weight
	}
	return observations
}

// regress returns what each term adds to the excess, by ridge regression, and the standard errors. Each error is the
// larger of what luck gives and of how much the plays disagree, so one stumble proves nothing.
func regress(plays [][]observation) (effects, doubts vector) {
	const likelyEffect = 0.7
	var products [termCount]vector
	var totals vector
	for term := range termCount {
		products[term][term] = 1 / square(likelyEffect)
	}
	for _, play := range plays {
		for i := range play {
			o := &play[i]
			totals.add(&o.terms, o.weight*o.excess)
			for term := range termCount {
				products[term].add(&o.terms, o.weight*o.terms[term])
			}
		}
	}
	inverse := inverted(products)
	for term := range termCount {
		effects[term] = inverse[term].dot(&totals)
	}
	var disagreement, largestSay vector
	for _, play := range plays {
		var unexplained, said vector
		for i := range play {
			o := &play[i]
			unexplained.add(&o.terms, o.weight*(o.excess-effects.dot(&o.terms)))
			said.add(&o.terms, o.weight*o.excess)
		}
		for term := range termCount {
			disagreement[term] += square(inverse[term].dot(&unexplained))
			largestSay[term] = max(largestSay[term], math.Abs(inverse[term].dot(&said)))
		}
	}
	for term := range termCount {
		// A play that has most of the say agrees with itself, so that is a doubt too.
		doubts[term] = math.Sqrt(max(inverse[term][term], disagreement[term], square(largestSay[term]/2.7)))
	}
	return effects, doubts
}

func inverted(matrix [termCount]vector) (inverse [termCount]vector) {
	dense := mat.NewDense(len(matrix), len(matrix), nil)
	for row := range matrix {
		dense.SetRow(row, matrix[row][:])
	}
	_ = dense.Inverse(dense) // The ridge keeps it from being singular.
	for row := range inverse {
		mat.Row(inverse[row][:], row, dense)
	}
	return inverse
}
