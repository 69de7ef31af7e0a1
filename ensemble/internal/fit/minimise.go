package main

import (
	"fmt"
	"log"
	"math"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"github.com/hangman/hangman/ensemble/internal/odds"
)

// lossFunc returns a mean loss at some parameters, and adds its gradient to a slice of zeros.
type lossFunc func(parameters, gradient []float64) float64

// minimise runs L-BFGS from a starting point, and returns the parameters to four decimal places.
func minimise(what string, start []float64, iterations int, loss lossFunc) ([]float64, error) {
	// The optimiser asks for the value and the gradient apart, and they cost less together.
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
		return nil, fmt.Errorf("fitting %s: %w", what, err)
	}
	log.Printf("%s: %.4f nats", what, result.F)
	for i, x := range result.X {
		result.X[i] = math.Round(x*1e4) / 1e4
	}
	return result.X, nil
}

// crossEntropy returns the loss of a forecast in log odds, and its slope.
func crossEntropy(logit float64, won bool) (loss, slope float64) {
	if won {
		return math.Log1p(math.Exp(-logit)), odds.Sigmoid(logit) - 1
	}
	return math.Log1p(math.Exp(logit)), odds.Sigmoid(logit)
}
