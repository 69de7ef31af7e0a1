package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/game"
)

// defaultTop is the number of letters and of words that a hint shows.
const defaultTop = 5

type hintOptions struct {
	serviceFlags
	request      service.HintRequest // the board; its settings are the service's defaults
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
With --stream, each line of standard input is a request in JSON, and gets one line in answer.
A request holds a board, and may override the flags.`,
		Example: `  hangman hint _pp_e --wrong xz
  hangman hint "___ _r___" --top 10
  hangman hint ________ --clue "World's largest rodent"
  hangman hint b____a --given ab --json
  hangman hint _ä___ --lang de
  echo '{"pattern": "_pp_e", "wrong": "xz"}' | hangman hint --stream`,
		Args: opts.check,
		RunE: func(cmd *cobra.Command, args []string) error {
			if (opts.json || opts.stream) && !cmd.Flags().Changed("top") {
				opts.top = 0 // a program gets every letter
			}
			opts.request.Board = strings.Join(args, " ")
			return opts.run(cmd.Context(), a)
		},
	}
	opts.register(cmd)
	registerHouseRules(cmd, &opts.request.Rules)
	flags := cmd.Flags()
	flags.StringVar(&opts.request.Wrong.Text, "wrong", "", "the `LETTERS` that missed")
	flags.IntVar(&opts.top, "top", defaultTop, "show the best `N` letters and words; without this flag, JSON has every letter and 10 words")
	flags.BoolVar(&opts.json, "json", false, "answer in JSON")
	flags.BoolVar(&opts.stream, "stream", false, "answer boards from standard input, one JSON line each")
	group(cmd, "Rules", "wrong")
	return cmd
}

func (o *hintOptions) check(_ *cobra.Command, args []string) error {
	switch {
	case !o.stream && len(args) == 0:
		return errors.New("hint needs a pattern, such as _pp_e")
	case o.stream && len(args) > 0:
		return fmt.Errorf("--stream reads its boards from standard input, so %q is one argument too many", args[0])
	case o.stream && o.request.Wrong.Text != "":
		return errors.New("--stream takes the wrong letters with each board, not from --wrong")
	case o.stream && !reflect.ValueOf(o.request.Rules).IsZero():
		return errors.New(`--stream takes house rules with each board, in the fields "given", "exclude" and "wrong_words"`)
	}
	return nil
}

// run answers the one board of the command line or, with --stream, standard input until it ends.
func (o *hintOptions) run(ctx context.Context, a *app) error {
	if err := a.checkStdin("--stream"); err != nil && o.stream {
		return err
	}
	hints, err := o.newService(a, o.top)
	if err != nil {
		return err
	}
	if o.stream {
		return answerLines(a.in, a.out, func(line []byte) service.Reply { return hints.Call(ctx, service.RouteHint, line) })
	}
	hint, err := hints.Hint(ctx, o.request)
	switch {
	case errors.Is(err, game.ErrSolved) || errors.Is(err, game.ErrLost):
		return o.sayOver(a, hint.Board, err)
	case err != nil:
		return a.refuse(err, o.json)
	case o.json:
		return writeJSON(a.out, hint)
	}
	_, err = io.WriteString(a.out, hintText(hint, a.colour()))
	return err
}

// sayOver says that a board is solved or lost. That is an answer, and not an error.
func (o *hintOptions) sayOver(a *app, board answer.Board, reason error) error {
	a.warnOfNotes(reason)
	if o.json {
		return writeJSON(a.out, service.FailureOf(reason))
	}
	_, err := fmt.Fprintf(a.out, "%sNo guess: %v.\n", boardText(board), reason)
	return err
}
