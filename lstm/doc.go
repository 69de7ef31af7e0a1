// Package lstm trains the networks with Gorgonia.
//
// The guesser reads a board and gives each letter's chance of being in the secret. It learns from
// games that it plays itself.
//
// The speller scores whole words. It does not try to remember the word list: at each letter it is
// shown what followed the same letters there, and learns how far to trust each of those counts.
//
// The ranker tells which made-up words are real, from their listed relatives and the scores of the speller and the
// Kneser-Ney models. It learns from games against listed words that are hidden from the counts.
//
// A [Trainer] trains all three into one checkpoint, which package ensemble plays with:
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
