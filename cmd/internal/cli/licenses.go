package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/notices"
)

func newLicensesCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Aliases: []string{"licences"},
		Short:   "Print the licences of the program, its data and the code that it links",
		Example: "  hangman licenses | less",
		Args:    noArguments,
		RunE: func(*cobra.Command, []string) error {
			_, err := io.WriteString(a.out, notices.Text())
			return err
		},
	}
}
