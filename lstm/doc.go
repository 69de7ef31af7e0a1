// Package lstm holds the two networks, and trains them with Gorgonia.
//
// The [Guesser] reads a board and gives each letter's chance of being in the secret. It learns from
// games that it plays itself.
//
// The [Speller] scores whole words. It does not try to remember the word list: at each letter it is
// shown what followed the same letters there, and learns how far to trust each of those counts.
//
// A [Trainer] trains both into one checkpoint. Each layer is one fused Gorgonia op, differentiated by
// gorgonia.Grad and run by the tape machine. Inference runs the same arithmetic without a graph.
package lstm
