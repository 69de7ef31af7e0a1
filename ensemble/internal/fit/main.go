// Command fit writes the player's fitted numbers. `make fit` runs it.
//
// It fits in three steps, each on games that use only the numbers of the steps before, so its result does not
// depend on the files that it replaces. The first two have a say in moves, and so see only the benchmark's dev
// words. The third is only shown, and sees many kinds of list and secret.
//
//  1. The log-linear weights of rescoring: rescore/loglinear.json.
//  2. The outlook: odds/fitted.json.
//  3. The network for the chance of winning: the same file.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/atomicfile"
	"github.com/hangman/hangman/internal/plumbing/parallel"
	"github.com/hangman/hangman/simgames"
)

func main() {
	benchmark := flag.String("benchmark", "benchmark", "the folder with the benchmark's word lists")
	out := flag.String("out", "ensemble/internal", "the folder that holds the packages rescore and odds")
	seed := flag.Uint64("seed", 1, "the seed of the secrets and of the starting weights")
	flag.Parse()
	if err := fit(lab.Benchmark(*benchmark), *out, rand.New(rand.NewPCG(*seed, 0))); err != nil {
		log.Fatal(err)
	}
}

func fit(benchmark lab.Benchmark, out string, rng *rand.Rand) error {
	lists, err := loadLists(benchmark)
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
	moves, err := playCourses(lists, weights.Analogy, fitted.Outlook, rng)
	if err != nil {
		return err
	}
	if fitted.Network, err = fitNetwork(moves, rng); err != nil {
		return err
	}
	if err := writeJSON(filepath.Join(out, "rescore", "loglinear.json"), weights); err != nil {
		return err
	}
	return writeJSON(filepath.Join(out, "odds", "fitted.json"), fitted)
}

// benchmarkLists are the stages of both training lists, and the dev words that both lack.
type benchmarkLists struct {
	field, shuffled *lab.Stages
	dev             []string
}

func loadLists(benchmark lab.Benchmark) (lists benchmarkLists, err error) {
	load := func(name string) (*lab.Stages, error) {
		list, err := benchmark.List(name)
		if err != nil {
			return nil, err
		}
		return lab.NewStages(list)
	}
	if lists.field, err = load(lab.FieldList); err != nil {
		return lists, err
	}
	if lists.shuffled, err = load(lab.ShuffledList); err != nil {
		return lists, err
	}
	lists.dev, err = benchmark.Dev()
	return lists, err
}

// play plays one secret, and reports whether it was won.
func play(strategy game.Strategy, alphabet game.Alphabet, secret string, lives int) (won bool, err error) {
	outcomes, err := simgames.Play(context.Background(), strategy, alphabet, []string{secret}, simgames.Options{Lives: lives})
	return err == nil && outcomes[0].Won, err
}

// inParallel calls job for 0 to n−1, and joins the results in that order.
func inParallel[T any](n int, job func(i int) ([]T, error)) ([]T, error) {
	results, errs := make([][]T, n), make([]error, n)
	parallel.For(n, 0, func(i int) { results[i], errs[i] = job(i) })
	return slices.Concat(results...), errors.Join(errs...)
}

func writeJSON[T rescore.Weights | odds.Fitted](path string, fitted T) error {
	return atomicfile.Write(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(fitted) })
}
