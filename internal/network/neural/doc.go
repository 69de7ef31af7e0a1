// Package neural defines the networks and runs them. It does not import Gorgonia, so a program that
// only plays does not link it; package lstm trains the same layers through the same passes.
//
// A [Network] is a list of layers with named weights. A [Pass] is one layer's arithmetic, forward and
// backward, on a batch that a [Layout] describes. [Inference] runs the forward passes in order.
// The [Guesser], the [Speller] and the [Ranker] each wire a network, and encode its input and read its output.
package neural
