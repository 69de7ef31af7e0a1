package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/cmd/internal/outfile"
	"github.com/hangman/hangman/cmd/internal/report"
)

func (s streams) files() outfile.Files {
	return outfile.Files{Stdin: s.in, Stdout: s.out, Stderr: s.err, Warn: s.warn}
}

// resultFlags say where eval and compare put their summary.
type resultFlags struct {
	json   bool
	report string
	force  bool
}

func (f *resultFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "print the results as JSON")
	cmd.Flags().StringVar(&f.report, "report", "", "write a web page with charts to `FILE`, whose name ends in .html")
	cmd.Flags().BoolVar(&f.force, "force", false, "let an output replace a file that hangman did not write")
}

// write tries every output, so that one full disk or closed pipe does not lose the results.
func (f *resultFlags) write(a *app, summary match.Summary) error {
	var pageErr, printErr error
	if f.report != "" {
		page := func(w io.Writer) error { return report.WriteHTML(w, summary) }
		if err := a.files().Write(f.report, page); err != nil {
			pageErr = fmt.Errorf("--report: %w", err)
		}
	}
	if f.json {
		printErr = writeJSON(a.out, summary)
	} else {
		printErr = report.WriteText(a.out, summary)
	}
	return cmp.Or(unlessClosedPipe(pageErr), unlessClosedPipe(printErr))
}

// unlessClosedPipe drops the error of a pipe that its reader has closed, so that it cannot hide a real error.
func unlessClosedPipe(err error) error {
	if isClosedPipe(err) {
		return nil
	}
	return err
}
