package main

import (
	"log"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

// lossFunc returns a mean loss at some parameters, and adds its gradient to a slice of zeros.
type lossFunc func(parameters, gradient []float64) float64

// minimise runs L-BFGS from a starting point, and returns the parameters to four decimal places.
func minimise(what string, start []float64, iterations int, loss lossFunc) []float64 {
	// The optimiser asks for the value and the gradient separately, but computing both at once costs less.
	var at []float64
	var value float64
	gradient := make([]float64, len(start))
	evaluate := func(x []float64) {
		if !slices.Equal(x, at) {
			clear(gradient)
			at, value = slices.Clone(x), loss(x, gradient)
		}
	}
	problem := optimize.Problem{
		Func: func(x []float64) float64 { evaluate(x); return value },
		Grad: func(into, x []float64) { evaluate(x); copy(into, gradient) },
	}
	result, err := optimize.Minimize(problem, start, &optimize.Settings{MajorIterations: iterations, GradientThreshold: 1e-5}, &optimize.LBFGS{})
	if err != nil {
		log.Fatalf("fitting %s: %v", what, err)
	}
	log.Printf("%s: %.4f nats", what, result.F)
	for i, x := range result.X {
		result.X[i] = math.Round(x*1e4) / 1e4
	}
	return result.X
}

// choice is a set of options, and which was chosen. An option's logit is its offset plus a weighted sum of its terms.
type choice struct {
	terms   [][]float64 // by option
	offsets []float64
	chosen  int
}

// fitSoftmax sets the weights to the values that make the choices likeliest. It uses each option's first len(weights)
// terms.
func fitSoftmax(what string, choices []choice, iterations int, weights []float64) {
	n, share := len(weights), 1/float64(len(choices))
	fitted := minimise(what, make([]float64, n), iterations, func(parameters, gradient []float64) (loss float64) {
		for _, c := range choices {
			logits := slices.Clone(c.offsets)
			for i, terms := range c.terms {
				logits[i] += floats.Dot(parameters, terms[:n])
			}
			logTotal := floats.LogSumExp(logits)
			loss += share * (logTotal - logits[c.chosen])
			for i, terms := range c.terms {
				floats.AddScaled(gradient, share*math.Exp(logits[i]-logTotal), terms[:n])
			}
			floats.AddScaled(gradient, -share, c.terms[c.chosen][:n])
		}
		return loss
	})
	copy(weights, fitted)
}
