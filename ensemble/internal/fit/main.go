// Command fit writes the player's fitted numbers. The Makefile's fit targets run it.
//
// With no flag, it fits the numbers that affect moves, and so uses only the benchmark's dev words: first the log-linear
// weights of rescoring, in rescore/loglinear.json, and then the outlook, in odds/fitted.json. The result does not depend
// on the numbers that it replaces.
//
// With -chance, it fits the network for the chance of winning, in odds/fitted.json, on many kinds of list and secret.
// With -corrections, it fits the network's corrections for real secrets, in the same file. Neither changes a move. Each
// plays with the numbers that were compiled in, so it must be run again after any step that comes before it here.
//
// Given only files of secrets as arguments, it fits the shares of the prior, in language/shares.json. With -games, it
// fits how categories and clues are read, in meaning/fitted.json. Both come before all the other steps.
package main

import (
	"encoding/json"
	"flag"
	"io"
	"math/rand/v2"
	"path/filepath"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

func main() {
	benchmark := flag.String("benchmark", "benchmark", "the folder with the benchmark's word lists")
	shuffled := flag.String("shuffled", "bin/shuffled.safetensors", "a checkpoint that was trained on the benchmark's shuffled list")
	out := flag.String("out", "ensemble/internal", "the folder that holds the packages rescore and odds")
	seed := flag.Uint64("seed", 1, "the seed of the secrets and of the starting weights")
	shares := flag.String("shares", "internal/language/shares.json", "the file of shares")
	games := flag.String("games", "", "a file of real games, to fit the reading of categories and clues on")
	meanings := flag.String("meanings", "internal/meaning/fitted.json", "the file of the numbers of that reading")
	chance := flag.Bool("chance", false, "fit the network for the chance of winning")
	corrections := flag.String("corrections", "", "a file of real games, to fit the chance's corrections on, with any files of secrets")
	flag.Parse()
	fitted, fittedPath := odds.Shipped(), filepath.Join(*out, "odds", "fitted.json")
	rng := rand.New(rand.NewPCG(*seed, 0))
	switch {
	case *chance:
		fitted.Network = fitNetwork(playAll(readLists(lab.Benchmark(*benchmark)), rng), rng)
		lab.Check(writeJSON(fittedPath, fitted, ""))
	case *corrections != "":
		fitted.Corrections = lab.Must(fitCorrections(*corrections, flag.Args(), rng))
		lab.Check(writeJSON(fittedPath, fitted, ""))
	case *games != "":
		lab.Check(fitMeaning(*games, *meanings, rng))
	case flag.NArg() > 0:
		lab.Check(fitShares(flag.Args(), *shares))
	default:
		lists := readLists(lab.Benchmark(*benchmark))
		lists.shuffledNetworks = lab.Must(checkpoints.Load(*shuffled))
		weights := fitRescoring(lists)
		fitted.Outlook = fitOutlook(lists, weights.Analogy)
		lab.Check(writeJSON(filepath.Join(*out, "rescore", "loglinear.json"), weights, ""))
		lab.Check(writeJSON(fittedPath, fitted, ""))
	}
}

func readLists(benchmark lab.Benchmark) benchmarkLists {
	return benchmarkLists{field: benchmark.Models(lab.UsualList), shuffled: benchmark.Models(lab.ShuffledList), dev: benchmark.Dev()}
}

// benchmarkLists are the models of both training lists, and the dev words that both lack.
type benchmarkLists struct {
	field, shuffled  *player.Models
	shuffledNetworks *checkpoints.Checkpoint // the networks for [lab.UsualList] are shipped
	dev              []string
}

func writeJSON[Fitted any](path string, fitted Fitted, indent string) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", indent)
		return encoder.Encode(fitted)
	})
}
