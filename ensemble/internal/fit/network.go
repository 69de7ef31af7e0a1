package main

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
)

const (
	hiddenUnits = 8
	// weightDecay keeps the network smooth between the kinds of game that it saw.
	weightDecay = 3e-5
	iterations  = 250
)

// parameters returns a pointer to each of a network's numbers, in a fixed order.
func parameters(n *odds.Network) []*float64 {
	all := []*float64{&n.Bias}
	addInputs := func(weights *odds.Features) {
		for i := range weights {
			all = append(all, &weights[i])
		}
	}
	addInputs(&n.Direct)
	for i := range n.Hidden {
		all = append(all, &n.Hidden[i].Bias, &n.Hidden[i].Output)
		addInputs(&n.Hidden[i].Input)
	}
	return all
}

func networkOf(values []float64) odds.Network {
	n := odds.Network{Hidden: make([]odds.Unit, hiddenUnits)}
	for i, p := range parameters(&n)[:len(values)] {
		*p = values[i]
	}
	return n
}

func fitNetwork(moves []lab.Move, rng *rand.Rand) odds.Network {
	empty := networkOf(nil)
	start := make([]float64, len(parameters(&empty)))
	for i := range start {
		start[i] = rng.NormFloat64() / 4
	}
	fitted := minimise("the chance of winning", start, iterations, func(values, gradient []float64) float64 {
		n, slopes := networkOf(values), networkOf(nil)
		loss := backPropagate(&n, &slopes, moves)
		for i, p := range parameters(&slopes) {
			gradient[i] = *p + 2*weightDecay*values[i]
		}
		return loss + weightDecay*floats.Dot(values, values)
	})
	return networkOf(fitted)
}

// backPropagate returns the mean loss of the moves, and adds its gradient to slopes.
func backPropagate(n, slopes *odds.Network, moves []lab.Move) (total float64) {
	share, activations := 1/float64(len(moves)), make([]float64, len(n.Hidden))
	for _, move := range moves {
		loss, slope := crossEntropy(n.Logit(odds.Features(move.Note), activations), move.Won)
		total += share * loss
		slope *= share
		slopes.Bias += slope
		floats.AddScaled(slopes.Direct[:], slope, move.Note)
		for u, a := range activations {
			// The activation is z/√(1+z²), whose slope is (1−a²)^1.5.
			inner := slope * n.Hidden[u].Output * (1 - a*a) * math.Sqrt(1-a*a)
			slopes.Hidden[u].Output += slope * a
			slopes.Hidden[u].Bias += inner
			floats.AddScaled(slopes.Hidden[u].Input[:], inner, move.Note)
		}
	}
	return total
}

// crossEntropy returns the loss of a forecast in log odds, and its slope.
func crossEntropy(logit float64, won bool) (loss, slope float64) {
	if won {
		return math.Log1p(math.Exp(-logit)), odds.Sigmoid(logit) - 1
	}
	return math.Log1p(math.Exp(logit)), odds.Sigmoid(logit)
}
