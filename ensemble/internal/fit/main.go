// Command fit writes the player's fitted numbers. `make fit` runs it.
//
// It fits in three steps, each on games that use only the numbers of the steps before, so its result does not depend on
// the files that it replaces. The first two steps affect moves, and so use only the benchmark's dev words. The third
// affects only a chance that is shown, and uses many kinds of list and secret.
//
//  1. The log-linear weights of rescoring: rescore/loglinear.json.
//  2. The outlook: odds/fitted.json.
//  3. The network for the chance of winning: the same file.
//
// Given files of secrets as arguments, it fits only the shares of the prior, in language/shares.json. The third step
// draws its secrets from that prior, so run the three steps again afterwards.
//
// With -games, it fits only how categories and clues are read, in meaning/fitted.json.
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
	flag.Parse()
	rng := rand.New(rand.NewPCG(*seed, 0))
	switch {
	case *games != "":
		lab.Check(fitMeaning(*games, *meanings, rng))
	case flag.NArg() > 0:
		lab.Check(fitShares(flag.Args(), *shares))
	default:
		fit(lab.Benchmark(*benchmark), *shuffled, *out, rng)
	}
}

func fit(benchmark lab.Benchmark, shuffledCheckpoint, out string, rng *rand.Rand) {
	lists := benchmarkLists{
		shuffledNetworks: lab.Must(checkpoints.Load(shuffledCheckpoint)),
		field:            benchmark.Models(lab.UsualList),
		shuffled:         benchmark.Models(lab.ShuffledList),
		dev:              benchmark.Dev(),
	}
	weights := fitRescoring(lists)
	outlook := fitOutlook(lists, weights.Analogy)
	games := gamesPlayer{weights: weights.Analogy, outlook: outlook, rng: rng}
	games.playAll(lists)
	fitted := odds.Fitted{Outlook: outlook, Network: fitNetwork(games.moves, rng)}
	lab.Check(writeJSON(filepath.Join(out, "rescore", "loglinear.json"), weights, ""))
	lab.Check(writeJSON(filepath.Join(out, "odds", "fitted.json"), fitted, ""))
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
