package cli

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/host"
)

// orderFlags say what kind of secret the computer picks.
type orderFlags struct {
	order  host.Order
	length int
}

func (f *orderFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar((*string)(&f.order.Difficulty), "difficulty", "", "the `LEVEL` of the secret: easy, normal or hard")
	flags.IntVar(&f.length, "length", 0, "the secret has `N` letters")
	flags.IntVar(&f.order.MinLength, "min-length", 0, "the secret has at least `N` letters")
	flags.IntVar(&f.order.MaxLength, "max-length", 0, "the secret has at most `N` letters")
	group(cmd, "Secrets", "difficulty", "length", "min-length", "max-length")
}

// completeOrder applies --length and the seed, which is random unless --seed was given. Then it checks the order.
func (f *orderFlags) completeOrder(cmd *cobra.Command, a *app) error {
	if f.length > 0 {
		if f.order.MinLength+f.order.MaxLength > 0 {
			return inputErrorf("give --length, or --min-length and --max-length, not both")
		}
		f.order.MinLength, f.order.MaxLength = f.length, f.length
	}
	f.order.Seed = a.seed
	if !cmd.Flags().Changed("seed") {
		f.order.Seed = rand.Uint64()
	}
	return inputError(f.order.Check())
}
