package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
)

type playOptions struct {
	solverFlags
	houseFlags
	orderFlags
	random, guess   bool
	hasWord         bool // the secret is on the command line
	replay, picture string
	reveal          string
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
  hangman play --guess --category animals --max-length 6
  hangman play --guess --reveal aeiou
  hangman play --guess --prefer week-3.csv --picture balloons
  hangman play --replay games.jsonl jukebox`,
		Args: func(cmd *cobra.Command, args []string) error {
			describesSecret := opts.difficulty != "" || slices.ContainsFunc(lengthFlags, cmd.Flags().Changed)
			opts.guess = opts.guess || describesSecret && !opts.random
			opts.hasWord = len(args) > 0
			return opts.check(args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			order, err := opts.order(cmd, a)
			if err != nil {
				return err
			}
			order.Rules = host.Rules{Lives: opts.lives, Given: opts.rules.Given, Reveal: opts.reveal, Exclude: opts.rules.Exclude, WrongWords: opts.rules.WrongWords}
			return opts.run(cmd.Context(), a, strings.Join(args, " "), order)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&opts.guess, "guess", false, "you guess a word of the deck, or each one of --prefer; --seed repeats the choice")
	flags.BoolVar(&opts.random, "random", false, "watch a word of the deck, or of your list; --seed repeats the choice")
	flags.StringVar(&opts.replay, "replay", "", "show the games on WORD that the `LOG` of an eval holds; --strategy picks one")
	flags.StringVar(&opts.picture, "picture", string(tui.Gallows), "show the lives as `NAME`: "+strings.Join(tui.Pictures(), " or "))
	completeWith(cmd, "picture", tui.Pictures())
	group(cmd, "Game", "guess", "random", "replay", "picture")
	opts.orderFlags.register(cmd)
	opts.solverFlags.register(cmd)
	opts.houseFlags.register(cmd)
	flags.StringVar(&opts.reveal, "reveal", "", "show every copy of these `LETTERS` at the start; one that is absent costs nothing")
	group(cmd, "Rules", "reveal")
	return cmd
}

func (o *playOptions) check(args []string) error {
	interactive := !o.random && len(args) == 0
	unlisted := o.secret == string(ensemble.SecretUnlisted)
	switch {
	case !slices.Contains(tui.Pictures(), o.picture):
		return fmt.Errorf("--picture must be %s, not %q", strings.Join(tui.Pictures(), " or "), o.picture)
	case o.replay != "" && (len(args) == 0 || o.random || o.guess):
		return errors.New("--replay needs the secret of one logged game, and no --random or --guess")
	case o.random && len(args) > 0:
		return errors.New("give a word or --random, not both")
	case o.random && o.guess:
		return errors.New("give --guess or --random, not both")
	case o.guess && !interactive:
		return errors.New("--guess, --difficulty and the lengths let the computer pick the word, so give no word")
	case o.reveal != "" && (o.replay != "" || interactive && !o.guess):
		return errors.New("--reveal needs a new game whose secret the computer knows: give a word, --random or --guess")
	case o.random && unlisted:
		return errors.New("--random picks a listed word, which --secret unlisted rules out")
	case o.guess && unlisted:
		return errors.New("--guess picks a listed word, which --secret unlisted rules out")
	case interactive && o.trainsOnStdin():
		return errors.New("your answers and --train-set cannot both come from standard input")
	case interactive && o.prefer == stdinPath:
		return errors.New("your answers and --prefer cannot both come from standard input")
	}
	return nil
}

// run plays one kind of game. The secret is "" unless it is given.
func (o *playOptions) run(ctx context.Context, a *app, secret string, order host.Order) error {
	switch {
	case o.replay != "":
		return o.replayLog(a, secret)
	case o.guess:
		return o.challenge(ctx, a, order)
	}
	opts, err := o.strategyOptions(a)
	if err != nil {
		return err
	}
	if _, err := order.Rules.RuledOut(opts.List.Alphabet()); err != nil {
		return inputError(err)
	}
	opts.Words = tui.TopWords
	solver, err := ensemble.New(opts)
	if err != nil {
		return inputError(err)
	}
	if o.category != "" {
		understood, _ := solver.Category(o.category) // New has checked it
		a.say("Category: %s", answer.Understood(understood))
	}
	switch {
	case o.random:
		order.List, order.Category, order.SkipMisses = opts.Prefer, o.category, true
		picked, err := host.NewSetter(solver).Pick(ctx, order)
		if err != nil {
			return inputError(err)
		}
		secret = picked[0].Word
	case !o.hasWord:
		return o.keep(ctx, a, solver)
	}
	return o.watch(ctx, a, solver, secret, order.Rules)
}

func (o *playOptions) look(a *app) tui.Look {
	return tui.Look{Colour: a.colour(), Picture: tui.Picture(o.picture)}
}
