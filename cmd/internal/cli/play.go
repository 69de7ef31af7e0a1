package cli

import (
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

const (
	// guessPause lets a person at a terminal follow the game.
	guessPause = 300 * time.Millisecond
	// minRandomLength keeps --random from the abbreviations that make up most shorter entries.
	minRandomLength = 4
)

type playOptions struct {
	solverFlags
	random bool
}

func newPlayCommand(a *app) *cobra.Command {
	var opts playOptions
	cmd := &cobra.Command{
		Use:   "play [WORD...]",
		Short: "Watch the solver play your word, or keep it secret and answer",
		Long: `Play one game, with the solver guessing.

Give a word or phrase, or --random, to watch each guess. With neither, you keep the word
secret: give its length, then mark where each guessed letter stands. That is a full-screen
game in a terminal, and goes line by line when input or output is piped.`,
		Example: `  hangman play lighthouse
  hangman play ice cream --lives 4
  hangman play --random --seed 7
  hangman play`,
		ValidArgsFunction: cobra.NoFileCompletions,
		Args:              func(_ *cobra.Command, args []string) error { return opts.check(args) },
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case opts.random && cmd.Flags().Changed("seed"):
				return opts.watchRandom(a, a.seed)
			case opts.random:
				return opts.watchRandom(a, rand.Uint64())
			case len(args) == 0:
				return opts.ask(a)
			}
			solver, err := opts.load(a, 0)
			if err != nil {
				return err
			}
			return opts.watch(a, solver, strings.Join(args, " "))
		},
	}
	opts.register(cmd)
	cmd.Flags().BoolVar(&opts.random, "random", false, "play a word from the list, common ones more often; --seed repeats the choice")
	return cmd
}

func (o *playOptions) check(args []string) error {
	switch {
	case o.random && len(args) > 0:
		return errors.New("give a word or --random, not both")
	case o.random && o.secret == string(ensemble.SecretUnlisted):
		return errors.New("--random picks a listed word, which --secret unlisted rules out")
	case !o.random && len(args) == 0 && o.trainSet == stdinPath:
		return errors.New("your answers and --train-set cannot both come from standard input")
	}
	return nil
}

func (o *playOptions) watch(a *app, solver *ensemble.Solver, secret string) error {
	g, err := game.New(solver.Alphabet(), secret, o.lives)
	if err != nil {
		return inputError(err)
	}
	opts := tui.WatchOptions{Colour: a.colour()}
	if isTerminal(a.out) {
		opts.Pause = guessPause
	}
	return tui.Watch(a.out, solver, g, opts)
}

func (o *playOptions) watchRandom(a *app, seed uint64) error {
	opts, err := o.options(a)
	if err != nil {
		return err
	}
	opts.Strategy = o.strategy
	solver, err := ensemble.New(opts)
	if err != nil {
		return inputError(err)
	}
	return o.watch(a, solver, randomWord(opts.List, seed))
}

// randomWord draws a word in proportion to its weight. It is a short one only if all are.
func randomWord(list *words.List, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	chosen, total := random.IntN(list.Len()), 0.0
	for i := range list.Len() {
		if len(list.Word(i)) < minRandomLength {
			continue
		}
		// Reservoir sampling: each word takes the place with its share of the weight so far.
		if total += list.Weight(i); random.Float64()*total < list.Weight(i) {
			chosen = i
		}
	}
	return list.Alphabet().Spell(list.Word(chosen))
}

// ask plays against a secret that only the person knows.
func (o *playOptions) ask(a *app) error {
	solver, err := o.load(a, tui.TopWords)
	if err != nil {
		return err
	}
	opts := tui.Options{
		Strategy:     solver,
		WordStrategy: sync.OnceValues(func() (game.Strategy, error) { return solver.With("ngram") }),
		Alphabet:     solver.Alphabet(),
		Lives:        o.lives,
		Colour:       a.colour(),
	}
	if isTerminal(a.in) && isTerminal(a.out) {
		return tui.Screen(a.in, a.out, opts)
	}
	err = tui.Dialogue(a.in, a.out, func(complaint string) { a.say("%s", complaint) }, opts)
	if errors.Is(err, tui.ErrInput) {
		return inputError(err)
	}
	return err
}
