package cli

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/internal/host"
)

type playOptions struct {
	solverFlags
	houseFlags
	random, guess bool
	difficulty    string
}

func newPlayCommand(a *app) *cobra.Command {
	var opts playOptions
	cmd := &cobra.Command{
		Use:   "play [WORD...]",
		Short: "Play a game: the solver guesses your word, or you guess one",
		Long: `Play one game.

Give a word or phrase, or --random, to watch the solver guess it. With neither, you keep the
word secret: give its length, then mark where each guessed letter stands. With --guess the
computer keeps it. Those two fill the terminal, and go line by line through a pipe.`,
		Example: `  hangman play lighthouse
  hangman play ice cream --lives 4
  hangman play
  hangman play --guess --difficulty hard`,
		ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(_ *cobra.Command, args []string) error {
			opts.guess = opts.guess || opts.difficulty != ""
			return opts.check(args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			seed := a.seed
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64()
			}
			return opts.run(cmd.Context(), a, args, seed)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&opts.guess, "guess", false, "you guess an everyday word; --seed repeats the choice")
	flags.StringVar(&opts.difficulty, "difficulty", "", "the `LEVEL` of the word that you guess: easy, normal (default) or hard")
	flags.BoolVar(&opts.random, "random", false, "watch a word from the list; --seed repeats the choice")
	completeWith(cmd, "difficulty", host.Difficulties()...)
	group(cmd, "Game", "guess", "difficulty", "random")
	opts.solverFlags.register(cmd)
	opts.houseFlags.register(cmd)
	return cmd
}

func (o *playOptions) check(args []string) error {
	interactive := !o.random && len(args) == 0
	unlisted := o.secret == string(ensemble.SecretUnlisted)
	switch {
	case o.random && len(args) > 0:
		return errors.New("give a word or --random, not both")
	case o.guess && !interactive:
		return errors.New("--guess and --difficulty let the computer pick the word, so give no word and no --random")
	case o.random && unlisted:
		return errors.New("--random picks a listed word, which --secret unlisted rules out")
	case o.guess && unlisted:
		return errors.New("--guess picks a listed word, which --secret unlisted rules out")
	case interactive && o.trainSet == stdinPath:
		return errors.New("your answers and --train-set cannot both come from standard input")
	case interactive && o.prefer == stdinPath:
		return errors.New("your answers and --prefer cannot both come from standard input")
	}
	_, err := host.ParseDifficulty(o.difficulty)
	return err
}

func (o *playOptions) run(ctx context.Context, a *app, args []string, seed uint64) error {
	opts, err := o.strategyOptions(a)
	if err != nil {
		return err
	}
	dealer, err := host.NewDealer(opts.List.Alphabet(), o.lives, o.rules())
	if err != nil {
		return inputError(err)
	}
	opts.Words = tui.TopWords
	solver, err := ensemble.New(opts)
	if err != nil {
		return inputError(err)
	}
	t := setup{solver, cmp.Or(opts.Prefer, opts.List), dealer}
	if o.category != "" {
		understood, err := solver.Category(o.category)
		if err != nil {
			return inputError(err)
		}
		if o.guess {
			understood.Examples = nil // one of them may be the secret
		}
		a.say("Category: %s", answer.Understood(understood))
	}
	if o.category != "" && opts.Prefer == nil && (o.guess || o.random) {
		if t.secrets, err = host.OfCategory(opts.List, o.category); err != nil {
			return inputError(err)
		}
	}
	switch {
	case o.guess:
		return o.challenge(ctx, a, t, seed)
	case o.random:
		return t.watchRandom(a, seed)
	case len(args) > 0:
		return t.watch(a, strings.Join(args, " "))
	}
	return o.keep(ctx, a, solver)
}
