// Package lstm trains the networks with Gorgonia, and runs two of them on their own.
//
// The [Guesser] reads a board and gives each letter's chance of being in the secret. It learns from
// games that it plays itself.
//
// The [Speller] scores whole words. It does not try to remember the word list: at each letter it is
// shown what followed the same letters there, and learns how far to trust each of those counts.
//
// The ranker tells which made-up words are real, from their listed relatives and the scores of the
// speller and the n-gram models. It learns from games against listed words that are hidden from the
// counts, and plays only as a part of package ensemble's hybrid strategy.
//
// A [Trainer] trains all three into one checkpoint:
//
//	trainer, err := lstm.NewTrainer(lstm.TrainOptions{List: list, Out: "words.safetensors", Steps: 2000})
//	if err != nil {
//		return err
//	}
//	return trainer.Run(ctx, func(p lstm.Progress) { log.Printf("%.0f%%", 100*p.Done) })
//
// Each layer is one fused Gorgonia op, differentiated by gorgonia.Grad and run by the tape machine. Inference
// runs the same arithmetic without a graph, so a program that only plays through ensemble does not link Gorgonia.
package lstm
