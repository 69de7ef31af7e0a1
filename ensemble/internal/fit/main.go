// Command fit writes the player's fitted numbers. `make fit` runs it.
//
// It fits in three steps, each on games that use only the numbers of the steps before, so its result does not
// depend on the files that it replaces. The first two have a say in moves, and so see only the benchmark's dev
// words. The third is only shown, and sees many kinds of list and secret.
//
//  1. The log-linear weights of rescoring: rescore/loglinear.json.
//  2. The outlook: odds/fitted.json.
//  3. The network for the chance of winning: the same file.
//
// Given files of secrets as arguments, it fits only the shares of the prior, in language/shares.json. The third step
// draws its secrets from that prior, so it is run again afterwards.
package main

import (
	"encoding/json"
	"flag"
	"io"
	"log"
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
	flag.Parse()
	var err error
	if flag.NArg() > 0 {
		err = fitShares(flag.Args(), *shares)
	} else {
		err = fit(lab.Benchmark(*benchmark), *shuffled, *out, rand.New(rand.NewPCG(*seed, 0)))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func fit(benchmark lab.Benchmark, shuffled, out string, rng *rand.Rand) error {
	lists, err := loadLists(benchmark, shuffled)
	if err != nil {
		return err
	}
	weights, err := fitRescoring(lists)
	if err != nil {
		return err
	}
	var fitted odds.Fitted
	if fitted.Outlook, err = fitOutlook(lists, weights.Analogy); err != nil {
		return err
	}
	games := gamesPlayer{weights: weights.Analogy, outlook: fitted.Outlook, rng: rng}
	if err := games.playAll(lists); err != nil {
		return err
	}
	if fitted.Network, err = fitNetwork(games.moves, rng); err != nil {
		return err
	}
	if err := writeJSON(filepath.Join(out, "rescore", "loglinear.json"), weights, ""); err != nil {
		return err
	}
	return writeJSON(filepath.Join(out, "odds", "fitted.json"), fitted, "")
}

// benchmarkLists are the models of both training lists, and the dev words that both lack.
type benchmarkLists struct {
	field, shuffled  *player.Models
	shuffledNetworks *checkpoints.Checkpoint // the field's are shipped
	dev              []string
}

func loadLists(benchmark lab.Benchmark, shuffledCheckpoint string) (lists benchmarkLists, err error) {
	if lists.shuffledNetworks, err = checkpoints.Load(shuffledCheckpoint); err != nil {
		return lists, err
	}
	if lists.field, err = benchmark.Models(lab.FieldList); err != nil {
		return lists, err
	}
	if lists.shuffled, err = benchmark.Models(lab.ShuffledList); err != nil {
		return lists, err
	}
	lists.dev, err = benchmark.Dev()
	return lists, err
}

func writeJSON[Fitted any](path string, fitted Fitted, indent string) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", indent)
		return encoder.Encode(fitted)
	})
}
