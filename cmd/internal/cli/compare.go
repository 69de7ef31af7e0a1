package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/cmd/internal/outfile"
)

type compareOptions struct {
	resultFlags
	showOffensive bool
}

func newCompareCommand(a *app) *cobra.Command {
	var opts compareOptions
	cmd := &cobra.Command{
		Use:   "compare LOG...",
		Short: "Compare the logs of separate eval runs",
		Long: `Report win rates and paired differences for the games in logs that eval --log wrote. The LOG - is
standard input. Games are paired by their secret. If some strategy did not play a secret, that
secret is left out for all of them.`,
		Example: `  hangman eval --test-set test.txt --strategy ngram --log before.jsonl
  hangman eval --test-set test.txt --strategy ngram --train-set more.txt --log after.jsonl
  hangman compare before.jsonl after.jsonl --report report.html`,
		ValidArgsFunction: anyFile,
		Args: func(_ *cobra.Command, logs []string) error {
			if len(logs) == 0 {
				return errors.New("compare needs at least one file written by eval --log")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, logs []string) error { return opts.run(a, logs) },
	}
	opts.register(cmd)
	cmd.Flags().BoolVar(&opts.showOffensive, "show-offensive", false, "show offensive secrets instead of masking them")
	return cmd
}

func (o *compareOptions) run(a *app, logs []string) error {
	for _, path := range logs {
		a.inputs = append(a.inputs, outfile.Input{Flag: "a LOG argument", Path: path})
	}
	if err := a.files().Check(a.inputs, o.force, outfile.Report("--report", o.report)); err != nil {
		return inputError(err)
	}
	var runs []*match.Run
	for _, path := range logs {
		found, err := a.readLog(path)
		if err != nil {
			return inputError(err)
		}
		runs = append(runs, found...)
	}
	summary, err := match.Compare(runs)
	if err != nil {
		return inputError(err)
	}
	if !o.showOffensive {
		if err := summary.MaskOffensive(runs); err != nil {
			return err
		}
	}
	for _, strategy := range summary.Strategies {
		if strategy.Unpaired > 0 {
			a.warn(fmt.Sprintf("leaving out %d of the %d games of %s: their secrets were not played by all, so they cannot be paired",
				strategy.Unpaired, strategy.Unpaired+summary.Games, strategy.Name))
		}
	}
	return o.write(a, summary)
}

func (a *app) readLog(path string) ([]*match.Run, error) {
	in, err := a.open(path)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	if path == stdinPath {
		path = "stdin"
	}
	return match.ReadLog(in, path, a.warn)
}
