package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/internal/message"
)

// defaultTop is the number of letters and of words that a hint shows.
const defaultTop = 5

type hintOptions struct {
	serviceFlags
	houseFlags
	wrong        string
	top          int
	json, stream bool
}

func newHintCommand(a *app) *cobra.Command {
	var opts hintOptions
	cmd := &cobra.Command{
		Use:   "hint PATTERN",
		Short: "Suggest the next letter, and the likeliest words",
		Long: `Suggest the next letter for a board, with the best letters, the likeliest words and the
chance of winning.

Write each hidden letter of PATTERN as one of _ ? * . or -. Quote a pattern that holds ? or *.
With --stream, each line of standard input is a board in JSON, with settings of its own if it
likes, and gets one line in answer.`,
		Example: `  hangman hint _pp_e --wrong xz
  hangman hint "___ _r___" --top 10
  hangman hint b____a --given ab --json
  hangman hint _ä___ --lang de
  echo '{"pattern": "_pp_e", "wrong": "xz"}' | hangman hint --stream`,
		ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(_ *cobra.Command, args []string) error {
			return opts.check(args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if (opts.json || opts.stream) && !cmd.Flags().Changed("top") {
				opts.top = 0 // a program gets every letter
			}
			if opts.stream {
				return opts.runStream(cmd.Context(), a)
			}
			return opts.run(a, strings.Join(args, " "))
		},
	}
	opts.serviceFlags.register(cmd)
	opts.houseFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&opts.wrong, "wrong", "", "the `LETTERS` that missed")
	flags.IntVar(&opts.top, "top", defaultTop, "show the best `N` letters and words; JSON otherwise has every letter and 10 words")
	flags.BoolVar(&opts.json, "json", false, "answer in JSON")
	flags.BoolVar(&opts.stream, "stream", false, "answer boards from standard input, one JSON line each")
	completeWith(cmd, "wrong")
	completeWith(cmd, "top")
	group(cmd, "Rules", "wrong")
	return cmd
}

func (o *hintOptions) check(args []string) error {
	switch {
	case o.top < 1 || o.top > ensemble.MaxWords:
		return fmt.Errorf("--top must be from 1 to %d, not %d", ensemble.MaxWords, o.top)
	case !o.stream && len(args) == 0:
		return errors.New("hint needs a pattern, such as _pp_e")
	case o.stream && len(args) > 0:
		return fmt.Errorf("--stream reads its boards from standard input, so %q is one argument too many", args[0])
	case o.stream && o.wrong != "":
		return errors.New("--stream takes the wrong letters with each board, not from --wrong")
	case o.stream && o.hasRules():
		return errors.New(`--stream takes house rules with each board, in the fields "given", "exclude" and "wrong_words"`)
	case o.stream && o.trainsOnStdin():
		return errors.New("--stream and --train-set cannot both read standard input")
	case o.stream && o.prefer == stdinPath:
		return errors.New("--stream and --prefer cannot both read standard input")
	}
	return nil
}

// runStream answers standard input until it ends.
func (o *hintOptions) runStream(ctx context.Context, a *app) error {
	hints, err := o.newService(a, o.top)
	if err != nil {
		return err
	}
	return answerLines(a.in, a.out, func(line []byte) service.Reply { return hints.Call(ctx, service.RouteHint, line) })
}

func (o *hintOptions) run(a *app, pattern string) error {
	opts, err := o.strategyOptions(a)
	if err != nil {
		return err
	}
	opts.Words = o.top
	solver, err := ensemble.New(opts)
	if err != nil {
		return inputError(err)
	}
	if word := answer.WordInWrong(o.wrong, pattern, opts.List); word != "" {
		a.warn(fmt.Sprintf("each letter of %q in --wrong costs a life; if the whole word was guessed, use --wrong-word", word))
	}
	notes := typed.Notes(opts.List, pattern)
	board, err := typed.Board(opts.List, pattern, o.wrong, o.lives, o.rules())
	if notes != nil && (err != nil || board.Over() != nil) {
		a.warn(answer.NotesText(notes))
	}
	if err != nil {
		return o.refuse(a, err)
	}
	if over := board.Over(); errors.Is(over, game.ErrSolved) || errors.Is(over, game.ErrLost) {
		return o.sayOver(a, board, over)
	} else if over != nil {
		return o.refuse(a, over)
	}
	hint, err := answer.For(solver, board, o.top)
	if errors.Is(err, game.ErrNothingFits) {
		return o.refuse(a, err)
	}
	if err != nil {
		return err
	}
	hint.Remarks = append(notes, hint.Remarks...)
	hint.Note = message.Join(hint.Remarks)
	if o.json {
		return writeJSON(a.out, hint)
	}
	_, err = io.WriteString(a.out, hintText(hint, a.colour()))
	return err
}

// sayOver answers a finished board, which is nobody's mistake.
func (o *hintOptions) sayOver(a *app, board game.Board, reason error) error {
	if o.json {
		return writeJSON(a.out, answer.FailureOf(reason))
	}
	shown := boardText(board.Pattern(), answer.Wrong(board), answer.RulesOf(board), board.LivesLeft())
	_, err := fmt.Fprintf(a.out, "%sNo guess: %v.\n", shown, reason)
	return err
}

// refuse ends with an input error. A program that asked for JSON also gets it as the stream would give it.
func (o *hintOptions) refuse(a *app, cause error) error {
	if o.json {
		_ = writeJSON(a.out, answer.FailureOf(cause)) // the cause is the more useful error
	}
	return inputError(cause)
}
