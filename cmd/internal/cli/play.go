package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

type playOptions struct {
	solverFlags
	orderFlags
	rules           game.Rules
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
		Long: `Play a game.

With no arguments, you think of a word and the solver guesses it. Give its length, and then mark
where each guessed letter stands. From game to game, the solver learns what kind of words you pick.

With --guess, the computer picks a word and you guess it.

With a WORD or phrase, or with --random, you watch the solver guess it.`,
		Example: `  hangman play lighthouse
  hangman play ice cream --lives 4
  hangman play
  hangman play --guess --category animals --max-length 6
  hangman play --guess --reveal aeiou
  hangman play --guess --prefer week-3.csv --picture balloons
  hangman play --replay games.jsonl jukebox`,
		Args: func(_ *cobra.Command, args []string) error {
			describesSecret := opts.order.Difficulty != "" || max(opts.length, opts.order.MinLength, opts.order.MaxLength) > 0
			opts.guess = opts.guess || describesSecret && !opts.random
			opts.hasWord = len(args) > 0
			return opts.check()
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := opts.completeOrder(cmd, a); err != nil {
				return err
			}
			order := opts.order
			order.Rules = host.Rules{Lives: opts.lives, Given: opts.rules.Given, Reveal: opts.reveal}
			order.Rules.Exclude, order.Rules.WrongWords = opts.rules.Exclude, opts.rules.WrongWords
			return opts.run(cmd.Context(), a, strings.Join(args, " "), order)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&opts.guess, "guess", false, "you guess a word that the computer picks, or each word of --prefer; --seed repeats the pick")
	flags.BoolVar(&opts.random, "random", false, "watch the solver guess a word that the computer picks; --seed repeats the pick")
	flags.StringVar(&opts.replay, "replay", "", "show how WORD was played in a `LOG` of eval; --strategy picks one strategy's game")
	flags.StringVar(&opts.picture, "picture", tui.Gallows, "show the lives as `NAME`: "+strings.Join(flagChoices["picture"], " or "))
	group(cmd, "Game", "guess", "random", "replay", "picture")
	opts.orderFlags.register(cmd)
	opts.solverFlags.register(cmd)
	registerHouseRules(cmd, &opts.rules)
	flags.StringVar(&opts.reveal, "reveal", "", "show every copy of these `LETTERS` at the start; one that is absent costs nothing")
	group(cmd, "Rules", "reveal")
	return cmd
}

func (o *playOptions) check() error {
	unlisted := o.solver.Secret == ensemble.SecretUnlisted
	switch {
	case o.replay != "" && (!o.hasWord || o.random || o.guess):
		return errors.New("--replay needs the secret of one logged game, and no --random or --guess")
	case o.random && o.hasWord:
		return errors.New("give a word or --random, not both")
	case o.random && o.solver.Clue != "":
		return errOwnClue
	case o.random && o.guess:
		return errors.New("give --guess or --random, not both")
	case o.guess && o.hasWord:
		return errors.New("--guess, --difficulty and the lengths let the computer pick the word, so give no word")
	case o.reveal != "" && (o.replay != "" || !o.hasWord && !o.random && !o.guess):
		return errors.New("--reveal needs a new game whose secret the computer knows: give a word, --random or --guess")
	case o.random && unlisted:
		return errors.New("--random picks a listed word, which --secret unlisted rules out")
	case o.guess && unlisted:
		return errors.New("--guess picks a listed word, which --secret unlisted rules out")
	}
	return nil
}

// run plays one kind of game. The secret is "" unless it is given.
func (o *playOptions) run(ctx context.Context, a *app, secret string, order host.Order) error {
	if !o.random && !o.hasWord {
		if err := a.checkStdin("your answers"); err != nil {
			return err
		}
	}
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
	if !o.random && !o.hasWord {
		opts.Clue = "" // it is for the first game alone, which gives it in its calls
	}
	solver, err := ensemble.New(opts)
	if err != nil {
		return inputError(err)
	}
	if err := sayWhatIsTold(a, solver, o.solver.Clue); err != nil {
		return inputError(err)
	}
	switch {
	case o.random:
		order.List, order.Category, order.SkipMisses = opts.Prefer, opts.Category, true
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

// sayWhatIsTold says how the solver has read its category, and whether it ignores a category or a clue.
func sayWhatIsTold(a *app, solver *ensemble.Solver, clue string) error {
	if category, _ := solver.Category(""); category.Name != "" && category.Reading != game.Unread { // New has checked it
		a.say("Category: %s", answer.Understood(category))
	}
	notes, err := solver.Unused(ensemble.Call{Clue: clue})
	if notes != nil {
		a.say("Note: %s", answer.NotesText(notes))
	}
	return err
}

func (o *playOptions) look(a *app) tui.Look {
	return tui.Look{Colour: a.colour(), Picture: o.picture}
}
